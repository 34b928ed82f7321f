/*
 * An order as the player means it, and the two things that are done with one: reading, and giving.
 */
#ifndef RULES_ORDER_H
#define RULES_ORDER_H

#include "rules/umpire.h"

/* One of the enemy's pieces, by its place or its id. Whatever is left out may be anything. */
typedef struct {
	bool addressed;
	Location location;
	PieceId id;
} EnemyMeant;

/* What depends on the position, such as which ford is the nearer, is settled when it is given. */
typedef struct {
	int brigade;  /* 0 for all */
	int unit;     /* its number, if one unit is addressed */
	Square fight; /* if the fight in a square is addressed, and not a brigade */
	Span opening; /* one of the scenario's, instead of all else */

	Goal goal;
	bool any_ford;
	Location location; /* as a goal */
	Compass step;
	Square via;
	bool hold, march, seize, close_up;
	int hold_turns;
	Pace pace;
	Tactic tactic;
	Stance stance;
	FireOrder fire;
	UnitId next;
	Square entry;
	bool by_road;
	Compass by_trail; /* NORTH or SOUTH */

	/* What has happened on a tabletop. */
	EnemyMeant enemy; /* if he is spoken of, and not our own troops */
	Location stands_at;
	bool ahead; /* one square along the way */
	bool gone;
	int lost;
	Troops gained;
	Morale morale;
	Fitness fitness;
} Order;

/*
 * Takes one order off the front of the player's words: "2 south ford cautious". The scenario
 * supplies the names of places. The words are left empty after the last.
 */
bool order_take(Span *words, const Scenario *scenario, Order *order, Error *error);

/* Each word or phrase that an order can hold in such a game, or else ""; NULL after the last. */
const char *order_phrase(int index, Mode mode);

bool is_order_phrase(Span words);

/* Records the order whole, or refuses it with the reason. */
bool give_order(Umpire *umpire, const Order *order, Error *error);

/* Reads and gives each order in turn: "1 2 cautious 3 hold". One that is refused stops the rest. */
bool give_orders(Umpire *umpire, Span words, Error *error);

#endif
