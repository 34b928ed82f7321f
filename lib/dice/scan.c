/* Notation is pasted from books as well as typed, so a minus may be any dash, and times a cross. */
#include <stdio.h>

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

bool scan_take_in_full(Span *rest, const char *wanted)
{
	Span after = *rest;
	if (span_starts(after, wanted)) {
		*rest = span_from(after, strlen(wanted));
		return true;
	}
	const char *sign = scan_sign(&after);
	if (!sign || strcmp(sign, wanted) != 0)
		return false;
	*rest = after;
	return true;
}

bool scan_at_any(Span rest, const char *characters)
{
	while (*characters && !scan_at(rest, (char[]){*characters, '\0'}))
		characters++;
	return *characters != '\0';
}

const char *scan_blanks(Span *rest)
{
	while (scan_take(rest, " "))
		continue;
	return rest->at;
}

bool scan_minus(Span *rest)
{
	return !scan_take(rest, "+") && scan_take(rest, "-");
}

bool scan_word(Span *rest, const char *word)
{
	Span after = *rest;
	/* No blank is needed before a die, min or max. */
	if (!scan_take(&after, word) || (scan_at_letter(after) && !scan_at_any(after, "dm")))
		return false;
	*rest = after;
	return true;
}

const char *scan_operator_word(Span *rest)
{
	static const char *const words[] = {"then", "gt", "ge", "lt", "le", "eq"};
	for (size_t i = 0; i < COUNT_OF(words); i++)
		if (scan_word(rest, words[i]))
			return words[i];
	return NULL;
}

bool scan_at_sides(Span rest)
{
	return scan_at_digit(rest) || scan_at_any(rest, "%{f") || scan_at(rest, "av");
}

bool scan_at_end_of_die(Span rest)
{
	return !scan_at_letter(rest) || scan_at_any(rest, "kdrex");
}

/* Takes "dF" or "dAv", which ordinary words may begin with too. */
static bool take_named_die(Span *rest)
{
	return scan_take(rest, "df") || scan_take(rest, "davg") || scan_take(rest, "dav");
}

bool scan_at_bare_die(Span rest)
{
	if (take_named_die(&rest))
		return scan_at_end_of_die(rest) || scan_operator_word(&rest);
	return scan_take(&rest, "d") && scan_at_sides(rest);
}

bool dice_resembles(Span text)
{
	enum { MOST_MODIFIER_LETTERS = 3 }; /* with more, it is a word such as "Davenport" */
	while (scan_take(&text, "(") || scan_take(&text, "-"))
		continue;
	take_digits(&text);
	if (!take_named_die(&text))
		return scan_at_bare_die(text);
	size_t letters = 0;
	while (scan_at_letter(span_from(text, letters)))
		letters++;
	return letters <= MOST_MODIFIER_LETTERS && scan_at_end_of_die(text);
}

bool scan_relation(Span *rest, Test *signs)
{
	/* Each sign stands before any that it begins with. */
	static const struct {
		const char *sign, *word;
		Test signs;
	} relations[] = {
		{">=", "ge", {0, 1}},  {"<=", "le", {-1, 0}}, {">", "gt", {1, 1}},
		{"<", "lt", {-1, -1}}, {"==", "eq", {0, 0}},  {"=", "eq", {0, 0}},
	};
	for (size_t i = 0; i < COUNT_OF(relations); i++) {
		*signs = relations[i].signs;
		if (scan_take(rest, relations[i].sign) || scan_word(rest, relations[i].word))
			return true;
	}
	return false;
}

char scan_minus_drop(Span *rest)
{
	Span ahead = *rest;
	scan_blanks(&ahead);
	if (!scan_take(&ahead, "-"))
		return 0;
	scan_blanks(&ahead);
	char end = (char)(scan_take(&ahead, "l") ? 'l' : scan_take(&ahead, "h") ? 'h' : 0);
	Span after = ahead;
	if (!end || (scan_at_letter(after) && !scan_at(after, "x") && !scan_operator_word(&after)))
		return 0;
	*rest = ahead;
	return end;
}

