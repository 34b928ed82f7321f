#include "game/progress.h"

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
		bool safe = objective->aim == AIM_PRESERVE || unit->place.bank == FORMED;
		progress.whole += unit->mustered;
		progress.possible += unit->strength;
		progress.done += safe ? unit->strength : 0;
		progress.nearly += safe || unit->place.bank == FAR_BANK ? unit->strength : 0;
	}
	return progress;
}

/* We hold a place when we are in it and he is not. With both there, it is nearly held. */
static Progress count_hold(const Position *position, const Objective *objective)
{
	Progress progress = {.whole = 1};
	Area place = place_is_found(position, objective->place) ? place_area(position, objective->place)
	                                                        : (Area){0};
	for (const Unit *unit = NULL; (unit = next_unit(position, unit));) {
		if (!objective_counts(position, objective, unit))
			continue;
		progress.possible |= unit_is_in_play(unit);
		progress.nearly |= area_has(&place, unit->place.square);
	}
	progress.done = progress.nearly;
	for (const Force *force = position->forces; force < position->forces + position->force_count;
	     force++)
		if (force->role != PATROL && !is_dust(position, force) &&
		    area_has(&place, force->place.square))
			progress.done = 0;
	return progress;
}

Progress objective_progress(const Position *position, int index)
{
	const Objective *objective = &position->scenario.objectives[index];
	int beaten = position->enemy_lost + position->enemy_routed;
	if (objective->by && position->turn > objective->by)
		return position->at_deadline[index];
	if (objective->aim == AIM_DESTROY)
		return (Progress){position->enemy_met, beaten, beaten, INT_MAX};
	return objective->aim == AIM_HOLD ? count_hold(position, objective)
	                                  : count_strength(position, objective);
}
