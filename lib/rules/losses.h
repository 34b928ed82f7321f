/* What losses lead to, however they came about: a regiment is spent, or the enemy breaks. */
#ifndef RULES_LOSSES_H
#define RULES_LOSSES_H

#include "rules/umpire.h"

/* Whether losing so many, which it has, would leave the unit newly spent. */
bool would_be_spent(const Settings *set, const Unit *unit, int lost);

/* Charges a fight or loss record's losses to a unit, as far as it can bear them. */
void charge_losses(const Settings *set, const Unit *unit, Record *record);

/* Whether the force breaks if it loses so many more. */
bool would_break(const Settings *set, const Force *force, int lost);

/* How many more it can lose before it does; at least 1. */
int losses_to_break(const Settings *set, const Force *force);

/* Records the consequences of losses that a player's own filter has written without them. */
void judge_losses(Umpire *umpire);

#endif
