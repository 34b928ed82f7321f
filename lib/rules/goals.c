/*
 * Brigades go for the objectives that concern them and fall due first. Those that can be done with,
 * such as a place to take, are done one after another by all. A place to hold never is, so each
 * gets a brigade of its own.
 */
#include "rules/internal.h"

/* Troops who are to deny him a place stand where they start, or else in his way. */
static Goal goal_of_defender(const Umpire *umpire, const Objective *objective, int number,
                             Square entry)
{
	const Board *board = &umpire->position->scenario.board;
	Square start = umpire->rules->muster.brigade[number - 1].start.location.square;
	if (start)
		return (Goal){.kind = GOAL_SQUARE, .square = start};
	return board->has_river ? board_natural_crossing(board, entry)
	                        : (Goal){.kind = GOAL_PLACE, .place = objective->place};
}

Goal goal_of(const Objective *objective)
{
	if (is_about_a_place(objective) || objective->aim == AIM_DENY)
		return (Goal){.kind = GOAL_PLACE, .place = objective->place};
	return (Goal){.kind = objective->aim == AIM_DESTROY ? GOAL_ENEMY : GOAL_EXIT};
}

static bool concerns(const Umpire *umpire, const Objective *objective, int number)
{
	const Scenario *scenario = &umpire->position->scenario;
	const Column *column = muster_column(&umpire->rules->muster, number);
	for (int i = 0; i < column->count; i++) {
		UnitId id = {number, column->units[i].number};
		int type = max_int(0, column_type(scenario, &column->units[i]));
		Unit unit = {id, id, .type = type, .arm = scenario->types[type].arm};
		if (objective_is_about(umpire->position, objective, &unit))
			return true;
	}
	return false;
}

/* Nothing can be done after leaving, so an exit's deadline binds all that must come before it. */
static int due_turn(const Umpire *umpire, const Objective *objective, int number)
{
	const Scenario *scenario = &umpire->position->scenario;
	int turn = objective->by ? objective->by : umpire->position->turns;
	for (const Objective *exit = scenario->objectives;
	     exit < scenario->objectives + scenario->objective_count; exit++)
		if (exit->aim == AIM_EXIT && exit->by && objective->aim != AIM_EXIT &&
		    (exit > objective || objective->aim == AIM_HOLD) && concerns(umpire, exit, number))
			turn = min_int(turn, exit->by);
	return turn;
}

/* The lower falls due sooner; and any that concerns the brigade comes before any that does not. */
static int rank_of(const Umpire *umpire, int index, int number)
{
	const Objective *objective = &umpire->position->scenario.objectives[index];
	if (objective->aim == AIM_PRESERVE || objective_standing(umpire, index).closed)
		return INT_MAX;
	return due_turn(umpire, objective, number) +
	       (concerns(umpire, objective, number) ? 0 : MAX_TURNS);
}

/* Other brigades that are making for the same, or that the scenario will send there. */
static int others_pursuing(const Umpire *umpire, const Objective *objective, int number)
{
	int count = 0;
	for (int other = 1; other <= umpire->rules->muster.brigades; other++) {
		const Brigade *brigade = position_brigade(umpire->position, other);
		Goal his = brigade ? brigade->goal : umpire->rules->muster.brigade[other - 1].goal;
		Goal goal = goal_of(objective);
		count += other != number &&
		         (goal_equal(his, goal) || (goal_is_crossing(his) && goal.kind == GOAL_EXIT));
	}
	return count;
}

/* One of the open objectives that rank first; with none open, the last that gave it a goal. */
static const Objective *objective_for(const Umpire *umpire, int number)
{
	const Scenario *scenario = &umpire->position->scenario;
	const Objective *errand = NULL, *post = NULL, *last = NULL;
	for (int i = 0, least = INT_MAX; i < scenario->objective_count; i++) {
		const Objective *objective = &scenario->objectives[i];
		int rank = rank_of(umpire, i, number);
		last = objective->aim == AIM_PRESERVE ? last : objective;
		if (rank == INT_MAX || rank > least)
			continue;
		if (rank < least)
			errand = post = NULL;
		least = rank;
		if (objective->aim != AIM_HOLD && objective->aim != AIM_DENY)
			errand = errand ? errand : objective;
		else if (!post ||
		         others_pursuing(umpire, objective, number) < others_pursuing(umpire, post, number))
			post = objective;
	}
	if (!post || !errand)
		return post ? post : errand ? errand : last;
	if (others_pursuing(umpire, post, number))
		return errand;
	/* A brigade that may be alone can take a place first, and still come back to hold another. */
	bool errand_comes_first = errand->aim == AIM_TAKE || errand < post;
	return errand_comes_first && !others_pursuing(umpire, errand, number) ? errand : post;
}

Goal natural_goal(const Umpire *umpire, int number, Square entry)
{
	const Position *position = umpire->position;
	const Board *board = &position->scenario.board;
	const Objective *objective = objective_for(umpire, number);
	if (!objective)
		return (Goal){.kind = GOAL_SQUARE, .square = entry};
	if (objective->aim == AIM_DENY)
		return goal_of_defender(umpire, objective, number, entry);
	bool must_cross = objective->aim == AIM_EXIT && exit_lies_across(position) &&
	                  !is_across(position, board_entry_location(board, entry));
	return must_cross ? board_natural_crossing(board, entry) : goal_of(objective);
}

