/* The parts that report.c makes its page of. */
#ifndef VIEW_REPORT_PARTS_H
#define VIEW_REPORT_PARTS_H

#include "game/replay.h"
#include "view/bulletin.h"
#include "view/titles.h"

/* report_story.c: a chapter for each frame of the map. A zeroed Story is at the first. */
typedef struct {
	Buffer chapters;
	int count;
	Buffer headline, news, routine; /* of the chapter in hand */
	Bulletin held;
	int routine_count;
} Story;

/* Takes down the line that the replay has just read. */
void story_note(Story *story, const Replay *replay);
void story_end_chapter(Story *story, const Position *position);

/* report_roster.c: both add nothing for a walk. */
void roster_add_tally(const Position *position, const Titles *titles, Buffer *out);
void roster_add_table(const Position *position, Buffer *out);

/* report_style.c */
extern const char report_style[], report_script[];

#endif
