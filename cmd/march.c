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
	.summary = "Begin the next turn of the log on standard input, and move. At dusk, give the\n"
			   "verdict.",
	.options = options,
	.examples = "  march <game.log | bend | ford | bridge | event | enemy | contact |\n"
				"      followup | tactics | fight | keep game.log\n",
};

static void warn_of_unrolled_ground(const Position *position)
{
	Due ground[MAX_UNITS];
	int count = unrolled_ground_list(position, ground);
	Error warning;
	error_set(&warning, BAD_INPUT, "warning: troops stand in ground that has not been rolled; run");
	for (int i = 0; i < count; i++)
		error_append(&warning, "%s %s %s", i ? "," : "", ground[i].tool,
		             square_label(ground[i].square).text);
	if (count)
		warn(&warning);
}

int main(int argc, char **argv)
{
	Args args = args_parse(&tool, argc, argv);
	Session *session = session_on_log(&args, logfile_read(NULL));
	Error error;
	logfile_warn(&session->rules);
	const Position *position = session->umpire.position;
	if (!due_list(position, &(Due){0}, 1))
		warn_of_unrolled_ground(position);
	if (!march(&session->umpire, &error))
		die(&error);
	return session_finish(session);
}
