/* The odds of a sum of plain dice, such as 1000d100, faster than convolution gives them. */
#ifndef DICE_PLAIN_SUM_H
#define DICE_PLAIN_SUM_H

#include "dice/outcomes.h"

/* There is at least one die, and each shows 1 to `sides`. */
bool odds_of_plain_sum(Budget *budget, int64_t count, int64_t sides, Odds *result);

#endif
