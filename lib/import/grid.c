/* Lines cut into cells. A cell points into its line, unless quotes or escapes had to be undone. */
#include "import/internal.h"

#define grid_fail(grid, ...) book_fail((grid)->book, &(grid)->fault, __VA_ARGS__)

void grid_open_line(Grid *grid, Origin origin)
{
	grid->lines = array_grow(grid->lines, grid->line_count, &grid->line_capacity, sizeof(GridLine));
	grid->lines[grid->line_count++] = (GridLine){origin, .first = grid->cell_count};
}

void grid_add_cell(Grid *grid, Span cell)
{
	GridLine *line = &grid->lines[grid->line_count - 1];
	cell = span_trim(cell);
	if (line->given == MAX_TABLE_COLUMNS && !cell.length)
		return;
	if (line->given == MAX_TABLE_COLUMNS || grid->cell_count == MAX_TABLE_CELLS)
		grid_fail(grid, line->origin, NULL,
		          "over the limit of %d columns or %d cells; split the table", MAX_TABLE_COLUMNS,
		          MAX_TABLE_CELLS);
	if (grid->fault)
		return;
	grid->cells = array_grow(grid->cells, grid->cell_count, &grid->cell_capacity, sizeof cell);
	grid->cells[grid->cell_count++] = cell;
	line->given++;
	if (cell.length)
		line->count = line->given;
	if (line->count > grid->width)
		grid->width = line->count;
}

/* Opens the next line that is not a rule. The first rule marks the lines above it as the header. */
static bool open_next_line(Grid *grid, Lines *lines)
{
	while (!grid->fault && lines_next(lines)) {
		if (!is_rule(lines->line.text)) {
			grid_open_line(grid, lines->line);
			return true;
		}
		if (!grid->header_lines)
			grid->header_lines = grid->line_count;
	}
	return false;
}

static bool drop_if_empty(Grid *grid)
{
	bool is_empty = !grid->lines[grid->line_count - 1].count && !grid->fault;
	if (is_empty)
		grid->cell_count = grid->lines[--grid->line_count].first;
	return is_empty;
}

void grid_free(Grid *grid)
{
	free(grid->cells);
	free(grid->lines);
	*grid = (Grid){.book = grid->book};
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

static bool opens_with_keys(Span line, char separator)
{
	Span cell, rest;
	return span_split(line, separator, &cell, &rest) && is_key_cell(span_trim(cell));
}

static Span take_quoted(Grid *grid, Lines *lines, Span *rest, char separator)
{
	Origin opening = lines->line;
	const char *quote = rest->at;
	Buffer text = {0};
	for (*rest = span_from(*rest, 1); !grid->fault;) {
		Span part;
		bool closed = span_split(*rest, '"', &part, rest);
		buffer_add(&text, part);
		if (closed && !span_starts(*rest, "\""))
			break;
		if (!closed && (!lines_next(lines) || opens_with_keys(lines->line.text, separator)))
			grid_fail(grid, opening, quote, "this quote is never closed; add the other");
		buffer_putc(&text, closed ? '"' : ' ');
		*rest = closed ? span_from(*rest, 1) : lines->line.text;
	}
	return book_take_text(grid->book, &text);
}

/* A spreadsheet is stopped from seeing a date by ="1-2". */
static Span take_field(Grid *grid, Lines *lines, Span *rest, char separator)
{
	while (starts_any(*rest, " ", "=\""))
		*rest = span_from(*rest, 1);
	Span whole = *rest;
	if (span_starts(whole, "\"")) {
		int line = lines->line.line;
		Span cell = take_quoted(grid, lines, rest, separator);
		Span after = span_trim(span_take_until(rest, separator));
		if (!after.length)
			return cell;
		if (line != lines->line.line)
			grid_fail(grid, lines->line, after.at,
			          "text follows the quote that opened on line %d; close that one", line);
		*rest = whole; /* It was speech: "Halt!" he cries. */
	}
	return span_take_until(rest, separator);
}

/* A spreadsheet puts no blank after its comma: "1-2,Mud, deep" was typed, and has two cells. */
static void join_phrase(Span line, Span *cell, Span *rest)
{
	if (cell->length && cell->at + cell->length + 1 == rest->at && cell->at > line.at &&
	    cell->at[-1] == ',' && is_letter(cell->at[0]))
		while (rest->length > 1 && rest->at[0] == ' ' && is_letter(rest->at[1]))
			cell->length += 1 + span_take_until(rest, ',').length;
}

void grid_add_fields(Grid *grid, Lines lines, char separator)
{
	for (bool after_gap = false; open_next_line(grid, &lines); after_gap = drop_if_empty(grid)) {
		bool has_spare_commas = separator == ',' && count_any(lines.line.text, ",") >= grid->width;
		for (Span rest = lines.line.text; rest.length && !grid->fault;) {
			Span cell = take_field(grid, &lines, &rest, separator);
			if (has_spare_commas)
				join_phrase(lines.line.text, &cell, &rest);
			grid_add_cell(grid, cell);
		}
		grid->lines[grid->line_count - 1].given += last_of(lines.line.text) == separator;
		grid->lines[grid->line_count - 1].after_gap = after_gap;
	}
}

/* Whether "||" parts all its cells, as in some wikis. In Markdown it is an empty cell. */
static bool has_double_bars(Span text)
{
	size_t pairs = 0;
	for (size_t i = 0; i < text.length; i++)
		pairs += span_starts(span_from(text, i), "||");
	return span_starts(text, "||") && count_any(text, "|") == 2 * pairs;
}

void grid_add_piped(Grid *grid, Lines lines, const LineStyle *styles)
{
	for (; open_next_line(grid, &lines); drop_if_empty(grid)) {
		Span rest = span_trim(lines.line.text);
		const char *bar = has_double_bars(rest) ? "||" : "|";
		for (rest = span_from(rest, starts_any(rest, bar)); rest.length;)
			grid_add_cell(grid, cell_take(grid->book, &rest, bar));
	}
	if (grid->header_lines || grid->line_count < 2)
		return;
	/* A first line in bold, or in double bars, is a header if the second is not so too. */
	Origin first = grid->lines[0].origin, second = grid->lines[1].origin;
	grid->header_lines =
		(styles[first.line].is_bold && !styles[second.line].is_bold) ||
		(has_double_bars(span_trim(first.text)) && !has_double_bars(span_trim(second.text)));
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

void grid_add_spaced(Grid *grid, Lines lines)
{
	for (; open_next_line(grid, &lines); drop_if_empty(grid)) {
		for (Span rest = lines.line.text; rest.length;) {
			Span cell = take_to_gap(&rest);
			/* Keys and the text after them are two cells, though only one blank parts them. */
			for (Keys keys; keys_read(cell, &keys) && keys.text.length; cell = keys.text)
				grid_add_cell(grid, span_head(cell, cell.length - keys.text.length));
			grid_add_cell(grid, cell);
		}
	}
}
