#include "table/builder.h"

#include <stdlib.h>

#include "table/coverage.h"

void builder_begin(TableBuilder *builder, Origin origin, Span name, Dice *die)
{
	builder->table = (Table){
		.origin = origin,
		.name = name,
		.die = die,
		.rows = builder->table.rows,
		.keys = builder->table.keys,
		.inferred = !die,
	};
	builder->joined.length = 0;
	builder->row_is_open = false;
}

bool row_split_effects(Row *row, Error *error)
{
	Span text = row->text;
	bool closed = text.length && text.at[text.length - 1] == '}';
	if (!closed)
		return true;
	size_t open = 0;
	for (const char *brace; (brace = memchr(text.at + open, '{', text.length - open));)
		open = (size_t)(brace - text.at) + 1;
	if (!open)
		return fail_at(error, row->origin, NULL, "this row closes with '}' but has no '{'; add it");
	row->effects = span_trim((Span){text.at + open, text.length - open - 1});
	row->text = span_trim(span_head(text, open - 1));
	return true;
}

bool builder_close_row(TableBuilder *builder)
{
	if (!builder->row_is_open)
		return true;
	builder->row_is_open = false;
	Row *row = &builder->table.rows[builder->table.row_count - 1];
	if (builder->joined.length)
		row->text = book_take_text(builder->book, &builder->joined);
	if (!row->text.length)
		return fail_at(builder->error, row->origin, NULL,
		               "this row has no text; say what happens, if only 'Nothing'");
	return builder->pasted || row_split_effects(row, builder->error);
}

static bool add_key(TableBuilder *builder, Origin origin, Key key)
{
	Table *table = &builder->table;
	if (table->key_count == MAX_TABLE_ROWS)
		return fail_at(builder->error, origin, NULL, "over the limit of %d keys; use ranges",
		               MAX_TABLE_ROWS);
	Key *keys = array_grow(table->keys, table->key_count, &builder->key_capacity, sizeof *keys);
	key.row = table->row_count;
	table->keys = keys;
	keys[table->key_count++] = key;
	return true;
}

bool builder_add_row(TableBuilder *builder, Origin origin, const Keys *keys, Span text)
{
	Table *table = &builder->table;
	if (!builder_close_row(builder))
		return false;
	if (table->row_count == MAX_TABLE_ROWS)
		return fail_at(builder->error, origin, NULL, "over the limit of %d rows; split the table",
		               MAX_TABLE_ROWS);
	for (size_t i = 0; keys && i < keys->count; i++)
		if (!add_key(builder, origin, keys->key[i]))
			return false;
	Row *rows = array_grow(table->rows, table->row_count, &builder->row_capacity, sizeof *rows);
	table->rows = rows;
	rows[table->row_count++] = (Row){.origin = origin, .text = text, .pasted = builder->pasted};
	builder->row_is_open = true;
	return true;
}

void builder_extend_row(TableBuilder *builder, Span text)
{
	Buffer *joined = &builder->joined;
	if (!joined->length)
		buffer_add(joined, builder->table.rows[builder->table.row_count - 1].text);
	if (joined->length)
		buffer_putc(joined, ' ');
	buffer_add(joined, text);
}

/* "Weather: 1-2 Fog, 3-6 Clear" has no key at its start, and so looks like one plain row. */
static bool hides_its_rows(const Table *table)
{
	Span text = table->rows->text;
	int keys = 0;
	if (!table->inferred || table->row_count > 1 || table->key_count)
		return false;
	for (size_t i = 2; i < text.length; i++) {
		char mark = text.at[i - 2];
		keys += (mark == ':' || mark == ',' || mark == ';') && is_blank(text.at[i - 1]) &&
		        is_digit(text.at[i]);
	}
	return keys > 1;
}

bool builder_finish(TableBuilder *builder, Table *table)
{
	if (!builder->table.row_count)
		return fail_at(builder->error, builder->table.origin, NULL,
		               "this table has no rows; write them beneath it");
	if (!builder_close_row(builder))
		return false;
	if (hides_its_rows(&builder->table))
		return fail_at(builder->error, builder->table.rows->origin, NULL,
		               "this would be a list of one; put the title on a line of its own");
	if (!table_sort_keys(&builder->table, builder->error) ||
	    !table_check_die(builder->book, &builder->table, builder->error))
		return false;
	Arena *arena = &builder->book->arena;
	*table = builder->table;
	table->rows = arena_copy(arena, table->rows, table->row_count * sizeof *table->rows);
	table->keys = arena_copy(arena, table->keys, table->key_count * sizeof *table->keys);
	return true;
}

void builder_free(TableBuilder *builder)
{
	free(builder->table.rows);
	free(builder->table.keys);
	buffer_free(&builder->joined);
}
