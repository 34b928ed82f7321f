/* The facts of a position from which the phases tell what is due. */
#ifndef WORLD_DUE_H
#define WORLD_DUE_H

#include "world/position.h"

/* The terrain record that an arrival still needs; KIND_NONE if none. */
Kind arrival_need(const Position *position, const Arrival *arrival);

/* The ways that lead into a square and have not been followed there. Returns how many. */
int ways_into(const Position *position, Square square, Arrival ways[COMPASS_SLOTS]);

/* The oldest event or search that is due by the given turn, or NULL. */
const Pending *pending_by(const Position *position, int turn);

static inline bool followup_due(const Force *force)
{
	return force->owes_followup && !force->turn.followed_up;
}

/* Both sides stand in the square and have not fought this turn. Never so on a tabletop. */
bool fight_due(const Position *position, Square square);

/* The square of a bridge that is burning, or NOWHERE. */
static inline Square burning_bridge(const Position *position)
{
	return position->ground[position->bridge].river.state == BURNING ? position->bridge : NOWHERE;
}

/* Whether the verdict has fallen, or the walk has found its crossing. */
bool is_over(const Position *position);

/* Refuses a log that is a walk, or whose game is over. */
bool check_game_goes_on(const Position *position, Error *error);

#endif
