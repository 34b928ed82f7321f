/* Rows that are laid out as lines of text. Blank lines and '#' comments are passed over. */
#ifndef TABLE_ROWS_H
#define TABLE_ROWS_H

#include "table/builder.h"

/* Adds the rows, with keys or without, wrapped or not. */
bool rows_read(TableBuilder *builder, Lines lines);

/* Moves to the next line that is neither blank nor a comment, and trims it. */
bool lines_next_text(Lines *lines, Span *text);

/* How far along its line a character stands, with a tab stop at every eighth place. */
size_t offset_in_line(Span line, const char *at);

#endif
