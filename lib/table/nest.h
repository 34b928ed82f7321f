/* The brackets in a row's text: [2d6] is rolled, and [rumour] is a roll on that table. */
#ifndef TABLE_NEST_H
#define TABLE_NEST_H

#include "table/table.h"

enum {
	MAX_NESTING = 500,
	MAX_AVERAGE_WORK = 1000 * 1000, /* bytes written and dice thrown for one row */
	MAX_WORK = 16 * MAX_AVERAGE_WORK,
};

/* Text to copy, and then at most one thing to roll. */
typedef struct {
	Span text;
	Dice *dice; /* the caller frees it */
	const Table *table;
} Piece;

/* Takes the next piece off what is left of a row's text. */
bool piece_take(const Book *book, const Row *row, Span *rest, Piece *piece, Error *error);

/* Marks, by their places in the book, the other tables that this one's rows roll on. */
void book_mark_called(const Book *book, const Table *table, bool *called);

/* As book_expand, with the player's own dice. */
bool book_expand_from_cup(const Book *book, const Row *row, Cup *cup, Buffer *out, Error *error);

#endif
