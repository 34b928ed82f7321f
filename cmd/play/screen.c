/* A sitting at the screen: from the menu or the briefing to the debrief, and round again. */
#include "screen.h"

#include <stdlib.h>

#include "files.h"
#include "play/play.h"
#include "story/story.h"
#include "text/text.h"

enum { USUAL_PAUSE = 350, LONGEST_PAUSE = 60 * 1000 };

static const char debrief_help[] =
	"The game is over, and saved.\n"
	"  w  write the report, as a web page beside the log; it tells the causes in full\n"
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
	bool sound = (replay_begin(&replay, log), true);
	while (sound && muster.length == log.text.length && replay_next(&replay, &ignored))
		if (replay.record.kind == KIND_ORDER || replay.record.kind == KIND_TURN)
			muster.length = (size_t)(replay.lines.line.text.at - log.text.at);
	replay_free(&replay);
	return muster;
}

static void begin_again(Screen *screen)
{
	Source log = sitting_source(screen->sitting);
	Error error;
	if (!sitting_begin(screen->sitting, free_file_name(log.name).text, muster_of(log), &error))
		screen_complain(screen, &error);
}

static Keystroke show_debrief(Screen *screen, const Debrief *debrief, const Buffer *causes,
                              int milliseconds)
{
	Scene scene = screen_scene(screen);
	Panel panel = {.keys = milliseconds
	                           ? "{w} write report  {n} new game  {s} same dice again  {j} story  "
	                             "{m} map  {u} undo  {q} quit"
	                           : "Working out where the day turned..."};
	screen_add_notice(screen, &panel);
	debrief_draw(screen_canvas(screen), &scene, debrief, causes, &panel);
	return screen_wait(screen, milliseconds);
}

/* Returns when there is a game to play: this one again after an undo, or another. */
static void debrief_player(Screen *screen)
{
	Sitting *sitting = screen->sitting;
	unsigned version = sitting->version;
	Source log = sitting_source(sitting);
	const Rules *rules = &sitting->game.rules;
	Debrief debrief;
	Buffer causes[TURNING_POINTS] = {0};
	Error ignored;
	Keystroke key = show_debrief(screen, NULL, causes, 0);
	bool has_debrief = screen_goes_on(screen) && key != 'q' && !is_tabletop(sitting) &&
	                   debrief_game(log, rules, &debrief, &ignored) &&
	                   causes_tell(log, rules, &screen->news.asides, &debrief, causes, &ignored);
	for (;; key = show_debrief(screen, has_debrief ? &debrief : NULL, causes, WAIT_FOR_EVER)) {
		if (key == 'n')
			screen_choose_game(screen, NULL);
		else if (key == 's')
			begin_again(screen);
		else if (key == 'w')
			screen_obey(screen, span_of("report"));
		else if (key == '?')
			screen_page(screen, span_of("Help"), span_of(debrief_help), false);
		else if (key == 'j' || key == 'r' || key == 'u' || key == 'm' || key == 'q')
			screen_answer_key(screen, key);
		if (!screen_goes_on(screen) || sitting->version != version)
			break;
	}
	for (int i = 0; i < TURNING_POINTS; i++)
		buffer_free(&causes[i]);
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
	dispatches_free(&screen->news);
	menu_free(&screen->menu);
	playout_free(screen->playout);
	adviser_free(screen->adviser);
}

void play_on_screen(Sitting *sitting, const char *name, const Args *args)
{
	static Screen screen;
	screen = (Screen){sitting, args, .pause = pause_from_environment(), .playout = playout_new(),
	                  .adviser = adviser_new()};
	sitting->ask = screen_ask_for_die;
	sitting->interface = &screen;
	if (muster_option_given(args) || (name && file_has_text(name)))
		open_game(sitting, name ? name : free_file_name(USUAL_FILE).text, args);

	screen_take(WHOLE_SCREEN);
	if (!sitting->log.length)
		screen_choose_game(&screen, name);
	while (screen_goes_on(&screen)) {
		screen_ask_afresh(&screen);
		if (sitting->game.rules.warning_count)
			screen_complain(&screen, sitting->game.rules.warnings);
		if (!sitting_position(sitting)->turn && !sitting->mark_count)
			screen_briefing(&screen);
		screen_play_game(&screen);
		if (screen_goes_on(&screen))
			debrief_player(&screen);
	}
	screen_release();
	free_screen(&screen);
}
