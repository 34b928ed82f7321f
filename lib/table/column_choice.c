/* Finds the column that a player means by a name, a number or odds. */
#include "table/columns.h"

#include "dice/dice.h"
#include "table/keys.h"
#include "text/text.h"

/* Spells a name as lower-case words with hyphens between: "2 to 1" and "02:01" are both 2-1. */
static void add_loosely(Buffer *out, Span name)
{
	Buffer words = {0};
	name = span_trim(name);
	if (dash_length(name))
		buffer_putc(out, '-');
	add_table_name(&words, name);
	size_t start = out->length;
	for (Span rest = buffer_span(&words); rest.length;) {
		Span word = span_take_until(&rest, '-');
		while (word.length > 1 && word.at[0] == '0' && is_digit(word.at[1]))
			word = span_from(word, 1);
		if (out->length > start && span_is(word, "to"))
			continue;
		if (out->length > start)
			buffer_putc(out, '-');
		buffer_add(out, word);
	}
	buffer_free(&words);
}

/* From the worst to the best. */
typedef enum { MATCH_NONE, MATCH_PART, MATCH_RANGE, MATCH_LOOSE, MATCH_EXACT } Match;

/* A word may be cut short, but a number may only lose words that follow it, as in "6:1 or more". */
static bool is_part_of(const char *whole, const char *part)
{
	size_t length = strlen(part);
	if (is_digit(part[0]) || part[0] == '-')
		return strncmp(whole, part, length) == 0 && whole[length] == '-' &&
		       is_letter(whole[length + 1]);
	for (const char *at = whole; (at = strstr(at, part)); at++)
		if (at == whole || at[-1] == '-')
			return true;
	return false;
}

static Match match_names(Span name, Span wanted)
{
	if (span_equal(name, wanted))
		return MATCH_EXACT;
	Buffer whole = {0}, part = {0};
	add_loosely(&whole, name);
	add_loosely(&part, wanted);
	Match match = MATCH_NONE;
	if (part.length && span_equal(buffer_span(&whole), buffer_span(&part)))
		match = MATCH_LOOSE;
	else if (part.length && is_part_of(buffer_string(&whole), buffer_string(&part)))
		match = MATCH_PART;
	buffer_free(&whole);
	buffer_free(&part);
	return match;
}

bool column_names_match(Span a, Span b)
{
	return match_names(a, b) >= MATCH_LOOSE;
}

/* Reads "2-3", "Average (2-3)" or "150-199%" as keys; and with `by_odds`, "3:1 or more" too. */
static bool read_range(Span name, bool by_odds, Keys *keys)
{
	Span before, inside;
	Buffer plain = {0};
	if (span_split(name, '(', &before, &inside))
		name = span_take_until(&inside, ')');
	for (size_t i = 0; i < name.length; i++) {
		Span rest = span_from(name, i);
		if (by_odds && span_starts(rest, ":1") && !(rest.length > 2 && is_digit(rest.at[2])))
			i++;
		else if (name.at[i] != '%')
			buffer_putc(&plain, name.at[i]);
	}
	bool is_range = keys_fill(buffer_span(&plain), keys) && keys->key->low <= keys->key->high;
	buffer_free(&plain);
	return is_range;
}

/* Takes "3" or "1.5". */
static bool take_decimal(Scanner *scanner, double *value)
{
	double unit = 1;
	bool found = scan_at_digit(scanner);
	for (*value = 0; scan_at_digit(scanner); scanner->rest = span_from(scanner->rest, 1))
		*value = *value * 10 + (scanner->rest.at[0] - '0');
	if (found && scan_take(scanner, "."))
		for (; scan_at_digit(scanner); scanner->rest = span_from(scanner->rest, 1))
			*value += (unit /= 10) * (scanner->rest.at[0] - '0');
	return found;
}

/* Takes odds such as "3:2", "3-2" or "3 to 2". Those of "3+ to 1" are open above. */
static bool take_odds(Scanner *scanner, double *ratio, bool *is_open)
{
	double against;
	if (!take_decimal(scanner, ratio))
		return false;
	*is_open = scan_take(scanner, "+");
	if (!(scan_take(scanner, ":") || scan_take(scanner, "-") || scan_take(scanner, " to ")) ||
	    !take_decimal(scanner, &against) || against == 0)
		return false;
	*ratio /= against;
	return true;
}

