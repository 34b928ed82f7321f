/* mapdraw - draw what is known of the board, or of one square. */
#include "sys/sys.h"

static const OptionHelp options[] = {
	{OPT_TURN, "show the end of an earlier turn; 0 is the muster"},
	{OPT_SQUARE, "draw one square to scale, to lay terrain from"},
	{OPT_AS, "draw what the enemy knows, or the umpire"},
	{OPT_SVG, "write an SVG picture instead of text"},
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
				"  mapdraw --turn 12 game.log\n"
				"  mapdraw --square H2 game.log\n"
				"  mapdraw --svg game.log >map.svg\n",
};

/* Either bank names a river square. */
static Square chosen_square(const Args *args)
{
	const char *text = args->value[OPT_SQUARE];
	Location location = {0};
	if (text && (!location_parse(span_of(text), &location) || location.square == NOWHERE))
		die_usage("--square takes a column and a row, such as H2, not '%s'", text);
	return location.square;
}

static void turn_back(LogFile *log, int turn)
{
	Error error;
	replay_free(&log->replay);
	replay_begin(&log->replay, log->input.source);
	if (!replay_through_turn(&log->replay, turn, &error))
		die(&error);
}

int main(int argc, char **argv)
{
	Args args = args_parse(&tool, argc, argv);
	args_exclude(&args, OPT_SVG, OPT_ASCII);
	TextStyle style = terminal_style(&args);
	Square square = chosen_square(&args);
	int turn = (int)args_number(&args, OPT_TURN, 0, MAX_TURNS, 0);

	LogFile log = logfile_read(args.operand_count ? args.operands[0] : NULL);
	logfile_show_to(&log, args_side(&args));
	Error error;
	if (square != NOWHERE && !square_sheet_check(log.replay.position, square, &error))
		die(&error);
	if (args_has(&args, OPT_TURN))
		turn_back(&log, turn);
	if (square != NOWHERE && !log.replay.position->ground[square].known)
		die_input("%s had not been rolled by the end of turn %d; give a later turn",
		          square_label(square).text, turn);

	Titles titles = logfile_titles(&log);
	Buffer out = {0};
	const Position *position = log.replay.position;
	TextOutput output = {position, &titles, style, &out};
	bool is_sheet = square || (position->ground[NOWHERE].is_crossing && !position->has_history);
	if (is_sheet && args_has(&args, OPT_SVG))
		square_sheet_svg(position, &titles, square, &out);
	else if (is_sheet)
		square_sheet_text(&output, square);
	else if (args_has(&args, OPT_SVG))
		svg_map(position, &titles, &out);
	else
		text_map(&output);
	logfile_free(&log);
	return output_finish(&out);
}
