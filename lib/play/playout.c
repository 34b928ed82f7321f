/* Playing a position out on other dice: as a trial that weighs a choice, or as a game of a study.
 */
#include <math.h>

#include "play/internal.h"

/* A trial looks no further ahead than this, so that a day of 9,999 turns holds nobody up. */
enum { MOST_TRIAL_TURNS = 200, OVERTIME = 10 };

Umpire *playout_new(void)
{
	Umpire *playout = allocate(1, sizeof *playout);
	playout->position = position_new();
	return playout;
}

void playout_free(Umpire *playout)
{
	if (playout)
		free(playout->position);
	free(playout);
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

/* A picture has no seed, so the muster stands in for it, lest every game be tried on the same dice.
 */
void trial_begin(Umpire *playout, View view, uint64_t purpose, int run)
{
	const Position *start = view.judge->position;
	uint64_t seed = start->seed.value;
	for (const Unit *unit = NULL; start->picture && (unit = next_unit(start, unit));)
		seed = seed * 31 + (uint64_t)unit->mustered;
	seed = rng_mix(rng_mix(seed, purpose), (uint64_t)run);
	playout_begin(playout, view.judge->rules, start, seed + (seed == start->seed.value), false);
	playout->horizon = start->turn + MOST_TRIAL_TURNS;
}

static bool takes_time(Aim aim)
{
	return aim != AIM_PRESERVE && aim != AIM_DENY;
}

static bool counts_men(Aim aim)
{
	return aim == AIM_EXIT || !takes_time(aim);
}

/* Notes since when each objective has stood done, or -1. An exit is done once all who can have
 * left. */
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

Spare trial_finish(Umpire *playout)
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
	Spare spare = {1,
	               verdict == VICTORY,
	               verdict == DRAW,
	               score_earned(position, &playout->set, verdict),
	               .turns = MAX_TURNS,
	               .men = INT_MAX};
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

bool split_is_more_than_noise(int64_t for_one, int64_t for_other)
{
	double n = (double)(for_one + for_other);
	int64_t fewer = for_one < for_other ? for_one : for_other;
	double k = (double)fewer;
	double term = exp(lgamma(n + 1) - lgamma(k + 1) - lgamma(n - k + 1) - n * log(2)), tail = 0;
	/* The terms of the binomial's tail shrink fast, so only the first few are added. */
	for (; fewer >= 0 && term > tail * 1e-12; fewer--) {
		tail += term;
		term *= (double)fewer / (n - (double)fewer + 1);
	}
	return 2 * tail < 0.05;
}
