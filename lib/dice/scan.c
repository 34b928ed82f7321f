/* Notation is pasted from books as well as typed, so a minus may be any dash, and times a cross. */
#include <inttypes.h>

#include "dice/internal.h"

const char *scan_sign(Span *rest)
{
	static const struct {
		uint32_t first, last;
		const char *ascii;
	} signs[] = {
		{0x00a0, 0x00a0, " "}, {0x00d7, 0x00d7, "*"},  {0x00f7, 0x00f7, "/"},
		{0x2002, 0x200a, " "}, {0x2010, 0x2015, "-"},  {0x202f, 0x202f, " "},
		{0x2212, 0x2212, "-"}, {0x2264, 0x2264, "<="}, {0x2265, 0x2265, ">="},
		{'\t', '\t', " "},
	};
	if (rest->at[0] >= ' ' && rest->at[0] <= '~') {
		*rest = span_from(*rest, 1);
		return NULL;
	}
	uint32_t c = utf8_take(rest);
	for (size_t i = 0; i < COUNT_OF(signs); i++)
		if (c >= signs[i].first && c <= signs[i].last)
			return signs[i].ascii;
	return NULL;
}

bool scan_take_in_full(Scanner *scanner, const char *wanted)
{
	Span rest = scanner->rest;
	size_t same = 0;
	while (wanted[same] && same < rest.length && to_lower(rest.at[same]) == to_lower(wanted[same]))
		same++;
	if (!wanted[same]) {
		scanner->rest = span_from(rest, same);
		return true;
	}
	const char *sign = scan_sign(&rest);
	if (!sign || strcmp(sign, wanted) != 0)
		return false;
	scanner->rest = rest;
	return true;
}

const char *scan_blanks(Scanner *scanner)
{
	while (scan_take(scanner, " "))
		continue;
	return scanner->rest.at;
}

bool scan_word_in_full(Scanner *scanner, const char *word)
{
	Scanner ahead = {.rest = scanner->rest};
	if (!scan_take(&ahead, word))
		return false;
	/* No blank is needed before a die, min or max. */
	if (ahead.rest.length && is_letter(ahead.rest.at[0]) && !scan_at(&ahead, "d") &&
	    !scan_at(&ahead, "m"))
		return false;
	scanner->rest = ahead.rest;
	return true;
}

const char *scan_operator_word(Scanner *scanner)
{
	static const char *const words[] = {"then", "gt", "ge", "lt", "le", "eq"};
	for (size_t i = 0; i < COUNT_OF(words); i++)
		if (scan_word(scanner, words[i]))
			return words[i];
	return NULL;
}

bool scan_at_sides(const Scanner *scanner)
{
	return scan_at_digit(scanner) || scan_at(scanner, "%") || scan_at(scanner, "{") ||
	       scan_at(scanner, "f") || scan_at(scanner, "av");
}

bool scan_at_end_of_die(const Scanner *scanner)
{
	Span rest = scanner->rest;
	return !rest.length || !is_letter(rest.at[0]) || strchr("kdrex", to_lower(rest.at[0]));
}

bool scan_at_digit(const Scanner *scanner)
{
	return scanner->rest.length && is_digit(scanner->rest.at[0]);
}

bool scan_expected(Scanner *scanner, const char *what)
{
	Span rest = scanner->rest;
	scanner->ran_out = !rest.length;
	if (!rest.length)
		return scan_fail(scanner, rest.at, "expected %s, but the dice end here", what);
	Span word = utf8_head(span_take_word(&rest), 40);
	return scan_fail(scanner, scanner->rest.at, "expected %s, not '%.*s'", what, SPAN_ARG(word));
}

bool scan_number(Scanner *scanner, int64_t *value)
{
	*value = 0;
	if (!scan_at_digit(scanner))
		return scan_expected(scanner, "a number");
	Span digits = {scanner->rest.at, 0};
	for (; scan_at_digit(scanner); digits.length++)
		scanner->rest = span_from(scanner->rest, 1);
	if (!number_signed(digits, 0, INT64_MAX, value))
		return scan_fail(scanner, digits.at, "this number is too large: the limit is %" PRId64,
		                 INT64_MAX);
	return true;
}

bool scan_signed(Scanner *scanner, int64_t *value)
{
	bool negative = !scan_take(scanner, "+") && scan_take(scanner, "-");
	if (!scan_number(scanner, value))
		return false;
	*value = negative ? -*value : *value;
	return true;
}

/* Comparisons, and the targets that dice are tested against. */

