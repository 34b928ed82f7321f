/* Dice notation: one parser for roll, odds and every table. */
#ifndef DICE_DICE_H
#define DICE_DICE_H

#include "dice/rng.h"
#include "text/error.h"

typedef struct Dice Dice;

/*
 * Parses `text`, which lies within origin.text. Whatever parses can be rolled: it cannot overflow,
 * divide by zero or go on for ever. Returns NULL on error.
 */
Dice *dice_parse(Span text, Origin origin, Error *error);
void dice_free(Dice *dice);

/* The notation without its blanks, such as "d6" or "2d6+1". */
const char *dice_text(const Dice *dice);

int64_t dice_least(const Dice *dice);
int64_t dice_most(const Dice *dice);

/* A plain die dN rolls 1 + rng_below(rng, N). */
int64_t dice_roll(const Dice *dice, Rng *rng);

#endif
