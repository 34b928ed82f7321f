#ifndef RULES_WITHDRAW_H
#define RULES_WITHDRAW_H

#include "rules/umpire.h"

/* Where a unit would fall back to from the enemy in its square; NO_LOCATION if it cannot go. */
Location line_of_retreat(const Position *position, const Unit *unit, Square enemy_came_from);

/* Where the enemy in a square came from, if it was he who attacked; otherwise NOWHERE. */
Square attacked_from(const Position *position, Square square);

/* Takes each of our units in the square out of it, if it can go. */
void withdraw_from(Umpire *umpire, Square square, Square enemy_came_from);

#endif
