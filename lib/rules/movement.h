#ifndef RULES_MOVEMENT_H
#define RULES_MOVEMENT_H

#include "rules/umpire.h"

/* One turn's moves: brigades in number order, and in each the leader first. */
void move_division(Umpire *umpire);

/* On a tabletop the player moves, and the umpire only says who comes on at each entry. */
void feed_tabletop(Umpire *umpire);

#endif
