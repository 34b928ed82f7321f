/*
 *     keys = key {("," | "or" | "and" | "&" | "/") key}
 *     key  = number [(dash | "to" | "..") number | "+" | "-" | "or less" | ...] | "<=" number | ...
 *
 * A row's text may itself begin with a number or a sign, so blanks matter: "3 -1 morale" is row 3,
 * and "3-5" and "3 - 5" are ranges.
 */
#include "table/keys.h"

#include <string.h>

#include "dice/dice.h"
#include "text/text.h"

enum { MAX_KEY_DIGITS = 18 };

static bool at_letter(const Scanner *scanner)
{
	return scanner->rest.length && is_letter(scanner->rest.at[0]);
}

static bool take_blanks(Scanner *scanner)
{
	const char *before = scanner->rest.at;
	return scan_blanks(scanner) != before;
}

/* Takes one of the phrases, after at most one blank, and not from the front of a longer word. */
static bool take_any(Scanner *scanner, const char *const *phrases)
{
	Scanner start = *scanner;
	if (!span_starts(start.rest, "\t"))
		scan_take(&start, " ");
	for (; *phrases; phrases++) {
		Scanner ahead = start;
		if (scan_take(&ahead, *phrases) && !(is_letter(**phrases) && at_letter(&ahead))) {
			*scanner = ahead;
			return true;
		}
	}
	return false;
}

/* `wrap` is what a number of all zeros means at the top of a die: 10 for "0", 100 for "00". */
static bool take_number(Scanner *scanner, int64_t *value, int64_t *wrap)
{
	Scanner ahead = *scanner;
	bool negative = !scan_take(&ahead, "+") && scan_take(&ahead, "-");
	int digits = 0;
	*value = 0;
	*wrap = 1;
	for (; scan_at_digit(&ahead); ahead.rest = span_from(ahead.rest, 1)) {
		if (++digits > MAX_KEY_DIGITS)
			return false;
		*value = *value * 10 + (ahead.rest.at[0] - '0');
		*wrap *= 10;
	}
	if (!digits)
		return false;
	*value = negative ? -*value : *value;
	*scanner = ahead;
	return true;
}

/* Whether a key can stop here: not in "2d6", "1st", "1.5", "10:30" or "50%". */
static bool at_boundary(Scanner scanner)
{
	if (!scanner.rest.length || scan_take(&scanner, " "))
		return true;
	if (scan_take(&scanner, ".") || scan_take(&scanner, ":"))
		return !scan_at_digit(&scanner);
	if (scan_take(&scanner, "-"))
		return !scan_at_digit(&scanner);
	/* Text copied from a PDF may lose the blank: "5-6Sun". */
	Span rest = scanner.rest;
	if (rest.length > 2 && rest.at[0] >= 'A' && rest.at[0] <= 'Z' && rest.at[1] >= 'a')
		return !dice_resembles(rest);
	return strchr(",=)]+/&;", scanner.rest.at[0]) || span_starts(scanner.rest, "\xe2\x80\xa6") ||
	       span_starts(scanner.rest, "\xe2\x86\x92");
}

static bool take_upper_end(Scanner *scanner, Key *key)
{
	int64_t high, wrap;
	if (!take_number(scanner, &high, &wrap))
		return false;
	scan_take(scanner, "%");
	if (!at_boundary(*scanner))
		return false;
	key->high = high == 0 && key->low > 0 && key->low < wrap ? wrap : high;
	return true;
}

static bool take_dashed_range(Scanner *scanner, Key *key)
{
	Scanner ahead = *scanner;
	bool blank_before = take_blanks(&ahead);
	if (!scan_take(&ahead, "-"))
		return false;
	Scanner doubled = ahead;
	bool is_double = scan_take(&doubled, "-");
	bool blank_after = is_double ? take_blanks(&doubled) : take_blanks(&ahead);
	if (blank_before && !blank_after)
		return false;
	/* "-2--1" ends at minus one, but "1--3" and "-2-- 1" would not. */
	Key range = *key;
	if (is_double && (blank_after || !take_upper_end(&ahead, &range) || range.high < range.low ||
	                  range.high > 0)) {
		ahead = doubled;
		if (!take_upper_end(&ahead, &range))
			return false;
	} else if (!is_double && !take_upper_end(&ahead, &range)) {
		return false;
	}
	/* "5 - 2 guns" and "5 - 5 guns" are row 5, but a cell "5 - 5" is a range. */
	bool fills_cell =
		!ahead.rest.length || span_starts(ahead.rest, "  ") || ahead.rest.at[0] == '\t';
	if (blank_before && (range.high < range.low || (range.high == range.low && !fills_cell)))
		return false;
	*key = range;
	*scanner = ahead;
	return true;
}

