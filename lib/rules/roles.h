/*
 * Where an enemy piece wants to go. He goes by what he has seen and been told, never by our orders.
 */
#ifndef RULES_ROLES_H
#define RULES_ROLES_H

#include "rules/umpire.h"

/*
 * The most threatened of a guard's places, with a die for a tie. `guard` is NULL for one that has
 * yet to appear. NOWHERE if none of its places is left.
 */
Square guard_goal(Umpire *umpire, const MarkerKind *kind, const Force *guard);

/* Whether our troops have come to any of a guard's places, so that it may think again. */
bool guard_is_alerted(const Position *position, const MarkerKind *kind);

/* The square of ours that a raid goes for, with a die for a tie; NOWHERE if it knows of none. */
Square raid_goal(Umpire *umpire, const Force *raid);

/* The nearest of an advance's places; and the edge by which it would leave there, if any. */
Destination advance_destination(const Position *position, const Force *advance, Compass *edge);

/* The nearest square with our troops that a patrol can see, or NOWHERE. */
Square patrol_sighting(const Position *position, const Force *patrol);

#endif
