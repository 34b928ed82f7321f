/* vedette play - play a whole game, on one screen or line by line */
#include "play.h"

static const OptionHelp options[] = {
	{OPT_PLAIN, "play line by line, as on a pipe or with TERM=dumb"},
	{OPT_ASCII, "use ASCII alone, even in a UTF-8 locale"},
	{OPT_COLOR, "always, never, or auto: only on a terminal"},
	{OPT_SCENARIO, "begin this scenario; muster --list lists them"},
	{OPT_AFTER, "begin the day after the finished game in LOG, with its troops"},
	{OPT_TABLETOP, "begin a game with miniatures: you move and fight, and it umpires"},
	{OPT_BOARD, "columns by rows, from 3x4 to 24x9; 8x4 is standard"},
	{OPT_ENTRIES, "where the road enters, then each trail: A2,A1,A4"},
	{OPT_TURNS, "the length of the day"},
	{OPT_DICE, "use dice that you threw for the muster"},
	{OPT_RULES, "use the house rules in FILE, which the log then carries; may be repeated"},
	PROGRAM_OPTIONS,
	{OPT_SEED, "roll the same way each time"},
	{OPT_END, NULL},
};

static const Tool tool = {
	.name = "vedette play",
	.operands = "[FILE]",
	.most_operands = 2,
	.summary = "Begin a game in FILE, or resume it. With no FILE and no options, it offers a\n"
			   "menu; --plain uses " USUAL_FILE ". Every step is saved. ? says what can be done.",
	.options = options,
	.examples = "  vedette play\n"
				"  vedette play game.log --scenario command --seed 1862\n"
				"  vedette play table.log --tabletop --plain\n",
};

int main(int argc, char **argv)
{
	static Game game;
	Args args = args_parse(&tool, argc, argv);
	const char *name = args.operands[0];
	if (args.operand_count > 1)
		die_usage("name one game to play, not both %s and %s", name, args.operands[1]);
	if (name && (!*name || strcmp(name, "-") == 0))
		die_usage("a game is saved as it is played, so name a file, such as " USUAL_FILE);
	game.args = &args;
	game.program = argv[0];
	game.style = terminal_style(&args);
	if (!keyboard_open())
		die_input("cannot listen to the keyboard: %s", strerror(errno));
	if (args_has(&args, OPT_PLAIN) || !screen_is_possible())
		play_by_lines(&game, name ? name : USUAL_FILE);
	else
		play_on_screen(&game, name);
	ExitStatus status = game.session ? game_leave(&game) : EXIT_OK;
	keyboard_close();
	return (int)status;
}
