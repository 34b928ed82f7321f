/* A great many totals, one a line, at close to the cost of writing them. */
#ifndef SYS_TOTALS_H
#define SYS_TOTALS_H

#include "dice/dice.h"

/* Output is written whenever there is this much: it stays in the cache, and fills a pipe. */
enum { OUTPUT_BATCH_BYTES = 60 * 1024 };

/* Rolls as dice_roll would. The last lines are left in `out`. */
void totals_print(const Dice *dice, Rng *rng, int64_t count, Buffer *out);

#endif
