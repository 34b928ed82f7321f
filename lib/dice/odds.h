/* The chance of every total of an expression: computed, never sampled. */
#ifndef DICE_ODDS_H
#define DICE_ODDS_H

#include "dice/notation.h"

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

#endif
