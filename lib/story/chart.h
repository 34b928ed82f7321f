/* The debrief's chart: the chance of victory, turn by turn. It needs at least one reading. */
#ifndef STORY_CHART_H
#define STORY_CHART_H

#include "play/play.h"

/* An svg element, which can stand in a page or be a file. The turning points are numbered. */
void chart_svg(const Debrief *debrief, Buffer *out);

/* Lines of block characters, with a column for each reading. */
void chart_text(const Debrief *debrief, Buffer *out);

#endif