/* Whether the name is odds with an open end, as "1:3 or worse" is, and the wanted lie that way. */
static bool open_odds_hold(Span name, Span wanted)
{
	static const struct {
		const char *before, *after;
		bool opens_below;
	} ends[] = {
		{"", "or worse", true}, {"", "or less", true},    {"", "or lower", true},
		{"", "-", true},        {"<=", "", true},         {"", "or better", false},
		{"", "or more", false}, {"", "or higher", false}, {"", "or greater", false},
		{"", "+", false},       {">=", "", false},
	};
	double asked, end;
	Scanner scanner = {.rest = wanted};
	bool is_open;
	if (!take_odds(&scanner, &asked, &is_open) || scanner.rest.length)
		return false;
	scanner.rest = name;
	if (take_odds(&scanner, &end, &is_open) && !scanner.rest.length)
		return is_open ? asked >= end
		               : asked == end && memchr(name.at, 't', name.length) &&
		                     memchr(wanted.at, ':', wanted.length);
	for (size_t i = 0; i < COUNT_OF(ends); i++) {
		scanner.rest = name;
		if (ends[i].before[0] && !scan_take(&scanner, ends[i].before))
			continue;
		scan_blanks(&scanner);
		if (take_odds(&scanner, &end, &is_open) && span_is(span_trim(scanner.rest), ends[i].after))
			return ends[i].opens_below ? asked <= end : asked >= end;
	}
	return false;
}

static bool range_holds(Span name, Span wanted)
{
	bool by_odds = wanted.length && memchr(wanted.at, ':', wanted.length);
	Keys number, keys;
	return wanted.length && !is_letter(wanted.at[0]) && read_range(wanted, by_odds, &number) &&
	       number.count == 1 && number.key->low == number.key->high &&
	       read_range(name, by_odds, &keys) && (!by_odds || memchr(name.at, ':', name.length)) &&
	       keys.key->low <= number.key->low && number.key->low <= keys.key[keys.count - 1].high;
}

bool column_name_fits(Span name, Span wanted)
{
	return column_names_match(name, wanted) || range_holds(name, wanted);
}

/* Ranges rise from each to the next. "1-3 1-2 1-1" and "1-1 2-1" are odds. */
static bool has_dashed_odds(const Table *table)
{
	Keys keys;
	int64_t last = INT64_MIN;
	for (size_t i = 0; i < table->column_count; i++) {
		if (!keys_fill(table->columns[i].column_name, &keys))
			continue;
		if (keys.key->high < keys.key->low || (i && keys.key->low <= last))
			return true;
		last = keys.key[keys.count - 1].high;
	}
	return false;
}

static void append_column_names(const Table *table, Error *error)
{
	for (size_t i = 0; i < table->column_count; i++)
		error_append(error, "%s%.*s", i ? ", " : ": ", SPAN_ARG(table->columns[i].column_name));
}

static const Table *find_column(const Table *table, Span name, Error *error)
{
	const Table *found = NULL;
	Match best = MATCH_NONE;
	bool tied = false, has_ranges = !has_dashed_odds(table);
	for (size_t i = 0; i < table->column_count; i++) {
		Match match = match_names(table->columns[i].column_name, name);
		if (match < MATCH_RANGE &&
		    (open_odds_hold(table->columns[i].column_name, name) ||
		     (has_ranges && range_holds(table->columns[i].column_name, name))))
			match = MATCH_RANGE;
		tied = match == best || (tied && match < best);
		if (match > best) {
			best = match;
			found = &table->columns[i];
		}
	}
	if (found && !tied)
		return found;
	error_set(error, BAD_INPUT, "the table '%.*s' has %s column '%.*s'; choose one of",
	          SPAN_ARG(table->name), found ? "more than one" : "no", SPAN_ARG(utf8_head(name, 60)));
	append_column_names(table, error);
	return NULL;
}

const Table *table_column(const Table *table, Span name, int64_t shift, Error *error)
{
	if (!table->column_count && !table_check_rollable(table, error))
		return NULL;
	if (!table->column_count && table->column_name.length && match_names(table->column_name, name))
		return table;
	if (!table->column_count) {
		error_set(error, BAD_INPUT,
		          "the table '%.*s' has no column '%.*s', nor any other; it needs a header with a "
		          "cell for each of a row's, all parted by tabs, bars or two blanks",
		          SPAN_ARG(table->name), SPAN_ARG(utf8_head(name, 60)));
		return NULL;
	}
	const Table *column = find_column(table, name, error);
	if (!column)
		return NULL;
	int64_t index = column - table->columns + shift, last = (int64_t)table->column_count - 1;
	column = &table->columns[index < 0 ? 0 : index > last ? last : index];
	return table_check_rollable(column, error) ? column : NULL;
}

bool table_check_rollable(const Table *table, Error *error)
{
	if (table->fault) {
		*error = *table->fault;
		return false;
	}
	if (!table_needs_column(table))
		return true;
	error_set(error, BAD_INPUT, "each column of '%.*s' has keys of its own; choose one of",
	          SPAN_ARG(table->name));
	append_column_names(table, error);
	return false;
}
