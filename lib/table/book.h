/* How the readers put things into a book. */
#ifndef TABLE_BOOK_H
#define TABLE_BOOK_H

#include "table/table.h"

/* Each replaces any of the same name. */
bool book_put_table(Book *book, Table table, Error *error);
bool book_put_setting(Book *book, Setting setting, Error *error);

/* Dice and text that last as long as the book. */
Dice *book_parse_dice(Book *book, Span text, Origin origin, Error *error);
Dice *book_plain_die(Book *book, int64_t sides, Error *error);
bool book_keep_text(Book *book, const Buffer *text, Span *kept, Error *error);

/* Whether the first thing in it is a `table` or `set` line. */
bool is_own_format(Source source);

/* Whether it is made of letters, digits and hyphens. */
bool is_table_name(Span text);

/* Adds the name that a title goes by: "Weather at Dawn:" is weather-at-dawn. */
void add_table_name(Buffer *out, Span title);

#endif
