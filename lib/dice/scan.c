/* Notation is pasted from books as well as typed, so a minus may be any dash, and times a cross. */
#include "dice/scan.h"

#include <inttypes.h>
#include <string.h>

#include "text/text.h"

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
