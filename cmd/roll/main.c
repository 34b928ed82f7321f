/* roll - roll dice, or roll on any table */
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
