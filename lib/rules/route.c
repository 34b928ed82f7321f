/*
 * A route is read off a table of the turns from every location to the goal. The table starts with
 * the goal alone, and each sweep lets every cell take one more step toward it. A sweep has no
 * branch, so the compiler does several cells at once; and the sweeps stop as soon as no longer
 * route could be quicker.
 */
#include "rules/internal.h"

/* Where the cells lie. The row of margin below one column is also that above the next. */
typedef struct {
	const Board *board;
	int stride;
	int end; /* of the last column of the board */
} Grid;

static Grid grid_of(const Board *board)
{
	int stride = board->rows + 1;
	return (Grid){board, stride, (board->columns + board->has_river + 1) * stride};
}

static int cell_of(Grid grid, Location location)
{
	int column = square_column(location.square) + (river_side(grid.board, location) == FAR_BANK);
	return column * grid.stride + square_row(location.square);
}

/* With the margin after the last column, and what a sweep runs over by. */
static int cell_count(Grid grid)
{
	return grid.end + grid.stride + CELLS_AT_ONCE;
}

static void fill(Turns *cells, int first, int end, Turns value)
{
	for (int cell = first; cell < end; cell++)
		cells[cell] = value;
}

static inline int turns_over(const Ground *ground, const StepTimes *times, Going by,
                             Compass heading)
{
	if (ground->known || by != BY_COUNTRY)
		return ground_turns(ground, times, by);
	return times->unscouted[heading] + ground->delay +
	       (times->hopes_for_road ? 0 : ground->off_road);
}

int link_turns(const Position *position, const StepTimes *times, Location from, Compass heading)
{
	const Ground *ground = &position->ground[from.square];
	Going by = board_is_river(&position->scenario.board, from.square)
	               ? going_in_river(position, from, heading)
	               : (Going)ground->way[heading];
	if (is_crossing_going(by) &&
	    passage_at(position, from.square, times->has_wheels) < times->least_passage)
		return NO_ROUTE;
	return turns_over(ground, times, by, heading);
}

/* No step takes less than a turn, so such a run is a quickest route, and most marching is of this
 * kind. */
Compass straight_run(const Position *position, const StepTimes *times, Location from, Location to,
                     Square avoid)
{
	Compass first = NO_COMPASS;
	if (river_side(&position->scenario.board, from) != river_side(&position->scenario.board, to))
		return NO_COMPASS;
	while (from.square != to.square) {
		int east = square_column(to.square) - square_column(from.square),
			south = square_row(to.square) - square_row(from.square);
		Compass heading = east > 0 ? EAST : WEST;
		if (!east || link_turns(position, times, from, heading) > 1)
			heading = !south ? NO_COMPASS : south > 0 ? SOUTH : NORTH;
		if (!heading ||
		    (heading != EAST && heading != WEST && link_turns(position, times, from, heading) > 1))
			return NO_COMPASS;
		from = location_facing(&position->scenario.board, square_toward(from.square, heading),
		                       river_side(&position->scenario.board, from));
		const Ground *ground = &position->ground[from.square];
		if (!ground->known || ground->is_impassable ||
		    (from.square != to.square && (ground->force || from.square == avoid)))
			return NO_COMPASS;
		first = first ? first : heading;
	}
	return first;
}

static inline void chart_location(Chart *chart, const Position *position, Grid grid,
                                  Location location)
{
	const Ground *ground = &position->ground[location.square];
	bool is_river = square_column(location.square) == grid.board->river_column;
	int cell = cell_of(grid, location);
	for (Compass heading = EAST; heading <= WEST; heading++) {
		int turns = is_river
		                ? link_turns(position, chart->times, location, heading)
		                : turns_over(ground, chart->times, (Going)ground->way[heading], heading);
		chart->step[heading - EAST][cell] = (Turns)min_int(turns, NO_ROUTE);
	}
	chart->closed[true][cell] = ground->is_impassable ? NO_ROUTE : 0;
	chart->closed[false][cell] = ground->is_impassable || !ground->known ? NO_ROUTE : 0;
}

static void chart_changes(Chart *chart, const Position *position, Grid grid, unsigned from_version)
{
	for (int column = 1; column <= grid.board->columns; column++) {
		for (Square square = square_at(column, 1); square <= square_at(column, grid.board->rows);
		     square++) {
			if (position->ground[square].version < from_version)
				continue;
			chart_location(chart, position, grid, location_in(square));
			if (column == grid.board->river_column)
				chart_location(chart, position, grid, location_on(square, FAR_BANK));
		}
	}
	chart->terrain_version = position->terrain_version;
}

static Chart *chart_for(Atlas *atlas, const Position *position, Grid grid, const StepTimes *times)
{
	for (Chart *chart = atlas->charts; chart < atlas->charts + min_int(atlas->made, MOST_CHARTS);
	     chart++) {
		if (chart->times != times)
			continue;
		if (chart->terrain_version != position->terrain_version)
			chart_changes(chart, position, grid, chart->terrain_version + 1);
		return chart;
	}
	Chart *chart = &atlas->charts[atlas->made++ % MOST_CHARTS];
	chart->times = times;
	for (size_t i = 0; i < COUNT_OF(chart->step); i++)
		memset(chart->step[i], 0, (size_t)cell_count(grid) * sizeof(Turns));
	fill(chart->closed[true], 0, cell_count(grid), NO_ROUTE);
	fill(chart->closed[false], 0, cell_count(grid), NO_ROUTE);
	chart_changes(chart, position, grid, 0);
	return chart;
}

