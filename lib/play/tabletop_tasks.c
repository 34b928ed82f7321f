#include "play/tabletop_tasks.h"

#include "rules/rules.h"
#include "world/world.h"

/*
 * The way by which troops have come into unrolled ground goes first, even if it is across country.
 */
static int ways_to_roll(const Position *position, Square square, Arrival ways[COMPASS_SLOTS])
{
	int count = ways_into(position, square, ways);
	if (position->ground[square].known || !position->ground[square].units_here)
		return count;
	const Unit *unit = next_unit(position, NULL);
	while (unit->location.square != square)
		unit = next_unit(position, unit);
	Arrival taken = tabletop_way_in(position, unit);
	for (int i = 1; i < count; i++)
		if (ways[i].heading == taken.heading)
			ways[i] = ways[0];
	ways[0] = taken;
	return count ? count : 1;
}

static int add_ground(const Position *position, Square square, Task *list, int count)
{
	Arrival ways[COMPASS_SLOTS];
	int way_count = ways_to_roll(position, square, ways);
	bool is_river = board_is_river(&position->scenario.board, square);
	/* The river is rolled once, however many ways lead to it. */
	if (is_river && way_count > 1)
		way_count = 1;
	for (int i = 0; i < way_count && count < MOST_TASKS; i++) {
		Kind need = arrival_need(position, &ways[i]);
		list[count++] = (Task){TASK_GROUND,
		                       {need, square, kind_name(need == KIND_MEET ? KIND_BEND : need)},
		                       ways[i],
		                       way_count > 1};
	}
	return count;
}

int tabletop_tasks(const Position *position, Task list[MOST_TASKS])
{
	enum { MOST_OWED = 16 };
	Due owed[MOST_OWED];
	int count = due_list(position, owed, MOST_OWED);
	for (int i = 0; i < count; i++)
		list[i] = (Task){.kind = TASK_OWED, .due = owed[i]};
	for (int i = 0; i < position->force_count; i++)
		if (!is_marker(&position->forces[i]))
			list[count++] =
				(Task){.kind = TASK_FIGHT, .due.square = position->forces[i].location.square};
	for (Square square = 0; square < SQUARE_SLOTS; square++)
		if (board_has(&position->scenario.board, square))
			count = add_ground(position, square, list, count);
	return count;
}
