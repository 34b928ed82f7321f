#include "dice/comparison.h"

#include <inttypes.h>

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
		scan_take(scanner, ":");
		return scan_colon_target(scanner, test);
	}
	int64_t value;
	scan_blanks(scanner);
	if (!scan_signed(scanner, &value))
		return false;
	if ((signs.low > 0 && value == INT64_MAX) || (signs.high < 0 && value == -INT64_MAX))
		return scan_fail(scanner, at, "nothing lies beyond the limit of %" PRId64, INT64_MAX);
	test->low = signs.low < 0 ? -INT64_MAX : value + signs.low;
	test->high = signs.high > 0 ? INT64_MAX : value + signs.high;
	return true;
}
