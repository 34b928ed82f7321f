/* Judging an order: from its words to a record, and whether that makes sense. */
#include "rules/internal.h"

/* ---- Whether a record makes sense ---- */

static bool check_takes_orders(const Position *position, int number, Error *error)
{
	const Brigade *brigade = position_need_brigade(position, number, error);
	return brigade && (brigade_is_in_play(brigade) ||
	                   fail(error, "%.*s %d has left the board, and takes no more orders",
	                        BRIGADE(position), number));
}

static bool check_fight(const Position *position, Square square, const OrderRecord *order,
                        Error *error)
{
	if (!board_check_square(&position->scenario.board, square, error))
		return false;
	if (order->fire && burning_bridge(position) != square)
		return fail(error, "no bridge is burning in %s", square_label(square).text);
	return !(order->tactic || order->stance) || check_enemy_in(position, square, error);
}

static bool check_entry(const Position *position, const OrderRecord *order, Error *error)
{
	const Board *board = &position->scenario.board;
	const Brigade *brigade = position_brigade(position, order->brigade);
	for (const Unit *unit = NULL; (unit = next_in_brigade(brigade, unit));)
		if (unit->strength && unit->location.presence != OFF_BOARD)
			return fail(
				error,
				"%.*s %d has come on already, and cannot change its entry; give it a goal, such as %s",
				BRIGADE(position), order->brigade,
				board->has_river ? "bridge or ford" : "a square");
	return true;
}

static bool check_next(const Position *position, const OrderRecord *order, Error *error)
{
	const Unit *unit = position_need_unit(position, order->next, error);
	Label label = unit_label(order->next);
	if (!unit)
		return false;
	if (unit->id.brigade != order->brigade)
		return fail(error, "%s is not in %.*s %d; say: %d next %s", label.text, BRIGADE(position),
		            order->brigade, unit->id.brigade, label.text);
	if (unit->location.presence != OFF_BOARD)
		return fail(error, "%s has come on already; only a unit off the board can be called next",
		            label.text);
	return unit != brigade_next_to_enter(position_brigade(position, order->brigade)) ||
	       fail(error, "%s is next already; no order is needed", label.text);
}

static bool check_has_leader(const Position *position, int number, Error *error)
{
	return brigade_leader(position_brigade(position, number)) ||
	       fail(error, "%.*s %d has nobody left west of the river; it can only hold or march",
	            BRIGADE(position), number);
}

static bool check_course(const Position *position, const OrderRecord *order, Error *error)
{
	const Scenario *scenario = &position->scenario;
	Goal goal = order->goal;
	if (!check_has_leader(position, order->brigade, error) ||
	    !scenario_check_goal(scenario, goal, error) ||
	    (order->step && !board_check_square(&scenario->board, order->step, error)) ||
	    (goal.kind == GOAL_ESCORT && !position_need_brigade(position, goal.brigade, error)))
		return false;
	if (goal.kind == GOAL_ESCORT && goal.brigade == order->brigade)
		return fail(error, "%.*s %d cannot escort itself; name another", BRIGADE(position),
		            goal.brigade);
	return goal.kind != GOAL_BRIDGE || !bridge_is_burnt(position) ||
	       fail(error, "the bridge is burnt; send %.*s %d to a ford", BRIGADE(position),
	            order->brigade);
}

static bool check_halt(const Position *position, const OrderRecord *order, Error *error)
{
	const Unit *leader = brigade_leader(position_brigade(position, order->brigade));
	if (!leader || !unit_on_board(leader))
		return fail(error, "%.*s %d has no leader on the march to halt; give it a goal",
		            BRIGADE(position), order->brigade);
	return !order->seize || can_seize(position, leader->location.square) ||
	       fail(error,
	            "the leader of %.*s %d is in %s, which has no hill to seize; 'cautious' seizes "
	            "those to come",
	            BRIGADE(position), order->brigade, square_label(leader->location.square).text);
}

static bool check_detachment(const Position *position, const OrderRecord *order, Error *error)
{
	const Unit *unit = position_need_unit(position, order->detach, error);
	const Brigade *brigade = position_brigade(position, order->brigade);
	if (!unit)
		return false;
	if (!unit_is_in_play(unit) || brigade->units_in_play < 2 || brigade->awaited || brigade->pinned)
		return fail(
			error,
			"%s cannot be detached; that takes a unit in play, from a %.*s that has others and is free to move",
			unit_label(unit->id).text, BRIGADE(position));
	if (!order->becomes)
		return fail(error, "there are %d commands already, which is the limit; let one rejoin",
		            MAX_BRIGADES);
	return !position_brigade(position, order->becomes) &&
	       scenario_check_goal(&position->scenario, order->goal, error);
}

static bool check_free_to_scout(const Position *position, const OrderRecord *order, Error *error)
{
	const Brigade *brigade = position_brigade(position, order->brigade);
	for (const Unit *unit = NULL; !brigade->scouts && (unit = next_in_brigade(brigade, unit));) {
		bool is_meant = !order->detach.brigade || unit_id_equal(unit->id, order->detach);
		if (is_meant && unit_on_board(unit) && has_enemy(position, unit->location.square))
			return fail(error, "%s is in a fight, and cannot go scouting; withdraw it first",
			            unit_label(unit->id).text);
	}
	return true;
}

