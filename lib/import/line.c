/* What a word, a cell or a line looks like. */
#include "import/internal.h"

bool is_unblank(char c)
{
	return !is_blank(c);
}

Span skip_any(Span text, const char *characters)
{
	while (text.length && strchr(characters, text.at[0]))
		text = span_from(text, 1);
	return text;
}

size_t count_any(Span text, const char *characters)
{
	size_t count = 0;
	for (; *characters; characters++)
		for (Span rest = text, before; span_split(rest, *characters, &before, &rest);)
			count++;
	return count;
}

bool is_made_of(Span text, const char *characters)
{
	return !skip_any(text, characters).length;
}

Span leading(Span text, bool (*test)(char))
{
	size_t length = 0;
	while (length < text.length && test(text.at[length]))
		length++;
	return span_head(text, length);
}

Span trailing(Span text, bool (*test)(char))
{
	size_t start = text.length;
	while (start && test(text.at[start - 1]))
		start--;
	return span_from(text, start);
}

Span text_from(Span text, const char *part)
{
	while (text.length && !span_starts(text, part))
		text = span_from(text, 1);
	return text;
}

/* Few words are in a list, and most are turned away by this alone. */
static char initial_of(Span text)
{
	return to_lower((char)(text.length ? text.at[0] : 0));
}

bool is_listed(Span text, const char *const *list)
{
	char initial = initial_of(text);
	while (*list && (**list != initial || !span_is(text, *list)))
		list++;
	return *list != NULL;
}

size_t listed_start(Span text, const char *const *list)
{
	char initial = initial_of(text);
	while (*list && (**list != initial || !span_starts(text, *list)))
		list++;
	return *list ? strlen(*list) : 0;
}

size_t listed_end(Span text, const char *const *list)
{
	for (; *list; list++) {
		size_t length = strlen(*list);
		if (text.length > length && span_is(span_from(text, text.length - length), *list))
			return length;
	}
	return 0;
}

bool has_listed_stem(Span text, const char *const *list)
{
	for (size_t i = 0; i < text.length; i++)
		if ((!i || !is_letter(text.at[i - 1])) && listed_start(span_from(text, i), list))
			return true;
	return false;
}

Span peek_line(Lines lines)
{
	return lines_next(&lines) ? span_trim(lines.line.text) : (Span){0};
}

bool next_line(Lines *lines, Span *text)
{
	bool found = lines_next(lines);
	*text = found ? span_trim(lines->line.text) : (Span){0};
	return found;
}

bool next_filled_line(Lines *lines, Span *text)
{
	while (next_line(lines, text) && !text->length)
		continue;
	return text->length > 0;
}

size_t indent_of(Span line)
{
	return (size_t)(span_trim(line).at - line.at);
}

bool is_blank_line(Span line)
{
	return !span_trim(line).length;
}

bool is_heading(Span text)
{
	return span_starts(text, "#") || span_starts(text, "==");
}

bool is_rule(Span text)
{
	enum { FEWEST_STROKES = 3 }; /* where there is no bar */
	return is_made_of(text, "-=_*~`+|: \t") &&
	       count_any(text, "-=_*~`") >= (span_has(text, '|') ? 1 : FEWEST_STROKES);
}

bool is_block_id(Span text)
{
	return span_starts(text, "^") && is_table_name(span_from(text, 1));
}

bool is_key_heading(Span text)
{
	return is_any(leading(text, is_letter), "roll", "die", "dice", "score", "throw", "dr", "wurf",
	              "min", "from", "result") ||
	       dice_resembles(text);
}

bool is_result_heading(Span text)
{
	return is_any(text, "result", "results", "event", "events", "outcome", "name", "names", "entry",
	              "item");
}

bool is_vacant(Span cell)
{
	return cell.length <= strlen("n/a") &&
	       is_any(cell, "", "-", "--", "---", "–", "—", "−", "·", "n/a", "na", "x");
}

bool cell_read_keys(Span cell, Keys *keys)
{
	/* Markdown has `3` and *3*, a spreadsheet has '1-2 and 3.0, and a book has footnotes. */
	static const char *const endings[] = {"e+00", ".0", ".00", "*", "*", "†"};
	if (!cell.length || is_letter(cell.at[0]) ||
	    (is_digit(cell.at[0]) && strchr("123456789", last_of(cell))))
		return keys_fill(cell, keys);
	while (cell.length > 2 && strchr("`*_", cell.at[0]) && last_of(cell) == cell.at[0])
		cell = (Span){cell.at + 1, cell.length - 2};
	cell = span_from(cell, span_starts(cell, "'"));
	for (size_t i = 0; i < COUNT_OF(endings); i++)
		cell.length -= ends_any(cell, endings[i]);
	return keys_fill(cell, keys);
}

bool is_key_cell(Span cell)
{
	Keys keys;
	return cell_read_keys(cell, &keys);
}

bool is_range(const Keys *keys)
{
	return keys->count > 1 || keys->key[0].low != keys->key[0].high;
}

bool keys_follow(Span before, Span after)
{
	Keys a, b;
	return keys_read(before, &a) && keys_read(after, &b) && key_follows(last_key(&a), b.key[0]);
}

bool has_bullet(Span text)
{
	size_t length = starts_any(text, "-", "*", "+", "•", "–", "·");
	return length && text.length > length && is_blank(text.at[length]);
}

Span without_bullet(Span text)
{
	if (has_bullet(text))
		span_take_word(&text);
	return span_trim(text);
}

bool ends_sentence(Span text)
{
	return strchr(".!?", last_of(text)) != NULL;
}

bool is_date(Span text)
{
	enum { FIRST_YEAR = 1900, LAST_YEAR = 2099 };
	int numbers = 0, months = 0, years = 0;
	while (text.length) {
		Span part = {text.at, 0};
		while (part.length < text.length && !strchr("-/. ", text.at[part.length]))
			part.length++;
		text = span_from(text, part.length + 1);
		uint64_t value;
		if (number_unsigned(part, &value)) {
			numbers++;
			years += part.length == 4 && value >= FIRST_YEAR && value <= LAST_YEAR;
		} else if (is_any(part, "jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep",
		                  "oct", "nov", "dec", "mrz", "mai", "okt", "dez")) {
			months++;
		} else if (part.length && !span_has(part, ':')) {
			return false;
		}
	}
	return (months == 1 && numbers) || (numbers == 3 && years == 1);
}
