/* Taking a decision back. The log is the state, so to undo is to cut it short and fold it again. */
#ifndef PLAY_UNDO_H
#define PLAY_UNDO_H

#include "rules/rules.h"

/* How far to go back when no order has been given since: one turn, or to the last decision. */
typedef enum { UNDO_TURN, UNDO_DECISION } UndoStep;

/*
 * Finds the last point before the log's end at which the player gave an order, or chose to march
 * on. On a tabletop, it is before the last thing that he rolled or recorded. `kept` is how many
 * bytes come before that point, or 0 if there is nothing to take back.
 */
bool undo_point(Source log, const Rules *rules, UndoStep step, size_t *kept, Error *error);

#endif
