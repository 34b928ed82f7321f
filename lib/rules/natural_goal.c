/*
 * Brigades go for the objectives that concern them and fall due first. Those that can be done with,
 * such as a place to take, are done one after another by all. A place to hold never is, so each
 * gets a brigade of its own.
 */
#include "rules/natural_goal.h"

#include "rules/verdict.h"
#include "text/text.h"
#include "world/world.h"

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

static Goal goal_of(const Scenario *scenario, const Objective *objective, Square entry)
{
	if (is_about_a_place(objective))
		return (Goal){.kind = GOAL_PLACE, .place = objective->place};
	if (objective->aim == AIM_DESTROY)
		return (Goal){.kind = GOAL_ENEMY};
	if (scenario->board.has_river && scenario->exit != WEST)
		return board_natural_crossing(&scenario->board, entry);
	return (Goal){.kind = GOAL_EXIT};
}

static bool concerns(const Umpire *umpire, const Objective *objective, int number)
{
	const Scenario *scenario = &umpire->position->scenario;
	const Column *column = muster_column(&umpire->rules->muster, number);
	for (int i = 0; i < column->count; i++) {
		Unit unit = {.id = {number, column->units[i].number},
		             .type = max_int(0, column_type(scenario, &column->units[i]))};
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
		Goal goal = goal_of(&umpire->position->scenario, objective, square_at(1, 1));
		count += other != number &&
		         (goal_equal(his, goal) || (goal_is_crossing(his) && goal_is_crossing(goal)));
	}
	return count;
}

static const Objective *choose_among(const Umpire *umpire, Shortlist list, int number)
{
	const Objective *errand = NULL, *post = NULL;
	for (int i = 0; i < list.count; i++) {
		const Objective *objective = list.items[i];
		if (objective->aim != AIM_HOLD)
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

Goal natural_goal(const Umpire *umpire, int number, Square entry)
{
	const Scenario *scenario = &umpire->position->scenario;
	const Objective *objective = choose_among(umpire, most_pressing(umpire, number), number);
	for (int i = scenario->objective_count; !objective && i--;)
		if (scenario->objectives[i].aim != AIM_PRESERVE)
			objective = &scenario->objectives[i];
	return objective ? goal_of(scenario, objective, entry)
	                 : (Goal){.kind = GOAL_SQUARE, .square = entry};
}
