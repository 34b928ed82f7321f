/* Orders: to a brigade, and for one fight. */
#include "world/internal.h"

static bool changes_goal(const Brigade *brigade, Goal goal)
{
	return goal.kind && !goal_equal(goal, brigade->goal);
}

/* An order cancels the steps that it bears on. One that changes nothing costs nothing. */
static void cancel_steps(Brigade *brigade, const OrderRecord *order)
{
	bool gives_course = order->goal.kind || order->step || order->march;
	bool rerouted =
		changes_goal(brigade, order->goal) || (gives_course && order->step != brigade->detour);
	bool requeued = (order->entry && order->entry != brigade->entry) || order->next.brigade;
	const Unit *halted = order->seize || order->close_up ? brigade_leader(brigade) : NULL;
	for (Unit *unit = brigade->units; unit < brigade->units + BRIGADE_SLOTS; unit++)
		if (order->hold || (halted && unit == halted) ||
		    (rerouted && unit_on_board(unit) && unit_is_in_column(brigade, unit)) ||
		    (requeued && unit->location.presence == OFF_BOARD))
			unit->step = (Step){0};
}

static void set_course(Position *position, Brigade *brigade, const Record *record)
{
	const OrderRecord *order = &record->order;
	if (changes_goal(brigade, order->goal)) {
		brigade->goal = order->goal;
		brigade->crossing = NOWHERE;
		if (!record->ruling)
			brigade->rerouted_turn = position->turn;
	}
	if (order->goal.kind || order->step || order->hold || order->march) {
		brigade->holds = order->hold;
		brigade->holds_until = order->hold_turns ? position->turn + order->hold_turns : 0;
		brigade->detour = order->step;
		brigade->seizing = brigade->closing_up = false;
		brigade->ordered_turn = position->turn;
		brigade->turned_back = record->ruling == BRIDGE_BURNT;
	}
	if (order->seize || order->close_up) {
		brigade->seizing |= order->seize;
		brigade->closing_up |= order->close_up;
		brigade->ordered_turn = position->turn;
	}
}

static void order_one_fight(Position *position, Square square, const OrderRecord *order)
{
	Force *force = force_in(position, square);
	if (order->fire)
		position->fire_order = order->fire;
	if (!force)
		return;
	if (order->tactic)
		force->fight.ordered = order->tactic;
	if (order->stance)
		force->fight.stance = order->stance;
	if (order->stance && order->stance != BYPASS)
		force->fight.screen = (UnitId){0};
	force->turn.ordered |= order->tactic || order->stance;
}

/* A new standing stance is also the stance of each fight that the brigade is in. */
static void order_all_fights(Position *position, Brigade *brigade, const OrderRecord *order)
{
	if (order->tactic)
		brigade->tactic = order->tactic;
	if (!order->stance)
		return;
	brigade->stance = order->stance;
	for (int i = 0; i < brigade->unit_count; i++)
		if (unit_on_board(brigade_unit(brigade, i)))
			order_one_fight(position, brigade_unit(brigade, i)->location.square,
			                &(OrderRecord){.stance = order->stance});
}

void apply_order(Position *position, const Record *record)
{
	const OrderRecord *order = &record->order;
	Brigade *brigade = &position->brigades[order->brigade - 1];
	position->is_advised = order->advised;
	cancel_steps(brigade, order);
	set_course(position, brigade, record);
	if (order->entry)
		brigade->entry = order->entry;
	if (order->pace)
		brigade->cautious = order->pace == PACE_CAUTIOUS;
	if (record->at)
		order_one_fight(position, record->at, order);
	else
		order_all_fights(position, brigade, order);
	if (order->next.brigade)
		call_to_front(position, order->next);
	if (order->delay.value) {
		int *closed = &position->ground[brigade->entry].closed_until;
		*closed = min_int(max_int(*closed, position->turn) + order->delay.value, MAX_TURNS);
	}
}

void end_halts(Position *position)
{
	for (Brigade *brigade = position->brigades;
	     brigade < position->brigades + position->brigade_count; brigade++) {
		if (brigade->holds_until && brigade->holds_until < position->turn) {
			brigade->holds = false;
			brigade->holds_until = 0;
		}
	}
}
