/* How a reader puts things into a book, and how tables are named. */
#ifndef TABLE_BOOK_H
#define TABLE_BOOK_H

#include "table/tables.h"

/* Each replaces any of the same name. `old` is the setting that book_setting has found, if any. */
bool book_put_table(Book *book, const Table *table, Error *error);
bool book_put_setting(Book *book, Setting setting, const Setting *old, Error *error);

/* Lets the table of that name be found by another too, unless that is empty. */
void book_put_alias(Book *book, Span name, Span alias);

/* Dice, text and errors that last as long as the book. */
Dice *book_parse_dice(Book *book, Span text, Origin origin, Error *error);
Dice *book_plain_die(Book *book, int64_t sides, Error *error);
Span book_take_text(Book *book, Buffer *text); /* and frees the buffer */
const Error *book_keep_error(Book *book, const Error *error);

/* Makes a broken table, whose fault is the error. */
Table book_make_broken(Book *book, Origin origin, Span name, const Error *error);

/* The table of this name or alias, or the one that such a title would name; or NULL. */
const Table *book_find_title(const Book *book, Span title);

/* Whether it is made of letters, digits and hyphens. */
bool is_table_name(Span text);

/* Adds the name that a title goes by: "Weather at Dawn:" is weather-at-dawn. */
void add_table_name(Buffer *out, Span title);

#endif
