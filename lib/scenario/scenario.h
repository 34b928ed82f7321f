/*
 * A rules file, read and checked. It gives a Scenario, which is the board and all that is fixed for
 * a whole game, and which the muster writes into the log; and it gives the Settings and tables that
 * are looked up as the game goes on. Nothing here knows where any troops stand.
 */
#ifndef SCENARIO_SCENARIO_H
#define SCENARIO_SCENARIO_H

#include "scenario/settings.h"

/* ---- What the rows of tables do ---- */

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
	bool once;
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

/* ---- The rules in force ---- */

enum { MAX_OPENINGS = 9, MOST_WARNINGS = 3 };

/* A plan that is offered before the first turn. */
typedef struct {
	Span name, title;
	Span orders; /* with ';' between them */
	Origin origin;
} Opening;

/* A part of the scenario, and the line that declares it. */
typedef struct {
	Record record;
	Origin origin;
} Declaration;

typedef struct {
	Book book;
	Settings set;
	MusterSettings muster;
	RuleTable tables[TABLE_COUNT];

	int declaration_count;
	Declaration *declarations;
	Scenario scenario;                    /* as declared, on no particular board */
	RuleTable event_tables[MAX_TRIGGERS]; /* as its triggers are ordered */
	RuleTable
		strength_tables[MAX_MARKER_KINDS]; /* as its markers are; with no table for a patrol */
	int opening_count;
	Opening openings[MAX_OPENINGS];

	int warning_count;
	Error warnings[MOST_WARNINGS];
} Rules;

/*
 * Rules files, the later over the earlier. They must outlive the result; free it even on failure.
 */
bool rules_load_files(Rules *rules, const Source *files, int count, Error *error);

/*
 * The rules that a log carries, over the scenario that it has mustered, if any. A saved game must
 * open, so what is senseless but can be played is only a warning.
 */
bool rules_load_carried(Rules *rules, Source carried, const Scenario *mustered, Error *error);

/* Keeps a warning, if there is room for it. */
void rules_warn(Rules *rules, const Error *warning);
void rules_free(Rules *rules);

/* The scenario's table for a trigger or a kind of marker; NULL if the rules lack it. */
const RuleTable *rules_event_table(const Rules *rules, Span trigger);
const RuleTable *rules_strength_table(const Rules *rules, Span marker);

/* Minutes after midnight at the start of a turn. */
int settings_clock(const Settings *set, int turn);

/* The day on which it begins, from 1. */
int settings_day(const Settings *set, int turn);

/* These are the player's words, and may hold anything but a control code. */
typedef struct {
	Span title;
	Span our_side;   /* an adjective: "Union" */
	Span enemy_side; /* "Confederate" */
	Colour our_colour, enemy_colour;
} Titles;

/* The result points into the book's sources. */
Titles titles_of(const Book *book);

/* ---- The scenarios that are compiled in ---- */

typedef struct {
	Span name;
	Span summary; /* its opening comment line */
	Source source;
	Span own_rules; /* what it lays over the built-in rules: all of its source, or nothing */
} BuiltinScenario;

/* The first is the one that plain muster gives. False if there are not so many. */
bool builtin_scenario(int index, BuiltinScenario *scenario);
bool builtin_scenario_named(Span name, BuiltinScenario *scenario, Error *error);

/* Whether the text lies in the built-in rules, and not in a scenario's or a player's. */
bool is_builtin_text(Span text);

#endif
