/* Lists of outcomes, and the odds of an operator from those of operands that fall independently. */
#include <math.h>

#include "dice/internal.h"

/* What each outcome costs, in steps. */
enum { MAKING_STEPS = 8, SORTING_STEPS = 200 };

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
	odds->outcomes = allocate(odds->count + 1, sizeof *odds->outcomes);
	return true;
}

void odds_free(Odds *odds)
{
	free(odds->outcomes);
	*odds = (Odds){0};
}

bool odds_of_number(Budget *budget, int64_t total, Odds *odds)
{
	if (!odds_make(budget, 1, odds))
		return false;
	odds->outcomes[0] = (Outcome){total, 1};
	return true;
}

/* Ties go by chance, so that sums are made in the same order with any C library. */
static int compare_outcomes(const void *a, const void *b)
{
	const Outcome *x = a, *y = b;
	if (x->total != y->total)
		return x->total < y->total ? -1 : 1;
	return (x->chance > y->chance) - (x->chance < y->chance);
}

bool odds_sort(Budget *budget, Odds *odds)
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

bool odds_add_case(Budget *budget, Odds *odds, const Odds *other, double weight)
{
	Odds both;
	bool made = odds_make(budget, (double)(odds->count + other->count), &both);
	for (size_t i = 0, j = 0; made && i + j < both.count;) {
		Outcome *next = &both.outcomes[i + j];
		if (i < odds->count &&
		    (j >= other->count || odds->outcomes[i].total <= other->outcomes[j].total)) {
			*next = odds->outcomes[i++];
		} else {
			*next = other->outcomes[j++];
			next->chance *= weight;
		}
	}
	both.cut = made ? odds->cut + other->cut * weight : 0;
	odds_free(odds);
	*odds = both;
	return made && odds_sort(budget, odds);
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

static bool convolve(Budget *budget, const Odds *a, const Odds *b, Odds *sum)
{
	Odds x = without_zero_ends(a), y = without_zero_ends(b);
	if (!budget_spend(budget, (double)x.count * (double)y.count) ||
	    !odds_make(budget, (double)(a->count + b->count - 1), sum))
		return false;
	Outcome *start = sum->outcomes + (x.outcomes - a->outcomes) + (y.outcomes - b->outcomes);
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
	for (size_t i = 0; i < sum->count; i++) {
		sum->outcomes[i].total = a->outcomes[0].total + b->outcomes[0].total + (int64_t)i;
		sum->outcomes[i].chance /= CHANCE_SCALE;
	}
	return true;
}

/* For results that lie close: each has a slot, whose total is 1 once some pair has led to it. */
static bool tally_pairs(Budget *budget, const Node *operation, const Odds *a, const Odds *b,
                        int64_t least, int64_t most, Odds *result)
{
	if (!odds_make(budget, (double)(most - least + 1), result))
		return false;
	for (const Outcome *x = a->outcomes; x < a->outcomes + a->count; x++) {
		for (const Outcome *y = b->outcomes; y < b->outcomes + b->count; y++) {
			Outcome *slot = &result->outcomes[node_apply(operation, x->total, y->total) - least];
			*slot = (Outcome){1, slot->chance + x->chance * y->chance};
		}
	}
	size_t kept = 0;
	for (size_t i = 0; i < result->count; i++)
		if (result->outcomes[i].total)
			result->outcomes[kept++] = (Outcome){least + (int64_t)i, result->outcomes[i].chance};
	result->count = kept;
	return true;
}

static bool combine_pairs(Budget *budget, const Node *operation, const Odds *a, const Odds *b,
                          Odds *result)
{
	double pairs = (double)a->count * (double)b->count;
	if (!budget_spend(budget, pairs * PAIR_STEPS * (operation->kind == NODE_DIVIDE ? 3 : 1)))
		return false;
	int64_t least = INT64_MAX, most = -INT64_MAX;
	for (size_t i = 0; i < a->count; i++) {
		for (size_t j = 0; j < b->count; j++) {
			int64_t total = node_apply(operation, a->outcomes[i].total, b->outcomes[j].total);
			least = min_64(least, total);
			most = max_64(most, total);
		}
	}
	uint64_t spread = (uint64_t)most - (uint64_t)least;
	if (spread < MAX_OUTCOMES && (double)spread < 4 * pairs)
		return tally_pairs(budget, operation, a, b, least, most, result);
	if (!odds_make(budget, pairs, result))
		return false;
	Outcome *next = result->outcomes;
	for (const Outcome *x = a->outcomes; x < a->outcomes + a->count; x++)
		for (const Outcome *y = b->outcomes; y < b->outcomes + b->count; y++)
			*next++ = (Outcome){node_apply(operation, x->total, y->total), x->chance * y->chance};
	return odds_sort(budget, result);
}

/* A place in a list of outcomes, and the chance of all those before it. */
typedef struct {
	const Outcome *first, *next, *end;
	double passed;
} Cursor;

static Cursor cursor_on(const Odds *odds)
{
	return (Cursor){odds->outcomes, odds->outcomes, odds->outcomes + odds->count, 0};
}

static bool cursor_is_at(const Cursor *cursor, int64_t total)
{
	return cursor->next < cursor->end && cursor->next->total == total;
}

static int64_t next_total(const Cursor *a, const Cursor *b)
{
	return min_64(a->next < a->end ? a->next->total : INT64_MAX,
	              b->next < b->end ? b->next->total : INT64_MAX);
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
static bool combine_by_rank(Budget *budget, const Node *operation, const Odds *left,
                            const Odds *right, Odds *result)
{
	double widest =
		operation->kind == NODE_COMPARE ? 2 : max_real(odds_width(left), odds_width(right));
	double totals = (double)(left->count + right->count);
	if (!budget_spend(budget, totals * PAIR_STEPS) ||
	    !odds_make(budget, min_real(widest, totals), result))
		return false;
	result->count = 0;
	Cursor a = cursor_on(left), b = cursor_on(right);
	while (a.next < a.end || b.next < b.end) {
		int64_t total = next_total(&a, &b);
		bool in_a = cursor_is_at(&a, total), in_b = cursor_is_at(&b, total);
		if (in_a && b.next > b.first)
			add_ranked(operation, 1, total, a.next->chance * b.passed, result);
		if (in_b && a.next > a.first)
			add_ranked(operation, -1, total, b.next->chance * a.passed, result);
		if (in_a && in_b)
			add_ranked(operation, 0, total, a.next->chance * b.next->chance, result);
		a.passed += in_a ? a.next++->chance : 0;
		b.passed += in_b ? b.next++->chance : 0;
	}
	return odds_sort(budget, result);
}

static bool sum_of(Budget *budget, const Odds *a, const Odds *b, Odds *sum)
{
	static const Node addition = {.kind = NODE_ADD};
	bool solid = odds_width(a) == (double)a->count && odds_width(b) == (double)b->count;
	return solid ? convolve(budget, a, b, sum) : combine_pairs(budget, &addition, a, b, sum);
}

bool odds_add(Budget *budget, Odds *odds, const Odds *more)
{
	Odds sum = {0};
	bool done = sum_of(budget, odds, more, &sum);
	sum.cut = odds->cut + more->cut;
	odds_free(odds);
	*odds = sum;
	return done;
}

bool odds_combine(Budget *budget, const Node *operation, Odds *a, Odds *b, Odds *result)
{
	*result = (Odds){0};
	bool done;
	switch (operation->kind) {
	case NODE_ADD:
		done = sum_of(budget, a, b, result);
		break;
	case NODE_SUBTRACT:
		odds_negate(b);
		done = sum_of(budget, a, b, result);
		break;
	case NODE_MIN:
		odds_negate(a);
		odds_negate(b);
		done = combine_by_rank(budget, operation, a, b, result);
		odds_negate(result);
		break;
	case NODE_MAX:
	case NODE_COMPARE:
		done = combine_by_rank(budget, operation, a, b, result);
		break;
	default:
		done = combine_pairs(budget, operation, a, b, result);
	}
	result->cut = a->cut + b->cut;
	return done;
}