bool order_check(const Position *position, const Record *record, Error *error)
{
	const OrderRecord *order = &record->order;
	if (!check_takes_orders(position, order->brigade, error) ||
	    (record->at && !check_fight(position, record->at, order, error)) ||
	    (order->scout && !check_free_to_scout(position, order, error)))
		return false;
	if (record->at && !position->ground[record->at].of_brigade[order->brigade - 1])
		return fail(error, "%.*s %d has nobody in %s; give the order to that square",
		            BRIGADE(position), order->brigade, square_label(record->at).text);
	if (order->detach.brigade)
		return check_detachment(position, order, error);
	if (order->rejoin && !position_brigade(position, position->brigades[order->brigade - 1].parent))
		return fail(error, "%.*s %d is no detachment, and has nothing to rejoin", BRIGADE(position),
		            order->brigade);
	return (!order->entry || check_entry(position, order, error)) &&
	       (!order->next.brigade || check_next(position, order, error)) &&
	       (!(order->goal.kind || order->step) || check_course(position, order, error)) &&
	       (!(order->seize || order->close_up) || check_halt(position, order, error));
}

/* ---- From an order to its record ---- */

/* An order to a square is for the brigade that leads the fight there. */
static bool resolve_fight(const Umpire *umpire, Record *record, Error *error)
{
	const Position *position = umpire->position;
	OrderRecord *order = &record->order;
	Label label = square_label(record->at);
	if (!check_fight(position, record->at, order, error))
		return false;
	if (!order->tactic && !order->stance && !order->fire)
		return fail_usage(error,
		                  "an order to %s is for the fight there; give a stance or a tactic, or "
		                  "begin with a %.*s's number",
		                  label.text, BRIGADE(position));
	const Unit *first = engagement_in(position, &umpire->set, record->at).first;
	if (!first)
		return fail(error, "none of our units is in %s; give the order to a %.*s instead",
		            label.text, BRIGADE(position));
	order->brigade = order->brigade ? order->brigade : first->id.brigade;
	return true;
}

static Square outermost_trail(const Board *board, Compass side)
{
	Square found = NOWHERE;
	for (int i = 1; i < board->entries.count; i++) {
		Square entry = board->entries.square[i];
		bool is_northern = square_row(entry) <= board_upper_middle(board);
		if (is_northern == (side == NORTH) &&
		    (!found || (square_row(entry) < square_row(found)) == is_northern))
			found = entry;
	}
	return found;
}

static bool resolve_entry(const Umpire *umpire, const Order *order, OrderRecord *record,
                          Error *error)
{
	const Board *board = &umpire->position->scenario.board;
	if (order->by_road)
		record->entry = board->entries.square[0];
	if (order->by_trail && !(record->entry = outermost_trail(board, order->by_trail)))
		return fail(error, "this board has no %s trail; say: enter SQUARE",
		            compass_words.word[order->by_trail]);
	/* "By the road" means to the bridge as well, unless the order says otherwise. */
	if (record->entry && !order->entry && !order->hold && !order->goal.kind &&
	    !(order->by_road && bridge_is_burnt(umpire->position)))
		record->goal = natural_goal(umpire, record->brigade, record->entry);
	return !record->entry || board_check_entry(board, record->entry, error);
}

/* The goal that takes a brigade over the crossing in a square. */
static bool cross_at(const Position *position, Square square, Goal *goal, Error *error)
{
	for (GoalKind kind = GOAL_BRIDGE; kind <= GOAL_SOUTH_FORD; kind++) {
		Area sites = crossing_area(position, kind);
		*goal = (Goal){.kind = kind};
		if (area_has(&sites, square))
			return true;
	}
	return fail(error, "there is no crossing at %s; try bridge or ford", square_label(square).text);
}

static bool resolve_step(const Position *position, Compass heading, OrderRecord *record,
                         Error *error)
{
	const Unit *leader = brigade_leader(position_brigade(position, record->brigade));
	Square from = leader->location.square;
	if (!unit_on_board(leader))
		return fail(error, "the leader of %.*s %d is not on the board yet; give it a goal instead",
		            BRIGADE(position), record->brigade);
	record->step = link_from(position, leader->location, heading).to.square;
	if (!record->step)
		return fail(error, "%s of %s is off the board; choose another direction",
		            compass_words.word[heading], square_label(from).text);
	if (record->step != from)
		return true;
	record->step = NOWHERE;
	return cross_at(position, from, &record->goal, error);
}

