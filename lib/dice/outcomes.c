/* Lists of outcomes, and the odds of an operator from those of operands that fall independently. */
#include <math.h>

#include "dice/internal.h"

/* What each outcome costs, in steps. */
enum { MAKING_STEPS = 8, SORTING_STEPS = 200 };

bool budget_spend(Budget *budget, double steps)
{
	budget->effort -= steps;
	return budget_holds(budget);
}

Odds odds_make(Budget *budget, double count)
{
	budget->has_too_many_outcomes |= budget_holds(budget) && count > MAX_OUTCOMES;
	size_t room = budget_spend(budget, count * MAKING_STEPS) ? (size_t)count : 0;
	return (Odds){allocate(room + 1, sizeof(Outcome)), room, 0};
}

void odds_free(Odds *odds)
{
	free(odds->outcomes);
	*odds = (Odds){0};
}

Odds odds_of_number(Budget *budget, int64_t total)
{
	Odds odds = odds_make(budget, 1);
	odds.outcomes[0] = (Outcome){total, 1};
	return odds;
}

double odds_width(const Odds *odds)
{
	int64_t least = odds->outcomes[0].total, most = odds->outcomes[odds->count - 1].total;
	return (double)((uint64_t)most - (uint64_t)least) + 1;
}

/* Ties go by chance, so that sums are made in the same order with any C library. */
static int compare_outcomes(const void *a, const void *b)
{
	const Outcome *x = a, *y = b;
	if (x->total != y->total)
		return x->total < y->total ? -1 : 1;
	return (x->chance > y->chance) - (x->chance < y->chance);
}

void odds_sort(Budget *budget, Odds *odds)
{
	Outcome *all = odds->outcomes;
	size_t sorted = 1, kept = 0;
	while (sorted < odds->count && all[sorted - 1].total <= all[sorted].total)
		sorted++;
	if (sorted < odds->count && budget_spend(budget, (double)odds->count * SORTING_STEPS))
		qsort(all, odds->count, sizeof *all, compare_outcomes);
	for (size_t i = 0; i < odds->count; i++) {
		if (kept && all[kept - 1].total == all[i].total)
			all[kept - 1].chance += all[i].chance;
		else
			all[kept++] = all[i];
	}
	odds->count = kept;
}

void odds_add_case(Budget *budget, Odds *odds, const Odds *other, double weight)
{
	Odds both = odds_make(budget, (double)(odds->count + other->count));
	for (size_t i = 0, j = 0; i + j < both.count;) {
		Outcome *next = &both.outcomes[i + j];
		if (i < odds->count &&
		    (j >= other->count || odds->outcomes[i].total <= other->outcomes[j].total)) {
			*next = odds->outcomes[i++];
		} else {
			*next = other->outcomes[j++];
			next->chance *= weight;
		}
	}
	both.cut = odds->cut + other->cut * weight;
	odds_free(odds);
	*odds = both;
	odds_sort(budget, odds);
}

static void odds_negate(Odds *odds)
{
	for (size_t low = 0, high = odds->count; low < high--; low++) {
		Outcome first = odds->outcomes[low], last = odds->outcomes[high];
		odds->outcomes[low] = (Outcome){-last.total, last.chance};
		odds->outcomes[high] = (Outcome){-first.total, first.chance};
	}
}

void odds_cut_tails(Odds *odds, const Reach *reach, double chance)
{
	Outcome *all = odds->outcomes;
	double above = 0, below = 0;
	size_t first = 0;
	while (reach->open_above && odds->count > 1 && above + all[odds->count - 1].chance < chance)
		above += all[--odds->count].chance;
	while (reach->open_below && first + 1 < odds->count && below + all[first].chance < chance)
		below += all[first++].chance;
	odds->count -= first;
	memmove(all, all + first, odds->count * sizeof *all);
	odds->cut += above + below;
}

