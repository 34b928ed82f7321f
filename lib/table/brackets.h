/*
 * The brackets in a row's text: [2d6] is rolled, [rumour] is a roll on that table, and
 * [weather:winter] is a roll on one of its columns.
 */
#ifndef TABLE_BRACKETS_H
#define TABLE_BRACKETS_H

#include "table/tables.h"

enum {
	MAX_NESTING = 500,
	MAX_AVERAGE_WORK = 1000 * 1000, /* bytes written and dice thrown for one row */
	MAX_WORK = 16 * MAX_AVERAGE_WORK,
};

/* Text to copy; or else brackets as they were written, and the dice or table that they roll. */
typedef struct {
	Span text;
	Dice *dice; /* the caller frees it */
	const Table *table;
	bool is_broken; /* it could not be taken because that table, or its column, is broken */
} Piece;

/* Takes the next piece off what is left of a row's text. */
bool piece_take(const Book *book, const Row *row, Span *rest, Piece *piece, Error *error);

typedef enum { FOR_READER, FOR_OWN_FORMAT } Spelling;

/* Adds a row's text unrolled, with a backslash only before the brackets that need one. */
void row_spell(const Book *book, const Row *row, Spelling spelling, Buffer *out);

/* Marks, by their places in the book, the other tables that this one's rows roll on. */
void book_mark_called(const Book *book, const Table *table, bool *called);

/* As book_expand, with the player's own dice. */
bool book_expand_from_cup(const Book *book, const Row *row, Cup *cup, Buffer *out, Error *error);

#endif
