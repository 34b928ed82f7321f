/*
 * Lettering, and room for it. The reader's font is not known, so widths are reckoned for a wide
 * one. Whatever stands in a square claims a box there first, and so no two labels collide.
 */
#ifndef VIEW_SVG_LABEL_H
#define VIEW_SVG_LABEL_H

#include "view/svg/svg_pen.h"

/* The style sheet gives the same size to any text that does not name one. */
enum { LABEL_SIZE = 24, LABEL_HEIGHT = 30 };

int label_width(Span text, int size);

/* One line of the usual size, centred on a point. */
void label_add(const char *style, Point centre, const char *text, Buffer *out);

/* A player's words: set smaller if they exceed the width, and cut short if that is not enough. */
void label_fit(const char *style, Point centre, Span text, int size, int width, Buffer *out);

enum { MAX_CLAIMS = 32 };

typedef struct {
	int count;
	Box claimed[MAX_CLAIMS];
} Room;

typedef struct {
	Box shape; /* about the point that is to be placed */
	Point near;
	Box within;
	Compass along; /* it would sooner slide this way, or back, than sideways */
} Wish;

/* Claims the free spot that is nearest to the wish. NULL if there is none; zero it to let go. */
Box *room_claim(Room *room, Wish wish, Point *spot);

#endif
