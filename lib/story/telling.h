/* A log's sentences as a player reads them: the clock in the margin, and the routine left out. */
#ifndef STORY_TELLING_H
#define STORY_TELLING_H

#include "story/asides.h"
#include "world/world.h"

typedef struct {
	int after_line; /* earlier lines are folded and not told */
	bool routine;   /* tell every sentence */
	bool lulls;     /* give a turn with no news a line of its own */

	/* If given, what to roll and to place is left out. A player who has just rolled needs it. */
	const Asides *asides;
} StoryStyle;

/* Reads the replay to its end. */
bool story_tell(Replay *replay, StoryStyle style, Buffer *out, Error *error);

#endif
