/* Play at the screen: from the menu, through each stop, to the debrief, and round again. */
#include <glob.h>
#include <time.h>

#include "screen.h"

/* ---- The menu: games in this folder that can be resumed, and scenarios that can be begun ---- */

/* Each file is replayed, so only so many and so large are tried. */
enum { MOST_SAVED = 4, MOST_TRIED = 200, LARGEST_TRIED = 4 << 20 };

static time_t time_of(const char *name)
{
	struct stat status;
	bool is_fit =
		stat(name, &status) == 0 && S_ISREG(status.st_mode) && status.st_size <= LARGEST_TRIED;
	return is_fit ? status.st_mtime : 0;
}

static int compare_newest_first(const void *a, const void *b)
{
	const char *one = *(char *const *)a, *other = *(char *const *)b;
	time_t first = time_of(one), second = time_of(other);
	return first != second ? (first < second) - (first > second) : strcmp(one, other);
}

/* A campaign is resumed at its latest day, though that be over. */
static void offer_if_unfinished(Panel *panel, const char *name, Path names[MOST_SAVED])
{
	Input file;
	Replay replay;
	Rules rules = {0};
	Error ignored;
	if (!time_of(name) || !input_load(&file, name, &ignored))
		return;
	replay_begin(&replay, file.source);
	const Position *position = replay.position;
	if (replay_all(&replay, &ignored) && is_game(position) &&
	    replay_load_rules(&replay, &rules, &ignored) &&
	    (!position->verdict ||
	     (has_next_day(position) && !file_has_text(next_day_name(name, position).text)))) {
		names[panel->row_count] = path_printf("%s", name);
		PanelRow *row =
			panel_add_row(panel, (char[]){(char)('a' + panel->row_count), '\0'}, "resume ", "");
		utf8_add_printable(&row->label, span_of(name));
		buffer_printf(&row->meaning, "%.*s. ", SPAN_ARG(span_trim(rules.set.title)));
		caption_add(position, &row->meaning);
	}
	rules_free(&rules);
	replay_free(&replay);
	input_free(&file);
}

static void offer_saved_games(Panel *panel, Path names[MOST_SAVED])
{
	glob_t found = {0};
	if (glob("*.log", 0, NULL, &found) == 0)
		qsort(found.gl_pathv, found.gl_pathc, sizeof *found.gl_pathv, compare_newest_first);
	for (size_t i = 0; i < found.gl_pathc && i < MOST_TRIED && panel->row_count < MOST_SAVED; i++)
		offer_if_unfinished(panel, found.gl_pathv[i], names);
	globfree(&found);
}

/* The classic comes last, for a newcomer is better served by any of the others. */
static void offer_scenarios(Panel *panel)
{
	BuiltinScenario scenario;
	for (int i = 1; i <= 9; i++) {
		if (!builtin_scenario(i, &scenario))
			builtin_scenario(0, &scenario);
		PanelRow *row = panel_add_row(panel, (char[]){(char)('0' + i), '\0'}, "", "");
		buffer_add(&row->label, scenario.name);
		buffer_add(&row->meaning, scenario.summary);
		if (!scenario.own_rules.length)
			return;
	}
}

static void draw_menu(Pane pane, const Panel *panel)
{
	enum { WIDEST = 104, LETTER_ROWS = 3, INDENT = 4 };
	static const char *const name[][LETTER_ROWS] = {
		{"\\   /  ____  ___   ____  _____  _____  ____",
	     " \\ /  |__    |  \\  |__     |      |    |__ ",
	     "  V   |____  |__/  |___    |      |    |___"},
		{"█   █  █▀▀▀  █▀▀▄  █▀▀▀  ▀▀█▀▀  ▀▀█▀▀  █▀▀▀",
	     "▀▄ ▄▀  █▀▀   █  █  █▀▀     █      █    █▀▀ ",
	     " ▀▄▀   █▄▄▄  █▄▄▀  █▄▄▄    █      █    █▄▄▄"},
	};
	int margin = max_int(0, (pane_width(pane) - WIDEST) / 2);
	pane = pane_from(pane, margin, 1 + (pane_height(pane) - LEAST_ROWS) / 3);
	pane.right -= margin;
	pane.bottom = pane.top + LEAST_ROWS - 2;
	for (int row = 0; row < LETTER_ROWS; row++)
		pane_write(pane_from(pane, INDENT, row), INK_KEY,
		           span_of(name[pane.display->style.unicode][row]));
	pane_printf(pane_from(pane, INDENT, LETTER_ROWS + 1), INK_PLAIN,
	            "The ground and the enemy are rolled only as your troops see them.");
	panel_draw(pane_from(pane, 0, LETTER_ROWS + 3), panel);
}

