#include "import/grid_table.h"

#include <stdlib.h>

#include "import/digit_grid.h"
#include "import/doubts.h"
#include "import/headers.h"
#include "table/table.h"

/* Finishes a table, and if its results stand in several columns under a header, divides it. */
static bool finish(GridReader *reader, const GridPart *part, Table *table)
{
	const Layout *layout = &reader->layout;
	Span names[MAX_TABLE_COLUMNS];
	size_t count = part->result_count, headers = 0;
	if (!importer_finish(reader->importer, layout_header(layout, part->key), table))
		return false;
	name_results(reader, part, names);
	for (size_t i = 0; i < count; i++)
		headers += layout_header(layout, part->results[i]).length > 0;
	if (count == 1)
		table->column_name = layout_header(layout, part->results[0]);
	if (count < 2 || 2 * headers <= count || reader->cell_count != count * table->row_count)
		return true;
	return table_divide(reader->builder->book, table, names, count, reader->cells,
	                    reader->builder->error);
}

static bool read_list(GridReader *reader, Table *table)
{
	const Layout *layout = &reader->layout;
	GridPart part;
	reader->importer->incidental = true;
	if (!grid_make_part(reader, 0, 0, layout->width, &part) || !grid_add_list_rows(reader, &part) ||
	    !finish(reader, &part, table))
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

static bool read_one_key_set(GridReader *reader, Table *table)
{
	const Layout *layout = &reader->layout;
	GridPart first = {0}, part;
	reader->importer->incidental = only_numbers_rows(layout);
	if (has_weights(layout))
		return fail_at(
			reader->builder->error, layout_origin(layout, layout->first - 1), NULL,
			"these are weights, not keys; give each row its range on a die, under 'Roll', "
			"or percentages that add up to 100");
	for (size_t start = 0, key = layout->key_column, end; key < layout->width; start = key = end) {
		end = layout_next_fold(layout, key);
		if (!grid_make_part(reader, key, start, end, &part) || !grid_add_keyed_rows(reader, &part))
			return false;
		if (!start)
			first = part;
	}
	if (!finish(reader, &first, table))
		return false;
	reader->importer->incidental &= table->inferred;
	doubt_shuffled_keys(reader->importer, table);
	doubt_layout(reader->importer, layout, table);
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
static bool read_set(GridReader *reader, size_t key, size_t number, Table *table)
{
	const Layout *layout = &reader->layout;
	Importer *importer = reader->importer;
	bool apart = sets_stand_apart(layout);
	GridPart part;
	reader->cell_count = 0;
	builder_begin(reader->builder, importer->origin, importer->name, NULL);
	Span name =
		name_column(reader, key + (apart && is_key_heading(layout_header(layout, key))), number);
	bool sound =
		grid_make_part(reader, key, apart ? key : 0,
	                   apart ? next_set(layout, key + 1) : layout->width, &part) &&
		(layout->shape == PERCENTAGES ? grid_add_percentages : grid_add_keyed_rows)(reader, &part);
	if (layout->set_count == 1 && layout->shape == PERCENTAGES)
		return sound && finish(reader, &part, table);
	if (!(sound && importer_finish(importer, layout_header(layout, key), table)))
		*table = book_make_broken(reader->builder->book, importer->origin, importer->name,
		                          reader->builder->error);
	table->column_name = name;
	return true;
}

static bool read_sets(GridReader *reader, Table *table)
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
	doubt_layout(reader->importer, layout, table);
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
static void begin(GridReader *reader)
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
	if (!layout->turned && layout->last + 1 < grid->line_count && !titles->below.text.length)
		titles->below = grid->lines[layout->last + 1].origin;
	size_t results = layout->shape == ONE_KEY_SET ? layout->key_column + 1 : 0;
	while (results < layout->width && layout->set_count && layout->is_set[results])
		results++;
	Origin origin = layout_origin(layout, header_row), corner = origin;
	corner.text = layout_header(layout, results);
	importer_begin(reader->importer, origin, is_text ? (Span){0} : corner.text);
	/* Over several sets of keys, it is the head of the results that may name the die. */
	if (layout->shape == KEY_SETS)
		titles_note(titles, corner);
}

static bool read_shape(GridReader *reader, Table *table)
{
	const Layout *layout = &reader->layout;
	begin(reader);
	if (!check_dates(layout, reader->builder->error))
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
	GridReader reader = {importer, &importer->builder, .layout = layout_of(grid, importer->column)};
	if (!filled) {
		begin(&reader);
		return importer_put(importer, false, &table);
	}
	if (is_digit_grid(importer, &reader.layout))
		return digit_grid_read(importer, &reader.layout);
	bool sound = read_shape(&reader, &table);
	free(reader.cells);
	return importer_put(importer, sound, &table);
}
