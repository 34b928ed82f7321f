/* enemy - move the enemy */
#include "sys/sys.h"

static const OptionHelp options[] = {
	{OPT_DICE, "use dice that you threw, piece by piece"},
	{OPT_QUIET, "print only the new sentences"},
	{OPT_END, NULL},
};

static const Tool tool = {
	.name = "enemy",
	.operands = "",
	.is_filter = true,
	.takes_dice = true,
	.summary = "Move each enemy marker in the log on standard input by its role, and roll the\n"
			   "strength of any that meets our troops.",
	.options = options,
	.examples = "  enemy <game.log | keep game.log\n"
				"  enemy -d 5,2 <table.log | keep table.log\n",
};

int main(int argc, char **argv)
{
	Args args = args_parse(&tool, argc, argv);
	return session_settle(&args, logfile_read(NULL), &enemy_phase);
}
