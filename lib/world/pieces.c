#include "world/pieces.h"

#include "text/text.h"

const Unit *brigade_leader(const Brigade *brigade)
{
	const Unit *fallback = NULL;
	for (int i = 0; brigade->units_in_play && i < brigade->unit_count; i++) {
		const Unit *unit = brigade_unit(brigade, i);
		if (!unit_is_in_column(brigade, unit))
			continue;
		if (unit_is_regiment(unit) && !unit->spent)
			return unit;
		if (!fallback || (!unit_is_regiment(fallback) && unit_is_regiment(unit)))
			fallback = unit;
	}
	return fallback;
}

const Unit *brigade_next_to_enter(const Brigade *brigade)
{
	for (int i = 0; i < brigade->unit_count; i++)
		if (brigade_unit(brigade, i)->location.presence == OFF_BOARD)
			return brigade_unit(brigade, i);
	return NULL;
}

Troops troops_lost(Troops troops, int loss)
{
	Troops lost = {.infantry = min_int(troops.infantry, loss)};
	lost.cavalry = min_int(troops.cavalry, loss - lost.infantry);
	lost.guns = min_int(troops.guns, loss - lost.infantry - lost.cavalry);
	return lost;
}

Troops troops_sum(Troops a, Troops b)
{
	return (Troops){min_int(a.infantry + b.infantry, MAX_TROOPS),
	                min_int(a.cavalry + b.cavalry, MAX_TROOPS),
	                min_int(a.guns + b.guns, MAX_TROOPS)};
}
