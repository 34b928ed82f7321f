/* mapdraw - draw what is known of the board. */
#include "cli/logfile.h"
#include "cli/options.h"
#include "cli/output.h"
#include "cli/terminal.h"
#include "view/textmap.h"

static const OptionHelp options[] = {
	{OPT_TURN, "show the end of an earlier turn; 0 is the muster"},
	{OPT_ASCII, "use ASCII alone, even in a UTF-8 locale"},
	{OPT_COLOR, "always, never, or auto: only on a terminal"},
	{OPT_END, NULL},
};

static const Tool tool = {
	.name = "mapdraw",
	.operands = "[FILE]",
	.most_operands = 1,
	.summary = "Draw what is known of the board, from a log in FILE or on standard input.",
	.options = options,
	.examples = "  mapdraw game.log\n"
				"  mapdraw --turn 12 game.log\n",
};

/* Folds the log again, as far as the end of a turn. */
static void turn_back(LogFile *log, int turn)
{
	Error error;
	replay_free(&log->replay);
	if (!replay_begin(&log->replay, log->input.source, &error) ||
	    !replay_through_turn(&log->replay, turn, &error))
		die(&error);
}

int main(int argc, char **argv)
{
	Args args = args_parse(&tool, argc, argv);
	TextStyle style = terminal_style(&args);
	int turn = (int)args_number(&args, OPT_TURN, 0, MAX_TURNS, 0);

	LogFile log = logfile_read(args.operand_count ? args.operands[0] : NULL);
	if (args_has(&args, OPT_TURN))
		turn_back(&log, turn);
	Billing billing = logfile_billing(&log);
	Buffer out = {0};
	text_map(&(Page){log.replay.position, &billing, style, &out});
	logfile_free(&log);
	return output_finish(&out);
}
