/*
 *     keys = key {("," | "or" | "and" | "&" | "/") key}
 *     key  = number [(dash | "to" | "..") number | "+" | "-" | "or less" | ...] | "<=" number | ...
 *
 * A row's text may itself begin with a number or a sign, so blanks matter: "3 -1 morale" is row 3,
 * and "3-5" and "3 - 5" are ranges.
 */
#include "table/internal.h"

enum { MAX_KEY_DIGITS = 18 };

static bool take_blanks(Span *rest)
{
	const char *before = rest->at;
	return scan_blanks(rest) != before;
}

/* Takes one of the phrases, after at most one blank, and not from the front of a longer word. */
static bool take_any(Span *rest, const char *const *phrases)
{
	Span start = *rest;
	if (!span_starts(start, "\t"))
		scan_take(&start, " ");
	for (; *phrases; phrases++) {
		Span ahead = start;
		if (scan_take(&ahead, *phrases) && !(is_letter(**phrases) && scan_at_letter(ahead))) {
			*rest = ahead;
			return true;
		}
	}
	return false;
}

static size_t read_digits(Span line, size_t at, int64_t *value)
{
	size_t end = at + MAX_KEY_DIGITS;
	for (*value = 0; at < line.length && at < end && is_digit(line.at[at]); at++)
		*value = *value * 10 + (line.at[at] - '0');
	return at;
}

/* Returns how many digits it has. */
static size_t take_number(Span *rest, int64_t *value)
{
	Span ahead = *rest;
	bool negative = scan_minus(&ahead);
	size_t digits = read_digits(ahead, 0, value);
	if (!digits || scan_at_digit(span_from(ahead, digits)))
		return 0;
	*value = negative ? -*value : *value;
	*rest = span_from(ahead, digits);
	return digits;
}

/* Whether a key can stop here: not in "2d6", "1st", "1.5", "10:30" or "50%". */
static bool at_boundary(Span rest)
{
	if (!rest.length || scan_at(rest, " "))
		return true;
	if (scan_take(&rest, ".") || scan_take(&rest, ":") || scan_take(&rest, "-"))
		return !scan_at_digit(rest);
	/* Text copied from a PDF may lose the blank: "5-6Sun". */
	if (rest.length > 2 && rest.at[0] >= 'A' && rest.at[0] <= 'Z' && rest.at[1] >= 'a')
		return !dice_resembles(rest);
	return strchr(",=)]+/&;", rest.at[0]) || span_starts(rest, "…") || span_starts(rest, "→");
}

/* Reads on from `ahead`. At the top of a die, "0" is 10 and "00" is 100. */
static bool take_upper_end(Span *rest, Span ahead, Key *key)
{
	int64_t high, top = 1;
	size_t digits = take_number(&ahead, &high);
	scan_take(&ahead, "%");
	if (!digits || !at_boundary(ahead))
		return false;
	while (digits--)
		top *= 10;
	key->high = high == 0 && key->low > 0 && key->low < top ? top : high;
	*rest = ahead;
	return true;
}

static bool take_dashed_range(Span *rest, Key *key)
{
	Span ahead = *rest, end;
	Key range = *key;
	bool blank_before = take_blanks(&ahead);
	if (!scan_take(&ahead, "-"))
		return false;
	Span doubled = ahead;
	bool is_double = scan_take(&doubled, "-"), blank_after = take_blanks(&doubled);
	/* "-2--1" ends at minus one, but "1--3" and "-2-- 1" would not. */
	bool ends_below_zero = is_double && take_upper_end(&end, ahead, &range) &&
	                       range.high >= range.low && range.high <= 0;
	if ((blank_before && !blank_after) ||
	    !(ends_below_zero || take_upper_end(&end, doubled, &range)))
		return false;
	/* "5 - 2 guns" and "5 - 5 guns" are row 5, but a cell "5 - 5" is a range. */
	bool fills_cell = !end.length || span_starts(end, "  ") || end.at[0] == '\t';
	if (blank_before && (range.high < range.low || (range.high == range.low && !fills_cell)))
		return false;
	*key = range;
	*rest = end;
	return true;
}

static bool take_worded_range(Span *rest, Key *key)
{
	static const char *const joins[] = {"to", "through", "thru", "bis", "...",
	                                    "..", "…",       "~",    NULL};
	Span ahead = *rest;
	if (!take_any(&ahead, joins))
		return false;
	scan_blanks(&ahead);
	return take_upper_end(rest, ahead, key);
}

