/* Dice on the command line, for roll and odds. */
#include "sys/sys.h"

void args_want_dice_or_table(const Args *args)
{
	const char *tool = args->tool->name;
	bool has_table = args_has(args, OPT_TABLE);
	Option for_table = args_first_given(
		args, (Option[]){OPT_RULES, OPT_COLUMN, OPT_SHIFT, OPT_NO_REPEAT, OPT_END});
	if (has_table && args->operand_count)
		die_usage("unexpected '%s': a table brings its own die, and a modifier is --mod +2",
		          args->operands[0]);
	if (!has_table && !args->operand_count)
		die_usage("give dice or a table, as in '%s 2d6' or '%s -t FILE'; see %s --help", tool, tool,
		          tool);
	if (!has_table && args_has(args, OPT_MOD))
		die_usage("--mod is for a table; with dice, write it in, as in 2d6+2");
	if (!has_table && for_table)
		die_usage("--%s is for a table; name one with -t", option_name(for_table));
}

static Dice *parse_or_die(Span text, const char *first_word, bool alone)
{
	Error error;
	Dice *dice = dice_parse_labelled(text, (Origin){.text = text}, &error);
	if (!dice) {
		if (access(first_word, F_OK) == 0)
			error_append(&error, "; to roll on the file, write -t %s", first_word);
		else if (is_letter(first_word[0]) && error.caret == 0 && !dice_resembles(text))
			error_append(&error, "; a table needs -t");
		die(&error);
	}
	if (!alone && !dice_reach(dice)->count && strspn(first_word, "0123456789") == text.length)
		die_input("'%s' stands alone among the dice; join it to them, as in 2d6 or d6+2",
		          first_word);
	return dice;
}

/* Joins the operands of the expression that begins at `next`, and returns the one after them. */
static int join_expression(const Args *args, int next, Buffer *text)
{
	buffer_puts(text, args->operands[next++]);
	for (bool in_label = false; next < args->operand_count; next++) {
		const char *word = args->operands[next];
		in_label |= strcmp(word, "#") == 0;
		if (!in_label && !dice_is_continuation(span_of(word)) &&
		    !dice_is_unfinished(buffer_span(text)))
			break;
		buffer_printf(text, " %s", word);
	}
	return next;
}

Expressions expressions_read(const Args *args)
{
	Expressions expressions = {allocate((size_t)args->operand_count + 1, sizeof(Dice *)), 0};
	Buffer text = {0};
	for (int next = 0; next < args->operand_count; text.length = 0) {
		const char *first_word = args->operands[next];
		next = join_expression(args, next, &text);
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