/* Whether a "d" comes next that begins a die, and not "dh" or "dl". */
static bool at_die(Span rest)
{
	return scan_take(&rest, "d") && !scan_at_any(rest, "hl");
}

bool scan_at_target(Span rest)
{
	scan_blanks(&rest);
	if (!rest.length || scan_at_letter(rest) || !scan_relation(&rest, &(Test){0}))
		return scan_at(rest, ":");
	scan_blanks(&rest);
	scan_minus(&rest);
	scan_blanks(&rest);
	bool has_number = take_digits(&rest).length > 0;
	scan_blanks(&rest);
	return has_number && !at_die(rest);
}

void parse_fail(Parser *parser, const char *at, const char *format, ...)
{
	if (parser->failed)
		return;
	char message[sizeof parser->error->message];
	va_list arguments;
	va_start(arguments, format);
	vsnprintf(message, sizeof message, format, arguments);
	va_end(arguments);
	(void)fail_at(parser->error, parser->origin, at, "%s", message);
	parser->failed = true;
	parser->rest = span_from(parser->rest, parser->rest.length);
}

void parse_expected(Parser *parser, const char *what)
{
	Span rest = parser->rest, word = utf8_head(span_take_word(&rest), 40);
	parser->ran_out |= !parser->rest.length && !parser->failed;
	if (parser->rest.length)
		parse_fail(parser, parser->rest.at, "expected %s, not '%.*s'", what, SPAN_ARG(word));
	else
		parse_fail(parser, parser->rest.at, "expected %s, but the dice end here", what);
}

int64_t parse_number(Parser *parser)
{
	int64_t value = 0;
	Span digits = take_digits(&parser->rest);
	if (!digits.length)
		parse_expected(parser, "a number");
	else if (!number_signed(digits, 0, INT64_MAX, &value))
		parse_fail(parser, digits.at, "this number is too large: the limit is %" PRId64, INT64_MAX);
	return value;
}

int64_t parse_signed(Parser *parser)
{
	return scan_minus(&parser->rest) ? -parse_number(parser) : parse_number(parser);
}

/* Takes a sign that means "or more" or "or less": one with nothing after it to add or subtract. */
static bool take_open_end(Span *rest, const char *sign)
{
	Span ahead = *rest;
	if (scan_minus_drop(&ahead) || !scan_take(&ahead, sign))
		return false;
	scan_blanks(&ahead);
	return !scan_at_digit(ahead) && !at_die(ahead) && !scan_at(ahead, "(") &&
	       !scan_at(ahead, "min") && !scan_at(ahead, "max") && scan_take(rest, sign);
}

Test parse_faces(Parser *parser)
{
	int64_t value = parse_signed(parser);
	if (take_open_end(&parser->rest, "+"))
		return (Test){value, INT64_MAX};
	return (Test){take_open_end(&parser->rest, "-") ? -INT64_MAX : value, value};
}

Test parse_target(Parser *parser)
{
	const char *at = scan_blanks(&parser->rest);
	Test signs;
	parser->bound = NULL;
	if (scan_take(&parser->rest, ":") || !scan_relation(&parser->rest, &signs)) {
		Test test = parse_faces(parser);
		if (test.low == test.high && scan_at_any(parser->rest, "+-"))
			parse_fail(parser, parser->rest.at,
			           "this sign could end the target or begin a sum; write 6d6:4++1 for "
			           "4 or more and then add 1, or 6d6=4+1 for exactly 4");
		return test;
	}
	parser->bound = scan_blanks(&parser->rest);
	int64_t value = parse_signed(parser);
	Test test = {-INT64_MAX, INT64_MAX};
	if ((signs.low >= 0 && !checked_sum(value, signs.low, &test.low)) ||
	    (signs.high <= 0 && !checked_sum(value, signs.high, &test.high)))
		parse_fail(parser, at, "nothing lies beyond the limit of %" PRId64, INT64_MAX);
	return test;
}
