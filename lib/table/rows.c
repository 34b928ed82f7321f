/*
 * Rows laid out as lines of text. The first says whether they have keys. If so, a line without
 * keys carries on the row before it; in a plain list, a line that is indented further does.
 */
#include <string.h>

#include "table/draft.h"
#include "text/number.h"

enum { TAB_WIDTH = 8 };

static size_t column_of(Span line, const char *at)
{
	size_t column = 0;
	for (const char *c = line.at; c < at; c++)
		column += *c == '\t' ? TAB_WIDTH - column % TAB_WIDTH : (*c & 0xc0) != 0x80;
	return column;
}

/* Moves to the next line that is neither blank nor a comment, and trims it. */
static bool next_text(Lines *lines, Span *text)
{
	while (lines_next(lines)) {
		*text = span_trim(lines->line.text);
		if (text->length && text->at[0] != '#')
			return true;
	}
	return false;
}

/* Rows that count 1, 2 in the midst of a list are a table under a line that was meant as a title.
 */
static bool counts_on(Span text, int64_t *next)
{
	Keys keys;
	int64_t wanted = *next;
	bool counts = is_digit(text.at[0]) && keys_read(text, &keys) && keys.key[0].low == wanted;
	*next = counts && keys.key[0].high < OPEN_ABOVE ? keys.key[0].high + 1 : 1;
	return counts && wanted > 1;
}

/* Takes the digits off the front of the text. */
static bool take_digits(Span *text, int64_t *value)
{
	size_t length = 0;
	while (length < text->length && is_digit(text->at[length]))
		length++;
	Span digits = span_head(*text, length);
	*text = span_from(*text, length);
	return length && number_signed(digits, 0, INT64_MAX, value);
}

static bool opens_with_percentage(Span text)
{
	int64_t value;
	return take_digits(&text, &value) && span_starts(text, "%");
}

static Span without_bullet(Span text)
{
	if (has_bullet(text))
		span_take_word(&text);
	return span_trim(text);
}

bool has_bullet(Span text)
{
	static const char *const bullets[] = {"- ",       "* ", "+ ", "\xe2\x80\xa2", "\xe2\x80\x93 ",
	                                      "\xc2\xb7 "};
	for (size_t i = 0; i < COUNT_OF(bullets); i++)
		if (span_starts(text, bullets[i]))
			return is_blank(text.at[strlen(bullets[i]) - 1]) ||
			       (text.length > strlen(bullets[i]) && is_blank(text.at[strlen(bullets[i])]));
	return false;
}

bool draft_read_list(Draft *draft, Lines lines)
{
	size_t margin = SIZE_MAX;
	int64_t next_key = 1;
	for (Span text; next_text(&lines, &text);) {
		size_t indent = column_of(lines.line.text, text.at);
		if (counts_on(text, &next_key))
			return fail_at(draft->error, lines.line, NULL,
			               "this row has a key, but the first, on line %d, has none; give it one, "
			               "or put '#' before it",
			               draft->table.rows[0].origin.line);
		if (draft->table.row_count == 1 && opens_with_percentage(text) &&
		    opens_with_percentage(draft->table.rows[0].text))
			return fail_at(
				draft->error, lines.line, text.at,
				"these are chances, not keys; give each row its range on a d100, as in 1-60");
		if (indent > margin) {
			draft_extend_row(draft, text);
			continue;
		}
		margin = indent;
		if (!draft_add_row(draft, lines.line, NULL,
		                   draft->has_effects ? text : without_bullet(text)))
			return false;
	}
	return true;
}

static bool peek_key(Lines ahead, int64_t *low)
{
	Keys keys;
	for (Span text; next_text(&ahead, &text);) {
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

/* "3 - 4 guns" is row 3 if row 4 comes next; or if none does, and the row before had such a dash.
 */
static void part_false_range(const Table *table, Lines ahead, Span text, Keys *keys)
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
static bool extend_row(Draft *draft, Origin line, Span text, bool may_be_row)
{
	int64_t number;
	Span rest = text;
	const Table *table = &draft->table;
	if (may_be_row && take_digits(&rest, &number) &&
	    number - 1 == table->keys[table->key_count - 1].high)
		return fail_at(draft->error, line, rest.at,
		               "put a blank after this row's keys, or indent the line if it is not a row");
	draft_extend_row(draft, text);
	return true;
}

/* A whole table on one line: "1-2 fog; 3-4 rain; 5-6 sun". */
static bool add_run_in_rows(Draft *draft, Origin line, Keys *keys)
{
	Keys next;
	for (size_t i = 0; i + 1 < keys->text.length; i++) {
		Span text = keys->text;
		if (!strchr(";,.", text.at[i]) || !is_blank(text.at[i + 1]) ||
		    !keys_read(span_trim(span_from(text, i + 1)), &next) || !next.text.length ||
		    next.key[0].low - 1 != keys->key[keys->count - 1].high)
			continue;
		if (!draft_add_row(draft, line, keys, span_trim(span_head(text, i))))
			return false;
		*keys = next;
		i = 0;
	}
	return draft_add_row(draft, line, keys, keys->text);
}

static bool read_keyed(Draft *draft, Lines lines)
{
	const Table *table = &draft->table;
	size_t text_column = SIZE_MAX;
	bool awaits_text = false, text_is_below = false;
	Keys keys;
	int64_t next;
	for (Span text; next_text(&lines, &text);) {
		bool opens = keys_read(text, &keys);
		bool hangs = column_of(lines.line.text, text.at) >= text_column;
		if (opens && awaits_text && keys.text.length && !keys.punctuated)
			opens = !text_is_below && is_wanted_next(table, lines, keys.key[0].low);
		else if (opens && hangs)
			opens = is_wanted_next(table, lines, keys.key[0].low);
		if (!opens && !extend_row(draft, lines.line, text, !hangs && !awaits_text))
			return false;
		awaits_text = opens && !keys.text.length;
		if (!opens)
			continue;
		text_is_below |= awaits_text && !table->row_count;
		part_false_range(table, lines, text, &keys);
		text_column = awaits_text ? SIZE_MAX : column_of(lines.line.text, keys.text.at);
		bool alone = !draft->has_effects && !table->row_count && !peek_key(lines, &next);
		if (!(alone ? add_run_in_rows(draft, lines.line, &keys)
		            : draft_add_row(draft, lines.line, &keys, keys.text)))
			return false;
	}
	return true;
}

bool draft_read_rows(Draft *draft, Lines lines)
{
	Lines ahead = lines;
	Span first;
	Keys keys;
	if (next_text(&ahead, &first) && keys_read(first, &keys))
		return read_keyed(draft, lines);
	return draft_read_list(draft, lines);
}
