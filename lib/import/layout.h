/* Where the keys of a grid are: which way they run, and in how many sets. */
#ifndef IMPORT_LAYOUT_H
#define IMPORT_LAYOUT_H

#include "import/grid.h"

typedef enum {
	PLAIN_LIST,  /* no keys: each row is as likely as the next */
	ONE_KEY_SET, /* a column of keys, perhaps folded, and any number of columns of results */
	KEY_SETS,    /* several columns of keys, of which one is chosen */
	PERCENTAGES, /* one column of chances or more, in place of keys */
} Shape;

/* Which way a grid says that its die runs. */
typedef enum { UNSTATED, DOWN, ACROSS, BOTH_WAYS } Direction;

/* A grid, turned if need be so that its keys run down. Rows and columns are counted after that. */
typedef struct {
	const Grid *grid;
	Shape shape;
	Direction stated;
	bool turned;
	size_t top, left; /* the grid's line below any titles, and its first column that is in use */
	size_t height, width;
	size_t first; /* the first row below the header */
	size_t last;  /* the last that has keys */
	size_t key_column;
	bool is_orderly; /* most keys follow on from the one before */
	bool has_ranges;
	bool has_bounds; /* the next column holds the upper ends of the ranges, whatever its header */
	bool is_set[MAX_TABLE_COLUMNS]; /* for KEY_SETS and PERCENTAGES: which columns hold them */
	size_t set_count;
} Layout;

/* `wanted` is the column that the player has asked for, if any. */
Layout layout_of(const Grid *grid, Span wanted);

static inline Span layout_cell(const Layout *layout, size_t row, size_t column)
{
	return layout->turned ? grid_cell(layout->grid, layout->top + column, layout->left + row)
	                      : grid_cell(layout->grid, row, layout->left + column);
}

Span layout_header(const Layout *layout, size_t column);
Origin layout_origin(const Layout *layout, size_t row);

/* The next column in which the keys of this one go on, or the width. */
size_t layout_next_fold(const Layout *layout, size_t column);

/* Reads a cell of a column of percentages. A vacant one, or one in a row of totals, is 0. */
bool layout_percentage(const Layout *layout, size_t row, size_t column, int64_t *chance);

#endif
