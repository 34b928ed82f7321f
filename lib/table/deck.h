/* A table's rows as a deck of cards: each is drawn once, and likelier rows tend to come sooner. */
#ifndef TABLE_DECK_H
#define TABLE_DECK_H

#include "table/tables.h"

typedef struct {
	const Table *table;
	/* A binary tree, rooted at 1, of the chances that are left. Row i is node row_count + i. */
	double *chances;
	size_t left; /* rows that can still fall */
} Deck;

bool deck_open(Deck *deck, const Table *table, int32_t modifier, Error *error);
void deck_free(Deck *deck);

/* Removes the row, or returns false if it has gone already. */
bool deck_take(Deck *deck, const Row *row);

/* Removes one of the rows that are left, by their chances. There must be one. */
const Row *deck_draw(Deck *deck, Rng *rng);

#endif
