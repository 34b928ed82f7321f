/* A cell points into its line, unless quotes or escapes had to be undone. */
#include "import/grid.h"

#include <stdlib.h>

void grid_open_line(Grid *grid, Origin origin)
{
	GridLine *all = array_grow(grid->lines, grid->line_count, &grid->line_capacity, sizeof *all);
	grid->lines = all;
	all[grid->line_count++] = (GridLine){origin, grid->cell_count, 0, 0, false};
}

bool grid_add_cell(Grid *grid, Span cell, Error *error)
{
	GridLine *line = &grid->lines[grid->line_count - 1];
	size_t column = grid->cell_count - line->first;
	cell = span_trim(cell);
	if (column >= MAX_TABLE_COLUMNS && !cell.length)
		return true;
	if (column >= MAX_TABLE_COLUMNS || grid->cell_count == MAX_TABLE_CELLS)
		return fail_at(error, line->origin, NULL,
		               "over the limit of %d columns or %d cells; split the table",
		               MAX_TABLE_COLUMNS, MAX_TABLE_CELLS);
	Span *cells = array_grow(grid->cells, grid->cell_count, &grid->cell_capacity, sizeof cell);
	grid->cells = cells;
	cells[grid->cell_count++] = cell;
	line->given++;
	if (cell.length)
		line->count = column + 1;
	if (line->count > grid->width)
		grid->width = line->count;
	return true;
}

void grid_close_line(Grid *grid)
{
	if (!grid->lines[grid->line_count - 1].count)
		grid->cell_count = grid->lines[--grid->line_count].first;
}

void grid_free(Grid *grid)
{
	free(grid->cells);
	free(grid->lines);
	*grid = (Grid){0};
}

Span grid_cell(const Grid *grid, size_t line, size_t column)
{
	if (line >= grid->line_count || column >= grid->lines[line].count)
		return (Span){0};
	return grid->cells[grid->lines[line].first + column];
}

size_t grid_cells_filled(const Grid *grid, size_t line)
{
	size_t filled = 0;
	for (size_t column = 0; line < grid->line_count && column < grid->lines[line].count; column++)
		filled += grid_cell(grid, line, column).length > 0;
	return filled;
}

/* The first rule that has lines above it marks them as the header. */
static bool skip_rule(Grid *grid, Span line)
{
	if (is_rule(line) && !grid->header_lines)
		grid->header_lines = grid->line_count;
	return is_rule(line);
}

static bool opens_with_keys(Span line, char separator)
{
	Span cell, rest;
	return span_split(line, separator, &cell, &rest) && is_key_cell(span_trim(cell));
}

static bool take_quoted(TableBuilder *builder, Lines *lines, Span *rest, char separator, Span *cell)
{
	Origin opening = lines->line;
	const char *quote = rest->at;
	Buffer text = {0};
	for (*rest = span_from(*rest, 1);;) {
		Span part;
		bool closed = span_split(*rest, '"', &part, rest);
		buffer_add(&text, part);
		if (closed && !span_starts(*rest, "\"")) {
			*cell = book_take_text(builder->book, &text);
			return true;
		}
		if (!closed && (!lines_next(lines) || opens_with_keys(lines->line.text, separator)))
			break;
		buffer_putc(&text, closed ? '"' : ' ');
		*rest = closed ? span_from(*rest, 1) : lines->line.text;
	}
	buffer_free(&text);
	return fail_at(builder->error, opening, quote, "this quote is never closed; add the other");
}

/* A spreadsheet is stopped from seeing a date by ="1-2". */
static bool take_field(TableBuilder *builder, Lines *lines, Span *rest, char separator, Span *cell)
{
	while (span_starts(*rest, " ") || span_starts(*rest, "=\""))
		*rest = span_from(*rest, 1);
	Span whole = *rest;
	if (span_starts(whole, "\"")) {
		int line = lines->line.line;
		if (!take_quoted(builder, lines, rest, separator, cell))
			return false;
		Span after = span_trim(span_take_until(rest, separator));
		if (!after.length)
			return true;
		if (line != lines->line.line)
			return fail_at(builder->error, lines->line, after.at,
			               "text follows the quote that opened on line %d; close that one", line);
		*rest = whole; /* It was speech: "Halt!" he cries. */
	}
	*cell = span_take_until(rest, separator);
	return true;
}

