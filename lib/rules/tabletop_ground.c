#include "rules/tabletop_ground.h"

#include "world/world.h"

int unrolled_ground_list(const Position *position, Due list[MAX_UNITS])
{
	Area listed = {0};
	int count = 0;
	for (const Unit *unit = NULL; position->mode == MODE_TABLETOP && !position->verdict &&
	                              (unit = next_unit(position, unit));) {
		Square square = unit->location.square;
		if (!is_in_unrolled_ground(position, unit) || area_has(&listed, square))
			continue;
		Kind need = arrival_need(position, &(Arrival){.square = square});
		list[count++] = (Due){need, square, kind_name(need)};
		area_add(&listed, square);
	}
	return count;
}

Arrival tabletop_way_in(const Position *position, const Unit *unit)
{
	Arrival best = {.square = unit->location.square}, ways[COMPASS_SLOTS];
	Compass heading = square_bearing(unit->came_from.square, best.square);
	for (int i = 0, count = ways_into(position, best.square, ways); i < count; i++)
		if (!best.way || ways[i].heading == heading ||
		    (ways[i].way > best.way && best.heading != heading))
			best = ways[i];
	best.unit = unit->id;
	return best;
}

bool tabletop_arrival(const Umpire *umpire, Site site, Arrival *arrival)
{
	const Position *position = umpire->position;
	if (position->mode != MODE_TABLETOP || !umpire_takes_players_dice(umpire))
		return false;
	for (const Unit *unit = NULL; (unit = next_unit(position, unit));) {
		if (is_in_unrolled_ground(position, unit) &&
		    board_site(&position->scenario.board, unit->location.square) == site) {
			*arrival = tabletop_way_in(position, unit);
			return true;
		}
	}
	return false;
}
