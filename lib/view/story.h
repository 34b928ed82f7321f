/* A log's sentences as a player reads them: the clock in the margin, and the routine left out. */
#ifndef VIEW_STORY_H
#define VIEW_STORY_H

#include "game/replay.h"

typedef struct {
	int after_line; /* earlier lines are folded and not told */
	bool routine;   /* tell every sentence */
	bool lulls;     /* give a turn with no news a line of its own */
} StoryStyle;

/* Reads the replay to its end. */
bool story_tell(Replay *replay, StoryStyle style, Buffer *out, Error *error);

#endif
