/* Judges an order against the position: it is recorded whole, or refused with the reason. */
#include "rules/order.h"

#include "rules/engagement.h"
#include "rules/intent.h"
#include "rules/natural_goal.h"
#include "rules/tabletop.h"
#include "world/world.h"

/* One brigade's order while it is being judged. */
typedef struct {
	Umpire *umpire;
	const Position *position;
	const Order *order;
	const Brigade *brigade;
	OrderRecord record;
} Judgement;

/* The scenario's word for a brigade, for "%.*s" in a message. */
#define BRIGADE(position) SPAN_ARG(scenario_noun(&(position)->scenario, NOUN_BRIGADE, 1))

static int waiting_in(const Brigade *brigade, const Unit *before)
{
	int count = 0;
	for (int i = 0; i < brigade->unit_count && brigade_unit(brigade, i) != before; i++)
		count += brigade_unit(brigade, i)->location.presence == OFF_BOARD;
	return count;
}

static void charge_delay(Judgement *judgement, int units_passed)
{
	const Settings *set = &judgement->umpire->set;
	int delay = set->reorder_turns + units_passed / set->reorder_units;
	judgement->record.delay =
		just(judgement->record.delay.value + (judgement->position->turn ? delay : 0));
}

static Square outermost_trail(const Board *board, Compass side)
{
	Square found = NOWHERE;
	for (int i = 1; i < board->entries.count; i++) {
		Square entry = board->entries.square[i];
		bool on_that_side = board_toward_centre(board, entry) != side;
		if (on_that_side && (!found || (entry < found) == (side == NORTH)))
			found = entry;
	}
	return found;
}

static bool judge_entry(Judgement *judgement, Error *error)
{
	const Position *position = judgement->position;
	const Board *board = &position->scenario.board;
	const Order *order = judgement->order;
	const Brigade *brigade = judgement->brigade;
	int number = judgement->record.brigade;
	Square entry = order->by_road ? board->entries.square[0] : order->entry;
	if (order->by_trail && (entry = outermost_trail(board, order->by_trail)) == NOWHERE)
		return fail(error, "this board has no %s trail; say: enter SQUARE",
		            compass_words.word[order->by_trail]);
	if (!entry)
		return true;
	if (!board_check_entry(board, entry, error))
		return false;
	for (int i = 0; i < brigade->unit_count; i++)
		if (brigade_unit(brigade, i)->strength &&
		    brigade_unit(brigade, i)->location.presence != OFF_BOARD)
			return fail(
				error,
				"%.*s %d has come on already, and cannot change its entry; give it a goal, such as %s",
				BRIGADE(position), number, board->has_river ? "bridge or ford" : "a square");

	/* "By the road" means to the bridge as well, unless the order says otherwise. */
	if (!order->entry && !order->hold && !(order->by_road && bridge_is_burnt(position)))
		judgement->record.goal = natural_goal(judgement->umpire, number, entry);
	judgement->record.entry = entry;
	if (entry == brigade->entry)
		return true;
	int passed = 0;
	for (int later = number; later < position->brigade_count; later++)
		if (position->brigades[later].entry == entry)
			passed += waiting_in(&position->brigades[later], NULL);
	charge_delay(judgement, passed);
	return true;
}

static bool judge_next(Judgement *judgement, Error *error)
{
	UnitId id = judgement->order->next;
	if (!id.brigade)
		return true;
	const Unit *unit = position_need_unit(judgement->position, id, error);
	Label label = unit_label(id);
	if (!unit)
		return false;
	if (id.brigade != judgement->record.brigade)
		return fail(error, "%s is not in %.*s %d; say: %d next %s", label.text,
		            BRIGADE(judgement->position), judgement->record.brigade, id.brigade,
		            label.text);
	if (unit->location.presence != OFF_BOARD)
		return fail(error, "%s has come on already; only a unit off the board can be called next",
		            label.text);
	if (unit == brigade_next_to_enter(judgement->brigade))
		return fail(error, "%s is next already; no order is needed", label.text);
	judgement->record.next = id;
	charge_delay(judgement, waiting_in(judgement->brigade, unit));
	return true;
}

/* To be sent to a far bank is to be sent over the crossing there. */
static bool cross_at(Judgement *judgement, Square square, Error *error)
{
	const Position *position = judgement->position;
	Site site = board_site(&position->scenario.board, square);
	if (site == FORD_SITE) {
		judgement->record.goal.kind = square_row(square) == 1 ? GOAL_NORTH_FORD : GOAL_SOUTH_FORD;
		return true;
	}
	if (site == PLAIN_RIVER || (position->ground[square].known && square != position->bridge) ||
	    (position->bridge && square != position->bridge))
		return fail(error, "there is no crossing at %s; try bridge or ford",
		            square_label(square).text);
	judgement->record.goal.kind = GOAL_BRIDGE;
	return true;
}

