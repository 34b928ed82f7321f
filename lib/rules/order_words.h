/* An order as a player would say it, read but not yet judged: "2 south ford cautious". */
#ifndef RULES_ORDER_WORDS_H
#define RULES_ORDER_WORDS_H

#include "log/record.h"

/* What the words can ask for. Those that depend on the position are resolved by order.c. */
typedef struct {
	int brigade; /* 0 for all */
	int unit;    /* its number, if one unit was addressed */
	Goal goal;
	bool any_ford;
	Place place; /* as a goal */
	Compass step;
	bool hold, march;
	Pace pace;
	Tactic tactic;
	UnitId next;
	Square entry;
	bool by_road;
	Compass by_trail; /* NORTH or SOUTH */
	Place stands_at;  /* these two on a tabletop */
	int lost;
} Wish;

bool wish_read(Span words, Wish *wish, Error *error);

#endif
