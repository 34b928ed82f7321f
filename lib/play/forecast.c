#include "play/internal.h"

enum { COST_RUNS = 48, OUTLOOK_RUNS = 15, CERTAIN_RUNS = 300 };

/* The player waits for the costs, so a huge game gets fewer runs. See work_of_a_turn. */
enum { MOST_COST_WORK = 600 * 1000 };

static bool has_arrived(const Position *position, int number)
{
	const Brigade *brigade = position_brigade(position, number);
	bool stays = brigade->goal.kind == GOAL_PLACE || brigade->goal.kind == GOAL_SQUARE;
	if (!stays)
		return !brigade_is_in_play(brigade);
	Area goal = brigade->goal.square ? area_of(brigade->goal.square)
	                                 : place_area(position, brigade->goal.place);
	for (int i = 0; i < brigade->unit_count; i++)
		if (unit_is_in_play(brigade_unit(brigade, i)) &&
		    !area_has(&goal, brigade_unit(brigade, i)->location.square))
			return false;
	return brigade->goal.square || place_is_found(position, brigade->goal.place);
}

/* Of one brigade, or with 0 of all. */
static int losses_so_far(const Position *position, int brigade)
{
	int lost = 0;
	for (const Unit *unit = NULL; (unit = next_unit(position, unit));)
		if (!brigade || unit->id.brigade == brigade)
			lost += unit->mustered - unit->strength;
	return lost;
}

static bool is_fighting(const Position *position, Square square)
{
	return has_enemy(position, square) && is_in_contact(position, force_at(position, square));
}

bool cost_is_of_fight(const Decision *decision)
{
	for (int i = 0; i < decision->choice_count; i++)
		if (decision->choices[i].goal.kind)
			return false;
	return decision->question == ASK_STANCE || decision->question == ASK_TACTIC;
}

static Cost cost_of_fight(Umpire *playout, const Decision *decision)
{
	const Position *position = playout->position;
	Cost cost = {.lost = -position->ground[decision->square].our_losses};
	while (!position->verdict && is_fighting(position, decision->square)) {
		cost.turns += !force_at(position, decision->square)->fight.screen.brigade;
		playout_turn(playout);
	}
	cost.lost += position->ground[decision->square].our_losses;
	return cost;
}

Cost play_out_cost(Umpire *playout, const Decision *decision)
{
	const Position *position = playout->position;
	if (cost_is_of_fight(decision))
		return cost_of_fight(playout, decision);
	Cost before = {position->turn, losses_so_far(position, decision->brigade)};
	while (!position->verdict && !(decision->brigade && has_arrived(position, decision->brigade)))
		playout_turn(playout);
	return (Cost){position->turn - before.turns,
	              losses_so_far(position, decision->brigade) - before.lost};
}

static void begin_trial(Umpire *playout, const Umpire *umpire, const Decision *decision, int choice,
                        int run)
{
	Error ignored;
	trial_begin(playout, umpire, FOR_COSTS, run);
	decision_take(playout, decision, choice, &ignored);
}

void forecast_costs(Umpire *playout, const Umpire *umpire, const Decision *decision,
                    CostSum costs[MAX_CHOICES])
{
	const Position *start = umpire->position;
	int64_t work = 0;
	memset(costs, 0, MAX_CHOICES * sizeof *costs);
	for (int run = 0; run < COST_RUNS && work < MOST_COST_WORK; run++) {
		for (int choice = 0; choice < decision->choice_count; choice++) {
			CostSum *sum = &costs[choice];
			begin_trial(playout, umpire, decision, choice, run);
			Cost cost = play_out_cost(playout, decision);
			*sum = (CostSum){run + 1, sum->turns + cost.turns, sum->lost + cost.lost};
			work += (int64_t)(playout->position->turn - start->turn) * work_of_a_turn(start);
		}
	}
}

static EndRecord end_after(Umpire *playout, const Umpire *umpire, const Decision *decision,
                           int choice, int run)
{
	begin_trial(playout, umpire, decision, choice, run);
	Verdict verdict = playout_to_end(playout);
	EndRecord end = position_tally(playout->position);
	end.verdict = verdict;
	return end;
}

bool choices_come_to_the_same(Umpire *playout, const Umpire *umpire, const Decision *decision,
                              const CostSum costs[MAX_CHOICES])
{
	for (int choice = 1; choice < decision->choice_count; choice++)
		if (costs[choice].turns != costs->turns || costs[choice].lost != costs->lost)
			return false;
	for (int run = 0; run < costs->runs; run++) {
		EndRecord first = end_after(playout, umpire, decision, 0, run);
		for (int choice = 1; choice < decision->choice_count; choice++) {
			EndRecord other = end_after(playout, umpire, decision, choice, run);
			if (other.verdict != first.verdict || other.lost != first.lost)
				return false;
		}
	}
	return true;
}

