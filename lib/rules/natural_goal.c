/*
 * Brigades go for the objectives that concern them and fall due first. Those that can be done with,
 * such as a place to take, are done one after another by all. A place to hold never is, so each
 * gets a brigade of its own.
 */
#include "rules/internal.h"

typedef struct {
	int count;
	const Objective *items[MAX_OBJECTIVES];
} Shortlist;

int count_pursuits(const Scenario *scenario)
{
	int count = 0;
	for (int i = 0; i < scenario->objective_count; i++)
		count += scenario->objectives[i].aim != AIM_PRESERVE;
	return count;
}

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
		Unit unit = {.id = {number, column->units[i].number},
		             .type = max_int(0, column_type(scenario, &column->units[i]))};
		unit.mustered_as = unit.id;
		unit.arm = scenario->types[unit.type].arm;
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

/* The open objectives that fall due first, of those that concern the brigade if any does. */
static Shortlist most_pressing(const Umpire *umpire, int number)
{
	const Scenario *scenario = &umpire->position->scenario;
	Shortlist list = {0};
	int least = 0;
	for (int i = 0; i < scenario->objective_count; i++) {
		const Objective *objective = &scenario->objectives[i];
		if (objective->aim == AIM_PRESERVE || objective_standing(umpire, i).closed)
			continue;
		int rank = due_turn(umpire, objective, number) +
		           (concerns(umpire, objective, number) ? 0 : MAX_TURNS);
		if (!list.count || rank < least) {
			list.count = 0;
			least = rank;
		}
		if (rank == least)
			list.items[list.count++] = objective;
	}
	return list;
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

static const Objective *choose_among(const Umpire *umpire, Shortlist list, int number)
{
	const Objective *errand = NULL, *post = NULL;
	for (int i = 0; i < list.count; i++) {
		const Objective *objective = list.items[i];
		if (objective->aim != AIM_HOLD && objective->aim != AIM_DENY)
			errand = errand ? errand : objective;
		else if (!post ||
		         others_pursuing(umpire, objective, number) < others_pursuing(umpire, post, number))
			post = objective;
	}
	if (!post || !errand)
		return post ? post : errand;
	if (others_pursuing(umpire, post, number))
		return errand;
	/* A brigade that may be alone can take a place first, and still come back to hold another. */
	bool errand_comes_first = errand->aim == AIM_TAKE || errand < post;
	return errand_comes_first && !others_pursuing(umpire, errand, number) ? errand : post;
}

static const Objective *objective_for(const Umpire *umpire, int number)
{
	const Scenario *scenario = &umpire->position->scenario;
	const Objective *objective = choose_among(umpire, most_pressing(umpire, number), number);
	for (int i = scenario->objective_count; !objective && i--;)
		if (scenario->objectives[i].aim != AIM_PRESERVE)
			objective = &scenario->objectives[i];
	return objective;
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

Goal goal_beyond_river(const Umpire *umpire, int number)
{
	const Objective *objective = objective_for(umpire, number);
	if (!objective || objective->aim == AIM_DENY)
		return (Goal){0};
	Destination place = place_destination(umpire->position, objective->place);
	bool is_beyond = objective->aim == AIM_EXIT
	                     ? exit_lies_across(umpire->position)
	                     : objective->aim == AIM_DESTROY || lies_across(umpire->position, &place);
	return is_beyond ? goal_of(objective) : (Goal){0};
}
