/*
 * Rows laid out as lines of text. The first says whether they have keys. If so, a line without
 * keys carries on the row before it; in a plain list, a line that is indented further does.
 */
#include "table/rows.h"

#include "text/text.h"

enum { TAB_WIDTH = 8 };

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

static bool read_list(TableBuilder *builder, Lines lines)
{
	size_t margin = SIZE_MAX;
	int64_t next_key = 1;
	for (Span text; lines_next_text(&lines, &text);) {
		size_t indent = offset_in_line(lines.line.text, text.at);
		if (counts_on(text, &next_key))
			return fail_at(builder->error, lines.line, NULL,
			               "this row has a key, but the first, on line %d, has none; give it one, "
			               "or put '#' before it",
			               builder->table.rows[0].origin.line);
		if (builder->table.row_count == 1 && opens_with_percentage(text) &&
		    opens_with_percentage(builder->table.rows[0].text))
			return fail_at(
				builder->error, lines.line, text.at,
				"these are chances, not keys; give each row its range on a d100, as in 1-60");
		if (indent > margin) {
			builder_extend_row(builder, text);
			continue;
		}
		margin = indent;
		if (!builder_add_row(builder, lines.line, NULL, text))
			return false;
	}
	return true;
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
	int64_t last = table->keys[table->key_count - 1].high, next;
	if (key - 1 != last || (table->die && last >= dice_most(table->die)))
		return false;
	return !peek_key(ahead, &next) || next != key;
}

static bool follows_dash(Span line, Span text)
{
	Span keys = span_trim((Span){line.at, (size_t)(text.at - line.at)});
	return keys.length && (keys.at[keys.length - 1] == '-' || keys.at[keys.length - 1] & 0x80);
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
static bool extend_row(TableBuilder *builder, Origin line, Span text, bool may_be_row)
{
	int64_t number;
	Span rest = text;
	const Table *table = &builder->table;
	if (may_be_row && number_signed(take_digits(&rest), 0, INT64_MAX, &number) &&
	    number - 1 == table->keys[table->key_count - 1].high)
		return fail_at(builder->error, line, rest.at,
		               "put a blank after this row's keys, or indent the line if it is not a row");
	builder_extend_row(builder, text);
	return true;
}

static bool read_keyed(TableBuilder *builder, Lines lines)
{
	const Table *table = &builder->table;
	size_t text_column = SIZE_MAX;
	bool awaits_text = false, text_is_below = false;
	Keys keys;
	for (Span text; lines_next_text(&lines, &text);) {
		bool opens = keys_read(text, &keys);
		bool hangs = offset_in_line(lines.line.text, text.at) >= text_column;
		if (opens && awaits_text && keys.text.length && !keys.punctuated)
			opens = !text_is_below && is_wanted_next(table, lines, keys.key[0].low);
		else if (opens && hangs)
			opens = is_wanted_next(table, lines, keys.key[0].low);
		if (!opens && !extend_row(builder, lines.line, text, !hangs && !awaits_text))
			return false;
		awaits_text = opens && !keys.text.length;
		if (!opens)
			continue;
		text_is_below |= awaits_text && !table->row_count;
		undo_false_range(table, lines, text, &keys);
		text_column = awaits_text ? SIZE_MAX : offset_in_line(lines.line.text, keys.text.at);
		if (!builder_add_row(builder, lines.line, &keys, keys.text))
			return false;
	}
	return true;
}

bool rows_read(TableBuilder *builder, Lines lines)
{
	Lines ahead = lines;
	Span first;
	Keys keys;
	if (lines_next_text(&ahead, &first) && keys_read(first, &keys))
		return read_keyed(builder, lines);
	return read_list(builder, lines);
}
