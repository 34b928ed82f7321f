/* What the line interface prints. */
#ifndef PLAY_PLAIN_SHOW_H
#define PLAY_PLAIN_SHOW_H

#include "commands.h"

typedef struct {
	Sitting *sitting;
	Reply reply; /* not yet printed */
	Menu menu;
	unsigned menu_version; /* the sitting's, when the menu was last shown */
	bool has_asked;        /* for a die, and so has said how to answer */
} Plain;

void plain_flush(Plain *plain);

/* The briefing, or where a resumed game had got to; then the position. */
void plain_show_opening(Plain *plain, bool is_new);

/* The map and the news, after which the choices are numbered afresh. The second lists them. */
void plain_show_turn(Plain *plain, Span news);
void plain_show_position(Plain *plain, Span news);

/* In these two the choices keep their numbers. */
void plain_show_map(Plain *plain);
void plain_show_menu(Plain *plain, Buffer *out);

#endif
