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
static Location away_from(const Position *position, const Unit *unit, Compass away)
{
	const Compass headings[] = {away, compass_left(away), compass_right(away)};
	for (size_t i = 0; i < COUNT_OF(headings); i++) {
		Link link = link_from(position, unit->location, headings[i]);
		if (link_is_open(position, link, false) && !is_crossing_going(link.by) &&
		    position->ground[link.to.square].known && !enemy_holds(position, link.to.square))
			return link.to;
	}
	return NO_LOCATION;
}

Location line_of_retreat(const Position *position, const Unit *unit, Square enemy_came_from)
{
	Location back = unit->came_from;
	Compass away = square_bearing(enemy_came_from, unit->location.square);
	if (away)
		return away_from(position, unit, away);
	bool over_river = back.square && is_across(position, back) != unit->is_across;
	return over_river || (back.square && enemy_holds(position, back.square)) ? NO_LOCATION : back;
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
		Compass heading = back.square ? square_bearing(square, back.square)
		                              : board_entry_edge(&position->scenario.board, square);
		Record record = {.kind = KIND_MOVE, .unit = unit->id};
		record.move = (MoveRecord){.from = unit->location, .to = back, .withdraws = true};
		record.move.by = link_from(position, unit->location, heading).by;
		umpire_record(umpire, &record, NULL);
	}
}
