/* vedette turn - play one turn of a saved game, as the pipeline of ten filters would */
#include "sys/sys.h"

static const OptionHelp options[] = {
	{OPT_ADVISED, "let the adviser give the orders"},
	PROGRAM_OPTIONS,
	{OPT_AS, "tell the news as the enemy or the umpire has it"},
	{OPT_END, NULL},
};

static const Tool tool = {
	.name = "vedette turn",
	.operands = "FILE",
	.most_operands = ANY_NUMBER,
	.summary = "Play one turn of a saved game, save it, and tell what has happened.",
	.options = options,
	.examples = "  vedette turn game.log\n"
				"  vedette turn game.log --commander ./player.awk\n"
				"  vedette turn game.log --with ./stragglers.sh --advised\n",
};

/* While something is due, the turn that was begun is finished instead. A walk has no march. */
static void play_turn(Session *session)
{
	Policy policy = session_policy(session, STOP_EACH_TURN);
	Umpire *umpire = &session->umpire;
	const Position *position = umpire->position;
	Error error;
	if (is_game(position) && !due_list(position, &(Due){0}, 1)) {
		if (!position->turn && !game_finish_turn(umpire, &policy, &error))
			die(&error);
		session_march(session);
	}
	settle_discoveries(umpire);
	if ((!position->verdict && !policy.after_news(policy.context, umpire, &error)) ||
	    !game_finish_turn(umpire, &policy, &error))
		die(&error);
	session_check(session);
}

int main(int argc, char **argv)
{
	Args args = args_parse(&tool, argc, argv);
	Side side = args_side(&args);
	if (args.operand_count != 1 || strcmp(args.operands[0], "-") == 0 || args.commanders.count > 1)
		die_usage("name one saved game, and one commander at most, as in: vedette turn game.log");
	const char *name = args.operands[0];
	if (access(name, F_OK) != 0)
		die_input("there is no game %s; begin one with: vedette -f %s muster", name, name);
	Session *session = session_on_log(&args, logfile_read(name));
	Span known = session->log.input.source.text;
	if (is_over(session->umpire.position))
		die_input("the game in %s is over; see: vedette sitrep %s", name, name);
	logfile_warn(&session->rules);

	play_turn(session);

	Buffer text = session_text(session);
	Replay replay;
	Error error;
	replay_begin(&replay, (Source){name, buffer_span(&text)});
	if (!replay_all(&replay, &error) ||
	    saved_log_append(name, known, buffer_span(&session->added), &error) != SAVE_DONE)
		die(&error);
	Buffer news = news_since(&replay, known.length, side, TELL_NEWS);
	replay_free(&replay);
	buffer_free(&text);
	session_free(session);
	return print_after_saving(&news, name);
}