static bool take_worded_range(Scanner *scanner, Key *key)
{
	static const char *const joins[] = {"to", "through",      "thru", "bis", "...",
	                                    "..", "\xe2\x80\xa6", "~",    NULL};
	Scanner ahead = *scanner;
	if (!take_any(&ahead, joins))
		return false;
	scan_blanks(&ahead);
	if (!take_upper_end(&ahead, key))
		return false;
	*scanner = ahead;
	return true;
}

static void take_open_end(Scanner *scanner, Key *key)
{
	static const char *const below[] = {"or less",   "or lower",  "or under",  "or below",
	                                    "or fewer",  "and under", "and below", "and less",
	                                    "and lower", "& under",   "& below",   NULL};
	static const char *const above[] = {
		"or more",   "or higher",  "or over", "or above", "or greater", "or better", "and over",
		"and above", "and higher", "and up",  "& over",   "& up",       "& above",   NULL};
	if (scan_take(scanner, "+") || take_any(scanner, above))
		key->high = OPEN_ABOVE;
	else if (take_any(scanner, below))
		key->low = OPEN_BELOW;
}

static bool take_comparison(Scanner *scanner, Key *key)
{
	static const struct {
		const char *sign;
		bool opens_below;
		int step;
	} comparisons[] = {
		{"<=", true, 0},     {">=", false, 0},         {"<", true, -1},
		{">", false, 1},     {"up to ", true, 0},      {"under ", true, -1},
		{"over ", false, 1}, {"less than ", true, -1}, {"more than ", false, 1},
	};
	for (size_t i = 0; i < COUNT_OF(comparisons); i++) {
		Scanner ahead = *scanner;
		int64_t value, wrap;
		if (!scan_take(&ahead, comparisons[i].sign))
			continue;
		scan_blanks(&ahead);
		if (!take_number(&ahead, &value, &wrap))
			return false;
		value += comparisons[i].step;
		key->low = comparisons[i].opens_below ? OPEN_BELOW : value;
		key->high = comparisons[i].opens_below ? value : OPEN_ABOVE;
		*scanner = ahead;
		return true;
	}
	return false;
}

static bool take_key(Scanner *scanner, Key *key)
{
	int64_t wrap;
	*key = (Key){0};
	if (!take_number(scanner, &key->low, &wrap))
		return take_comparison(scanner, key) && at_boundary(*scanner);
	key->high = key->low;
	if (!take_dashed_range(scanner, key))
		take_worded_range(scanner, key);
	take_open_end(scanner, key);
	return at_boundary(*scanner);
}

static bool take_further_key(Scanner *scanner, Key *key)
{
	static const char *const joins[] = {", or", ", and", ",", "or", "and", "&", "/", NULL};
	Scanner ahead = *scanner;
	if (!take_any(&ahead, joins))
		return false;
	scan_blanks(&ahead);
	if (!take_key(&ahead, key))
		return false;
	*scanner = ahead;
	return true;
}

/* A dash that is not the sign of a number in the text. */
static bool take_dash(Scanner *scanner)
{
	Scanner ahead = *scanner;
	if (!scan_take(&ahead, "-"))
		return false;
	while (scan_take(&ahead, "-"))
		continue;
	scan_take(&ahead, ">");
	if (scan_at_digit(&ahead) || dice_resembles(ahead.rest))
		return false;
	*scanner = ahead;
	return true;
}

