/*
 * Finding the table in a grid. The keys run down a column, or along a line if it is sideways, and
 * may go on in further columns if it is folded. The other cells of a row are its text.
 */
#include "table/grid.h"

#include <string.h>

#include "text/utf8.h"

/* A grid, turned if need be so that its keys run down. */
typedef struct {
	const Grid *grid;
	bool sideways;
	size_t top; /* the line of keys, if sideways */
	size_t height, width;
	size_t key_column, first, last; /* and the first and last rows with keys there */
	bool keyed;
} Layout;

static Span cell_at(const Layout *layout, size_t row, size_t column)
{
	return layout->sideways ? grid_cell(layout->grid, layout->top + column, row)
	                        : grid_cell(layout->grid, row, column);
}

static Origin origin_at(const Layout *layout, size_t row)
{
	return layout->grid->lines[layout->sideways ? layout->top : row].origin;
}

static bool read_key_cell(Span cell, Keys *keys)
{
	/* A spreadsheet may write 3 as 3.0, and Markdown may dress it as `3` or *3*. */
	while (cell.length > 2 && strchr("`*_", cell.at[0]) && cell.at[cell.length - 1] == cell.at[0])
		cell = (Span){cell.at + 1, cell.length - 2};
	for (size_t tail = 2; tail <= 3; tail++)
		if (cell.length > tail &&
		    span_is(span_from(cell, cell.length - tail), tail == 2 ? ".0" : ".00"))
			cell.length -= tail;
	return keys_fill(cell, keys);
}

static bool is_key(Span cell)
{
	Keys keys;
	return read_key_cell(cell, &keys);
}

static Span header_of(const Layout *layout, size_t column)
{
	return layout->first ? cell_at(layout, layout->first - 1, column) : (Span){0};
}

/* Takes the column for that of the keys if at least half of its cells, from the first key on, are.
 */
static bool try_key_column(Layout *layout, size_t column)
{
	size_t keys = 0, filled = 0;
	for (size_t row = 0; row < layout->height; row++) {
		Span cell = cell_at(layout, row, column);
		if (is_key(cell)) {
			layout->first = keys++ ? layout->first : row;
			layout->last = row;
		}
		filled += keys && cell.length;
	}
	layout->key_column = column;
	return layout->keyed = keys && 2 * keys >= filled;
}

static bool is_line_of_keys(const Grid *grid, size_t line)
{
	size_t count = grid->lines[line].count;
	for (size_t column = 1; column < count; column++)
		if (!is_key(grid_cell(grid, line, column)))
			return false;
	return count > 2 || (count == 2 && is_key(grid_cell(grid, line, 0)));
}

static Layout layout_of(const Grid *grid)
{
	size_t top = 0;
	while (top < grid->line_count && grid->lines[top].count < 2)
		top++;
	if (top + 1 < grid->line_count && is_line_of_keys(grid, top) &&
	    !is_key(grid_cell(grid, top + 1, 0))) {
		Layout turned = {grid, true, top, grid->lines[top].count, .width = grid->line_count - top};
		try_key_column(&turned, 0);
		return turned;
	}
	Layout layout = {grid, .height = grid->line_count, .width = grid->width}, best = layout;
	for (size_t column = 0; column < grid->width && grid->width > 1; column++) {
		if (!try_key_column(&layout, column))
			continue;
		Span header = header_of(&layout, column);
		if (is_key_heading(header) && (!best.keyed || !span_starts(header, "result")))
			return layout;
		best = best.keyed ? best : layout;
	}
	return best;
}

/* On a d66, 21 follows 16. */
static bool follows(const Keys *before, const Keys *after)
{
	int64_t high = before->key[before->count - 1].high, low = after->key[0].low;
	return low > high && (low - 1 == high || (high > 10 && high % 10 == 6 && low - 5 == high));
}

/* Whether the keys go on in this column: from the foot of the one before, or from beside it. */
static bool is_fold(const Layout *layout, size_t before, size_t column)
{
	Keys head, foot, beside, below;
	if (!read_key_cell(cell_at(layout, layout->first, column), &head) ||
	    !cell_at(layout, layout->first, column + 1).length)
		return false;
	Span header = header_of(layout, column);
	if (header.length)
		return span_equal(header, header_of(layout, before));
	if (read_key_cell(cell_at(layout, layout->last, before), &foot) && follows(&foot, &head))
		return true;
	return read_key_cell(cell_at(layout, layout->first, before), &beside) &&
	       follows(&beside, &head) &&
	       read_key_cell(cell_at(layout, layout->first + 1, before), &below) &&
	       !follows(&beside, &below);
}

/* The next column of keys, or the width. */
static size_t next_fold(const Layout *layout, size_t before)
{
	size_t column = before + 2;
	while (column < layout->width && !is_fold(layout, before, column))
		column++;
	return column < layout->width ? column : layout->width;
}

bool grid_is_sideways(const Grid *grid)
{
	return layout_of(grid).sideways;
}

bool grid_is_folded(const Grid *grid)
{
	Layout layout = layout_of(grid);
	return layout.keyed && next_fold(&layout, layout.key_column) < layout.width;
}

/* The columns from `first` to before `end`, of which those from `key` to before `text` are keys. */
typedef struct {
	size_t first, key, text, end;
} Part;

static bool join_text(const Layout *layout, Draft *draft, size_t row, Part part, Span *text)
{
	Buffer joined = {0};
	for (size_t column = part.first; column < part.end; column++) {
		Span cell = cell_at(layout, row, column);
		if (!cell.length || (column >= part.key && column < part.text))
			continue;
		if (joined.length)
			buffer_puts(&joined, " | ");
		buffer_add(&joined, cell);
	}
	bool kept = book_keep_text(draft->book, &joined, text, draft->error);
	buffer_free(&joined);
	return kept;
}

