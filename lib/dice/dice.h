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

/* Whether the text begins as dice do ("2d6", "d%", "(d"), so that a fault in it is a slip. */
bool dice_resembles(Span text);

/* The notation without the blanks that it can spare, such as "d6" or "2d6+1". */
const char *dice_text(const Dice *dice);

int64_t dice_least(const Dice *dice);
int64_t dice_most(const Dice *dice);

/* What can be told of an expression without rolling it. */
typedef struct {
	int64_t least, most;
	int64_t count;   /* of dice, before any is thrown again */
	double throws;   /* in an average roll */
	bool solid;      /* if set, every total from the least to the most can fall */
	bool open_below; /* an explosion has no least, or no most, worth telling */
	bool open_above;
} Reach;

const Reach *dice_reach(const Dice *dice);

/* N for a plain die dN, and otherwise 0. */
int64_t dice_sides(const Dice *dice);

/* 2 for d66, 3 for d666, and otherwise 0. */
int dice_digits(const Dice *dice);

/* A plain die dN rolls 1 + rng_below(rng, N). */
int64_t dice_roll(const Dice *dice, Rng *rng);

/* The totals that as many calls of dice_roll would give, but sooner. */
void dice_roll_many(const Dice *dice, Rng *rng, int64_t *totals, size_t count);

/* A cup gives the player's own dice first, and the generator's when those run out. */
typedef struct {
	Rng *rng;
	const int64_t *thrown;
	size_t thrown_count;
	bool summed; /* a number stands for all the dice of a plain sum, as 7 does for 2d6 */
} Cup;

/*
 * As dice_roll, but from a cup. If `working` is not NULL it gains the dice as they fell:
 * "[6 5 1 3, drop 1] + 2". Fails if a die that the player threw has no such face.
 */
bool dice_throw(const Dice *dice, Cup *cup, Buffer *working, int64_t *total, Error *error);

#endif
