/* Playing a position out on other dice, to see what is likely to come of a choice, or of none. */
#include "play/internal.h"

/* A trial looks no further ahead than this, so that a day of 9,999 turns holds nobody up. */
enum { MOST_TRIAL_TURNS = 200, OVERTIME = 10 };

Umpire *playout_new(void)
{
	Umpire *playout = allocate(1, sizeof *playout);
	playout->position = position_new();
	return playout;
}

Umpire *trial_umpire(void)
{
	static Umpire *umpire;
	return umpire ? umpire : (umpire = playout_new());
}

void playout_begin(Umpire *playout, const Rules *rules, const Position *start, uint64_t seed,
                   bool remuster)
{
	Position *position = playout->position;
	position_copy(position, start);
	if (start->picture)
		apply_rewind(position);
	playout->horizon = 0;
	umpire_attach(playout, rules, position);
	reseed(playout, seed, remuster);
	settle_discoveries(playout);
	while (position->turn < position->present && !position->verdict) {
		settle_fights(playout);
		begin_turn(playout);
		settle_discoveries(playout);
	}
}

uint64_t run_seed(uint64_t study_seed, int run)
{
	return rng_mix(study_seed, (uint64_t)run) % UINT64_C(1000000000000000);
}

/* A picture has no seed, so its muster stands in, lest every game be tried on the same dice. */
static Umpire *trial_begin(View view, uint64_t purpose, int run)
{
	Umpire *playout = trial_umpire();
	const Position *start = view.judge->position;
	uint64_t seed = start->seed.value;
	for (const Unit *unit = NULL; start->picture && (unit = next_unit(start, unit));)
		seed = seed * 31 + (uint64_t)unit->mustered;
	seed = rng_mix(rng_mix(seed, purpose), (uint64_t)run);
	playout_begin(playout, view.judge->rules, start, seed + (seed == start->seed.value), false);
	playout->horizon = start->turn + MOST_TRIAL_TURNS;
	return playout;
}

static bool takes_time(Aim aim)
{
	return aim != AIM_PRESERVE && aim != AIM_DENY;
}

static bool counts_men(Aim aim)
{
	return aim == AIM_EXIT || !takes_time(aim);
}

/* Notes since when each objective has stood done, or -1. An exit is, once all who can have left. */
static bool note_what_is_done(const Umpire *playout, int since[MAX_OBJECTIVES])
{
	const Position *position = playout->position;
	bool is_all_done = true;
	for (int i = 0; i < position->scenario.objective_count; i++) {
		Aim aim = position->scenario.objectives[i].aim;
		if (!takes_time(aim) || (aim == AIM_EXIT && since[i] >= 0))
			continue;
		Standing standing = objective_standing(playout, i);
		bool is_done =
			standing.earned == VICTORY || (aim == AIM_EXIT && standing.progress.done &&
		                                   standing.progress.done == standing.progress.possible);
		since[i] = !is_done ? -1 : since[i] < 0 ? position->turn : since[i];
		is_all_done &= is_done || position->finals[i].turn;
	}
	return is_all_done;
}

/* Returns with the last turn fought, and the verdict not yet given unless an event gave it. */
static bool play_until_over(Umpire *playout, int since[MAX_OBJECTIVES], bool stops_when_done)
{
	for (;;) {
		settle_fights(playout);
		bool is_done = note_what_is_done(playout, since);
		if (playout->position->verdict || game_has_run_out(playout) || (is_done && stops_when_done))
			return is_done;
		begin_turn(playout);
		settle_discoveries(playout);
	}
}

/* If the day ends with something still to be done, it goes on to see by how much. */
static Spare trial_finish(Umpire *playout)
{
	const Position *position = playout->position;
	const Scenario *scenario = &position->scenario;
	int since[MAX_OBJECTIVES];
	memset(since, -1, sizeof since);
	bool is_late = !play_until_over(playout, since, false) && position->turn >= position->turns;
	int dusk = position->turns;
	if (!is_late && !position->verdict)
		begin_turn(playout);
	Verdict verdict = position->verdict ? position->verdict : verdict_now(playout);
	Spare spare = {1, verdict == VICTORY, verdict == DRAW, .turns = MAX_TURNS, .men = INT_MAX};
	spare.score = score_earned(position, &playout->set, verdict);
	for (int i = 0; i < scenario->objective_count; i++) {
		Standing standing = objective_standing(playout, i);
		if (counts_men(scenario->objectives[i].aim))
			spare.men = min_int(spare.men, scenario->objectives[i].aim == AIM_DENY
			                                   ? standing.victory - standing.progress.done
			                                   : standing.progress.possible - standing.victory);
	}
	if (!position->verdict) {
		umpire_record(playout, &(Record){.kind = KIND_EVENT, .event.day = just(OVERTIME)}, NULL);
		play_until_over(playout, since, true);
	}
	for (int i = 0; i < scenario->objective_count; i++) {
		int deadline = scenario->objectives[i].by ? scenario->objectives[i].by : dusk;
		if (takes_time(scenario->objectives[i].aim))
			spare.turns = min_int(spare.turns, since[i] < 0 ? -OVERTIME : deadline - since[i]);
	}
	spare.turns = spare.turns == MAX_TURNS ? 0 : spare.turns;
	spare.men = spare.men == INT_MAX ? 0 : spare.men;
	return spare;
}

