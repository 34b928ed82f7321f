/* Questions about where the brigades go, and how. */
#include "play/internal.h"

static bool have_same_orders(const Brigade *a, const Brigade *b)
{
	return a->entry == b->entry && goal_equal(a->goal, b->goal) && a->detour == b->detour &&
	       a->holds == b->holds && a->holds_until == b->holds_until && a->cautious == b->cautious &&
	       a->stance == b->stance && memcmp(a->column, b->column, sizeof a->column) == 0;
}

static bool is_in_force(const Umpire *umpire, const Order *opening)
{
	Umpire trial = {0};
	Position *copy = position_new();
	Error ignored;
	if (!copy)
		return false;
	position_copy(copy, umpire->position);
	umpire_attach(&trial, umpire->rules, copy);
	bool same = give_order(&trial, opening, &ignored);
	for (int i = 0; i < copy->brigade_count; i++)
		same &= have_same_orders(&copy->brigades[i], &umpire->position->brigades[i]);
	free(copy);
	return same;
}

static void offer_openings(const Umpire *umpire, Decision *decision)
{
	for (int i = 0; i < umpire->rules->opening_count; i++) {
		Order order = {.opening = umpire->rules->openings[i].name};
		if (choice_is_empty(decision->choices) && is_in_force(umpire, &order))
			decision->choices[0] = order;
		else
			offer(decision, order);
	}
}

bool ask_plan(Umpire *umpire, Decision *decision)
{
	const Position *position = umpire->position;
	begin_decision(decision, ASK_PLAN, 0, NOWHERE);
	offer_openings(umpire, decision);
	for (int number = 1; number <= position->brigade_count && !umpire->rules->opening_count;
	     number++) {
		const Brigade *brigade = position_brigade(position, number);
		const Unit *leader = brigade ? brigade_leader(brigade) : NULL;
		if (leader && !unit_on_board(leader) && !brigade->awaited &&
		    board_entry_way(&position->scenario.board, brigade->entry) != ROAD)
			offer(decision, (Order){.brigade = number, .by_road = true});
	}
	if (!umpire->rules->opening_count)
		offer(decision, (Order){.pace = PACE_CAUTIOUS});
	return true;
}

/* With no openings, the pace is one of the choices of the plan. */
bool ask_pace(Umpire *umpire, Decision *decision)
{
	bool cautious = false;
	for (int i = 0; i < umpire->position->brigade_count; i++)
		cautious |= umpire->position->brigades[i].cautious;
	begin_decision(decision, ASK_PACE, 0, NOWHERE);
	offer(decision, (Order){.pace = cautious ? PACE_NORMAL : PACE_CAUTIOUS});
	return umpire->rules->opening_count > 0;
}

static void offer_goal(const Umpire *umpire, Order order, Goal goal, Decision *decision)
{
	order.goal = goal;
	for (int i = 0; i < decision->choice_count; i++)
		if (decision->choices[i].brigade == order.brigade &&
		    goal_equal(decision->choices[i].goal, goal))
			return;
	if (!goal_equal(goal, position_brigade(umpire->position, order.brigade)->goal))
		offer(decision, order);
}

/* Each crossing that may still be there. */
static void offer_crossings(const Umpire *umpire, Order order, Decision *decision)
{
	const Position *position = umpire->position;
	for (GoalKind kind = bridge_is_burnt(position) ? GOAL_NORTH_FORD : GOAL_BRIDGE;
	     kind <= GOAL_SOUTH_FORD; kind++) {
		Area sites = place_area(position, span_of(goal_words.word[kind]));
		bool is_the_only_ford =
			kind == GOAL_SOUTH_FORD &&
			position->scenario.board.north_ford_row == position->scenario.board.south_ford_row;
		if (area_next(&sites, NOWHERE) && !is_the_only_ford)
			offer_goal(umpire, order, (Goal){.kind = kind}, decision);
	}
}

