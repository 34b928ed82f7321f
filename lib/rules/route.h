/* Quickest routes along the near bank, by what is known. */
#ifndef RULES_ROUTE_H
#define RULES_ROUTE_H

#include <limits.h>

#include "game/position.h"
#include "rules/settings.h"

enum { MAX_TARGETS = 3, NO_ROUTE = INT_MAX };

typedef struct {
	Square targets[MAX_TARGETS]; /* the nearest will do; NOWHERE is none */
	Arm arm;
	bool explores; /* may enter unknown squares, and guesses at the steps out of them */
} Journey;

typedef struct {
	int turns;          /* or NO_ROUTE */
	Compass first_step; /* none at the journey's end, or if there is no route */
} Route;

/* Ties go to the cheaper first step, and then to east, south, north and west. */
Route route_find(const Position *position, const Settings *set, const Journey *journey,
                 Square from);

#endif
