/* Our own format, for a caller that is given any file. See also book_read. */
#ifndef TABLE_READ_H
#define TABLE_READ_H

#include "table/tables.h"

/* Whether the first thing in it is a `table` or `set` line. */
bool is_own_format(Source source);

/* As book_read, but what cannot be read becomes a broken table, and the rest is still read. */
bool book_read_tolerantly(Book *book, Source source, Error *error);

/* Whether `set NAME VALUE` would read as another value unless this one were put in quotes. */
bool value_needs_quotes(Span value);

#endif
