#include "game/position.h"

#include <stdlib.h>
#include <string.h>

#include "text/number.h"

Position *position_new(void)
{
	Position *position = calloc(1, sizeof *position);
	if (position)
		position->scenario.board =
			board_make((BoardSize){STANDARD_COLUMNS, STANDARD_ROWS}, (Entries){0});
	return position;
}

Position *position_new_lookups(void)
{
	Position *position = position_new();
	if (position)
		position->mode = MODE_LOOKUPS;
	return position;
}

/* Most of a position is room for the largest board and division, and is not worth copying. */
void position_copy(Position *to, const Position *from)
{
	memcpy(to, from, offsetof(Position, arrivals));
	memcpy(to->arrivals, from->arrivals, (size_t)from->arrival_count * sizeof(Arrival));
	memcpy(to->sightings, from->sightings, (size_t)from->sighting_count * sizeof(Sighting));
	memcpy(to->force_squares, from->force_squares, (size_t)from->force_count * sizeof(Square));
	memcpy(to->brigades, from->brigades, (size_t)from->brigade_count * sizeof(Brigade));
	to->ground[NOWHERE] = from->ground[NOWHERE];
	for (int column = 1; column <= from->scenario.board.columns; column++) {
		Square top = square_at(column, 1);
		memcpy(&to->ground[top], &from->ground[top],
		       (size_t)from->scenario.board.rows * sizeof(Ground));
	}
}

const Brigade *position_brigade(const Position *position, int number)
{
	if (number < 1 || number > position->brigade_count || !position->brigades[number - 1].exists)
		return NULL;
	return &position->brigades[number - 1];
}

const Unit *position_unit(const Position *position, UnitId id)
{
	const Brigade *brigade = position_brigade(position, id.brigade);
	if (!brigade || !brigade->units[id.number - 1].id.brigade)
		return NULL;
	return &brigade->units[id.number - 1];
}

const Brigade *position_need_brigade(const Position *position, int number, Error *error)
{
	const Brigade *brigade = position_brigade(position, number);
	if (brigade)
		return brigade;
	error_set(error, BAD_INPUT, "there is no brigade %d; the division has%s", number,
	          position->brigade_count ? "" : " none");
	for (int other = 1; other <= position->brigade_count; other++)
		if (position_brigade(position, other))
			error_append(error, " %d%s", other, other < position->brigade_count ? "," : "");
	return NULL;
}

const Unit *position_need_unit(const Position *position, UnitId id, Error *error)
{
	const Unit *unit = position_unit(position, id);
	if (unit)
		return unit;
	const Brigade *brigade = position_brigade(position, id.brigade);
	error_set(error, BAD_INPUT, "there is no unit %s; ", unit_label(id).text);
	if (!brigade || !brigade->unit_count)
		error_append(error, "no brigade %d has been mustered", id.brigade);
	for (int i = 0; brigade && i < brigade->unit_count; i++)
		error_append(error, "%s%s", i ? ", " : "its brigade has ",
		             unit_label(brigade_unit(brigade, i)->id).text);
	return NULL;
}

const Unit *brigade_leader(const Brigade *brigade)
{
	const Unit *fallback = NULL;
	for (int i = 0; i < brigade->unit_count; i++) {
		const Unit *unit = brigade_unit(brigade, i);
		if (!unit_is_west(unit))
			continue;
		if (!unit_is_battery(unit) && !unit->spent)
			return unit;
		if (!fallback || unit_is_battery(fallback))
			fallback = unit;
	}
	return fallback;
}

const Unit *brigade_next_to_enter(const Brigade *brigade)
{
	for (int i = 0; i < brigade->unit_count; i++)
		if (brigade_unit(brigade, i)->place.bank == OFF_BOARD)
			return brigade_unit(brigade, i);
	return NULL;
}

bool can_cross(const Position *position, Square square, bool guns)
{
	const Ground *ground = &position->ground[square];
	return ground->is_crossing && ground->river.state != BURNING && ground->river.state != BURNT &&
	       !(guns && ground->river.bars_guns);
}

Square goal_square(const Position *position, Goal goal)
{
	return goal.kind == GOAL_BRIDGE ? position->bridge
	                                : board_goal_square(&position->scenario.board, goal);
}

Troops troops_lost(Troops troops, int loss)
{
	Troops lost = {.infantry = min_int(troops.infantry, loss)};
	lost.cavalry = min_int(troops.cavalry, loss - lost.infantry);
	lost.guns = min_int(troops.guns, loss - lost.infantry - lost.cavalry);
	return lost;
}

EndRecord position_tally(const Position *position)
{
	EndRecord tally = {.contacts = just(position->contacts), .crossed = position->first_crossing};
	for (const Unit *unit = NULL; (unit = next_unit(position, unit));) {
		if (unit_is_battery(unit))
			continue;
		tally.mustered += unit->mustered;
		tally.lost += unit->mustered - unit->strength;
		tally.formed += unit->place.bank == FORMED ? unit->strength : 0;
		tally.across += unit->place.bank == FAR_BANK ? unit->strength : 0;
	}
	return tally;
}
