#include "screen.h"

/* Shows the turn for a moment. False if a key has stopped the march. */
static bool show_turn(Screen *screen)
{
	Scene scene = screen_scene(screen);
	Panel panel = {.chosen = NO_ROW, .keys = "{Any key} stops the march"};
	buffer_puts(&panel.heading, "On the march");
	for (size_t i = 0; i < screen->news.count; i++) {
		const Headline *item = &screen->news.items[i];
		if (item->turn == scene.umpire->position->turn) {
			headline_add(item, scene.umpire->position, &panel.lead);
			buffer_putc(&panel.lead, '\n');
		}
	}
	return screen_play(screen, &scene, &panel, screen->pause) == KEY_NONE && screen_goes_on(screen);
}

void screen_march(Screen *screen, Stopping stop)
{
	OpenGame *game = screen->game;
	Verdict foreseen = screen->certain, hope = screen->hope;
	Error error;
	screen->news.seen = screen->news.count;
	if (is_tabletop(game)) {
		screen_march_on_tabletop(screen);
		return;
	}
	do {
		if (!game_play_on(game, stop == STOP_AT_END ? stop : STOP_EACH_TURN, &error)) {
			screen_complain(screen, &error);
			return;
		}
		screen_refresh(screen);
	} while (stop == STOP_TO_DECIDE && !game_position(game)->verdict && !screen->waiting &&
	         (foreseen || !screen->certain) && hope == screen->hope && show_turn(screen));
}

static void screen_undo(Screen *screen)
{
	int turn = game_position(screen->game)->turn;
	Reply reply = {0};
	Error error;
	if (!game_undo(screen->game, &reply.said, &error))
		reply_complain(&reply, &error);
	/* The question that is open again needs the room. */
	if (span_starts(buffer_span(&reply.said), "Taken back")) {
		turn -= game_position(screen->game)->turn;
		reply.said.length = 0;
		buffer_puts(&reply.said, turn ? "Taken back: " : "Taken back");
		if (turn)
			name_count(turn, "turn", "turns", &reply.said);
		buffer_putc(&reply.said, '.');
	}
	screen_ask_afresh(screen);
	screen_show_reply(screen, span_of("Undo"), &reply);
}

void screen_obey(Screen *screen, Span line)
{
	OpenGame *game = screen->game;
	size_t length = game->log.length;
	Reply reply = {0};
	Error error;
	if (!command_is_quit(line) && !game_check(game, &error)) {
		screen_complain(screen, &error);
		return;
	}
	game_mark(game);
	game->was_cut_short = false;
	Result outcome = command_obey(game, &screen->menu, line, &reply);
	if (outcome == WANTS_MAP)
		show_by_tool(game, "mapdraw", span_of(""), &reply);
	/* What has been added to the game shows in the news. */
	if (game->log.length > length)
		reply.said.length = 0;
	screen_show_reply(screen,
	                  span_is(line, "sitrep") ? span_of("The roster, and the situation")
	                  : line.length > 1       ? line
	                                          : span_of("The map"),
	                  &reply);

	if (outcome == WANTS_QUIT)
		screen->is_leaving = true;
	else if (outcome == WANTS_UNDO)
		screen_undo(screen);
	else if (outcome == WANTS_NEXT_DAY && !open_next_day(game, &error))
		screen_complain(screen, &error);
	else if (outcome == WANTS_HELP)
		screen_help(screen);
	else if (outcome == WANTS_MARCH || outcome == WANTS_TURN)
		screen_march(screen, outcome == WANTS_TURN ? STOP_EACH_TURN : STOP_TO_DECIDE);
}