/* A spreadsheet puts no blank after its comma: "1-2,Mud, deep" was typed, and has two cells. */
static void join_phrase(Span line, Span *cell, Span *rest)
{
	if (cell->length && cell->at + cell->length + 1 == rest->at && cell->at > line.at &&
	    cell->at[-1] == ',' && is_letter(cell->at[0]))
		while (rest->length > 1 && rest->at[0] == ' ' && is_letter(rest->at[1]))
			cell->length += 1 + span_take_until(rest, ',').length;
}

static size_t count_fields(Span line)
{
	size_t count = 1;
	for (size_t i = 0; i < line.length; i++)
		count += line.at[i] == ',';
	return count;
}

bool grid_add_fields(Grid *grid, TableBuilder *builder, Lines lines, char separator)
{
	for (bool after_gap = false; lines_next(&lines);) {
		size_t count = grid->line_count;
		if (skip_rule(grid, lines.line.text))
			continue;
		grid_open_line(grid, lines.line);
		bool has_spare_commas = separator == ',' && count_fields(lines.line.text) > grid->width;
		for (Span rest = lines.line.text, cell; rest.length;) {
			if (!take_field(builder, &lines, &rest, separator, &cell))
				return false;
			if (has_spare_commas)
				join_phrase(lines.line.text, &cell, &rest);
			if (!grid_add_cell(grid, cell, builder->error))
				return false;
		}
		grid->lines[count].given += last_of(lines.line.text) == separator;
		grid->lines[count].after_gap = after_gap;
		grid_close_line(grid);
		after_gap = grid->line_count == count;
	}
	return true;
}

static Span take_piped(TableBuilder *builder, Span *rest, const char *bar)
{
	Buffer text = {0};
	for (size_t length; rest->length && !span_starts(*rest, bar);
	     *rest = span_from(*rest, length)) {
		length = span_starts(*rest, "\\|") ? 2 : 1;
		buffer_putc(&text, rest->at[length - 1]);
	}
	*rest = span_from(*rest, strlen(bar));
	return book_take_text(builder->book, &text);
}

/* Whether "||" parts all its cells, as in some wikis. In Markdown it is an empty cell. */
static bool has_double_bars(Span text)
{
	size_t bars = 0, pairs = 0;
	for (size_t i = 0; i < text.length; i++) {
		bars += text.at[i] == '|';
		pairs += span_starts(span_from(text, i), "||");
	}
	return span_starts(text, "||") && bars == 2 * pairs;
}

/* A first line in bold, or in double bars, is a header if the second is not so too. */
static void mark_header(Grid *grid, const Importer *importer)
{
	if (grid->header_lines || grid->line_count < 2)
		return;
	Origin first = grid->lines[0].origin, second = grid->lines[1].origin;
	grid->header_lines =
		(importer_style(importer, first).is_bold && !importer_style(importer, second).is_bold) ||
		(has_double_bars(span_trim(first.text)) && !has_double_bars(span_trim(second.text)));
}

bool grid_add_piped(Grid *grid, Importer *importer, Lines lines)
{
	TableBuilder *builder = &importer->builder;
	while (lines_next(&lines)) {
		Span rest = span_trim(lines.line.text);
		const char *bar = has_double_bars(rest) ? "||" : "|";
		if (skip_rule(grid, rest))
			continue;
		grid_open_line(grid, lines.line);
		for (rest = span_from(rest, span_starts(rest, bar) ? strlen(bar) : 0); rest.length;)
			if (!grid_add_cell(grid, take_piped(builder, &rest, bar), builder->error))
				return false;
		grid_close_line(grid);
	}
	mark_header(grid, importer);
	return true;
}

Span take_to_gap(Span *rest)
{
	Span text = span_trim(*rest);
	size_t end = 0;
	while (end < text.length && text.at[end] != '\t' && !span_starts(span_from(text, end), "  "))
		end++;
	*rest = span_trim(span_from(text, end));
	return span_trim(span_head(text, end));
}

bool grid_add_spaced(Grid *grid, Lines lines, Error *error)
{
	while (lines_next(&lines)) {
		if (skip_rule(grid, lines.line.text))
			continue;
		grid_open_line(grid, lines.line);
		for (Span rest = lines.line.text; rest.length;) {
			Span cell = take_to_gap(&rest);
			/* Keys and the text after them are two cells, though only one blank parts them. */
			for (Keys keys; keys_read(cell, &keys) && keys.text.length; cell = keys.text)
				if (!grid_add_cell(grid, span_head(cell, cell.length - keys.text.length), error))
					return false;
			if (!grid_add_cell(grid, cell, error))
				return false;
		}
		grid_close_line(grid);
	}
	return true;
}
