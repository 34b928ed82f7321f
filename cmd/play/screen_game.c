#include <time.h>

#include "screen.h"

/* The adviser plays trial games for so long, and then the keyboard is tried. */
static void let_adviser_work(Screen *screen)
{
	enum { SPELLS_A_SECOND = 25 };
	for (clock_t start = clock();
	     screen->adviser_is_busy && clock() - start < CLOCKS_PER_SEC / SPELLS_A_SECOND;)
		screen->adviser_is_busy = adviser_work(screen->adviser);
}

static bool begin_command(Screen *screen)
{
	Error error;
	if (!game_check(screen->game, &error)) {
		screen_complain(screen, &error);
		return false;
	}
	game_mark(screen->game);
	return true;
}

/* The first choice is what happens anyway, and so adds nothing to the log. */
static void take_choice(Screen *screen, int choice)
{
	OpenGame *game = screen->game;
	Error error;
	if (!begin_command(screen))
		return;
	if (choice && !(decision_take(&game->umpire, &screen->decision, choice, &error) &&
	                game_save(game, &error))) {
		game_forget(game);
		screen_complain(screen, &error);
		return;
	}
	screen_note_answer(screen);
	if (!screen->waiting && game_position(game)->turn)
		screen_march(screen, STOP_TO_DECIDE);
}

static bool answer_decision(Screen *screen, Keystroke key)
{
	char keys[MAX_CHOICES];
	int choice = key == KEY_ENTER ? screen->chosen : NO_ROW;
	choice_keys(&screen->game->rules, &screen->decision, keys);
	for (int i = 0; i < screen->decision.choice_count; i++)
		if (key == keys[i])
			choice = i;
	if (choice != NO_ROW)
		take_choice(screen, choice);
	return choice != NO_ROW;
}

/* Begins the command for the player, with the square if there is only one fight. */
static void type_for_fight(Screen *screen, const char *verb, bool needs_no_more_words)
{
	const Position *position = game_position(screen->game);
	Square square = NOWHERE;
	char start[32];
	int count = 0;
	for (int i = 0; i < position->force_count; i++)
		if (!is_marker(&position->forces[i]) && !count++)
			square = position->forces[i].location.square;
	snprintf(start, sizeof start, "%s %s%s", verb, count == 1 ? square_label(square).text : "",
	         count == 1 ? " " : "");
	if (needs_no_more_words && count == 1) {
		screen_obey(screen, span_of(start));
		return;
	}
	screen->is_complaint = false;
	if (!needs_no_more_words)
		buffer_puts(&screen->notice,
		            "Say won, held or lost, then our losses and his, as in: fight C2 held 1 2");
	screen_type(screen, start);
}

static void show_story(Screen *screen)
{
	Buffer story = {0};
	game_tell(screen->game, 0, TELL_NEWS, &story);
	screen_page(screen, span_of("The story so far"), buffer_span(&story), true);
	buffer_free(&story);
}

void screen_answer_key(Screen *screen, Keystroke key)
{
	bool tabletop = is_tabletop(screen->game);
	if (key == KEY_ENTER || key == ' ')
		screen_obey(screen, span_of(key == ' ' ? "turn" : "march"));
	else if (key == 'F' && screen->certain && begin_command(screen))
		screen_march(screen, STOP_AT_END);
	else if ((key >= '1' && key <= '9') || key == KEY_LEFT || key == KEY_RIGHT || key == KEY_TAB)
		screen_pick(screen, is_digit((char)key) ? key - '0' : screen_scene(screen).brigade);
	else if (key == ':')
		screen_type(screen, "");
	else if (key == 'a' && screen->waiting)
		screen_set_advice(screen, !screen->wants_advice);
	else if (key == 'a' && !tabletop)
		screen_obey(screen, span_of("odds"));
	else if (key == 'i')
		screen_briefing(screen);
	else if (key == 'j')
		show_story(screen);
	else if (key == 'r')
		screen_obey(screen, span_of("sitrep"));
	else if (key == 'u' || key == 'm' || key == 'q' || key == '?')
		screen_obey(screen, (Span){&(char){(char)key}, 1});
	else if (key == 'g' && tabletop)
		screen_obey(screen, span_of("g"));
	else if ((key == 'f' || key == 't') && tabletop)
		type_for_fight(screen, key == 'f' ? "fight" : "tactics", key == 't');
	else if (key == KEY_PASTE)
		screen_complain(
			screen,
			&(Error){.message =
		                 "Pasted text is not taken as keys. To paste an order, press : first.",
		             .caret = -1});
	else if (key > ' ' && key < KEY_UP)
		screen_complain(
			screen,
			&(Error){.message = "That key does nothing here; ? lists those that do.", .caret = -1});
}

/* Outside a decision, Enter on a row does what the row's own key would. */
static Keystroke key_of_row(const PanelRow *row)
{
	if (strcmp(row->key, "Enter") == 0)
		return KEY_ENTER;
	return strcmp(row->key, "Space") == 0 ? ' ' : row->key[0];
}

void screen_play_game(Screen *screen)
{
	while (screen_goes_on(screen) && !game_position(screen->game)->verdict) {
		Scene scene = screen_scene(screen);
		Panel panel = {0};
		screen_put_question(screen, &panel);
		int rows = panel.row_count;
		Keystroke by_enter = key_of_row(&panel.rows[screen->chosen]);
		Keystroke key =
			screen_play(screen, &scene, &panel, screen->adviser_is_busy ? 0 : WAIT_FOR_EVER);
		if (key == KEY_NONE)
			let_adviser_work(screen);
		if (key == KEY_UP || key == KEY_DOWN)
			screen->chosen = (screen->chosen + (key == KEY_UP ? rows - 1 : 1)) % rows;
		else if (!screen->waiting)
			screen_answer_key(screen, key == KEY_ENTER ? by_enter : key);
		else if (!answer_decision(screen, key))
			screen_answer_key(screen, key);
	}
}
