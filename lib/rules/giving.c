/* Giving an order: by the player, by the courier who brings it, or by a brigadier. */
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
	Area place = goal_is_crossing(order->goal) ? crossing_area(position, order->goal.kind)
	                                           : place_area(position, order->goal.place);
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
		return fail(error, "this game has no general; muster one with a rules file that says: set "
		                   "general 1");
	if ((order->with && !brigade) ||
	    (!order->hold && !resolve_square(known, order, to, &to, error)))
		return false;
	if (!is_only_a_course(*order) || order->march || order->ahead || order->hold_turns ||
	    (!brigade && !to.square))
		return fail_usage(error, "say where the general is to ride, as in: general with 2, or: "
		                         "general C3");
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
	       fail_usage(error, "give a piece a square, a place or a direction; or ahead, for one "
	                         "step toward its goal; or hold; or march, to follow its role");
}

/* A kind with no number is every piece of that kind, and "enemy" is every piece that can move. */
static bool give_to_his_pieces(Umpire *umpire, const Order *order, Error *error)
{
	const Position *position = umpire->position;
	const EnemyMeant *meant = &order->enemy;
	int count = 0;
	if (!meant->addressed &&
	    (order->brigade || order->fight || order->to_general || order->opening.length))
		return fail_usage(error, "the enemy commander orders only his own pieces; begin with one, "
		                         "as in: reserve-1 H2");
	if (!check_is_for_a_piece(order, error))
		return false;
	for (const Force *piece = position->forces; piece < forces_end(position); piece++) {
		Record record = {KIND_ENEMY, .enemy = {piece->id, IS_ORDERED, .where = piece->location,
		                                       .holds = order->hold}};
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

/* Whether an order tells of what has happened on the table, and asks for nothing to be done. */
static bool is_tabletop_news(const Position *position, const Order *order)
{
	return order->enemy.addressed || order_has_word_that(order, REPORTS_NEWS) ||
	       (player_moves(position) && order_has_word_that(order, DOES_EITHER) && !order->ruling &&
	        !order->scout && !order->detach);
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

static bool refuse_opening(const Rules *rules, Span name, Error *error)
{
	error_set(error, BAD_INPUT, "there is no opening '%.*s'; the scenario has%s", SLIP_ARG(name),
	          rules->opening_count ? "" : " none");
	for (int i = 0; i < rules->opening_count; i++)
		error_append(error, "%s %.*s", i ? "," : "", SPAN_ARG(rules->openings[i].name));
	return false;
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
	const Opening *opening = opening_named(umpire->rules, order->opening);

	if (!opening)
		return refuse_opening(umpire->rules, order->opening, error);
	if (umpire->position->turn)
		return fail(error, "an opening is for before the first turn; give each %.*s its own order",
		            BRIGADE(umpire->position));
	for (Span rest = opening->orders; span_trim(rest).length;) {
		Span words = span_trim(span_take_until(&rest, ';'));
		if (!give_part_of_opening(umpire, words, order->advised, error))
			return fail_here(error, opening->origin, words.at);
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

/* ---- Orders that arrive, and those that come too late ---- */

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
	bool is_overtaken = gives_course(order) && !order->detach.brigade &&
	                    order->courier < position->brigades[order->brigade - 1].latest_course;
	if (is_overtaken || !order_check(position, &record, &ignored))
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

/* ---- A brigadier who is out of the general's reach gives the orders of his temper ---- */

bool habit_read(const Position *position, Span words, Order *order, Error *error)
{
	Buffer command = {0};
	Orders orders;
	buffer_printf(&command, "all %.*s", SPAN_ARG(words));
	bool is_read = orders_read(buffer_span(&command), position, &orders, error);
	buffer_free(&command);
	*order = is_read ? orders.order[0] : (Order){0};
	return is_read &&
	       ((orders.count == 1 && !order_has_word_that(order, REPORTS_NEWS)) ||
	        fail(error, "a temper gives one order, to his own brigade; leave out whom it is for"));
}

static Order order_of_habit(Umpire *umpire, Span words)
{
	struct KnownHabit *known = umpire->habits, *end = known + umpire->habit_count;
	size_t length = words.length < sizeof known->letters ? words.length : sizeof known->letters;
	while (known < end && (known->words.at != words.at || known->words.length != words.length ||
	                       memcmp(known->letters, words.at, length) != 0))
		known++;
	if (known == end) {
		known -= umpire->habit_count == COUNT_OF(umpire->habits);
		umpire->habit_count = (int)(known - umpire->habits) + 1;
		known->words = words;
		memcpy(known->letters, words.at, length);
		habit_read(umpire->position, words, &known->order, &(Error){0});
	}
	return known->order;
}

/* He gives the first of its orders that can be obeyed, unless that is being done already. */
static bool follow_habit(Umpire *umpire, int number, Habit habit, const Engagement *engagement,
                         Square fight)
{
	const Brigade *brigade = position_brigade(umpire->position, number);
	for (Span choices = officer_of(umpire->position, number)->habits[habit]; choices.length;) {
		Order order = order_of_habit(umpire, span_take_until(&choices, ','));
		Record record;
		Error ignored;
		order.brigade = number;
		order.fight = order.stance || order.tactic || order.fire ? fight : NOWHERE;
		order.ruling = BY_TEMPER;
		if (engagement && order.stance && !engagement->can_take[order.stance])
			continue;
		if ((engagement && order.stance && order.stance == engagement->chosen) ||
		    (order.pace && (order.pace == PACE_CAUTIOUS) == brigade->cautious))
			return false;
		if (order_resolve(umpire, &order, &record, &ignored)) {
			umpire_record(umpire, &record, NULL);
			return true;
		}
	}
	return false;
}

static bool is_left_to_himself(const Position *position, int number, Square fight)
{
	const Brigade *brigade = position_brigade(position, number);
	return brigade && position->general.exists && officer_of(position, number) &&
	       brigade_head(brigade) && !is_within_reach(position, brigade, fight);
}

int column_length(const Brigade *brigade, const Unit *leader)
{
	Square head = leader->location.square;
	int length = 0;
	for (const Unit *unit = NULL; (unit = next_in_brigade(brigade, unit));)
		if (unit_on_board(unit) && unit_is_in_column(brigade, unit))
			length = max_int(length, square_distance(head, unit->location.square));
		else if (unit->location.presence == OFF_BOARD)
			length = max_int(length, square_distance(head, brigade->entry) + 1);
	return length;
}

void brigadiers_look_about(Umpire *umpire)
{
	const Position *position = umpire->position;
	for (int number = 1; number <= position->brigade_count; number++) {
		const Brigade *brigade = &position->brigades[number - 1];
		const Unit *leader = brigade_leader(brigade);
		if (!leader || !unit_on_board(leader) || has_enemy(position, leader->location.square) ||
		    is_fixed(position, brigade->heard) || !is_left_to_himself(position, number, NOWHERE))
			continue;
		if (leader->moved_turn == position->turn - 1 &&
		    can_seize(position, leader->location.square))
			follow_habit(umpire, number, ON_HILL, NULL, NOWHERE);
		if (brigade->fought_turn && brigade->fought_turn == position->turn - 1 &&
		    column_length(brigade, leader) > 1)
			follow_habit(umpire, number, AFTER_FIGHT, NULL, NOWHERE);
	}
}

static bool is_hopeless(const Umpire *umpire, const Brigade *brigade, const Force *force,
                        const Engagement *engagement)
{
	int ours = 0;
	for (const Unit *unit = NULL; (unit = next_in_brigade(brigade, unit));)
		if (unit_is_in_column(brigade, unit) && !unit->spent)
			ours += unit->strength;
	return force->holds_crossing && engagement->across_river && !brigade->has_despaired &&
	       at_least(engagement->strength[ENEMY_SIDE], ours, umpire->set.hopeless_odds);
}

void brigadier_decides(Umpire *umpire, Square square)
{
	const Position *position = umpire->position;
	const Force *force = force_at(position, square);
	if (!position->general.exists || force->turn.ordered || force->turn.rounds)
		return;
	Engagement engagement = engagement_in(position, &umpire->set, square);
	int number = engagement.first ? engagement.first->id.brigade : 0;
	if (!is_left_to_himself(position, number, square))
		return;
	if (burning_bridge(position) == square && !position->fire_order)
		follow_habit(umpire, number, AT_FIRE, NULL, square);
	if (!has_enemy(position, square) || force->fight.is_generals || engagement.ordered)
		return;
	if (!is_hopeless(umpire, position_brigade(position, number), force, &engagement) ||
	    !follow_habit(umpire, number, WHEN_HOPELESS, &engagement, square))
		follow_habit(umpire, number, IN_FIGHT, &engagement, square);
}
