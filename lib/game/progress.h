/* How far each objective has been met. What that earns is a matter for the rules. */
#ifndef GAME_PROGRESS_H
#define GAME_PROGRESS_H

#include "game/position.h"

/* Whether the objective is about the unit; and whether it also counts yet, having reached the
 * field. */
bool objective_is_about(const Position *position, const Objective *objective, const Unit *unit);
bool objective_counts(const Position *position, const Objective *objective, const Unit *unit);

/* As it stands; or as it stood at its deadline, if that has passed. */
Progress objective_progress(const Position *position, int index);

#endif
