/* An A* search, whose answers are remembered until the ground changes. */
#include "rules/route.h"

#include "text/number.h"

enum { AVOIDED_TURNS = 1000 };

/* A route is judged by its turns, and then by its first step: the turns of that, then its heading.
 */
typedef struct {
	int turns;
	int first_step;
} Cost;

/* A square to go on from. The best has the least bound on its cost, and then the fewest steps left.
 */
typedef struct {
	int64_t rank;
	Square square;
} Lead;

typedef struct {
	const Umpire *umpire;
	const Journey *journey;
	int left, right, top, bottom; /* the block that holds all the targets */
	int quickest_step;

	Cost cost[SQUARE_SLOTS]; /* no turns means not reached */
	int lead_count;
	Lead leads[4 * MAX_SQUARES]; /* the best last */
} Search;

int step_turns(const Umpire *umpire, int type, Square from, Going by)
{
	const Position *position = umpire->position;
	int turns = umpire->step_turns[type][by];
	for (int i = 0; position->ground[from].features >> i; i++) {
		const Feature *feature = &position->scenario.features[i];
		if (position->ground[from].features >> i & 1)
			turns += feature->delay + (by == BY_ROAD || by == BY_BRIDGE ? 0 : feature->off_road);
	}
	return turns;
}

static bool is_target(const Journey *journey, Square square)
{
	return journey->targets ? area_has(journey->targets, square) : square == journey->target;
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

static void reach(Search *search, Square square, Cost cost)
{
	enum { FIRST_STEPS = 1 << 20, MOST_STEPS = MAX_COLUMNS + MAX_ROWS };
	int column = square_column(square), row = square_row(square);
	int steps = max_int(0, max_int(search->left - column, column - search->right)) +
	            max_int(0, max_int(search->top - row, row - search->bottom));
	int64_t least_turns = cost.turns + steps * search->quickest_step;
	Lead lead = {(least_turns * FIRST_STEPS + cost.first_step) * MOST_STEPS + steps, square};

	int slot = search->lead_count++;
	for (; slot && search->leads[slot - 1].rank < lead.rank; slot--)
		search->leads[slot] = search->leads[slot - 1];
	search->leads[slot] = lead;
	search->cost[square] = cost;
}

/* What it costs to enter a square, over and above the step. */
static int toll(const Umpire *umpire, const Journey *journey, Square square)
{
	return (square == journey->avoid ? AVOIDED_TURNS : 0) +
	       (has_enemy(umpire->position, square) ? umpire->set.time_enemy : 0);
}

static void go_on_from(Search *search, Square from, Square start)
{
	const Umpire *umpire = search->umpire;
	const Position *position = umpire->position;
	const Journey *journey = search->journey;
	const Ground *ground = &position->ground[from];
	Cost so_far = search->cost[from];
	for (Compass heading = EAST; heading <= WEST; heading++) {
		Square to = square_toward(from, heading);
		if (to == start || !(position->ground[to].known ||
		                     (journey->explores && board_has(&position->scenario.board, to))))
			continue;
		int turns = ground->known
		                ? step_turns(umpire, journey->type, from, (Going)ground->way[heading])
		                : umpire->set.time_unknown;
		Cost cost = {so_far.turns + turns + toll(umpire, journey, to),
		             from == start ? turns * COMPASS_SLOTS + (int)heading : so_far.first_step};
		Cost best = search->cost[to];
		if (!best.turns || cost.turns < best.turns ||
		    (cost.turns == best.turns && cost.first_step < best.first_step))
			reach(search, to, cost);
	}
}

static int quickest_step(const Umpire *umpire, int type)
{
	const int *turns = umpire->step_turns[type];
	return min_int(min_int(turns[BY_ROAD], turns[BY_TRAIL]),
	               min_int(turns[BY_COUNTRY], umpire->set.time_unknown));
}

static Route search_route(const Umpire *umpire, const Journey *journey, Square start)
{
	Search search;
	search.umpire = umpire;
	search.journey = journey;
	search.quickest_step = quickest_step(umpire, journey->type);
	search.lead_count = 0;
	if (!aim(&search))
		return (Route){NO_ROUTE, NO_COMPASS};

	memset(search.cost, 0,
	       sizeof(Cost) * (size_t)square_at(umpire->position->scenario.board.columns + 1, 0));
	Square here = start;
	while (!is_target(journey, here)) {
		go_on_from(&search, here, start);
		if (!search.lead_count)
			return (Route){NO_ROUTE, NO_COMPASS};
		here = search.leads[--search.lead_count].square;
	}
	return (Route){search.cost[here].turns,
	               (Compass)(search.cost[here].first_step % COMPASS_SLOTS)};
}

/* Most of a column is one step behind its leader, and any other way there takes three steps. */
static bool is_plain_step(const Umpire *umpire, const Journey *journey, Square from, Route *route)
{
	const Ground *ground = umpire->position->ground;
	Compass heading = square_bearing(from, journey->target);
	if (!heading || !ground[from].known || !ground[journey->target].known)
		return false;
	int turns = step_turns(umpire, journey->type, from, (Going)ground[from].way[heading]);
	*route = (Route){turns + toll(umpire, journey, journey->target), heading};
	return turns < 3 * quickest_step(umpire, journey->type);
}

static struct RememberedRoute *recall(Umpire *umpire, uint32_t key)
{
	const Position *position = umpire->position;
	RouteMemory *memory = &umpire->memory;
	unsigned versions = position->terrain_version + position->settings_version +
	                    (umpire->set.time_enemy ? position->enemy_version : 0);
	memory->epoch += memory->versions != versions;
	memory->versions = versions;
	return &memory->routes[rng_scramble(key) % REMEMBERED_ROUTES];
}

Route route_find(Umpire *umpire, const Journey *journey, Square from)
{
	Route route;
	if (journey->targets || journey->avoid)
		return search_route(umpire, journey, from);
	if (is_plain_step(umpire, journey, from, &route))
		return route;

	uint32_t key =
		(uint32_t)(((from * SQUARE_SLOTS + journey->target) * MAX_TYPES + journey->type) * 2 +
	               journey->explores);
	struct RememberedRoute *known = recall(umpire, key);
	if (known->epoch != umpire->memory.epoch || known->journey != key) {
		route = search_route(umpire, journey, from);
		*known = (struct RememberedRoute){umpire->memory.epoch, key, route.turns, route.first_step};
	}
	return (Route){known->turns, known->first_step};
}
