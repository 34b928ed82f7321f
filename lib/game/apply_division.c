/* Our own troops: their muster, orders, moves and losses. */
#include <string.h>

#include "game/apply_parts.h"
#include "text/number.h"

static Brigade *brigade_of(Position *position, UnitId id)
{
	return &position->brigades[id.brigade - 1];
}

static Unit *unit_of(Position *position, UnitId id)
{
	return &brigade_of(position, id)->units[id.number - 1];
}

static void put(Position *position, Unit *unit, Place place)
{
	position->ground[unit->place.square].units_here -= unit_on_board(unit);
	unit->place = place;
	unit->step = (Step){0};
	position->ground[place.square].units_here += unit_on_board(unit);
}

static int column_index(const Brigade *brigade, int number)
{
	int index = 0;
	while (brigade->column[index] != number)
		index++;
	return index;
}

static void move_in_column(Brigade *brigade, int number, int to)
{
	int *column = brigade->column;
	int from = column_index(brigade, number);
	if (from < to)
		memmove(column + from, column + from + 1, (size_t)(to - from) * sizeof *column);
	else
		memmove(column + to + 1, column + to, (size_t)(from - to) * sizeof *column);
	column[to] = number;
}

void apply_brigade(Position *position, const BrigadeRecord *record)
{
	Brigade *brigade = &position->brigades[record->number - 1];
	brigade->exists = true;
	brigade->name = record->name;
	brigade->entry = record->entry;
	brigade->goal = record->goal;
	position->brigade_count = max_int(position->brigade_count, record->number);
}

static bool comes_before(UnitId a, UnitId b)
{
	return a.brigade != b.brigade ? a.brigade < b.brigade : a.number < b.number;
}

static void enrol(Position *position, UnitId id)
{
	Brigade *brigade = brigade_of(position, id);
	UnitId *link = &position->first_unit;
	while (link->brigade && comes_before(*link, id))
		link = &unit_of(position, *link)->following;
	unit_of(position, id)->following = *link;
	*link = id;
	unit_of(position, id)->serial = position->unit_count++;
	brigade->column[brigade->unit_count++] = id.number;
}

void apply_unit(Position *position, const Record *record)
{
	Unit *unit = unit_of(position, record->unit);
	if (!unit->id.brigade)
		enrol(position, record->unit);
	unit->id = record->unit;
	unit->name = record->muster.name;
	unit->mustered = unit->strength = record->muster.companies + record->muster.guns;
	unit->morale = record->muster.morale;
	unit->came_from = (Place){NOWHERE, OFF_BOARD};
	put(position, unit, unit->came_from);
}

void cancel_steps_in(Position *position, Square square)
{
	if (!position->ground[square].units_here)
		return;
	for (const Unit *unit = NULL; (unit = next_unit(position, unit));)
		if (unit->place.square == square)
			unit_of(position, unit->id)->step = (Step){0};
}

static bool changes_goal(const Brigade *brigade, Goal goal)
{
	return goal.kind && (goal.kind != brigade->goal.kind || goal.square != brigade->goal.square);
}

/* An order cancels the steps that it bears on. One that changes nothing costs nothing. */
static void cancel_steps(Brigade *brigade, const OrderRecord *order)
{
	bool gives_course = order->goal.kind || order->step || order->march;
	bool rerouted =
		changes_goal(brigade, order->goal) || (gives_course && order->step != brigade->detour);
	bool requeued = (order->entry && order->entry != brigade->entry) || order->next.brigade;
	for (Unit *unit = brigade->units; unit < brigade->units + BRIGADE_SLOTS; unit++)
		if (order->hold || (rerouted && unit->place.bank == NEAR_BANK) ||
		    (requeued && unit->place.bank == OFF_BOARD))
			unit->step = (Step){0};
}

void apply_order(Position *position, const Record *record)
{
	const OrderRecord *order = &record->order;
	Brigade *brigade = &position->brigades[order->brigade - 1];
	const Unit *front = brigade_next_to_enter(brigade);
	cancel_steps(brigade, order);
	if (order->entry)
		brigade->entry = order->entry;
	if (changes_goal(brigade, order->goal)) {
		brigade->goal = order->goal;
		brigade->crossing = NOWHERE;
	}
	if (order->goal.kind || order->step || order->hold || order->march) {
		brigade->holds = order->hold;
		brigade->detour = order->step;
		brigade->ordered_turn = position->turn;
		brigade->turned_back = record->ruling == BRIDGE_BURNT;
	}
	if (order->pace)
		brigade->cautious = order->pace == PACE_CAUTIOUS;
	if (order->tactic)
		brigade->tactic = order->tactic;
	if (order->next.brigade && front)
		move_in_column(brigade, order->next.number, column_index(brigade, front->id.number));
	if (order->delay.value) {
		int *closed = &position->closed_until[square_row(brigade->entry)];
		*closed = min_int(max_int(*closed, position->turn) + order->delay.value, MAX_TURNS);
	}
}

void apply_setout(Position *position, const Record *record)
{
	const MoveRecord *move = &record->move;
	unit_of(position, record->unit)->step = (Step){move->to, move->by, move->ready};
}

static Arrival arrival_of(const Unit *unit, const MoveRecord *move)
{
	Arrival arrival = {.square = move->to.square, .heading = EAST, .unit = unit->id};
	if (unit_on_board(unit))
		arrival.heading = square_bearing(unit->place.square, move->to.square);
	bool along_a_way = move->by == BY_TRAIL || move->by == BY_ROAD;
	if (along_a_way && !move->withdraws && arrival.heading && arrival.heading != WEST)
		arrival.way = (Way)move->by;
	return arrival;
}

void apply_move(Position *position, const Record *record)
{
	const MoveRecord *move = &record->move;
	Brigade *brigade = brigade_of(position, record->unit);
	Unit *unit = unit_of(position, record->unit);
	if (!unit->strength)
		return;

	if (unit_is_west(unit) && move->to.bank >= FAR_BANK) {
		if (!position->first_crossing.given)
			position->first_crossing = just(position->turn);
		if (move->to.square == goal_square(position, brigade->goal))
			brigade->crossing = move->to.square;
	}
	if (brigade->detour && unit == brigade_leader(brigade) &&
	    (move->to.square == brigade->detour || unit->place.square == brigade->detour))
		brigade->detour = NOWHERE;
	if (move->to.square != NOWHERE)
		apply_arrival(position, arrival_of(unit, move));
	unit->came_from = unit->place;
	unit->moved_turn = position->turn;
	put(position, unit, move->to);
}

void apply_loss(Position *position, const Record *record)
{
	if (!record->unit.brigade)
		return;
	Brigade *brigade = brigade_of(position, record->unit);
	Unit *unit = unit_of(position, record->unit);
	unit->strength = max_int(0, unit->strength - record->fight.lost);
	if (record->fight.spent && !unit->spent) {
		unit->spent = true;
		move_in_column(brigade, unit->id.number, brigade->unit_count - 1);
	}
	if (!unit->strength)
		put(position, unit, (Place){NOWHERE, NO_BANK});
}
