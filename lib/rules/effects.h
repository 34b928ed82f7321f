/*
 * What the rows of the game's tables do. A new effect is a member here, a line in effects.c, and
 * its use in the step that rolls the table.
 */
#ifndef RULES_EFFECTS_H
#define RULES_EFFECTS_H

#include "log/log.h"
#include "table/table.h"

typedef enum {
	TABLE_BEND,
	TABLE_LEFT_OR_RIGHT,
	TABLE_MEET,
	TABLE_FORD,
	TABLE_BRIDGE,
	TABLE_FIRE,
	TABLE_CONTACT,
	TABLE_FOLLOWUP,
	TABLE_STRIKE,
	TABLE_FIGHT,
	TABLE_REGIMENT,
	TABLE_BATTERY,
	TABLE_MORALE,
	TABLE_TACTICS, /* the first of ten */
	TABLE_COUNT = TABLE_TACTICS + TACTICS_TABLES,

	/* A scenario names its own tables of these two kinds. */
	TABLE_OF_EVENTS = TABLE_COUNT,
	TABLE_OF_STRENGTHS
} TableId;

typedef enum { STANDS, REROLL_ALWAYS, REROLL_AT_CROSSING } Reroll;

/* What a way that is heading east does. The first four match Compass. */
typedef enum { NO_VEER, VEER_EAST, VEER_SOUTH, VEER_NORTH, VEER_EITHER, VEER_FORK } Veer;

typedef struct {
	Veer veer;
	Hand field, hill;
	bool trail_ends;
} BendEffects;

typedef struct {
	River river;
	Maybe if_known; /* the face to read instead, once the other bridge square is known */
} RiverEffects;

typedef struct {
	bool none;
	Troops troops;
	int field_infantry;
	Maybe range;
	Ambush ambush;
	bool unmodified; /* a strike that only the bare die brings */
} ContactEffects;

typedef struct {
	FollowupRecord record;
	bool copy_first;
} FollowupEffects;

typedef struct {
	EventRecord record; /* the part that is copied as it stands */
	Span at;            /* a place or some squares, of which a die picks one */
	Span of;            /* the types of unit that the loss or delay may fall on */
	Span marker;
	int arrives; /* turns for which the marker is only dust */
	Troops troops;
	Span finds; /* a hidden place */
	Span then;  /* a table to roll next */
} EventEffects;

typedef struct {
	const Row *row;
	Reroll reroll;
	union {
		BendEffects bend;
		Hand side;
		Meeting meeting;
		RiverEffects crossing;
		BridgeState fire;
		ContactEffects contact;
		FollowupEffects followup;
		FightRecord fight;
		UnitRecord unit;
		TacticsRecord tactics;
		EventEffects event;
	};
} Effects;

/* A table, with the effects of each of its rows. */
typedef struct {
	const Table *table;
	Effects *effects;
	const char *die;   /* as a record's dice field names it */
	bool needs_no_die; /* a scenario's table of one row, which is a plain statement */

	/* A plain die of a few sides is looked up at once. For any other, `sides` is 0. */
	int sides;
	unsigned char row_of_face[MOST_SHARED_SIDES + 1];
} RuleTable;

extern const Words table_words;

/* The caller frees `effects`, even after a failure. */
bool rule_table_load(RuleTable *loaded, TableId id, const Table *table, Error *error);

/* NULL for a total in a hole of the table. */
static inline const Effects *rule_table_row(const RuleTable *loaded, int64_t total)
{
	if (total >= 1 && total <= loaded->sides)
		return &loaded->effects[loaded->row_of_face[total]];
	const Row *row = table_row(loaded->table, total);
	return row ? &loaded->effects[row - loaded->table->rows] : NULL;
}

#endif
