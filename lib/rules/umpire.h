/*
 * The umpire holds the dice. A step looks at his position, rolls, and hands him each record; he
 * shows it to his listener, who may write it down, and applies it. The tools and playout differ
 * only in the listener.
 */
#ifndef RULES_UMPIRE_H
#define RULES_UMPIRE_H

#include "game/position.h"
#include "rules/rules.h"

/* What the player says of the situation. It overrules what a step would infer. */
typedef struct {
	Compass heading;
	Way way;
	bool other_known;
	bool crossing, field;
	bool leader, enemy_leader, flank, withdraw;
	bool both;
	Side side;
} Overrides;

/* Dice that the player threw, used in order until they run out. */
enum { MAX_THROWN = 256 };
typedef struct {
	int count, used;
	int face[MAX_THROWN];
} Thrown;

typedef struct Umpire Umpire;

/* Called before the record is applied. `row` is the table row behind it, or NULL. */
typedef void Listener(void *context, const Umpire *umpire, const Record *record, const Row *row);

struct Umpire {
	Position *position;
	const Rules *rules;
	Overrides overrides;
	Thrown thrown;
	uint64_t seed;   /* for a position that has none */
	bool seed_rides; /* write that seed on the first record */
	Listener *listener;
	void *context;

	/* A bad thrown die does not stop a step: its caller looks here when it is done. */
	bool misthrown;
	Error misthrow;

	uint64_t key;
	Throws dice;
};

/* The key to a record's dice: a function of the seed, its kind, square and side, and their count.
 */
uint64_t umpire_key(const Umpire *umpire, const Record *record);

/* Starts the dice of a record, whose kind, square, side and unit must be set. */
void umpire_begin(Umpire *umpire, Record *record);

/* Rolls until a row stands, and gives its face if `face` is not NULL. */
const Effects *umpire_roll(Umpire *umpire, TableId id, bool at_crossing, Maybe *face);

/* Rolls for left or right if the hand is ON_EITHER. */
Hand umpire_hand(Umpire *umpire, Hand hand);

void umpire_record(Umpire *umpire, Record *record, const Row *row);

/* Fails if a thrown die could not have fallen, or was left over. */
bool umpire_check_thrown(const Umpire *umpire, Error *error);

#endif
