/* Questions about where the brigades go, and how. */
#include "play/internal.h"

static bool ask_at_river(Umpire *judge, const Brigade *brigade, Decision *decision)
{
	const Position *position = judge->position;
	const Ground *ground = &position->ground[decision->square];
	bool passes_a_crossing = ground->is_crossing &&
	                         decision->square != goal_square(position, brigade->goal) &&
	                         decision->square != brigade->withdrew_from;
	bool is_news = ground->rolled_turn == position->turn || passes_a_crossing;
	/* Coming to the crossing that was meant, and finding it fit, leaves nothing to decide. */
	bool matters = goal_is_crossing(brigade->goal) && !has_enemy(position, decision->square) &&
	               (passes_a_crossing || ground->river.bars_guns);
	if (!is_news || brigade->crossing || !(judge->set.ask_at_forks || matters))
		return false;
	decision->question = ASK_AT_RIVER;
	offer_other_goals(judge, (Order){.brigade = decision->brigade}, decision);
	if (judge->set.ask_at_forks)
		offer(position, decision, (Order){.brigade = decision->brigade, .hold = true});
	return true;
}

static bool ask_at_junction(Umpire *judge, Decision *decision)
{
	const Position *position = judge->position;
	const Board *board = &position->scenario.board;
	const Ground *ground = &position->ground[decision->square];
	if (!judge->set.ask_at_forks || ground->rolled_turn != position->turn || !ground->bend_count)
		return false;
	Exits exits = ground->bends[ground->bend_count - 1].exits;
	bool leaves = !board->has_river && exits.own == position->scenario.exit;
	bool ends =
		!exits.own || !(leaves || board_has(board, square_toward(decision->square, exits.own)));
	decision->question = ends ? ASK_AT_DEAD_END : ASK_AT_FORK;
	for (Compass heading = EAST; heading < WEST; heading++)
		if (board_has(board, square_toward(decision->square, heading)) &&
		    (ends || ground->way[heading]))
			offer(position, decision, (Order){.brigade = decision->brigade, .step = heading});
	return ends || exits.branch;
}

static bool ask_on_arriving(Umpire *judge, const Brigade *brigade, Decision *decision)
{
	if (is_defence(&judge->position->scenario))
		return false;
	if (brigade->goal.kind == GOAL_SQUARE && brigade->goal.square == decision->square) {
		decision->question = ASK_AT_GOAL;
		offer_other_goals(judge, (Order){.brigade = decision->brigade}, decision);
		return true;
	}
	if (board_is_river(&judge->position->scenario.board, decision->square))
		return ask_at_river(judge, brigade, decision);
	return ask_at_junction(judge, decision);
}

static bool has_wagons(const Brigade *brigade)
{
	for (int i = 0; i < brigade->unit_count; i++)
		if (brigade_unit(brigade, i)->arm == WAGONS &&
		    unit_is_in_column(brigade, brigade_unit(brigade, i)))
			return true;
	return false;
}

static void offer_defences(Umpire *judge, const Brigade *brigade, const Force *enemy,
                           Decision *decision)
{
	enum { HALT_TURNS = 2 };
	const Position *position = judge->position;
	const Unit *leader = brigade_leader(brigade);
	int number = decision->brigade;
	if (column_length(brigade, leader) > 1)
		offer(position, decision, (Order){.brigade = number, .close_up = true});
	if (can_seize(position, leader->location.square))
		offer(position, decision, (Order){.brigade = number, .seize = true});
	offer(position, decision, (Order){.brigade = number, .hold = true, .hold_turns = HALT_TURNS});
	for (int other = 1; other <= position->brigade_count; other++) {
		const Brigade *sent = position_brigade(position, other);
		const Unit *head = sent ? brigade_leader(sent) : NULL;
		if (head && unit_on_board(head) && unit_is_regiment(head) && !sent->crossing &&
		    !sent->scouts && !sent->pinned && !has_wagons(sent) &&
		    square_distance(head->location.square, enemy->location.square) <=
		        judge->set.ask_within + 1)
			offer(position, decision, (Order){.brigade = other, .via = enemy->location.square});
		if (head && unit_on_board(head) && other != number && has_wagons(brigade))
			offer(position, decision,
			      (Order){.brigade = other, .goal = {.kind = GOAL_ESCORT, .brigade = number}});
	}
}

/* The question is put where he is nearest to the brigade, which may be far from its head. */
static bool ask_about_enemy(Umpire *judge, const Brigade *brigade, Decision *decision)
{
	const Position *position = judge->position;
	for (const Force *enemy = position->forces; enemy < forces_end(position); enemy++) {
		if (!enemy->turn.new_threat || enemy->threatens != decision->brigade || !decision->square ||
		    is_defence(&position->scenario) ||
		    (is_in_contact(position, enemy) && !is_dust(position, enemy)))
			continue;
		decision->question = ASK_ENEMY_NEAR;
		decision->enemy = enemy->id;
		offer_defences(judge, brigade, enemy, decision);
		offer_other_goals(judge, (Order){.brigade = decision->brigade}, decision);
		for (int i = 0; i < brigade->unit_count; i++) {
			Square square = brigade_unit(brigade, i)->location.square;
			if (square && square_distance(square, enemy->location.square) <
			                  square_distance(decision->square, enemy->location.square))
				decision->square = square;
		}
		return true;
	}
	return false;
}

