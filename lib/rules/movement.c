#include "rules/internal.h"

/* One turn's marching. */
typedef struct {
	/* How many units have finished a step, by the place that it left and its heading. */
	unsigned char passed[SQUARE_SLOTS][2][COMPASS_SLOTS];
	Record record; /* serves every step, since most of a game's records are steps */
} Traffic;

static void clear_traffic(Traffic *traffic, const Board *board)
{
	memset(traffic->passed, 0,
	       sizeof traffic->passed[0] * (size_t)square_at(board->columns + 1, 0));
	traffic->record = blank_record;
}

static inline void record_step(Umpire *umpire, Traffic *traffic, Kind kind, const Unit *unit,
                               MoveRecord move)
{
	traffic->record.kind = kind;
	traffic->record.unit = unit->id;
	traffic->record.move = move;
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

static inline bool faces_enemy(const Position *position, const Unit *unit)
{
	Square square = unit->location.square;
	return position->force_count && square && has_enemy(position, square) &&
	       can_reach(position, force_at(position, square), unit->location.bank);
}

/* While one regiment holds him, the others may march through. */
static bool is_screened(const Position *position, const Unit *unit)
{
	const Unit *screen =
		position_unit(position, force_at(position, unit->location.square)->fight.screen);
	return screen && screen != unit && screen->location.square == unit->location.square;
}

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

Holdup unit_is_held(const Position *position, const Brigade *brigade, const Unit *unit)
{
	return why_held(position, brigade, unit);
}

static void run_gauntlet(Umpire *umpire, const Unit *unit)
{
	Record record = {
		.kind = KIND_LOSS, .at = unit->location.square, .unit = unit->id, .fight.stance = BYPASS};
	umpire_begin(umpire, &record);
	record.fight.lost = umpire_die(umpire, 6) <= umpire->set.bypass_risk;
	charge_losses(&umpire->set, unit, &record);
	umpire_record(umpire, &record, NULL);
}

/* Finishes the step if its edge has room. */
static void finish_step(Umpire *umpire, Traffic *traffic, const Unit *unit, Location to, Going by)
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
		record_step(umpire, traffic, KIND_MOVE, unit,
		            (MoveRecord){.from = unit->location, .to = to, .by = by});
}

static void begin_step(Umpire *umpire, Traffic *traffic, const Unit *unit, Intent intent)
{
	int turns = ground_turns(&umpire->position->ground[unit->location.square],
	                         &umpire->times[unit->type], intent.by);
	if (turns == 1)
		finish_step(umpire, traffic, unit, intent.to, intent.by);
	else
		record_step(umpire, traffic, KIND_SETOUT, unit,
		            (MoveRecord){unit->location, intent.to, intent.by,
		                         umpire->position->turn + turns - 1, false});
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
	if ((brigade->scouts && scouts_fall_back(umpire, unit)) ||
	    why_held(umpire->position, brigade, unit))
		return;
	if (unit->step.to.presence) {
		if (unit->step.ready <= umpire->position->turn)
			finish_step(umpire, traffic, unit, unit->step.to, unit->step.by);
		return;
	}
	Intent intent = unit_intent(umpire, brigade, leader, unit);
	if (!intent.holdup) {
		begin_step(umpire, traffic, unit, intent);
	} else if (intent.holdup == HELD_SEIZING) {
		Record record = {.kind = KIND_SEIZE, .at = unit->location.square, .unit = unit->id};
		umpire_record(umpire, &record, NULL);
	}
}

/*
 * Whether the brigade was sent to do something that is now over, and should turn to what is left.
 */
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
	for (int i = 0; i < brigade->unit_count; i++)
		if (brigade_unit(brigade, i)->is_across && unit_is_regiment(brigade_unit(brigade, i)))
			return true;
	return false;
}

/* Returns whether the brigade has a new one. */
static bool renew_goal(Umpire *umpire, const Brigade *brigade, const Unit *leader, int number)
{
	const Position *position = umpire->position;
	Record record;
	if (brigade->scouts && leader && goal_is_crossing(brigade->goal))
		record = (Record){.ruling = NEXT_OBJECTIVE,
		                  .order = {.goal = crossing_to_scout(umpire, brigade), .scout = true}};
	else if (goal_is_crossing(brigade->goal) && has_crossed_to_open_country(position, brigade))
		record =
			(Record){.ruling = NEXT_OBJECTIVE, .order.goal = goal_beyond_river(umpire, number)};
	else if (leader && brigade->goal.kind == GOAL_BRIDGE && bridge_is_burnt(position))
		record = (Record){.ruling = BRIDGE_BURNT,
		                  .order.goal = nearest_crossing(umpire, brigade, EITHER_FORD)};
	else if (leader && brigade->goal.kind >= GOAL_ENEMY && goal_has_lapsed(umpire, brigade))
		record = (Record){.ruling = NEXT_OBJECTIVE,
		                  .order.goal = natural_goal(umpire, number, brigade->entry)};
	else
		return false;
	if (!record.order.goal.kind || goal_equal(record.order.goal, brigade->goal))
		return false;
	record.kind = KIND_ORDER;
	record.order.brigade = number;
	record.order.step = brigade->detour;
	umpire_record(umpire, &record, NULL);
	return true;
}

