/*
 * Giving an order, in three steps: it is resolved into a record, the record is sent, and whenever
 * it arrives it can be checked for whether it still makes sense.
 */
#ifndef RULES_ORDERS_H
#define RULES_ORDERS_H

#include "orders/orders.h"
#include "rules/umpire.h"

/*
 * The record for an order to one brigade or one fight, or else the reason why it cannot be obeyed.
 * Nothing is recorded. The judge only lends his rules, his routes and his position, which should be
 * the one that the order's giver knows.
 */
bool order_resolve(Umpire *judge, const Order *order, Record *record, Error *error);

/* Every order record passes through here, whoever gives it. It takes effect at once. */
void order_send(Umpire *umpire, Record *record);

/* Whether an order record makes sense in this position, which may be later than its own. */
bool order_check(const Position *position, const Record *record, Error *error);

/* Resolves and sends any order: to one, to all or an opening; or takes down a tabletop's news. */
bool give_order(Umpire *umpire, const Order *order, Error *error);

/* Reads and gives each order in turn: "1 2 cautious 3 hold". One that is refused stops the rest. */
bool give_orders(Umpire *umpire, Span words, Error *error);

#endif
