#include "story/story.h"

#include "story/roster_row.h"

#include "world/world.h"

static void add_whereabouts(const Scenario *scenario, const Unit *unit, Buffer *out)
{
	if (unit->location.presence == FORMED)
		name_noun(scenario, NOUN_FORMED, 1, out);
	else if (unit_on_board(unit))
		buffer_printf(out, "%sat %s", unit->is_across ? "across " : "",
		              square_label(unit->location.square).text);
	else
		buffer_puts(out, unit_is_in_play(unit) ? "waiting" : "destroyed");
	buffer_puts(out, unit->spent && unit->strength ? ", spent" : "");
}

RosterRow roster_row(const Scenario *scenario, const Unit *unit)
{
	RosterRow row = {.lost = unit->mustered - unit->strength};
	name_unit(scenario, unit, &row.name);
	if (unit->type == plain_type(FOOT))
		buffer_printf(&row.mustered, "%d", unit->mustered);
	else
		name_strength(scenario, unit, unit->mustered, &row.mustered);
	add_whereabouts(scenario, unit, &row.whereabouts);
	return row;
}
