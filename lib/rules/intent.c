#include "rules/intent.h"

#include "rules/course.h"
#include "text/text.h"

bool can_seize(const Position *position, Square square)
{
	return position->ground[square].has_hill && !position->ground[square].seized &&
	       !board_is_river(&position->scenario.board, square);
}

static bool has_cause_for_caution(const Umpire *umpire, Square square)
{
	const Position *position = umpire->position;
	for (const Force *force = position->forces; force < position->forces + position->force_count;
	     force++)
		if (force->role && force->role != GUARD &&
		    square_distance(force->location.square, square) <= umpire->set.cautious_range)
			return true;
	return !umpire->set.cautious_range;
}

int column_length(const Brigade *brigade, const Unit *leader)
{
	int length = 0;
	for (int i = 0; i < brigade->unit_count; i++) {
		const Unit *unit = brigade_unit(brigade, i);
		if (on_near_bank(unit->location))
			length =
				max_int(length, square_distance(leader->location.square, unit->location.square));
		else if (unit->location.presence == OFF_BOARD)
			length = max_int(length, square_distance(leader->location.square, brigade->entry) + 1);
	}
	return length;
}

/*
 * A unit that is held in a fight or by a closed entry, or needs another crossing, is not waited
 * for.
 */
static bool tail_is_coming(const Mover *mover)
{
	const Position *position = mover->position;
	for (int i = 0; i < mover->brigade->unit_count; i++) {
		const Unit *unit = brigade_unit(mover->brigade, i);
		if (unit->location.presence == OFF_BOARD)
			return position->turn > position->closed_until[square_row(mover->brigade->entry)];
		if (on_near_bank(unit->location) && !has_enemy(position, unit->location.square) &&
		    !crossing_bars_wheels(&(Mover){mover->umpire, position, mover->brigade, unit}) &&
		    square_distance(unit->location.square, mover->unit->location.square) > 1)
			return true;
	}
	return false;
}

/* Whether the brigade's course from the far end of a step leads straight back over it. */
static bool would_be_retraced(const Mover *mover, const Unit *leader, Location to)
{
	Unit leader_there = *leader;
	leader_there.location = to;
	return location_equal(keep_course(mover->umpire, mover->brigade, &leader_there).to,
	                      mover->unit->location);
}

static Intent follow(const Mover *mover, const Unit *leader)
{
	const Unit *unit = mover->unit;
	Square target = leader->location.square;
	if (target && !mover->position->ground[target].known)
		target = leader->came_from.square;
	if (target == NOWHERE || target == unit->location.square)
		return held(HELD_FOR_LEADER);
	Intent intent = travel(mover, &(Journey){.target = target});

	/* A unit that is ahead of its leader, as a spent one often is, waits to be overtaken. */
	bool turns_back = !intent.holdup && location_equal(intent.to, unit->came_from);
	return turns_back && !mover->brigade->closing_up && would_be_retraced(mover, leader, intent.to)
	           ? held(HELD_FOR_LEADER)
	           : intent;
}

/*
 * Whether wagons of the brigade are still to come up, and none is with the leader or about to be.
 */
static bool has_outrun_wagons(const Mover *mover)
{
	const Position *position = mover->position;
	Square here = mover->unit->location.square;
	bool are_coming = false;
	for (int i = 0; i < mover->brigade->unit_count; i++) {
		const Mover *wagons =
			&(Mover){mover->umpire, position, mover->brigade, brigade_unit(mover->brigade, i)};
		Step step = wagons->unit->step;
		if (wagons->unit->arm != WAGONS || !unit_is_west(wagons->unit) ||
		    crossing_bars_wheels(wagons))
			continue;
		if (wagons->unit->location.square == here ||
		    (step.to.square == here && step.ready <= position->turn))
			return false;
		/* Wagons that are ahead of the leader are waiting for him. */
		are_coming |=
			unit_on_board(wagons->unit)
				? step.to.presence || !follow(wagons, mover->unit).holdup
				: position->turn > position->closed_until[square_row(mover->brigade->entry)];
	}
	return are_coming;
}

static Intent lead(const Mover *mover)
{
	const Brigade *brigade = mover->brigade;
	Square here = mover->unit->location.square;
	if ((brigade->cautious || brigade->seizing) && can_seize(mover->position, here) &&
	    (brigade->seizing || has_cause_for_caution(mover->umpire, here)))
		return held(HELD_SEIZING);
	if (brigade->closing_up && tail_is_coming(mover))
		return held(HELD_FOR_TAIL);
	/*
	 * A regiment that leads wagons does not leave them behind, and turns back if they are attacked.
	 */
	if (mover->position->has_wagons && unit_is_regiment(mover->unit) && !brigade->detour) {
		Square trouble = wagons_in_trouble(mover->position, brigade);
		if (trouble && trouble != here)
			return travel(mover, &(Journey){.target = trouble});
		if (has_outrun_wagons(mover))
			return held(HELD_FOR_TAIL);
	}
	return keep_course(mover->umpire, brigade, mover->unit);
}

/* A road links the far banks, and leads off the board by the scenario's exit. */
static Intent march_beyond_river(const Mover *mover)
{
	const Scenario *scenario = &mover->position->scenario;
	Square next = square_toward(mover->unit->location.square, scenario->exit);
	bool leads_off = false;
	for (int i = 0; i < scenario->objective_count; i++)
		leads_off |= scenario->objectives[i].aim == AIM_EXIT && scenario->exit != WEST;
	if (!leads_off)
		return held(HELD_AT_GOAL);
	Location to = board_has(&scenario->board, next) ? location_on(next, FAR_BANK)
	                                                : (Location){.presence = FORMED};
	return (Intent){NO_HOLDUP, to, BY_ROAD};
}

Intent unit_intent(Umpire *umpire, const Brigade *brigade, const Unit *leader, const Unit *unit)
{
	const Mover *mover = &(Mover){umpire, umpire->position, brigade, unit};
	if (unit->location.presence == OFF_BOARD)
		return (Intent){NO_HOLDUP, location_in(brigade->entry),
		                (Going)board_entry_way(&mover->position->scenario.board, brigade->entry)};
	if (unit->location.bank == FAR_BANK)
		return march_beyond_river(mover);
	if (!brigade->detour && crossing_bars_wheels(mover))
		return find_crossing_for_wheels(mover);
	if (!brigade->detour && brigade->crossing)
		return make_for_crossing(mover, brigade->crossing, false);
	return unit == leader ? lead(mover) : follow(mover, leader);
}

Goal sooner_ford(Umpire *umpire, const Brigade *brigade)
{
	const Unit *leader = brigade_leader(brigade);
	Square from = unit_on_board(leader) ? leader->location.square : brigade->entry;
	const Goal fords[] = {{.kind = GOAL_NORTH_FORD}, {.kind = GOAL_SOUTH_FORD}};
	int turns[2];
	for (int i = 0; i < 2; i++) {
		Journey journey = {.target = goal_square(umpire->position, fords[i]),
		                   .type = leader->type,
		                   .explores = true};
		turns[i] = route_find(umpire, &journey, from).turns;
	}
	return fords[turns[1] <= turns[0]];
}