/* The mean of the distance from `origin`, or of its square. */
static double moment(const Odds *odds, double origin, bool squared)
{
	double sum = 0;
	for (size_t i = 0; i < odds->count; i++) {
		double distance = (double)odds->outcomes[i].total - origin;
		sum += odds->outcomes[i].chance * distance * (squared ? distance : 1);
	}
	return sum;
}

double odds_mean(const Odds *odds)
{
	double rough = moment(odds, 0, false);
	return rough + moment(odds, rough, false);
}

double odds_deviation(const Odds *odds)
{
	return sqrt(moment(odds, odds_mean(odds), true));
}

/*
 * A sum of totals that have no gaps is a convolution. A minimum, a maximum or a comparison takes
 * one pass up both lists of totals. Anything else is worked out for each pair of totals.
 */

enum { PAIR_STEPS = 8 }; /* what one pair costs */

/* A view of the outcomes without those at each end whose chance is too small for a double. */
static Odds without_zero_ends(const Odds *odds)
{
	Odds core = *odds;
	while (core.count > 1 && core.outcomes[0].chance == 0)
		core.outcomes++, core.count--;
	while (core.count > 1 && core.outcomes[core.count - 1].chance == 0)
		core.count--;
	return core;
}

static Odds convolve(Budget *budget, const Odds *a, const Odds *b)
{
	Odds x = without_zero_ends(a), y = without_zero_ends(b);
	budget_spend(budget, (double)x.count * (double)y.count);
	Odds sum = odds_make(budget, (double)(a->count + b->count - 1));
	if (!sum.count)
		return sum;
	Outcome *start = sum.outcomes + (x.outcomes - a->outcomes) + (y.outcomes - b->outcomes);
	/* Two of x at a time, which halves the loads and stores that limit this loop. */
	for (size_t i = 0; i < x.count; i += 2) {
		double first = x.outcomes[i].chance * CHANCE_SCALE, previous = 0;
		double second = i + 1 < x.count ? x.outcomes[i + 1].chance * CHANCE_SCALE : 0;
		for (size_t j = 0; j < y.count; j++) {
			double chance = y.outcomes[j].chance;
			start[i + j].chance = start[i + j].chance + first * chance + second * previous;
			previous = chance;
		}
		if (i + 1 < x.count)
			start[i + y.count].chance += second * previous;
	}
	for (size_t i = 0; i < sum.count; i++) {
		sum.outcomes[i].total = a->outcomes[0].total + b->outcomes[0].total + (int64_t)i;
		sum.outcomes[i].chance /= CHANCE_SCALE;
	}
	return sum;
}

/*
 * Results that lie close are tallied: each has a slot, whose total is 1 once some pair has led to
 * it. Those that are scattered are listed and sorted.
 */
static Odds combine_pairs(Budget *budget, const Node *operation, const Odds *a, const Odds *b)
{
	enum { DIVIDING_COST = 3, MOST_SLOTS_FOR_A_PAIR = 4 };
	const Outcome *a_end = a->outcomes + a->count, *b_end = b->outcomes + b->count;
	double pairs = (double)a->count * (double)b->count;
	int steps = PAIR_STEPS * (operation->kind == NODE_DIVIDE ? DIVIDING_COST : 1);
	if (!budget_spend(budget, pairs * steps))
		return odds_make(budget, 0);
	int64_t least = INT64_MAX, most = -INT64_MAX;
	for (const Outcome *x = a->outcomes; x < a_end; x++) {
		for (const Outcome *y = b->outcomes; y < b_end; y++) {
			int64_t total = node_apply(operation, x->total, y->total);
			least = min_64(least, total);
			most = max_64(most, total);
		}
	}
	double spread = (double)((uint64_t)most - (uint64_t)least);
	bool tallies = spread < MAX_OUTCOMES && spread < MOST_SLOTS_FOR_A_PAIR * pairs;
	Odds result = odds_make(budget, tallies ? spread + 1 : pairs);
	Outcome *all = result.outcomes, *next = all;
	for (const Outcome *x = a->outcomes; result.count && x < a_end; x++) {
		for (const Outcome *y = b->outcomes; y < b_end; y++) {
			int64_t total = node_apply(operation, x->total, y->total);
			if (tallies)
				all[total - least] =
					(Outcome){1, all[total - least].chance + x->chance * y->chance};
			else
				*next++ = (Outcome){total, x->chance * y->chance};
		}
	}
	for (size_t i = 0; tallies && i < result.count; i++)
		if (all[i].total)
			*next++ = (Outcome){least + (int64_t)i, all[i].chance};
	result.count = (size_t)(next - all);
	odds_sort(budget, &result);
	return result;
}

