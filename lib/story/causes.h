/* What happened at each of a game's turning points, in a few sentences. */
#ifndef STORY_CAUSES_H
#define STORY_CAUSES_H

#include "play/play.h"
#include "story/asides.h"

/* Adds to `causes[i]` the words for the debrief's i-th turning point. */
bool causes_tell(Source log, const Rules *rules, const Asides *asides, const Debrief *debrief,
                 Buffer causes[TURNING_POINTS], Error *error);

#endif
