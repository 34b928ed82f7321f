/* What the player says has become of the enemy's pieces on his table. */
#ifndef RULES_TABLETOP_ENEMY_H
#define RULES_TABLETOP_ENEMY_H

#include "rules/order.h"

bool tabletop_record_enemy(Umpire *umpire, const Order *order, Error *error);

#endif