/* Whether the river lies between us and an objective; or in a defence, between him and it. */
static bool is_a_matter_of_crossings(const Position *position, const Objective *objective)
{
	Destination place = place_destination(position, objective->place);
	if (objective->aim == AIM_DENY)
		return position->scenario.board.has_river;
	return objective->aim == AIM_EXIT
	           ? exit_lies_across(position)
	           : is_about_a_place(objective) && lies_across(position, &place);
}

void offer_other_goals(const Umpire *umpire, Order order, Decision *decision)
{
	const Position *position = umpire->position;
	const Unit *leader = brigade_leader(position_brigade(position, order.brigade));
	for (int i = 0; leader && i < position->scenario.objective_count; i++) {
		const Objective *objective = &position->scenario.objectives[i];
		if (objective->aim == AIM_PRESERVE || objective_standing(umpire, i).closed)
			continue;
		bool crosses = !leader->is_across && is_a_matter_of_crossings(position, objective);
		if (crosses)
			offer_crossings(umpire, order, decision);
		if (!crosses || is_about_a_place(objective))
			offer_goal(umpire, order, goal_of(objective), decision);
	}
}

bool ask_objective(Umpire *umpire, int number, Decision *decision)
{
	const Brigade *brigade = position_brigade(umpire->position, number);
	if (!brigade || brigade->awaited || !brigade_leader(brigade) ||
	    count_pursuits(&umpire->position->scenario) < 2)
		return false;
	begin_decision(decision, ASK_OBJECTIVE, number, NOWHERE);
	offer_other_goals(umpire, (Order){.brigade = number}, decision);
	return decision->choice_count > 1;
}

static void offer_steps(const Position *position, bool across_country, Decision *decision)
{
	for (Compass heading = EAST; heading < WEST; heading++)
		if (board_has(&position->scenario.board, square_toward(decision->square, heading)) &&
		    (across_country || position->ground[decision->square].way[heading]))
			offer(decision, (Order){.brigade = decision->brigade, .step = heading});
}

static bool ask_at_river(const Umpire *umpire, const Brigade *brigade, Decision *decision)
{
	const Position *position = umpire->position;
	const Ground *ground = &position->ground[decision->square];
	bool passes_a_crossing =
		ground->is_crossing && decision->square != goal_square(position, brigade->goal);
	bool is_news = ground->rolled_turn == position->turn || passes_a_crossing;
	/* Coming to the crossing that was meant, and finding it fit, leaves nothing to decide. */
	bool matters = goal_is_crossing(brigade->goal) && !has_enemy(position, decision->square) &&
	               (passes_a_crossing || ground->river.bars_guns);
	if (!is_news || brigade->crossing || !(umpire->set.ask_at_forks || matters))
		return false;
	decision->question = ASK_AT_RIVER;
	offer_other_goals(umpire, (Order){.brigade = decision->brigade}, decision);
	if (umpire->set.ask_at_forks)
		offer(decision, (Order){.brigade = decision->brigade, .hold = true});
	return true;
}

static bool ask_at_junction(const Umpire *umpire, Decision *decision)
{
	const Position *position = umpire->position;
	const Board *board = &position->scenario.board;
	const Ground *ground = &position->ground[decision->square];
	if (!umpire->set.ask_at_forks || ground->rolled_turn != position->turn || !ground->bend_count)
		return false;
	Exits exits = ground->bends[ground->bend_count - 1].exits;
	bool leaves = !board->has_river && exits.own == position->scenario.exit;
	bool ends =
		!exits.own || !(leaves || board_has(board, square_toward(decision->square, exits.own)));
	decision->question = ends ? ASK_AT_DEAD_END : ASK_AT_FORK;
	offer_steps(position, ends, decision);
	return ends || exits.branch;
}

