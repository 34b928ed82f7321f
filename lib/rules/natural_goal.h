/* Which of the scenario's objectives a brigade pursues when it has no orders. */
#ifndef RULES_NATURAL_GOAL_H
#define RULES_NATURAL_GOAL_H

#include "rules/umpire.h"

/* Where an objective sends those who pursue it. */
Goal goal_of(const Objective *objective);

/* For a brigade that comes on at `entry`. It need not have mustered yet. */
Goal natural_goal(const Umpire *umpire, int number, Square entry);

/* For a brigade that has crossed the river; no goal unless it has something to do there. */
Goal goal_beyond_river(const Umpire *umpire, int number);

/* How many objectives give a brigade somewhere to go: all but those to preserve. */
int count_pursuits(const Scenario *scenario);

#endif
