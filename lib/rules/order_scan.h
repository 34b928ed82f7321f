/* The parts of reading an order that come before its meaning: its words, and whom it is for. */
#ifndef RULES_ORDER_SCAN_H
#define RULES_ORDER_SCAN_H

#include "rules/order.h"

/* The next word that means something. A hyphen or a comma may stand for a blank. */
Span take_word(Span *rest);

/* Takes these words off the front, if they are there. */
bool take_words(Span *rest, Span wanted);

/* Takes "1/2", "2", "second" or "all" off the front, if one is there. */
bool take_own_troops(Span *rest, const Scenario *scenario, Order *order);

/* The same for anything that an order can begin with: a square and a piece of the enemy's too. */
bool read_addressee(Span *rest, const Scenario *scenario, Order *order, Error *error);

/* A word such as "to" or "by", which an order may have and does not need. */
bool is_order_filler(Span word);

#endif
