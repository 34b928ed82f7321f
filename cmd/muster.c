/* muster - begin a log: the board, the division and its order of march */
#include "log/field.h"
#include "rules/steps.h"
#include "sys/session.h"

static const OptionHelp options[] = {
	{OPT_BOARD, "columns by rows, from 3x4 to 24x9; 8x4 is standard"},
	{OPT_ENTRIES, "where the road enters, then each trail: A2,A1,A4"},
	{OPT_TURNS, "the length of the day"},
	{OPT_TABLETOP, "you move the figures and fight; the tools roll and remember"},
	{OPT_DICE, "use dice that you threw: each unit's strength, then its morale"},
	{OPT_QUIET, "print only the new sentences"},
	{OPT_RULES, "use the house rules in FILE, which the log then carries; may be repeated"},
	{OPT_SEED, "roll the same way each time"},
	{OPT_END, NULL},
};

static const Tool tool = {
	.name = "muster",
	.operands = "",
	.summary = "Begin a log: the board, the division and its order of march.",
	.options = options,
	.examples = "  muster --seed 1862 | keep game.log\n"
				"  muster --tabletop --board 6x4 | keep table.log\n"
				"  muster --rules mine.txt | keep game.log\n",
};

static void read_option(const char *text, Field field, void *member)
{
	Error error;
	if (text && !field_read(&field, span_of(text), (Origin){0}, member, &error))
		die_usage("--%s", error.message);
}

int main(int argc, char **argv)
{
	Args args = args_parse(&tool, argc, argv);
	Setup setup = {
		.turns = (int)args_number(&args, OPT_TURNS, 1, MAX_TURNS, 0),
		.tabletop = args_has(&args, OPT_TABLETOP),
	};
	read_option(args.value[OPT_BOARD], (Field){.key = "board", AS(board_type)}, &setup.board);
	read_option(args.value[OPT_ENTRIES], (Field){.key = "entries", AS(entries_type)},
	            &setup.entries);

	Session *session = session_new_log(&args);
	Error error;
	if (!muster(&session->umpire, setup, &error)) {
		error.blame = args_has(&args, OPT_ENTRIES) ? BAD_USAGE : BAD_INPUT;
		die(&error);
	}
	return session_finish(session);
}