/* Opens the game that the player picks, if any. A new one goes in `name`, unless that is NULL. */
static void choose_game(Screen *screen, const char *name)
{
	Game *game = screen->game;
	Panel *panel = &screen->panel;
	Path saved[MOST_SAVED];
	Args args = {.tool = game->args->tool};
	Error error;
	panel_begin(panel, "", "");
	if (!name)
		offer_saved_games(panel, saved);
	int saved_count = panel->row_count;
	offer_scenarios(panel);
	for (bool tabletop = false; screen_goes_on(screen); screen_show_reply(screen, "")) {
		Path new_name = name ? path_printf("%s", name) : free_file_name(USUAL_FILE);
		panel->question.length = 0;
		buffer_printf(&panel->question, "A new game%s will be saved as ",
		              tabletop ? ", with miniatures," : "");
		utf8_add_printable(&panel->question, span_of(new_name.text));
		buffer_putc(&panel->question, '.');
		panel->keys = tabletop
		                  ? "{Up Down} choose  {Enter} play  {t} without miniatures  {q} quit"
		                  : "{Up Down} choose  {Enter} play  {t} umpire my miniatures  {q} quit";
		draw_menu(screen_clear(screen), panel);
		Keystroke key = screen_wait(screen, WAIT_FOR_EVER);
		if (key == KEY_ESCAPE && game->session)
			return;
		tabletop ^= key == 't';
		screen->is_leaving |= key == 'q';
		panel->chosen = panel_row_after(panel, key);
		int row = panel_row_of(panel, key);
		if (row == NO_ROW)
			continue;
		args.value[OPT_SCENARIO] = buffer_string(&panel->rows[row].label);
		args.value[OPT_TABLETOP] = tabletop ? "" : NULL;
		if (row < saved_count ? game_resume(game, saved[row].text, &error)
		                      : game_muster(game, new_name.text, &args, &error))
			return;
		game_complain(game, &error);
	}
}

/* ---- The keys of a game in play ---- */

/* The adviser plays trial games for so long, and then the keyboard is tried. */
static void let_adviser_work(Screen *screen)
{
	enum { SPELLS_A_SECOND = 25 };
	for (clock_t start = clock();
	     screen->adviser_is_busy && clock() - start < CLOCKS_PER_SEC / SPELLS_A_SECOND;)
		screen->adviser_is_busy = adviser_work(screen->adviser);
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
	if (!needs_no_more_words)
		panel_notify(
			&screen->panel, INK_WARNING,
			span_of("Say won, held or lost, then our losses and his, as in: fight C2 held 1 2"));
	if (needs_no_more_words && count == 1)
		screen_obey(screen, start);
	else
		screen_type(screen, start);
}

static void show_story(Screen *screen, const char *title, bool from_end)
{
	Buffer story = {0};
	story_tell(game_known(screen->game), 0, TELL_NEWS, &story);
	screen_page(screen, title, buffer_span(&story), from_end);
	buffer_free(&story);
}

static void answer_key(Screen *screen, Keystroke key)
{
	bool tabletop = is_tabletop(screen->game);
	if (key == KEY_ENTER || key == ' ')
		screen_obey(screen, key == ' ' ? "turn" : "march");
	else if (key == 'F' && screen->certain && game_begin_command(screen->game))
		screen_march(screen, STOP_AT_END);
	else if ((key >= '1' && key <= '9') || key == KEY_LEFT || key == KEY_RIGHT || key == KEY_TAB)
		screen_pick(screen, is_digit((char)key) ? key - '0' : screen->scene.brigade);
	else if (key == ':')
		screen_type(screen, "");
	else if (key == 'a' && screen->waiting)
		screen_set_advice(screen, !screen->wants_advice);
	else if (key == 'a' && !tabletop)
		screen_obey(screen, "odds");
	else if (key == 'i')
		screen_briefing(screen);
	else if (key == 'j')
		show_story(screen, "The story so far", true);
	else if (key == 'r')
		screen_obey(screen, "sitrep");
	else if (key == 'u' || key == 'm' || key == 'q' || key == '?' || (key == 'g' && tabletop))
		screen_obey(screen, (char[]){(char)key, '\0'});
	else if ((key == 'f' || key == 't') && tabletop)
		type_for_fight(screen, key == 'f' ? "fight" : "tactics", key == 't');
	else if (key == KEY_PASTE)
		panel_notify(
			&screen->panel, INK_BAD,
			span_of("Pasted text is not taken as keys. To paste an order, press : first."));
	else if (key > ' ' && key < KEY_UP)
		panel_notify(&screen->panel, INK_BAD,
		             span_of("That key does nothing here; ? lists those that do."));
}

/* Outside a decision, Enter on a row does what the row's own key would. */
static Keystroke key_of_row(const PanelRow *row)
{
	if (strcmp(row->key, "Enter") == 0)
		return KEY_ENTER;
	return strcmp(row->key, "Space") == 0 ? ' ' : row->key[0];
}

static void play_to_verdict(Screen *screen)
{
	const Panel *panel = &screen->panel;
	while (screen_goes_on(screen) && !game_position(screen->game)->verdict) {
		screen_put_question(screen);
		Keystroke key = screen_play(screen, screen->adviser_is_busy ? 0 : WAIT_FOR_EVER);
		int row = panel_row_of(panel, key);
		if (key == KEY_NONE)
			let_adviser_work(screen);
		else if (key == KEY_UP || key == KEY_DOWN)
			screen->chosen = panel_row_after(panel, key);
		else if (screen->waiting && row != NO_ROW)
			screen_take_choice(screen, row);
		else
			answer_key(screen, key == KEY_ENTER ? key_of_row(&panel->rows[row]) : key);
		screen_show_reply(screen, "");
	}
}

