/*
 * Lines are changed only between two rows whose keys follow on, which shows that the table does.
 * There a page break is emptied, and a wrapped line that opens with a number is indented.
 */
#include "import/pages.h"

#include "import/blocks.h"
#include "table/table.h"

typedef struct {
	Span header; /* the line above the table, which a new page may repeat */
	Origin row;
	Keys keys; /* of that row */
} Above;

static bool is_page_number(Span text)
{
	return take_digits(&text).length && !text.length;
}

static bool shows_page_break(const Above *above, Span text)
{
	return span_starts(text, "```") || is_page_number(text) ||
	       (text.length && span_equal(text, above->header));
}

static bool is_running_head(Span text)
{
	return text.length && text.length < LONGEST_TITLE && is_capital(text.at[0]) &&
	       !strchr(".!?", last_of(text));
}

/* "+1 to shooting" or "20 arrows", under a row that was cut off in the middle of a sentence. */
static bool is_wrapped(const Above *above, Span text, const Keys *keys)
{
	return is_capital(above->keys.text.at[0]) && !strchr(".!?", last_of(above->keys.text)) &&
	       keys->key[0].low == keys->key[0].high && keys->text.length &&
	       is_letter(keys->text.at[0]) && !is_capital(keys->text.at[0]) &&
	       (text.at[0] == '+' || !keys->punctuated);
}

/* The line of the row that follows on from the one above; or 0. */
static int find_next_row(const Above *above, Lines ahead, bool *has_break)
{
	Keys keys;
	*has_break = false;
	for (int i = 0; i < LONGEST_INTERRUPTION && lines_next(&ahead); i++) {
		Span text = span_trim(ahead.line.text);
		bool is_keyed = keys_read(text, &keys);
		if (is_keyed && keys.text.length &&
		    key_follows(above->keys.key[above->keys.count - 1], keys.key[0]))
			return ahead.line.line;
		if (is_heading(text) || span_starts(text, "|") ||
		    (is_keyed && !is_page_number(text) && !is_wrapped(above, text, &keys)))
			break;
		*has_break |= shows_page_break(above, text);
	}
	return 0;
}

/* Adds the lines between two rows. False if the table does not go on. */
static bool add_interruption(const Above *above, Lines *lines, Buffer *out)
{
	bool has_break, is_past_row = false;
	int next_row = find_next_row(above, *lines, &has_break);
	for (; lines->line.line + 1 < next_row && lines_next(lines); buffer_putc(out, '\n')) {
		Span text = span_trim(lines->line.text);
		Keys keys;
		is_past_row |= !text.length || shows_page_break(above, text);
		if (has_break && is_past_row && (shows_page_break(above, text) || is_running_head(text)))
			continue;
		if (keys_read(text, &keys))
			buffer_repeat(out, ' ', offset_in_line(above->row.text, above->keys.text.at));
		buffer_add(out, lines->line.text);
	}
	return next_row > 0;
}

Source pages_mend(Importer *importer, Source source)
{
	Buffer out = {0};
	Above above = {0};
	for (Lines lines = lines_of(source); lines_next(&lines);) {
		Span text = span_trim(lines.line.text);
		buffer_add(&out, lines.line.text);
		buffer_putc(&out, '\n');
		above.row = lines.line;
		if (!keys_read(text, &above.keys))
			above.header = text.length ? text : above.header;
		else if (above.keys.text.length && !add_interruption(&above, &lines, &out))
			above.header = (Span){0};
	}
	source.text = book_take_text(importer->builder.book, &out);
	return source;
}
