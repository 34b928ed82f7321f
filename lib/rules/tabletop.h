/* On a tabletop the player says what has become of a unit, and it is taken down as said. */
#ifndef RULES_TABLETOP_H
#define RULES_TABLETOP_H

#include "rules/order_words.h"
#include "rules/umpire.h"

/* Records a loss, a place, or both. The brigade or unit that is addressed must exist. */
bool tabletop_record(Umpire *umpire, const Wish *wish, Error *error);

#endif
