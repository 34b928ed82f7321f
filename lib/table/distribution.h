/* Odds set out as a chart for a reader, or as tab-separated values for a program. */
#ifndef TABLE_DISTRIBUTION_H
#define TABLE_DISTRIBUTION_H

#include "dice/dice.h"
#include "table/tables.h"

typedef enum { ODDS_CHART, ODDS_TSV } OddsForm;

bool distribution_of_dice(const Dice *dice, OddsForm form, Buffer *out, Error *error);

/* A two-way table has its columns side by side. */
bool distribution_of_table(const Book *book, const Table *table, int32_t modifier, OddsForm form,
                           Buffer *out, Error *error);

#endif
