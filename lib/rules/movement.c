/* One turn's march, and why a unit or a brigade does not get on. */
#include "rules/internal.h"

/* One turn's marching. */
typedef struct {
	/* How many units have finished a step, by the place that it left and its heading. */
	unsigned char passed[SQUARE_SLOTS][2][COMPASS_SLOTS];
	Record record; /* serves every step, since most of a game's records are steps */
} Traffic;

static inline void record_step(Umpire *umpire, Traffic *traffic, Kind kind, const Unit *unit,
                               Step step)
{
	traffic->record.kind = kind;
	traffic->record.unit = unit->id;
	traffic->record.move = (MoveRecord){unit->location, step.to, step.by, step.ready, false};
	umpire_record(umpire, &traffic->record, NULL);
}

/* An entry has no heading. */
static unsigned char *traffic_over(const Scenario *scenario, Traffic *traffic, Location from,
                                   Location to)
{
	if (!from.square)
		return &traffic->passed[to.square][to.bank][NO_COMPASS];
	return &traffic->passed[from.square][from.bank]
	                       [to.square ? link_heading(from, to) : scenario->exit];
}

/* Mounted scouts take up no room on a way, and slip past a fight that others are in. */
static inline bool is_mounted_scout(const Position *position, const Unit *unit)
{
	return unit->arm == HORSE && brigade_with(position, unit)->scouts;
}

static inline bool faces_enemy(const Position *position, const Unit *unit)
{
	Square square = unit->location.square;
	return has_enemy(position, square) && square &&
	       can_reach(position, force_at(position, square), unit->location.bank);
}

/* While one regiment holds him, the others may march through. */
static bool is_screened(const Position *position, const Unit *unit)
{
	const Unit *screen =
		position_unit(position, force_at(position, unit->location.square)->fight.screen);
	return screen && screen != unit && screen->location.square == unit->location.square;
}

/* What keeps a unit that is in play from stepping now, before its orders are even looked at. */
static inline Holdup why_held(const Position *position, const Brigade *brigade, const Unit *unit)
{
	if (brigade->awaited)
		return HELD_AWAITED;
	if (brigade->pinned)
		return HELD_PINNED;
	if (faces_enemy(position, unit) && !is_mounted_scout(position, unit) &&
	    !is_screened(position, unit))
		return HELD_BY_ENEMY;
	if (brigade->holds)
		return HELD_BY_ORDER;
	if (position->turn <= unit->delayed_until && unit->delayed_until)
		return HELD_BY_EVENT;
	if (unit_on_board(unit))
		return NO_HOLDUP;
	if (position->ground[brigade->entry].closed_until >= max_int(position->turn, 1))
		return HELD_ENTRY_CLOSED;
	return unit == brigade_next_to_enter(brigade) ? NO_HOLDUP : HELD_IN_COLUMN;
}

static void run_gauntlet(Umpire *umpire, const Unit *unit)
{
	Record record = {KIND_LOSS, unit->location.square, unit->id, .fight.stance = BYPASS};
	umpire_begin(umpire, &record);
	record.fight.lost = umpire_die(umpire, 6) <= umpire->set.bypass_risk;
	charge_losses(&umpire->set, unit, &record);
	umpire_record(umpire, &record, NULL);
}

/* Finishes the step if its edge has room. */
static inline void finish_step(Umpire *umpire, Traffic *traffic, const Unit *unit, Location to,
                               Going by)
{
	const Position *position = umpire->position;
	int room =
		by == BY_ROAD && unit_on_board(unit) ? umpire->set.pass_road : umpire->set.pass_other;
	unsigned char *passed = traffic_over(&position->scenario, traffic, unit->location, to);
	bool slips_by = is_mounted_scout(position, unit);
	if (*passed >= room && !slips_by)
		return;
	*passed += !slips_by;
	if (faces_enemy(position, unit) && !slips_by &&
	    force_at(position, unit->location.square)->location.bank == unit->location.bank)
		run_gauntlet(umpire, unit);
	if (unit->strength)
		record_step(umpire, traffic, KIND_MOVE, unit, (Step){to, by, 0});
}

/* They fall back whatever their orders. Returns false if there is no need, or no way. */
static bool scouts_fall_back(Umpire *umpire, const Unit *unit)
{
	const Position *position = umpire->position;
	Square square = unit->location.square;
	return faces_enemy(position, unit) && stops_scouts(umpire, square) &&
	       !has_fighters(position, square) &&
	       fall_back(umpire, unit, attacked_from(position, square));
}