/* Each sign stands before any that it begins with. */
static const struct {
	const char *sign, *word;
	Test signs;
} relations[] = {
	{">=", "ge", {0, 1}},  {"<=", "le", {-1, 0}}, {">", "gt", {1, 1}},
	{"<", "lt", {-1, -1}}, {"==", "eq", {0, 0}},  {"=", "eq", {0, 0}},
};

static bool take_relation_sign(Scanner *scanner, Test *signs)
{
	for (size_t i = 0; i < COUNT_OF(relations); i++) {
		*signs = relations[i].signs;
		if (scan_take(scanner, relations[i].sign))
			return true;
	}
	return false;
}

bool take_relation(Scanner *scanner, Test *signs)
{
	for (size_t i = 0; i < COUNT_OF(relations); i++) {
		*signs = relations[i].signs;
		if (scan_take(scanner, relations[i].sign) || scan_word(scanner, relations[i].word))
			return true;
	}
	return false;
}

char take_minus_drop(Scanner *scanner)
{
	Scanner ahead = {.rest = scanner->rest};
	scan_blanks(&ahead);
	if (!scan_take(&ahead, "-"))
		return 0;
	scan_blanks(&ahead);
	char end = (char)(scan_take(&ahead, "l") ? 'l' : scan_take(&ahead, "h") ? 'h' : 0);
	Scanner after = ahead;
	bool in_word = after.rest.length && is_letter(after.rest.at[0]) && !scan_at(&after, "x") &&
	               !scan_operator_word(&after);
	if (!end || in_word)
		return 0;
	scanner->rest = ahead.rest;
	return end;
}

/* Whether a "d" comes next that begins a die, and not "dh" or "dl". */
static bool at_die(const Scanner *scanner)
{
	return scan_at(scanner, "d") && !scan_at(scanner, "dh") && !scan_at(scanner, "dl");
}

bool scan_at_target(const Scanner *scanner)
{
	if (!scanner->rest.length)
		return false;
	Scanner ahead = {.rest = scanner->rest};
	Test signs;
	scan_blanks(&ahead);
	if (scan_at(&ahead, ":"))
		return true;
	if (!take_relation_sign(&ahead, &signs))
		return false;
	scan_blanks(&ahead);
	if (!scan_take(&ahead, "+"))
		scan_take(&ahead, "-");
	scan_blanks(&ahead);
	if (!scan_at_digit(&ahead))
		return false;
	while (scan_at_digit(&ahead))
		ahead.rest = span_from(ahead.rest, 1);
	scan_blanks(&ahead);
	return !at_die(&ahead);
}

/* Takes a sign that means "or more" or "or less": one with nothing after it to add or subtract. */
static bool take_open_end(Scanner *scanner, const char *sign)
{
	Scanner ahead = *scanner;
	if (take_minus_drop(&ahead) || !scan_take(&ahead, sign))
		return false;
	Span after = ahead.rest;
	scan_blanks(&ahead);
	if (scan_at_digit(&ahead) || at_die(&ahead) || scan_at(&ahead, "(") || scan_at(&ahead, "min") ||
	    scan_at(&ahead, "max"))
		return false;
	scanner->rest = after;
	return true;
}

bool scan_faces(Scanner *scanner, Test *test)
{
	int64_t value;
	if (!scan_signed(scanner, &value))
		return false;
	*test = (Test){value, value};
	if (take_open_end(scanner, "+"))
		test->high = INT64_MAX;
	else if (take_open_end(scanner, "-"))
		test->low = -INT64_MAX;
	return true;
}

static bool scan_colon_target(Scanner *scanner, Test *test)
{
	if (!scan_faces(scanner, test))
		return false;
	Scanner ahead = *scanner;
	if (test->low == test->high && (scan_take(&ahead, "+") || scan_take(&ahead, "-")))
		return scan_fail(scanner, scanner->rest.at,
		                 "this sign could end the target or begin a sum; write 6d6:4++1 for "
		                 "4 or more and then add 1, or 6d6=4+1 for exactly 4");
	return true;
}

bool scan_target(Scanner *scanner, Test *test)
{
	const char *at = scan_blanks(scanner);
	Test signs;
	if (!take_relation_sign(scanner, &signs)) {
		scanner->bound = NULL;
		scan_take(scanner, ":");
		return scan_colon_target(scanner, test);
	}
	int64_t value;
	scanner->bound = scan_blanks(scanner);
	if (!scan_signed(scanner, &value))
		return false;
	if ((signs.low > 0 && value == INT64_MAX) || (signs.high < 0 && value == -INT64_MAX))
		return scan_fail(scanner, at, "nothing lies beyond the limit of %" PRId64, INT64_MAX);
	test->low = signs.low < 0 ? -INT64_MAX : value + signs.low;
	test->high = signs.high > 0 ? INT64_MAX : value + signs.high;
	return true;
}