static bool resolve_course(Umpire *umpire, const Order *order, OrderRecord *record, Error *error)
{
	const Position *position = umpire->position;
	const Brigade *brigade = position_brigade(position, record->brigade);
	if (order->rejoin)
		record->goal = (Goal){.kind = GOAL_ESCORT, .brigade = brigade->parent};
	if (!order->goal.kind && !order->any_ford && !order->other_crossing &&
	    !order->location.presence && !order->step && !order->via)
		return !order->scout ||
		       fail_usage(error, "say where to scout, as in: %d scout H2", record->brigade);
	if (player_moves(position) && !position->general.exists)
		return fail(error, "on a tabletop you move the figures; record a place, as in: %d/1 at C2",
		            record->brigade);
	if (!check_has_leader(position, record->brigade, error) ||
	    !board_check_location(&position->scenario.board, order->location, error))
		return false;
	if (order->step)
		return resolve_step(position, order->step, record, error);
	/* To be sent to a far bank is to be sent over the crossing there. */
	if (order->location.bank == FAR_BANK)
		return cross_at(position, order->location.square, &record->goal, error);
	if (order->location.presence)
		record->goal = (Goal){.kind = GOAL_SQUARE, .square = order->location.square};
	if (order->any_ford) {
		Brigade rerouted = *brigade;
		rerouted.entry = record->entry ? record->entry : rerouted.entry;
		if (!scenario_check_goal(&position->scenario, (Goal){.kind = GOAL_NORTH_FORD}, error))
			return false;
		record->goal = nearest_crossing(umpire, &rerouted, EITHER_FORD);
	}
	if (order->other_crossing)
		record->goal = nearest_crossing(umpire, brigade, ~(1U << brigade->goal.kind));
	return record->goal.kind || !(order->any_ford || order->other_crossing) ||
	       fail(error, "there is no route to any such crossing; name a square");
}

static int waiting_ahead_of(const Brigade *brigade, const Unit *unit)
{
	int count = 0;
	for (int i = 0; i < brigade->unit_count && brigade_unit(brigade, i) != unit; i++)
		count += brigade_unit(brigade, i)->location.presence == OFF_BOARD;
	return count;
}

/* Once the march has begun, a change in its order closes the entry while troops pass each other. */
static Maybe reordering_delay(const Umpire *umpire, const OrderRecord *order)
{
	const Position *position = umpire->position;
	const Settings *set = &umpire->set;
	const Brigade *brigade = position_brigade(position, order->brigade);
	bool changes_entry = order->entry && order->entry != brigade->entry;
	int turns = 0, passed = 0;
	for (int later = order->brigade; later < position->brigade_count; later++)
		if (position->brigades[later].entry == order->entry)
			passed += waiting_ahead_of(&position->brigades[later], NULL);
	if (changes_entry)
		turns += set->reorder_turns + passed / set->reorder_units;
	if (order->next.brigade)
		turns +=
			set->reorder_turns +
			waiting_ahead_of(brigade, position_unit(position, order->next)) / set->reorder_units;
	return changes_entry || order->next.brigade ? just(position->turn ? turns : 0) : (Maybe){0};
}

bool order_resolve(Umpire *judge, const Order *order, Record *record, Error *error)
{
	const Position *position = judge->position;
	*record = (Record){.kind = KIND_ORDER, .at = order->fight};
	record->order = (OrderRecord){
		.brigade = order->brigade,
		.entry = order->entry,
		.goal = order->goal,
		.step = order->via,
		.hold = order->hold,
		.hold_turns = order->hold_turns,
		.march = order->march,
		.seize = order->seize,
		.close_up = order->close_up,
		.pace = order->pace,
		.tactic = order->tactic,
		.stance = order->stance,
		.fire = order->fire,
		.next = order->next,
		.advised = order->advised,
		.scout = order->scout,
		.rejoin = order->rejoin,
		.detach = order->detach ? (UnitId){order->brigade, order->unit} : NO_UNIT,
		.becomes = order->detach ? free_brigade_number(position) : 0,
	};
	record->ruling = order->ruling;
	if (order->with)
		return fail_usage(
			error, "only the general rides with others; say: general with %d, or %d escort %d",
			order->with, max_int(1, order->brigade), order->with);
	if (order->detach && !order->unit)
		return fail_usage(error, "say which unit to detach, as in: %d/2 detach",
		                  max_int(1, order->brigade));
	if ((order->stance || order->fire) && !judge->set.stances)
		return fail(error, "these rules have no stances; order a tactic, or begin a scenario that "
		                   "has them");
	if (order->fire && !record->at && !(record->at = burning_bridge(position)))
		return fail(error, "no bridge is burning");
	if (order->unit && !position_need_unit(position, (UnitId){order->brigade, order->unit}, error))
		return false;
	if (order->unit && !order->next.brigade && !order->detach)
		return fail(error, "orders go to %.*s, not to single units; begin with %d, or detach it",
		            SPAN_ARG(scenario_noun(&position->scenario, NOUN_BRIGADE, 2)), order->brigade);
	if ((record->at && !resolve_fight(judge, record, error)) ||
	    !check_takes_orders(position, record->order.brigade, error) ||
	    !resolve_entry(judge, order, &record->order, error) ||
	    !resolve_course(judge, order, &record->order, error) ||
	    !order_check(position, record, error))
		return false;
	record->order.delay = reordering_delay(judge, &record->order);
	return order->ruling || position->courier_count < MAX_COURIERS ||
	       !order_due(judge, record->order.brigade, record->at) ||
	       fail(error, "all %d couriers are out; wait for word of one", MAX_COURIERS);
}
