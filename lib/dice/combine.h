/* The odds of an operator's result, from those of operands that fall independently. */
#ifndef DICE_COMBINE_H
#define DICE_COMBINE_H

#include "dice/outcomes.h"
#include "dice/tree.h"

/* Adds `more` to *odds, which may be the same. */
bool odds_add(Budget *budget, Odds *odds, const Odds *more);

/* For any operator. It may change the operands, which the caller still frees. */
bool odds_combine(Budget *budget, const Node *operation, Odds *a, Odds *b, Odds *result);

#endif