bool objective_lies_across(const Position *position, const Objective *objective)
{
	Destination place = place_destination(position, objective->place);
	return objective->aim == AIM_EXIT
	           ? exit_lies_across(position)
	           : is_about_a_place(objective) && lies_across(position, &place);
}

/* For a brigade that has crossed the river; no goal unless it has something to do there. */
static Goal goal_beyond_river(const Umpire *umpire, int number)
{
	const Objective *objective = objective_for(umpire, number);
	bool is_beyond = objective && (objective->aim == AIM_DESTROY ||
	                               objective_lies_across(umpire->position, objective));
	return is_beyond ? goal_of(objective) : (Goal){0};
}

/* ---- Crossings, and goals that are done with ---- */

Goal nearest_crossing(Umpire *umpire, const Brigade *brigade, unsigned among)
{
	enum { ENEMY_TO_A_TURN = 8 }; /* so that a strong guard makes a crossing seem far off */
	const Position *position = umpire->position;
	const Unit *leader = brigade_leader(brigade);
	Goal best = {0};
	int least = NO_ROUTE;
	for (GoalKind kind = GOAL_BRIDGE; kind <= GOAL_SOUTH_FORD; kind++) {
		Destination sites = {crossing_area(position, kind), true, position->home_bank};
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
		Square site = goal_square(position, (Goal){.kind = kind});
		turns += turns == NO_ROUTE
		             ? 0
		             : troops_count(force_at(position, site)->troops) / ENEMY_TO_A_TURN;
		if (turns <= least) {
			least = turns;
			best.kind = kind;
		}
	}
	return best;
}

/* Once scouts have seen the crossing that they were sent to, they go on to the next. */
static Goal crossing_to_scout(Umpire *umpire, const Brigade *scouts)
{
	const Position *position = umpire->position;
	unsigned unseen = 0;
	for (GoalKind kind = GOAL_BRIDGE; kind <= GOAL_SOUTH_FORD; kind++)
		if (!position->ground[goal_square(position, (Goal){.kind = kind})].is_scouted)
			unseen |= 1U << kind;
	return unseen >> scouts->goal.kind & 1 ? scouts->goal
	                                       : nearest_crossing(umpire, scouts, unseen);
}

/* Whether the brigade was sent to do what is now over, and should turn to what is left. */
static bool goal_has_lapsed(const Umpire *umpire, const Brigade *brigade)
{
	const Position *position = umpire->position;
	if (brigade->goal.kind == GOAL_ESCORT) {
		const Brigade *other = position_brigade(position, brigade->goal.brigade);
		return !other || !brigade_leader(other);
	}
	for (int i = 0; i < position->scenario.objective_count; i++) {
		const Objective *objective = &position->scenario.objectives[i];
		bool pursued =
			objective->aim == AIM_DESTROY
				? brigade->goal.kind == GOAL_ENEMY
				: is_about_a_place(objective) && span_equal(objective->place, brigade->goal.place);
		int judged = position->finals[i].turn;
		if (pursued && judged && judged == position->turn - 1)
			return true;
	}
	return false;
}

/* Beyond a river in mid-board there is more to march through, and that takes a column. */
static bool has_crossed_to_open_country(const Position *position, const Brigade *brigade)
{
	if (position->home_bank == NEAR_BANK && board_has_far_road(&position->scenario.board))
		return false;
	for (const Unit *unit = NULL; (unit = next_in_brigade(brigade, unit));)
		if (unit->is_across && unit_is_regiment(unit))
			return true;
	return false;
}

/* Word that the bridge has burnt takes as long to reach a brigade as it would a general there. */
static bool has_heard_of_fire(Umpire *umpire, const Brigade *brigade)
{
	const Position *position = umpire->position;
	if (!bridge_is_burnt(position) || !has_late_news(position))
		return bridge_is_burnt(position);
	return position->turn - position->ground[position->bridge].rolled_turn >=
	       ride_turns(umpire, location_on(position->bridge, position->home_bank),
	                  brigade_location(position, brigade));
}

bool renew_goal(Umpire *umpire, const Brigade *brigade, const Unit *leader, int number)
{
	const Position *position = umpire->position;
	bool is_to_cross = goal_is_crossing(brigade->goal),
		 scouts = brigade->scouts && leader && is_to_cross;
	Ruling ruling = NEXT_OBJECTIVE;
	Goal goal = {0};
	if (scouts) {
		goal = crossing_to_scout(umpire, brigade);
	} else if (is_to_cross && has_crossed_to_open_country(position, brigade)) {
		goal = goal_beyond_river(umpire, number);
	} else if (leader && brigade->goal.kind == GOAL_BRIDGE && has_heard_of_fire(umpire, brigade)) {
		goal = nearest_crossing(umpire, brigade, EITHER_FORD);
		ruling = BRIDGE_BURNT;
	} else if (leader && brigade->goal.kind >= GOAL_ENEMY && goal_has_lapsed(umpire, brigade)) {
		goal = natural_goal(umpire, number, brigade->entry);
	}
	if (!goal.kind || goal_equal(goal, brigade->goal))
		return false;
	OrderRecord order = {number, .goal = goal, .step = brigade->detour, .scout = scouts};
	umpire_record(umpire, &(Record){KIND_ORDER, .ruling = ruling, .order = order}, NULL);
	return true;
}
