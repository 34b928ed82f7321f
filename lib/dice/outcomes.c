#include "dice/outcomes.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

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
	return odds->outcomes || fail(budget->error, "out of memory");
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

void odds_negate(Odds *odds)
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
