/*
 * A table while it is being read, and rows that are laid out as lines of text. The first line says
 * whether they have keys. If so, a line without keys carries on the row before it; in a plain list,
 * a line that is indented further does.
 */
#include "table/internal.h"

enum { TAB_WIDTH = 8 };

void builder_begin(TableBuilder *builder, Origin origin, Span name)
{
	builder->table = (Table){.origin = origin, .name = name, .inferred = true};
	builder->joined.length = 0;
	builder->row_is_open = false;
}

void builder_free(TableBuilder *builder)
{
	free(builder->rows);
	free(builder->keys);
	buffer_free(&builder->joined);
}

bool row_split_effects(Row *row, Error *error)
{
	Span text = row->text, before = text;
	if (last_of(text) != '}')
		return true;
	while (before.length && before.at[before.length - 1] != '{')
		before.length--;
	if (!before.length)
		return fail_at(error, row->origin, NULL, "this row closes with '}' but has no '{'; add it");
	row->effects = span_trim(span_from(span_head(text, text.length - 1), before.length));
	row->text = span_trim(span_head(text, before.length - 1));
	return true;
}

bool builder_close_row(TableBuilder *builder)
{
	Error error;
	Table *table = &builder->table;
	if (!builder->row_is_open || table->fault)
		return !table->fault;
	builder->row_is_open = false;
	Row *row = &table->rows[table->row_count - 1];
	if (builder->joined.length)
		row->text = book_take_text(builder->book, &builder->joined);
	if (!row->text.length)
		return builder_fail(builder, row->origin, NULL,
		                    "this row has no text; say what happens, if only 'Nothing'");
	if (!builder->pasted && !row_split_effects(row, &error))
		table->fault = book_keep_error(builder->book, &error);
	return !table->fault;
}

void builder_add_key(TableBuilder *builder, Origin origin, Key key)
{
	Table *table = &builder->table;
	if (table->key_count == MAX_TABLE_ROWS) {
		builder_fail(builder, origin, NULL, "over the limit of %d keys; use ranges",
		             MAX_TABLE_ROWS);
		return;
	}
	builder->keys = array_grow(builder->keys, table->key_count, &builder->key_capacity, sizeof key);
	table->keys = builder->keys;
	table->keys[table->key_count++] = key;
}