static bool ask_on_arriving(const Umpire *umpire, const Brigade *brigade, Decision *decision)
{
	if (is_defence(&umpire->position->scenario))
		return false;
	if (brigade->goal.kind == GOAL_SQUARE && brigade->goal.square == decision->square) {
		decision->question = ASK_AT_GOAL;
		offer_other_goals(umpire, (Order){.brigade = decision->brigade}, decision);
		return true;
	}
	if (board_is_river(&umpire->position->scenario.board, decision->square))
		return ask_at_river(umpire, brigade, decision);
	return ask_at_junction(umpire, decision);
}

static bool is_bound_for(const Position *position, const Brigade *brigade, Square square)
{
	Goal goal = brigade->goal;
	Area area = goal_is_crossing(goal) ? place_area(position, span_of(goal_words.word[goal.kind]))
	            : goal.kind == GOAL_PLACE ? place_area(position, goal.place)
	                                      : area_of(goal.square);
	return !brigade->crossing && area_has(&area, square);
}

static bool has_wagons(const Brigade *brigade)
{
	for (int i = 0; i < brigade->unit_count; i++)
		if (brigade_unit(brigade, i)->arm == WAGONS &&
		    unit_is_in_column(brigade, brigade_unit(brigade, i)))
			return true;
	return false;
}

static void offer_defences(const Umpire *umpire, const Brigade *brigade, const Force *enemy,
                           Decision *decision)
{
	enum { HALT_TURNS = 2 };
	const Position *position = umpire->position;
	const Unit *leader = brigade_leader(brigade);
	int number = decision->brigade;
	if (column_length(brigade, leader) > 1)
		offer(decision, (Order){.brigade = number, .close_up = true});
	if (can_seize(position, leader->location.square))
		offer(decision, (Order){.brigade = number, .seize = true});
	offer(decision, (Order){.brigade = number, .hold = true, .hold_turns = HALT_TURNS});
	for (int other = 1; other <= position->brigade_count; other++) {
		const Brigade *sent = position_brigade(position, other);
		const Unit *head = sent ? brigade_leader(sent) : NULL;
		if (head && unit_on_board(head) && unit_is_regiment(head) && !sent->crossing &&
		    !has_wagons(sent) &&
		    square_distance(head->location.square, enemy->location.square) <=
		        umpire->set.ask_within + 1)
			offer(decision, (Order){.brigade = other, .via = enemy->location.square});
		if (head && unit_on_board(head) && other != number && has_wagons(brigade))
			offer_goal(umpire, (Order){.brigade = other},
			           (Goal){.kind = GOAL_ESCORT, .brigade = number}, decision);
	}
}

static bool ask_about_enemy(const Umpire *umpire, const Brigade *brigade, Decision *decision)
{
	const Position *position = umpire->position;
	for (const Force *enemy = position->forces; enemy < position->forces + position->force_count;
	     enemy++) {
		decision->enemy = enemy->id;
		if (is_in_contact(position, enemy) && !is_dust(position, enemy))
			continue;
		if (enemy->role == GUARD && enemy->turn.new_goal &&
		    is_bound_for(position, brigade, enemy->goal)) {
			decision->question = ASK_GUARD_AHEAD;
			offer_other_goals(umpire, (Order){.brigade = decision->brigade}, decision);
		} else if (enemy->turn.new_threat && enemy->threatens == decision->brigade &&
		           decision->square && !is_defence(&position->scenario)) {
			decision->question = ASK_ENEMY_NEAR;
			offer_defences(umpire, brigade, enemy, decision);
			offer_other_goals(umpire, (Order){.brigade = decision->brigade}, decision);
		}
		if (decision->choice_count > 1)
			return true;
	}
	decision->enemy = (PieceId){0};
	return false;
}

