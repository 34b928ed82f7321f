/* The odds of the dice that a pool keeps, without listing all the ways that they can fall. */
#ifndef DICE_KEPT_H
#define DICE_KEPT_H

#include "dice/outcomes.h"
#include "dice/pool.h"

/* For `count` dice that each fall as `die` does, of which the pool keeps at least one. */
bool odds_of_kept(Budget *budget, const Pool *pool, int64_t count, const Odds *die, Odds *result);

#endif
