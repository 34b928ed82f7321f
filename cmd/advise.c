/* advise - give the orders that a good player would, or list the chances of each choice */
#include "sys/sys.h"

static const OptionHelp options[] = {
	{OPT_LIST, "give no order, but print each choice with its chance and its margins"},
	{OPT_QUIET, "print only the new sentences"},
	{OPT_END, NULL},
};

static const Tool tool = {
	.name = "advise",
	.operands = "[FILE]",
	.most_operands = 1,
	.summary = "Try each choice of each open decision in playouts, and add the best orders to\n"
			   "the log. It never looks at the game's own dice.",
	.options = options,
	.examples = "  advise --list game.log\n"
				"  advise <game.log | keep game.log\n"
				"  march <game.log | bend | ford | bridge | event | enemy | contact |\n"
				"      followup | advise | tactics | fight | keep game.log\n",
};

static ExitStatus list_choices(Session *session)
{
	Umpire *umpire = &session->umpire;
	Decision decisions[MOST_DECISIONS];
	Buffer out = {0};
	Error error;
	Due due;
	logfile_warn(&session->rules);
	if (!plan_check(&(Plan){.start = umpire->position}, &error))
		die(&error);
	if (discoveries_due(umpire->position) && due_list(umpire->position, &due, 1))
		die_input("%s is still due, and decisions come after it; run %s first", kind_name(due.kind),
		          due.tool);
	View view = session_view(session, OUR_SIDE);
	int count = decisions_open(view, decisions, MOST_DECISIONS);
	for (int i = 0; i < count; i++) {
		Advice advice = adviser_weigh(session->adviser, view, &decisions[i]);
		buffer_puts(&out, i ? "\n" : "");
		advice_write(&session->prose, view, &decisions[i], &advice, &out);
	}
	if (!count)
		buffer_puts(&out, "There is nothing to decide now.\n");
	session_free(session);
	return output_finish(&out);
}

int main(int argc, char **argv)
{
	Args args = args_parse(&tool, argc, argv);
	args_exclude(&args, OPT_LIST, OPT_QUIET);
	Session *session = session_on_log(&args, logfile_read(args.operands[0]));
	session->adviser = adviser_new();
	if (args_has(&args, OPT_LIST))
		return list_choices(session);
	session_view(session, OUR_SIDE);
	adviser_command(session->adviser, BY_CHANCES, &session->umpire);
	return session_finish(session);
}
