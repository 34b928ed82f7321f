#include "screen.h"
#include "world/world.h"

/* Shows the turn for a moment. False if a key has stopped the march. */
static bool show_turn(Screen *screen)
{
	Scene scene = screen_scene(screen);
	Panel panel = {.chosen = NO_ROW, .keys = "{Any key} stops the march"};
	buffer_puts(&panel.heading, "On the march");
	for (int i = 0; i < screen->news.count; i++) {
		const Dispatch *item = &screen->news.items[i];
		if (item->turn == sitting_position(screen->sitting)->turn) {
			dispatch_add_brief(&screen->news, item, &panel.lead);
			buffer_putc(&panel.lead, '\n');
		}
	}
	return screen_play(screen, &scene, &panel, screen->pause) == KEY_NONE && screen_goes_on(screen);
}

void screen_march(Screen *screen, Stopping stop)
{
	Sitting *sitting = screen->sitting;
	Verdict foreseen = screen->outlook.certain;
	Error error;
	if (is_tabletop(sitting)) {
		screen_march_on_tabletop(screen);
		return;
	}
	do {
		game_advance(&sitting->game.umpire,
		             (Policy){.stop = stop == STOP_AT_END ? stop : STOP_EACH_TURN});
		if (!sitting_save(sitting, &error)) {
			screen_complain(screen, &error);
			return;
		}
		screen_refresh(screen);
	} while (stop == STOP_TO_DECIDE && !sitting_position(sitting)->verdict && !screen->waiting &&
	         (foreseen || !screen->outlook.certain) && show_turn(screen));
}

static void screen_undo(Screen *screen)
{
	int turn = sitting_position(screen->sitting)->turn;
	Reply reply = {0};
	Error error;
	if (!sitting_undo(screen->sitting, &reply.said, &error))
		reply_complain(&reply, &error);
	/* The question that is open again needs the room. */
	if (span_starts(buffer_span(&reply.said), "Taken back")) {
		turn -= sitting_position(screen->sitting)->turn;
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
	Sitting *sitting = screen->sitting;
	size_t length = sitting->log.length;
	Reply reply = {0};
	Error error;
	if (!command_is_quit(line) && !sitting_check(sitting, &error)) {
		screen_complain(screen, &error);
		return;
	}
	sitting_mark(sitting);
	sitting->was_cut_short = false;
	Result outcome = command_obey(sitting, &screen->menu, line, &reply);
	if (outcome == WANTS_MAP)
		show_by_tool(sitting, "mapdraw", span_of(""), &reply);
	/* What has been added to the game shows in the news. */
	if (sitting->log.length > length)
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
	else if (outcome == WANTS_HELP)
		screen_help(screen);
	else if (outcome == WANTS_MARCH || outcome == WANTS_TURN)
		screen_march(screen, outcome == WANTS_TURN ? STOP_EACH_TURN : STOP_TO_DECIDE);
}
