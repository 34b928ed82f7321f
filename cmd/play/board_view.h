/* The board on the screen: the text map where there is room for it, and else a compact one. */
#ifndef PLAY_BOARD_VIEW_H
#define PLAY_BOARD_VIEW_H

#include "display.h"
#include "play/play.h"

typedef struct {
	bool is_text_map;
	Point tile;    /* the size of a square */
	Point squares; /* how many columns and rows are in view */
	Point size;    /* of the whole, with its letters and numbers */
} BoardScale;

/* The largest that shows the whole board in that room; or the smallest, which scrolls. */
BoardScale board_scale(const Board *board, Point room);

typedef struct {
	const Position *position;
	Titles titles;
	Square marked;          /* or NOWHERE; it is kept in view */
	const Itinerary *route; /* or NULL */
} BoardView;

void board_view_draw(Display *display, Point corner, BoardScale scale, const BoardView *view);

#endif
