/* Judges an order against the position: it is recorded whole, or refused with the reason. */
#include "rules/intent.h"
#include "rules/order_words.h"
#include "rules/steps.h"
#include "rules/tabletop.h"

/* One brigade's order while it is being judged. */
typedef struct {
	Umpire *umpire;
	const Position *position;
	const Wish *wish;
	const Brigade *brigade;
	OrderRecord order;
} Draft;

static int waiting_in(const Brigade *brigade, const Unit *before)
{
	int count = 0;
	for (int i = 0; i < brigade->unit_count && brigade_unit(brigade, i) != before; i++)
		count += brigade_unit(brigade, i)->place.bank == OFF_BOARD;
	return count;
}

static void charge_delay(Draft *draft, int units_passed)
{
	const Settings *set = &draft->umpire->rules->set;
	int delay = set->reorder_turns + units_passed / set->reorder_units;
	draft->order.delay = just(draft->order.delay.value + (draft->position->turn ? delay : 0));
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

static bool judge_entry(Draft *draft, Error *error)
{
	const Position *position = draft->position;
	const Board *board = &position->scenario.board;
	const Wish *wish = draft->wish;
	const Brigade *brigade = draft->brigade;
	int number = draft->order.brigade;
	Square entry = wish->by_road ? board->entries.square[0] : wish->entry;
	if (wish->by_trail && (entry = outermost_trail(board, wish->by_trail)) == NOWHERE)
		return fail(error, "this board has no %s trail; say: enter SQUARE",
		            compass_words.word[wish->by_trail]);
	if (!entry)
		return true;
	if (!board_check_entry(board, entry, error))
		return false;
	for (int i = 0; i < brigade->unit_count; i++)
		if (brigade_unit(brigade, i)->strength && brigade_unit(brigade, i)->place.bank != OFF_BOARD)
			return fail(error,
			            "brigade %d has come on already, and cannot change its entry; give "
			            "it a goal, such as bridge or ford",
			            number);

	/* "By the road" means to the bridge as well, unless the order says otherwise. */
	bool bridge_burnt = position->ground[position->bridge].river.state == BURNT;
	if (!wish->entry && !wish->hold && !(wish->by_road && bridge_burnt))
		draft->order.goal = board_natural_goal(board, entry);
	draft->order.entry = entry;
	if (entry == brigade->entry)
		return true;
	int passed = 0;
	for (int later = number; later < position->brigade_count; later++)
		if (position->brigades[later].entry == entry)
			passed += waiting_in(&position->brigades[later], NULL);
	charge_delay(draft, passed);
	return true;
}

static bool judge_next(Draft *draft, Error *error)
{
	UnitId id = draft->wish->next;
	if (!id.brigade)
		return true;
	const Unit *unit = position_need_unit(draft->position, id, error);
	Label label = unit_label(id);
	if (!unit)
		return false;
	if (id.brigade != draft->order.brigade)
		return fail(error, "%s is not in brigade %d; say: %d next %s", label.text,
		            draft->order.brigade, id.brigade, label.text);
	if (unit->place.bank != OFF_BOARD)
		return fail(error, "%s has come on already; only a unit off the board can be called next",
		            label.text);
	if (unit == brigade_next_to_enter(draft->brigade))
		return fail(error, "%s is next already; no order is needed", label.text);
	draft->order.next = id;
	charge_delay(draft, waiting_in(draft->brigade, unit));
	return true;
}

/* To be sent to a far bank is to be sent over the crossing there. */
static bool cross_at(Draft *draft, Square square, Error *error)
{
	const Position *position = draft->position;
	Site site = board_site(&position->scenario.board, square);
	if (site == FORD_SITE) {
		draft->order.goal.kind = square_row(square) == 1 ? GOAL_NORTH_FORD : GOAL_SOUTH_FORD;
		return true;
	}
	if (site == PLAIN_RIVER || (position->ground[square].known && square != position->bridge) ||
	    (position->bridge && square != position->bridge))
		return fail(error, "there is no crossing at %s; try bridge or ford",
		            square_label(square).text);
	draft->order.goal.kind = GOAL_BRIDGE;
	return true;
}

static bool judge_step(Draft *draft, const Unit *leader, Error *error)
{
	const Board *board = &draft->position->scenario.board;
	Compass heading = draft->wish->step;
	Square from = leader->place.square;
	if (!unit_on_board(leader))
		return fail(error,
		            "the leader of brigade %d is not on the board yet; give it a goal instead",
		            draft->order.brigade);
	if (heading == EAST && board_is_river(board, from))
		return cross_at(draft, from, error);
	if (!board_has(board, square_toward(from, heading)))
		return fail(error, "%s of %s is off the board; choose another direction",
		            compass_words.word[heading], square_label(from).text);
	draft->order.step = square_toward(from, heading);
	return true;
}

static bool judge_course(Draft *draft, Error *error)
{
	const Position *position = draft->position;
	const Wish *wish = draft->wish;
	const Unit *leader = brigade_leader(draft->brigade);
	if (!wish->goal.kind && !wish->any_ford && !wish->place.bank && !wish->step)
		return true;
	if (position->mode == MODE_TABLETOP)
		return fail(error, "on a tabletop you move the figures; record a place, as in: %d/1 at C2",
		            draft->order.brigade);
	if (!leader)
		return fail(error,
		            "brigade %d has nobody left west of the river; it can only hold or march",
		            draft->order.brigade);
	if (wish->step)
		return judge_step(draft, leader, error);
	if (!board_check_place(&position->scenario.board, wish->place, error))
		return false;
	if (wish->place.bank == FAR_BANK)
		return cross_at(draft, wish->place.square, error);

	draft->order.goal = wish->goal;
	if (wish->place.bank)
		draft->order.goal = (Goal){GOAL_SQUARE, wish->place.square};
	if (wish->any_ford) {
		Brigade rerouted = *draft->brigade;
		rerouted.entry = draft->order.entry ? draft->order.entry : rerouted.entry;
		draft->order.goal = sooner_ford(draft->umpire, &rerouted);
	}
	return true;
}

static bool has_anyone(const Brigade *brigade)
{
	for (int i = 0; i < brigade->unit_count; i++)
		if (brigade_unit(brigade, i)->strength && brigade_unit(brigade, i)->place.bank != FORMED)
			return true;
	return false;
}

static bool order_brigade(Umpire *umpire, const Wish *wish, int number, Error *error)
{
	const Position *position = umpire->position;
	Draft draft = {umpire,
	               position,
	               wish,
	               position_need_brigade(position, number, error),
	               {.brigade = number,
	                .hold = wish->hold,
	                .march = wish->march,
	                .pace = wish->pace,
	                .tactic = wish->tactic}};
	if (!draft.brigade)
		return false;
	if (!has_anyone(draft.brigade))
		return fail(error, "brigade %d has left the board, and takes no more orders", number);
	if (!judge_entry(&draft, error) || !judge_next(&draft, error) || !judge_course(&draft, error))
		return false;
	if (draft.order.goal.kind == GOAL_BRIDGE &&
	    position->ground[position->bridge].river.state == BURNT)
		return fail(error, "the bridge is burnt; send brigade %d to a ford", number);
	Record record = {.kind = KIND_ORDER, .order = draft.order};
	umpire_record(umpire, &record, NULL);
	return true;
}

static bool check_addressee(const Position *position, const Wish *wish, Error *error)
{
	if (!wish->unit)
		return !wish->brigade || position_need_brigade(position, wish->brigade, error);
	if (!position_need_unit(position, (UnitId){wish->brigade, wish->unit}, error))
		return false;
	if (wish->next.brigade || wish->stands_at.bank || wish->lost)
		return true;
	return fail(error, "orders go to brigades, not to single units; begin with %d", wish->brigade);
}

bool give_order(Umpire *umpire, Span words, Error *error)
{
	const Position *position = umpire->position;
	Wish wish;
	if (!wish_read(words, &wish, error) || !check_game_goes_on(position, error))
		return false;
	/* On a tabletop "1/2 C2" can only say where it stands. */
	if (position->mode == MODE_TABLETOP && wish.place.bank && !wish.stands_at.bank) {
		wish.stands_at = wish.place;
		wish.place = (Place){0};
	}
	if (!check_addressee(position, &wish, error))
		return false;
	if (wish.stands_at.bank || wish.lost)
		return tabletop_record(umpire, &wish, error);
	if (wish.brigade)
		return order_brigade(umpire, &wish, wish.brigade, error);

	/* An order to all goes to those that can obey it. */
	bool obeyed = fail(error, "the division has no brigades; begin a game with muster");
	for (int i = 1; i <= position->brigade_count; i++)
		obeyed |= position_brigade(position, i) && order_brigade(umpire, &wish, i, error);
	return obeyed;
}
