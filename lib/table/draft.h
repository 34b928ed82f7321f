/*
 * A table while it is being read. Every format comes down to these calls, so all of them infer
 * dice and find gaps alike. One draft serves for a whole file, and keeps its memory.
 */
#ifndef TABLE_DRAFT_H
#define TABLE_DRAFT_H

#include "table/book.h"
#include "table/keys.h"

typedef struct {
	Book *book;
	Error *error;
	Table table; /* its rows and keys are the draft's own until it is finished */
	size_t row_capacity, key_capacity;
	Buffer joined; /* the text of the last row, if it runs over several lines */
	bool has_effects;
} Draft;

/* `die` is NULL if none is named. */
void draft_begin(Draft *draft, Origin origin, Span name, Dice *die);

/* `keys` is NULL in a plain list. */
bool draft_add_row(Draft *draft, Origin origin, const Keys *keys, Span text);

/* Adds a further line to the last row. */
void draft_extend_row(Draft *draft, Span text);

/* Settles the die, checks the keys against it, and puts the table in the book. */
bool draft_finish(Draft *draft);
void draft_free(Draft *draft);

/* Adds the rows of lines that are laid out as text, with keys or without, wrapped or not. */
bool draft_read_rows(Draft *draft, Lines lines);

/* The same for lines that have no keys, whatever they open with. */
bool draft_read_list(Draft *draft, Lines lines);
bool has_bullet(Span text);

/* The part of draft_finish that concerns keys. */
bool draft_settle_keys(Draft *draft);

#endif
