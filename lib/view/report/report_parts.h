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
	Buffer headline, news, routine; /* of the chapter that is being written */
	Bulletin held;                  /* its news that has yet to be put in order */
	int routine_count;
	Square opens_at;      /* where its news opens; failing that, the last square told of */
	bool has_news_square; /* `opens_at` comes from its news, which is told before its routine */
	Span ending;          /* the sentence of the end record */
} Story;

/* Adds the line that the replay has just read. */
void story_note(Story *story, const Replay *replay);
void story_end_chapter(Story *story, const Position *position);

/* What stands above the first chapter, to go with the last map: how things ended, or now stand. */
void story_add_outcome(const Story *story, const Position *last, Buffer *out);

/* report_roster.c: both add nothing for a walk. */
void roster_add_tally(const Position *position, const Titles *titles, Buffer *out);
void roster_add_table(const Position *position, Buffer *out);

/* report_style.c */
extern const char report_style[], report_print_style[], report_script[];

#endif
