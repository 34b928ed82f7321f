/* Taking a step back. The log is the state, so to undo is to cut it short and fold it again. */
#ifndef PLAY_UNDO_H
#define PLAY_UNDO_H

#include "text/text.h"

/*
 * Finds the point before the log's last remark, order or turn. On a tabletop, it is before the last
 * thing that the player rolled or recorded. `kept` is how many bytes come before that point, or 0
 * if there is nothing to take back.
 */
bool undo_point(Source log, size_t *kept, Error *error);

#endif
