/* A turn's news. The log has it tool by tool, and it reads better square by square. */
#ifndef STORY_BULLETIN_H
#define STORY_BULLETIN_H

#include "story/news.h"

typedef enum {
	TONE_PLAIN,
	TONE_WARNING, /* of an enemy who has not been met yet */
	TONE_ACTION,
	TONE_COMMAND,
	TONE_REMARK /* the player's own words, which are never cut or moved */
} Tone;

typedef struct {
	Square square;
	Tone tone;
	Weight weight;
	Span sentence;
	Span photo; /* of a remark, as its record has it */
} NewsItem;

enum { MOST_NEWS_ITEMS = 128 };

/* In the order to be told. Empty it by zeroing the count. */
typedef struct {
	int count;
	NewsItem items[MOST_NEWS_ITEMS];
} Bulletin;

/* Returns false if the bulletin is now full, and must be told before more is added. */
bool bulletin_add(Bulletin *bulletin, const Position *after, const Record *record, Span sentence);

#endif
