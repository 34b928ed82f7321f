#include "sys/expressions.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "dice/scan.h"
#include "sys/output.h"

void args_want_dice_or_table(const Args *args)
{
	const char *tool = args->tool->name;
	bool has_table = args_has(args, OPT_TABLE);
	if (has_table && args->operand_count)
		die_usage("unexpected '%s': a table brings its own die, and a modifier is --mod +2",
		          args->operands[0]);
	if (!has_table && !args->operand_count)
		die_usage("give dice or a table, as in '%s 2d6' or '%s -t FILE'; see %s --help", tool, tool,
		          tool);
	if (!has_table && args_has(args, OPT_MOD))
		die_usage("--mod is for a table; with dice, write it in, as in 2d6+2");
	if (!has_table && args_has(args, OPT_RULES))
		die_usage("--rules is for a table; name one with -t");
}

static bool opens_with_operator(Span word)
{
	static const char *const operators[] = {"+", "-", "*", "x", "/", ")"};
	Scanner scanner = {.rest = word};
	for (size_t i = 0; i < COUNT_OF(operators); i++)
		if (scan_take(&scanner, operators[i]))
			return true;
	return scan_at_comparison(&scanner);
}

/* Whether the text stops short: "2d6 +" does, but "10d6:4+" does not. */
static bool wants_more(Span text)
{
	char last = (char)(text.length ? to_lower(text.at[text.length - 1]) : ' ');
	if (!strchr("+-*x/(<>=,{", last) && (unsigned char)last < 0x80)
		return false;
	Error ignored;
	Dice *whole = dice_parse(text, (Origin){0}, &ignored);
	dice_free(whole);
	return !whole;
}

static Dice *parse_or_die(Span text, const char *first_word, bool alone)
{
	Error error;
	Dice *dice = dice_parse(text, (Origin){.text = text}, &error);
	if (!dice) {
		if (access(first_word, F_OK) == 0)
			error_append(&error, "; to roll on the file, write -t %s", first_word);
		else if (is_letter(first_word[0]) && !dice_resembles(text))
			error_append(&error, "; a table needs -t");
		die(&error);
	}
	if (!alone && !dice_reach(dice)->count && strspn(first_word, "0123456789") == text.length)
		die_input("'%s' stands alone among the dice; join it to them, as in 2d6 or d6+2",
		          first_word);
	return dice;
}

Expressions expressions_read(const Args *args)
{
	Expressions expressions = {calloc((size_t)args->operand_count + 1, sizeof(Dice *)), 0};
	Buffer text = {0};
	for (int next = 0; next < args->operand_count; text.length = 0) {
		const char *first_word = args->operands[next++];
		buffer_puts(&text, first_word);
		while (next < args->operand_count && (opens_with_operator(span_of(args->operands[next])) ||
		                                      wants_more(buffer_span(&text))))
			buffer_printf(&text, " %s", args->operands[next++]);
		if (!expressions.dice || text.failed)
			die_input("out of memory");
		expressions.dice[expressions.count++] =
			parse_or_die(buffer_span(&text), first_word, args->operand_count == 1);
	}
	buffer_free(&text);
	return expressions;
}

void expressions_free(Expressions *expressions)
{
	for (size_t i = 0; i < expressions->count; i++)
		dice_free(expressions->dice[i]);
	free(expressions->dice);
}
