/* The questions for a commander about his whole force, and the list of all that are open. */
#include "play/internal.h"

static const char *const question_list[QUESTION_COUNT] = {
	"plan",         "general",       "pace",         "objective",   "tactic",    "stance",
	"costly-fight", "fire",          "at-fork",      "at-dead-end", "at-river",  "at-goal",
	"no-bridge",    "own-course",    "idle",         "enemy-near",  "who-meets", "crossing-found",
	"guns-heard",   "short-of-time", "short-of-men", "piece"};
const Words question_words = WORDS(question_list);

/* ---- Before the first turn ---- */

static bool have_same_orders(const Brigade *a, const Brigade *b)
{
	return a->entry == b->entry && goal_equal(a->goal, b->goal) && a->detour == b->detour &&
	       a->holds == b->holds && a->holds_until == b->holds_until && a->cautious == b->cautious &&
	       a->stance == b->stance && memcmp(a->column, b->column, sizeof a->column) == 0;
}

static bool is_in_force(const Umpire *judge, const Order *opening)
{
	Umpire *trial = trial_umpire();
	Position *copy = trial->position;
	Error ignored;
	position_copy(copy, judge->position);
	umpire_attach(trial, judge->rules, copy);
	bool same = give_order(trial, opening, &ignored);
	for (int i = 0; i < copy->brigade_count; i++)
		same &= have_same_orders(&copy->brigades[i], &judge->position->brigades[i]);
	return same;
}

/* The choices are the scenario's openings; or if it has none, to use the road or go cautiously. */
static void ask_plan(Umpire *judge, Decision *decision)
{
	const Position *position = judge->position;
	begin_decision(decision, ASK_PLAN, 0, NOWHERE);
	for (int i = 0; i < judge->rules->opening_count; i++) {
		Order order = {.opening = judge->rules->openings[i].name};
		if (choice_is_empty(decision->choices) && is_in_force(judge, &order))
			decision->choices[0] = order;
		else
			offer(position, decision, order);
	}
	if (judge->rules->opening_count)
		return;
	for (int number = 1; number <= position->brigade_count; number++) {
		const Brigade *brigade = position_brigade(position, number);
		const Unit *leader = brigade ? brigade_leader(brigade) : NULL;
		if (leader && !unit_on_board(leader) && !brigade->awaited &&
		    board_entry_way(&position->scenario.board, brigade->entry) != ROAD)
			offer(position, decision, (Order){.brigade = number, .by_road = true});
	}
	offer(position, decision, (Order){.pace = PACE_CAUTIOUS});
}

/* With no openings, the pace is one of the choices of the plan. */
static bool ask_pace(Umpire *judge, Decision *decision)
{
	bool cautious = false;
	for (int i = 0; i < judge->position->brigade_count; i++)
		cautious |= judge->position->brigades[i].cautious;
	begin_decision(decision, ASK_PACE, 0, NOWHERE);
	offer(judge->position, decision, (Order){.pace = cautious ? PACE_NORMAL : PACE_CAUTIOUS});
	return judge->rules->opening_count > 0;
}

/* Every objective gives a brigade somewhere to go, but for those to preserve. */
static bool ask_objective(Umpire *judge, int number, Decision *decision)
{
	const Scenario *scenario = &judge->position->scenario;
	int pursuits = 0;
	for (int i = 0; i < scenario->objective_count; i++)
		pursuits += scenario->objectives[i].aim != AIM_PRESERVE;
	if (!free_leader(judge->position, number) || pursuits < 2)
		return false;
	*decision = decision_of_goals((View){judge}, number);
	return decision->choice_count > 1;
}

static bool ask_general(Umpire *judge, Decision *decision)
{
	const Position *position = judge->position;
	begin_decision(decision, ASK_GENERAL, 0, NOWHERE);
	decision->choices[0] = (Order){.to_general = true, .with = position->general.with};
	for (int number = 1; position->general.with && number <= position->brigade_count; number++)
		if (officer_of(position, number) && brigade_head(&position->brigades[number - 1]) &&
		    !position->brigades[number - 1].awaited)
			offer(position, decision, (Order){.to_general = true, .with = number});
	return decision->choice_count > 1;
}

