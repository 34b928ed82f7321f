#include "screen.h"

void screen_set_advice(Screen *screen, bool wanted)
{
	screen->wants_advice = wanted;
	screen->adviser_is_busy = wanted && screen->waiting;
	if (screen->adviser_is_busy)
		adviser_begin(screen->adviser, game_view(screen->game), &screen->decision);
}

/* A program that commands for the player answers for him too. */
static void find_decision(Screen *screen)
{
	View view = game_view(screen->game);
	Decision open[MOST_DECISIONS];
	if (screen->answered_turn != view.judge->position->turn)
		screen->answered_count = 0;
	screen->answered_turn = view.judge->position->turn;
	screen->waiting = screen->chosen = 0;
	for (int i = screen->game->programs.commander ? 0 : decisions_open(view, open, MOST_DECISIONS);
	     i--;) {
		if (!open[i].is_minor &&
		    !decision_is_among(&open[i], screen->answered, screen->answered_count)) {
			screen->decision = open[i];
			screen->waiting++;
		}
	}
	if (screen->waiting)
		price_choices(screen->playout, view, &screen->decision, screen->prices);
	screen_set_advice(screen, screen->wants_advice);
}

static void foresee(Screen *screen)
{
	enum { RUNS = 60, WORK = 60 * 1000 };
	View view = game_view(screen->game);
	const Position *position = view.judge->position;
	screen->certain = NO_VERDICT;
	screen->hope = VICTORY;
	if (!umpire_moves(position) || position->verdict || !position->turn)
		return;
	Spare spare = spare_as_things_stand(screen->playout, view, RUNS, WORK);
	if (!spare.victories)
		screen->hope = best_hope(screen->playout, view);
	if (spare.victories == RUNS)
		screen->certain = VICTORY;
	else if (screen->hope != VICTORY && (!spare.draws || spare.draws == spare.runs))
		screen->certain = spare.draws ? DRAW : DEFEAT;
}

void screen_refresh(Screen *screen)
{
	OpenGame *game = screen->game;
	Buffer unshown = {0};
	if (screen->version == game->version)
		return;
	screen->version = game->version;
	headlines_read(&screen->news, game_known(game));
	foresee(screen);
	screen->menu.offered.length = 0;
	menu_offer(&screen->menu, game, &unshown);
	buffer_free(&unshown);
	find_decision(screen);
}

void screen_note_answer(Screen *screen)
{
	if (screen->answered_count < MOST_DECISIONS)
		screen->answered[screen->answered_count++] = screen->decision;
	if (screen->version == screen->game->version)
		find_decision(screen);
	screen_refresh(screen);
}

void screen_ask_afresh(Screen *screen)
{
	screen->answered_count = 0;
	screen->version = screen->game->version - 1;
}

Scene screen_scene(Screen *screen)
{
	screen_refresh(screen);
	return (Scene){
		.prose = &screen->game->prose,
		.umpire = game_view(screen->game).judge,
		.news = &screen->news,
		.marked = screen->waiting ? screen->decision.square : NOWHERE,
		.brigade = screen->waiting ? screen->decision.brigade : 0,
	};
}

Keystroke screen_play(Screen *screen, const Scene *scene, Panel *panel, int milliseconds)
{
	screen_add_notice(screen, panel);
	scene_draw(screen_canvas(screen), scene, panel);
	panel_free(panel);
	return screen_wait(screen, milliseconds);
}