/* The greater operand shows `total`: the left one if `sign` is 1, the right if -1, or both if 0. */
static void add_ranked(const Node *operation, int sign, int64_t total, double chance, Odds *result)
{
	if (operation->kind == NODE_COMPARE)
		total = test_passes(operation->test, sign);
	Outcome *end = result->outcomes + result->count;
	/* A maximum can only repeat the last total, and a comparison has only two. */
	for (size_t back = 1; back <= 2 && back <= result->count; back++) {
		if ((end - back)->total == total) {
			(end - back)->chance += chance;
			return;
		}
	}
	*end = (Outcome){total, chance};
	result->count++;
}

/* For a comparison, or else the maximum: each total is the greater if the other has been passed. */
static Odds combine_by_rank(Budget *budget, const Node *operation, const Odds *a, const Odds *b)
{
	double widest = operation->kind == NODE_COMPARE ? 2 : max_real(odds_width(a), odds_width(b));
	double totals = (double)(a->count + b->count), below_a = 0, below_b = 0;
	budget_spend(budget, totals * PAIR_STEPS);
	Odds result = odds_make(budget, min_real(widest, totals));
	result.count = 0;
	for (size_t i = 0, j = 0; budget_holds(budget) && (i < a->count || j < b->count);) {
		const Outcome *x = &a->outcomes[i], *y = &b->outcomes[j];
		bool in_a = i < a->count && (j == b->count || x->total <= y->total);
		bool in_b = j < b->count && (i == a->count || y->total <= x->total);
		if (in_a && j)
			add_ranked(operation, 1, x->total, x->chance * below_b, &result);
		if (in_b && i)
			add_ranked(operation, -1, y->total, y->chance * below_a, &result);
		if (in_a && in_b)
			add_ranked(operation, 0, x->total, x->chance * y->chance, &result);
		below_a += in_a ? a->outcomes[i++].chance : 0;
		below_b += in_b ? b->outcomes[j++].chance : 0;
	}
	odds_sort(budget, &result);
	return result;
}

static Odds sum_of(Budget *budget, const Odds *a, const Odds *b)
{
	static const Node addition = {.kind = NODE_ADD};
	bool solid = odds_width(a) == (double)a->count && odds_width(b) == (double)b->count;
	return solid ? convolve(budget, a, b) : combine_pairs(budget, &addition, a, b);
}

void odds_add(Budget *budget, Odds *odds, const Odds *more)
{
	if (!budget_holds(budget))
		return;
	Odds sum = sum_of(budget, odds, more);
	sum.cut = odds->cut + more->cut;
	odds_free(odds);
	*odds = sum;
}

Odds odds_combine(Budget *budget, const Node *operation, Odds *a, Odds *b)
{
	NodeKind kind = operation->kind;
	Odds result = {0};
	if (!budget_holds(budget))
		return result;
	/* A difference is a sum, and a minimum is a maximum, of totals that are negated. */
	if (kind == NODE_MIN)
		odds_negate(a);
	if (kind == NODE_MIN || kind == NODE_SUBTRACT)
		odds_negate(b);
	if (kind == NODE_ADD || kind == NODE_SUBTRACT)
		result = sum_of(budget, a, b);
	else if (kind == NODE_MIN || kind == NODE_MAX || kind == NODE_COMPARE)
		result = combine_by_rank(budget, operation, a, b);
	else
		result = combine_pairs(budget, operation, a, b);
	if (kind == NODE_MIN)
		odds_negate(&result);
	result.cut = a->cut + b->cut;
	return result;
}
