/* Where a figure's step leads on a tabletop, and the ground that its steps have left to roll. */
#ifndef RULES_TABLETOP_GROUND_H
#define RULES_TABLETOP_GROUND_H

#include "rules/phase.h"

static inline bool is_in_unrolled_ground(const Position *position, const Unit *unit)
{
	return unit_on_board(unit) && !position->ground[unit->location.square].known;
}

/* Each square in which troops stand unrolled, once, with the tool that rolls it. */
int unrolled_ground_list(const Position *position, Due list[MAX_UNITS]);

/* The way from where it stood; or else the best that leads in; or else across country. */
Arrival tabletop_way_in(const Position *position, const Unit *unit);

/*
 * How a unit came into unrolled ground of this kind; false if none has, or the game is not on a
 * tabletop. The ground waits for the player's own dice, or for its square to be named, so that a
 * whole turn's pipeline rolls none behind his back.
 */
bool tabletop_arrival(const Umpire *umpire, Site site, Arrival *arrival);

#endif
