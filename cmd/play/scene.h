/* The screen of a game in play: the clock and the stakes, the board, the brigades and the news. */
#ifndef PLAY_SCENE_H
#define PLAY_SCENE_H

#include "news_column.h"
#include "panel.h"

enum { LEAST_COLUMNS = 80, LEAST_ROWS = 24 };

typedef struct {
	Prose *prose;
	Umpire *umpire;
	const Outlook *outlook;
	const Dispatches *news;
	Square marked;          /* or NOWHERE */
	int brigade;            /* the one in question, or 0 */
	const Itinerary *route; /* or NULL */
} Scene;

void scene_draw(Display *display, const Scene *scene, const Panel *panel);

/* A bar across the top of the display. */
void title_bar_draw(Display *display, Span left, Span right);

#endif