/* Takes what parts the keys from the text, and says whether it was more than a single blank. */
static bool take_separator(Scanner *scanner)
{
	bool closed = scan_take(scanner, ")") || scan_take(scanner, "]") || scan_take(scanner, ",") ||
	              scan_take(scanner, ";");
	while (scan_take(scanner, "."))
		closed = true;
	closed = scan_take(scanner, ")") || closed;
	Span gap = scanner->rest;
	gap.length = (size_t)(scan_blanks(scanner) - gap.at);
	if (closed)
		return true;
	Scanner ahead = *scanner;
	if (scan_take(&ahead, "=>") || scan_take(&ahead, "=") || scan_take(&ahead, ":") ||
	    scan_take(&ahead, "\xe2\x86\x92") || take_dash(&ahead)) {
		/* Far from its key and with nothing after it, a dash is the row: "no effect". */
		scan_blanks(&ahead);
		if (ahead.rest.length || !gap.length)
			*scanner = ahead;
		return true;
	}
	if (span_starts(scanner->rest, "...."))
		while (scan_take(scanner, ".") || scan_take(scanner, " "))
			continue;
	return gap.length > 1 || span_starts(gap, "\t");
}

static size_t read_digits(Span line, size_t at, int64_t *value)
{
	size_t end = at + MAX_KEY_DIGITS;
	for (*value = 0; at < line.length && at < end && is_digit(line.at[at]); at++)
		*value = *value * 10 + (line.at[at] - '0');
	return at;
}

/* A short cut for "3-4" alone, or before plain text. Every tool reads hundreds as it starts. */
static bool read_usual(Span line, Keys *keys)
{
	Key key = {0};
	size_t end = read_digits(line, 0, &key.low);
	key.high = key.low;
	if (end && end < line.length && line.at[end] == '-')
		end = read_digits(line, end + 1, &key.high);
	if (!end || !key.high || (end < line.length && line.at[end] != ' '))
		return false;
	keys->key[0] = key;
	keys->count = 1;
	keys->punctuated = span_starts(span_from(line, end), "  ");
	keys->text = span_trim(span_from(line, end));
	if (!keys->text.length)
		return end == line.length;
	char first = to_lower(keys->text.at[0]);
	/* After one blank, "or", "and", "to" and "bis" may go on with the keys. */
	if (!keys->punctuated)
		return is_letter(first) && line.at[end + 1] != '\t' && !strchr("oatb", first);
	return is_letter(first) || strchr("[{$", first);
}

bool keys_read(Span line, Keys *keys)
{
	Scanner scanner = {.rest = line};
	if (read_usual(line, keys))
		return true;
	/* Most lines of prose are turned away here. */
	if (!line.length || line.at[0] == '$' ||
	    (is_letter(line.at[0]) && !strchr("uolm", to_lower(line.at[0]))))
		return false;
	bool bracketed = scan_take(&scanner, "(") || scan_take(&scanner, "[");
	if (!take_key(&scanner, &keys->key[0]))
		return false;
	keys->count = 1;
	while (keys->count < MAX_KEYS_IN_ROW && take_further_key(&scanner, &keys->key[keys->count]))
		keys->count++;
	if (bracketed && !span_starts(scanner.rest, ")") && !span_starts(scanner.rest, "]"))
		return false;
	keys->punctuated = take_separator(&scanner);
	keys->text = span_trim(scanner.rest);
	/* "12-pounder" may be prose, and "Over 200 men" is. */
	if (keys->text.length && keys->text.at[0] >= 'a' && keys->text.at[-1] == '-')
		keys->punctuated = false;
	return keys->punctuated || !keys->text.length || !is_letter(line.at[0]);
}

bool keys_fill(Span cell, Keys *keys)
{
	if (!keys_read(cell, keys) || keys->text.length)
		return false;
	/* With nothing after it to part, the dash of "4-" can only mean "or less". */
	if (cell.at[cell.length - 1] == '-')
		keys->key[keys->count - 1].low = OPEN_BELOW;
	return true;
}

bool key_follows(Key before, Key after)
{
	int64_t high = before.high;
	return after.low > high &&
	       (after.low - 1 == high || (high > 10 && high % 10 == 6 && after.low - 5 == high));
}

void key_write(Buffer *out, Key key)
{
	number_add(out, key.low == OPEN_BELOW ? key.high : key.low);
	if (key.low == OPEN_BELOW) {
		buffer_puts(out, " or less");
	} else if (key.high == OPEN_ABOVE) {
		buffer_putc(out, '+');
	} else if (key.high != key.low) {
		buffer_puts(out, key.low < 0 ? " to " : "-");
		number_add(out, key.high);
	}
}
