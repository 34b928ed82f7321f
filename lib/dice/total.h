/* Writing a total or a face, for output that is little else. */
#ifndef DICE_TOTAL_H
#define DICE_TOTAL_H

#include <stdint.h>

#include "text/buffer.h"

/* The same as number_add, whose printf takes twice as long as it does to roll the dice. */
void total_add(Buffer *out, int64_t total);

#endif
