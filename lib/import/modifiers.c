#include "import/modifiers.h"

#include "import/blocks.h"
#include "import/line.h"

enum { MOST_LINES = 40 };

/* "+1" or "-2", but not keys such as "-1 to +1" or "-2 or less". */
static bool opens_with_signed_number(Span text)
{
	enum { LONGEST_KEYS = 20 };
	Keys keys;
	text = span_head(text, LONGEST_KEYS);
	text = span_take_until(&text, '|');
	return text.length && !is_word_character(text.at[0]) && !strchr("([ ", text.at[0]) &&
	       keys_read(text, &keys) && keys.count == 1 && keys.key->low == keys.key->high;
}

/* Words and a signed number, with no keys before them. */
static bool is_modifier(Span line)
{
	Keys keys;
	Span text = without_bullet(span_trim(span_from(line, span_starts(line, "|")))), rest = text;
	Span first = span_trim(span_take_until(&rest, '|'));
	if (keys_read(first, &keys))
		return opens_with_signed_number(first) && (keys.text.length || rest.length);
	for (size_t i = 1; i < text.length; i++) {
		rest = span_from(text, i);
		if (!is_word_character(rest.at[0]) && strchr(" \t(|", text.at[i - 1]) &&
		    opens_with_signed_number(rest))
			return true;
	}
	return false;
}

/* The header of a table with bars, whose keys run neither along it nor down from it. */
static bool is_header(Span line)
{
	if (!span_starts(line, "|") || is_key_heading(span_trim(span_from(line, 1))))
		return false;
	while (line.length)
		if (is_key_cell(span_trim(span_take_until(&line, '|'))))
			return false;
	return true;
}

/* A line among modifiers that has none: "| Line | 0 |". Its keys would make it a row. */
static bool is_neutral(Span line, Span last)
{
	Keys keys;
	Span text = span_trim(span_from(without_bullet(line), span_starts(line, "|")));
	return (has_bullet(line) ? has_bullet(last) : span_starts(line, "|")) &&
	       !(keys_read(span_trim(span_take_until(&text, '|')), &keys) && keys.key->high);
}

/* Whether the last of them is only an early row of a table whose keys run -2, -1, 0, 1. */
static bool keys_go_on(Span last, Span line)
{
	Keys a, b;
	return keys_read(last, &a) && keys_read(line, &b) &&
	       (key_follows(a.key[0], b.key[0]) || key_follows(b.key[0], a.key[0]));
}

/* A line between them that could be the table's title parts them, unless they were announced. */
static bool table_follows(const Titles *titles, Lines lines, Span last)
{
	static const char *const stems[] = {"modif", "drm", NULL};
	bool is_announced = false;
	for (size_t i = 0; i < titles->above_count; i++)
		is_announced |= mentions(titles->above[i].text, stems);
	for (int i = 0; i < MOST_LINES; i++) {
		bool is_table = table_comes_next(lines);
		if (!lines_next(&lines) || is_heading(span_trim(lines.line.text)))
			return false;
		Span text = span_trim(lines.line.text);
		if (!text.length || is_modifier(text))
			continue;
		if (is_table)
			return !keys_go_on(last, text);
		if (!is_announced && last_of(text) != '.')
			return false;
	}
	return false;
}

bool modifiers_skip(const Titles *titles, Lines *lines)
{
	Lines end = *lines;
	Span last = {0};
	int count = 0, modifiers = 0, neutrals = 0;
	for (Lines ahead = end; count < MOST_LINES && lines_next(&ahead); end = ahead, count++) {
		Span text = span_trim(ahead.line.text), rest = text;
		if (is_modifier(text) && !is_heading(text) && !take_dice(&rest).length) {
			last = text;
			modifiers++;
		} else if (count && !is_rule(text) && is_neutral(text, last)) {
			neutrals++;
		} else if (count ? !is_rule(text) : !is_header(text)) {
			break;
		}
	}
	/* A table with bars is of modifiers from top to bottom, or not at all. */
	bool is_cut_short = span_starts(last, "|") && span_starts(span_trim(end.rest), "|");
	bool is_sentence = count == 1 && !has_bullet(last) && !opens_with_signed_number(last);
	if (modifiers <= neutrals || is_cut_short || is_sentence || !table_follows(titles, end, last))
		return false;
	*lines = end;
	return true;
}
