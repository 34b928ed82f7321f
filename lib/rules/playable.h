/* What the muster checks of a scenario, once it knows the board. Each fault is told at its line. */
#ifndef RULES_PLAYABLE_H
#define RULES_PLAYABLE_H

#include "rules/umpire.h"

/*
 * After the declarations: that all which the brigades and the events name exists, and that events
 * end.
 */
bool check_scenario_parts(const Umpire *umpire, Error *error);

#endif
