/* What one column of a grid holds, judged as a whole. */
#ifndef IMPORT_SURVEY_H
#define IMPORT_SURVEY_H

#include "import/die_choice.h"
#include "import/layout.h"

/* What the cells of a column are. Surveyed from row 0, those above its first keys do not count. */
typedef struct {
	size_t keys, others, vacant; /* cells */
	size_t first, last;          /* rows with keys */
	Key extent;
	bool has_ranges, is_monotonic, is_orderly;
} Survey;

Survey survey_column(const Layout *layout, size_t column, size_t from);
Likeness likeness_of(const Survey *survey);

/* "Result" heads keys only where nothing else does. */
bool names_die(Span header);

/* Whether a column is a set of keys, as the model is, and not just results that are numbers. */
bool is_like(const Survey *model, Span model_header, const Survey *other, Span header);

/* Whether a column only counts its rows, and the next has ranges that share out a die. */
bool counts_beside_keys(const Layout *layout, size_t column, size_t header_row);

/* Whether the first two columns are the ends of ranges that follow on: 1,3 then 4,5 then 6,6. */
bool opens_with_bounds(const Layout *layout, size_t from);

#endif
