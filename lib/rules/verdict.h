/* Objectives: what each needs, what it has earned, and so how the game ends. */
#ifndef RULES_VERDICT_H
#define RULES_VERDICT_H

#include "rules/umpire.h"

typedef struct {
	Progress progress;
	int victory, draw; /* what `done` must reach for the one, and `nearly` for the other */
	Verdict earned;
	bool closed; /* its deadline has come, or nothing more can be done about it */
} Standing;

Standing objective_standing(const Umpire *umpire, int index);

/* The worst that any objective has earned so far. */
Verdict verdict_now(const Umpire *umpire);

/* Whether the day is over, nobody is left, or the objectives are settled. */
bool game_has_run_out(const Umpire *umpire);
void give_verdict(Umpire *umpire, Verdict verdict);

#endif