static void move_brigade(Umpire *umpire, Traffic *traffic, const Brigade *brigade, int number)
{
	const Unit *leader = brigade_leader(brigade);
	if (renew_goal(umpire, brigade, leader, number))
		leader = brigade_leader(brigade);
	/* With its head across the river, a brigade keeps its order of march, guns and all. */
	const Unit *first = brigade->crossing && !brigade->detour ? NULL : leader;
	/* A loss on the march may send a unit to the rear, so the order is taken beforehand. */
	const Unit *column[BRIGADE_SLOTS], **end = column;
	for (int i = 0; i < brigade->unit_count; i++)
		if (unit_is_in_play(brigade_unit(brigade, i)))
			*end++ = brigade_unit(brigade, i);
	if (first)
		move_unit(umpire, traffic, brigade, leader, first);
	for (const Unit **unit = column; unit < end; unit++)
		if (*unit != first)
			move_unit(umpire, traffic, brigade, leader, *unit);
}

static void rejoin_if_met(Umpire *umpire, int number)
{
	const Position *position = umpire->position;
	const Brigade *detachment = &position->brigades[number - 1];
	const Unit *head = detachment->rejoining ? brigade_head(detachment) : NULL;
	if (head && position_brigade(position, detachment->parent) &&
	    (!unit_on_board(head) ||
	     position->ground[head->location.square].of_brigade[detachment->parent - 1]))
		umpire_record(umpire,
		              &(Record){.kind = KIND_ORDER, .ruling = REJOINED, .order.brigade = number},
		              NULL);
}

void move_division(Umpire *umpire)
{
	const Position *position = umpire->position;
	Traffic traffic;
	clear_traffic(&traffic, &position->scenario.board);
	for (int number = 1; number <= position->brigade_count; number++) {
		const Brigade *brigade = &position->brigades[number - 1];
		if ((!brigade->holds || brigade->scouts) && !brigade->awaited &&
		    brigade_is_in_play(brigade) && !is_fixed(position, brigade->heard)) {
			move_brigade(umpire, &traffic, brigade, number);
			rejoin_if_met(umpire, number);
		}
	}
}

static bool may_ride_on(const Position *position, const Unit *unit)
{
	Square square = unit->location.square;
	if (unit->arm != HORSE || unit->moved_turn != position->turn || !square ||
	    board_is_river(&position->scenario.board, square))
		return false;
	for (int i = 0; i < position->force_count; i++)
		if (position->forces[i].location.square == square && is_marker(&position->forces[i]) &&
		    holds_ground(position, &position->forces[i]))
			return false;
	return !unit->came_from.square || position->ground[unit->came_from.square]
	                                      .way[square_bearing(unit->came_from.square, square)];
}

static void look_into(Umpire *umpire, Square square)
{
	const Position *position = umpire->position;
	Error ignored;
	for (int i = 0; i < position->arrival_count;)
		i = position->arrivals[i].square == square && bend_phase.roll_at(umpire, square, &ignored)
		        ? 0
		        : i + 1;
	if (!position->ground[square].contact_rolled)
		contact_phase.roll_at(umpire, square, &ignored);
}

void scouts_ride_on(Umpire *umpire)
{
	const Position *position = umpire->position;
	for (const Brigade *brigade = position->brigades;
	     brigade < position->brigades + position->brigade_count; brigade++) {
		bool may_go_on = brigade->scouts && brigade->withdrew_turn != position->turn &&
		                 !is_fixed(position, brigade->heard);
		for (int i = 0; may_go_on && i < brigade->unit_count; i++) {
			const Unit *unit = brigade_unit(brigade, i);
			if (!may_ride_on(position, unit))
				continue;
			look_into(umpire, unit->location.square);
			if (stops_scouts(umpire, unit->location.square) || why_held(position, brigade, unit))
				continue;
			Intent intent = unit_intent(umpire, brigade, brigade_leader(brigade), unit);
			if (!intent.holdup && intent.by != BY_COUNTRY &&
			    ground_turns(&position->ground[unit->location.square], &umpire->times[unit->type],
			                 intent.by) == 1)
				umpire_record(umpire,
				              &(Record){.kind = KIND_MOVE,
				                        .unit = unit->id,
				                        .move = {unit->location, intent.to, .by = intent.by}},
				              NULL);
		}
	}
}

void feed_tabletop(Umpire *umpire)
{
	const Position *position = umpire->position;
	Traffic traffic;
	clear_traffic(&traffic, &position->scenario.board);
	for (int number = 1; number <= position->brigade_count; number++) {
		const Brigade *brigade = &position->brigades[number - 1];
		for (int i = 0; i < brigade->unit_count; i++) {
			const Unit *unit = brigade_unit(brigade, i);
			if (unit->location.presence != OFF_BOARD || why_held(position, brigade, unit))
				continue;
			Intent intent = unit_intent(umpire, brigade, NULL, unit);
			finish_step(umpire, &traffic, unit, intent.to, intent.by);
		}
		rejoin_if_met(umpire, number);
	}
}