void builder_add_row(TableBuilder *builder, Origin origin, const Keys *keys, Span text)
{
	Table *table = &builder->table;
	size_t row = table->row_count;
	if (builder_close_row(builder) && row == MAX_TABLE_ROWS)
		builder_fail(builder, origin, NULL, "over the limit of %d rows; split the table",
		             MAX_TABLE_ROWS);
	if (table->fault)
		return;
	for (size_t i = 0; keys && i < keys->count; i++)
		builder_add_key(builder, origin, (Key){keys->key[i].low, keys->key[i].high, row});
	table->rows = builder->rows =
		array_grow(builder->rows, row, &builder->row_capacity, sizeof(Row));
	table->rows[table->row_count++] = (Row){origin, text, .pasted = builder->pasted};
	builder->row_is_open = true;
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

static Table with_rows_in_book(Book *book, Table table)
{
	table.rows = arena_copy(&book->arena, table.rows, table.row_count * sizeof *table.rows);
	table.keys = arena_copy(&book->arena, table.keys, table.key_count * sizeof *table.keys);
	return table;
}

Table builder_take_back(TableBuilder *builder)
{
	Table table = with_rows_in_book(builder->book, builder->table);
	builder_begin(builder, table.origin, table.name);
	return table;
}

bool builder_finish(TableBuilder *builder)
{
	Table *table = &builder->table;
	if (!table->row_count)
		builder_fail(builder, table->origin, NULL, "this table has no rows; write them beneath it");
	if (builder_close_row(builder) && hides_its_rows(table))
		builder_fail(builder, table->rows->origin, NULL,
		             "this would be a list of one; put the title on a line of its own");
	if (builder_sort_keys(builder) && builder_check_die(builder))
		*table = with_rows_in_book(builder->book, *table);
	return !table->fault;
}

Table builder_result(const TableBuilder *builder)
{
	Table table = builder->table;
	/* One whose columns are all broken still has them. */
	if (!table.fault || table.column_count)
		return table;
	return (Table){table.origin, table.name, .column_name = table.column_name,
	               .fault = table.fault};
}

size_t offset_in_line(Span line, const char *at)
{
	size_t column = 0;
	for (const char *c = line.at; c < at; c++)
		column += *c == '\t' ? TAB_WIDTH - column % TAB_WIDTH : (*c & 0xc0) != 0x80;
	return column;
}

bool lines_next_text(Lines *lines, Span *text)
{
	while (lines_next(lines)) {
		*text = span_trim(lines->line.text);
		if (text->length && text->at[0] != '#')
			return true;
	}
	return false;
}

Lines lines_cut(Lines *lines, Lines end)
{
	Lines block = *lines;
	block.rest.length -= end.rest.length;
	*lines = end;
	return block;
}

/* Notices rows that count 1, 2 in a list: they are keyed, and a title was taken for a row. */
static bool counts_on(Span text, int64_t *next)
{
	Keys keys;
	int64_t wanted = *next;
	bool counts = is_digit(text.at[0]) && keys_read(text, &keys) && keys.key[0].low == wanted;
	*next = counts && keys.key[0].high < OPEN_ABOVE ? keys.key[0].high + 1 : 1;
	return counts && wanted > 1;
}

static bool opens_with_percentage(Span text)
{
	return take_digits(&text).length && span_starts(text, "%");
}

static void add_list(TableBuilder *builder, Lines lines)
{
	const Table *table = &builder->table;
	size_t margin = SIZE_MAX;
	int64_t next_key = 1;
	for (Span text; !table->fault && lines_next_text(&lines, &text);) {
		size_t indent = offset_in_line(lines.line.text, text.at);
		if (counts_on(text, &next_key))
			builder_fail(builder, lines.line, NULL,
			             "this row has a key, but the first, on line %d, has none; give it one, "
			             "or put '#' before it",
			             table->rows->origin.line);
		else if (table->row_count == 1 && opens_with_percentage(text) &&
		         opens_with_percentage(table->rows->text))
			builder_fail(
				builder, lines.line, text.at,
				"these are chances, not keys; give each row its range on a d100, as in 1-60");
		else if (indent > margin)
			builder_extend_row(builder, text);
		else
			builder_add_row(builder, lines.line, NULL, text);
		margin = indent < margin ? indent : margin;
	}
}

static bool peek_key(Lines ahead, int64_t *low)
{
	Keys keys;
	for (Span text; lines_next_text(&ahead, &text);) {
		if (keys_read(text, &keys)) {
			*low = keys.key[0].low;
			return true;
		}
	}
	return false;
}

/*
 * A line that hangs under the text of a row carries it on even if it opens with a number, unless
 * that number is the very key that is wanted next and the next line with keys does not claim it.
 */
static bool is_wanted_next(const Table *table, Lines ahead, int64_t key)
{
	int64_t last = table_extent(table).high, next;
	if (key - 1 != last || (table->die && last >= dice_most(table->die)))
		return false;
	return !peek_key(ahead, &next) || next != key;
}

static bool follows_dash(Span line, Span text)
{
	char last = last_of(span_trim(span_between(line.at, text.at)));
	return last == '-' || last & 0x80;
}

/*
 * The dash in "3 - 4 guns" is no range, but parts key 3 from its text, if row 4 comes next; or if
 * this is the last row, and the one before had such a dash.
 */
static void undo_false_range(const Table *table, Lines ahead, Span text, Keys *keys)
{
	Key *key = keys->key;
	int64_t low, next;
	Span number = span_take_word(&text);
	span_take_word(&text);
	if (keys->punctuated || key->low == key->high || !follows_dash(ahead.line.text, text) ||
	    !number_signed(number, key->low, key->low, &low))
		return;
	const Row *before = table->row_count ? &table->rows[table->row_count - 1] : NULL;
	bool on_its_line = before && (uintptr_t)before->text.at - (uintptr_t)before->origin.text.at <
	                                 before->origin.text.length;
	if (peek_key(ahead, &next) ? next == low + 1
	                           : on_its_line && follows_dash(before->origin.text, before->text)) {
		*key = (Key){low, low, 0};
		keys->count = 1;
		keys->text = span_trim(text);
	}
}

/* A line without keys that opens with the next number, as "5-6sun" does, is a row gone wrong. */
static void check_not_row(TableBuilder *builder, Origin line, Span text)
{
	int64_t number;
	if (number_signed(take_digits(&text), 0, INT64_MAX, &number) &&
	    number - 1 == table_extent(&builder->table).high)
		builder_fail(builder, line, text.at,
		             "put a blank after this row's keys, or indent the line if it is not a row");
}

static void add_keyed_rows(TableBuilder *builder, Lines lines)
{
	const Table *table = &builder->table;
	size_t text_column = SIZE_MAX;
	bool awaits_text = false, text_is_below = false;
	Keys keys;
	for (Span text; !table->fault && lines_next_text(&lines, &text);) {
		bool opens = keys_read(text, &keys);
		bool hangs = offset_in_line(lines.line.text, text.at) >= text_column;
		if (opens && awaits_text && keys.text.length && !keys.punctuated)
			opens = !text_is_below && is_wanted_next(table, lines, keys.key[0].low);
		else if (opens && hangs)
			opens = is_wanted_next(table, lines, keys.key[0].low);
		if (!opens && !hangs && !awaits_text)
			check_not_row(builder, lines.line, text);
		awaits_text = opens && !keys.text.length;
		if (!opens) {
			builder_extend_row(builder, text);
			continue;
		}
		text_is_below |= awaits_text && !table->row_count;
		undo_false_range(table, lines, text, &keys);
		text_column = awaits_text ? SIZE_MAX : offset_in_line(lines.line.text, keys.text.at);
		builder_add_row(builder, lines.line, &keys, keys.text);
	}
}

void builder_add_lines(TableBuilder *builder, Lines lines)
{
	Lines ahead = lines;
	Span first;
	Keys keys;
	if (lines_next_text(&ahead, &first) && keys_read(first, &keys))
		add_keyed_rows(builder, lines);
	else
		add_list(builder, lines);
}
