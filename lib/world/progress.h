/* How far each objective has been met. And what that earns. */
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

bool has_aim(const Scenario *scenario, Aim aim);

/* Whether we are there to deny him a place, and not to get off the board. */
static inline bool is_defence(const Scenario *scenario)
{
	return has_aim(scenario, AIM_DENY) && !has_aim(scenario, AIM_EXIT);
}

/* Whether a piece stands unopposed in a place that is denied to him, and has yet to be counted. */
bool is_newly_through(const Position *position, int index, const Force *force);

typedef struct {
	Progress progress;
	int victory, draw; /* what `done` must reach for the one, and `nearly` for the other */
	Verdict earned;
	bool closed; /* its deadline has come, or nothing more can be done about it */
} Standing;

Standing standing_of(const Position *position, const Settings *set, int index);

/* The worst that any objective has earned so far, unless an event has given the verdict. */
Verdict verdict_earned(const Position *position, const Settings *set);

#endif
