/* One chance, as a cell of a chart or of tab-separated values. */
#ifndef TABLE_CHANCE_H
#define TABLE_CHANCE_H

#include "text/text.h"

/* Ten columns wide. It shows 0% only for a chance of 0, and 100% only for what is `certain`. */
void chance_add_percent(Buffer *out, double chance, bool certain);

/* A tab, and then the chance to twelve significant digits. */
void chance_add_decimal(Buffer *out, double chance);

/* The length of a chance's bar, in a chart whose greatest chance fills `width`. */
size_t chance_bar_length(double chance, double greatest, size_t width);

#endif
