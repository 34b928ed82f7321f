#include "import/line.h"

#include "table/table.h"
#include "text/text.h"

bool is_heading(Span text)
{
	return span_starts(text, "#") || span_starts(text, "==");
}

bool is_rule(Span text)
{
	size_t strokes = 0;
	for (size_t i = 0; i < text.length; i++) {
		if (!strchr("-=_*~`+|: \t", text.at[i]))
			return false;
		strokes += !strchr("+|: \t", text.at[i]);
	}
	return strokes >= 3 || (strokes && memchr(text.at, '|', text.length));
}

bool is_block_id(Span text)
{
	return span_starts(text, "^") && is_table_name(span_from(text, 1));
}

bool is_key_heading(Span text)
{
	static const char *const words[] = {"roll", "die",  "dice", "score", "throw",
	                                    "dr",   "wurf", "min",  "from",  "result"};
	Span word = {text.at, 0};
	while (word.length < text.length && is_letter(text.at[word.length]))
		word.length++;
	for (size_t i = 0; i < COUNT_OF(words); i++)
		if (span_is(word, words[i]))
			return true;
	return dice_resembles(text);
}

bool is_result_heading(Span text)
{
	static const char *const headings[] = {"result", "results", "event", "events", "outcome",
	                                       "name",   "names",   "entry", "item"};
	return words_find(&(Words)WORDS(headings), text) >= 0;
}

bool is_vacant(Span cell)
{
	static const char *const marks[] = {"-", "--", "---", "–", "—", "−", "·", "n/a", "na", "x"};
	return !cell.length || (cell.length <= 3 && words_find(&(Words)WORDS(marks), cell) >= 0);
}

static Span without_ending(Span text, const char *ending)
{
	size_t length = strlen(ending);
	bool ends = text.length > length && span_is(span_from(text, text.length - length), ending);
	return span_head(text, text.length - (ends ? length : 0));
}

bool cell_read_keys(Span cell, Keys *keys)
{
	/* Markdown has `3` and *3*, a spreadsheet has '1-2 and 3.0, and a book has footnotes. */
	static const char *const endings[] = {"E+00", ".0", ".00", "*", "*", "†"};
	if (!cell.length || is_letter(cell.at[0]) ||
	    (is_digit(cell.at[0]) && strchr("123456789", last_of(cell))))
		return keys_fill(cell, keys);
	while (cell.length > 2 && strchr("`*_", cell.at[0]) && last_of(cell) == cell.at[0])
		cell = (Span){cell.at + 1, cell.length - 2};
	cell = span_from(cell, span_starts(cell, "'"));
	for (size_t i = 0; i < COUNT_OF(endings); i++)
		cell = without_ending(cell, endings[i]);
	return keys_fill(cell, keys);
}

bool is_key_cell(Span cell)
{
	Keys keys;
	return cell_read_keys(cell, &keys);
}

Span text_from(Span text, const char *part)
{
	while (text.length && !span_starts(text, part))
		text = span_from(text, 1);
	return text;
}

bool mentions(Span text, const char *const *stems)
{
	for (size_t i = 0; i < text.length; i++)
		for (const char *const *stem = stems; *stem && (!i || !is_letter(text.at[i - 1])); stem++)
			if (span_starts(span_from(text, i), *stem))
				return true;
	return false;
}

bool has_bullet(Span text)
{
	static const char *const bullets[] = {"-", "*", "+", "•", "–", "·"};
	for (size_t i = 0; i < COUNT_OF(bullets) && text.length && !is_word_character(text.at[0]);
	     i++) {
		size_t length = strlen(bullets[i]);
		if (span_starts(text, bullets[i]))
			return text.length > length && is_blank(text.at[length]);
	}
	return false;
}

Span without_bullet(Span text)
{
	if (has_bullet(text))
		span_take_word(&text);
	return span_trim(text);
}

size_t indent_of(Span line)
{
	return (size_t)(span_trim(line).at - line.at);
}

bool is_blank_line(Span line)
{
	return !span_trim(line).length;
}

bool source_is_named(Source source, const char *ending)
{
	Span name = span_of(source.name);
	return without_ending(name, ending).length < name.length;
}

static bool is_month(Span word)
{
	static const char *const months[] = {"jan", "feb", "mar", "apr", "may", "jun", "jul", "aug",
	                                     "sep", "oct", "nov", "dec", "mrz", "mai", "okt", "dez"};
	for (size_t i = 0; i < COUNT_OF(months); i++)
		if (span_is(word, months[i]))
			return true;
	return false;
}

bool is_date(Span text)
{
	int numbers = 0, months = 0, years = 0;
	while (text.length) {
		Span part = {text.at, 0};
		while (part.length < text.length && !strchr("-/. ", text.at[part.length]))
			part.length++;
		text = span_from(text, part.length + 1);
		uint64_t value;
		if (number_unsigned(part, &value)) {
			numbers++;
			years += part.length == 4 && value >= 1900 && value < 2100;
		} else if (is_month(part)) {
			months++;
		} else if (part.length && !memchr(part.at, ':', part.length)) {
			return false;
		}
	}
	return (months == 1 && numbers) || (numbers == 3 && years == 1);
}

bool check_not_date(Span key, Origin origin, Error *error)
{
	return !is_date(key) ||
	       fail_at(error, origin, key.at,
	               "'%.*s' is a date: a spreadsheet has turned the ranges into dates; format the "
	               "column as text and type them again, or write '1 to 2'",
	               SPAN_ARG(key));
}

bool check_no_dates(Lines lines, Error *error)
{
	while (lines_next(&lines)) {
		Span line = span_trim(lines.line.text), first = {line.at, 0};
		while (first.length < line.length && !strchr("\t ,;", line.at[first.length]))
			first.length++;
		if (first.length < line.length && !check_not_date(first, lines.line, error))
			return false;
	}
	return true;
}