static bool judge_step(Judgement *judgement, const Unit *leader, Error *error)
{
	const Board *board = &judgement->position->scenario.board;
	Compass heading = judgement->order->step;
	Square from = leader->location.square;
	if (!unit_on_board(leader))
		return fail(error, "the leader of %.*s %d is not on the board yet; give it a goal instead",
		            BRIGADE(judgement->position), judgement->record.brigade);
	if (heading == EAST && board_is_river(board, from))
		return cross_at(judgement, from, error);
	if (!board_has(board, square_toward(from, heading)))
		return fail(error, "%s of %s is off the board; choose another direction",
		            compass_words.word[heading], square_label(from).text);
	judgement->record.step = square_toward(from, heading);
	return true;
}

static bool judge_course(Judgement *judgement, Error *error)
{
	const Position *position = judgement->position;
	const Order *order = judgement->order;
	const Unit *leader = brigade_leader(judgement->brigade);
	if (!order->goal.kind && !order->any_ford && !order->location.presence && !order->step &&
	    !order->via)
		return true;
	if (position->mode == MODE_TABLETOP)
		return fail(error, "on a tabletop you move the figures; record a place, as in: %d/1 at C2",
		            judgement->record.brigade);
	if (!leader)
		return fail(error, "%.*s %d has nobody left west of the river; it can only hold or march",
		            BRIGADE(position), judgement->record.brigade);
	if (order->step)
		return judge_step(judgement, leader, error);
	const Scenario *scenario = &position->scenario;
	Goal asked = order->any_ford ? (Goal){.kind = GOAL_NORTH_FORD} : order->goal;
	if (!board_check_location(&scenario->board, order->location, error) ||
	    !scenario_check_goal(scenario, asked, error) ||
	    (order->via && !board_check_square(&scenario->board, order->via, error)))
		return false;
	if (asked.kind == GOAL_ESCORT && !position_need_brigade(position, asked.brigade, error))
		return false;
	if (asked.kind == GOAL_ESCORT && asked.brigade == judgement->record.brigade)
		return fail(error, "%.*s %d cannot escort itself; name another", BRIGADE(position),
		            asked.brigade);
	judgement->record.step = order->via;
	if (order->location.bank == FAR_BANK)
		return cross_at(judgement, order->location.square, error);

	if (order->goal.kind || !order->via)
		judgement->record.goal = order->goal;
	if (order->location.presence)
		judgement->record.goal = (Goal){.kind = GOAL_SQUARE, .square = order->location.square};
	if (order->any_ford) {
		Brigade rerouted = *judgement->brigade;
		rerouted.entry = judgement->record.entry ? judgement->record.entry : rerouted.entry;
		judgement->record.goal = sooner_ford(judgement->umpire, &rerouted);
	}
	return true;
}

static bool judge_halts(const Judgement *judgement, Error *error)
{
	const Order *order = judgement->order;
	const Unit *leader = brigade_leader(judgement->brigade);
	int number = judgement->record.brigade;
	if (!order->seize && !order->close_up)
		return true;
	if (!leader || !unit_on_board(leader))
		return fail(error, "%.*s %d has no leader on the march to halt; give it a goal",
		            BRIGADE(judgement->position), number);
	if (order->seize && !can_seize(judgement->position, leader->location.square))
		return fail(
			error,
			"the leader of %.*s %d is in %s, which has no hill to seize; 'cautious' seizes those to come",
			BRIGADE(judgement->position), number, square_label(leader->location.square).text);
	return true;
}

static bool order_brigade(Umpire *umpire, const Order *order, int number, Error *error)
{
	const Position *position = umpire->position;
	Judgement judgement = {
		umpire, position, order, position_need_brigade(position, number, error), {0}};
	judgement.record = (OrderRecord){
		.brigade = number,
		.hold = order->hold,
		.hold_turns = order->hold_turns,
		.march = order->march,
		.seize = order->seize,
		.close_up = order->close_up,
		.pace = order->pace,
		.tactic = order->tactic,
		.stance = order->stance,
		.fire = order->fire,
	};
	if (!judgement.brigade)
		return false;
	if (!brigade_is_in_play(judgement.brigade))
		return fail(error, "%.*s %d has left the board, and takes no more orders",
		            BRIGADE(position), number);
	if (!judge_entry(&judgement, error) || !judge_next(&judgement, error) ||
	    !judge_course(&judgement, error) || !judge_halts(&judgement, error))
		return false;
	if (judgement.record.goal.kind == GOAL_BRIDGE && bridge_is_burnt(position))
		return fail(error, "the bridge is burnt; send %.*s %d to a ford", BRIGADE(position),
		            number);
	Record record = {.kind = KIND_ORDER, .at = order->fight, .order = judgement.record};
	umpire_record(umpire, &record, NULL);
	return true;
}

