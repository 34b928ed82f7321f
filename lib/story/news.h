/* Which sentences tell the story, and which are the routine that would drown it. */
#ifndef STORY_NEWS_H
#define STORY_NEWS_H

#include "world/world.h"

typedef enum {
	ROUTINE,  /* a march over known ground, an empty square, a choice of tactic */
	HEADLINE, /* the clock: worth showing only above some news */
	DETAIL,   /* such as the lie of new ground: news to a player, but not to a later reader */
	NEWS
} Weight;

/* `after` is the position once the record has been applied. */
Weight news_weight(const Position *after, const Record *record);

#endif