static void add_toll(Chart *chart, Grid grid, Square square, int turns)
{
	int near = cell_of(grid, location_in(square));
	for (int bank = 0; bank <= board_is_river(grid.board, square); bank++) {
		Turns *toll = &chart->toll[near + bank * grid.stride];
		*toll = (Turns)min_int(*toll + turns, NO_ROUTE);
	}
}

/* What it costs to enter each cell, over and above the step. */
static void set_tolls(Chart *chart, const Position *position, Grid grid, const Journey *journey,
                      Location from)
{
	int far_side = (grid.board->river_column + 1) * grid.stride;
	memcpy(chart->toll, chart->closed[journey->explores], (size_t)cell_count(grid) * sizeof(Turns));
	if (journey->keeps_to_bank && grid.board->has_river) {
		bool is_near = river_side(grid.board, from) == NEAR_BANK;
		fill(chart->toll, is_near ? far_side : 0, is_near ? grid.end : far_side, NO_ROUTE);
	}
	if (journey->avoid)
		add_toll(chart, grid, journey->avoid, AVOIDED_TURNS);
	for (int i = 0; journey->enemy_toll && i < position->force_count; i++)
		if (!is_marker(&position->forces[i]))
			add_toll(chart, grid, position->forces[i].location.square, journey->enemy_toll);
}

/* The table's times include the toll for entering the cell. */
static void set_goal(Chart *chart, Grid grid, const Journey *journey)
{
	Turns *to_goal = chart->to_goal[0];
	for (int cell = 0; cell < cell_count(grid); cell += CELLS_AT_ONCE)
		for (int i = 0; i < CELLS_AT_ONCE; i++)
			chart->to_goal[0][cell + i] = chart->to_goal[1][cell + i] = NO_ROUTE;
	if (!journey->targets) {
		int cell = cell_of(grid, journey->target);
		to_goal[cell] = chart->toll[cell];
		return;
	}
	for (Square square = NOWHERE; (square = area_next(&journey->targets->squares, square));) {
		for (Bank bank = NEAR_BANK; bank <= FAR_BANK; bank++) {
			Location location = location_facing(grid.board, square, bank);
			int cell = cell_of(grid, location);
			if (destination_has(grid.board, journey->targets, location))
				to_goal[cell] = chart->toll[cell];
		}
	}
}

static inline Turns least(Turns a, Turns b)
{
	return (Turns)(a < b ? a : b);
}

/* Returns whether any time has changed. */
static bool sweep(const Chart *restrict chart, Grid grid, const Turns *restrict old,
                  Turns *restrict new)
{
	const Turns *east = chart->step[0], *south = chart->step[SOUTH - EAST];
	const Turns *north = chart->step[NORTH - EAST], *west = chart->step[WEST - EAST];
	ptrdiff_t stride = grid.stride,
			  count = (grid.end - stride + CELLS_AT_ONCE - 1) & -CELLS_AT_ONCE;
	Turns changes = 0;
	for (ptrdiff_t i = 0; i < count; i++) {
		ptrdiff_t cell = stride + i;
		Turns along = least((Turns)(east[cell] + old[cell + stride]),
		                    (Turns)(west[cell] + old[cell - stride]));
		Turns across =
			least((Turns)(south[cell] + old[cell + 1]), (Turns)(north[cell] + old[cell - 1]));
		new[cell] = least(old[cell], (Turns)(least(along, across) + chart->toll[cell]));
		changes = (Turns)(changes | (new[cell] ^ old[cell]));
	}
	return changes;
}

static Route read_route(const Chart *chart, const Turns *to_goal, const int offsets[], int cell)
{
	Route route = {.turns = NO_ROUTE};
	int quickest_step = 0;
	for (Compass heading = EAST; heading <= WEST; heading++) {
		int step = chart->step[heading - EAST][cell];
		int turns = step + to_goal[cell + offsets[heading - EAST]];
		if (turns < route.turns || (turns == route.turns && step < quickest_step)) {
			route = (Route){.turns = turns};
			quickest_step = step;
		}
		if (turns == route.turns && step == quickest_step)
			route.first_steps[route.step_count++] = heading;
	}
	return route;
}

static int turns_from(const Chart *chart, const Turns *to_goal, const int offsets[], int cell)
{
	int turns = NO_ROUTE;
	for (size_t i = 0; i < COUNT_OF(chart->step); i++)
		turns = min_int(turns, chart->step[i][cell] + to_goal[cell + offsets[i]]);
	return turns;
}

Route route_find(Atlas *atlas, const Position *position, const StepTimes *times,
                 const Journey *journey, Location from)
{
	Grid grid = grid_of(&position->scenario.board);
	if (journey->targets ? destination_has(grid.board, journey->targets, from)
	                     : location_equal(journey->target, from))
		return (Route){0};
	Chart *chart = chart_for(atlas, position, grid, times);
	const int offsets[] = {grid.stride, 1, -1, -grid.stride};
	int cell = cell_of(grid, from), sweeps = 0;
	set_tolls(chart, position, grid, journey, from);
	set_goal(chart, grid, journey);
	/* A route that the table lacks has at least two steps more than there have been sweeps. */
	while (turns_from(chart, chart->to_goal[sweeps % 2], offsets, cell) >= sweeps + 2 &&
	       sweep(chart, grid, chart->to_goal[sweeps % 2], chart->to_goal[!(sweeps % 2)]))
		sweeps++;
	return read_route(chart, chart->to_goal[sweeps % 2], offsets, cell);
}
