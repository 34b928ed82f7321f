/* Quickest routes along the near bank, by what is known. */
#ifndef RULES_ROUTE_H
#define RULES_ROUTE_H

#include <limits.h>

#include "rules/umpire.h"

enum { NO_ROUTE = INT_MAX, AVOIDED_TURNS = 1000 };

typedef struct {
	Square target;
	const Area *targets;    /* instead of one target: the nearest of these will do */
	int type;               /* of the unit that travels */
	bool explores;          /* may enter unknown squares, and guesses at the steps out of them */
	bool expects_ways_east; /* guesses that any other step out of them is across country */
	Square avoid;           /* entered only if there is no other way, for AVOIDED_TURNS more */
} Journey;

typedef struct {
	int turns;          /* or NO_ROUTE */
	Compass first_step; /* none at the journey's end, or if there is no route */
} Route;

/* Turns that a square's features add to a step out of it. */
int feature_turns(const Position *position, Square from, Going by);

static inline int step_turns(const Umpire *umpire, int type, Square from, Going by)
{
	const Position *position = umpire->position;
	return umpire->step_turns[type][by] +
	       (position->ground[from].features ? feature_turns(position, from, by) : 0);
}

/* Ties go to the cheaper first step, and then to east, south, north and west. */
Route route_find(Umpire *umpire, const Journey *journey, Square from);

#endif
