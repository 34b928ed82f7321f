/* Keys and die must agree: every total that can fall leads to one row, and to only one. */
#ifndef TABLE_COVERAGE_H
#define TABLE_COVERAGE_H

#include "table/book.h"

/* Sorts the keys, and fails if any runs backwards or overlaps another. */
bool table_sort_keys(Table *table, Error *error);

/* The functions below need sorted keys. */

/* Whether the keys, or the number of rows, are enough to tell the die. */
bool table_implies_die(const Table *table);

typedef enum {
	FIT_NONE,   /* the die can fall outside the keys */
	FIT_WITHIN, /* some rows lie beyond it, where only a modifier leads */
	FIT_EXACT,
} Fit;

/* Compares only the ends of the keys and of the die. */
Fit table_fit(const Table *table, const Dice *die);

/* Infers the die if the table has none, and fails if it can fall on no row. */
bool table_check_die(Book *book, Table *table, Error *error);

#endif
