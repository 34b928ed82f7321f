#include "rules/internal.h"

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
		if (unit_on_board(unit) && unit_is_in_column(brigade, unit))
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
			return position->turn > position->ground[mover->brigade->entry].closed_until;
		if (unit_is_in_column(mover->brigade, unit) &&
		    !has_enemy(position, unit->location.square) &&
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
	Mover there = {mover->umpire, mover->position, mover->brigade, &leader_there};
	return location_equal(keep_course(&there).to, mover->unit->location);
}

static Intent follow(const Mover *mover, const Unit *leader)
{
	const Unit *unit = mover->unit;
	Location target = leader->location;
	if (target.square && !mover->position->ground[target.square].known)
		target = leader->came_from;
	if (target.square == NOWHERE || location_equal(target, unit->location))
		return held(HELD_FOR_LEADER);
	Intent intent = travel_to(mover, target);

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
		if (wagons->unit->arm != WAGONS || !unit_is_in_column(mover->brigade, wagons->unit) ||
		    crossing_bars_wheels(wagons))
			continue;
		if (wagons->unit->location.square == here ||
		    (step.to.square == here && step.ready <= position->turn))
			return false;
		/* Wagons that are ahead of the leader are waiting for him. */
		are_coming |= unit_on_board(wagons->unit)
		                  ? step.to.presence || !follow(wagons, mover->unit).holdup
		                  : position->turn > position->ground[mover->brigade->entry].closed_until;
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
		Location trouble = wagons_in_trouble(mover->position, brigade);
		if (trouble.square && trouble.square != here)
			return travel_to(mover, trouble);
		if (has_outrun_wagons(mover))
			return held(HELD_FOR_TAIL);
	}
	return keep_course(mover);
}

Intent unit_intent(Umpire *umpire, const Brigade *brigade, const Unit *leader, const Unit *unit)
{
	const Mover *mover = &(Mover){umpire, umpire->position, brigade, unit};
	const Board *board = &mover->position->scenario.board;
	if (unit->location.presence == OFF_BOARD)
		return (Intent){NO_HOLDUP, board_entry_location(board, brigade->entry),
		                (Going)board_entry_way(board, brigade->entry)};
	if (!unit_is_in_column(brigade, unit))
		return go_on_alone(mover);
	if (!brigade->detour && crossing_bars_wheels(mover))
		return find_crossing_for_wheels(mover);
	if (!brigade->detour && brigade->crossing)
		return follow_over(mover);
	return unit == leader ? lead(mover) : follow(mover, leader);
}

Goal nearest_crossing(Umpire *umpire, const Brigade *brigade, unsigned among)
{
	const Position *position = umpire->position;
	const Unit *leader = brigade_leader(brigade);
	Goal best = {0};
	int least = NO_ROUTE;
	for (GoalKind kind = GOAL_BRIDGE; kind <= GOAL_SOUTH_FORD; kind++) {
		Destination sites = {place_area(position, span_of(goal_words.word[kind])), true,
		                     position->home_bank};
		Journey journey = {.targets = &sites,
		                   .explores = true,
		                   .keeps_to_bank = !leader->is_across,
		                   .enemy_toll = umpire->set.time_enemy};
		if (!(among >> kind & 1) || !area_next(&sites.squares, NOWHERE) ||
		    (kind == GOAL_BRIDGE && bridge_is_burnt(position)))
			continue;
		int turns = route_find(&umpire->atlas, position, &umpire->times[leader->type], &journey,
		                       brigade_location(position, brigade))
		                .turns;
		if (turns <= least) {
			least = turns;
			best.kind = kind;
		}
	}
	return best;
}

Goal crossing_to_scout(Umpire *umpire, const Brigade *scouts)
{
	const Position *position = umpire->position;
	unsigned unseen = 0;
	for (GoalKind kind = GOAL_BRIDGE; kind <= GOAL_SOUTH_FORD; kind++)
		unseen |=
			(unsigned)!position->ground[goal_square(position, (Goal){.kind = kind})].is_scouted
			<< kind;
	return unseen >> scouts->goal.kind & 1 ? scouts->goal
	                                       : nearest_crossing(umpire, scouts, unseen);
}
