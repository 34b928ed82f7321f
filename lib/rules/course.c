#include "rules/course.h"

static bool has_wheels(const Unit *unit)
{
	return !unit_is_regiment(unit);
}

static Intent step_toward(const Mover *mover, Compass heading)
{
	Square from = mover->unit->location.square;
	return (Intent){NO_HOLDUP, location_in(square_toward(from, heading)),
	                (Going)mover->position->ground[from].way[heading]};
}

/* A brigade that withdraws and is sent elsewhere goes round that enemy, for as long as he stays. */
static Square square_to_avoid(const Mover *mover)
{
	const Brigade *brigade = mover->brigade;
	bool avoids = brigade->withdrew_from && brigade->rerouted_turn >= brigade->withdrew_turn &&
	              has_enemy(mover->position, brigade->withdrew_from);
	return avoids ? brigade->withdrew_from : NOWHERE;
}

Intent travel(const Mover *mover, Journey *journey)
{
	journey->type = mover->unit->type;
	journey->avoid = square_to_avoid(mover);
	/* Not for a crossing or a square, whose routes must stay as released games have them. */
	journey->expects_ways_east =
		!goal_is_crossing(mover->brigade->goal) && mover->brigade->goal.kind != GOAL_SQUARE;
	Route route = route_find(mover->umpire, journey, mover->unit->location.square);
	/* To go round him, even those who only follow will leave the known ground. */
	if (journey->avoid && !journey->explores && route.turns >= AVOIDED_TURNS) {
		journey->explores = true;
		route = route_find(mover->umpire, journey, mover->unit->location.square);
	}
	if (!route.first_step)
		return held(route.turns == NO_ROUTE ? HELD_NO_ROUTE : HELD_AT_GOAL);
	return step_toward(mover, route.first_step);
}

static Intent cross(const Mover *mover)
{
	Square square = mover->unit->location.square;
	if (!can_cross(mover->position, square, has_wheels(mover->unit)))
		return held(HELD_NO_CROSSING);
	return (Intent){NO_HOLDUP, location_on(square, FAR_BANK),
	                square == mover->position->bridge ? BY_BRIDGE : BY_FORD};
}

static Intent leave_board(const Mover *mover)
{
	const Ground *ground = &mover->position->ground[mover->unit->location.square];
	return (Intent){NO_HOLDUP, (Location){.presence = FORMED},
	                (Going)ground->way[mover->position->scenario.exit]};
}

Intent make_for_crossing(const Mover *mover, Square crossing, bool explores)
{
	if (mover->unit->location.square != crossing)
		return travel(mover, &(Journey){.target = crossing, .explores = explores});
	return mover->brigade->goal.kind == GOAL_EXIT ? leave_board(mover) : cross(mover);
}

bool crossing_bars_wheels(const Mover *mover)
{
	Goal goal = mover->brigade->goal;
	return has_wheels(mover->unit) && goal_is_crossing(goal) &&
	       mover->position->ground[goal_square(mover->position, goal)].river.bars_guns;
}

Intent find_crossing_for_wheels(const Mover *mover)
{
	const Board *board = &mover->position->scenario.board;
	Area usable = {0};
	if (can_cross(mover->position, mover->unit->location.square, true))
		return cross(mover);
	for (int row = 1; row <= board->rows; row++)
		if (can_cross(mover->position, board_river_square(board, row), true))
			area_add(&usable, board_river_square(board, row));
	Intent intent = travel(mover, &(Journey){.targets = &usable});
	return intent.holdup ? held(HELD_NO_CROSSING) : intent;
}

/* The way on along the road, if the unit is on it; the road along the bank counts as part of it. */
static Compass road_ahead(const Mover *mover)
{
	const Position *position = mover->position;
	const Board *board = &position->scenario.board;
	Square here = mover->unit->location.square;
	Compass heading = position->ground[here].road_exit;
	if (position->ground[here].river.state == ABSENT)
		heading = board_toward_centre(board, here);
	Square avoid = square_to_avoid(mover);
	for (Square ahead = here; avoid && position->ground[ahead].road_exit;) {
		ahead = square_toward(ahead, position->ground[ahead].road_exit);
		if (ahead == avoid)
			return NO_COMPASS;
	}
	return board_has(board, square_toward(here, heading)) ? heading : NO_COMPASS;
}

static Intent seek_bridge(const Mover *mover)
{
	Compass road = road_ahead(mover);
	if (road)
		return step_toward(mover, road);
	if (mover->position->bridge)
		return make_for_crossing(mover, mover->position->bridge, true);
	Area sites = place_area(mover->position, span_of(goal_words.word[GOAL_BRIDGE]));
	return travel(mover, &(Journey){.targets = &sites, .explores = true});
}

