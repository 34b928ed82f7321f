/* A walk is a log with no game record: one scout follows the way from where the road enters. */
#ifndef WORLD_WALK_H
#define WORLD_WALK_H

#include "world/position.h"

/* It is over once a crossing has been rolled. */
bool walk_is_over(const Position *position);

/* The scout's next step. False if the walk is over, or waits on a ford or bridge roll. */
bool walk_next(const Position *position, Arrival *step);

/* Where a table record with no square stands, or NOWHERE if the walk has no place for it. */
Square walk_square_for(const Position *position, const Record *record);

#endif
