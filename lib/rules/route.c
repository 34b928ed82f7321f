/*
 * Most journeys can be made at full speed without a step to spare, which is quick to check. The
 * rest take an A* search, whose answers are remembered.
 */
#include "rules/route.h"

#include "text/text.h"

/*
 * A route is judged by its turns, then by the turns of its first step, then by that step's heading.
 * A Rank holds the three in one number, so that the cheapest route also wins the ties.
 */
typedef int64_t Rank;
enum { HEADING_BITS = 3, FIRST_STEP_BITS = 16, SQUARE_BITS = 9, STEPS_BITS = 6 };

typedef struct {
	const Umpire *umpire;
	const Ground *ground;
	const Journey *journey;
	const int *step_turns; /* of the journey's type */
	int unknown_turning;   /* the guess at a step out of unknown ground, other than east */
	int quickest_step;
	bool has_tolls;
	int left, right, top, bottom; /* the block that holds all the targets */

	Rank cost[SQUARE_SLOTS]; /* 0 for a square not reached */
	/* Squares to go on from. Each packs least possible cost, steps left and square: least is best.
	 */
	int lead_count;
	int64_t leads[4 * MAX_SQUARES];
} Search;

int feature_turns(const Position *position, Square from, Going by)
{
	int turns = 0;
	for (int i = 0; position->ground[from].features >> i; i++) {
		const Feature *feature = &position->scenario.features[i];
		if (position->ground[from].features >> i & 1)
			turns += feature->delay + (by == BY_ROAD || by == BY_BRIDGE ? 0 : feature->off_road);
	}
	return turns;
}

static inline int turns_to_leave(const Search *search, Square from, Compass heading)
{
	const Ground *ground = &search->ground[from];
	Going by = (Going)ground->way[heading];
	if (!ground->known)
		return heading == EAST ? search->umpire->set.time_unknown : search->unknown_turning;
	return search->step_turns[by] +
	       (ground->features ? feature_turns(search->umpire->position, from, by) : 0);
}

/* What it costs to enter a square, over and above the step. */
static inline int toll(const Search *search, Square square)
{
	if (!search->has_tolls)
		return 0;
	return (square == search->journey->avoid ? AVOIDED_TURNS : 0) +
	       (search->ground[square].force ? search->umpire->set.time_enemy : 0);
}

static inline bool may_enter(const Search *search, Square square)
{
	return search->journey->explores ? board_has(&search->umpire->position->scenario.board, square)
	                                 : search->ground[square].known;
}

/*
 * The first step of a route that is all quickest steps toward the target, if there is one. Nothing
 * can beat it, and the headings are tried in the order of their ties. `tries` bounds the work.
 */
static Compass straight_run_from(const Search *search, Square from, int east, int south, int *tries)
{
	const Compass headings[] = {east > 0 ? EAST : NO_COMPASS,
	                            south > 0   ? SOUTH
	                            : south < 0 ? NORTH
	                                        : NO_COMPASS,
	                            east < 0 ? WEST : NO_COMPASS};
	for (size_t i = 0; i < COUNT_OF(headings) && *tries > 0; i++) {
		Compass heading = headings[i];
		Square to = square_toward(from, heading);
		if (!heading || turns_to_leave(search, from, heading) != search->quickest_step ||
		    !may_enter(search, to) || toll(search, to))
			continue;
		if (to == search->journey->target ||
		    (--*tries && straight_run_from(search, to, east - (heading == EAST) + (heading == WEST),
		                                   south - (heading == SOUTH) + (heading == NORTH), tries)))
			return heading;
	}
	return NO_COMPASS;
}

static Compass find_straight_run(const Search *search, Square from)
{
	enum { MOST_TRIES = 64 };
	Square target = search->journey->target;
	int tries = MOST_TRIES;
	return target ? straight_run_from(search, from, square_column(target) - square_column(from),
	                                  square_row(target) - square_row(from), &tries)
	              : NO_COMPASS;
}

/* Whether all three steps round one side of a step to a neighbour are of the quickest. */
static bool has_quick_detour(const Search *search, Square from, Compass heading, Compass side)
{
	const Compass steps[] = {side, heading, compass_opposite(side)};
	for (size_t i = 0; i < COUNT_OF(steps); i++) {
		Square to = square_toward(from, steps[i]);
		if (!may_enter(search, to) ||
		    turns_to_leave(search, from, steps[i]) != search->quickest_step)
			return false;
		from = to;
	}
	return true;
}

/* Any other way to a neighbour takes at least three steps. */
static bool is_plain_step(const Search *search, Square from, Route *route)
{
	Square target = search->journey->target;
	Compass heading = square_bearing(from, target);
	if (!heading || !may_enter(search, target))
		return false;
	int turns = turns_to_leave(search, from, heading);
	*route = (Route){turns + toll(search, target), heading};
	if (turns != 3 * search->quickest_step)
		return turns < 3 * search->quickest_step;
	return !has_quick_detour(search, from, heading, compass_left(heading)) &&
	       !has_quick_detour(search, from, heading, compass_right(heading));
}

static void widen_block(Search *search, Square target)
{
	search->left = min_int(search->left, square_column(target));
	search->right = max_int(search->right, square_column(target));
	search->top = min_int(search->top, square_row(target));
	search->bottom = max_int(search->bottom, square_row(target));
}

