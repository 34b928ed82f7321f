/* What many games add up to, and how it is shown. */
#ifndef STORY_CHANCES_H
#define STORY_CHANCES_H

#include "rules/rules.h"

enum { MAX_PLANS = 16, SPREAD_BINS = 1024 };

/* How often each small number came up. The last bin takes all that is greater. */
typedef struct {
	int64_t count, sum;
	int32_t bins[SPREAD_BINS];
} Spread;

typedef struct {
	const char *name;
	const Rules *rules; /* for the clock and the words */
	bool has_river;
	int64_t verdicts[VERDICT_SLOTS];
	Spread lost, contacts, crossed;
	struct Missed {
		char objective[MAX_DECLARED_NAME + 1];
		int64_t games;
	} missed[MAX_OBJECTIVES]; /* in the order first seen */

	/* Against the first plan, game by game on the same seed. */
	int64_t won_alone, first_won_alone;
	int64_t lost_difference, lost_difference_squared;
	int64_t lost_more, lost_fewer; /* games */
} Tally;

typedef struct {
	uint64_t seed;
	int first_run;
	bool is_joined; /* from parts, so that its seed is not known */
	int64_t games;
	int plan_count;
	Tally tallies[MAX_PLANS];
} Chances;

/* Counts one run: a result for each plan. */
void chances_add(Chances *chances, const EndRecord *ends);

void chances_write(const Chances *chances, Buffer *out);

/* One game's end record, with the seed that plays it again. */
void chances_write_game(const Scenario *scenario, const EndRecord *end, uint64_t seed,
                        const char *plan_name, Buffer *out);

#endif