/* ---- At news, when victory is slipping, and for the enemy ---- */

static void offer_rides(const Position *position, Decision *decision)
{
	if (!position->general.exists || position->general.ordered_turn == position->turn)
		return;
	for (int number = 1; number <= position->brigade_count; number++) {
		const Brigade *brigade = position_brigade(position, number);
		if (brigade && officer_of(position, number) && brigade_leader(brigade) && !brigade->awaited)
			offer(position, decision, (Order){.to_general = true, .with = number});
	}
}

/* Where several brigades could be sent to one goal, that is a choice too, and the first. */
static void offer_new_courses(Umpire *judge, Decision *decision)
{
	const Position *position = judge->position;
	Decision singly = {.choice_count = 0};
	int free = 0, all = 0;
	for (int number = 1; number <= position->brigade_count; number++) {
		const Brigade *brigade = position_brigade(position, number);
		all += brigade && brigade_leader(brigade) && !brigade->scouts;
		if (!brigade || !free_leader(position, number) || brigade->crossing ||
		    (brigade->ordered_turn == position->turn && is_in_touch(position, brigade)))
			continue;
		free++;
		offer_other_goals(judge, (Order){.brigade = number}, &singly);
	}
	for (int i = 0; free == all && i < singly.choice_count; i++)
		for (int j = 0; j < i; j++)
			if (goal_equal(singly.choices[i].goal, singly.choices[j].goal))
				offer(position, decision, (Order){.goal = singly.choices[i].goal});
	for (int i = 0; i < singly.choice_count; i++)
		offer(position, decision, singly.choices[i]);
}

/* A crossing that the general has just learnt of, and that he is not asked about as a fight. */
static Square crossing_just_found(const Position *position)
{
	const Board *board = &position->scenario.board;
	for (int row = 1; board->has_river && !is_defence(&position->scenario) && row <= board->rows;
	     row++) {
		Square square = board_river_square(board, row);
		const Ground *ground = &position->ground[square];
		bool is_out_of_reach =
			position->general.exists &&
			square_distance(square, general_location(position).square) > position->general.reach;
		if (ground->is_crossing && ground->is_scouted && ground->rolled_turn == position->turn &&
		    (!has_fighters(position, square) || is_out_of_reach))
			return square;
	}
	return NOWHERE;
}

/* Not for a single round, nor for a fight that he knows to be over, nor from one of his own. */
static bool is_drawn_by_guns(const Position *position)
{
	const General *general = &position->general;

	if (general->guns_since != position->turn - 2 || general->guns_turn == general->guns_since ||
	    is_fighting(position, general->with, NOWHERE))
		return false;
	for (const Brigade *brigade = position->brigades;
	     brigade < position->brigades + position->brigade_count; brigade++)
		if (brigade->fought_turn >= general->guns_turn &&
		    !has_enemy(position, brigade_location(position, brigade).square))
			return false;
	return true;
}

static bool ask_about_news(Umpire *judge, Decision *decision)
{
	const Position *position = judge->position;
	Square crossing = crossing_just_found(position);

	if (!crossing && !is_drawn_by_guns(position))
		return false;
	begin_decision(decision, crossing ? ASK_CROSSING_FOUND : ASK_GUNS_HEARD, 0, crossing);
	offer_rides(position, decision);
	if (crossing)
		offer_new_courses(judge, decision);
	return decision->choice_count > 1;
}

