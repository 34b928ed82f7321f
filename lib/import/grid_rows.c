#include "import/grid_rows.h"

#include "import/weights.h"
#include "table/table.h"
#include "text/text.h"

static bool is_in_use(const Layout *layout, size_t column)
{
	/* Turned, a note under the table would be a column that is all header. */
	bool in_use = !layout->turned && layout_header(layout, column).length;
	for (size_t row = layout->first; !in_use && row < layout->height; row++)
		in_use = layout_cell(layout, row, column).length > 0;
	return in_use;
}

bool grid_make_part(const GridReader *reader, size_t key, size_t first, size_t end, GridPart *part)
{
	const Layout *layout = &reader->layout;
	Span next = layout_header(layout, key + 1);
	bool has_sets = layout->shape == KEY_SETS || layout->shape == PERCENTAGES;
	*part = (GridPart){.key = key};
	part->has_bounds = layout->shape == ONE_KEY_SET &&
	                   (layout->has_bounds || span_is(next, "to") || span_is(next, "high") ||
	                    span_is(next, "end") || span_starts(next, "max"));
	for (size_t column = first; column < end; column++) {
		bool holds_keys = has_sets ? layout->is_set[column]
		                           : layout->shape == ONE_KEY_SET &&
		                                 (column == key || column == key + part->has_bounds);
		if (holds_keys || !is_in_use(layout, column))
			continue;
		if (part->result_count == MAX_TABLE_COLUMNS)
			return table_check_size(&reader->builder->table, MAX_TABLE_COLUMNS + 1,
			                        reader->builder->error);
		part->results[part->result_count++] = column;
	}
	return true;
}

/* Whether a line has nothing but text that has wrapped from the row above it. */
static bool is_wrapped_text(const Layout *layout, size_t row)
{
	Span cell = layout_cell(layout, row, 0);
	return !layout->turned && !layout->key_column && cell.length && !is_digit(cell.at[0]) &&
	       span_trim(layout_origin(layout, row).text).length == cell.length && !is_key_cell(cell) &&
	       (row < layout->last || (cell.at[0] >= 'a' && !layout->grid->lines[row].after_gap));
}

/* A cell may run on through the rows from `row` to before `end`. */
static Span gather_cell(GridReader *reader, size_t row, size_t end, size_t column, bool is_last)
{
	if (end == row + 1)
		return layout_cell(&reader->layout, row, column);
	Buffer text = {0};
	for (; row < end; row++) {
		Span more = layout_cell(&reader->layout, row, column);
		if (is_last && is_wrapped_text(&reader->layout, row))
			more = layout_cell(&reader->layout, row, 0);
		buffer_puts(&text, text.length && more.length ? " " : "");
		buffer_add(&text, more);
	}
	return book_take_text(reader->builder->book, &text);
}

/* Keeps the row's cells, and makes its text. Text that was set out in columns stays as it was. */
static Span gather_row(GridReader *reader, const GridPart *part, size_t row, size_t end)
{
	const Layout *layout = &reader->layout;
	TableBuilder *builder = reader->builder;
	size_t count = part->result_count;
	Span *all =
		array_grow(reader->cells, reader->cell_count + count, &reader->cell_capacity, sizeof *all);
	reader->cells = all;
	Span *cells = all + reader->cell_count;
	reader->cell_count += count;
	for (size_t i = 0; i < count; i++)
		cells[i] = gather_cell(reader, row, end, part->results[i], i + 1 == count);
	if (layout->grid->is_aligned && !layout->turned && layout->shape == ONE_KEY_SET && !part->key &&
	    end == row + 1 && count + 1 == layout->width && grid_cells_filled(layout->grid, row) > 1) {
		Span line = layout_origin(layout, row).text;
		while (!cells->length)
			cells++;
		return span_trim(span_from(line, (size_t)(cells->at - line.at)));
	}
	return cells_join(builder->book, cells, count);
}

