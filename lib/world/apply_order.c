/* Orders: to a brigade, for one fight and to the general; and the couriers who carry them. */
#include "world/internal.h"

static bool changes_goal(const Brigade *brigade, Goal goal)
{
	return goal.kind && !goal_equal(goal, brigade->goal);
}

/* An order cancels the steps that it bears on. One that changes nothing costs nothing. */
static void cancel_steps(Brigade *brigade, const OrderRecord *order)
{
	bool rerouted = changes_goal(brigade, order->goal) ||
	                (gives_course(order) && order->step != brigade->detour);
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
		if (!record->ruling || record->ruling == BY_TEMPER)
			brigade->rerouted_turn = position->turn;
	}
	if (order->goal.kind) {
		if (brigade->scouts && !order->scout && position->turn)
			brigade->fights_from = position->turn + 1;
		brigade->scouts = order->scout || brigade->mustered_scouts;
		brigade->rejoining = order->rejoin;
		brigade->has_despaired |= record->ruling == BY_TEMPER;
	}
	if (gives_course(order)) {
		brigade->holds = order->hold;
		brigade->holds_until = order->hold_turns ? position->turn + order->hold_turns : 0;
		brigade->detour = order->step;
		brigade->seizing = brigade->closing_up = false;
		brigade->ordered_turn = position->turn;
		if (!record->ruling)
			brigade->latest_course = order->courier ? order->courier : position->couriers_sent + 1;
		brigade->turned_back = record->ruling == BRIDGE_BURNT;
	}
	if (order->seize || order->close_up) {
		brigade->seizing |= order->seize;
		brigade->closing_up |= order->close_up;
		brigade->ordered_turn = position->turn;
	}
}

static void order_one_fight(Position *position, Square square, const OrderRecord *order,
                            Ruling ruling)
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
		force->fight.screen = NO_UNIT;
	force->fight.is_generals |= order->stance && ruling != BY_TEMPER;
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
	for (const Unit *unit = NULL; (unit = next_in_brigade(brigade, unit));)
		if (unit_on_board(unit))
			order_one_fight(position, unit->location.square,
			                &(OrderRecord){.stance = order->stance}, NO_RULING);
}

/* A detachment stands where it is, unless its order says more. */
static Brigade *detach(Position *position, const OrderRecord *order)
{
	const Brigade *parent = &position->brigades[order->brigade - 1];
	Brigade *made = &position->brigades[order->becomes - 1];
	*made = (Brigade){.exists = true,
	                  .parent = parent->parent ? parent->parent : order->brigade,
	                  .name = position_unit(position, order->detach)->name,
	                  .entry = parent->entry,
	                  .goal = parent->goal,
	                  .holds = true,
	                  .stance = parent->stance,
	                  .ordered_turn = position->turn,
	                  .heard = parent->heard};
	position->brigade_count = max_int(position->brigade_count, order->becomes);
	transfer(position, order->detach, order->becomes);
	return made;
}

static void rejoin(Position *position, int number)
{
	Brigade *detachment = &position->brigades[number - 1];
	if (position->general.with == number)
		position->general.with = detachment->parent;
	while (detachment->unit_count)
		transfer(position, brigade_unit(detachment, 0)->id, detachment->parent);
	for (Brigade *other = position->brigades; other < position->brigades + MAX_BRIGADES; other++)
		if (other->goal.brigade == number)
			other->goal = position->brigades[detachment->parent - 1].goal;
	*detachment = (Brigade){0};
}

static void dismiss_courier(Position *position, int number)
{
	int kept = 0;
	for (int i = 0; i < position->courier_count; i++)
		if (position->couriers[i].order.courier != number)
			position->couriers[kept++] = position->couriers[i];
	position->courier_count = kept;
}

void apply_courier(Position *position, const Record *record)
{
	if (record->ruling) {
		dismiss_courier(position, record->order.courier);
		return;
	}
	position->is_advised = record->order.advised;
	position->couriers_sent = max_int(position->couriers_sent, record->order.courier);
	position->couriers[position->courier_count++] =
		(Courier){record->order, record->at, position->turn, general_location(position).square};
}

/* Before the march he is wherever he chooses to be. */
void apply_general(Position *position, const Record *record)
{
	const GeneralRecord *told = &record->general;
	General *general = &position->general;
	if (told->where.square) {
		general->location = told->where;
		general->has_joined = told->has_joined;
		return;
	}
	general->location = general_location(position);
	general->has_joined =
		told->with && (!position->turn || (general->has_joined && told->with == general->with));
	general->exists = true;
	general->reach = told->reach.given ? told->reach.value : general->reach;
	general->with = told->with;
	general->goal = told->goal;
	general->ordered_turn = position->turn;
	general->location = general_location(position);
	position->is_advised = told->advised;
}

void apply_order(Position *position, const Record *record)
{
	const OrderRecord *order = &record->order;
	Brigade *brigade = &position->brigades[order->brigade - 1];
	if (!record->ruling && !order->courier)
		position->is_advised = order->advised;
	dismiss_courier(position, order->courier);
	if (record->ruling == REJOINED) {
		rejoin(position, order->brigade);
		return;
	}
	if (order->detach.brigade)
		brigade = detach(position, order);
	cancel_steps(brigade, order);
	set_course(position, brigade, record);
	if (order->entry)
		brigade->entry = order->entry;
	if (order->pace)
		brigade->cautious = order->pace == PACE_CAUTIOUS;
	if (record->at)
		order_one_fight(position, record->at, order, record->ruling);
	else
		order_all_fights(position, brigade, order);
	const Unit *front =
		order->next.brigade ? brigade_next_to_enter(brigade_of(position, order->next)) : NULL;
	if (front)
		move_in_column(position, order->next, front->place);
	if (order->delay.value) {
		int *closed = &position->ground[brigade->entry].closed_until;
		*closed = min_int(max_int(*closed, position->turn) + order->delay.value, MAX_TURNS);
	}
}
