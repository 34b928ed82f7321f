/* Orders that arrive, and those that come too late. */
#include "rules/internal.h"

static bool is_overtaken(const Position *position, const OrderRecord *order)
{
	bool gives_course = order->goal.kind || order->step || order->hold || order->march;
	return gives_course && !order->detach.brigade &&
	       order->courier < position->brigades[order->brigade - 1].latest_course;
}

/* If the fight that it speaks of is over, a new goal that goes with it still holds. */
static void deliver(Umpire *umpire, Courier courier)
{
	const Position *position = umpire->position;
	Record record = {.kind = KIND_ORDER, .at = courier.fight, .order = courier.order};
	OrderRecord *order = &record.order;
	Error ignored;
	order->due = order->arrives = order->astray = 0;
	order->advised = false;
	if (position_brigade(position, order->becomes))
		order->becomes = free_brigade_number(position);
	if (record.at && order->goal.kind && !order_check(position, &record, &ignored)) {
		record.at = NOWHERE;
		order->tactic = NO_TACTIC;
		order->stance = NO_STANCE;
		order->fire = NO_FIRE_ORDER;
	}
	if (!order_check(position, &record, &ignored) || is_overtaken(position, order))
		record = (Record){.kind = KIND_COURIER,
		                  .ruling = TOO_LATE,
		                  .order = {.brigade = order->brigade, .courier = order->courier}};
	umpire_record(umpire, &record, NULL);
}

void ride(Umpire *umpire)
{
	const Position *position = umpire->position;
	if (!position->is_catching_up)
		move_general(umpire);
	for (int i = 0; i < position->courier_count;) {
		const Courier *courier = &position->couriers[i];
		if (courier->order.arrives <= position->turn &&
		    !is_fixed(position, position->brigades[courier->order.brigade - 1].heard))
			deliver(umpire, *courier);
		else
			i++;
	}
}
