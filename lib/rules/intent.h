/* What a unit means to do next under its brigade's standing orders; or why it means to stay. */
#ifndef RULES_INTENT_H
#define RULES_INTENT_H

#include "rules/umpire.h"

/* Why a unit does not move. */
typedef enum {
	NO_HOLDUP,
	HELD_AWAITED,  /* its brigade has not reached the field */
	HELD_BY_ORDER, /* halted */
	HELD_BY_ENEMY, /* in a fight */
	HELD_BY_EVENT, /* delayed */
	HELD_ENTRY_CLOSED,
	HELD_IN_COLUMN,  /* off the board, behind others of its brigade */
	HELD_IN_QUEUE,   /* another brigade is using the way */
	HELD_FOR_LEADER, /* it is up with its leader, or ahead */
	HELD_FOR_TAIL,   /* closing up */
	HELD_SEIZING,
	HELD_AT_GOAL,
	HELD_NO_CROSSING, /* none that it can use is known */
	HELD_NO_ROUTE,
	HOLDUP_SLOTS
} Holdup;

typedef struct {
	Holdup holdup; /* if none, it means to step */
	Location to;
	Going by;
} Intent;

/* For a unit that is on or behind the board, and free to move. */
Intent unit_intent(Umpire *umpire, const Brigade *brigade, const Unit *leader, const Unit *unit);

/* The ford that a brigade can reach sooner; the southern on a tie. */
Goal sooner_ford(Umpire *umpire, const Brigade *brigade);

bool can_seize(const Position *position, Square square);

/* The most squares between the leader and any other of the column. */
int column_length(const Brigade *brigade, const Unit *leader);

#endif
