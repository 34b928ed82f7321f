/* What the position is waiting for. A debt is named by the kind of record that will settle it. */
#ifndef GAME_DUE_H
#define GAME_DUE_H

#include "game/position.h"

typedef struct {
	Kind kind;
	Square square;
} Due;

/* The terrain record that an arrival still needs; KIND_NOTE if none. */
Kind arrival_need(const Position *position, const Arrival *arrival);

bool followup_due(const Position *position, Square square);

/* Both sides stand in the square and have not fought this turn. Never so on a tabletop. */
bool fight_due(const Position *position, Square square);

/* The square of a bridge that is burning, or NOWHERE. */
Square burning_bridge(const Position *position);

/* Whether any ground or enemy is still to be rolled. A fight waits for these. */
bool discoveries_due(const Position *position);

/* Lists up to `most` debts, in the order in which a turn settles them, and returns how many. */
int due_list(const Position *position, Due *list, int most);

/* The tool that settles a debt. */
const char *due_tool(Kind kind);

/* Whether it is sure that the tool has nothing to settle. */
bool nothing_due_from(const Position *position, const char *tool);

/* The ways that lead into a square and have not been followed there. Returns how many. */
int ways_into(const Position *position, Square square, Arrival ways[COMPASS_SLOTS]);

/* Whether the verdict has fallen, or the walk has found its crossing. */
bool is_over(const Position *position);

#endif