static bool fail_not_key(Error *error, Origin origin, Span cell)
{
	return fail_at(error, origin, cell.at,
	               "'%.*s' is not a key; write one as 3, 1-2, 1,3,5, 11+ or '4 or less'",
	               SPAN_ARG(utf8_head(cell, 60)));
}

static bool read_row(const Layout *layout, Draft *draft, size_t row, Part part)
{
	Origin origin = origin_at(layout, row);
	Span cell = cell_at(layout, row, part.key), text;
	Keys keys, upper;
	if (!join_text(layout, draft, row, part, &text))
		return false;
	if (read_key_cell(cell, &keys)) {
		if (part.text > part.key + 1 && read_key_cell(cell_at(layout, row, part.key + 1), &upper))
			keys.key[0].high = upper.key[0].high;
		return draft_add_row(draft, origin, &keys, text);
	}
	bool is_note = row > layout->last && cell.length && !text.length && !is_digit(cell.at[0]);
	if (is_note || (cell.length && span_equal(cell, header_of(layout, part.key))))
		return true;
	if (cell.length && (text.length || is_digit(cell.at[0])))
		return fail_not_key(draft->error, origin, cell);
	if (cell.length || text.length)
		draft_extend_row(draft, cell.length ? cell : text);
	return true;
}

/* Whether the keys are given in two columns, as "From" and "To". */
static bool has_bounds(const Layout *layout)
{
	Span header = header_of(layout, layout->key_column + 1);
	return span_is(header, "to") || span_starts(header, "max") || span_is(header, "high") ||
	       span_is(header, "end");
}

/* Another column of ranges, or a header of keys, means that something else has to be chosen too. */
static bool check_one_way(const Layout *layout, Error *error)
{
	bool crossed = !layout->sideways && layout->first && layout->width > 2 &&
	               is_line_of_keys(layout->grid, layout->first - 1);
	Keys keys;
	size_t beside = layout->key_column + 1;
	bool doubled = !layout->sideways && cell_at(layout, layout->first, beside + 1).length &&
	               read_key_cell(cell_at(layout, layout->first, beside), &keys) &&
	               keys.key[0].low == 1 && keys.key[0].high > 1 &&
	               !is_key(cell_at(layout, layout->first, layout->width - 1));
	return !(crossed || doubled) ||
	       fail_at(error, origin_at(layout, layout->first - crossed), NULL,
	               "there are two sets of keys here; make a table of each column that you roll on");
}

static bool read_keyed(const Layout *layout, Draft *draft)
{
	Span header = header_of(layout, layout->key_column);
	if (span_starts(header, "weight") || span_starts(header, "probab") || span_is(header, "chance"))
		return fail_at(
			draft->error, origin_at(layout, layout->first - 1), NULL,
			"these are weights, not keys; give each row its range on a die, under 'Roll'");
	if (!check_one_way(layout, draft->error))
		return false;
	for (Part part = {0, layout->key_column, 0, 0}; part.key < layout->width;) {
		part.text = part.key + 1 + has_bounds(layout);
		part.end = next_fold(layout, part.key);
		for (size_t row = layout->first; row < layout->height; row++)
			if (!read_row(layout, draft, row, part))
				return false;
		part.first = part.key = part.end;
	}
	return true;
}

static bool read_unkeyed(const Layout *layout, Draft *draft)
{
	Span corner = header_of(layout, 0), first = cell_at(layout, layout->first, 0);
	if (first.length && layout->width > 1 && is_key_heading(corner) && !is_result_heading(corner))
		return fail_not_key(draft->error, origin_at(layout, layout->first), first);
	for (size_t row = layout->first; row < layout->height; row++) {
		Span text;
		if (!join_text(layout, draft, row, (Part){.end = layout->width}, &text) ||
		    !draft_add_row(draft, origin_at(layout, row), NULL, text))
			return false;
	}
	return true;
}

static bool check_dates(const Layout *layout, Error *error)
{
	for (size_t row = 0; row < layout->height; row++) {
		Span cell = cell_at(layout, row, 0);
		if (cell_at(layout, row, 1).length && !check_not_date(cell, origin_at(layout, row), error))
			return false;
	}
	return true;
}

/* A line above the header is a title, whichever cell it stands in. */
static void note_titles(const Layout *layout, Paste *paste)
{
	size_t titles = layout->sideways ? layout->top : layout->first - (layout->first > 0);
	if (!layout->sideways && layout->first && layout->grid->lines[titles].count < 2 &&
	    layout->keyed)
		titles++;
	for (size_t line = 0; line < titles; line++)
		paste_note(paste, layout->grid->lines[line].origin);
}

/* A rule beneath every line only closes a box. */
static size_t header_lines_of_list(const Grid *grid)
{
	if (grid->header_lines && (grid->header_lines < grid->line_count || grid->line_count == 1))
		return grid->header_lines;
	Span corner = grid_cell(grid, 0, 0);
	return is_result_heading(corner) || (grid->width > 1 && is_key_heading(corner));
}

bool grid_read(const Grid *grid, Paste *paste)
{
	if (!grid->line_count)
		return true;
	Layout layout = layout_of(grid);
	if (!layout.keyed)
		layout.first = header_lines_of_list(grid);
	note_titles(&layout, paste);
	Draft *draft = &paste->draft;
	size_t key = layout.key_column;
	bool sound = paste_begin(paste, origin_at(&layout, layout.first - (layout.first > 0)),
	                         header_of(&layout, key), header_of(&layout, key + layout.keyed)) &&
	             check_dates(&layout, draft->error) &&
	             (layout.keyed ? read_keyed(&layout, draft) : read_unkeyed(&layout, draft));
	return paste_end(paste, sound);
}