bool ask_course(Umpire *umpire, int number, Decision *decision)
{
	const Position *position = umpire->position;
	const Brigade *brigade = position_brigade(position, number);
	const Unit *leader = brigade && !brigade->awaited ? brigade_leader(brigade) : NULL;
	if (!leader)
		return false;
	begin_decision(decision, ASK_NO_BRIDGE, number, leader->location.square);
	if (brigade->ordered_turn == position->turn) {
		offer_other_goals(umpire, (Order){.brigade = number}, decision);
		return brigade->turned_back && unit_on_board(leader) && decision->choice_count > 1;
	}
	if (ask_about_enemy(umpire, brigade, decision))
		return true;
	return unit_on_board(leader) && leader->moved_turn == position->turn &&
	       ask_on_arriving(umpire, brigade, decision) && decision->choice_count > 1;
}

/* The crossing nearest to a piece that has yet to come over; or once it has, the piece itself. */
static Goal goal_to_meet(const Position *position, const Force *enemy)
{
	Goal best = {.kind = GOAL_ENEMY};
	int least = INT_MAX;
	for (GoalKind kind = GOAL_BRIDGE;
	     is_across(position, enemy->location) && kind <= GOAL_SOUTH_FORD; kind++) {
		Square crossing = goal_square(position, (Goal){.kind = kind});
		if (crossing && square_distance(crossing, enemy->location.square) < least) {
			least = square_distance(crossing, enemy->location.square);
			best.kind = kind;
		}
	}
	return best;
}

static bool is_in_a_fight(const Position *position, const Brigade *brigade)
{
	for (int i = 0; i < brigade->unit_count; i++)
		if (fight_due(position, brigade_unit(brigade, i)->location.square))
			return true;
	return false;
}

/* It is asked when he comes near the river, is met, or gets over; and as each brigade comes free.
 */
bool ask_who_meets(Umpire *umpire, const Force *enemy, Decision *decision)
{
	const Position *position = umpire->position;
	Goal goal = goal_to_meet(position, enemy);
	Square crossing = goal_square(position, goal);
	bool comes_near =
		crossing ? square_distance(crossing, enemy->location.square) == umpire->set.ask_within
				 : is_across(position, enemy->came_from) || enemy->turn.new_threat;
	bool is_news = enemy->turn.has_moved && (comes_near || is_in_contact(position, enemy));
	if (enemy->role < RAID || !holds_ground(position, enemy))
		return false;
	begin_decision(decision, ASK_WHO_MEETS, 0, enemy->location.square);
	decision->enemy = enemy->id;
	for (int number = 1; number <= position->brigade_count; number++) {
		const Brigade *brigade = position_brigade(position, number);
		if (brigade && brigade_leader(brigade) && !brigade->awaited &&
		    brigade->ordered_turn != position->turn && !is_in_a_fight(position, brigade) &&
		    (is_news || (brigade->fought_turn && brigade->fought_turn == position->turn - 1)))
			offer_goal(umpire, (Order){.brigade = number}, goal, decision);
	}
	return decision->choice_count > 1;
}

/* A brigade that stands idle is mentioned once an hour or so, lest the day run out unnoticed. */
bool ask_idle(Umpire *umpire, int number, Decision *decision)
{
	enum { TURNS_BETWEEN_REMINDERS = 3 };
	const Position *position = umpire->position;
	const Brigade *brigade = position_brigade(position, number);
	const Unit *leader = brigade ? brigade_leader(brigade) : NULL;
	bool at_goal = leader && brigade->goal.kind == GOAL_SQUARE && !brigade->detour &&
	               leader->location.square == brigade->goal.square;
	if (!brigade || !brigade_is_in_play(brigade) || brigade->holds_until ||
	    !(brigade->holds || at_goal) || is_defence(&position->scenario))
		return false;
	int idle = position->turn - max_int(brigade->ordered_turn, at_goal ? leader->moved_turn : 0);
	if (idle <= 0 || idle % TURNS_BETWEEN_REMINDERS)
		return false;
	begin_decision(decision, ASK_IDLE, number, leader ? leader->location.square : NOWHERE);
	if (brigade->holds)
		offer(decision, (Order){.brigade = number, .march = true});
	if (leader)
		offer_other_goals(umpire, (Order){.brigade = number}, decision);
	return decision->choice_count > 1;
}
