/* The latest news, beside the board. */
#ifndef PLAY_NEWS_COLUMN_H
#define PLAY_NEWS_COLUMN_H

#include "display.h"
#include "story/story.h"
#include "text/text.h"

typedef struct {
	int turn, time;
	Kind kind;
	Tone tone;
	Span sentence; /* in the log */
} Dispatch;

/* All the news of a log, oldest first. Zeroed, it is empty. */
typedef struct {
	int count, capacity;
	Dispatch *items;
	bool is_tabletop;
	Buffer house_rules;
	Asides asides;
} Dispatches;

/* Replaces what it held. The log must fold; false if memory is short. */
bool dispatches_read(Dispatches *news, Source log);
void dispatches_free(Dispatches *news);

/* Adds the sentence without its working, or what to roll next. What to put on a table stays. */
void dispatch_add_brief(const Dispatches *news, const Dispatch *item, Buffer *out);

void news_column_draw(Display *display, Box box, const Dispatches *news, const Position *position);

#endif
