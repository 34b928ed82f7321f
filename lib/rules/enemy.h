/*
 * The enemy's turn: each piece with a role takes a step by it, and markers that meet us are rolled.
 */
#ifndef RULES_ENEMY_H
#define RULES_ENEMY_H

#include "rules/umpire.h"

/*
 * Puts a marker of the scenario's on the board. A guard with no square goes where it is most
 * needed. For `dust_turns` it can be seen, but not met.
 */
void place_marker(Umpire *umpire, int kind, Square square, int dust_turns);

/* Puts enemy that does not move in a square, on the bank where our troops are. */
void place_troops(Umpire *umpire, Square square, Troops troops);

#endif
