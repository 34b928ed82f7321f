/*
 * The odds of keeping some dice, without listing the ways that they can fall. Go through the faces
 * from the most wanted down, knowing the chance that so many dice showed better and scored so much.
 * Of the dice that are left, a binomial number show this face; once enough have, the score is
 * final.
 */
#include <stdlib.h>

#include "dice/reckon.h"

enum { MAX_STATES = 8 * 1000 * 1000 };

typedef struct {
	size_t dice, kept;
	size_t range;     /* of one die's score, which is counted from its least */
	double *states;   /* for each number of dice placed, the chance of each score */
	double *worse;    /* for each face, the chance of one less wanted */
	double *binomial; /* the chance that each number of dice show the face */
	Outcome *result;
} Keeper;

static double *state_of(const Keeper *keeper, size_t placed)
{
	return keeper->states + placed * ((keeper->kept - 1) * keeper->range + 1);
}

/* Works outward from the likeliest number, so that nothing overflows. */
static void fill_binomial(double *chances, size_t trials, double hit, double miss)
{
	size_t peak = hit > 0 ? (size_t)((double)trials * (hit / (hit + miss))) : 0;
	if (miss == 0)
		peak = trials;
	double sum = chances[peak] = 1;
	for (size_t n = peak; n < trials; n++)
		sum += chances[n + 1] = chances[n] * (double)(trials - n) / (double)(n + 1) * (hit / miss);
	for (size_t n = peak; n > 0; n--)
		sum += chances[n - 1] =
			miss == 0 ? 0 : chances[n] * (double)n / (double)(trials - n + 1) * (miss / hit);
	for (size_t n = 0; n <= trials; n++)
		chances[n] /= sum;
}

static void place_face(Keeper *keeper, size_t placed, size_t score)
{
	double *from = state_of(keeper, placed);
	size_t width = placed * keeper->range + 1, wanted = keeper->kept - placed;
	for (size_t more = 1; more < wanted; more++) {
		double *to = state_of(keeper, placed + more) + more * score;
		double chance = keeper->binomial[more];
		for (size_t i = 0; i < width; i++)
			to[i] += from[i] * chance;
	}
	double enough = 0;
	for (size_t more = wanted; more <= keeper->dice - placed; more++)
		enough += keeper->binomial[more];
	for (size_t i = 0; i < width; i++) {
		keeper->result[i + wanted * score].chance += from[i] * enough;
		from[i] *= keeper->binomial[0];
	}
}

static void place_faces(Keeper *keeper, const Pool *pool, const Odds *die, int64_t least)
{
	const Outcome *best = &die->outcomes[pool->keeps_lowest ? 0 : die->count - 1];
	ptrdiff_t step = pool->keeps_lowest ? 1 : -1, faces = (ptrdiff_t)die->count;
	for (ptrdiff_t rank = faces - 1; rank > 0; rank--)
		keeper->worse[rank - 1] = keeper->worse[rank] + best[rank * step].chance;
	keeper->states[0] = 1;
	for (ptrdiff_t rank = 0; rank < faces; rank++) {
		Outcome face = best[rank * step];
		for (size_t placed = keeper->kept; placed--;) {
			fill_binomial(keeper->binomial, keeper->dice - placed, face.chance,
			              keeper->worse[rank]);
			place_face(keeper, placed, (size_t)(pool_score(pool, face.total) - least));
		}
	}
}

/* A die with holes, such as d66, leaves totals that cannot fall. */
static void name_totals(Odds *odds, int64_t first, bool solid)
{
	size_t kept = 0;
	for (size_t i = 0; i < odds->count; i++)
		if (solid || odds->outcomes[i].chance > 0)
			odds->outcomes[kept++] = (Outcome){first + (int64_t)i, odds->outcomes[i].chance};
	odds->count = kept;
}

bool odds_of_kept(Budget *budget, const Pool *pool, const Odds *die, Odds *result)
{
	double range = pool->counts ? 1 : odds_width(die) - 1, kept = (double)pool->kept;
	double states = kept * ((kept - 1) * range + 1);
	double per_face = kept * 12 * (double)pool->count + states * (kept / 6 + 1);
	if (!budget_spend(budget,
	                  states > MAX_STATES ? 2.0 * FULL_EFFORT : per_face * (double)die->count) ||
	    !odds_make(budget, kept * range + 1, result))
		return false;
	Keeper keeper = {(size_t)pool->count, (size_t)pool->kept, (size_t)range,
	                 .result = result->outcomes};
	keeper.states = calloc((size_t)states + die->count + keeper.dice + 1, sizeof(double));
	if (!keeper.states) {
		odds_free(result);
		return fail(budget->error, "out of memory");
	}
	keeper.worse = keeper.states + (size_t)states;
	keeper.binomial = keeper.worse + die->count;
	int64_t least = pool->counts ? 0 : die->outcomes[0].total;
	place_faces(&keeper, pool, die, least);
	free(keeper.states);
	name_totals(result, least * pool->kept, pool->counts || odds_width(die) == (double)die->count);
	result->cut = die->cut * (double)pool->count;
	return true;
}
