/* The screen as the umpire of a game with miniatures. */
#include "screen.h"

/* The latest news says what to put on the table. It stays in the panel until there is more. */
static void add_latest_news(Screen *screen, Panel *panel)
{
	if (screen->news.count != screen->told_end)
		screen->told_start =
			screen->told_end < screen->news.count ? screen->told_end : screen->news.count;
	screen->told_end = screen->news.count;
	for (size_t i = screen->told_start; i < screen->told_end; i++) {
		const Headline *item = &screen->news.items[i];
		if (item->turn && item->turn == game_position(screen->game)->turn)
			headline_add(item, game_position(screen->game), &panel->lead);
	}
}

void screen_put_tabletop(Screen *screen, Panel *panel)
{
	const Position *position = game_position(screen->game);
	bool is_owed = dice_are_owed(screen->game);
	for (const Force *force = position->forces; force < position->forces + position->force_count;
	     force++) {
		if (is_marker(force))
			continue;
		buffer_printf(&panel->question, "In %s the enemy has ",
		              location_label(force->location).text);
		name_troops(&position->scenario, force->troops, &panel->question);
		buffer_puts(&panel->question, ". ");
	}
	bool has_enemy_met = panel->question.length > 0;
	buffer_puts(&panel->heading, "At the table");
	buffer_puts(&panel->question,
	            is_owed ? "Some dice are owed." : "Move your figures, and say where.");
	panel_add_row(panel, "Enter", is_owed ? "roll" : "next turn",
	              is_owed ? "the umpire asks for each die"
	                      : "turn the clock, and hear who comes on");
	panel->keys =
		"{g} all ahead  {1-9} move  {f} fight  {t} tactics  {:} type  {u} undo  {?} help  {q} quit";
	add_latest_news(screen, panel);
	if (panel->lead.length)
		return;
	panel_add_row(panel, "g", "all ahead",
	              "each head has gone on a square, and the rest have closed up");
	panel_add_row(panel, "1-9", "move some", "pick troops, and the square where they now stand");
	if (has_enemy_met) {
		panel_add_row(panel, "f", "a fight",
		              "record how it went: won, held or lost, and the losses");
		panel_add_row(panel, "t", "tactics", "roll them for both sides");
	}
	panel->keys = "{:} type  {u} undo  {r} roster  {j} story  {m} map  {?} help  {q} quit";
}

void screen_march_on_tabletop(Screen *screen)
{
	OpenGame *game = screen->game;
	Reply reply = {0};
	Error error;
	game->was_cut_short = false;
	if ((!dice_are_owed(game) && !dice_march(game, &reply.said, &error)) ||
	    (!game->was_cut_short && !dice_roll_owed(game, &reply.said, &error)))
		reply_complain(&reply, &error);
	reply.said.length = 0;
	screen_show_reply(screen, span_of("At the table"), &reply);
}

/* A face needs no Enter after it, unless another digit could follow. */
bool screen_ask_for_die(void *interface, Buffer *told, DieQuestion question, Buffer *answer)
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
		scene.marked = screen->game->umpire.subject.at;
		buffer_puts(&panel.heading, "At the table");
		add_latest_news(screen, &panel);
		buffer_add(&panel.question, question.words);
		key = screen_play(screen, &scene, &panel, WAIT_FOR_EVER);
		bool is_side = question.is_side && (key == 'l' || key == 'r') && !answer->length;
		if (key == '?') {
			screen->is_complaint = false;
			buffer_printf(
				&screen->notice,
				"Throw the die and type its face%s. Enter lets the umpire roll it; Esc puts off this whole roll.",
				question.is_side ? ", or l or r" : "");
		}
		if (key == KEY_BACKSPACE && answer->length)
			answer->length--;
		if (is_side || (key >= '0' && key <= '9'))
			buffer_putc(answer, (char)key);
		if (is_side ||
		    (number_int(buffer_span(answer), 0, MAX_TURNS, &face) && 10 * face > question.most))
			key = KEY_ENTER;
	}
	told->length = 0;
	return key == KEY_ENTER;
}