/* It is worth a stop if victory is in danger, but not out of reach. */
static bool ask_about_margin(Umpire *judge, Decision *decision)
{
	enum { RUNS = 10, WORK = 10 * 1000, MOST_TURNS_SHORT = 6, MOST_MEN_SHORT = 8 };
	const Position *position = judge->position;
	if (!judge->set.ask_every || position->turn % judge->set.ask_every ||
	    position->turn > position->turns - 2 || position->fights_begun)
		return false;
	Spare spare = spare_as_things_stand((View){judge}, RUNS, WORK);
	Margins margins = margins_of(position);
	int men = margins.has_men ? spare.men : INT_MAX;
	if (4 * spare.victories > 3 * spare.runs || spare.turns < -MOST_TURNS_SHORT * spare.runs ||
	    men < -MOST_MEN_SHORT * spare.runs)
		return false;
	bool is_late = margins.has_time && 2 * spare.turns < men;
	begin_decision(decision, is_late ? ASK_SHORT_OF_TIME : ASK_SHORT_OF_MEN, 0, NOWHERE);
	for (const Brigade *brigade = position->brigades;
	     brigade < position->brigades + position->brigade_count; brigade++) {
		if (!brigade_is_in_play(brigade) || brigade->scouts)
			continue;
		if (is_late && brigade->cautious)
			offer(position, decision, (Order){.pace = PACE_NORMAL});
		if (judge->set.stances && brigade->stance != (is_late ? STORM : BOMBARD))
			offer(position, decision, (Order){.stance = is_late ? STORM : BOMBARD});
	}
	offer_rides(position, decision);
	offer_new_courses(judge, decision);
	return decision->choice_count > 1;
}

static void offer_piece(const Position *position, const Force *piece, Location to,
                        Decision *decision)
{
	if (to.square && to.square != piece->location.square && to.square != piece->ordered_to.square)
		offer(position, decision,
		      (Order){.enemy = {true, .id = piece->id}, .is_his = true, .location = to});
}

/* He is asked about a piece when it appears, when it gets where it was sent, and once an hour. */
static bool ask_piece(Umpire *judge, const Force *piece, Decision *decision)
{
	enum { TURNS_BETWEEN_QUESTIONS = 3 };
	const Position *position = judge->position;
	const Board *board = &position->scenario.board;
	Square here = piece->location.square;
	bool has_arrived = piece->turn.has_moved && here == piece->ordered_to.square;
	if (!piece->role || (!is_marker(piece) && has_fighters(position, here)) ||
	    (!has_arrived && (position->turn - piece->appeared) % TURNS_BETWEEN_QUESTIONS))
		return false;
	begin_decision(decision, ASK_PIECE, 0, here);
	decision->enemy = piece->id;
	EnemyMeant meant = {true, .id = piece->id};
	if (!piece->holds)
		offer(position, decision, (Order){.enemy = meant, .is_his = true, .hold = true});
	if (piece->holds || piece->ordered_to.square)
		offer(position, decision, (Order){.enemy = meant, .is_his = true, .march = true});
	Bank bank = piece->role == GUARD ? other_side(position->home_bank) : position->home_bank;
	for (int row = 1; board->has_river && row <= board->rows; row++)
		if (passage_at(position, board_river_square(board, row), false))
			offer_piece(position, piece, location_on(board_river_square(board, row), bank),
			            decision);
	for (int i = 0; i < position->scenario.objective_count; i++) {
		Area place = place_area(position, position->scenario.objectives[i].place);
		offer_piece(position, piece, location_in(area_nearest(&place, here)), decision);
	}
	for (int i = 0; i < position->brigade_count; i++) {
		Area seen = {0};
		for (int j = 0; j < position->brigades[i].unit_count; j++)
			area_add(&seen, brigade_unit(&position->brigades[i], j)->location.square);
		offer_piece(position, piece, location_in(area_nearest(&seen, here)), decision);
	}
	return true;
}

/* ---- The list ---- */

static int ask_fights(Umpire *judge, bool minor, Decision *list, int count, int most)
{
	const Position *position = judge->position;
	for (int i = 0; i < position->force_count && count < most; i++)
		count +=
			ask_fight(judge, &position->forces[i], &list[count]) && list[count].is_minor == minor;
	return count;
}

