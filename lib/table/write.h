/* Tables and settings in our own format, so that what is written reads back the same. */
#ifndef TABLE_WRITE_H
#define TABLE_WRITE_H

#include "table/tables.h"

/* What is built in comes with the comment above it. What is broken becomes a comment. */
void table_write(const Book *book, const Table *table, Buffer *out);
void settings_write(const Book *book, Buffer *out);

/* The die as it is named above the rows. */
void table_write_die(const Table *table, Buffer *out);

/* "weather: d6 (inferred from the keys)", or "weather, column Winter: d6" */
void table_describe(const Table *table, Buffer *out);

/* A row's effects in their braces, after a blank if it has text too. */
void row_write_effects(const Row *row, Buffer *out);

/* Each row's keys as they are written, such as "1,3,5". */
typedef struct {
	Buffer *of_row;
	size_t count, widest;
} Labels;

/* If memory runs out this fails `out`, and returns false. */
bool labels_make(Labels *labels, const Table *table);
void labels_free(Labels *labels);

#endif
