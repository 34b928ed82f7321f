/* Which of the scenario's objectives a brigade pursues when it has no orders. */
#ifndef RULES_NATURAL_GOAL_H
#define RULES_NATURAL_GOAL_H

#include "rules/umpire.h"

/* For a brigade that comes on at `entry`. It need not have mustered yet. */
Goal natural_goal(const Umpire *umpire, int number, Square entry);

/* How many objectives give a brigade somewhere to go: all but those to preserve. */
int count_pursuits(const Scenario *scenario);

#endif
