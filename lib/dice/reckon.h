/*
 * The steps that odds are worked out by. They add and multiply chances but never subtract them, so
 * the rarest total is as precise as the commonest. A step that fails leaves nothing to free.
 */
#ifndef DICE_RECKON_H
#define DICE_RECKON_H

#include "dice/odds.h"
#include "dice/tree.h"

typedef struct {
	double effort; /* that is left */
	Error *error;
} Budget;

bool budget_spend(Budget *budget, double steps);

/* Makes room for `count` outcomes, all zero. */
bool odds_make(Budget *budget, double count, Odds *odds);

/* Sorts the outcomes and joins those of one total. */
bool odds_gather(Budget *budget, Odds *odds);

/* The odds of the operator's result, for operands that fall independently. */
bool odds_combine(Budget *budget, const Node *operation, const Odds *a, const Odds *b,
                  Odds *result);

/* The sum of `count` dice that each show 1 to `sides`. */
bool odds_of_plain_sum(Budget *budget, int64_t count, int64_t sides, Odds *result);

/* The score of the dice that a pool keeps, when each falls as `die` does. */
bool odds_of_kept(Budget *budget, const Pool *pool, const Odds *die, Odds *result);

bool odds_of_node(Budget *budget, const Node *node, Odds *result);

static inline double odds_width(const Odds *odds)
{
	return (double)((uint64_t)odds->outcomes[odds->count - 1].total -
	                (uint64_t)odds->outcomes[0].total) +
	       1;
}

#endif