/* ---- The debrief ---- */

static const char debrief_help[] =
	"The game is over, and saved.\n"
	"  t  go on to tomorrow, if this is a day of a campaign\n"
	"  w  write the report, as a web page beside the log\n"
	"  n  begin a new game, or resume another\n"
	"  s  play the same muster again, with the same dice\n"
	"  u  undo the last step, and play on from there\n"
	"  j  the story    r  the roster    m  the large map    q  quit\n"
	"\nEach bar of the chart is the chance of victory as a turn ended, had standing\n"
	"orders taken over. The turning points are where it moved most.\n";

/* In a new file, with the log as far as the first order or turn. */
static void begin_again(Game *game)
{
	Replay replay;
	Error error;
	Span muster = game->log;
	replay_begin(&replay, (Source){game->name.text, game->log});
	while (muster.length == game->log.length && replay_next(&replay, &error))
		if (replay.record.kind == KIND_ORDER || replay.record.kind == KIND_COURIER ||
		    replay.record.kind == KIND_TURN)
			muster = span_between(game->log.at, replay.lines.line.text.at);
	replay_free(&replay);
	if (!game_begin(game, free_file_name(game->name.text).text, muster, &error))
		game_complain(game, &error);
}

static void write_debrief(const Game *game, int width, Buffer *out)
{
	const Session *session = game->session;
	Summary summary;
	Error error;
	if (summary_make(&summary, &session->log.replay, &session->rules,
	                 titles_of(&session->rules.book), &error))
		debrief_write(&summary, (size_t)width, game->style.unicode, out);
	else
		error_format(&error, "vedette", out);
	summary_free(&summary);
}

/* Returns when there is a game to play: this one again after an undo, or another. */
static void debrief_player(Screen *screen)
{
	Game *game = screen->game;
	unsigned version = game->version;
	const char *title = "Debrief";
	const char *keys =
		has_next_day(game_position(game))
			? "{t} tomorrow  {Space} more  {w} write report  {j} story  {u} undo  {?} help  {q} quit"
			: "{Space} more  {w} write report  {n} new game  {j} story  {u} undo  {?} help  {q} quit";
	Buffer text = {0};
	int first = 0;
	screen_draw_page(screen, title, span_of(""), &first, "Working out where the day turned...");
	screen->is_leaving |= screen_wait(screen, 0) == 'q';
	if (screen_goes_on(screen))
		write_debrief(game, min_int(screen->display.width - 1, WIDEST_TEXT), &text);
	while (screen_goes_on(screen) && game->version == version) {
		Keystroke key = screen_scroll(screen, title, buffer_span(&text), &first, keys);
		if (key == 'n')
			choose_game(screen, NULL);
		else if (key == 's')
			begin_again(game);
		else if (key == 't')
			game_open_next_day(game);
		else if (key == 'w')
			screen_obey(screen, "report");
		else if (key == '?')
			screen_page(screen, "Help", span_of(debrief_help), false);
		else if (key == 'j' || key == 'r' || key == 'u' || key == 'm' || key == 'q')
			answer_key(screen, key);
		screen_show_reply(screen, title);
	}
	buffer_free(&text);
}

static int pause_from_environment(void)
{
	enum { USUAL_PAUSE = 350, LONGEST_PAUSE = 60 * 1000 };
	const char *text = getenv("VEDETTE_PAUSE");
	int pause = USUAL_PAUSE;
	if (text && *text && !number_int(span_of(text), 0, LONGEST_PAUSE, &pause))
		die_usage("VEDETTE_PAUSE takes milliseconds, from 0 to %d, not '%s'", LONGEST_PAUSE, text);
	return pause;
}

void play_on_screen(Game *game, const char *name)
{
	static Screen screen;
	screen = (Screen){game, .pause = pause_from_environment(), .adviser = adviser_new()};
	game->ask = screen_ask_for_die;
	game->interface = &screen;
	if (muster_option_given(game->args) || (name && file_has_text(name)))
		game_open(game, name ? name : free_file_name(USUAL_FILE).text);

	screen_take(WHOLE_SCREEN);
	if (!game->session)
		choose_game(&screen, name);
	while (screen_goes_on(&screen)) {
		bool is_dawn = !game_position(game)->turn && !game->mark_count;
		screen_ask_afresh(&screen);
		screen.scene.news_seen = is_dawn ? 0 : SIZE_MAX;
		if (game->session->rules.warning_count)
			game_complain(game, game->session->rules.warnings);
		screen_show_reply(&screen, "");
		/* Between two days: who was lost, who came back, and who has earned a name. */
		if (is_dawn && game_position(game)->carried_count)
			show_story(&screen, "The roll", false);
		if (is_dawn)
			screen_briefing(&screen);
		play_to_verdict(&screen);
		if (screen_goes_on(&screen))
			debrief_player(&screen);
	}
	screen_release();
}
