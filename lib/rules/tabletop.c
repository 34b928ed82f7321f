#include "rules/tabletop.h"

#include "rules/intent.h"
#include "rules/losses.h"
#include "rules/tabletop_enemy.h"
#include "rules/tabletop_ground.h"

static bool changes_condition(const Order *order)
{
	return troops_count(order->gained) || order->morale || order->fitness;
}

bool is_tabletop_news(const Position *position, const Order *order)
{
	if (order->enemy.addressed || order->stands_at.presence || order->ahead || order->gone ||
	    order->lost || changes_condition(order))
		return true;
	return position->mode == MODE_TABLETOP &&
	       (order->location.presence || order->step || order->seize);
}

static bool says_more(const Order *order)
{
	return order->hold || order->pace || order->tactic || order->next.brigade || order->goal.kind ||
	       order->any_ford || order->entry || order->by_road || order->by_trail || order->stance ||
	       order->fire || order->via || order->close_up ||
	       !!order->stands_at.presence + !!order->location.presence + !!order->step + order->ahead >
	           1;
}

static bool seize_hill(Umpire *umpire, Square square, UnitId unit, Error *error)
{
	const Position *position = umpire->position;
	const Ground *ground = &position->ground[square];
	if (!square)
		return fail(error, "%s is not on the table; say where, as in: C2 seized",
		            unit_label(unit).text);
	if (!board_check_square(&position->scenario.board, square, error))
		return false;
	if (!can_seize(position, square))
		return fail(error, "%s %s", square_label(square).text,
		            ground->seized  ? "has been seized already"
		            : ground->known ? "has no hill to seize; mapdraw shows the hills"
		                            : "has not been seen; roll its ground first");
	umpire_record(umpire, &(Record){.kind = KIND_SEIZE, .at = square, .unit = unit}, NULL);
	return true;
}

static void move_to(Umpire *umpire, const Unit *unit, Location to)
{
	Record record = {
		.kind = KIND_MOVE, .unit = unit->id, .move = {.from = unit->location, .to = to}};
	umpire_record(umpire, &record, NULL);
}

/* Men who come back may be enough to make a spent regiment fit again. */
static void record_condition(Umpire *umpire, const Unit *unit, const Order *order)
{
	Record record = {.kind = KIND_CONDITION, .unit = unit->id};
	record.condition =
		(ConditionRecord){troops_count(order->gained), order->morale, order->fitness};
	Unit after = *unit;
	after.strength += record.condition.regained;
	after.spent = false;
	if (unit->spent && record.condition.regained && !order->fitness &&
	    !would_be_spent(&umpire->set, &after, 0))
		record.condition.fitness = RALLIED;
	umpire_record(umpire, &record, NULL);
}

static bool check_unit(const Unit *unit, const Order *order, Error *error)
{
	Label label = unit_label(unit->id);
	int regained = troops_count(order->gained);
	if (!unit->strength && !regained)
		return fail(error, "%s has been removed; sitrep lists who is left", label.text);
	if (order->lost > unit->strength)
		return fail(error, "%s cannot lose %d: it has %d", label.text, order->lost, unit->strength);
	if (regained > unit->mustered - unit->strength)
		return fail(error, "%s cannot regain %d: it has lost %d", label.text, regained,
		            unit->mustered - unit->strength);
	if (order->unit && order->fitness && !unit_is_regiment(unit))
		return fail(error, "%s is not of a kind that can be spent; record its losses", label.text);
	return true;
}

/* `to` has no bank if the unit stays where it is. */
static bool record_unit(Umpire *umpire, const Unit *unit, const Order *order, Location to,
                        Error *error)
{
	Order own = *order;
	if (!check_unit(unit, order, error))
		return false;
	if (order->lost || order->gone) {
		Record loss = {.kind = KIND_LOSS, .at = unit->location.square};
		loss.fight.lost = order->gone ? unit->strength : order->lost;
		charge_losses(&umpire->set, unit, &loss);
		umpire_record(umpire, &loss, NULL);
	}
	own.fitness = unit_is_regiment(unit) ? order->fitness : NO_FITNESS;
	if (changes_condition(&own) && (unit->strength || troops_count(own.gained)))
		record_condition(umpire, unit, &own);
	if (to.presence && unit->strength)
		move_to(umpire, unit, to);
	return true;
}

