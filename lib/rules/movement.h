/* Time and traffic: when a step that a unit means to take is begun, and when it is finished. */
#ifndef RULES_MOVEMENT_H
#define RULES_MOVEMENT_H

#include "rules/intent.h"

/* One turn's moves: brigades in number order, and in each the leader first. */
void move_division(Umpire *umpire);

/* On a tabletop the player moves, and the umpire only says who comes on at each entry. */
void feed_tabletop(Umpire *umpire);

/* What keeps a unit that is in play from stepping now, before its orders are even looked at. */
Holdup unit_is_held(const Position *position, const Brigade *brigade, const Unit *unit);

#endif