static void move_unit(Umpire *umpire, Traffic *traffic, const Brigade *brigade, const Unit *leader,
                      const Unit *unit)
{
	const Position *position = umpire->position;
	if ((brigade->scouts && scouts_fall_back(umpire, unit)) || unit->step.ready > position->turn ||
	    why_held(position, brigade, unit))
		return;
	Step step = unit->step;
	if (!step.to.presence) {
		Intent intent = unit_intent(umpire, brigade, leader, unit);
		if (intent.holdup == HELD_SEIZING)
			umpire_record(umpire, &(Record){KIND_SEIZE, unit->location.square, .unit = unit->id},
			              NULL);
		if (intent.holdup)
			return;
		int turns = ground_turns(&position->ground[unit->location.square],
		                         &umpire->times[unit->type], intent.by);
		step = (Step){intent.to, intent.by, position->turn + turns - 1};
		if (turns > 1)
			record_step(umpire, traffic, KIND_SETOUT, unit, step);
	}
	if (step.ready <= position->turn)
		finish_step(umpire, traffic, unit, step.to, step.by);
}

static inline void rejoin_if_met(Umpire *umpire, int number)
{
	const Position *position = umpire->position;
	const Brigade *detachment = &position->brigades[number - 1];
	const Unit *head = detachment->rejoining ? brigade_head(detachment) : NULL;
	if (head && position_brigade(position, detachment->parent) &&
	    (!unit_on_board(head) ||
	     position->ground[head->location.square].of_brigade[detachment->parent - 1]))
		umpire_record(umpire, &(Record){KIND_ORDER, .ruling = REJOINED, .order.brigade = number},
		              NULL);
}

static void move_brigade(Umpire *umpire, Traffic *traffic, const Brigade *brigade, int number)
{
	const Unit *leader = brigade_leader(brigade);
	if (renew_goal(umpire, brigade, leader, number))
		leader = brigade_leader(brigade);
	/* With its head across the river, a brigade keeps its order of march, guns and all. */
	const Unit *first = brigade->crossing && !brigade->detour ? NULL : leader;
	/* A loss on the march may send a unit to the rear, so the order is taken beforehand. */
	const Unit *column[BRIGADE_SLOTS + 1] = {first}, **end = column + (first != NULL);
	for (int i = 0; i < brigade->unit_count; i++) {
		*end = brigade_unit(brigade, i);
		end += unit_is_in_play(*end) & (*end != first);
	}
	for (const Unit **unit = column; unit < end; unit++)
		move_unit(umpire, traffic, brigade, leader, *unit);
	rejoin_if_met(umpire, number);
}

/* On a tabletop the player moves, and the umpire only says who comes on at each entry. */
static void feed_tabletop(Umpire *umpire, Traffic *traffic, const Brigade *brigade, int number)
{
	for (const Unit *unit = NULL; (unit = next_in_brigade(brigade, unit));) {
		if (unit->location.presence != OFF_BOARD || why_held(umpire->position, brigade, unit))
			continue;
		Intent intent = unit_intent(umpire, brigade, NULL, unit);
		finish_step(umpire, traffic, unit, intent.to, intent.by);
	}
	rejoin_if_met(umpire, number);
}

void move_division(Umpire *umpire)
{
	const Position *position = umpire->position;
	Square end = square_at(position->scenario.board.columns + 1, 0);
	bool is_tabletop = player_moves(position);
	Traffic traffic;
	memset(traffic.passed, 0, sizeof traffic.passed[0] * (size_t)end);
	traffic.record = blank_record;
	for (int number = 1; number <= position->brigade_count; number++) {
		const Brigade *brigade = &position->brigades[number - 1];
		if (is_tabletop)
			feed_tabletop(umpire, &traffic, brigade, number);
		else if ((!brigade->holds || brigade->scouts) && !brigade->awaited &&
		         brigade_is_in_play(brigade) && !is_fixed(position, brigade->heard))
			move_brigade(umpire, &traffic, brigade, number);
	}
}

static bool may_ride_on(const Position *position, const Unit *unit)
{
	Square square = unit->location.square;
	if (unit->arm != HORSE || unit->moved_turn != position->turn || !square ||
	    is_in_river(position, square))
		return false;
	for (int i = 0; i < position->force_count; i++)
		if (position->forces[i].location.square == square && is_marker(&position->forces[i]) &&
		    holds_ground(position, &position->forces[i]))
			return false;
	return !unit->came_from.square || position->ground[unit->came_from.square]
	                                      .way[square_bearing(unit->came_from.square, square)];
}

