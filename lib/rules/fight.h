/* What a round that is rolled and one that is recorded have in common. */
#ifndef RULES_FIGHT_H
#define RULES_FIGHT_H

#include "rules/umpire.h"

/* Charges a fight or loss record's losses to a unit, as far as it can bear them. */
void fight_charge(const Settings *set, const Unit *unit, Record *record);

/* Takes each of our units in the square back the way it came, if it can go. */
void fight_withdraw(Umpire *umpire, Square square);

/* Records a round from the player's words: an outcome, and losses. */
bool fight_record(Umpire *umpire, Square square, Span words, Error *error);

#endif
