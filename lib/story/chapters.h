/* A log read as chapters: one for the muster, and one for each turn or step. */
#ifndef STORY_CHAPTERS_H
#define STORY_CHAPTERS_H

#include "story/bulletin.h"
#include "text/text.h"

typedef struct {
	const Position *position; /* as the chapter ends */
	Span headline;
	const NewsItem *items; /* each weighs either NEWS or ROUTINE */
	size_t count;
} Chapter;

typedef void ChapterWriter(void *context, const Chapter *chapter);

/* `last` is the position at the end of the log. */
bool chapters_read(Source log, const Position *last, ChapterWriter *writer, void *context,
                   Error *error);

/* "The muster"; "06:20, turn 2"; "Step 3, B2" */
void chapter_add_heading(const Position *position, Buffer *out);

#endif
