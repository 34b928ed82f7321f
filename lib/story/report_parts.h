/* The parts that report.c makes its page of. */
#ifndef STORY_REPORT_PARTS_H
#define STORY_REPORT_PARTS_H

#include "story/chapters.h"
#include "story/summary.h"

/* report_story.c: a chapter goes with each frame of the map. */
void story_add_chapter(const Asides *asides, const Chapter *chapter, Buffer *out);

/* What stands above the first chapter, to go with the last map: how things ended, and why. */
void story_add_outcome(const Summary *summary, Buffer *out);

/* report_roster.c: it adds nothing for a walk. */
void roster_add(const Position *position, const Titles *titles, Buffer *out);

/* report_style.c */
extern const char report_style[], report_print_style[], report_script[];

#endif