/* Anything in it that is not about the fight is for the brigade that leads there. */
static bool order_fight(Umpire *umpire, const Order *order, Error *error)
{
	const Position *position = umpire->position;
	Label label = square_label(order->fight);
	if (!board_check_square(&position->scenario.board, order->fight, error))
		return false;
	if (!order->tactic && !order->stance && !order->fire)
		return fail_usage(
			error,
			"an order to %s is for the fight there; give a stance or a tactic, or begin with a %.*s's number",
			label.text, BRIGADE(position));
	if (order->fire && burning_bridge(position) != order->fight)
		return fail(error, "no bridge is burning in %s", label.text);
	if ((order->tactic || order->stance) && !check_enemy_in(position, order->fight, error))
		return false;
	const Unit *first = engagement_in(position, &umpire->set, order->fight).first;
	if (!first)
		return fail(error, "none of our units is in %s; give the order to a %.*s instead",
		            label.text, BRIGADE(position));
	return order_brigade(umpire, order, first->id.brigade, error);
}

static bool give_each(Umpire *umpire, Span words, bool within_opening, Error *error)
{
	do {
		Order order;
		if (!order_take(&words, &umpire->position->scenario, &order, error))
			return false;
		if (order.opening.length && within_opening)
			return fail(error, "one opening cannot give another; write its orders out");
		if (!give_order(umpire, &order, error))
			return false;
	} while (words.length);
	return true;
}

bool give_orders(Umpire *umpire, Span words, Error *error)
{
	return give_each(umpire, words, false, error);
}

static bool order_opening(Umpire *umpire, Span name, Error *error)
{
	const Rules *rules = umpire->rules;
	const Opening *opening = rules->openings;
	while (opening < rules->openings + rules->opening_count && !span_equal(opening->name, name))
		opening++;
	if (opening == rules->openings + rules->opening_count) {
		error_set(error, BAD_INPUT, "there is no opening '%.*s'; the scenario has%s",
		          SPAN_ARG(span_head(name, 60)), rules->opening_count ? "" : " none");
		for (int i = 0; i < rules->opening_count; i++)
			error_append(error, "%s %.*s", i ? "," : "", SPAN_ARG(rules->openings[i].name));
		return false;
	}
	if (umpire->position->turn)
		return fail(error, "an opening is for before the first turn; give each %.*s its own order",
		            BRIGADE(umpire->position));
	for (Span rest = opening->orders; span_trim(rest).length;) {
		Span words = span_trim(span_take_until(&rest, ';'));
		if (!give_each(umpire, words, true, error)) {
			error_locate(error, opening->origin, words.at);
			return false;
		}
	}
	return true;
}

static bool check_addressee(const Position *position, const Order *order, Error *error)
{
	if (!order->unit)
		return !order->brigade || position_need_brigade(position, order->brigade, error);
	if (!position_need_unit(position, (UnitId){order->brigade, order->unit}, error))
		return false;
	if (order->next.brigade)
		return true;
	return fail(error, "orders go to %.*s, not to single units; begin with %d",
	            SPAN_ARG(scenario_noun(&position->scenario, NOUN_BRIGADE, 2)), order->brigade);
}

bool give_order(Umpire *umpire, const Order *given, Error *error)
{
	const Position *position = umpire->position;
	Order order = *given;
	if (!check_game_goes_on(position, error))
		return false;
	if (order.opening.length)
		return order_opening(umpire, order.opening, error);
	if ((order.stance || order.fire) && !umpire->set.stances)
		return fail(
			error,
			"these rules have no stances; order a tactic, or begin a scenario that has them");
	if (order.fire && !order.fight && !(order.fight = burning_bridge(position)))
		return fail(error, "no bridge is burning");
	if (is_tabletop_news(position, &order))
		return tabletop_record(umpire, &order, error);
	if (order.fight)
		return order_fight(umpire, &order, error);
	if (!check_addressee(position, &order, error))
		return false;
	if (order.brigade)
		return order_brigade(umpire, &order, order.brigade, error);

	/* An order to all goes to those that can obey it. */
	bool obeyed = fail(error, "the division has no brigades; begin a game with muster");
	for (int i = 1; i <= position->brigade_count; i++)
		obeyed |= position_brigade(position, i) && order_brigade(umpire, &order, i, error);
	return obeyed;
}
