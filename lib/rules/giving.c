/* Giving an order: to one or to all, to the general, to the enemy's pieces, or as an opening. */
#include "rules/internal.h"

/* Whether the order says nothing but where to go, or to stay or march. */
static bool is_only_a_course(Order order)
{
	order.hold = order.march = order.any_ford = order.ahead = false;
	order.with = 0;
	order.goal = (Goal){0};
	return !order_has_word_that(&order, COMMANDS) && !order_has_word_that(&order, REPORTS_NEWS) &&
	       !order.seize;
}

/* The square of a course, for one who goes by no goal; NOWHERE for a course that has none. */
static bool resolve_square(const Position *position, const Order *order, Location from,
                           Location *to, Error *error)
{
	Area place = place_area(
		position,
		order->goal.kind == GOAL_PLACE
			? order->goal.place
			: span_of(goal_is_crossing(order->goal) ? goal_words.word[order->goal.kind] : ""));
	*to = order->step                ? link_from(position, from, order->step).to
	      : order->location.presence ? order->location
	                                 : location_in(area_nearest(&place, from.square));
	return scenario_check_goal(&position->scenario, order->goal, error) &&
	       board_check_location(&position->scenario.board, *to, error) &&
	       (!position->ground[to->square].is_impassable ||
	        fail(error, "%s cannot be entered; name another square",
	             square_label(to->square).text));
}

static bool give_to_general(Umpire *umpire, const Position *known, const Order *order, Error *error)
{
	Record record = {.kind = KIND_GENERAL,
	                 .general = {.with = order->with, .advised = order->advised}};
	const Brigade *brigade = order->with ? position_need_brigade(known, order->with, error) : NULL;
	Location to = general_location(known);
	if (!known->general.exists)
		return fail(
			error,
			"this game has no general; muster one with a rules file that says: set general 1");
	if ((order->with && !brigade) ||
	    (!order->hold && !resolve_square(known, order, to, &to, error)))
		return false;
	if (!is_only_a_course(*order) || order->march || order->ahead || order->hold_turns ||
	    (!brigade && !to.square))
		return fail_usage(
			error, "say where the general is to ride, as in: general with 2, or: general C3");
	if (brigade && (!brigade_head(brigade) || brigade->awaited))
		return fail(error, "%.*s %d is not in the field; ride with another", BRIGADE(known),
		            order->with);
	record.general.goal = brigade ? NOWHERE : to.square;
	if (brigade && !position_brigade(umpire->position, order->with))
		record.general = (GeneralRecord){.goal = brigade_location(known, brigade).square};
	umpire_record(umpire, &record, NULL);
	return true;
}

bool check_is_for_a_piece(const Order *order, Error *error)
{
	bool has_course = order->step || order->ahead || order->location.presence ||
	                  order->goal.kind == GOAL_PLACE || goal_is_crossing(order->goal);
	return (is_only_a_course(*order) && !order->hold_turns &&
	        (has_course || order->hold || order->march)) ||
	       fail_usage(
			   error,
			   "give a piece a square, a place or a direction; or ahead, for one step toward its goal; or hold; or march, to follow its role");
}

/* A kind with no number is every piece of that kind, and "enemy" is every piece that can move. */
static bool give_to_his_pieces(Umpire *umpire, const Order *order, Error *error)
{
	const Position *position = umpire->position;
	const EnemyMeant *meant = &order->enemy;
	int count = 0;
	if (!meant->addressed &&
	    (order->brigade || order->fight || order->to_general || order->opening.length))
		return fail_usage(
			error,
			"the enemy commander orders only his own pieces; begin with one, as in: reserve-1 H2");
	if (!check_is_for_a_piece(order, error))
		return false;
	for (const Force *piece = position->forces; piece < position->forces + position->force_count;
	     piece++) {
		Record record = {
			.kind = KIND_ENEMY,
			.enemy = {piece->id, IS_ORDERED, .where = piece->location, .holds = order->hold}};
		Location *to = &record.enemy.to;
		if (!piece->role ||
		    (meant->id.kind.length && !span_equal(meant->id.kind, piece->id.kind)) ||
		    (meant->id.number && meant->id.number != piece->id.number) ||
		    (meant->location.square && meant->location.square != piece->location.square))
			continue;
		if (!resolve_square(position, order, piece->location, to, error))
			return false;
		*to = order->ahead ? step_by_role(umpire, piece) : to->square ? *to : NO_LOCATION;
		record.enemy.holds |= (order->ahead || order->step) && !to->square;
		umpire_record(umpire, &record, NULL);
		count++;
	}
	return count ||
	       fail(error, "he has no such piece that can move; 'sitrep --as enemy' lists them");
}

