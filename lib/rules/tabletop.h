/* On a tabletop the player says what has become of a unit, and it is taken down as said. */
#ifndef RULES_TABLETOP_H
#define RULES_TABLETOP_H

#include "rules/order.h"
#include "rules/umpire.h"

/* Records a loss, a place, or both. The brigade or unit that is addressed must exist. */
bool tabletop_record(Umpire *umpire, const Order *order, Error *error);

#endif
