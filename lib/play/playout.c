/* Playing a position out on other dice, once or for a study. */
#include <math.h>

#include "play/internal.h"

Umpire *playout_new(void)
{
	Umpire *playout = allocate(1, sizeof *playout);
	if (playout && (playout->position = position_new()))
		return playout;
	free(playout);
	return NULL;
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
	position_copy(playout->position, start);
	playout->horizon = 0;
	umpire_attach(playout, rules, playout->position);
	reseed(playout, seed, remuster);
	settle_discoveries(playout);
}

void trial_begin(Umpire *playout, const Umpire *umpire, uint64_t purpose, int run)
{
	const Position *start = umpire->position;
	playout_begin(playout, umpire->rules, start, trial_seed(start, purpose, run), false);
	playout->horizon = start->turn + MOST_TRIAL_TURNS;
}

void playout_turn(Umpire *playout)
{
	settle_fights(playout);
	begin_turn(playout);
	settle_discoveries(playout);
}

Verdict playout_to_end(Umpire *playout)
{
	while (!playout->position->verdict)
		playout_turn(playout);
	return playout->position->verdict;
}

uint64_t run_seed(uint64_t study_seed, int run)
{
	return rng_mix(study_seed, (uint64_t)run) % UINT64_C(1000000000000000);
}

uint64_t trial_seed(const Position *position, uint64_t purpose, int run)
{
	uint64_t seed = rng_mix(rng_mix(position->seed.value, purpose), (uint64_t)run);
	return seed + (seed == position->seed.value);
}

/* Routes cost more on a bigger board. */
int work_of_a_turn(const Position *position)
{
	const Board *board = &position->scenario.board;
	return (position->unit_count + 1) * (1 + board->columns * board->rows / 64);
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
