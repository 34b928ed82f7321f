#include "world/progress.h"

#include <limits.h>

bool objective_is_about(const Position *position, const Objective *objective, const Unit *unit)
{
	UnitId id;
	if (!objective->of.length)
		return unit_is_regiment(unit);
	if (unit_parse(objective->of, &id))
		return unit_id_equal(id, unit->id);
	return list_has(objective->of, unit_type_of(position, unit)->name);
}

bool objective_counts(const Position *position, const Objective *objective, const Unit *unit)
{
	return !position->brigades[unit->id.brigade - 1].awaited &&
	       objective_is_about(position, objective, unit);
}

static Progress count_strength(const Position *position, const Objective *objective)
{
	Progress progress = {0};
	for (const Unit *unit = NULL; (unit = next_unit(position, unit));) {
		if (!objective_counts(position, objective, unit))
			continue;
		bool safe = objective->aim == AIM_PRESERVE || unit->location.presence == FORMED;
		progress.whole += unit->mustered;
		progress.possible += unit->strength;
		progress.done += safe ? unit->strength : 0;
		progress.nearly += safe || unit->location.bank == FAR_BANK ? unit->strength : 0;
	}
	return progress;
}

const Unit *unit_in_place(const Position *position, const Objective *objective)
{
	Area place = place_area(position, objective->place);
	for (const Unit *unit = NULL; (unit = next_unit(position, unit));)
		if (area_has(&place, unit->location.square) && objective_counts(position, objective, unit))
			return place_is_found(position, objective->place) ? unit : NULL;
	return NULL;
}

bool enemy_is_in_place(const Position *position, Span name)
{
	Area place = place_area(position, name);
	for (const Force *force = position->forces; force < position->forces + position->force_count;
	     force++)
		if (holds_ground(position, force) && area_has(&place, force->location.square))
			return true;
	return false;
}

/* We hold a place when we are in it and he is not. With both there, it is nearly held. */
static Progress count_hold(const Position *position, const Objective *objective)
{
	Progress progress = {.whole = 1, .nearly = unit_in_place(position, objective) != NULL};
	progress.done = progress.nearly && !enemy_is_in_place(position, objective->place);
	for (const Unit *unit = NULL; !progress.possible && (unit = next_unit(position, unit));)
		progress.possible = unit_is_in_play(unit) && objective_counts(position, objective, unit);
	return progress;
}

Progress objective_progress(const Position *position, int index)
{
	const Objective *objective = &position->scenario.objectives[index];
	int beaten = position->enemy_lost + position->enemy_routed;
	if (position->finals[index].turn)
		return position->finals[index].progress;
	if (objective->aim == AIM_DESTROY)
		return (Progress){position->enemy_met, beaten, beaten, INT_MAX};
	return is_about_a_place(objective) ? count_hold(position, objective)
	                                   : count_strength(position, objective);
}
