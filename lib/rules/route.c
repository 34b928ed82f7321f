/*
 * A route is read off a table of the turns from every location to the goal. The table starts with
 * the goal alone, and each sweep lets every cell take one more step toward it. A sweep has no
 * branch, so the compiler does several cells at once. It covers only the columns that the goal
 * can have reached, and the sweeps stop as soon as no longer route could be quicker.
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

/* The same from the start, in whole blocks, which is quicker and may run over. */
static void fill_all(Turns *cells, Grid grid, Turns value)
{
	for (int cell = 0, end = cell_count(grid); cell < end; cell += CELLS_AT_ONCE)
		for (int i = 0; i < CELLS_AT_ONCE; i++)
			cells[cell + i] = value;
}

static inline int turns_over(const Ground *ground, const StepTimes *times, Going by,
                             Compass heading)
{

	bool is_guess = !ground->known & (by == BY_COUNTRY);
	int turns = *(is_guess ? &times->unscouted[heading] : &times->by[by]);
	if (!ground->features)
		return turns;
	return is_guess ? turns + ground->delay + ground->off_road * !times->hopes_for_road
	                : ground_turns(ground, times, by);
}

static inline int turns_in_river(const Position *position, const StepTimes *times, Location from,
                                 Compass heading)
{
	Going by = going_in_river(position, from, heading);
	bool is_barred = is_crossing_going(by) &&
	                 passage_at(position, from.square, times->has_wheels) < times->least_passage;
	return is_barred ? NO_ROUTE : turns_over(&position->ground[from.square], times, by, heading);
}

int link_turns(const Position *position, const StepTimes *times, Location from, Compass heading)
{
	const Ground *ground = &position->ground[from.square];
	return is_in_river(position, from.square)
	           ? turns_in_river(position, times, from, heading)
	           : turns_over(ground, times, (Going)ground->way[heading], heading);
}

static void chart_square(Chart *chart, const Position *position, Grid grid, Square square)
{
	const Ground *ground = &position->ground[square];
	const StepTimes *times = &chart->times;
	bool is_river = board_is_river(grid.board, square);
	int cell = cell_of(grid, location_in(square));

	for (int bank = NEAR_BANK; bank <= is_river; bank++, cell += grid.stride) {
#pragma GCC unroll 4
		for (Compass heading = EAST; heading <= WEST; heading++) {
			int turns =
				is_river ? turns_in_river(position, times, location_on(square, (Bank)bank), heading)
						 : turns_over(ground, times, (Going)ground->way[heading], heading);
			chart->step[heading - EAST][cell] = (Turns)min_int(turns, NO_ROUTE);
		}
		chart->closed[true][cell] = ground->is_impassable ? NO_ROUTE : 0;
		chart->closed[false][cell] = ground->is_impassable || !ground->known ? NO_ROUTE : 0;
	}
}

/* Most of the board is blank, and all blank land is alike. */
static void begin_chart(Chart *chart, const Position *position, Grid grid)
{
	for (Compass heading = EAST; heading <= WEST; heading++)
		fill_all(chart->step[heading - EAST], grid, (Turns)chart->times.unscouted[heading]);
	fill_all(chart->closed[true], grid, NO_ROUTE);
	fill_all(chart->closed[false], grid, NO_ROUTE);
	for (int column = 1; column <= grid.board->columns; column++) {
		Square top = square_at(column, 1);
		Turns *closed = &chart->closed[true][cell_of(grid, location_in(top))];
		for (int row = 0; row < grid.board->rows; row++) {
			closed[row] = 0;
			if (position->ground[top + row].version || column == grid.board->river_column)
				chart_square(chart, position, grid, top + row);
		}
	}
}

static bool are_alike(const StepTimes *a, const StepTimes *b)
{
	return a->has_wheels == b->has_wheels && a->hopes_for_road == b->hopes_for_road &&
	       memcmp(a, b, offsetof(StepTimes, has_wheels)) == 0;
}

