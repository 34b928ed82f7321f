/*
 * An A* search. A route's cost is its turns, then the turns of its first step, then that step's
 * direction, packed into one number, so that the cheapest route also wins the ties.
 */
#include "rules/route.h"

#include <string.h>

#include "text/number.h"

enum { DIRECTION_BITS = 3, TIE_BITS = 10, SQUARE_BITS = 9, STEPS_BITS = 6 };
typedef uint32_t Cost;

typedef struct {
	const Position *position;
	const Journey *journey;
	int column, top, bottom; /* all of a journey's targets lie in one column */
	int quickest_step;

	Cost cost[SQUARE_SLOTS];
	/* Squares to go on from, most promising last: least possible cost, steps left, square. */
	int open_count;
	uint64_t open[4 * MAX_SQUARES];
} Search;

static bool aim(Search *search)
{
	search->top = MAX_ROWS;
	search->bottom = search->column = 0;
	for (int i = 0; i < MAX_TARGETS; i++) {
		Square target = search->journey->targets[i];
		if (target != NOWHERE) {
			search->column = square_column(target);
			search->top = min_int(search->top, square_row(target));
			search->bottom = max_int(search->bottom, square_row(target));
		}
	}
	return search->column > 0;
}

static bool is_target(const Journey *journey, Square square)
{
	return square == journey->targets[0] || square == journey->targets[1] ||
	       square == journey->targets[2];
}

static void reach(Search *search, Square square, Cost cost)
{
	int across = search->column - square_column(square);
	int row = square_row(square);
	int steps =
		max_int(across, -across) + max_int(0, max_int(search->top - row, row - search->bottom));
	uint64_t least = cost + ((Cost)(steps * search->quickest_step) << TIE_BITS);
	uint64_t entry = (least << STEPS_BITS | (uint64_t)steps) << SQUARE_BITS | (uint64_t)square;

	int slot = search->open_count++;
	for (; slot && search->open[slot - 1] < entry; slot--)
		search->open[slot] = search->open[slot - 1];
	search->open[slot] = entry;
	search->cost[square] = cost;
}

static void go_on_from(Search *search, const Settings *set, Square from)
{
	const Position *position = search->position;
	const Ground *ground = &position->ground[from];
	const int *time = set->time[search->journey->arm];
	Cost so_far = search->cost[from];
	for (Compass heading = EAST; heading <= WEST; heading++) {
		Square to = square_toward(from, heading);
		if (!position->ground[to].known &&
		    !(search->journey->explores && board_has(&position->scenario.board, to)))
			continue;
		Cost turns = (Cost)(ground->known ? time[ground->way[heading]] : set->time_unknown);
		Cost cost = (turns << TIE_BITS) + (so_far ? so_far : turns << DIRECTION_BITS | heading);
		if (cost < search->cost[to])
			reach(search, to, cost);
	}
}

/* Most of a column is one step behind its leader, and any other way there takes three steps. */
static Compass plain_first_step(const Search *search, const int *time, Square from)
{
	const Journey *journey = search->journey;
	Compass heading = square_bearing(from, journey->targets[0]);
	const Ground *ground = &search->position->ground[from];
	if (!heading || journey->explores || journey->targets[1] || journey->targets[2] ||
	    !search->position->ground[journey->targets[0]].known)
		return NO_COMPASS;
	return time[ground->way[heading]] < 3 * search->quickest_step ? heading : NO_COMPASS;
}

Route route_find(const Position *position, const Settings *set, const Journey *journey, Square from)
{
	const int *time = set->time[journey->arm];
	Search search;
	search.position = position;
	search.journey = journey;
	search.quickest_step = min_int(min_int(time[BY_ROAD], time[BY_TRAIL]),
	                               min_int(time[BY_COUNTRY], set->time_unknown));
	Compass plain = plain_first_step(&search, time, from);
	if (plain)
		return (Route){time[position->ground[from].way[plain]], plain};
	if (!aim(&search))
		return (Route){NO_ROUTE, NO_COMPASS};

	memset(search.cost, 0xff,
	       sizeof(Cost) * (size_t)square_at(position->scenario.board.columns + 1, 0));
	search.cost[from] = 0;
	search.open_count = 0;
	while (!is_target(journey, from)) {
		go_on_from(&search, set, from);
		if (!search.open_count)
			return (Route){NO_ROUTE, NO_COMPASS};
		from = (Square)(search.open[--search.open_count] & ((1 << SQUARE_BITS) - 1));
	}
	Cost cost = search.cost[from];
	return (Route){(int)(cost >> TIE_BITS), (Compass)(cost & ((1 << DIRECTION_BITS) - 1))};
}
