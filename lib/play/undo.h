/* Taking a decision back. The log is the state, so to undo is to cut it short and fold it again. */
#ifndef PLAY_UNDO_H
#define PLAY_UNDO_H

#include "rules/rules.h"

typedef struct {
	int lines_kept; /* 0 if there is nothing to take back */
	Span sentence;  /* of the first record that is cut */
} UndoPoint;

/*
 * The last point before the log's end at which the player gave an order, or chose to march on from
 * a decision. On a tabletop, it is before the last thing that he rolled or recorded.
 */
bool undo_point(Source log, const Rules *rules, UndoPoint *point, Error *error);

#endif
