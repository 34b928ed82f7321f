/* The rows of a grid, given to the builder once its layout is known. */
#ifndef IMPORT_GRID_ROWS_H
#define IMPORT_GRID_ROWS_H

#include "import/layout.h"

/* A column of keys, or of none, and the columns of results that go with it. */
typedef struct {
	size_t key;
	bool has_bounds; /* the next column holds the upper ends of the ranges: "From", "To" */
	size_t results[MAX_TABLE_COLUMNS];
	size_t result_count;
} GridPart;

typedef struct {
	Importer *importer;
	TableBuilder *builder;
	Layout layout;
	Span *cells; /* those of the results, row after row */
	size_t cell_count, cell_capacity;
} GridReader;

/* Its results are the columns from `first` to before `end` that hold no keys. */
bool grid_make_part(const GridReader *reader, size_t key, size_t first, size_t end, GridPart *part);

/* Each adds the part's rows to the builder, and their cells to the reader's. */
bool grid_add_keyed_rows(GridReader *reader, const GridPart *part);
bool grid_add_percentages(GridReader *reader, const GridPart *part);
bool grid_add_list_rows(GridReader *reader, const GridPart *part);

#endif