Spare trial_run(Trial trial, int run)
{
	Error ignored;
	Umpire *playout = trial_begin(trial.view, trial.purpose, run);
	if (trial.decision)
		decision_take(playout, trial.decision, trial.choice, &ignored);
	return trial_finish(playout);
}

Spare trial_runs(Trial trial, int runs)
{
	Spare sum = {0};
	for (int run = 0; run < runs; run++) {
		Spare spare = trial_run(trial, run);
		spare_add(&sum, &spare, +1);
	}
	return sum;
}

/* Routes cost more on a bigger board. */
int64_t work_of_a_trial(const Position *position)
{
	const Board *board = &position->scenario.board;
	int turns =
		min_int(max_int(position->turns - position->turn, 0), MOST_TRIAL_TURNS) + OVERTIME / 2;
	return (int64_t)turns * (position->unit_count + 1) * (1 + board->columns * board->rows / 64);
}

void spare_add(Spare *sum, const Spare *more, int sign)
{
	sum->runs += sign > 0 ? more->runs : 0;
	sum->victories += sign * more->victories;
	sum->draws += sign * more->draws;
	sum->score += sign * more->score;
	sum->turns += sign * more->turns;
	sum->men += sign * more->men;
}

Margins margins_of(const Position *position)
{
	Margins margins = {0};
	for (int i = 0; i < position->scenario.objective_count; i++) {
		margins.has_time |= takes_time(position->scenario.objectives[i].aim);
		margins.has_men |= counts_men(position->scenario.objectives[i].aim);
	}
	return margins;
}

/* ---- Forecasts ---- */

/* The player waits for these, so a huge game gets fewer runs. */
enum { PRICE_RUNS = 64, HOPE_RUNS = 200, MOST_WORK = 500 * 1000 };

static int runs_within(const Position *position, int runs, int64_t work)
{
	int64_t affordable = work / work_of_a_trial(position);
	return affordable < runs ? max_int(1, (int)affordable) : runs;
}

/* The survivors of a disaster finish early, but a day that is not won has no time over. */
static int turns_over(const Spare *outcome)
{
	return outcome->victories ? outcome->turns : min_int(outcome->turns, 0);
}

Spare price_of(const Spare outcomes[], int runs)
{
	Spare price = {0};
	for (int run = 0; run < runs; run++) {
		Spare one = outcomes[run], other = outcomes[(run + 1) % runs];
		one.turns = min_int(turns_over(&one), turns_over(&other));
		one.men = min_int(one.men, other.men);
		spare_add(&price, &one, +1);
	}
	return price;
}

void price_choices(View view, const Decision *decision, Spare prices[MAX_CHOICES])
{
	int runs = runs_within(view.judge->position, PRICE_RUNS, MOST_WORK / decision->choice_count);
	Spare outcomes[PRICE_RUNS];
	for (int i = 0; i < decision->choice_count; i++) {
		for (int run = 0; run < runs; run++)
			outcomes[run] = trial_run((Trial){view, FOR_PRICES, decision, i}, run);
		prices[i] = price_of(outcomes, runs);
	}
}

Spare spare_as_things_stand(View view, int runs, int64_t work)
{
	return trial_runs((Trial){view, .purpose = FOR_OUTLOOK},
	                  runs_within(view.judge->position, runs, work));
}

bool some_choice_wins_more(View view, const Decision *decision)
{
	enum { RUNS = 20, WORK = 100 * 1000, LEAST_GAIN = 2 };
	Trial trial = {view, FOR_OUTLOOK, decision, 0};
	int runs = runs_within(view.judge->position, RUNS, WORK / decision->choice_count);
	int needed = trial_runs(trial, runs).victories + LEAST_GAIN;
	while (++trial.choice < decision->choice_count && trial_runs(trial, runs).victories < needed)
		continue;
	return trial.choice < decision->choice_count;
}

/* Troops who have been told to stand would lose any day, so they are tried on the march. */
static void send_on_those_who_stand(Umpire *playout)
{
	for (int number = 1; number <= playout->position->brigade_count; number++) {
		const Brigade *brigade = position_brigade(playout->position, number);
		Order order = {.brigade = number};
		if (brigade && brigade->goal.kind == GOAL_SQUARE &&
		    !is_defence(&playout->position->scenario))
			order.goal = natural_goal(playout, number, brigade->entry);
		else if (brigade && brigade->holds)
			order.march = true;
		else
			continue;
		give_order(playout, &order, &(Error){0});
	}
}

/* With too few trials to be sure, or a day too long to see the end of, there is always hope. */
Verdict best_hope(View view)
{
	const Position *position = view.judge->position;
	bool is_sure = runs_within(position, HOPE_RUNS, MOST_WORK) == HOPE_RUNS;
	Verdict best = is_sure ? DEFEAT : VICTORY;
	for (int run = 0; run < HOPE_RUNS && best != VICTORY; run++) {
		Umpire *playout = trial_begin(view, FOR_OUTLOOK, run);
		send_on_those_who_stand(playout);
		Spare spare = trial_finish(playout);
		best = spare.victories || playout->horizon < position->turns ? VICTORY
		       : spare.draws                                         ? DRAW
		                                                             : best;
	}
	return best;
}
