/*
 * This folder reads dice notation, such as "4d6k3+2", rolls it, and works out its exact odds.
 *
 * The parser turns text into a tree whose leaves are numbers and pools of like dice. As it makes
 * each node it finds the least and the most that the node can give, and refuses whatever could
 * overflow, divide by zero or never end. So rolling is a walk of the tree that cannot fail. The
 * odds (odds.h) are a second walk, which carries the chance of every total in place of one total.
 * All randomness comes from the caller's generator (rng.h): the same seed gives the same rolls.
 */
#ifndef DICE_NOTATION_H
#define DICE_NOTATION_H

#include "dice/rng.h"
#include "text/text.h"

typedef struct Dice Dice;

/* Parses `text`, which lies within origin.text. Returns NULL on error. */
Dice *dice_parse(Span text, Origin origin, Error *error);

/* The same, but a label may follow the dice: "d8+1 [sabre]" or "2d6 # morale". */
Dice *dice_parse_labelled(Span text, Origin origin, Error *error);

/*
 * For text that may well be something else. Returns NULL unless it is sound notation with a die in
 * it. "2D" counts, but not "2d" or "2DR", which are as likely to be pence or a combat result.
 */
Dice *dice_parse_if_dice(Span text);

void dice_free(Dice *dice);

/* Whether the text begins as dice do ("2d6", "d%", "(d6"), so that a fault in it is an error. */
bool dice_resembles(Span text);

/* Whether the text is sound as far as it goes, but needs more: "2d6 +", but not "10d6:4+". */
bool dice_is_unfinished(Span text);

/* Whether the text begins with what can follow dice: an operator, a comparison or a label. */
bool dice_is_continuation(Span text);

/* The notation in ASCII, with no label and no needless blank, such as "d6" or "2d6+1". */
const char *dice_text(const Dice *dice);

/* The notation and any label, as a heading for a reader: "d8+1 [sabre]". */
const char *dice_title(const Dice *dice);

int64_t dice_least(const Dice *dice);
int64_t dice_most(const Dice *dice);

/* What can be told of an expression without rolling it. */
typedef struct {
	int64_t least, most; /* no total lies outside these */
	int64_t count;       /* of dice, before rerolls and explosions; an estimate, if it is rolled */
	double throws;       /* in an average roll, or more */
	double size;         /* the total is on average no further from 0 than this */
	bool solid;          /* if set, every total from the least to the most can fall */
	bool open_below;     /* only the limit on explosions sets the least */
	bool open_above;     /* or the most */
} Reach;

const Reach *dice_reach(const Dice *dice);

/* N for a plain die dN, and otherwise 0. */
int64_t dice_sides(const Dice *dice);

/* 2 for d66, 3 for d666, and otherwise 0. */
int dice_digits(const Dice *dice);

/* A plain die dN rolls 1 + rng_below(rng, N). */
int64_t dice_roll(const Dice *dice, Rng *rng);

/* The totals that as many calls of dice_roll would give, but faster. */
void dice_roll_many(const Dice *dice, Rng *rng, int64_t *totals, size_t count);

/* Where faces come from: first the dice that the player threw, and then the generator. */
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