static Chart *chart_for(Atlas *atlas, const Position *position, Grid grid, const StepTimes *times)
{
	Chart *chart = atlas->charts, *end = chart + min_int(atlas->made, MOST_CHARTS);
	while (chart < end && !are_alike(&chart->times, times))
		chart++;
	if (chart == end || position->going_version - chart->going_version >= MOST_CHANGED) {
		chart = chart == end ? &atlas->charts[atlas->made++ % MOST_CHARTS] : chart;
		chart->times = *times;
		chart->going_version = position->going_version;
		begin_chart(chart, position, grid);
	}
	while (chart->going_version != position->going_version) {
		Square square = position->changed[++chart->going_version % MOST_CHANGED];
		if (position->ground[square].version == chart->going_version && square)
			chart_square(chart, position, grid, square);
	}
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

/* The table's times include the toll for entering the cell. Returns where the goal's cells lie. */
static Range set_goal(Chart *chart, Grid grid, const Journey *journey)
{
	Turns *to_goal = chart->to_goal[0];
	fill_all(chart->to_goal[0], grid, NO_ROUTE);
	fill_all(chart->to_goal[1], grid, NO_ROUTE);
	if (!journey->targets) {
		int cell = cell_of(grid, journey->target);
		to_goal[cell] = chart->toll[cell];
		return (Range){cell, cell};
	}
	Range cells = {grid.end, 0};
	for (Square square = NOWHERE; (square = area_next(&journey->targets->squares, square));) {
		for (int bank = NEAR_BANK; bank <= board_is_river(grid.board, square); bank++) {
			Location location = location_on(square, (Bank)bank);
			int cell = cell_of(grid, location);
			if (destination_has(grid.board, journey->targets, location))
				to_goal[cell] = chart->toll[cell];
			cells = (Range){min_int(cells.least, cell), max_int(cells.most, cell)};
		}
	}
	return cells;
}

static inline Turns least(Turns a, Turns b)
{
	return (Turns)(a < b ? a : b);
}

/* Over the cells from `first` to `end`, or a few more. Returns the least time that has changed. */
static int sweep(const Chart *restrict chart, ptrdiff_t stride, ptrdiff_t first, ptrdiff_t end,
                 const Turns *restrict old, Turns *restrict new)
{
	const Turns *east = chart->step[0], *south = chart->step[SOUTH - EAST];
	const Turns *north = chart->step[NORTH - EAST], *west = chart->step[WEST - EAST];
	ptrdiff_t count = (end - first + CELLS_AT_ONCE - 1) & -CELLS_AT_ONCE;
	Turns changed = NO_ROUTE;
	for (ptrdiff_t i = 0; i < count; i++) {
		ptrdiff_t cell = first + i;
		Turns along = least((Turns)(east[cell] + old[cell + stride]),
		                    (Turns)(west[cell] + old[cell - stride]));
		Turns across =
			least((Turns)(south[cell] + old[cell + 1]), (Turns)(north[cell] + old[cell - 1]));
		Turns turns = (Turns)(least(along, across) + chart->toll[cell]);
		new[cell] = least(old[cell], turns);
		changed = least(changed, (Turns)(turns < old[cell] ? turns : NO_ROUTE));
	}
	return changed;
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

Route route_find(Atlas *atlas, const Position *position, const StepTimes *times,
                 const Journey *journey, Location from)
{
	Grid grid = grid_of(&position->scenario.board);
	if (journey->targets ? destination_has(grid.board, journey->targets, from)
	                     : location_equal(journey->target, from))
		return (Route){0};
	Chart *chart = chart_for(atlas, position, grid, times);
	const int offsets[] = {grid.stride, 1, -1, -grid.stride};
	int cell = cell_of(grid, from);
	Turns *old = chart->to_goal[0], *new = chart->to_goal[1];
	set_tolls(chart, position, grid, journey, from);
	Range reached = set_goal(chart, grid, journey);
	/* A route that the table lacks has two steps or more before a time that has just changed. */
	for (int changed = 0;;) {
		int turns = NO_ROUTE;
#pragma GCC unroll 4
		for (size_t i = 0; i < COUNT_OF(offsets); i++)
			turns = min_int(turns, chart->step[i][cell] + old[cell + offsets[i]]);
		if (turns < changed + 2)
			return read_route(chart, old, offsets, cell);
		reached.least = max_int(reached.least - grid.stride, grid.stride);
		reached.most = min_int(reached.most + grid.stride, grid.end - 1);
		changed = sweep(chart, grid.stride, reached.least, reached.most + 1, old, new);
		Turns *swept = new;
		new = old;
		old = swept;
	}
}
