#include "rules/intent.h"

#include "rules/route.h"

static const Intent waiting = {.kind = INTENT_WAIT};

static Intent step_toward(const Position *position, const Unit *unit, Compass heading)
{
	Square from = unit->place.square;
	if (heading == NO_COMPASS)
		return waiting;
	return (Intent){INTENT_STEP,
	                {square_toward(from, heading), NEAR_BANK},
	                (Going)position->ground[from].way[heading]};
}

static Intent travel(const Umpire *umpire, const Unit *unit, Journey journey)
{
	journey.arm = arm_of(unit);
	Compass heading =
		route_find(umpire->position, &umpire->rules->set, &journey, unit->place.square).first_step;
	return step_toward(umpire->position, unit, heading);
}

static Intent cross(const Position *position, const Unit *unit)
{
	Square square = unit->place.square;
	if (!can_cross(position, square, unit_is_battery(unit)))
		return waiting;
	return (Intent){
		INTENT_STEP, {square, FAR_BANK}, square == position->bridge ? BY_BRIDGE : BY_FORD};
}

static Intent make_for_crossing(const Umpire *umpire, const Unit *unit, Square crossing,
                                bool explores)
{
	if (unit->place.square == crossing)
		return cross(umpire->position, unit);
	return travel(umpire, unit, (Journey){.targets = {crossing}, .explores = explores});
}

static bool is_barred(const Position *position, const Brigade *brigade, const Unit *unit)
{
	return unit_is_battery(unit) && brigade->goal.kind != GOAL_SQUARE &&
	       position->ground[goal_square(position, brigade->goal)].river.bars_guns;
}

static Intent find_crossing_for_guns(const Umpire *umpire, const Unit *unit)
{
	const Position *position = umpire->position;
	const Board *board = &position->scenario.board;
	Journey journey = {.targets = {board_river_square(board, 1), position->bridge,
	                               board_river_square(board, board->rows)}};
	if (can_cross(position, unit->place.square, true))
		return cross(position, unit);
	for (int i = 0; i < MAX_TARGETS; i++)
		if (!can_cross(position, journey.targets[i], true))
			journey.targets[i] = NOWHERE;
	return travel(umpire, unit, journey);
}

static Intent seek_bridge(const Umpire *umpire, const Unit *leader)
{
	const Position *position = umpire->position;
	Square here = leader->place.square;
	Compass road = position->ground[here].road_exit;
	if (road && board_has(&position->scenario.board, square_toward(here, road)))
		return step_toward(position, leader, road);
	if (position->bridge)
		return make_for_crossing(umpire, leader, position->bridge, true);

	Journey journey = {.explores = true};
	for (int i = 0; i < 2; i++) {
		Square site = board_river_square(&position->scenario.board,
		                                 board_upper_middle(&position->scenario.board) + i);
		journey.targets[i] = position->ground[site].known ? NOWHERE : site;
	}
	return travel(umpire, leader, journey);
}

static Intent keep_course(const Umpire *umpire, const Brigade *brigade, const Unit *leader)
{
	const Position *position = umpire->position;
	Square here = leader->place.square;
	if (brigade->detour && brigade->detour != here) {
		Compass heading = square_bearing(here, brigade->detour);
		if (heading)
			return step_toward(position, leader, heading);
		return travel(umpire, leader, (Journey){.targets = {brigade->detour}, .explores = true});
	}
	if (brigade->goal.kind == GOAL_BRIDGE)
		return seek_bridge(umpire, leader);
	Square goal = goal_square(position, brigade->goal);
	if (brigade->goal.kind == GOAL_SQUARE)
		return travel(umpire, leader, (Journey){.targets = {goal}, .explores = true});
	return make_for_crossing(umpire, leader, goal, true);
}

static Intent lead(const Umpire *umpire, const Brigade *brigade, const Unit *leader)
{
	Square here = leader->place.square;
	const Ground *ground = &umpire->position->ground[here];
	if (brigade->cautious && ground->has_hill && !ground->seized &&
	    !board_is_river(&umpire->position->scenario.board, here))
		return (Intent){.kind = INTENT_SEIZE};
	return keep_course(umpire, brigade, leader);
}

/* Whether the brigade's course from the far end of a step leads straight back over it. */
static bool would_be_retraced(const Umpire *umpire, const Brigade *brigade, const Unit *leader,
                              Place from, Place to)
{
	Unit leader_there = *leader;
	leader_there.place = to;
	return place_equal(keep_course(umpire, brigade, &leader_there).to, from);
}

static Intent follow(const Umpire *umpire, const Brigade *brigade, const Unit *leader,
                     const Unit *unit)
{
	Square target = leader->place.square;
	if (target && !umpire->position->ground[target].known)
		target = leader->came_from.square;
	if (target == NOWHERE || target == unit->place.square)
		return waiting;
	Intent intent = travel(umpire, unit, (Journey){.targets = {target}});

	/* A unit that is ahead of its leader, as a spent one often is, waits to be overtaken. */
	bool turns_back = intent.kind == INTENT_STEP && place_equal(intent.to, unit->came_from);
	return turns_back && would_be_retraced(umpire, brigade, leader, unit->place, intent.to)
	           ? waiting
	           : intent;
}

static Intent march_south(const Board *board, const Unit *unit)
{
	Square next = square_toward(unit->place.square, SOUTH);
	Place to = board_has(board, next) ? (Place){next, FAR_BANK} : (Place){NOWHERE, FORMED};
	return (Intent){INTENT_STEP, to, BY_ROAD};
}

Intent unit_intent(const Umpire *umpire, const Brigade *brigade, const Unit *leader,
                   const Unit *unit)
{
	const Position *position = umpire->position;
	if (unit->place.bank == OFF_BOARD)
		return (Intent){INTENT_STEP,
		                {brigade->entry, NEAR_BANK},
		                (Going)board_entry_way(&position->scenario.board, brigade->entry)};
	if (unit->place.bank == FAR_BANK)
		return march_south(&position->scenario.board, unit);
	if (!brigade->detour && is_barred(position, brigade, unit))
		return find_crossing_for_guns(umpire, unit);
	if (!brigade->detour && brigade->crossing)
		return make_for_crossing(umpire, unit, brigade->crossing, false);
	return unit == leader ? lead(umpire, brigade, leader) : follow(umpire, brigade, leader, unit);
}

Goal sooner_ford(const Umpire *umpire, const Brigade *brigade)
{
	const Position *position = umpire->position;
	const Unit *leader = brigade_leader(brigade);
	Square from = unit_on_board(leader) ? leader->place.square : brigade->entry;
	const Goal fords[] = {{GOAL_NORTH_FORD, NOWHERE}, {GOAL_SOUTH_FORD, NOWHERE}};
	int turns[2];
	for (int i = 0; i < 2; i++) {
		Journey journey = {{goal_square(position, fords[i])}, arm_of(leader), true};
		turns[i] = route_find(position, &umpire->rules->set, &journey, from).turns;
	}
	return fords[turns[1] <= turns[0]];
}
