/* A study plays one position out many times, with the very steps that the tools use. */
#ifndef RULES_STUDY_H
#define RULES_STUDY_H

#include "rules/umpire.h"

typedef struct {
	const Position *start;
	const Rules *rules;
	bool remuster; /* roll the division afresh for each game */
} Plan;

/* What it takes to play a plan's games, one after another. */
typedef struct {
	Plan plan;
	Umpire umpire;
} Player;

/* NULL if memory is short. */
Player *player_new(Plan plan);
void player_free(Player *player);
EndRecord player_play(Player *player, uint64_t seed);

/* The seed of a study's run. It has fifteen digits at most, so that awk keeps it exact. */
uint64_t run_seed(uint64_t study_seed, int run);

bool study_check(Plan plan, Error *error);

#endif
