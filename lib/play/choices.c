/* The choices that a decision can offer, and the way that one would lead. */
#include "play/internal.h"

/* The goal that a brigade has been given last, though the order may still be on its way. */
static Goal goal_as_ordered(const Position *position, int number)
{
	Goal goal = position->brigades[number - 1].goal;
	for (const Courier *courier = position->couriers;
	     courier < position->couriers + position->courier_count; courier++)
		if (courier->order.brigade == number && courier->order.goal.kind &&
		    !courier->order.detach.brigade)
			goal = courier->order.goal;
	return goal;
}

static bool are_alike(const Order *a, const Order *b)
{
	return a->brigade == b->brigade && a->fight == b->fight && goal_equal(a->goal, b->goal) &&
	       a->with == b->with && a->step == b->step && a->via == b->via && a->hold == b->hold &&
	       a->march == b->march && a->seize == b->seize && a->close_up == b->close_up &&
	       a->pace == b->pace && a->tactic == b->tactic && a->stance == b->stance &&
	       a->fire == b->fire && a->by_road == b->by_road &&
	       location_equal(a->location, b->location) && span_equal(a->opening, b->opening);
}

void offer(const Position *position, Decision *decision, Order order)
{
	if ((order.brigade && order.goal.kind && !order.tactic &&
	     goal_equal(order.goal, goal_as_ordered(position, order.brigade))) ||
	    (order.with && order.with == position->general.with))
		return;
	for (int i = 0; i < decision->choice_count; i++)
		if (are_alike(&decision->choices[i], &order))
			return;
	if (decision->choice_count < MAX_CHOICES)
		decision->choices[decision->choice_count++] = order;
}

/* Each crossing that may still be there, and that the brigade is not falling back from. */
static void offer_crossings(Umpire *judge, Order order, Decision *decision)
{
	const Position *position = judge->position;
	const Board *board = &position->scenario.board;
	Square given_up =
		order.fight ? order.fight : position_brigade(position, order.brigade)->withdrew_from;
	for (order.goal = (Goal){.kind = bridge_is_burnt(position) ? GOAL_NORTH_FORD : GOAL_BRIDGE};
	     order.goal.kind <= GOAL_SOUTH_FORD; order.goal.kind++) {
		Area sites = place_area(position, span_of(goal_words.word[order.goal.kind]));
		bool is_the_only_ford =
			order.goal.kind == GOAL_SOUTH_FORD && board->north_ford_row == board->south_ford_row;
		if (area_next(&sites, NOWHERE) && !is_the_only_ford &&
		    !(area_has(&sites, given_up) && has_enemy(position, given_up) &&
		      !is_defence(&position->scenario)))
			offer(position, decision, order);
	}
}

void offer_other_goals(Umpire *judge, Order order, Decision *decision)
{
	const Position *position = judge->position;
	const Unit *leader = brigade_leader(position_brigade(position, order.brigade));
	for (int i = 0; leader && i < position->scenario.objective_count; i++) {
		const Objective *objective = &position->scenario.objectives[i];
		if (objective->aim == AIM_PRESERVE || objective_standing(judge, i).closed)
			continue;
		/* In a defence, it is he who has the river to cross. */
		bool crosses = !leader->is_across &&
		               (objective->aim == AIM_DENY ? position->scenario.board.has_river
		                                           : objective_lies_across(position, objective));
		if (crosses)
			offer_crossings(judge, order, decision);
		order.goal = goal_of(objective);
		if (!crosses || is_about_a_place(objective))
			offer(position, decision, order);
	}
}

bool is_fighting(const Position *position, int number, Square except)
{
	const Brigade *brigade = position_brigade(position, number);
	for (int i = 0; brigade && i < brigade->unit_count; i++) {
		Square square = brigade_unit(brigade, i)->location.square;
		if (square && square != except && fight_due(position, square))
			return true;
	}
	return false;
}

const Unit *free_leader(const Position *position, int number)
{
	const Brigade *brigade = position_brigade(position, number);
	bool is_free = brigade && !brigade->awaited && !brigade->scouts && !brigade->pinned;
	return is_free ? brigade_leader(brigade) : NULL;
}

Decision decision_of_goals(View view, int brigade)
{
	Decision decision;
	begin_decision(&decision, ASK_OBJECTIVE, brigade, NOWHERE);
	offer_other_goals(view.judge, (Order){.brigade = brigade}, &decision);
	return decision;
}

int choice_due(View view, const Order *choice)
{
	const Position *position = view.judge->position;
	bool is_for_all =
		!choice->brigade && !choice->fight && (choice->goal.kind || choice->stance || choice->pace);
	int due = order_due(view.judge, choice->brigade, choice->fight);

	for (int number = 1; is_for_all && number <= position->brigade_count; number++)
		if (!position->brigades[number - 1].mustered_scouts)
			due = max_int(due, order_due(view.judge, number, NOWHERE));
	return due;
}

bool decision_take(Umpire *umpire, const Decision *decision, int choice, Error *error)
{
	const Order *order = &decision->choices[choice];
	return choice_is_empty(order) || (!choice && order->to_general) ||
	       give_order(umpire, order, error);
}

void forecast_route(View view, int number, Square goal, Itinerary *itinerary)
{
	Umpire *umpire = view.judge;
	const Brigade *brigade = position_brigade(umpire->position, number);
	const Unit *leader = brigade_leader(brigade);
	*itinerary = (Itinerary){.turns = -1};
	if (!leader)
		return;
	const Position *position = umpire->position;
	const Board *board = &position->scenario.board;
	Location here = brigade_location(position, brigade);
	Journey journey = {.target = location_facing(board, goal, river_side(board, here)),
	                   .explores = true,
	                   .enemy_toll = umpire->set.time_enemy};
	journey.keeps_to_bank = river_side(board, journey.target) == river_side(board, here);
	const StepTimes *times = &umpire->times[leader->type];
	Route route = route_find(&umpire->atlas, position, times, &journey, here);
	if (route.turns == NO_ROUTE)
		return;
	itinerary->turns = route.turns + !unit_on_board(leader);
	for (itinerary->squares[itinerary->count++] = here.square;
	     route.step_count && itinerary->count < MAX_SQUARES;) {
		here = link_from(position, here, route.first_steps[0]).to;
		if (here.square != itinerary->squares[itinerary->count - 1])
			itinerary->squares[itinerary->count++] = here.square;
		route = route_find(&umpire->atlas, position, times, &journey, here);
	}
}
