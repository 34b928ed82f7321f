/* What a report opens with, in plain words that each form of it marks up in its own way. */
#ifndef STORY_SUMMARY_H
#define STORY_SUMMARY_H

#include "play/play.h"
#include "story/asides.h"
#include "world/world.h"

typedef enum { PART_SIDE, PART_OBJECTIVE, PART_RESULT, PART_COUNT } Part;
extern const char *const part_names[PART_COUNT];
extern const char chart_caption[];

typedef struct {
	int turn;
	Buffer heading; /* "09:20, turn 11: from 62% to 31%" */
} TurningPoint;

typedef struct {
	Source log;
	const Position *last;
	Titles titles;
	Asides asides;

	Buffer parts[PART_COUNT]; /* all empty for a walk */
	Span ending;              /* the sentence of the end record */
	Debrief debrief;          /* with no readings unless the game could be played out */
	TurningPoint turning_points[TURNING_POINTS];
	Buffer causes[TURNING_POINTS];
	Buffer unordered; /* what standing orders would have got */
} Summary;

/* `folded` is at the log's end. `rules` is NULL if the log's are not ones that we can play by. */
bool summary_make(Summary *summary, Source log, const Replay *folded, const Rules *rules,
                  Titles titles, Error *error);
void summary_free(Summary *summary);

#endif
