/*
 * The different results of some tables, and the chance of each in each. Like rows are one result.
 */
#ifndef TABLE_OUTCOMES_H
#define TABLE_OUTCOMES_H

#include "table/tables.h"

typedef struct {
	Span *texts; /* in the order in which they are first written */
	size_t count;
	double
		*chances; /* for each text, one for each table; NULL if that would pass MAX_TABLE_CELLS */
	size_t row_count; /* of all the tables together */
	Arena arena;
} Outcomes;

/* A broken table gives every result a chance of 0. Free the outcomes even if this fails. */
bool outcomes_find(Outcomes *outcomes, const Book *book, const Table *tables, size_t table_count,
                   int32_t modifier, Error *error);
void outcomes_free(Outcomes *outcomes);

#endif
