#include "rules/tabletop_ground.h"

#include "world/world.h"

static Compass way_ahead(const Position *position, Location from)
{
	const Board *board = &position->scenario.board;
	const Ground *ground = &position->ground[from.square];
	if (from.bank == FAR_BANK)
		return position->scenario.exit;
	if (board_is_river(board, from.square)) {
		Compass inward = board_toward_centre(board, from.square);
		return ground->is_crossing ? EAST : ground->way[inward] ? inward : NO_COMPASS;
	}
	if (ground->has_road)
		return ground->road_exit;
	return ground->bend_count ? ground->bends[ground->bend_count - 1].exits.own : NO_COMPASS;
}

bool tabletop_step(const Position *position, Location from, Compass heading, Location *to,
                   Error *error)
{
	const Board *board = &position->scenario.board;
	Label label = location_label(from);
	if (!from.square)
		return fail(error, "only what is on the table can step; give a place, as in: 1/2 at C2");
	if (!heading && !(heading = way_ahead(position, from)))
		return fail(error, "no way %s out of %s; give a direction or a square",
		            position->ground[from.square].known ? "leads" : "has been rolled", label.text);

	bool crosses =
		board_is_river(board, from.square) && heading == (from.bank == FAR_BANK ? WEST : EAST);
	*to = crosses ? location_on(from.square, from.bank == FAR_BANK ? NEAR_BANK : FAR_BANK)
	              : location_on(square_toward(from.square, heading), from.bank);
	if (board_has(board, to->square))
		return true;
	*to = (Location){.presence = FORMED};
	bool must_cross_first = board->has_river && from.bank != FAR_BANK && heading != WEST;
	return (heading == position->scenario.exit && !must_cross_first) ||
	       fail(error, "%s of %s is off the board; choose another direction",
	            compass_words.word[heading], label.text);
}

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