static bool give_to_one(Umpire *umpire, const Order *order, Error *error)
{
	Umpire *judge = order->ruling ? umpire : view_of(umpire, OUR_SIDE).judge;
	Record record;
	if (order->to_general)
		return give_to_general(umpire, judge->position, order, error);
	if (is_tabletop_news(umpire->position, order))
		return tabletop_record(umpire, order, error);
	if (!order_resolve(judge, order, &record, error))
		return false;
	order_send(umpire, judge, &record);
	return true;
}

/* An order to all goes to those that can obey it. Scouts are left to their own work. */
static bool give_to_addressee(Umpire *umpire, Order order, Error *error)
{
	if (order.brigade || order.fight || order.enemy.addressed || order.to_general)
		return give_to_one(umpire, &order, error);
	const Position *known = view_of(umpire, order.ruling ? NO_SIDE : OUR_SIDE).judge->position;
	bool obeyed = fail(error, "the division has no brigades; begin a game with muster");
	for (order.brigade = 1; order.brigade <= known->brigade_count; order.brigade++) {
		const Brigade *brigade = position_brigade(known, order.brigade);
		if (brigade &&
		    (!brigade->mustered_scouts || player_moves(known) || order.hold || order.march))
			obeyed |= give_to_one(umpire, &order, error);
	}
	return obeyed;
}

static const Opening *need_opening(const Rules *rules, Span name, Error *error)
{
	for (int i = 0; i < rules->opening_count; i++)
		if (span_equal(rules->openings[i].name, name))
			return &rules->openings[i];
	error_set(error, BAD_INPUT, "there is no opening '%.*s'; the scenario has%s",
	          SPAN_ARG(span_head(name, 60)), rules->opening_count ? "" : " none");
	for (int i = 0; i < rules->opening_count; i++)
		error_append(error, "%s %.*s", i ? "," : "", SPAN_ARG(rules->openings[i].name));
	return NULL;
}

static bool give_part_of_opening(Umpire *umpire, Span words, bool advised, Error *error)
{
	Orders orders;
	if (!orders_read(words, umpire->position, &orders, error))
		return false;
	for (Order *order = orders.order; order < orders.order + orders.count; order++) {
		if (order->opening.length)
			return fail(error, "one opening cannot give another; write its orders out");
		order->advised = advised;
		const Brigade *brigade = position_brigade(umpire->position, order->brigade);
		bool is_gone = brigade && !brigade->unit_count; /* lost on an earlier day */
		if (!is_gone && !give_to_addressee(umpire, *order, error))
			return false;
	}
	return true;
}

static bool give_opening(Umpire *umpire, const Order *order, Error *error)
{
	const Opening *opening = need_opening(umpire->rules, order->opening, error);
	if (!opening)
		return false;
	if (umpire->position->turn)
		return fail(error, "an opening is for before the first turn; give each %.*s its own order",
		            BRIGADE(umpire->position));
	for (Span rest = opening->orders; span_trim(rest).length;) {
		Span words = span_trim(span_take_until(&rest, ';'));
		if (!give_part_of_opening(umpire, words, order->advised, error)) {
			error_locate(error, opening->origin, words.at);
			return false;
		}
	}
	return true;
}

bool give_order(Umpire *umpire, const Order *order, Error *error)
{
	if (!check_game_goes_on(umpire->position, error))
		return false;
	if (order->is_his)
		return give_to_his_pieces(umpire, order, error);
	return order->opening.length ? give_opening(umpire, order, error)
	                             : give_to_addressee(umpire, *order, error);
}

bool give_orders(Umpire *umpire, Side giver, Span words, Error *error)
{
	Orders orders;
	bool given =
		orders_read(words, view_of(umpire, giver == OUR_SIDE ? OUR_SIDE : NO_SIDE).judge->position,
	                &orders, error);
	for (int i = 0; given && i < orders.count; i++) {
		orders.order[i].is_his = giver == ENEMY_SIDE;
		given = give_order(umpire, &orders.order[i], error);
	}
	return given;
}
