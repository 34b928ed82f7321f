#include "import/grid_table.h"

#include <stdlib.h>

#include "import/digit_grid.h"
#include "import/doubts.h"
#include "import/layout.h"
#include "import/weights.h"
#include "table/columns.h"
#include "text/utf8.h"

/* A column of keys, or of none, and the columns of results that go with it. */
typedef struct {
	size_t key;
	bool has_bounds; /* the next column holds the upper ends of the ranges: "From", "To" */
	size_t results[MAX_TABLE_COLUMNS];
	size_t result_count;
} Part;

typedef struct {
	Importer *importer;
	TableBuilder *builder;
	Layout layout;
	Span *cells; /* those of the results, row after row */
	size_t cell_count, cell_capacity;
} Reader;

static bool is_in_use(const Layout *layout, size_t column)
{
	/* Turned, a note under the table would be a column that is all header. */
	bool in_use = !layout->turned && layout_header(layout, column).length;
	for (size_t row = layout->first; !in_use && row < layout->height; row++)
		in_use = layout_cell(layout, row, column).length > 0;
	return in_use;
}

/* Its results are the columns from `first` to before `end` that hold no keys. */
static bool make_part(const Reader *reader, size_t key, size_t first, size_t end, Part *part)
{
	const Layout *layout = &reader->layout;
	Span next = layout_header(layout, key + 1);
	bool has_sets = layout->shape == KEY_SETS || layout->shape == PERCENTAGES;
	*part = (Part){.key = key};
	part->has_bounds =
		layout->shape == ONE_KEY_SET && (span_is(next, "to") || span_is(next, "high") ||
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
	return !layout->turned && !layout->key_column && !is_digit(cell.length ? cell.at[0] : '0') &&
	       span_trim(layout_origin(layout, row).text).length == cell.length && !is_key_cell(cell) &&
	       (row < layout->last || (cell.at[0] >= 'a' && !layout->grid->lines[row].after_gap));
}

/* A cell may run on through the rows from `row` to before `end`. */
static bool gather_cell(Reader *reader, size_t row, size_t end, size_t column, bool is_last,
                        Span *cell)
{
	*cell = layout_cell(&reader->layout, row, column);
	if (end == row + 1)
		return true;
	Buffer text = {0};
	for (; row < end; row++) {
		Span more = layout_cell(&reader->layout, row, column);
		if (is_last && is_wrapped_text(&reader->layout, row))
			more = layout_cell(&reader->layout, row, 0);
		buffer_puts(&text, text.length && more.length ? " " : "");
		buffer_add(&text, more);
	}
	bool kept = book_keep_text(reader->builder->book, &text, cell, reader->builder->error);
	buffer_free(&text);
	return kept;
}

/* Keeps the row's cells, and makes its text. Text that was set out in columns stays as it was. */
static bool gather_row(Reader *reader, const Part *part, size_t row, size_t end, Span *text)
{
	const Layout *layout = &reader->layout;
	TableBuilder *builder = reader->builder;
	size_t count = part->result_count;
	Span *all =
		array_grow(reader->cells, reader->cell_count + count, &reader->cell_capacity, sizeof *all);
	if (!all)
		return fail(builder->error, "out of memory");
	reader->cells = all;
	Span *cells = all + reader->cell_count;
	reader->cell_count += count;
	for (size_t i = 0; i < count; i++)
		if (!gather_cell(reader, row, end, part->results[i], i + 1 == count, &cells[i]))
			return false;
	if (layout->grid->is_aligned && !layout->turned && layout->shape == ONE_KEY_SET && !part->key &&
	    end == row + 1 && count + 1 == layout->width && grid_cells_filled(layout->grid, row) > 1) {
		Span line = layout_origin(layout, row).text;
		while (!cells->length)
			cells++;
		*text = span_trim(span_from(line, (size_t)(cells->at - line.at)));
		return true;
	}
	return cells_join(builder->book, cells, count, text, builder->error);
}

static bool has_results(const Layout *layout, const Part *part, size_t row)
{
	for (size_t i = 0; i < part->result_count; i++)
		if (layout_cell(layout, row, part->results[i]).length)
			return true;
	return false;
}

static bool fail_not_key(Error *error, Origin origin, Span cell)
{
	return fail_at(error, origin, cell.at,
	               "'%.*s' is not a key; write one as 3, 1-2, 1,3,5, 11+ or '4 or less'",
	               SPAN_ARG(utf8_head(cell, 60)));
}

/* A row without keys is passed over if no total leads to it, or it is a header or a note. */
static bool check_keyless_row(const Reader *reader, const Part *part, size_t row)
{
	const Layout *layout = &reader->layout;
	Span cell = layout_cell(layout, row, part->key);
	if (is_vacant(cell) || span_equal(cell, layout_header(layout, part->key)) ||
	    (!has_results(layout, part, row) && !is_digit(cell.at[0])))
		return true;
	return fail_not_key(reader->builder->error, layout_origin(layout, row), cell);
}

static bool read_keyed_rows(Reader *reader, const Part *part)
{
	const Layout *layout = &reader->layout;
	Keys keys, upper;
	for (size_t row = layout->first, end; row < layout->height; row = end) {
		Origin origin = layout_origin(layout, row);
		Span text;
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
		if (!gather_row(reader, part, row, end, &text) ||
		    !builder_add_row(reader->builder, origin, &keys, text))
			return false;
		if (part->result_count < 2 && end == row + 1 && !has_results(layout, part, row))
			importer_doubt(reader->importer, origin,
			               "a row here has no text, and will print as '" EMPTY_CELL
			               "'; say what happens, if only 'Nothing'");
	}
	return true;
}

static bool read_percentages(Reader *reader, const Part *part)
{
	const Layout *layout = &reader->layout;
	int64_t chance, sum = 0;
	for (size_t row = layout->first; row < layout->height; row++, sum += chance) {
		Span text;
		layout_percentage(layout, row, part->key, &chance);
		if (!gather_row(reader, part, row, row + 1, &text) ||
		    !weights_add_row(reader->builder, layout_origin(layout, row), chance, text))
			return false;
		reader->cell_count -= chance ? 0 : part->result_count;
	}
	return check_percentages(sum, reader->importer->origin, reader->builder->error) &&
	       percentages_set_die(reader->builder);
}

/* A column that has no header goes by its number. */
static bool name_column(Reader *reader, size_t column, size_t number, Span *name)
{
	*name = layout_header(&reader->layout, column);
	*name = span_from(*name, span_starts(*name, "'") && is_key_cell(*name));
	if (name->length)
		return true;
	Buffer text = {0};
	buffer_printf(&text, "%zu", number);
	bool kept = book_keep_text(reader->builder->book, &text, name, reader->builder->error);
	buffer_free(&text);
	return kept;
}

/* Finishes a table, and if its results stand in several columns under a header, divides it. */
static bool finish(Reader *reader, const Part *part, Table *table)
{
	const Layout *layout = &reader->layout;
	Span names[MAX_TABLE_COLUMNS];
	size_t count = part->result_count, headers = 0;
	if (!importer_finish(reader->importer, layout_header(layout, part->key), table))
		return false;
	for (size_t i = 0; i < count; i++) {
		headers += layout_header(layout, part->results[i]).length > 0;
		if (!name_column(reader, part->results[i], i + 1, &names[i]))
			return false;
	}
	if (count == 1)
		table->column_name = layout_header(layout, part->results[0]);
	if (count < 2 || 2 * headers <= count || reader->cell_count != count * table->row_count)
		return true;
	return table_divide(reader->builder->book, table, names, count, reader->cells,
	                    reader->builder->error);
}

static bool read_list(Reader *reader, Table *table)
{
	const Layout *layout = &reader->layout;
	Span corner = layout_header(layout, 0), first = layout_cell(layout, layout->first, 0), text;
	Part part;
	reader->importer->incidental = true;
	if (first.length && layout->width > 1 && is_key_heading(corner) && !is_result_heading(corner))
		return fail_not_key(reader->builder->error, layout_origin(layout, layout->first), first);
	if (!make_part(reader, 0, 0, layout->width, &part))
		return false;
	for (size_t row = layout->first; row < layout->height; row++)
		if (!gather_row(reader, &part, row, row + 1, &text) ||
		    !builder_add_row(reader->builder, layout_origin(layout, row), NULL, text))
			return false;
	if (!finish(reader, &part, table))
		return false;
	doubt_list(reader->importer, table);
	if (!layout->first)
		doubt_missing_header(reader->importer, layout->grid);
	return true;
}

/* Whether the keys only number the rows of some other matter, as under "Turn" or "Level". */
static bool only_numbers_rows(const Layout *layout)
{
	Span header = layout_header(layout, layout->key_column);
	return !layout->has_ranges && !layout->turned && header.length > 3 && !is_key_heading(header);
}

/* Whether the numbers are headed as weights, or are one line of them under a line of results. */
static bool has_weights(const Layout *layout)
{
	Span header = layout_header(layout, layout->key_column);
	if (span_starts(header, "weight") || span_starts(header, "probab") || span_is(header, "chance"))
		return true;
	return layout->first && layout->height == layout->first + 1 && !layout->has_ranges &&
	       !is_key_heading(header) &&
	       is_key_cell(layout_cell(layout, layout->first, layout->key_column + 1));
}

static bool read_one_key_set(Reader *reader, Table *table)
{
	const Layout *layout = &reader->layout;
	Part first, part;
	reader->importer->incidental = only_numbers_rows(layout);
	if (has_weights(layout))
		return fail_at(
			reader->builder->error, layout_origin(layout, layout->first - 1), NULL,
			"these are weights, not keys; give each row its range on a die, under 'Roll', "
			"or percentages that add up to 100");
	for (size_t start = 0, key = layout->key_column, end; key < layout->width; start = key = end) {
		end = layout_next_fold(layout, key);
		if (!make_part(reader, key, start, end, &part) || !read_keyed_rows(reader, &part))
			return false;
		if (!start)
			first = part;
	}
	if (!finish(reader, &first, table))
		return false;
	reader->importer->incidental &= table->inferred;
	doubt_shuffled_keys(reader->importer, table);
	return true;
}

static size_t next_set(const Layout *layout, size_t column)
{
	while (column < layout->width && !layout->is_set[column])
		column++;
	return column;
}

/* Whether each set of keys has results of its own to its right, as in tables side by side. */
static bool sets_stand_apart(const Layout *layout)
{
	for (size_t column = 0; column < layout->width; column++)
		if (layout->is_set[column] && next_set(layout, column + 1) == column + 1)
			return false;
	return layout->is_set[0];
}

/* Reads the table that one set of keys, or of percentages, makes. */
static bool read_set(Reader *reader, size_t key, size_t number, Table *table)
{
	const Layout *layout = &reader->layout;
	Importer *importer = reader->importer;
	bool apart = sets_stand_apart(layout);
	Part part;
	Span name;
	reader->cell_count = 0;
	builder_begin(reader->builder, importer->origin, importer->name, NULL);
	if (!name_column(reader, key + (apart && is_key_heading(layout_header(layout, key))), number,
	                 &name))
		return false;
	bool sound = make_part(reader, key, apart ? key : 0,
	                       apart ? next_set(layout, key + 1) : layout->width, &part) &&
	             (layout->shape == PERCENTAGES ? read_percentages : read_keyed_rows)(reader, &part);
	if (layout->set_count == 1 && layout->shape == PERCENTAGES)
		return sound && finish(reader, &part, table);
	if (!(sound && importer_finish(importer, layout_header(layout, key), table)) &&
	    !book_make_broken(reader->builder->book, importer->origin, importer->name, table,
	                      reader->builder->error))
		return false;
	table->column_name = name;
	return true;
}

static bool read_sets(Reader *reader, Table *table)
{
	const Layout *layout = &reader->layout;
	if (layout->set_count == 1)
		return read_set(reader, layout->key_column, 1, table);
	*table = (Table){0};
	for (size_t key = 0; (key = next_set(layout, key)) < layout->width; key++) {
		Table column;
		if (!read_set(reader, key, table->column_count + 1, &column) ||
		    !table_add_column(reader->builder->book, table, column, reader->builder->error))
			return false;
	}
	if (!sets_stand_apart(layout))
		doubt_unequal_dice(reader->importer, table);
	return true;
}

static bool check_dates(const Layout *layout, Error *error)
{
	for (size_t row = 0; row < layout->height; row++) {
		Span cell = layout_cell(layout, row, 0);
		if (layout_cell(layout, row, 1).length &&
		    !check_not_date(cell, layout_origin(layout, row), error))
			return false;
	}
	return true;
}

/* Notes the lines above the header as titles, and begins the table. */
static bool begin(Reader *reader)
{
	const Layout *layout = &reader->layout;
	const Grid *grid = layout->grid;
	Titles *titles = &reader->importer->titles;
	size_t header_row = layout->first - (layout->first > 0);
	size_t title_count = layout->turned ? layout->top : header_row;
	/* The header of text in columns is one more line above the rows, as for any text. */
	bool is_text = grid->is_aligned && !layout->turned && layout->shape == ONE_KEY_SET;
	if (!layout->turned && layout->first && layout->shape != PLAIN_LIST)
		title_count += is_text || grid->lines[header_row].count < 2;
	for (size_t line = 0; line < title_count; line++)
		titles_note(titles, grid->lines[line].origin);
	size_t results = layout->shape == ONE_KEY_SET ? layout->key_column + 1 : 0;
	while (results < layout->width && layout->set_count && layout->is_set[results])
		results++;
	Origin origin = layout_origin(layout, header_row), corner = origin;
	corner.text = layout_header(layout, results);
	if (!importer_begin(reader->importer, origin, is_text ? (Span){0} : corner.text))
		return false;
	/* Over several sets of keys, it is the head of the results that may name the die. */
	if (layout->shape == KEY_SETS)
		titles_note(titles, corner);
	return true;
}

static bool read_shape(Reader *reader, Table *table)
{
	const Layout *layout = &reader->layout;
	if (!begin(reader) || !check_dates(layout, reader->builder->error))
		return false;
	if (layout->shape == PLAIN_LIST)
		return read_list(reader, table);
	return layout->shape == ONE_KEY_SET ? read_one_key_set(reader, table)
	                                    : read_sets(reader, table);
}

bool grid_read_table(Importer *importer, const Grid *grid, bool filled)
{
	Table table;
	if (!grid->line_count)
		return filled;
	Reader reader = {importer, &importer->builder, .layout = layout_of(grid, importer->column)};
	if (!filled)
		return begin(&reader) && importer_put(importer, false, &table);
	if (is_digit_grid(importer, &reader.layout))
		return digit_grid_read(importer, &reader.layout);
	bool sound = read_shape(&reader, &table);
	free(reader.cells);
	return importer_put(importer, sound, &table);
}
