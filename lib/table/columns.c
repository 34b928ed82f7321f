#include "table/columns.h"

/* In a list, where columns may differ in length, an empty cell is no row. */
static bool make_column(Book *book, const Table *table, size_t index, Table *column, Error *error)
{
	Row *rows = arena_take(&book->arena, table->row_count * sizeof *rows);
	size_t count = 0;
	for (size_t i = 0; i < table->row_count; i++) {
		Span cell = table->cells[i * table->column_count + index];
		rows[count] = table->rows[i];
		rows[count].text = cell.length ? cell : span_of(EMPTY_CELL);
		count += cell.length || table->key_count;
	}
	column->rows = rows;
	column->row_count = count ? count : 1;
	if (column->row_count != table->row_count)
		column->die = book_plain_die(book, (int64_t)column->row_count, error);
	return column->die != NULL;
}

static bool has_name(const Table *columns, size_t count, Span name)
{
	while (count && !span_equal(columns[count - 1].column_name, name))
		count--;
	return count > 0;
}

/* A column that has the name of an earlier one gains its own number, so that it can be chosen. */
static void make_name_unique(Book *book, Table *columns, size_t index)
{
	Span *name = &columns[index].column_name;
	if (!has_name(columns, index, *name))
		return;
	Buffer numbered = {0};
	buffer_add(&numbered, *name);
	while (has_name(columns, index, buffer_span(&numbered)))
		buffer_printf(&numbered, " (%zu)", index + 1);
	*name = book_take_text(book, &numbered);
}

bool table_check_size(const Table *table, size_t count, Error *error)
{
	if (count <= MAX_TABLE_COLUMNS && count * table->row_count <= MAX_TABLE_CELLS)
		return true;
	return fail_at(error, table->origin, NULL,
	               "over the limit of %d columns or %d cells; split the table", MAX_TABLE_COLUMNS,
	               MAX_TABLE_CELLS);
}

Span cells_join(Book *book, const Span *cells, size_t count)
{
	Buffer joined = {0};
	for (size_t i = 0; i < count; i++) {
		if (joined.length && cells[i].length)
			buffer_puts(&joined, " | ");
		buffer_add(&joined, cells[i]);
	}
	if (!joined.length)
		buffer_puts(&joined, EMPTY_CELL);
	return book_take_text(book, &joined);
}

/* Whether some row has an empty cell before a full one. */
static bool has_hole(const Table *table)
{
	for (size_t i = 0; i < table->row_count * table->column_count; i++)
		if (i % table->column_count && table->cells[i].length && !table->cells[i - 1].length)
			return true;
	return false;
}

/* Spells each whole row afresh, so that every cell keeps its place. */
static void show_empty_cells(Book *book, Table *table)
{
	Span shown[MAX_TABLE_COLUMNS];
	const Span *cell = table->cells;
	for (Row *row = table->rows; row < table->rows + table->row_count; row++) {
		for (size_t i = 0; i < table->column_count; i++, cell++)
			shown[i] = cell->length ? *cell : span_of(EMPTY_CELL);
		row->text = cells_join(book, shown, table->column_count);
	}
}

bool table_divide(Book *book, Table *table, const Span *names, size_t count, const Span *cells,
                  Error *error)
{
	if (!table_check_size(table, count, error))
		return false;
	Table undivided = *table;
	table->columns = arena_take(&book->arena, count * sizeof *table->columns);
	table->cells = arena_copy(&book->arena, cells, count * table->row_count * sizeof *cells);
	table->column_count = count;
	for (size_t i = 0; i < count; i++) {
		Table *column = &table->columns[i];
		*column = undivided;
		column->column_name = names[i];
		column->is_column = true;
		column->serial = book->serials++;
		make_name_unique(book, table->columns, i);
		if (!make_column(book, table, i, column, error))
			return false;
	}
	if (has_hole(table))
		show_empty_cells(book, table);
	return true;
}

bool table_add_column(Book *book, Table *table, Table column, Error *error)
{
	size_t count = table->column_count;
	if (count == MAX_TABLE_COLUMNS)
		return table_check_size(&column, count + 1, error);
	if (!count)
		*table = column;
	/* The array is moved whenever its length doubles. */
	if (table->cells || !(count & (count - 1))) {
		Table *columns = arena_take(&book->arena, (2 * count + 1) * sizeof *columns);
		table->columns = count ? memcpy(columns, table->columns, count * sizeof column) : columns;
	}
	/* The table is as sound as its soundest column, whose rows stand in for its own. */
	if (table->fault && !column.fault) {
		Table broken = *table;
		*table = column;
		table->columns = broken.columns;
		table->origin = broken.origin;
	}
	column.is_column = true;
	column.serial = book->serials++;
	table->columns[count] = column;
	table->column_count = count + 1;
	table->cells = NULL;
	make_name_unique(book, table->columns, count);
	return true;
}
