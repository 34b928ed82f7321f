/*
 * A table while it is being read. Every format comes down to these calls, so all of them infer
 * dice and find gaps alike. One builder serves for a whole file, and reuses its memory.
 */
#ifndef TABLE_BUILDER_H
#define TABLE_BUILDER_H

#include "table/book.h"
#include "table/keys.h"

typedef struct {
	Book *book;
	Error *error;
	bool pasted; /* the file is not in our own format, so braces in it are only text */
	Table table; /* its rows and keys are the builder's own, and its keys as yet in row order */
	size_t row_capacity, key_capacity;
	Buffer joined; /* the text of the open row, if it runs over several lines */
	bool row_is_open;
} TableBuilder;

/* `die` is NULL if none is named. */
void builder_begin(TableBuilder *builder, Origin origin, Span name, Dice *die);

/* `keys` is NULL in a plain list. */
bool builder_add_row(TableBuilder *builder, Origin origin, const Keys *keys, Span text);

/* Adds a further line to the last row. */
void builder_extend_row(TableBuilder *builder, Span text);

/* Completes the last row's text, for a caller that looks at the rows before it finishes them. */
bool builder_close_row(TableBuilder *builder);

/* Checks the keys against the die, and makes a table whose memory belongs to the book. */
bool builder_finish(TableBuilder *builder, Table *table);
void builder_free(TableBuilder *builder);

/* Moves what stands in closing braces from a row's text to its effects. */
bool row_split_effects(Row *row, Error *error);

#endif
