/*
 * An order as its giver means it, and its words: "2 south ford cautious". This folder reads a
 * command into orders, and writes an order back as words that would be read the same. Whether one
 * can be obeyed is for the rules to say. A new word is a member of Order and a row in words.c.
 */
#ifndef ORDERS_ORDERS_H
#define ORDERS_ORDERS_H

#include "world/world.h"

/* One of the enemy's pieces, by its place or its id. Whatever is left out may be anything. */
typedef struct {
	bool addressed;
	Location location;
	PieceId id;
} EnemyMeant;

/* What depends on the position, such as which ford is the nearer, is settled when it is given. */
typedef struct {
	/* Whom it is for. With none of these, it is for all. */
	int brigade;
	int unit;     /* its number in that brigade */
	Square fight; /* the fight there */
	EnemyMeant enemy;
	bool to_general;
	Span opening;  /* one of the scenario's, instead of all else */
	bool advised;  /* the adviser chose it */
	bool is_his;   /* it is the enemy commander's */
	Ruling ruling; /* of one that the game gives, and not a player */

	Goal goal;
	bool any_ford, other_crossing;
	bool scout, detach, rejoin;
	int with;          /* the brigade that the general is to ride with */
	Location location; /* to go to; or on a tabletop, where it now stands */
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
	Location stands_at;
	bool ahead; /* one square along the way */
	bool gone;
	int lost;
	Troops gained;
	Morale morale;
	Fitness fitness;
} Order;

enum { MOST_ORDERS = 200 };

typedef struct {
	int count;
	Order order[MOST_ORDERS];
} Orders;

/*
 * Reads a command, such as "1 2 cautious 3 hold", into one order for each addressee. Words that
 * could be read in two ways in this position are refused. The orders point into the words.
 */
bool orders_read(Span words, const Position *position, Orders *orders, Error *error);

/* For an order that a decision can offer: none to a unit, and no news. */
void order_write(const Order *order, Buffer *out);

/* A word tells troops what to do, or says what has happened on a tabletop, or can do either. */
typedef enum { COMMANDS, REPORTS_NEWS, DOES_EITHER } Mood;

bool order_has_word_that(const Order *order, Mood mood);

/* Each word or phrase that an order can hold, or else ""; NULL after the last. */
const char *order_phrase(int index, bool with_news);
bool is_order_phrase(Span words);

/* A word such as "to" or "by", which an order may have and does not need. */
bool is_order_filler(Span word);

/* All that the choice of one side's tactic depends on, or else the table or the tactic itself. */
typedef struct {
	bool given;
	bool leader, flank, withdraw;
	int table;
	Tactic tactic;
} SideFacts;

/*
 * Takes one side of a combat off the front: any of the letters l, f and w, for a leader, a flank
 * that can be turned and a plausible withdrawal; "-" for none; "t4" for table 4; or a tactic's
 * name, which may follow letters after a comma: "l,skirmish".
 */
bool side_facts_take(Span *words, SideFacts *facts, Error *error);

/* Its letters, or "-". */
void side_facts_spell(const SideFacts *facts, Buffer *out);

bool tactic_is_legal(Tactic tactic, bool leader, bool flank_possible);

/* Refuses a combat's label that a log could not hold as it is. */
bool check_label(Span label, Error *error);

#endif
