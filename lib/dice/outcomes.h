/*
 * The steps that odds are worked out by, here and in combine.h, plain_sum.h and kept.h, add and
 * multiply chances but never subtract them. So the rarest total is as precise as the commonest.
 * Each step pays for its work from a budget before it begins. One that fails leaves nothing to
 * free.
 */
#ifndef DICE_OUTCOMES_H
#define DICE_OUTCOMES_H

#include "dice/odds.h"

/* Long sums hold each chance times this, since arithmetic on subnormal numbers is very slow. */
#define CHANCE_SCALE 0x1p1000

typedef struct {
	double effort; /* that is left */
	Error *error;
} Budget;

bool budget_spend(Budget *budget, double steps);

/* Makes room for `count` outcomes, all zero. */
bool odds_make(Budget *budget, double count, Odds *odds);

/* The odds of a total that is certain. */
bool odds_of_number(Budget *budget, int64_t total, Odds *odds);

/* Sorts the outcomes, and joins those that have the same total. */
bool odds_sort(Budget *budget, Odds *odds);

/* Adds the outcomes of another way for things to fall, each with its chance times `weight`. */
bool odds_add_case(Budget *budget, Odds *odds, const Odds *other, double weight);

void odds_negate(Odds *odds);

/* How many whole numbers there are from the least total to the most. */
static inline double odds_width(const Odds *odds)
{
	return (double)((uint64_t)odds->outcomes[odds->count - 1].total -
	                (uint64_t)odds->outcomes[0].total) +
	       1;
}

#endif
