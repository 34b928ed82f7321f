/* Tables that come in cells: Markdown, Org, wikis, spreadsheets, and text set out in columns. */
#ifndef TABLE_GRID_H
#define TABLE_GRID_H

#include "table/paste.h"

enum { MAX_GRID_COLUMNS = 200, MAX_GRID_CELLS = 1000 * 1000 };

typedef struct {
	Origin origin;
	size_t first, count; /* among the grid's cells, up to its last that is not empty */
} GridLine;

/* A zeroed Grid is empty. */
typedef struct {
	Span *cells;
	GridLine *lines;
	size_t cell_count, cell_capacity, line_count, line_capacity;
	size_t width;
	size_t header_lines; /* those above the first rule */
} Grid;

/* As a separator: a tab, or two blanks or more. */
enum { GAP = ' ' };

/* Adds the line that was last read, and any more that a quoted cell runs over. */
bool grid_add_line(Grid *grid, Draft *draft, Lines *lines, char separator);
void grid_free(Grid *grid);

/* Empty beyond the end of its line. */
Span grid_cell(const Grid *grid, size_t line, size_t column);

/* Whether its keys run along a line; whether they run down more than one column. */
bool grid_is_sideways(const Grid *grid);
bool grid_is_folded(const Grid *grid);

/* Reads it as one table. */
bool grid_read(const Grid *grid, Paste *paste);

/* Adds all the lines but rules; and does that and reads them. */
bool grid_fill(Grid *grid, Paste *paste, Lines lines, char separator);
bool grid_read_lines(Paste *paste, Lines lines, char separator);

/* The comma, semicolon or tab that makes the whole of a file a spreadsheet, or 0. */
char sheet_separator(Source source);
bool sheet_read(Paste *paste, char separator);

#endif
