/* Notation is pasted from books as well as typed, so a minus may be any dash, and times a cross. */
#include "dice/scan.h"

#include <inttypes.h>
#include <string.h>

#include "text/number.h"
#include "text/utf8.h"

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
	uint32_t c = utf8_take(rest);
	for (size_t i = 0; i < COUNT_OF(signs); i++)
		if (c >= signs[i].first && c <= signs[i].last)
			return signs[i].ascii;
	return NULL;
}

bool scan_take_slowly(Scanner *scanner, const char *wanted)
{
	Span rest = scanner->rest;
	if (span_starts(rest, wanted)) {
		scanner->rest = span_from(rest, strlen(wanted));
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

bool scan_at_digit(const Scanner *scanner)
{
	return scanner->rest.length && is_digit(scanner->rest.at[0]);
}

bool scan_expected(Scanner *scanner, const char *what)
{
	Span rest = scanner->rest;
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

bool scan_at_comparison(const Scanner *scanner)
{
	static const char *const openers[] = {">=", "<=", ">", "<", "=", ":"};
	Scanner ahead = *scanner;
	scan_blanks(&ahead);
	for (size_t i = 0; i < COUNT_OF(openers); i++)
		if (scan_take(&ahead, openers[i]))
			return true;
	return false;
}

/* Takes a sign that means "or more" or "or less": one with nothing after it to add or subtract. */
static bool take_open_end(Scanner *scanner, const char *sign)
{
	Scanner ahead = *scanner;
	if (!scan_take(&ahead, sign))
		return false;
	Span after = ahead.rest;
	scan_blanks(&ahead);
	bool drops = span_starts(ahead.rest, "dh") || span_starts(ahead.rest, "dl");
	if (!drops && (scan_at_digit(&ahead) || scan_take(&ahead, "d") || scan_take(&ahead, "(")))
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

static bool scan_target(Scanner *scanner, Test *test)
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

bool scan_comparison(Scanner *scanner, Test *test)
{
	const char *at = scan_blanks(scanner);
	if (scan_take(scanner, ":"))
		return scan_target(scanner, test);
	bool at_least = scan_take(scanner, ">=");
	bool at_most = !at_least && scan_take(scanner, "<=");
	bool above = !at_least && !at_most && scan_take(scanner, ">");
	bool below = !at_least && !at_most && !above && scan_take(scanner, "<");
	if (scanner->rest.at == at && !scan_take(scanner, "=="))
		scan_take(scanner, "=");
	int64_t value;
	scan_blanks(scanner);
	if (!scan_signed(scanner, &value))
		return false;
	if ((above && value == INT64_MAX) || (below && value == -INT64_MAX))
		return scan_fail(scanner, at, "nothing lies beyond the limit of %" PRId64, INT64_MAX);
	test->low = at_most || below ? -INT64_MAX : value + above;
	test->high = at_least || above ? INT64_MAX : value - below;
	return true;
}
