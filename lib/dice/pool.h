/*
 * A pool is a handful of like dice and what is done with them: "4d6r1k3". Each throw is rerolled,
 * then explodes; dice are then kept, and last of all added up or counted.
 */
#ifndef DICE_POOL_H
#define DICE_POOL_H

#include "dice/arithmetic.h"
#include "dice/notation.h"

enum {
	MAX_THROWS = 10 * 1000 * 1000, /* in an average roll of a whole expression */
	MAX_SORTED_DICE = 10 * 1000,   /* in a pool that keeps or drops */
	MAX_TESTS = 8,                 /* for rerolling, and again for exploding */
};

/* Faces are numbered from 0 in rising order. */
typedef struct {
	int64_t sides;
	int digits;      /* of a d66 or d666 */
	int64_t *listed; /* the faces, unless they are 1 to `sides` or digits */
} Die;

/* Passes the values from `low` to `high`. */
typedef struct {
	int64_t low, high;
} Test;

typedef struct {
	Test test[MAX_TESTS];
	int count;
} Tests;

/* How many dice to drop from each end, and the most to keep at each end. */
typedef struct {
	int64_t drop_lowest, drop_highest;
	int64_t keep_lowest, keep_highest;
} Selection;

#define KEEP_ALL ((Selection){0, 0, INT64_MAX, INT64_MAX})

typedef struct {
	int64_t count; /* of dice; the most that it can be, if it is rolled */
	Die die;
	Tests reroll, explode;
	bool reroll_once;
	Selection selection;
	bool counts_hits; /* the total is the number of dice that pass `hit`, not their sum */
	Test hit;

	/* pool_measure works these out, for the sake of rolling. */
	int64_t longest_chain; /* of explosions; the odds against a longer one are e^100 to 1 */
	int64_t most_all_kept; /* with more dice than this, some are dropped */
	uint32_t plain_sides;  /* if the pool is plain and its sides fit; otherwise 0 */
} Pool;

/* The dice that are kept, by their places when all are sorted from the lowest up. */
typedef struct {
	int64_t first, count;
} Kept;

/* Which are kept when the pool has this many dice. */
static inline Kept pool_kept(const Pool *pool, int64_t dice)
{
	const Selection *selection = &pool->selection;
	int64_t first = max_64(selection->drop_lowest, dice - selection->keep_highest);
	int64_t end = min_64(dice - selection->drop_highest, selection->keep_lowest);
	return first < end ? (Kept){first, end - first} : (Kept){0, 0};
}

static inline bool pool_drops_dice(const Pool *pool)
{
	return pool_kept(pool, pool->count).count < pool->count;
}

/* die_face, for a d66 or d666. */
int64_t die_digits_face(const Die *die, int64_t index);

static inline int64_t die_face(const Die *die, int64_t index)
{
	return die->listed ? die->listed[index] : die->digits ? die_digits_face(die, index) : index + 1;
}

/* How many faces are less than the value. */
int64_t die_rank(const Die *die, int64_t value);

static inline bool test_passes(Test test, int64_t value)
{
	return value >= test.low && value <= test.high;
}

static inline bool tests_pass(const Tests *tests, int64_t value)
{
	for (int i = 0; i < tests->count; i++)
		if (test_passes(tests->test[i], value))
			return true;
	return false;
}

/* What a face adds to the total. */
static inline int64_t pool_score(const Pool *pool, int64_t face)
{
	return pool->counts_hits ? test_passes(pool->hit, face) : face;
}

/* Whether it is only a sum of plain dice, such as 3d6. */
static inline bool pool_is_plain(const Pool *pool)
{
	return !pool->die.digits && !pool->die.listed && !pool->reroll.count && !pool->explode.count &&
	       !pool_drops_dice(pool) && !pool->counts_hits;
}

/* A run is a stretch of neighbouring faces that every test of the pool treats alike. */
typedef struct {
	int64_t first, count;
	double chance; /* of each, once rerolls are over */
	bool stands;   /* it can be the face that is left after rerolls */
	bool explodes, hits;
} Run;

enum { MAX_RUNS = 4 * MAX_TESTS + 3 };

/* Divides a die, however large, into a few runs, and returns how many. */
int pool_runs(const Pool *pool, Run runs[MAX_RUNS]);

typedef enum {
	POOL_SOUND,
	POOL_REROLLS_FOR_EVER,
	POOL_EXPLODES_FOR_EVER,
	POOL_NEVER_REROLLS,
	POOL_NEVER_EXPLODES,
	POOL_ALL_PASS,
	POOL_NONE_PASS,
	POOL_TOO_SLOW,
	POOL_OVERFLOWS,
} PoolFault;

/*
 * Works out the pool's reach and its last members, or why it cannot be rolled. `count` is the
 * reach of its number of dice.
 */
PoolFault pool_measure(Pool *pool, const Reach *count, Reach *reach);

#endif
