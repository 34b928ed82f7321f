#include "story/story.h"

#include "story/roster_row.h"

#include "world/world.h"

static void add_whereabouts(const Scenario *scenario, const Unit *unit, Buffer *out)
{
	static const char *const words[] = {[NO_STAGE] = "destroyed",
	                                    [WAITING] = "waiting",
	                                    [BEFORE_RIVER] = "at ",
	                                    [ACROSS_RIVER] = "across at "};
	if (unit->location.presence == FORMED)
		name_noun(scenario, NOUN_FORMED, 1, out);
	else
		buffer_printf(out, "%s%s", words[board_stage(&scenario->board, unit->location)],
		              square_label(unit->location.square).text);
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
