/* Time and traffic: when a step that a unit means to take is begun, and when it is finished. */
#include "rules/movement.h"

#include "rules/intent.h"

/* The steps finished so far this turn, each as a number for its edge and direction. */
typedef struct {
	int count;
	int edges[MAX_UNITS];
} Traffic;

static int edge_number(Place from, Place to)
{
	return (from.square * SQUARE_SLOTS + to.square) * 2 + (to.bank == FAR_BANK);
}

static bool entry_is_closed(const Position *position, const Brigade *brigade)
{
	return position->turn <= position->closed_until[square_row(brigade->entry)];
}

/* Finishes the step if its edge has room. */
static void finish_step(Umpire *umpire, Traffic *traffic, const Unit *unit, Place to, Going by)
{
	const Settings *set = &umpire->rules->set;
	int room = by == BY_ROAD && unit_on_board(unit) ? set->pass_road : set->pass_other;
	int edge = edge_number(unit->place, to);
	for (int i = 0; i < traffic->count; i++)
		room -= traffic->edges[i] == edge;
	if (room <= 0)
		return;
	traffic->edges[traffic->count++] = edge;
	Record record = blank_record;
	record.kind = KIND_MOVE;
	record.unit = unit->id;
	record.move = (MoveRecord){.from = unit->place, .to = to, .by = by};
	umpire_record(umpire, &record, NULL);
}

static void begin_step(Umpire *umpire, Traffic *traffic, const Unit *unit, Intent intent)
{
	int turns = umpire->rules->set.time[arm_of(unit)][intent.by];
	if (turns == 1) {
		finish_step(umpire, traffic, unit, intent.to, intent.by);
		return;
	}
	Record record = {.kind = KIND_SETOUT, .unit = unit->id};
	record.move =
		(MoveRecord){unit->place, intent.to, intent.by, umpire->position->turn + turns - 1, false};
	umpire_record(umpire, &record, NULL);
}

static bool is_free_to_move(const Position *position, const Brigade *brigade, const Unit *unit)
{
	if (unit_on_board(unit))
		return !has_enemy(position, unit->place.square);
	return unit->place.bank == OFF_BOARD && !entry_is_closed(position, brigade) &&
	       unit == brigade_next_to_enter(brigade);
}

static void move_unit(Umpire *umpire, Traffic *traffic, const Brigade *brigade, const Unit *leader,
                      const Unit *unit)
{
	if (!is_free_to_move(umpire->position, brigade, unit))
		return;
	if (unit->step.to.bank) {
		if (unit->step.ready <= umpire->position->turn)
			finish_step(umpire, traffic, unit, unit->step.to, unit->step.by);
		return;
	}
	Intent intent = unit_intent(umpire, brigade, leader, unit);
	if (intent.kind == INTENT_STEP) {
		begin_step(umpire, traffic, unit, intent);
	} else if (intent.kind == INTENT_SEIZE) {
		Record record = {.kind = KIND_SEIZE, .at = unit->place.square, .unit = unit->id};
		umpire_record(umpire, &record, NULL);
	}
}

static void turn_from_burnt_bridge(Umpire *umpire, const Brigade *brigade, int number)
{
	const Position *position = umpire->position;
	if (brigade->goal.kind != GOAL_BRIDGE ||
	    position->ground[position->bridge].river.state != BURNT)
		return;
	Record record = {.kind = KIND_ORDER, .ruling = BRIDGE_BURNT};
	record.order = (OrderRecord){
		.brigade = number, .goal = sooner_ford(umpire, brigade), .step = brigade->detour};
	umpire_record(umpire, &record, NULL);
}

static void move_brigade(Umpire *umpire, Traffic *traffic, const Brigade *brigade, int number)
{
	const Unit *leader = brigade_leader(brigade);
	/* With its head across the river, a brigade keeps its order of march, guns and all. */
	const Unit *first = brigade->crossing && !brigade->detour ? NULL : leader;
	if (leader)
		turn_from_burnt_bridge(umpire, brigade, number);
	if (first)
		move_unit(umpire, traffic, brigade, leader, first);
	for (int i = 0; i < brigade->unit_count; i++)
		if (brigade_unit(brigade, i) != first)
			move_unit(umpire, traffic, brigade, leader, brigade_unit(brigade, i));
}

void move_division(Umpire *umpire)
{
	const Position *position = umpire->position;
	Traffic traffic;
	traffic.count = 0;
	for (int number = 1; number <= position->brigade_count; number++)
		if (!position->brigades[number - 1].holds)
			move_brigade(umpire, &traffic, &position->brigades[number - 1], number);
}

void feed_tabletop(Umpire *umpire)
{
	const Position *position = umpire->position;
	Traffic traffic;
	traffic.count = 0;
	for (int number = 1; number <= position->brigade_count; number++) {
		const Brigade *brigade = &position->brigades[number - 1];
		if (brigade->holds || entry_is_closed(position, brigade))
			continue;
		for (int i = 0; i < brigade->unit_count; i++) {
			const Unit *unit = brigade_unit(brigade, i);
			if (unit != brigade_next_to_enter(brigade))
				continue;
			Intent intent = unit_intent(umpire, brigade, NULL, unit);
			finish_step(umpire, &traffic, unit, intent.to, intent.by);
		}
	}
}
