/* roll - roll dice, or roll on any table */
#include <stdio.h>
#include <unistd.h>

#include "roll.h"

static const OptionHelp options[] = {
	{OPT_COUNT, "roll COUNT times"},
	{OPT_SEED, "roll the same way each time"},
	{OPT_DICE, "use dice that you threw"},
	{OPT_VERBOSE, "show the dice as they fell"},
	{OPT_TABLE, "roll on FILE, FILE:NAME, - (standard input) or a built-in table"},
	{OPT_MOD, "add N to the table's die"},
	{OPT_COLUMN, "use one column of a two-way table, such as 2:1 or winter"},
	{OPT_SHIFT, "move N columns right, or left if N is negative"},
	{OPT_NO_REPEAT, "draw rows like cards, so that none comes twice"},
	{OPT_RULES, "use the tables of the house rules in FILE"},
	{OPT_LIST, "list the tables that are built in, or in a file"},
	{OPT_SHOW, "print a table, a file or 'settings', ready to edit"},
	{OPT_LOG, "copy a game log, and add the roll to it"},
	{OPT_END, NULL},
};

static const Tool tool = {
	.name = "roll",
	.operands = "DICE... | - | -t TABLE",
	.most_operands = ANY_NUMBER,
	.summary = "Roll dice, or roll on any table.",
	.options = options,
	.examples = "  roll 2d6+3                    also d%, d66, dF, dAv, d{0,0,1,3}\n"
				"  roll -v 4d6k3                 keep the best three, and show them\n"
				"  roll 10d6:4+                  count the dice that show 4 or more\n"
				"  roll 2d6x10 d6e 2d6r1         multiply; explode; reroll ones\n"
				"  roll -t weather.txt --mod +1  roll on a table as you pasted it\n"
				"  roll -t crt.md --column 2:1   one column of a results table\n"
				"  roll --show contact           print a table, to edit as house rules\n",
};

static void roll_once(Rolling *rolling, const Dice *dice)
{
	Error error;
	Buffer *out = &rolling->out, *working = rolling->verbose || rolling->log ? out : NULL;
	RollResult result = rolling_begin_line(rolling, dice);
	if (working)
		buffer_printf(out, "%s: ", dice_title(dice));
	if (!dice_throw(dice, &rolling->cup, working, &result.total, &error))
		die(&error);
	if (working)
		buffer_puts(out, " = ");
	number_add(out, result.total);
	rolling_end_line(rolling, result);
}

static void roll_rounds(Rolling *rolling, Dice *const *dice, size_t count)
{
	if (count == 1 && !rolling->verbose && !rolling->log && !rolling->cup.thrown_count) {
		totals_print(dice[0], &rolling->rng, rolling->count, &rolling->out);
		return;
	}
	for (int64_t round = 0; rolling_has_round(rolling, round); round++)
		for (size_t i = 0; i < count; i++)
			roll_once(rolling, dice[i]);
}

static ExitStatus roll_operands(const Args *args)
{
	Expressions expressions = expressions_read(args);
	Rolling rolling;
	rolling_begin(&rolling, args);
	roll_rounds(&rolling, expressions.dice, expressions.count);
	expressions_free(&expressions);
	return rolling_finish(&rolling);
}

/* With no `rolling`, only checks the line. */
static bool roll_line(Rolling *rolling, Origin line, Error *error)
{
	Span rest = line.text, text = span_trim(span_take_until(&rest, '#'));
	if (!text.length)
		return true;
	Dice *dice = dice_parse_labelled(text, line, error);
	if (!dice)
		return false;
	if (rolling)
		roll_rounds(rolling, &dice, 1);
	dice_free(dice);
	return true;
}

/* Answers each line as it is typed, and goes on after a bad one. Returns whether all were good. */
static bool roll_typed_lines(Rolling *rolling)
{
	Error error;
	bool faultless = true;
	char *line = NULL;
	size_t capacity = 0;
	for (ssize_t length; (length = getline(&line, &capacity, stdin)) > 0;) {
		Span rest = {line, (size_t)length};
		if (!roll_line(rolling, (Origin){.text = span_take_until(&rest, '\n')}, &error)) {
			warn(&error);
			faultless = false;
		}
		output_flush(&rolling->out);
	}
	free(line);
	return faultless;
}

static ExitStatus roll_input_lines(const Args *args)
{
	Rolling rolling;
	Error error;
	rolling_begin(&rolling, args);
	if (isatty(STDIN_FILENO)) {
		bool faultless = roll_typed_lines(&rolling);
		return rolling_finish(&rolling) == EXIT_OK && faultless ? EXIT_OK : EXIT_BAD_INPUT;
	}
	Input input = input_read(NULL);
	for (int pass = 0; pass < 2; pass++)
		for (Lines lines = lines_of(input.source); lines_next(&lines);)
			if (!roll_line(pass ? &rolling : NULL, lines.line, &error))
				die(&error);
	input_free(&input);
	return rolling_finish(&rolling);
}

static ExitStatus describe_tables(const Args *args)
{
	static const Option for_rolling[] = {OPT_COUNT, OPT_SEED, OPT_DICE,
	                                     OPT_MOD,   OPT_LOG,  OPT_NO_REPEAT};
	Option asked = args_has(args, OPT_LIST) ? OPT_LIST : OPT_SHOW;
	args_exclude(args, OPT_LIST, OPT_SHOW);
	for (size_t i = 0; i < COUNT_OF(for_rolling); i++)
		args_exclude(args, asked, for_rolling[i]);
	const char *wanted = args->operand_count ? args->operands[0] : args->value[OPT_TABLE];
	if (args->operand_count + args_has(args, OPT_TABLE) > 1 || (!wanted && asked == OPT_SHOW))
		die_usage("name one table or file, as in: roll --show contact");

	TableLookup lookup;
	Buffer out = {0};
	table_lookup_open(&lookup, args, wanted, NULL);
	if (asked == OPT_LIST)
		list_tables(&lookup, &out);
	else
		show_tables(&lookup, &out);
	table_lookup_close(&lookup);
	return output_finish(&out);
}

int main(int argc, char **argv)
{
	Args args = args_parse(&tool, argc, argv);
	if (args_has(&args, OPT_LIST) || args_has(&args, OPT_SHOW))
		return describe_tables(&args);
	args_want_dice_or_table(&args);
	if (args_has(&args, OPT_TABLE))
		return roll_on_table(&args);
	if (args.operand_count > 1 || strcmp(args.operands[0], "-") != 0)
		return roll_operands(&args);
	if (args_has(&args, OPT_LOG))
		die_usage("standard input cannot be both the log and the dice; give the dice as operands");
	return roll_input_lines(&args);
}