static void ride_on(Umpire *umpire, const Brigade *brigade, const Unit *unit)
{
	const Position *position = umpire->position;
	Square square = unit->location.square;
	const Ground *ground = &position->ground[square];
	Error ignored;
	for (int i = 0; i < position->arrival_count;)
		i = position->arrivals[i].square == square && bend_phase.roll_at(umpire, square, &ignored)
		        ? 0
		        : i + 1;
	if (!ground->contact_rolled)
		contact_phase.roll_at(umpire, square, &ignored);
	if (stops_scouts(umpire, square) || why_held(position, brigade, unit))
		return;
	Intent intent = unit_intent(umpire, brigade, brigade_leader(brigade), unit);
	if (!intent.holdup && intent.by != BY_COUNTRY &&
	    ground_turns(ground, &umpire->times[unit->type], intent.by) == 1)
		record_move(umpire, unit, (MoveRecord){.to = intent.to, .by = intent.by});
}

void scouts_ride_on(Umpire *umpire)
{
	const Position *position = umpire->position;
	for (int i = 0; i < position->brigade_count; i++) {
		const Brigade *brigade = &position->brigades[i];
		if (!brigade->scouts || brigade->withdrew_turn == position->turn ||
		    is_fixed(position, brigade->heard))
			continue;
		for (const Unit *unit = NULL; (unit = next_in_brigade(brigade, unit));)
			if (may_ride_on(position, unit))
				ride_on(umpire, brigade, unit);
	}
}

/* ---- For a player who wonders ---- */

/* Brigades move in number order, so only an earlier one can be in the way. */
static int brigade_in_the_way(Umpire *umpire, const Unit *unit, Location to)
{
	const Position *position = umpire->position;
	for (const Unit *other = NULL;
	     (other = next_unit(position, other)) && other->id.brigade < unit->id.brigade;) {
		const Brigade *brigade = brigade_with(position, other);
		bool went =
			location_equal(other->came_from, unit->location) && location_equal(other->location, to);
		bool fell_back = brigade->withdrew_turn == position->turn &&
		                 location_equal(other->came_from, to) &&
		                 location_equal(other->location, unit->location);
		bool took_the_way = other->moved_turn == position->turn &&
		                    unit->moved_turn != position->turn && (went || fell_back);
		bool waits_ahead = unit->location.presence == OFF_BOARD &&
		                   other->location.presence == OFF_BOARD && brigade->entry == to.square &&
		                   !brigade->holds && !brigade->awaited;
		if ((position->turn && took_the_way) || waits_ahead)
			return other->id.brigade;
	}
	return 0;
}

Hindrance unit_hindrance(Umpire *umpire, const Unit *unit)
{
	const Position *position = umpire->position;
	const Brigade *brigade = brigade_with(position, unit);
	Hindrance hindrance = {.square = unit_on_board(unit) ? unit->location.square : brigade->entry};
	if (!unit_is_in_play(unit) || position->verdict || !umpire_moves(position))
		return hindrance;

	hindrance.why = why_held(position, brigade, unit);
	if (hindrance.why == HELD_BY_ORDER)
		hindrance.until = brigade->holds_until;
	if (hindrance.why == HELD_BY_EVENT)
		hindrance.until = unit->delayed_until;
	if (hindrance.why == HELD_ENTRY_CLOSED)
		hindrance.until = position->ground[brigade->entry].closed_until;
	if (hindrance.why || unit->step.ready > position->turn || is_in_unrolled_ground(position, unit))
		return hindrance;

	Intent intent = {.to = unit->step.to};
	if (!intent.to.presence)
		intent = unit_intent(umpire, brigade, brigade_leader(brigade), unit);
	hindrance.why = intent.holdup;
	if (!intent.holdup && !is_mounted_scout(position, unit) &&
	    (hindrance.brigade = brigade_in_the_way(umpire, unit, intent.to)))
		hindrance.why = HELD_IN_QUEUE;
	return hindrance;
}

static bool is_ordinary(Holdup why)
{
	return why == NO_HOLDUP || why == HELD_IN_COLUMN || why == HELD_FOR_LEADER;
}

/* A fight matters most, wherever in the column it is; and then whatever holds up the leader. */
static const Unit *unit_that_matters_most(const Position *position, const Brigade *brigade)
{
	for (const Unit *unit = NULL; (unit = next_in_brigade(brigade, unit));)
		if (unit_on_board(unit) && why_held(position, brigade, unit) == HELD_BY_ENEMY)
			return unit;
	return brigade_leader(brigade);
}

Hindrance brigade_hindrance(Umpire *umpire, int number)
{
	const Brigade *brigade = position_brigade(umpire->position, number);
	const Unit *first = unit_that_matters_most(umpire->position, brigade);
	Hindrance hindrance = first ? unit_hindrance(umpire, first) : (Hindrance){0};
	for (int i = 0; i < brigade->unit_count && is_ordinary(hindrance.why); i++)
		hindrance = unit_hindrance(umpire, brigade_unit(brigade, i));
	return is_ordinary(hindrance.why) ? (Hindrance){0} : hindrance;
}