static void take_open_end(Span *rest, Key *key)
{
	static const char *const below[] = {"or less",   "or lower",  "or under",  "or below",
	                                    "or fewer",  "and under", "and below", "and less",
	                                    "and lower", "& under",   "& below",   NULL};
	static const char *const above[] = {
		"or more",   "or higher",  "or over", "or above", "or greater", "or better", "and over",
		"and above", "and higher", "and up",  "& over",   "& up",       "& above",   NULL};
	if (scan_take(rest, "+") || take_any(rest, above))
		key->high = OPEN_ABOVE;
	else if (take_any(rest, below))
		key->low = OPEN_BELOW;
}

static bool take_comparison(Span *rest, Key *key)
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
	size_t i = 0;
	int64_t value;
	while (i < COUNT_OF(comparisons) && !scan_take(rest, comparisons[i].sign))
		i++;
	scan_blanks(rest);
	if (i == COUNT_OF(comparisons) || !take_number(rest, &value))
		return false;
	value += comparisons[i].step;
	*key = comparisons[i].opens_below ? (Key){OPEN_BELOW, value, 0} : (Key){value, OPEN_ABOVE, 0};
	return true;
}

/* Reads on from `ahead`, and adds the key to the others. */
static bool take_key(Span *rest, Span ahead, Keys *keys)
{
	Key key = {0};
	if (take_number(&ahead, &key.low)) {
		key.high = key.low;
		if (!take_dashed_range(&ahead, &key))
			take_worded_range(&ahead, &key);
		take_open_end(&ahead, &key);
	} else if (!take_comparison(&ahead, &key)) {
		return false;
	}
	if (!at_boundary(ahead))
		return false;
	keys->key[keys->count++] = key;
	*rest = ahead;
	return true;
}

static bool take_further_key(Span *rest, Keys *keys)
{
	static const char *const joins[] = {", or", ", and", ",", "or", "and", "&", "/", NULL};
	Span ahead = *rest;
	if (keys->count == MAX_KEYS_IN_ROW || !take_any(&ahead, joins))
		return false;
	scan_blanks(&ahead);
	return take_key(rest, ahead, keys);
}

/* A dash that is not the sign of a number in the text. */
static bool take_dash(Span *rest)
{
	Span ahead = *rest;
	if (!scan_take(&ahead, "-"))
		return false;
	while (scan_take(&ahead, "-"))
		continue;
	scan_take(&ahead, ">");
	if (scan_at_digit(ahead) || dice_resembles(ahead))
		return false;
	*rest = ahead;
	return true;
}

/* Takes what parts the keys from the text, and says whether it was more than a single blank. */
static bool take_separator(Span *rest)
{
	bool closed = scan_take(rest, ")") || scan_take(rest, "]") || scan_take(rest, ",") ||
	              scan_take(rest, ";");
	while (scan_take(rest, "."))
		closed = true;
	closed = scan_take(rest, ")") || closed;
	Span gap = *rest;
	gap.length = (size_t)(scan_blanks(rest) - gap.at);
	if (closed)
		return true;
	Span ahead = *rest;
	if (scan_take(&ahead, "=>") || scan_take(&ahead, "=") || scan_take(&ahead, ":") ||
	    scan_take(&ahead, "→") || take_dash(&ahead)) {
		/* Far from its key and with nothing after it, a dash is the row: "no effect". */
		scan_blanks(&ahead);
		if (ahead.length || !gap.length)
			*rest = ahead;
		return true;
	}
	if (span_starts(*rest, "...."))
		while (scan_take(rest, ".") || scan_take(rest, " "))
			continue;
	return gap.length > 1 || span_starts(gap, "\t");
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
	Span rest = line;
	if (read_usual(line, keys))
		return true;
	keys->count = 0;
	/* Most lines of prose are turned away here. */
	if (!line.length || line.at[0] == '$' ||
	    (is_letter(line.at[0]) && !strchr("uolm", to_lower(line.at[0]))))
		return false;
	bool bracketed = scan_take(&rest, "(") || scan_take(&rest, "[");
	if (!take_key(&rest, rest, keys))
		return false;
	while (take_further_key(&rest, keys))
		continue;
	if (bracketed && !span_starts(rest, ")") && !span_starts(rest, "]"))
		return false;
	keys->punctuated = take_separator(&rest);
	keys->text = span_trim(rest);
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
	if (last_of(cell) == '-')
		keys->key[keys->count - 1].low = OPEN_BELOW;
	return true;
}

bool key_follows(Key before, Key after)
{
	int64_t high = before.high;
	return after.low > high &&
	       (after.low - 1 == high || (high > 10 && high % 10 == 6 && after.low - 5 == high));
}
