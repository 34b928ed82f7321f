/* Lines cut into cells, each format by its own rules. */
#ifndef IMPORT_GRID_H
#define IMPORT_GRID_H

#include "import/importer.h"

typedef struct {
	Origin origin;
	size_t first, count; /* among the grid's cells, up to its last that is not empty */
	size_t given;        /* with the empty ones at its end, if something parts those */
	bool after_gap;      /* an empty line stood above it */
} GridLine;

/* It holds no empty line and no rule. A zeroed Grid is empty. */
typedef struct {
	Span *cells;
	GridLine *lines;
	size_t cell_count, cell_capacity, line_count, line_capacity;
	size_t width;
	size_t header_lines; /* those that are marked as a header, as by a rule beneath them */
	bool is_aligned;     /* it is text set out in columns, and its cells point into its lines */
} Grid;

/* A line is opened, given its cells, and closed. */
void grid_open_line(Grid *grid, Origin origin);
bool grid_add_cell(Grid *grid, Span cell, Error *error);
void grid_close_line(Grid *grid);
void grid_free(Grid *grid);

/* Empty beyond the end of its line. */
Span grid_cell(const Grid *grid, size_t line, size_t column);
size_t grid_cells_filled(const Grid *grid, size_t line);

/* Each adds all the lines: a spreadsheet's; those drawn with bars; those parted by wide gaps. */
bool grid_add_fields(Grid *grid, TableBuilder *builder, Lines lines, char separator);
bool grid_add_piped(Grid *grid, Importer *importer, Lines lines);
bool grid_add_spaced(Grid *grid, Lines lines, Error *error);

/* Takes the text up to a tab, or to two blanks or more. */
Span take_to_gap(Span *rest);

#endif