/* The division is asked once: the first reason gives the question, and the others add choices. */
static int add_to_division(const Umpire *judge, Decision *list, int first, int count, int most,
                           const Decision *more)
{
	if ((count == first || judge->set.ask_at_forks) && count < most) {
		list[count] = *more;
		return count + 1;
	}
	for (int i = 1; count > first && !judge->set.ask_at_forks && i < more->choice_count; i++)
		offer(judge->position, &list[first], more->choices[i]);
	return count;
}

static int ask_division(Umpire *judge, Decision *list, int count, int most)
{
	const Position *position = judge->position;
	int first = count;
	Decision more;
	for (int i = 0; is_defence(&position->scenario) && i < position->force_count; i++)
		if (ask_who_meets(judge, &position->forces[i], &more))
			count = add_to_division(judge, list, first, count, most, &more);
	for (int number = 1; number <= position->brigade_count; number++)
		if (ask_course(judge, number, &more) || ask_idle(judge, number, &more))
			count = add_to_division(judge, list, first, count, most, &more);
	if (ask_about_news(judge, &more) || (!count && ask_about_margin(judge, &more)))
		count = add_to_division(judge, list, first, count, most, &more);
	return count;
}

/* Nobody is asked once the day looks won. At a fight against heavy odds, it must look surer. */
static bool is_past_asking(View view, const Decision *first)
{
	enum { FEW_RUNS = 16, MANY_RUNS = 60, MOST_WORK_A_RUN = 1250 };
	const Umpire *judge = view.judge;
	Engagement fight = engagement_in(judge->position, &judge->set, first->square);
	bool is_grave =
		first->question == ASK_STANCE && fight.strength[ENEMY_SIDE] >= 2 * fight.strength[OUR_SIDE];
	if (!judge->set.ask_every || work_of_a_trial(judge->position) > MOST_WORK_A_RUN)
		return false;
	for (int run = 0; run < (is_grave ? MANY_RUNS : FEW_RUNS); run++)
		if (!trial_run((Trial){view, .purpose = FOR_OUTLOOK}, run).victories)
			return false;
	return true;
}

int decisions_for_program(View view, Decision *list, int most)
{
	Umpire *judge = view.judge;
	const Position *position = judge->position;
	int count = 0;
	if (!umpire_moves(position) || position->verdict)
		return 0;
	if (position->picture == ENEMY_SIDE) {
		for (int i = 0; i < position->force_count; i++)
			count += count < most && ask_piece(judge, &position->forces[i], &list[count]);
		return count;
	}
	if (!position->turn) {
		ask_plan(judge, &list[count++]);
		count += count < most && ask_general(judge, &list[count]);
		for (int number = 1; number <= position->brigade_count; number++)
			count += count < most && ask_objective(judge, number, &list[count]);
		return count + (count < most && ask_pace(judge, &list[count]));
	}
	count += ask_fire(judge, list);
	count = ask_fights(judge, false, list, count, most);
	count = count < most ? ask_division(judge, list, count, most) : count;
	return count && !is_past_asking(view, list) ? ask_fights(judge, true, list, count, most) : 0;
}

int decisions_open(View view, Decision *list, int most)
{
	int count = decisions_for_program(view, list, most);
	bool may_be_idle = count && view.judge->set.ask_every && list->question >= ASK_GUNS_HEARD &&
	                   list->question <= ASK_SHORT_OF_MEN;

	return may_be_idle && !some_choice_wins_more(view, list) ? 0 : count;
}

bool decision_is_among(const Decision *decision, const Decision *list, int count)
{
	for (const Decision *other = list; other < list + count; other++)
		if (other->question == decision->question && other->brigade == decision->brigade &&
		    other->square == decision->square && other->enemy.number == decision->enemy.number)
			return true;
	return false;
}