static bool has_results(const Layout *layout, const GridPart *part, size_t row)
{
	for (size_t i = 0; i < part->result_count; i++)
		if (layout_cell(layout, row, part->results[i]).length)
			return true;
	return false;
}

static bool has_any_results(const Layout *layout, const GridPart *part)
{
	size_t row = layout->first;
	while (row < layout->height && !has_results(layout, part, row))
		row++;
	return row < layout->height;
}

static bool fail_not_key(Error *error, Origin origin, Span cell)
{
	return fail_at(error, origin, cell.at,
	               "'%.*s' is not a key; write one as 3, 1-2, 1,3,5, 11+ or '4 or less'",
	               SPAN_ARG(utf8_head(cell, 60)));
}

/* A row without keys is passed over if no total leads to it, or it is a header or a note. */
static bool check_keyless_row(const GridReader *reader, const GridPart *part, size_t row)
{
	const Layout *layout = &reader->layout;
	Span cell = layout_cell(layout, row, part->key);
	if (is_vacant(cell) || span_equal(cell, layout_header(layout, part->key)) ||
	    (!has_results(layout, part, row) && !is_digit(cell.at[0])))
		return true;
	return fail_not_key(reader->builder->error, layout_origin(layout, row), cell);
}

bool grid_add_keyed_rows(GridReader *reader, const GridPart *part)
{
	const Layout *layout = &reader->layout;
	Keys keys, upper;
	if (!part->key && !has_any_results(layout, part))
		return fail_at(reader->builder->error, layout_origin(layout, layout->first), NULL,
		               "these rows have no text; say what happens in each");
	for (size_t row = layout->first, end; row < layout->height; row = end) {
		Origin origin = layout_origin(layout, row);
		end = row + 1;
		if (!cell_read_keys(layout_cell(layout, row, part->key), &keys)) {
			if (!check_keyless_row(reader, part, row))
				return false;
			continue;
		}
		/* Among several sets, an empty cell means that the row is not in this one. */
		while (layout->shape == ONE_KEY_SET && end < layout->height &&
		       (!layout_cell(layout, end, part->key).length || is_wrapped_text(layout, end)))
			end++;
		if (part->has_bounds && cell_read_keys(layout_cell(layout, row, part->key + 1), &upper))
			keys.key[0].high = upper.key[0].high;
		Span text = gather_row(reader, part, row, end);
		if (!builder_add_row(reader->builder, origin, &keys, text))
			return false;
		if (part->result_count < 2 && end == row + 1 && !has_results(layout, part, row))
			importer_doubt(reader->importer, origin,
			               "a row here has no text, and will print as '" EMPTY_CELL
			               "'; say what happens, if only 'Nothing'");
	}
	return true;
}

bool grid_add_percentages(GridReader *reader, const GridPart *part)
{
	const Layout *layout = &reader->layout;
	int64_t chance, sum = 0;
	for (size_t row = layout->first; row < layout->height; row++, sum += chance) {
		layout_percentage(layout, row, part->key, &chance);
		Span text = gather_row(reader, part, row, row + 1);
		if (!weights_add_row(reader->builder, layout_origin(layout, row), chance, text))
			return false;
		reader->cell_count -= chance ? 0 : part->result_count;
	}
	return check_percentages(sum, reader->importer->origin, reader->builder->error) &&
	       percentages_set_die(reader->builder);
}

bool grid_add_list_rows(GridReader *reader, const GridPart *part)
{
	const Layout *layout = &reader->layout;
	Span corner = layout_header(layout, 0), first = layout_cell(layout, layout->first, 0);
	if (first.length && layout->width > 1 && is_key_heading(corner) && !is_result_heading(corner))
		return fail_not_key(reader->builder->error, layout_origin(layout, layout->first), first);
	for (size_t row = layout->first; row < layout->height; row++) {
		Span text = gather_row(reader, part, row, row + 1);
		if (!builder_add_row(reader->builder, layout_origin(layout, row), NULL, text))
			return false;
	}
	return true;
}
