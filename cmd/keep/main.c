/* keep - save a log safely, and show what is new */
#include "keep.h"

static const OptionHelp options[] = {
	{OPT_ALL, "show every new sentence, routine moves too"},
	{OPT_AS, "tell the news as the enemy or the umpire has it"},
	{OPT_UNDO, "take back the last turn"},
	{OPT_STEP, "with --undo, take back only the last command"},
	{OPT_TO_LINE, "with --undo, take back all that comes after line N instead"},
	{OPT_END, NULL},
};

static const Tool tool = {
	.name = "keep",
	.operands = "FILE",
	.most_operands = 1,
	.summary = "Save the log on standard input as FILE, if it is whole and extends FILE, and\n"
			   "show what is new. The version before is left as FILE~.",
	.options = options,
	.examples = "  muster | keep game.log\n"
				"  order 2 ford <game.log | keep game.log\n"
				"  keep --undo game.log\n",
};

int main(int argc, char **argv)
{
	Args args = args_parse(&tool, argc, argv);
	int last_line = (int)args_number(&args, OPT_TO_LINE, 1, INT_MAX,
	                                 args_has(&args, OPT_STEP) ? LAST_COMMAND : LAST_TURN);
	args_exclude(&args, OPT_STEP, OPT_TO_LINE);
	args_exclude(&args, OPT_UNDO, OPT_ALL);
	if (!args.operand_count || !args.operands[0][0] || strcmp(args.operands[0], "-") == 0)
		die_usage("name the file to save, as in: muster | keep game.log");
	if (args_has(&args, OPT_UNDO))
		return keep_undo(args.operands[0], last_line);
	if (last_line)
		die_usage("--%s goes with --undo; give both", last_line > 0 ? "to-line" : "step");
	return keep_input(args.operands[0], args_side(&args),
	                  args_has(&args, OPT_ALL) ? TELL_ALL : TELL_NEWS);
}