static Intent seek_exit(const Mover *mover)
{
	const Scenario *scenario = &mover->position->scenario;
	Compass road = scenario->exit == EAST ? road_ahead(mover) : NO_COMPASS;
	Area edge = board_edge(&scenario->board, scenario->exit);
	if (road)
		return step_toward(mover, road);
	if (area_has(&edge, mover->unit->location.square))
		return leave_board(mover);
	return travel(mover, &(Journey){.targets = &edge, .explores = true});
}

/* The nearest enemy on our side of the river; with none known, the nearest ground not yet seen. */
static Intent seek_enemy(const Mover *mover)
{
	const Position *position = mover->position;
	const Board *board = &position->scenario.board;
	Area targets = {0};
	bool knows_any = false;
	for (const Force *force = position->forces; force < position->forces + position->force_count;
	     force++) {
		if (!holds_ground(position, force) || !can_reach(position, force, NEAR_BANK))
			continue;
		area_add(&targets, force->location.square);
		knows_any = true;
	}
	for (int column = 1; !knows_any && column <= board->columns; column++)
		for (int row = 1; row <= board->rows; row++)
			if (!position->ground[square_at(column, row)].known)
				area_add(&targets, square_at(column, row));
	return travel(mover, &(Journey){.targets = &targets, .explores = true});
}

Square wagons_in_trouble(const Position *position, const Brigade *brigade)
{
	for (int i = 0; brigade && i < brigade->unit_count; i++) {
		const Unit *unit = brigade_unit(brigade, i);
		const Force *enemy = force_at(position, unit->location.square);
		if (unit->arm == WAGONS && on_near_bank(unit->location) && on_near_bank(enemy->location) &&
		    !enemy->fight.screen.brigade)
			return unit->location.square;
	}
	return NOWHERE;
}

/* Of brigades that escort one another in a ring, the first stands still, or all would go round. */
static bool is_first_of_ring(const Position *position, int number)
{
	const Brigade *brigade = position_brigade(position, number);
	for (int links = 0; brigade && brigade->goal.brigade > number && links < MAX_BRIGADES; links++)
		brigade = position_brigade(position, brigade->goal.brigade);
	return brigade && brigade->goal.brigade == number;
}

/* An escort keeps with the other brigade's last wagons, unless others are attacked. */
static Intent escort(const Mover *mover)
{
	const Brigade *other = position_brigade(mover->position, mover->brigade->goal.brigade);
	const Unit *last = NULL;
	for (int i = 0; other && i < other->unit_count; i++) {
		const Unit *unit = brigade_unit(other, i);
		if (on_near_bank(unit->location) && (!last || unit->arm == WAGONS || last->arm != WAGONS))
			last = unit;
	}
	Square trouble = wagons_in_trouble(mover->position, other);
	/* To set out toward a unit that is coming this way would be to pass it. */
	if (!last || is_first_of_ring(mover->position, mover->unit->id.brigade) ||
	    (!trouble && location_equal(last->step.to, mover->unit->location)))
		return held(HELD_AT_GOAL);
	/* To follow each newcomer would be to turn back for the next. */
	bool awaits_more = last->arm != WAGONS && brigade_next_to_enter(other);
	Square post = awaits_more ? other->entry : last->location.square;
	return travel(mover, &(Journey){.target = trouble ? trouble : post, .explores = true});
}

static Intent pursue_goal(const Mover *mover)
{
	Goal goal = mover->brigade->goal;
	Area place;
	switch (goal.kind) {
	case GOAL_BRIDGE:
		return seek_bridge(mover);
	case GOAL_EXIT:
		return seek_exit(mover);
	case GOAL_ENEMY:
		return seek_enemy(mover);
	case GOAL_ESCORT:
		return escort(mover);
	case GOAL_PLACE:
		place = place_area(mover->position, goal.place);
		return travel(mover, &(Journey){.targets = &place, .explores = true});
	case GOAL_SQUARE:
		return travel(mover, &(Journey){.target = goal.square, .explores = true});
	default:
		return make_for_crossing(mover, goal_square(mover->position, goal), true);
	}
}

Intent keep_course(Umpire *umpire, const Brigade *brigade, const Unit *leader)
{
	const Mover *mover = &(Mover){umpire, umpire->position, brigade, leader};
	Square here = leader->location.square;
	if (!brigade->detour || brigade->detour == here)
		return pursue_goal(mover);
	Compass heading = square_bearing(here, brigade->detour);
	if (heading)
		return step_toward(mover, heading);
	return travel(mover, &(Journey){.target = brigade->detour, .explores = true});
}
