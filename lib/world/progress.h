/* How far each objective has been met. What that earns is a matter for the rules. */
#ifndef WORLD_PROGRESS_H
#define WORLD_PROGRESS_H

#include "world/position.h"

/*
 * Whether the objective is about the unit; and whether it also counts yet, having reached the
 * field.
 */
bool objective_is_about(const Position *position, const Objective *objective, const Unit *unit);
bool objective_counts(const Position *position, const Objective *objective, const Unit *unit);

/* The first unit that counts and stands in the objective's place, or NULL. */
const Unit *unit_in_place(const Position *position, const Objective *objective);

/* Patrols and dust do not count. */
bool enemy_is_in_place(const Position *position, Span name);

/* As it stands; or as it stood when it was judged. */
Progress objective_progress(const Position *position, int index);

#endif
