/* Objectives: what each needs, what it has earned, and so how the game ends. */
#ifndef RULES_VERDICT_H
#define RULES_VERDICT_H

#include "rules/umpire.h"

static inline Standing objective_standing(const Umpire *umpire, int index)
{
	return standing_of(umpire->position, &umpire->set, index);
}

static inline Verdict verdict_now(const Umpire *umpire)
{
	return verdict_earned(umpire->position, &umpire->set);
}

/* Whether the day is over, nobody is left, or the objectives are settled. */
bool game_has_run_out(const Umpire *umpire);
void give_verdict(Umpire *umpire, Verdict verdict);

#endif