/*
 * A brigade steps as a column: each unit goes where the one ahead of it stood. A gap of more than
 * a square ends the column.
 */
static bool record_brigade(Umpire *umpire, const Brigade *brigade, const Order *order, Error *error)
{
	bool steps = order->step || order->ahead;
	const Unit *leader = NULL, *column[BRIGADE_SLOTS];
	int count = 0;
	/* Units that do not step are recorded by their numbers, and not in their order of march. */
	for (int i = 0; i < (steps ? brigade->unit_count : BRIGADE_SLOTS); i++) {
		const Unit *unit = steps ? brigade_unit(brigade, i) : &brigade->units[i];
		if (order->unit ? unit->id.number == order->unit : unit_on_board(unit))
			column[count++] = unit;
	}
	if (!count)
		return fail(error, "none of those units is on the table; name one, as in: 1/2 at C2");

	leader = column[0];
	Location to = order->stands_at;
	if (steps && !tabletop_step(umpire->position, leader->location, order->step, &to, error))
		return false;
	for (int i = 0; i < count; i++) {
		Location from = column[i]->location;
		bool is_cut_off = steps && i && (!to.square || square_distance(from.square, to.square) > 1);
		bool stays = is_cut_off || (steps && location_equal(from, to));
		if (!record_unit(umpire, column[i], order, stays ? (Location){0} : to, error))
			return false;
		if (steps)
			to = is_cut_off ? (Location){0} : from;
	}
	return !order->seize || seize_hill(umpire, leader->location.square, leader->id, error);
}

static bool record_own_troops(Umpire *umpire, const Order *order, Error *error)
{
	const Position *position = umpire->position;
	if (order->unit && !position_need_unit(position, (UnitId){order->brigade, order->unit}, error))
		return false;
	if (order->brigade)
		return position_need_brigade(position, order->brigade, error) &&
		       record_brigade(umpire, position_brigade(position, order->brigade), order, error);

	/* What is said of all is said of those that it can be true of. */
	bool recorded = fail(error, "nobody is on the table; march brings them on");
	for (int i = 1; i <= position->brigade_count; i++)
		recorded |= position_brigade(position, i) &&
		            record_brigade(umpire, position_brigade(position, i), order, error);
	return recorded;
}

static bool says_only_seized(const Order *order)
{
	return order->seize && !order->stands_at.presence && !order->step && !order->ahead &&
	       !order->gone && !changes_condition(order);
}

bool tabletop_record(Umpire *umpire, const Order *given, Error *error)
{
	const Position *position = umpire->position;
	Order order = *given;
	if (position->mode != MODE_TABLETOP)
		return fail(error, "places and losses are recorded only in a tabletop game; "
		                   "here, give a goal (1 C2) or a fight's result (fight C2 won)");
	if (says_more(&order))
		return fail_usage(error, "record that in an order of its own, as in: 1/2 at C2");
	if (order.location.presence)
		order.stands_at = order.location;
	if (!board_check_location(&position->scenario.board, order.stands_at, error))
		return false;
	if (order.enemy.addressed)
		return tabletop_record_enemy(umpire, &order, error);
	if (!order.fight)
		return record_own_troops(umpire, &order, error);
	if (!says_only_seized(&order))
		return fail_usage(error, "say who, as in: 1/2 at C2, or enemy %s at C2",
		                  square_label(order.fight).text);
	return seize_hill(umpire, order.fight, (UnitId){0}, error);
}

static const Unit *first_on_board(const Brigade *brigade)
{
	for (int i = 0; i < brigade->unit_count; i++)
		if (unit_on_board(brigade_unit(brigade, i)))
			return brigade_unit(brigade, i);
	return NULL;
}

bool check_all_can_step(const Position *position, Span words, Error *warning)
{
	Order order;
	Error why;
	if (position->mode != MODE_TABLETOP || !order_take(&words, &position->scenario, &order, &why) ||
	    order.brigade || order.enemy.addressed || !(order.ahead || order.step))
		return true;
	for (int i = 0; i < position->brigade_count; i++) {
		const Unit *head = first_on_board(&position->brigades[i]);
		if (head && !tabletop_step(position, head->location, order.step, &(Location){0}, &why))
			return fail(warning, "warning: %.*s %d has not moved: %s",
			            SPAN_ARG(scenario_noun(&position->scenario, NOUN_BRIGADE, 1)), i + 1,
			            why.message);
	}
	return true;
}