static int compare_ints(const void *a, const void *b)
{
	return *(const int *)a - *(const int *)b;
}

/* Plays one game out, and notes for each brigade the turn in which it first arrived. */
static Verdict note_arrivals(Umpire *playout, int arrivals[MAX_BRIGADES][OUTLOOK_RUNS], int run)
{
	const Position *position = playout->position;
	for (int i = 0; i < MAX_BRIGADES; i++)
		arrivals[i][run] = MAX_TURNS + 1;
	for (;; playout_turn(playout)) {
		for (int i = 0; i < position->brigade_count; i++)
			if (position->brigades[i].exists && has_arrived(position, i + 1))
				arrivals[i][run] = min_int(arrivals[i][run], max_int(1, position->turn));
		if (position->verdict)
			return position->verdict;
	}
}

/*
 * However the trials end, a player who is in a fight or being hunted does not feel that he has won.
 */
static bool is_under_attack(const Position *position)
{
	for (const Force *force = position->forces; force < position->forces + position->force_count;
	     force++)
		if (force->role == RAID || force->role == ADVANCE ||
		    (!is_marker(force) && is_in_contact(position, force)))
			return true;
	return false;
}

/* Troops who have been told to stand would lose any day, so they are tried on the march. */
static void send_on_those_who_stand(Umpire *playout)
{
	Error ignored;
	for (int number = 1; number <= playout->position->brigade_count; number++) {
		const Brigade *brigade = position_brigade(playout->position, number);
		if (brigade && brigade->goal.kind == GOAL_SQUARE)
			give_order(
				playout,
				&(Order){.brigade = number, .goal = natural_goal(playout, number, brigade->entry)},
				&ignored);
		else if (brigade && brigade->holds)
			give_order(playout, &(Order){.brigade = number, .march = true}, &ignored);
	}
}

static bool always_ends_in(Verdict verdict, Umpire *playout, const Umpire *umpire)
{
	const Position *start = umpire->position;
	if ((verdict == VICTORY && is_under_attack(start)) ||
	    playout->position->turn >= playout->horizon)
		return false;
	for (int run = OUTLOOK_RUNS; run < CERTAIN_RUNS; run++) {
		trial_begin(playout, umpire, FOR_OUTLOOK, run);
		if (verdict != VICTORY)
			send_on_those_who_stand(playout);
		if (playout_to_end(playout) != verdict)
			return false;
	}
	return true;
}

Outlook forecast_outlook(Umpire *playout, const Umpire *umpire)
{
	const Position *start = umpire->position;
	int arrivals[MAX_BRIGADES][OUTLOOK_RUNS];
	int early_wins = 0;
	Outlook outlook = {0};
	for (int run = 0; run < OUTLOOK_RUNS; run++) {
		trial_begin(playout, umpire, FOR_OUTLOOK, run);
		Verdict verdict = note_arrivals(playout, arrivals, run);
		early_wins += verdict == VICTORY &&
		              playout->position->turn < min_int(playout->position->turns, playout->horizon);
		outlook.certain = !run || verdict == outlook.certain ? verdict : NO_VERDICT;
	}
	if (outlook.certain && !always_ends_in(outlook.certain, playout, umpire))
		outlook.certain = NO_VERDICT;
	for (int i = 0; i < start->brigade_count; i++) {
		/* An escort arrives with those whom it keeps with. */
		const Goal *goal = &start->brigades[i].goal;
		int *turns = arrivals[position_brigade(start, goal->brigade) ? goal->brigade - 1 : i];
		qsort(turns, OUTLOOK_RUNS, sizeof(int), compare_ints);
		int in_time = 0;
		while (in_time < OUTLOOK_RUNS && turns[in_time] <= MAX_TURNS)
			in_time++;
		if (in_time > OUTLOOK_RUNS / 2) {
			outlook.tail_turn[i] = turns[OUTLOOK_RUNS / 2];
		} else if (early_wins > OUTLOOK_RUNS / 2) {
			outlook.tail_turn[i] = NOT_NEEDED;
		} else {
			outlook.tail_turn[i] = in_time ? turns[in_time / 2] : TOO_LATE;
			outlook.needs_luck[i] = in_time > 0;
		}
	}
	return outlook;
}

void forecast_route(Umpire *umpire, int number, Square goal, Itinerary *itinerary)
{
	const Brigade *brigade = position_brigade(umpire->position, number);
	const Unit *leader = brigade_leader(brigade);
	*itinerary = (Itinerary){.turns = -1};
	if (!leader)
		return;
	const Position *position = umpire->position;
	const Board *board = &position->scenario.board;
	Location here =
		unit_on_board(leader) ? leader->location : board_entry_location(board, brigade->entry);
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
