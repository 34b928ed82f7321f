/* What the muster checks once the brigades stand ready. Each fault is told at its line. */
#ifndef RULES_WINNABLE_H
#define RULES_WINNABLE_H

#include "rules/umpire.h"

/* Of horse and wagons whose type gives no strength. */
enum { USUAL_LEAST_STRENGTH = 4, USUAL_MOST_STRENGTH = 6 };

/* That each can be met. Where the player has chosen the day's length, time is not counted. */
bool check_objectives(const Umpire *umpire, bool day_is_overridden, Error *error);

/* That each can be obeyed. */
bool check_openings(Umpire *umpire, Error *error);

/*
 * Whether the day is long enough to cross the river, in a scenario that declares no objective. It
 * is only for a warning, and passes a game with no declarations or stances, since scripts muster short ones on purpose.
 */
bool check_crossing_in_time(const Umpire *umpire, bool day_is_overridden, Error *error);

#endif
