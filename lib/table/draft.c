#include "table/draft.h"

#include <stdlib.h>

void draft_begin(Draft *draft, Origin origin, Span name, Dice *die)
{
	draft->table = (Table){
		.origin = origin,
		.name = name,
		.die = die,
		.rows = draft->table.rows,
		.keys = draft->table.keys,
		.inferred = !die,
	};
	draft->joined.length = 0;
}

static bool split_effects(Row *row, Error *error)
{
	Span text = row->text;
	bool closed = text.length && text.at[text.length - 1] == '}';
	if (!closed)
		return true;
	size_t open = text.length;
	while (open && text.at[open - 1] != '{')
		open--;
	if (!open)
		return fail_at(error, row->origin, NULL, "this row closes with '}' but has no '{'; add it");
	row->effects = span_trim((Span){text.at + open, text.length - open - 1});
	row->text = span_trim(span_head(text, open - 1));
	return true;
}

/* A row is whole once the next begins, or the table ends. */
static bool close_row(Draft *draft)
{
	if (!draft->table.row_count)
		return true;
	Row *row = &draft->table.rows[draft->table.row_count - 1];
	if ((draft->joined.length || draft->joined.failed) &&
	    !book_keep_text(draft->book, &draft->joined, &row->text, draft->error))
		return false;
	draft->joined.length = 0;
	if (!row->text.length)
		return fail_at(draft->error, row->origin, NULL,
		               "this row has no text; say what happens, if only 'Nothing'");
	return !draft->has_effects || split_effects(row, draft->error);
}

static bool add_key(Draft *draft, Origin origin, Key key)
{
	Table *table = &draft->table;
	if (table->key_count == MAX_TABLE_ROWS)
		return fail_at(draft->error, origin, NULL, "over the limit of %d keys; use ranges",
		               MAX_TABLE_ROWS);
	Key *keys = array_grow(table->keys, table->key_count, &draft->key_capacity, sizeof *keys);
	if (!keys)
		return fail(draft->error, "out of memory");
	key.row = table->row_count;
	table->keys = keys;
	keys[table->key_count++] = key;
	return true;
}

bool draft_add_row(Draft *draft, Origin origin, const Keys *keys, Span text)
{
	Table *table = &draft->table;
	if (!close_row(draft))
		return false;
	if (table->row_count == MAX_TABLE_ROWS)
		return fail_at(draft->error, origin, NULL, "over the limit of %d rows; split the table",
		               MAX_TABLE_ROWS);
	for (size_t i = 0; keys && i < keys->count; i++)
		if (!add_key(draft, origin, keys->key[i]))
			return false;
	Row *rows = array_grow(table->rows, table->row_count, &draft->row_capacity, sizeof *rows);
	if (!rows)
		return fail(draft->error, "out of memory");
	table->rows = rows;
	rows[table->row_count++] = (Row){.origin = origin, .text = text};
	return true;
}

void draft_extend_row(Draft *draft, Span text)
{
	Buffer *joined = &draft->joined;
	if (!joined->length)
		buffer_add(joined, draft->table.rows[draft->table.row_count - 1].text);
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

bool draft_finish(Draft *draft)
{
	if (!draft->table.row_count)
		return fail_at(draft->error, draft->table.origin, NULL,
		               "this table has no rows; write them beneath it");
	if (!close_row(draft))
		return false;
	if (hides_its_rows(&draft->table))
		return fail_at(draft->error, draft->table.rows->origin, NULL,
		               "this would be a list of one; put the title on a line of its own");
	if (!draft_settle_keys(draft))
		return false;
	Arena *arena = &draft->book->arena;
	Table table = draft->table;
	table.rows = arena_copy(arena, table.rows, table.row_count * sizeof *table.rows);
	table.keys = arena_copy(arena, table.keys, table.key_count * sizeof *table.keys);
	if (!table.rows || !table.keys)
		return fail(draft->error, "out of memory");
	return book_put_table(draft->book, table, draft->error);
}

void draft_free(Draft *draft)
{
	free(draft->table.rows);
	free(draft->table.keys);
	buffer_free(&draft->joined);
}
