/* fight - fight a round, or record one that was fought on the table */
#include "sys/sys.h"

static const OptionHelp options[] = {
	{OPT_DICE, "use dice that you threw: a d10 for each round, then for the fire"},
	{OPT_QUIET, "print only the new sentences"},
	{OPT_END, NULL},
};

static const Tool tool = {
	.name = "fight",
	.operands = "[SQUARE [won|held|lost|escaped [LOSS...]]]",
	.most_operands = ANY_NUMBER,
	.is_filter = true,
	.summary = "Fight each round that is due in the log on standard input, and then the bridge\n"
			   "fire; or record a round that you fought by rules of your own.",
	.options = options,
	.examples = "  tactics <game.log | fight | keep game.log\n"
				"  fight C2 won                       the enemy is driven off\n"
				"  fight C2 held 1 3                  both stay; we lose 1 and he loses 3\n"
				"  fight C2 lost 1/1=2 1/2=1 enemy=1  we fall back, with losses by unit\n",
};

static const Force *only_enemy(const Position *position)
{
	const Force *force = position->forces;
	if (position->force_count - count_markers(position) != 1)
		return NULL;
	while (is_marker(force))
		force++;
	return force;
}

int main(int argc, char **argv)
{
	Args args = args_parse(&tool, argc, argv);
	LogFile log = logfile_read(NULL);
	if (!args.operand_count)
		return session_settle(&args, log, &fight_phase);

	Session *session = session_on_log(&args, log);
	const Position *position = session->umpire.position;
	/* With one enemy on the board, an outcome needs no square. */
	bool implied = only_enemy(position) && fight_is_outcome(span_of(args.operands[0]));
	Square square =
		implied ? only_enemy(position)->location.square : session_square(session, args.operands[0]);
	Buffer words = join_operands(&args, !implied);
	Error error;
	if (!fight_at(&session->umpire, square, buffer_span(&words), &error))
		die(&error);
	buffer_free(&words);
	return session_finish(session);
}
