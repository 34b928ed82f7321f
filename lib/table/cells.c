/* Lines into cells. A cell points into its line, unless quotes or escapes had to be undone. */
#include <stdlib.h>
#include <string.h>

#include "table/grid.h"

static bool add_cell(Grid *grid, Draft *draft, Span cell)
{
	GridLine *line = &grid->lines[grid->line_count - 1];
	size_t column = grid->cell_count - line->first;
	if (column >= MAX_GRID_COLUMNS && !cell.length)
		return true;
	if (column >= MAX_GRID_COLUMNS || grid->cell_count == MAX_GRID_CELLS)
		return fail_at(draft->error, line->origin, NULL,
		               "over the limit of %d columns or %d cells; split the table",
		               MAX_GRID_COLUMNS, MAX_GRID_CELLS);
	Span *cells = array_grow(grid->cells, grid->cell_count, &grid->cell_capacity, sizeof cell);
	if (!cells)
		return fail(draft->error, "out of memory");
	grid->cells = cells;
	cells[grid->cell_count++] = cell;
	if (cell.length)
		line->count = column + 1;
	if (line->count > grid->width)
		grid->width = line->count;
	return true;
}

static bool keep_and_free(Draft *draft, Buffer *text, Span *cell)
{
	bool kept = book_keep_text(draft->book, text, cell, draft->error);
	buffer_free(text);
	return kept;
}

static bool take_quoted(Draft *draft, Lines *lines, Span *rest, Span *cell)
{
	Origin opening = lines->line;
	const char *quote = rest->at;
	Buffer text = {0};
	for (*rest = span_from(*rest, 1);;) {
		Span part;
		bool closed = span_split(*rest, '"', &part, rest);
		buffer_add(&text, part);
		if (closed && !span_starts(*rest, "\""))
			return keep_and_free(draft, &text, cell);
		if (!closed && !lines_next(lines))
			break;
		buffer_putc(&text, closed ? '"' : ' ');
		*rest = closed ? span_from(*rest, 1) : lines->line.text;
	}
	buffer_free(&text);
	return fail_at(draft->error, opening, quote, "this quote is never closed; add the other");
}

/* Spreadsheets are stopped from seeing a date by ="1-2" or '1-2. */
static bool take_field(Draft *draft, Lines *lines, Span *rest, char separator, Span *cell)
{
	while (span_starts(*rest, " ") || span_starts(*rest, "=\"") ||
	       (span_starts(*rest, "'") && rest->length > 1 && is_digit(rest->at[1])))
		*rest = span_from(*rest, 1);
	Span whole = *rest;
	const char *line_start = lines->line.text.at;
	if (span_starts(whole, "\"")) {
		int line = lines->line.line;
		if (!take_quoted(draft, lines, rest, cell))
			return false;
		Span after = span_trim(span_take_until(rest, separator));
		if (!after.length)
			return true;
		if (line != lines->line.line)
			return fail_at(draft->error, lines->line, after.at,
			               "text follows the quote that opened on line %d; close that one", line);
		*rest = whole; /* It was speech: "Halt!" he cries. */
	}
	*cell = span_take_until(rest, separator);
	/* Nor does a spreadsheet put a blank after its comma: "1-2,Mud, deep" was typed. */
	while (separator == ',' && whole.at > line_start && whole.at[-1] == ',' && rest->length > 1 &&
	       rest->at[0] == ' ' && is_letter(rest->at[1]) && is_letter(whole.at[0]))
		cell->length += 1 + span_take_until(rest, separator).length;
	return true;
}

static bool take_piped(Draft *draft, Span *rest, Span *cell)
{
	Buffer text = {0};
	while (rest->length && rest->at[0] != '|') {
		size_t length = span_starts(*rest, "\\|") ? 2 : 1;
		char c = rest->at[length - 1];
		if (span_starts(*rest, "<br") && memchr(rest->at, '>', span_head(*rest, 6).length)) {
			span_take_until(rest, '>');
			c = ' ';
			length = 0;
		}
		buffer_putc(&text, c);
		*rest = span_from(*rest, length);
	}
	*rest = span_from(*rest, span_starts(*rest, "||") && rest->length > 2 ? 2 : 1);
	return keep_and_free(draft, &text, cell);
}

/* Keys and the text after them are two cells, though one blank parts them. */
static Span take_column(Span *rest)
{
	Span text = span_trim(*rest);
	size_t end = 0;
	while (end < text.length && text.at[end] != '\t' && !span_starts(span_from(text, end), "  "))
		end++;
	Keys keys;
	if (keys_read(span_head(text, end), &keys) && keys.text.length)
		end = (size_t)(keys.text.at - text.at);
	*rest = span_from(text, end);
	return span_head(text, end);
}

bool grid_add_line(Grid *grid, Draft *draft, Lines *lines, char separator)
{
	GridLine *all = array_grow(grid->lines, grid->line_count, &grid->line_capacity, sizeof *all);
	if (!all)
		return fail(draft->error, "out of memory");
	grid->lines = all;
	all[grid->line_count++] = (GridLine){lines->line, grid->cell_count, 0};
	Span rest = lines->line.text, cell;
	if (separator == '|')
		for (rest = span_trim(rest); span_starts(rest, "|");)
			rest = span_from(rest, 1);
	while (rest.length) {
		if (separator == GAP)
			cell = take_column(&rest);
		else if (separator == '|' ? !take_piped(draft, &rest, &cell)
		                          : !take_field(draft, lines, &rest, separator, &cell))
			return false;
		if (!add_cell(grid, draft, span_trim(cell)))
			return false;
	}
	if (!all[grid->line_count - 1].count)
		grid->cell_count = all[--grid->line_count].first;
	return true;
}

Span grid_cell(const Grid *grid, size_t line, size_t column)
{
	if (line >= grid->line_count || column >= grid->lines[line].count)
		return (Span){0};
	return grid->cells[grid->lines[line].first + column];
}

void grid_free(Grid *grid)
{
	free(grid->cells);
	free(grid->lines);
	*grid = (Grid){0};
}

bool grid_fill(Grid *grid, Paste *paste, Lines lines, char separator)
{
	while (lines_next(&lines)) {
		if (!is_rule(lines.line.text)) {
			if (!grid_add_line(grid, &paste->draft, &lines, separator))
				return false;
		} else if (!grid->header_lines) {
			grid->header_lines = grid->line_count;
		}
	}
	return true;
}

bool grid_read_lines(Paste *paste, Lines lines, char separator)
{
	Grid grid = {0};
	bool sound = grid_fill(&grid, paste, lines, separator) && grid_read(&grid, paste);
	grid_free(&grid);
	return sound;
}
