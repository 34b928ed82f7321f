/*
 * Two-way tables. Each column is a table in its own right. Either the columns share their table's
 * die and keys, and a whole row is a result too; or each has its own, and one has to be chosen.
 */
#ifndef TABLE_COLUMNS_H
#define TABLE_COLUMNS_H

#include "table/book.h"

/* What stands for a cell with nothing in it. */
#define EMPTY_CELL "-"

/* Fails if `count` columns would take the table over a limit. */
bool table_check_size(const Table *table, size_t count, Error *error);

/* The text of a whole row: those of its cells that are not empty, with bars between them. */
Span cells_join(Book *book, const Span *cells, size_t count);

/*
 * Gives a table columns that share its keys. `cells` has `count` for each row, row after row. If
 * leaving out an empty cell would move another, every whole row then shows its empty cells.
 */
bool table_divide(Book *book, Table *table, const Span *names, size_t count, const Span *cells,
                  Error *error);

/* Adds a column with keys of its own. A table that is only zeros takes the first one's name. */
bool table_add_column(Book *book, Table *table, Table column, Error *error);

static inline bool table_needs_column(const Table *table)
{
	return table->column_count > 1 && !table->cells;
}

/*
 * Finds a column by its name, loosely spelt: 2-1 for 2:1, "wint" for "Winter (Dec-Feb)", 7 for 5-8.
 * Then moves `shift` columns on, and stops at either end. On failure it names the columns.
 */
const Table *table_column(const Table *table, Span name, int64_t shift, Error *error);

/* Whether two names differ only in letter case and punctuation. */
bool column_names_match(Span a, Span b);

/* The same; or the name is a range, and the number that is wanted lies in it. */
bool column_name_fits(Span name, Span wanted);

/* Fails unless the table is sound, and can be rolled on without choosing a column. */
bool table_check_rollable(const Table *table, Error *error);

#endif
