#include "dice.h"
#include "screen.h"
#include "text/number.h"

/* Shows the turn for a moment. False if a key has stopped the march. */
static bool show_turn(Screen *screen)
{
	Scene scene = screen_scene(screen);
	Panel panel = {.chosen = NO_ROW, .keys = "{Any key} stops the march"};
	buffer_puts(&panel.heading, "On the march");
	for (int i = 0; i < screen->news.count; i++) {
		const Dispatch *item = &screen->news.items[i];
		if (item->turn == sitting_position(screen->sitting)->turn) {
			dispatch_add_brief(item, &panel.lead);
			buffer_putc(&panel.lead, '\n');
		}
	}
	return screen_play(screen, &scene, &panel, screen->pause) == KEY_NONE && screen_goes_on(screen);
}

static void march_on_tabletop(Screen *screen)
{
	Sitting *sitting = screen->sitting;
	Reply reply = {0};
	Error error;
	sitting->was_cut_short = false;
	if ((!dice_are_owed(sitting) && !dice_march(sitting, &reply.said, &error)) ||
	    (!sitting->was_cut_short && !dice_roll_owed(sitting, &reply.said, &error)))
		reply_complain(&reply, &error);
	screen_show_reply(screen, span_of("At the table"), &reply);
}

void screen_march(Screen *screen, Stopping stop)
{
	Sitting *sitting = screen->sitting;
	Verdict foreseen = screen->outlook.certain;
	Error error;
	if (is_tabletop(sitting)) {
		march_on_tabletop(screen);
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

void screen_undo(Screen *screen)
{
	Reply reply = {0};
	Error error;
	if (!sitting_undo(screen->sitting, UNDO_DECISION, &reply.said, &error))
		reply_complain(&reply, &error);
	/* The question that is open again needs the room. */
	if (span_starts(buffer_span(&reply.said), "Taken back")) {
		reply.said.length = 0;
		buffer_puts(&reply.said, "Taken back.");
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
	Outcome outcome = command_obey(sitting, &screen->menu, line, &reply);
	if (outcome == WANTS_MAP)
		show_by_tool(sitting, "mapdraw", span_of(""), &reply);
	/* An order shows in the news, but what to lay on a table must be read in full. */
	if (sitting->log.length > length && !is_tabletop(sitting))
		reply.said.length = 0;
	screen_show_reply(screen, line.length > 1 ? line : span_of("map"), &reply);

	if (outcome == WANTS_QUIT)
		screen->is_leaving = true;
	else if (outcome == WANTS_UNDO)
		screen_undo(screen);
	else if (outcome == WANTS_HELP)
		screen_help(screen);
	else if (outcome == WANTS_MARCH || outcome == WANTS_TURN)
		screen_march(screen, outcome == WANTS_TURN ? STOP_EACH_TURN : STOP_TO_DECIDE);
}

/* A face needs no Enter after it, unless another digit could follow. */
bool screen_ask_for_die(void *interface, Buffer *told, Span question, int most, Buffer *answer)
{
	Screen *screen = interface;
	Keystroke key = KEY_NONE;
	int face = 0;
	while (screen_goes_on(screen) && key != KEY_ENTER && key != KEY_ESCAPE) {
		Scene scene = screen_scene(screen);
		Panel panel = {.prompt = "Your die: ",
		               .keys = "{Enter} the umpire rolls  {Esc} later",
		               .typed = buffer_span(answer),
		               .cursor = answer->length};
		scene.marked = scene.umpire->subject.at;
		buffer_puts(&panel.heading, "At the table");
		buffer_add(&panel.lead, buffer_span(told));
		buffer_add(&panel.question, question);
		key = screen_play(screen, &scene, &panel, WAIT_FOR_EVER);
		bool is_side = (key == 'l' || key == 'r') && !answer->length;
		if (key == KEY_BACKSPACE && answer->length)
			answer->length--;
		if (is_side || (key >= '0' && key <= '9'))
			buffer_putc(answer, (char)key);
		if (is_side || (number_int(buffer_span(answer), 0, MAX_TURNS, &face) && 10 * face > most))
			key = KEY_ENTER;
	}
	told->length = key == KEY_ENTER ? 0 : told->length;
	return key == KEY_ENTER;
}
