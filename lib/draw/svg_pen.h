/*
 * Plane geometry, and a pen that writes it as SVG paths. It is all in whole numbers, so every
 * machine draws the same bytes. x runs east and y south from the board's north-west corner.
 */
#ifndef DRAW_SVG_PEN_H
#define DRAW_SVG_PEN_H

#include "draw/geometry.h"
#include "log/log.h"

enum { INCH = 20, SIDE = SQUARE_INCHES * INCH, HALF_SIDE = SIDE / 2 };

typedef struct {
	Point centre, radius;
} Oval;

static inline Point point_add(Point a, Point b)
{
	return (Point){a.x + b.x, a.y + b.y};
}

static inline Point point_sub(Point a, Point b)
{
	return (Point){a.x - b.x, a.y - b.y};
}

/* The point `part` steps of `whole` along the line. */
Point point_between(Point from, Point to, int part, int whole);
int point_length(Point vector);
Point point_resize(Point vector, int length);
Point point_toward(Point from, Compass bearing, int distance);

/* A small error, to look hand-drawn: from -reach to reach, and the same for one key and part. */
int wobble(uint64_t key, int part, int reach);
Point point_wobble(Point point, uint64_t key, int reach);

/* Writes one path element, in relative steps because they are short. */
typedef struct {
	Buffer *out;
	Point at;
	char command; /* the last, which need not be repeated */
} Pen;

Pen pen_down(const char *style, Buffer *out);
void pen_up(Pen *pen);

void pen_move(Pen *pen, Point to);
void pen_line(Pen *pen, Point to);
void pen_curve(Pen *pen, Point leave, Point approach, Point to);
void pen_stroke(Pen *pen, Point from, Point to);
void pen_box(Pen *pen, Box box);

/* Curves on from points[1] through the rest. The first and the last only steer. */
void pen_spline(Pen *pen, const Point *points, int count);
void pen_loop(Pen *pen, const Point *points, int count);

/* An oval drawn freehand. Ovals with one key have one shape, as the contours of a hill do. */
void pen_oval(Pen *pen, Oval oval, uint64_t key);

/* Sets down one of the symbols of svg_style.c, which are defined facing north. */
void stamp(const char *symbol, Point at, Compass facing, Buffer *out);

#endif
