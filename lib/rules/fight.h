/*
 * A turn's fighting in one square: rolled by the house rules, or recorded from the player's table.
 */
#ifndef RULES_FIGHT_H
#define RULES_FIGHT_H

#include "rules/umpire.h"

/* The modifiers that a round would have now, before the tactics are known. */
Modifiers fight_modifiers(const Umpire *umpire, Square square);

/* Refused unless we have a unit there, and both sides have their tactics. */
bool fight_roll(Umpire *umpire, Square square, Error *error);

/* Rolls for a bridge that is burning, once its guards are known and have been fought. */
void settle_fire(Umpire *umpire);

/* Records a round from the player's words: an outcome, and losses. */
bool fight_record(Umpire *umpire, Square square, Span words, Error *error);
bool fight_is_outcome(Span word);

#endif
