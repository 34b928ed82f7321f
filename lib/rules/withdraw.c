/* Falling back from a fight: the way that we came, or straight away from an enemy who attacked. */
#include "rules/withdraw.h"

static bool enemy_holds(const Position *position, Square square)
{
	for (const Force *force = position->forces; force < position->forces + position->force_count;
	     force++)
		if (force->location.square == square && holds_ground(position, force))
			return true;
	return false;
}

/* Scouted ground is needed, since no new ground can be rolled so late in the turn. */
static Location away_from(const Position *position, Location here, Square enemy)
{
	Compass away = square_bearing(enemy, here.square);
	const Compass headings[] = {away, compass_left(away), compass_right(away)};
	for (size_t i = 0; i < COUNT_OF(headings); i++) {
		Square next = square_toward(here.square, headings[i]);
		if (position->ground[next].known && !enemy_holds(position, next))
			return location_in(next);
	}
	return NO_LOCATION;
}

Location line_of_retreat(const Position *position, const Unit *unit, Square enemy_came_from)
{
	Location back = unit->came_from;
	if (on_near_bank(unit->location) && square_bearing(enemy_came_from, unit->location.square))
		return away_from(position, unit->location, enemy_came_from);
	bool over_river = (back.bank == FAR_BANK) != (unit->location.bank == FAR_BANK);
	if (over_river || (back.square != NOWHERE && enemy_holds(position, back.square)))
		return NO_LOCATION;
	return back;
}

Square attacked_from(const Position *position, Square square)
{
	const Force *force = force_at(position, square);
	return force->fight.attacks ? force->came_from.square : NOWHERE;
}

void withdraw_from(Umpire *umpire, Square square, Square enemy_came_from)
{
	const Position *position = umpire->position;
	for (const Unit *unit = NULL; (unit = next_unit(position, unit));) {
		Location back = unit->location.square == square
		                    ? line_of_retreat(position, unit, enemy_came_from)
		                    : (Location){0};
		if (!back.presence)
			continue;
		Compass heading = back.square ? square_bearing(square, back.square) : WEST;
		Record record = {.kind = KIND_MOVE, .unit = unit->id};
		record.move = (MoveRecord){.from = unit->location, .to = back, .withdraws = true};
		record.move.by =
			back.bank == FAR_BANK ? BY_ROAD : (Going)position->ground[square].way[heading];
		umpire_record(umpire, &record, NULL);
	}
}
