#include "screen.h"

typedef struct {
	int brigade;
	int index; /* in its order of march */
} Cursor;

static int step_brigade(const Position *position, int number, int step)
{
	for (int next = number + step; next >= 1 && next <= position->brigade_count; next += step)
		if (position_brigade(position, next))
			return next;
	return number;
}

static const Unit *unit_at(const Position *position, Cursor *cursor)
{
	const Brigade *brigade = position_brigade(position, cursor->brigade);
	if (!brigade || !brigade->unit_count)
		return NULL;
	cursor->index = max_int(0, min_int(cursor->index, brigade->unit_count - 1));
	return brigade_unit(brigade, cursor->index);
}

static void call_to_front(Screen *screen, UnitId id, Cursor *cursor)
{
	Buffer order = {0};
	buffer_printf(&order, "%d next %s", id.brigade, unit_label(id).text);
	screen_obey(screen, buffer_span(&order));
	buffer_free(&order);
	const Brigade *brigade = position_brigade(game_position(screen->game), id.brigade);
	for (int i = 0; brigade && i < brigade->unit_count; i++)
		if (unit_id_equal(brigade_unit(brigade, i)->id, id))
			cursor->index = i;
}

void screen_briefing(Screen *screen)
{
	Cursor cursor = {step_brigade(game_position(screen->game), 0, 1), 0};
	for (Keystroke key = KEY_NONE;
	     screen_goes_on(screen) && key != KEY_ENTER && key != KEY_ESCAPE;) {
		Scene scene = screen_scene(screen);
		const Position *position = scene.umpire->position;
		const Unit *unit = unit_at(position, &cursor);
		Panel panel = {
			.keys =
				unit && unit->location.presence == OFF_BOARD
					? "{Enter} to the map  {Arrows} pick a unit  {f} to the front  {?} help  {q} quit"
					: "{Enter} to the map  {Arrows} pick a unit  {?} help  {q} quit"};
		buffer_puts(&panel.lead,
		            "In order of march, with strength and morale (* green, *** veteran).");
		screen_add_notice(screen, &panel);
		briefing_draw(screen_canvas(screen), &scene, unit ? unit->id : (UnitId){0}, &panel);
		panel_free(&panel);
		key = screen_wait(screen, WAIT_FOR_EVER);
		cursor.index += (key == KEY_DOWN) - (key == KEY_UP);
		if (key == KEY_LEFT || key == KEY_RIGHT)
			cursor.brigade = step_brigade(position, cursor.brigade, key == KEY_LEFT ? -1 : 1);
		else if (key == 'f' && unit)
			call_to_front(screen, unit->id, &cursor);
		else if (key == '?')
			screen_help(screen);
		else if (key == 'q')
			screen->is_leaving = true;
	}
}
