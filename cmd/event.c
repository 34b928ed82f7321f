/* event - roll a scenario's events */
#include "sys/sys.h"

static const OptionHelp options[] = {
	{OPT_DICE, "use dice that you threw, the table's own die first"},
	{OPT_QUIET, "print only the new sentences"},
	{OPT_END, NULL},
};

static const Tool tool = {
	.name = "event",
	.operands = "",
	.is_filter = true,
	.takes_dice = true,
	.summary = "Roll the tables whose triggers have fired in the log on standard input, and\n"
			   "search new ground for hidden places.",
	.options = options,
	.examples = "  event <game.log | keep game.log\n"
				"  event -d 4 <table.log | keep table.log\n",
};

int main(int argc, char **argv)
{
	Args args = args_parse(&tool, argc, argv);
	return session_settle(&args, logfile_read(NULL), &event_phase);
}
