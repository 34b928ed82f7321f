/*
 * This folder reads dice notation, such as "4d6k3+2", rolls it, and works out its exact odds.
 *
 * The parser turns text into a tree whose leaves are numbers and pools of like dice. As it makes
 * each node it finds the least and the most that the node can give, and refuses whatever could
 * overflow, divide by zero or never end. So rolling is a walk of the tree that cannot fail. The
 * odds are a second walk, which carries the chance of every total in place of one total.
 * All randomness comes from the caller's generator: the same seed gives the same rolls.
 */
#ifndef DICE_DICE_H
#define DICE_DICE_H

#include "text/text.h"

/* Whole numbers within INT64_MAX of zero, so that any of them can be negated. */

static inline int64_t min_64(int64_t a, int64_t b)
{
	return a < b ? a : b;
}

static inline int64_t max_64(int64_t a, int64_t b)
{
	return a > b ? a : b;
}

/* fmin and fmax would make every tool load libm, which is a tenth of the time of a short run. */
static inline double min_real(double a, double b)
{
	return a < b ? a : b;
}

static inline double max_real(double a, double b)
{
	return a > b ? a : b;
}

/* False if the sum would not fit. */
static inline bool checked_sum(int64_t a, int64_t b, int64_t *sum)
{
	if (b > 0 ? a > INT64_MAX - b : a < -INT64_MAX - b)
		return false;
	*sum = a + b;
	return true;
}

/*
 * The generator is SplitMix64 (Steele, Lea and Flood, 2014). Its state is one word, so any hashed
 * key starts a stream of its own. Saved games replay from these numbers: they must never change.
 */

typedef struct {
	uint64_t state;
} Rng;

#define RNG_STEP UINT64_C(0x9e3779b97f4a7c15)

static inline uint64_t rng_scramble(uint64_t x)
{
	x = (x ^ x >> 30) * UINT64_C(0xbf58476d1ce4e5b9);
	x = (x ^ x >> 27) * UINT64_C(0x94d049bb133111eb);
	return x ^ x >> 31;
}

/* Mixes one more part into a key. */
static inline uint64_t rng_mix(uint64_t key, uint64_t part)
{
	return rng_scramble(rng_scramble(key + RNG_STEP) ^ part);
}

static inline Rng rng_seeded(uint64_t seed)
{
	return (Rng){rng_scramble(seed)};
}

static inline uint64_t rng_next(Rng *rng)
{
	return rng_scramble(rng->state += RNG_STEP);
}

/* rng_below for a bound that fits: Lemire's multiply and reject (2019), which seldom divides. */
static inline uint32_t rng_below_32(Rng *rng, uint32_t bound)
{
	for (;;) {
		uint64_t product = (rng_next(rng) >> 32) * bound;
		uint32_t low = (uint32_t)product;
		if (low >= bound || low >= (0 - bound) % bound)
			return (uint32_t)(product >> 32);
	}
}

/* Uniform from 0 to bound - 1, without bias at any size. The bound is 1 or more. */
uint64_t rng_below(Rng *rng, uint64_t bound);

typedef struct Dice Dice;

/* Parses `text`, which lies within origin.text. Returns NULL on error. */
Dice *dice_parse(Span text, Origin origin, Error *error);

/* The same, but a label may follow the dice: "d8+1 [sabre]" or "2d6 # morale". */
Dice *dice_parse_labelled(Span text, Origin origin, Error *error);

/* The same for the rules in a saved log, where "d20>=15-2" is not refused, but is (d20>=15)-2. */
Dice *dice_parse_saved(Span text, Origin origin, Error *error);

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

/* The face of such a die that is `steps` on from this one. Past either end it counts in ones. */
int64_t dice_step(const Dice *dice, int64_t face, int32_t steps);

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

/* The chance of every total of an expression: computed, never sampled. */

enum {
	MAX_OUTCOMES = 2 * 1000 * 1000,
	FULL_EFFORT = 1000 * 1000 * 1000, /* steps, each about a multiplication */
	LIGHT_EFFORT = 1000 * 1000,       /* for a check that can do without the answer */
};

typedef struct {
	int64_t total;
	double chance; /* 0 if it can fall but is too small for a double */
} Outcome;

typedef struct {
	Outcome *outcomes; /* in rising order */
	size_t count;
	double cut; /* the chance of the explosions that were not followed */
} Odds;

/* Fails if the work would take more steps than `effort`, and does so before taking them. */
bool dice_odds(const Dice *dice, double effort, Odds *odds, Error *error);
void odds_free(Odds *odds);

/* Cuts as much from each end that an explosion leaves open as has less than this chance. */
void odds_cut_tails(Odds *odds, const Reach *reach, double chance);

double odds_mean(const Odds *odds);
double odds_deviation(const Odds *odds);

/* Signs and words, for the notation and for a table's keys. Each is taken off the front of *rest.
 */

bool scan_take_in_full(Span *rest, const char *wanted);

/* Takes these letters, in either case, or these signs however they are typeset. */
static inline bool scan_take(Span *rest, const char *wanted)
{
	if (!rest->length)
		return false;
	/* Nearly every attempt fails on its first character, so that test is inline. */
	char c = to_lower(rest->at[0]);
	return (c == wanted[0] || c < ' ' || c > '~') && scan_take_in_full(rest, wanted);
}

/* Whether scan_take would succeed. */
static inline bool scan_at(Span rest, const char *wanted)
{
	return scan_take(&rest, wanted);
}

static inline bool scan_at_digit(Span rest)
{
	return rest.length && is_digit(rest.at[0]);
}

static inline bool scan_at_letter(Span rest)
{
	return rest.length && is_letter(rest.at[0]);
}

/* Skips blanks, and returns where the next thing begins. */
const char *scan_blanks(Span *rest);

/* Takes the sign of a number, if it has one, and says whether that is a minus. */
bool scan_minus(Span *rest);

#endif
