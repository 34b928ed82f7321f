/* Two sets of odds into one: by convolution for a sum without holes, and else pair by pair. */
#include <stdlib.h>

#include "dice/reckon.h"

/* What each way costs, in steps. */
enum { MAKING_STEPS = 8, PAIR_STEPS = 8, WINDOW_STEPS = 5, SORTING_STEPS = 200 };

/* Chances are multiplied at this scale, where few products are subnormal, and so slow. */
#define SCALE 0x1p1000

bool budget_spend(Budget *budget, double steps)
{
	budget->effort -= steps;
	return budget->effort >= 0 ||
	       fail(budget->error,
	            "these odds are over the limit of %d steps of work; use fewer or "
	            "smaller dice, or sample them with roll -n",
	            FULL_EFFORT);
}

bool odds_make(Budget *budget, double count, Odds *odds)
{
	*odds = (Odds){0};
	if (count > MAX_OUTCOMES)
		return fail(budget->error,
		            "these odds are over the limit of %d outcomes; use fewer or "
		            "smaller dice, or sample them with roll -n",
		            MAX_OUTCOMES);
	if (!budget_spend(budget, count * MAKING_STEPS))
		return false;
	odds->count = (size_t)count;
	odds->outcomes = calloc(odds->count + 1, sizeof *odds->outcomes);
	return odds->outcomes || fail(budget->error, "out of memory");
}

void odds_free(Odds *odds)
{
	free(odds->outcomes);
	*odds = (Odds){0};
}

/* By chance too, so that every qsort leaves the same sums to be made. */
static int compare_outcomes(const void *a, const void *b)
{
	const Outcome *x = a, *y = b;
	if (x->total != y->total)
		return x->total < y->total ? -1 : 1;
	return (x->chance > y->chance) - (x->chance < y->chance);
}

bool odds_gather(Budget *budget, Odds *odds)
{
	Outcome *all = odds->outcomes;
	size_t sorted = 1, kept = 0;
	while (sorted < odds->count && all[sorted - 1].total <= all[sorted].total)
		sorted++;
	if (sorted < odds->count) {
		if (!budget_spend(budget, (double)odds->count * SORTING_STEPS)) {
			odds_free(odds);
			return false;
		}
		qsort(all, odds->count, sizeof *all, compare_outcomes);
	}
	for (size_t i = 0; i < odds->count; i++) {
		if (kept && all[kept - 1].total == all[i].total)
			all[kept - 1].chance += all[i].chance;
		else
			all[kept++] = all[i];
	}
	odds->count = kept;
	return true;
}

/* The outcomes between those whose chance has vanished. */
static Odds core_of(const Odds *odds)
{
	Odds core = *odds;
	while (core.count > 1 && core.outcomes[0].chance == 0)
		core.outcomes++, core.count--;
	while (core.count > 1 && core.outcomes[core.count - 1].chance == 0)
		core.count--;
	return core;
}

static bool convolve(Budget *budget, const Odds *a, const Odds *b, Odds *sum)
{
	Odds x = core_of(a), y = core_of(b);
	if (!budget_spend(budget, (double)x.count * (double)y.count) ||
	    !odds_make(budget, (double)(a->count + b->count - 1), sum))
		return false;
	Outcome *start = sum->outcomes + (x.outcomes - a->outcomes) + (y.outcomes - b->outcomes);
	for (size_t i = 0; i < x.count; i++) {
		double scaled = x.outcomes[i].chance * SCALE;
		for (size_t j = 0; j < y.count; j++)
			start[i + j].chance += scaled * y.outcomes[j].chance;
	}
	for (size_t i = 0; i < sum->count; i++) {
		sum->outcomes[i].total = a->outcomes[0].total + b->outcomes[0].total + (int64_t)i;
		sum->outcomes[i].chance /= SCALE;
	}
	return true;
}

