/* What the muster checks of a scenario, once it knows the board. Each fault is told at its line. */
#ifndef RULES_PLAYABLE_H
#define RULES_PLAYABLE_H

#include "rules/umpire.h"

/* Of horse and wagons whose type gives no strength. */
enum { USUAL_LEAST_STRENGTH = 4, USUAL_MOST_STRENGTH = 6 };

/*
 * After the declarations: that all which the brigades and the events name exists, and that events
 * end.
 */
bool check_scenario_parts(const Umpire *umpire, Error *error);

/* After the brigades: that each objective can be met, and each opening obeyed. */
bool check_scenario_can_be_won(Umpire *umpire, bool day_is_overridden, Error *error);

#endif
