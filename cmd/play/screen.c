/* Play at the screen: from the menu or the briefing to the debrief, and round again. */
#include "screen.h"

enum { USUAL_PAUSE = 350, LONGEST_PAUSE = 60 * 1000 };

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

/* The log as far as the first order or turn. */
static Span muster_of(Source log)
{
	Replay replay;
	Error ignored;
	Span muster = log.text;
	replay_begin(&replay, log);
	while (muster.length == log.text.length && replay_next(&replay, &ignored))
		if (replay.record.kind == KIND_ORDER || replay.record.kind == KIND_COURIER ||
		    replay.record.kind == KIND_TURN)
			muster.length = (size_t)(replay.lines.line.text.at - log.text.at);
	replay_free(&replay);
	return muster;
}

static void begin_again(Screen *screen)
{
	Source log = game_source(screen->game);
	Error error;
	if (!game_begin(screen->game, free_file_name(log.name).text, muster_of(log), &error))
		screen_complain(screen, &error);
}

/* Returns when there is a game to play: this one again after an undo, or another. */
static void debrief_player(Screen *screen)
{
	enum { WIDEST = 118 };
	OpenGame *game = screen->game;
	unsigned version = game->version;
	Span title = span_of("Debrief");
	const char *keys =
		has_next_day(game_position(game))
			? "{t} tomorrow  {Space} more  {w} write report  {j} story  {u} undo  {?} help  {q} quit"
			: "{Space} more  {w} write report  {n} new game  {j} story  {u} undo  {?} help  {q} quit";
	Buffer text = {0};
	Error error;
	int first = 0;
	text_page_draw(screen_canvas(screen), title, span_of(""), 0,
	               "Working out where the day turned...");
	screen->is_leaving |= screen_wait(screen, 0) == 'q';
	if (screen_goes_on(screen))
		game_write_debrief(game, (size_t)min_int(screen->display.width - 1, WIDEST), &text);
	while (screen_goes_on(screen) && game->version == version) {
		Keystroke key = screen_scroll(screen, title, buffer_span(&text), &first, keys);
		if (key == 'n')
			screen_choose_game(screen, NULL);
		else if (key == 's')
			begin_again(screen);
		else if (key == 't' && !open_next_day(game, &error))
			screen_complain(screen, &error);
		else if (key == 'w')
			screen_obey(screen, span_of("report"));
		else if (key == '?')
			screen_page(screen, span_of("Help"), span_of(debrief_help), false);
		else if (key == 'j' || key == 'r' || key == 'u' || key == 'm' || key == 'q')
			screen_answer_key(screen, key);
	}
	buffer_free(&text);
}

/* Between two days: who was lost, who came back, who has earned a name, and what tomorrow asks. */
static void call_the_roll(Screen *screen)
{
	Buffer text = {0};
	game_tell(screen->game, 0, TELL_NEWS, &text);
	screen_page(screen, span_of("The roll"), buffer_span(&text), false);
	buffer_free(&text);
}

static int pause_from_environment(void)
{
	const char *text = getenv("VEDETTE_PAUSE");
	int pause = USUAL_PAUSE;
	if (text && *text && !number_int(span_of(text), 0, LONGEST_PAUSE, &pause))
		die_usage("VEDETTE_PAUSE takes milliseconds, from 0 to %d, not '%s'", LONGEST_PAUSE, text);
	return pause;
}

static void free_screen(Screen *screen)
{
	display_free(&screen->display);
	buffer_free(&screen->painted);
	buffer_free(&screen->notice);
	editor_free(&screen->editor);
	free(screen->news.items);
	menu_free(&screen->menu);
	playout_free(screen->playout);
	adviser_free(screen->adviser);
}

void play_on_screen(OpenGame *game, const char *name)
{
	const Args *args = game->args;
	static Screen screen;
	screen = (Screen){game, .pause = pause_from_environment(), .playout = playout_new(),
	                  .adviser = adviser_new()};
	game->ask = screen_ask_for_die;
	game->interface = &screen;
	if (muster_option_given(args) || (name && file_has_text(name)))
		open_game(game, name ? name : free_file_name(USUAL_FILE).text, args);

	screen_take(WHOLE_SCREEN);
	if (!game->log.length)
		screen_choose_game(&screen, name);
	while (screen_goes_on(&screen)) {
		screen_ask_afresh(&screen);
		if (game->rules.warning_count)
			screen_complain(&screen, game->rules.warnings);
		bool is_dawn = !game_position(game)->turn && !game->mark_count;
		screen.news.seen = is_dawn ? 0 : SIZE_MAX;
		if (is_dawn && game_position(game)->carried_count)
			call_the_roll(&screen);
		if (is_dawn)
			screen_briefing(&screen);
		screen_play_game(&screen);
		if (screen_goes_on(&screen))
			debrief_player(&screen);
	}
	screen_release();
	free_screen(&screen);
}