bool ask_course(Umpire *judge, int number, Decision *decision)
{
	const Position *position = judge->position;
	const Brigade *brigade = position_brigade(position, number);
	const Unit *leader = free_leader(position, number);
	if (!leader)
		return false;
	begin_decision(decision, brigade->turned_by == BRIDGE_BURNT ? ASK_NO_BRIDGE : ASK_OWN_COURSE,
	               number, leader->location.square);
	if (brigade->ordered_turn == position->turn) {
		offer_other_goals(judge, (Order){.brigade = number}, decision);
		return brigade->turned_by && brigade->turned_by != NEXT_OBJECTIVE &&
		       unit_on_board(leader) && decision->choice_count > 1;
	}
	if (ask_about_enemy(judge, brigade, decision))
		return true;
	return unit_on_board(leader) && leader->moved_turn == position->turn &&
	       ask_on_arriving(judge, brigade, decision) && decision->choice_count > 1;
}

/* The crossing nearest to a piece that has yet to come over; or once it has, the piece itself. */
static Goal goal_to_meet(const Position *position, const Force *enemy)
{
	Goal best = {.kind = GOAL_ENEMY};
	int least = INT_MAX;
	for (GoalKind kind = GOAL_BRIDGE;
	     is_across(position, enemy->location) && kind <= GOAL_SOUTH_FORD; kind++) {
		Square crossing = goal_square(position, (Goal){.kind = kind});
		bool is_burnt = kind == GOAL_BRIDGE && bridge_is_burnt(position);
		if (crossing && !is_burnt && square_distance(crossing, enemy->location.square) < least) {
			least = square_distance(crossing, enemy->location.square);
			best.kind = kind;
		}
	}
	return best;
}

/* It is asked when he nears the river, is met, or gets over; and if a brigade that comes free would
 * help. */
bool ask_who_meets(Umpire *judge, const Force *enemy, Decision *decision)
{
	const Position *position = judge->position;
	Goal goal = goal_to_meet(position, enemy);
	Square crossing = goal_square(position, goal);
	bool comes_near =
		crossing ? square_distance(crossing, enemy->location.square) == judge->set.ask_within
				 : is_across(position, enemy->came_from) || enemy->turn.new_threat;
	bool is_news = enemy->turn.has_moved && (comes_near || is_in_contact(position, enemy));
	if (enemy->role < RAID || !holds_ground(position, enemy))
		return false;
	begin_decision(decision, ASK_WHO_MEETS, 0, enemy->location.square);
	decision->enemy = enemy->id;
	for (int number = 1; number <= position->brigade_count; number++) {
		const Brigade *brigade = position_brigade(position, number);
		if (brigade && brigade_leader(brigade) && !brigade->awaited &&
		    brigade->ordered_turn != position->turn && !is_fighting(position, number, NOWHERE) &&
		    (is_news || (brigade->fought_turn && brigade->fought_turn == position->turn - 1)))
			offer(position, decision, (Order){.brigade = number, .goal = goal});
	}
	return decision->choice_count > 1 &&
	       (is_news || !judge->set.ask_every || some_choice_wins_more((View){judge}, decision));
}

/* A brigade that stands idle is mentioned once an hour or so, lest the day run out unnoticed. */
bool ask_idle(Umpire *judge, int number, Decision *decision)
{
	enum { TURNS_BETWEEN_REMINDERS = 3 };
	const Position *position = judge->position;
	const Brigade *brigade = position_brigade(position, number);
	const Unit *leader = brigade ? brigade_leader(brigade) : NULL;
	bool at_goal = leader && brigade->goal.kind == GOAL_SQUARE && !brigade->detour &&
	               leader->location.square == brigade->goal.square;
	if (!brigade || !brigade_is_in_play(brigade) || brigade->scouts || brigade->parent ||
	    brigade->pinned || brigade->holds_until || !(brigade->holds || at_goal) ||
	    is_defence(&position->scenario))
		return false;
	int idle = position->turn - max_int(brigade->ordered_turn, at_goal ? leader->moved_turn : 0);
	if (idle <= 0 || idle % TURNS_BETWEEN_REMINDERS)
		return false;
	begin_decision(decision, ASK_IDLE, number, leader ? leader->location.square : NOWHERE);
	if (brigade->holds)
		offer(position, decision, (Order){.brigade = number, .march = true});
	if (leader)
		offer_other_goals(judge, (Order){.brigade = number}, decision);
	return decision->choice_count > 1;
}