static bool aim(Search *search)
{
	const Journey *journey = search->journey;
	search->left = MAX_COLUMNS;
	search->top = MAX_ROWS;
	search->right = search->bottom = 0;
	if (!journey->targets)
		widen_block(search, journey->target);
	for (Square target = NOWHERE;
	     journey->targets && (target = area_next(journey->targets, target));)
		widen_block(search, target);
	return search->right > 0;
}

/* A lead is always written, and kept only if it is an improvement: a branch here is a coin toss. */
static inline void reach(Search *search, Square square, Rank cost, bool improves)
{
	int column = square_column(square), row = square_row(square);
	int steps = max_int(0, max_int(search->left - column, column - search->right)) +
	            max_int(0, max_int(search->top - row, row - search->bottom));
	Rank least = cost + ((Rank)steps * search->quickest_step << FIRST_STEP_BITS);
	search->leads[search->lead_count] = (least << STEPS_BITS | steps) << SQUARE_BITS | square;
	search->lead_count += improves;
	search->cost[square] = improves ? cost : search->cost[square];
}

static inline void go_on_from(Search *search, Square from, Square start)
{
	Rank so_far = search->cost[from];
	for (Compass heading = EAST; heading <= WEST; heading++) {
		Square to = square_toward(from, heading);
		Rank turns = turns_to_leave(search, from, heading);
		Rank cost = ((turns + toll(search, to)) << FIRST_STEP_BITS) +
		            (so_far ? so_far : turns << HEADING_BITS | heading);
		/* The 0 of a square not reached, less one, wraps round to the greatest cost. */
		bool is_cheaper = (uint64_t)cost <= (uint64_t)search->cost[to] - 1;
		bool is_open = may_enter(search, to);
		reach(search, to, cost, (to != start) & is_open & is_cheaper);
	}
}

static int64_t take_best_lead(Search *search)
{
	int64_t best = search->leads[--search->lead_count];
	for (int i = 0; i < search->lead_count; i++) {
		int64_t lead = search->leads[i];
		search->leads[i] = lead < best ? best : lead;
		best = lead < best ? lead : best;
	}
	return best;
}

static Route search_route(Search *search, Square start)
{
	const Journey *journey = search->journey;
	if (!aim(search))
		return (Route){NO_ROUTE, NO_COMPASS};
	memset(search->cost, 0,
	       sizeof(Rank) *
	           (size_t)square_at(search->umpire->position->scenario.board.columns + 1, 0));
	search->lead_count = 0;
	Square here = start;
	Rank cost = 0;
	while (journey->targets ? !area_has(journey->targets, here) : here != journey->target) {
		go_on_from(search, here, start);
		if (!search->lead_count)
			return (Route){NO_ROUTE, NO_COMPASS};
		int64_t lead = take_best_lead(search);
		here = (Square)(lead & ((1 << SQUARE_BITS) - 1));
		cost = lead >> (SQUARE_BITS + STEPS_BITS);
	}
	return (Route){(int)(cost >> FIRST_STEP_BITS), (Compass)(cost & ((1 << HEADING_BITS) - 1))};
}

static uint64_t hash_journey(const Umpire *umpire, const Journey *journey, Square from)
{
	const Position *position = umpire->position;
	int kind = (2 * journey->type + journey->explores) * 2 + journey->expects_ways_east;
	uint64_t hash = position->ground_hash + umpire->times_hash +
	                (umpire->set.time_enemy ? rng_scramble(position->enemy_hash) : 0);
	for (int column = 1; journey->targets && column <= position->scenario.board.columns; column++)
		hash = hash_add(hash, journey->targets->rows[column]);
	hash = hash_add(hash, kind * SQUARE_SLOTS + journey->avoid);
	return hash_add(hash, from * SQUARE_SLOTS + journey->target);
}

static Route find_afresh(Search *search, Square from)
{
	Compass heading = find_straight_run(search, from);
	if (heading)
		return (Route){square_distance(from, search->journey->target) * search->quickest_step,
		               heading};
	return search_route(search, from);
}

Route route_find(Umpire *umpire, const Journey *journey, Square from)
{
	const int *turns = umpire->step_turns[journey->type];
	Search search;
	Route route;
	search.umpire = umpire;
	search.ground = umpire->position->ground;
	search.journey = journey;
	search.step_turns = turns;
	search.has_tolls = journey->avoid || umpire->set.time_enemy;
	search.unknown_turning =
		journey->expects_ways_east ? turns[BY_COUNTRY] : umpire->set.time_unknown;
	search.quickest_step = min_int(min_int(turns[BY_ROAD], turns[BY_TRAIL]), turns[BY_COUNTRY]);
	if (journey->explores || !search.ground[from].known)
		search.quickest_step = min_int(search.quickest_step, umpire->set.time_unknown);
	if (is_plain_step(&search, from, &route))
		return route;

	uint64_t hash = hash_journey(umpire, journey, from);
	RememberedRoute *known = &umpire->routes[hash % REMEMBERED_ROUTES];
	if (known->hash != hash) {
		route = find_afresh(&search, from);
		*known = (RememberedRoute){hash, route.turns, route.first_step};
	}
	return (Route){known->turns, known->first_step};
}
