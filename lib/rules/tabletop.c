#include "rules/tabletop.h"

#include "rules/losses.h"

static bool says_more(const Order *order)
{
	return order->hold || order->pace || order->tactic || order->next.brigade || order->step ||
	       order->goal.kind || order->any_ford || order->place.bank || order->entry ||
	       order->by_road || order->by_trail || order->stance || order->via || order->seize ||
	       order->close_up;
}

/* One unit, or all of a brigade that is on the table. */
static bool is_meant(const Order *order, const Unit *unit)
{
	if (order->brigade && unit->id.brigade != order->brigade)
		return false;
	return order->unit ? unit->id.number == order->unit : unit_on_board(unit);
}

static bool check(const Position *position, const Order *order, Error *error)
{
	const Unit *unit =
		order->unit ? position_unit(position, (UnitId){order->brigade, order->unit}) : NULL;
	if (position->mode != MODE_TABLETOP)
		return fail(error, "places and losses are recorded only in a tabletop game; "
		                   "here, give a goal (1 C2) or a fight's result (fight C2 won)");
	if (says_more(order))
		return fail_usage(error, "record that in an order of its own, as in: 1/2 at C2");
	if (unit && !unit->strength)
		return fail(error, "%s has been removed; sitrep lists who is left",
		            unit_label(unit->id).text);
	if (unit && order->lost > unit->strength)
		return fail(error, "%s cannot lose %d: it has %d", unit_label(unit->id).text, order->lost,
		            unit->strength);
	return board_check_place(&position->scenario.board, order->stands_at, error);
}

bool tabletop_record(Umpire *umpire, const Order *order, Error *error)
{
	bool found = false;
	if (!check(umpire->position, order, error))
		return false;
	for (const Unit *unit = NULL; (unit = next_unit(umpire->position, unit));) {
		if (!is_meant(order, unit))
			continue;
		found = true;
		if (order->lost) {
			Record loss = {.kind = KIND_LOSS, .at = unit->place.square, .fight.lost = order->lost};
			charge_losses(&umpire->set, unit, &loss);
			umpire_record(umpire, &loss, NULL);
		}
		if (order->stands_at.bank && unit->strength) {
			Record move = {.kind = KIND_MOVE, .unit = unit->id};
			move.move = (MoveRecord){.from = unit->place, .to = order->stands_at};
			umpire_record(umpire, &move, NULL);
		}
	}
	return found || fail(error, "none of those units is on the table; name one, as in: 1/2 at C2");
}
