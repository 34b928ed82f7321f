/* What is likely to come of each choice, or of none: a few dozen trial games. */
#include "play/internal.h"

/* The player waits for these, so a huge game gets fewer runs. */
enum { PRICE_RUNS = 64, HOPE_RUNS = 200, MOST_WORK = 500 * 1000 };

static int runs_within(const Position *position, int runs, int64_t work)
{
	int64_t affordable = work / work_of_a_trial(position);
	return affordable < runs ? max_int(1, (int)affordable) : runs;
}

void price_choices(Umpire *playout, View view, const Decision *decision, Spare prices[MAX_CHOICES])
{
	int runs = runs_within(view.judge->position, PRICE_RUNS, MOST_WORK / decision->choice_count);
	Error ignored;
	for (int choice = 0; choice < decision->choice_count; choice++) {
		prices[choice] = (Spare){0};
		for (int run = 0; run < runs; run++) {
			trial_begin(playout, view, FOR_PRICES, run);
			decision_take(playout, decision, choice, &ignored);
			Spare spare = trial_finish(playout);
			spare_add(&prices[choice], &spare, +1);
		}
	}
}

/* A turn is weighed as two men. Room in the wider margin counts for a little. */
static int width_of(Margins margins, const Spare *spare)
{
	int men = margins.has_men ? spare->men : 2 * spare->turns;
	int time = margins.has_time ? 2 * spare->turns : men;
	return 3 * min_int(time, men) + max_int(time, men);
}

int choice_with_most_to_spare(View view, const Decision *decision, const Spare prices[MAX_CHOICES])
{
	Margins margins = margins_of(view.judge->position);
	int best = 0;
	for (int choice = 1; choice < decision->choice_count; choice++)
		if (width_of(margins, &prices[choice]) > width_of(margins, &prices[best]))
			best = choice;
	return best;
}

Spare spare_as_things_stand(Umpire *playout, View view, int runs, int64_t work)
{
	Spare sum = {0};
	runs = runs_within(view.judge->position, runs, work);
	for (int run = 0; run < runs; run++) {
		trial_begin(playout, view, FOR_OUTLOOK, run);
		Spare spare = trial_finish(playout);
		spare_add(&sum, &spare, +1);
	}
	return sum;
}

bool is_as_good_as_won(View view)
{
	enum { RUNS = 16, WORK = 20 * 1000 };
	if (runs_within(view.judge->position, RUNS, WORK) < RUNS)
		return false;
	Umpire *playout = playout_new();
	bool is_won = true;
	for (int run = 0; is_won && run < RUNS; run++) {
		trial_begin(playout, view, FOR_OUTLOOK, run);
		is_won = trial_finish(playout).victories;
	}
	playout_free(playout);
	return is_won;
}

/* Troops who have been told to stand would lose any day, so they are tried on the march. */
static void send_on_those_who_stand(Umpire *playout)
{
	Error ignored;
	for (int number = 1; number <= playout->position->brigade_count; number++) {
		const Brigade *brigade = position_brigade(playout->position, number);
		if (brigade && brigade->goal.kind == GOAL_SQUARE &&
		    !is_defence(&playout->position->scenario))
			give_order(
				playout,
				&(Order){.brigade = number, .goal = natural_goal(playout, number, brigade->entry)},
				&ignored);
		else if (brigade && brigade->holds)
			give_order(playout, &(Order){.brigade = number, .march = true}, &ignored);
	}
}

/* With too few trials to be sure, or a day too long to see the end of, there is always hope. */
Verdict best_hope(Umpire *playout, View view)
{
	const Position *position = view.judge->position;
	bool is_sure = runs_within(position, HOPE_RUNS, MOST_WORK) == HOPE_RUNS;
	Verdict best = is_sure ? DEFEAT : VICTORY;
	for (int run = 0; run < HOPE_RUNS && best != VICTORY; run++) {
		trial_begin(playout, view, FOR_OUTLOOK, run);
		send_on_those_who_stand(playout);
		Spare spare = trial_finish(playout);
		best = spare.victories || playout->horizon < position->turns ? VICTORY
		       : spare.draws                                         ? DRAW
		                                                             : best;
	}
	return best;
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
