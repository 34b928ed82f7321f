#include "screen.h"

void screen_set_advice(Screen *screen, bool wanted)
{
	screen->wants_advice = wanted;
	screen->adviser_is_busy = wanted && screen->waiting;
	if (screen->adviser_is_busy)
		adviser_begin(screen->adviser, &screen->sitting->game.umpire, &screen->decision);
}

static void find_decision(Screen *screen)
{
	Umpire *umpire = &screen->sitting->game.umpire;
	Decision open[MOST_DECISIONS];
	if (screen->answered_turn != umpire->position->turn)
		screen->answered_count = 0;
	screen->answered_turn = umpire->position->turn;
	screen->waiting = screen->chosen = 0;
	for (int i = decisions_open(umpire, open, MOST_DECISIONS); i--;) {
		CostSum costs[MAX_CHOICES];
		if (open[i].is_minor ||
		    decision_is_among(&open[i], screen->answered, screen->answered_count))
			continue;
		forecast_costs(screen->playout, umpire, &open[i], costs);
		if (umpire->position->turn &&
		    choices_come_to_the_same(screen->playout, umpire, &open[i], costs))
			continue;
		screen->decision = open[i];
		memcpy(screen->costs, costs, sizeof costs);
		screen->waiting++;
	}
	screen_set_advice(screen, screen->wants_advice);
}

void screen_refresh(Screen *screen)
{
	Sitting *sitting = screen->sitting;
	const Position *position = sitting_position(sitting);
	Buffer unshown = {0};
	if (screen->version == sitting->version)
		return;
	screen->version = sitting->version;
	dispatches_read(&screen->news, sitting_source(sitting));
	screen->outlook = (Outlook){0};
	if (!is_tabletop(sitting) && !position->verdict)
		screen->outlook = forecast_outlook(screen->playout, &sitting->game.umpire);
	if (!position->turn)
		screen->outlook.certain = NO_VERDICT;
	screen->menu.offered.length = 0;
	menu_offer(&screen->menu, sitting, &unshown);
	buffer_free(&unshown);
	find_decision(screen);
}

void screen_note_answer(Screen *screen)
{
	if (screen->answered_count < MOST_DECISIONS)
		screen->answered[screen->answered_count++] = screen->decision;
	if (screen->version == screen->sitting->version)
		find_decision(screen);
	screen_refresh(screen);
}

void screen_ask_afresh(Screen *screen)
{
	screen->answered_count = 0;
	screen->version = screen->sitting->version - 1;
}

Scene screen_scene(Screen *screen)
{
	screen_refresh(screen);
	return (Scene){
		.prose = &screen->sitting->prose,
		.umpire = &screen->sitting->game.umpire,
		.outlook = &screen->outlook,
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
