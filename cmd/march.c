/* march - begin the next turn and move; at dusk, give the verdict */
#include "sys/sys.h"

static const OptionHelp options[] = {
	{OPT_DICE, "use dice that you threw: for the first strike, and for each unit that bypasses"},
	{OPT_QUIET, "print only the new sentences"},
	{OPT_END, NULL},
};

static const Tool tool = {
	.name = "march",
	.operands = "",
	.is_filter = true,
	.takes_dice = true,
	.summary = "Begin the next turn of the log on standard input, and move. At dusk, give the\n"
			   "verdict.",
	.options = options,
	.examples = "  march <game.log | bend | ford | bridge | event | enemy | contact |\n"
				"      followup | tactics | fight | keep game.log\n",
};

int main(int argc, char **argv)
{
	Args args = args_parse(&tool, argc, argv);
	Session *session = session_on_log(&args, logfile_read(NULL));
	logfile_warn(&session->rules);
	session_march(session);
	return session_finish(session);
}