/* For results that lie close: each has a slot, whose total is 1 once some pair has led to it. */
static bool tally_pairs(Budget *budget, const Node *operation, const Odds *a, const Odds *b,
                        Test range, Odds *result)
{
	if (!odds_make(budget, (double)(range.high - range.low + 1), result))
		return false;
	for (const Outcome *x = a->outcomes; x < a->outcomes + a->count; x++) {
		for (const Outcome *y = b->outcomes; y < b->outcomes + b->count; y++) {
			Outcome *slot =
				&result->outcomes[node_apply(operation, x->total, y->total) - range.low];
			*slot = (Outcome){1, slot->chance + x->chance * y->chance};
		}
	}
	size_t kept = 0;
	for (size_t i = 0; i < result->count; i++)
		if (result->outcomes[i].total)
			result->outcomes[kept++] =
				(Outcome){range.low + (int64_t)i, result->outcomes[i].chance};
	result->count = kept;
	return true;
}

static bool combine_pairs(Budget *budget, const Node *operation, const Odds *a, const Odds *b,
                          Odds *result)
{
	double pairs = (double)a->count * (double)b->count;
	if (!budget_spend(budget, pairs * PAIR_STEPS * (operation->kind == NODE_DIVIDE ? 3 : 1)))
		return false;
	Test range = {INT64_MAX, -INT64_MAX};
	for (size_t i = 0; i < a->count; i++) {
		for (size_t j = 0; j < b->count; j++) {
			int64_t total = node_apply(operation, a->outcomes[i].total, b->outcomes[j].total);
			range = (Test){min_64(range.low, total), max_64(range.high, total)};
		}
	}
	uint64_t spread = (uint64_t)range.high - (uint64_t)range.low;
	if (spread < MAX_OUTCOMES && (double)spread < 4 * pairs)
		return tally_pairs(budget, operation, a, b, range, result);
	if (!odds_make(budget, pairs, result))
		return false;
	Outcome *next = result->outcomes;
	for (const Outcome *x = a->outcomes; x < a->outcomes + a->count; x++)
		for (const Outcome *y = b->outcomes; y < b->outcomes + b->count; y++)
			*next++ = (Outcome){node_apply(operation, x->total, y->total), x->chance * y->chance};
	return odds_gather(budget, result);
}

bool odds_combine(Budget *budget, const Node *operation, const Odds *a, const Odds *b, Odds *result)
{
	*result = (Odds){0};
	bool solid = odds_width(a) == (double)a->count && odds_width(b) == (double)b->count;
	bool done = operation->kind == NODE_ADD && solid
	                ? convolve(budget, a, b, result)
	                : combine_pairs(budget, operation, a, b, result);
	result->cut = a->cut + b->cut;
	return done;
}

/*
 * One more die makes each chance the mean of a window of `sides` old ones. A window is the end of
 * one block of that size and the start of the next, so two running sums serve for all of them.
 */
static void add_plain_die(Outcome *sum, double *ends, size_t length, size_t sides)
{
	double share = 1 / (double)sides;
	for (size_t block = 0; block < length; block += sides) {
		size_t size = length - block < sides ? length - block : sides;
		Outcome *at = sum + block;
		double *earlier = ends + (block / sides % 2) * sides;
		double *own = ends + (1 - block / sides % 2) * sides;
		double running = 0;
		for (size_t i = size; i--; running += at[i].chance)
			own[i] = running;
		running = 0;
		for (size_t i = 0; i < size; i++) {
			running += at[i].chance;
			at[i].chance = (running + (block ? earlier[i] : 0)) * share;
		}
	}
}

bool odds_of_plain_sum(Budget *budget, int64_t count, int64_t sides, Odds *result)
{
	double width = (double)count * (double)(sides - 1) + 1;
	if (!odds_make(budget, width, result))
		return false;
	double *ends = NULL;
	if (budget_spend(budget, width * (double)count * WINDOW_STEPS / 2) &&
	    !(ends = calloc(2 * (size_t)sides, sizeof *ends)))
		error_set(budget->error, BAD_INPUT, "out of memory");
	if (!ends) {
		odds_free(result);
		return false;
	}
	result->outcomes[0].chance = SCALE;
	for (int64_t dice = 1; dice <= count; dice++)
		add_plain_die(result->outcomes, ends, (size_t)(dice * (sides - 1) + 1), (size_t)sides);
	for (size_t i = 0; i < result->count; i++)
		result->outcomes[i] = (Outcome){count + (int64_t)i, result->outcomes[i].chance / SCALE};
	free(ends);
	return true;
}
