/*
 * Rows laid out as lines of text. The first says whether they have keys. If so, a line without
 * keys carries on the row before it; in a plain list, a line that is indented further does.
 */
#include <string.h>

#include "table/draft.h"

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

static bool read_list(Draft *draft, Lines lines)
{
	size_t margin = SIZE_MAX;
	for (Span text; next_text(&lines, &text);) {
		size_t indent = column_of(lines.line.text, text.at);
		if (indent > margin) {
			draft_extend_row(draft, text);
			continue;
		}
		margin = indent;
		if (!draft_add_row(draft, lines.line, NULL, text))
			return false;
	}
	return true;
}

/*
 * A line that hangs under the text of a row carries it on even if it opens with a number, unless
 * that number is the very key that is wanted next and the next line with keys does not claim it.
 */
static bool is_wanted_next(const Draft *draft, Lines ahead, int64_t key)
{
	const Table *table = &draft->table;
	int64_t last = table->keys[table->key_count - 1].high;
	if (key - 1 != last || (table->die && last >= dice_most(table->die)))
		return false;
	Keys keys;
	for (Span text; next_text(&ahead, &text);)
		if (keys_read(text, &keys))
			return keys.key[0].low != key;
	return true;
}

static bool read_keyed(Draft *draft, Lines lines)
{
	size_t text_column = SIZE_MAX;
	bool awaits_text = false;
	Keys keys;
	for (Span text; next_text(&lines, &text);) {
		Span line = lines.line.text;
		bool opens = keys_read(text, &keys);
		if (opens && awaits_text && keys.text.length && !keys.punctuated)
			opens = false;
		if (opens && column_of(line, text.at) >= text_column)
			opens = is_wanted_next(draft, lines, keys.key[0].low);
		awaits_text = opens && !keys.text.length;
		if (!opens) {
			draft_extend_row(draft, text);
			continue;
		}
		text_column = awaits_text ? SIZE_MAX : column_of(line, keys.text.at);
		if (!draft_add_row(draft, lines.line, &keys, keys.text))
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
	return read_list(draft, lines);
}
