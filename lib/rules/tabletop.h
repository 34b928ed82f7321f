/* On a tabletop the player says what has happened, and it is taken down as said. */
#ifndef RULES_TABLETOP_H
#define RULES_TABLETOP_H

#include "rules/umpire.h"

/* Whether an order tells of what has happened on the table, and asks for nothing to be done. */
bool is_tabletop_news(const Position *position, const Order *order);

bool tabletop_record(Umpire *umpire, const Order *order, Error *error);

/* An order to all to step moves those who can. This names the first that it would leave behind. */
bool check_all_can_step(const Position *position, Span words, Error *warning);

#endif
