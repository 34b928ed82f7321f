#include "rules/internal.h"

/* Brigades move in number order, so only an earlier one can be in the way. */
static int brigade_in_the_way(Umpire *umpire, const Unit *unit, Location to)
{
	const Position *position = umpire->position;
	for (const Unit *other = NULL;
	     (other = next_unit(position, other)) && other->id.brigade < unit->id.brigade;) {
		const Brigade *brigade = position_brigade(position, other->id.brigade);
		bool went =
			location_equal(other->came_from, unit->location) && location_equal(other->location, to);
		bool fell_back = brigade->withdrew_turn == position->turn &&
		                 location_equal(other->came_from, to) &&
		                 location_equal(other->location, unit->location);
		bool took_the_way = other->moved_turn == position->turn &&
		                    unit->moved_turn != position->turn && (went || fell_back);
		bool waits_ahead = unit->location.presence == OFF_BOARD &&
		                   other->location.presence == OFF_BOARD && brigade->entry == to.square &&
		                   !brigade->holds && !brigade->awaited;
		if ((position->turn && took_the_way) || waits_ahead)
			return other->id.brigade;
	}
	return 0;
}

Hindrance unit_hindrance(Umpire *umpire, const Unit *unit)
{
	const Position *position = umpire->position;
	const Brigade *brigade = position_brigade(position, unit->id.brigade);
	Hindrance hindrance = {.square = unit_on_board(unit) ? unit->location.square : brigade->entry};
	if (!unit_is_in_play(unit) || position->verdict || position->mode != MODE_GAME)
		return hindrance;

	hindrance.why = unit_is_held(position, brigade, unit);
	if (hindrance.why == HELD_BY_ORDER)
		hindrance.until = brigade->holds_until;
	if (hindrance.why == HELD_BY_EVENT)
		hindrance.until = unit->delayed_until;
	if (hindrance.why == HELD_ENTRY_CLOSED)
		hindrance.until = position->ground[brigade->entry].closed_until;
	if (hindrance.why || unit->step.ready > position->turn ||
	    (unit_on_board(unit) && !position->ground[unit->location.square].known))
		return hindrance;

	Intent intent = {.to = unit->step.to};
	if (!intent.to.presence)
		intent = unit_intent(umpire, brigade, brigade_leader(brigade), unit);
	hindrance.why = intent.holdup;
	if (!intent.holdup && !is_mounted_scout(position, unit) &&
	    (hindrance.brigade = brigade_in_the_way(umpire, unit, intent.to)))
		hindrance.why = HELD_IN_QUEUE;
	return hindrance;
}

static bool is_ordinary(Holdup why)
{
	return why == NO_HOLDUP || why == HELD_IN_COLUMN || why == HELD_FOR_LEADER;
}

/* A fight matters most, wherever in the column it is; and then whatever holds up the leader. */
static const Unit *unit_that_matters_most(const Position *position, const Brigade *brigade)
{
	for (int i = 0; i < brigade->unit_count; i++) {
		const Unit *unit = brigade_unit(brigade, i);
		if (unit_on_board(unit) && unit_is_held(position, brigade, unit) == HELD_BY_ENEMY)
			return unit;
	}
	return brigade_leader(brigade);
}

Hindrance brigade_hindrance(Umpire *umpire, int number)
{
	const Brigade *brigade = position_brigade(umpire->position, number);
	const Unit *first = unit_that_matters_most(umpire->position, brigade);
	Hindrance hindrance = first ? unit_hindrance(umpire, first) : (Hindrance){0};
	for (int i = 0; i < brigade->unit_count && is_ordinary(hindrance.why); i++)
		hindrance = unit_hindrance(umpire, brigade_unit(brigade, i));
	return is_ordinary(hindrance.why) ? (Hindrance){0} : hindrance;
}
