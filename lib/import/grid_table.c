/*
 * A grid whose layout is known becomes a table. It is read in parts, each a column of keys and the
 * columns of results that go with it. The parts of a folded grid make one table, and those of a
 * grid with several sets of keys make a column each.
 */
#include "import/internal.h"

enum { LONGEST_QUOTED_KEY = 60, LONGEST_QUOTED_NAME = 40 }; /* in a message */

typedef struct {
	Importer *importer;
	TableBuilder *builder;
	const Layout *layout;
	Span *cells; /* those of the results, row after row */
	size_t cell_count, cell_capacity;

	/* The part that is being read. */
	size_t key;
	bool has_bounds; /* the next column holds the upper ends of the ranges: "From", "To" */
	size_t results[MAX_TABLE_COLUMNS];
	size_t result_count;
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
static void choose_part(Reader *reader, size_t key, size_t first, size_t end)
{
	const Layout *layout = reader->layout;
	Span next = layout_header(layout, key + 1);
	bool has_one_set = layout->shape == ONE_KEY_SET;
	reader->key = key;
	reader->has_bounds = has_one_set && (layout->has_bounds || is_any(next, "to", "high", "end") ||
	                                     span_starts(next, "max"));
	reader->result_count = 0;
	for (size_t column = first; column < end; column++) {
		bool holds_keys = has_one_set ? column == key || column == key + reader->has_bounds
		                              : layout->set_count && layout->is_set[column];
		if (holds_keys || !is_in_use(layout, column))
			continue;
		if (reader->result_count == MAX_TABLE_COLUMNS)
			builder_check_size(reader->builder, MAX_TABLE_COLUMNS + 1);
		else
			reader->results[reader->result_count++] = column;
	}
}

/* How many of the part's results are not empty, in the rows from `row` to before `end`. */
static size_t count_results(const Reader *reader, size_t row, size_t end)
{
	size_t filled = 0;
	for (; row < end; row++)
		for (size_t i = 0; i < reader->result_count; i++)
			filled += layout_cell(reader->layout, row, reader->results[i]).length > 0;
	return filled;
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
static Span gather_cell(Reader *reader, size_t row, size_t end, size_t column, bool is_last)
{
	if (end == row + 1)
		return layout_cell(reader->layout, row, column);
	Buffer text = {0};
	for (; row < end; row++) {
		Span more = layout_cell(reader->layout, row, column);
		if (is_last && is_wrapped_text(reader->layout, row))
			more = layout_cell(reader->layout, row, 0);
		buffer_puts(&text, text.length && more.length ? " " : "");
		buffer_add(&text, more);
	}
	return book_take_text(reader->builder->book, &text);
}

/* Keeps the row's cells, and makes its text. Text that was set out in columns stays as it was. */
static Span gather_row(Reader *reader, size_t row, size_t end)
{
	const Layout *layout = reader->layout;
	size_t count = reader->result_count;
	reader->cells =
		array_grow(reader->cells, reader->cell_count + count, &reader->cell_capacity, sizeof(Span));
	Span *cells = reader->cells + reader->cell_count;
	reader->cell_count += count;
	for (size_t i = 0; i < count; i++)
		cells[i] = gather_cell(reader, row, end, reader->results[i], i + 1 == count);
	if (layout->grid->is_aligned && !layout->turned && layout->shape == ONE_KEY_SET &&
	    !reader->key && end == row + 1 && count + 1 == layout->width &&
	    grid_cells_filled(layout->grid, row) > 1) {
		Span line = layout_origin(layout, row).text;
		while (!cells->length)
			cells++;
		return span_trim(span_from(line, (size_t)(cells->at - line.at)));
	}
	return cells_join(reader->builder->book, cells, count, " | ");
}

static void fail_not_key(Reader *reader, size_t row)
{
	Span cell = layout_cell(reader->layout, row, reader->key);
	builder_fail(reader->builder, layout_origin(reader->layout, row), cell.at,
	             "'%.*s' is not a key; write one as 3, 1-2, 1,3,5, 11+ or '4 or less'",
	             SPAN_ARG(utf8_head(cell, LONGEST_QUOTED_KEY)));
}

static void add_keyed_rows(Reader *reader)
{
	const Layout *layout = reader->layout;
	TableBuilder *builder = reader->builder;
	size_t key = reader->key;
	Keys keys, upper;
	if (!key && !count_results(reader, layout->first, layout->height))
		builder_fail(builder, layout_origin(layout, layout->first), NULL,
		             "these rows have no text; say what happens in each");
	for (size_t row = layout->first, end; row < layout->height && !builder->table.fault;
	     row = end) {
		Span cell = layout_cell(layout, row, key);
		end = row + 1;
		if (!cell_read_keys(cell, &keys)) {
			/* It is passed over if no total leads to it, or it is a header or a note. */
			if (!is_vacant(cell) && !span_equal(cell, layout_header(layout, key)) &&
			    (count_results(reader, row, end) || is_digit(cell.at[0])))
				fail_not_key(reader, row);
			continue;
		}
		/* Among several sets, an empty cell means that the row is not in this one. */
		while (layout->shape == ONE_KEY_SET && end < layout->height &&
		       (!layout_cell(layout, end, key).length || is_wrapped_text(layout, end)))
			end++;
		if (reader->has_bounds && cell_read_keys(layout_cell(layout, row, key + 1), &upper))
			keys.key[0].high = upper.key[0].high;
		builder_add_row(builder, layout_origin(layout, row), &keys, gather_row(reader, row, end));
		if (reader->result_count < 2 && end == row + 1 && !count_results(reader, row, end))
			importer_warn(reader->importer, layout_origin(layout, row),
			              "a row here has no text, and will print as '" EMPTY_CELL
			              "'; say what happens, if only 'Nothing'");
	}
}

static void add_percentages(Reader *reader)
{
	const Layout *layout = reader->layout;
	int64_t chance;
	for (size_t row = layout->first; row < layout->height; row++)
		if (layout_percentage(layout, row, reader->key, &chance) && chance)
			weights_add_row(reader->builder, layout_origin(layout, row), chance,
			                gather_row(reader, row, row + 1));
	percentages_set_die(reader->builder);
}

/* A column that has no header goes by its number. */
static Span name_column(const Reader *reader, size_t column, size_t number)
{
	Span name = layout_header(reader->layout, column);
	return name.length ? span_from(name, span_starts(name, "'") && is_key_cell(name))
	                   : book_printf(reader->builder->book, "%zu", number);
}

/* "1:1" and "2:1" above "Att Def Att Def": each covers the columns as far as the next. */
static void name_by_groups(Reader *reader, size_t row, Span *names)
{
	Span group = {0};
	for (size_t i = 0; i < reader->result_count; i++) {
		Span above = layout_cell(reader->layout, row, reader->results[i]);
		group = above.length ? above : group;
		names[i] = cells_join(reader->builder->book, (Span[]){group, names[i]}, 2, " ");
	}
}

/* A line of odds for each terrain: the player chooses one by its first cell, as in "Woods 2:1". */
static void name_by_chosen_line(Reader *reader, Span *names)
{
	const Layout *layout = reader->layout;
	Span wanted = reader->importer->column;
	Span chosen = {0};
	size_t line = 0;
	for (size_t row = 0; row < layout->first; row++) {
		Span label = layout_cell(layout, row, reader->key);
		if (label.length > chosen.length && wanted.length > label.length &&
		    is_blank(wanted.at[label.length]) &&
		    span_equal(span_head(wanted, label.length), label)) {
			chosen = label;
			line = row;
		}
	}
	for (size_t i = 0; chosen.length && i < reader->result_count; i++) {
		Span parts[] = {chosen, layout_cell(layout, line, reader->results[i])};
		names[i] = cells_join(reader->builder->book, parts, 2, " ");
	}
	if (wanted.length && !chosen.length)
		importer_warn(reader->importer, layout_origin(layout, layout->first - 1),
		              "of several headers, this last is used; to choose one, put its first cell "
		              "before the column, as in --column '%.*s %.*s'",
		              SPAN_ARG(utf8_head(layout_cell(layout, layout->first - 2, reader->key),
		                                 LONGEST_QUOTED_NAME)),
		              SPAN_ARG(utf8_head(wanted, LONGEST_QUOTED_NAME)));
}

static bool has_repeats(const Span *names, size_t count)
{
	for (size_t i = 1; i < count; i++)
		for (size_t earlier = 0; earlier < i; earlier++)
			if (span_equal(names[i], names[earlier]))
				return true;
	return false;
}

static void warn_of_header(Reader *reader, const Span *names)
{
	const Layout *layout = reader->layout;
	size_t count = reader->result_count, last = reader->results[count - 1], row = layout->first;
	for (size_t i = 0; i < count; i++)
		if (is_date(names[i]) && is_digit(names[i].at[0]) && reader->importer->column.length &&
		    span_starts(span_from(names[i], 1), "-"))
			importer_warn(reader->importer, layout_origin(layout, layout->first - 1),
			              "'%.*s' is a date; if a spreadsheet has made it of odds or a range, "
			              "format the header as text and type it again",
			              SPAN_ARG(utf8_head(names[i], LONGEST_QUOTED_NAME)));
	if (layout_header(layout, last).length || count_results(reader, row - 1, row) + 1 < count)
		return;
	while (row + 1 < layout->height && !layout_cell(layout, row, last).length)
		row++;
	if (count > 2)
		importer_warn(reader->importer, layout_origin(layout, row),
		              "this row has more cells than the header; remove one, or name its column");
}

/* The names of the columns may be spread over several lines of header. */
static void name_results(Reader *reader, Span *names)
{
	const Layout *layout = reader->layout;
	size_t count = reader->result_count;
	for (size_t i = 0; i < count; i++)
		names[i] = name_column(reader, reader->results[i], i + 1);
	warn_of_header(reader, names);
	size_t above =
		layout->first > 1 ? count_results(reader, layout->first - 2, layout->first - 1) : 0;
	if (above < 2)
		return;
	if (has_repeats(names, count))
		name_by_groups(reader, layout->first - 2, names);
	else if (above >= count && layout_cell(layout, layout->first - 2, reader->key).length)
		name_by_chosen_line(reader, names);
}

/* Finishes a table, and divides it if it has several columns of results, most under a header. */
static bool finish(Reader *reader)
{
	const Layout *layout = reader->layout;
	Table *table = &reader->builder->table;
	Span names[MAX_TABLE_COLUMNS];
	size_t count = reader->result_count;
	if (!importer_finish(reader->importer, layout_header(layout, reader->key)))
		return false;
	if (count == 1)
		table->column_name = layout_header(layout, reader->results[0]);
	if (count < 2 || !layout->first)
		return true;
	name_results(reader, names);
	if (2 * count_results(reader, layout->first - 1, layout->first) > count &&
	    reader->cell_count == count * table->row_count)
		builder_divide(reader->builder, names, count, reader->cells);
	return !table->fault;
}

static bool read_list(Reader *reader)
{
	const Layout *layout = reader->layout;
	Span corner = layout_header(layout, 0);
	reader->importer->incidental = true;
	choose_part(reader, 0, 0, layout->width);
	if (layout_cell(layout, layout->first, 0).length && layout->width > 1 &&
	    is_key_heading(corner) && !is_result_heading(corner))
		fail_not_key(reader, layout->first);
	for (size_t row = layout->first; row < layout->height; row++)
		builder_add_row(reader->builder, layout_origin(layout, row), NULL,
		                gather_row(reader, row, row + 1));
	return finish(reader);
}

/* Whether the keys only number the rows of some other matter, as under "Turn", but not "No.". */
static bool only_numbers_rows(const Layout *layout)
{
	Span header = layout_header(layout, layout->key_column);
	return !layout->has_ranges && !layout->turned && header.length > strlen("No.") &&
	       !is_key_heading(header);
}

/* Whether the numbers are headed as weights, or are one line of them under a line of results. */
static bool has_weights(const Layout *layout)
{
	Span header = layout_header(layout, layout->key_column);
	if (starts_any(header, "weight", "probab") || span_is(header, "chance"))
		return true;
	return layout->first && layout->height == layout->first + 1 && !layout->has_ranges &&
	       !is_key_heading(header) &&
	       is_key_cell(layout_cell(layout, layout->first, layout->key_column + 1));
}

static bool read_one_key_set(Reader *reader)
{
	const Layout *layout = reader->layout;
	reader->importer->incidental = only_numbers_rows(layout);
	if (has_weights(layout))
		return builder_fail(reader->builder, layout_origin(layout, layout->first - 1), NULL,
		                    "these are weights, not keys; give each row its range on a die, under "
		                    "'Roll', or percentages that add up to 100");
	for (size_t start = 0, key = layout->key_column, end; key < layout->width; start = key = end) {
		end = layout_next_fold(layout, key);
		choose_part(reader, key, start, end);
		add_keyed_rows(reader);
	}
	/* It is the headers of the first fold that count. */
	choose_part(reader, layout->key_column, 0, layout_next_fold(layout, layout->key_column));
	if (!finish(reader))
		return false;
	reader->importer->incidental &= reader->builder->table.inferred;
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
static Table read_set(Reader *reader, size_t key, size_t number)
{
	const Layout *layout = reader->layout;
	TableBuilder *builder = reader->builder;
	Span header = layout_header(layout, key);
	bool apart = sets_stand_apart(layout);
	builder_begin(builder, builder->table.origin, builder->table.name);
	reader->cell_count = 0;
	choose_part(reader, key, apart ? key : 0, apart ? next_set(layout, key + 1) : layout->width);
	(layout->shape == PERCENTAGES ? add_percentages : add_keyed_rows)(reader);
	if (layout->set_count == 1 && layout->shape == PERCENTAGES) {
		finish(reader);
	} else {
		importer_finish(reader->importer, header);
		builder->table.column_name =
			name_column(reader, key + (apart && is_key_heading(header)), number);
	}
	return builder_result(builder);
}

static void read_sets(Reader *reader)
{
	const Layout *layout = reader->layout;
	Table table = {0};
	for (size_t key = 0; (key = next_set(layout, key)) < layout->width; key++)
		table_add_column(reader->builder->book, &table,
		                 read_set(reader, key, table.column_count + 1));
	reader->builder->table = table;
	/* A set of keys that ends sooner than its neighbours may have lost its last row. */
	for (size_t i = 0; i < table.column_count && !sets_stand_apart(layout); i++) {
		const Table *column = &table.columns[i];
		if (!column->fault && column->inferred && dice_most(column->die) != dice_most(table.die))
			importer_warn(reader->importer, table.origin,
			              "the keys of '%.*s' tell of %s, and those of '%.*s' of %s; if that is "
			              "meant, name each die in its column's header",
			              SPAN_ARG(table.column_name), dice_text(table.die),
			              SPAN_ARG(column->column_name), dice_text(column->die));
	}
}

/* Notes the lines above the header as titles, and begins the table. */
static void begin(Importer *importer, const Layout *layout)
{
	const Grid *grid = layout->grid;
	Titles *titles = &importer->titles;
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
	importer_begin(importer, origin, is_text ? (Span){0} : corner.text);
	/* Over several sets of keys, it is the head of the results that may name the die. */
	if (layout->shape == KEY_SETS)
		titles_note(titles, corner);
}

static void read_shape(Importer *importer, const Layout *layout)
{
	Reader reader = {importer, &importer->builder, .layout = layout};
	begin(importer, layout);
	importer->builder.table.fault = layout->grid->fault;
	for (size_t row = 0; row < layout->height; row++)
		if (layout_cell(layout, row, 1).length)
			check_not_date(reader.builder, layout_cell(layout, row, 0), layout_origin(layout, row));
	if (importer->builder.table.fault)
		return;
	if (layout->set_count == 1) {
		read_set(&reader, layout->key_column, 1);
	} else if (layout->set_count) {
		read_sets(&reader);
		warn_of_grid(importer, layout);
	} else if (layout->shape == PLAIN_LIST ? read_list(&reader) : read_one_key_set(&reader)) {
		warn_of_grid(importer, layout);
	}
	free(reader.cells);
}

void grid_read_table(Importer *importer, const Grid *grid)
{
	if (!grid->line_count)
		return;
	Layout layout = layout_of(grid, importer->column);
	if (grid->fault || !digit_grid_read(importer, &layout))
		read_shape(importer, &layout);
	importer_put(importer);
}
