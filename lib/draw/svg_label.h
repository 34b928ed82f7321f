/*
 * Lettering, and room for it. The reader's font is not known, so widths are reckoned for a wide
 * one. Whatever stands in a square claims a box there first, and so no two labels collide.
 */
#ifndef DRAW_SVG_LABEL_H
#define DRAW_SVG_LABEL_H

#include "draw/svg_pen.h"

/* The style sheet gives the same size to any text that does not name one. */
enum { LABEL_SIZE = 24, LABEL_HEIGHT = 30 };

int label_width(Span text, int size);

/* As much of the text as fits the width. */
Span label_head(Span text, int size, int width);

/* One line of the usual size, centred on a point. */
void label_add(const char *style, Point centre, const char *text, Buffer *out);

/* A player's words: set smaller if they exceed the width, and cut short if that is not enough. */
void label_fit(const char *style, Point centre, Span text, int size, int width, Buffer *out);

/* The same, but only the words are ever cut: the ending stays whole. */
void label_fit_ending(const char *style, Point centre, Span text, const char *ending, int size,
                      int width, Buffer *out);

enum { MAX_CLAIMS = 32 };

typedef struct {
	int count;
	Box claimed[MAX_CLAIMS];
} Room;

/* Ground on which a symbol may not stand, though its lettering may: bands from north to south. */
enum { BARRED_BANDS = 12 };
typedef struct {
	Box bands[BARRED_BANDS];
} Barred;

/* A request for room. The shape and its base are measured from the point that is to be placed. */
typedef struct {
	Box shape;
	Point near;
	Box within;
	Compass along;        /* it would sooner slide this way, or back, than sideways */
	Box base;             /* the part of the shape that must keep off barred ground */
	const Barred *barred; /* may be NULL */
} Claim;

/*
 * Takes the free spot nearest to the one asked for. Returns the box taken, which the caller may
 * zero to give it back; or NULL if there is no room.
 */
Box *room_claim(Room *room, Claim claim, Point *spot);

#endif
