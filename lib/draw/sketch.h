/*
 * What lies where in one square, before any scale is chosen. Ways run between the points of a
 * five by five lattice, which the board map and the sheet of a square each stretch to their size.
 */
#ifndef DRAW_SKETCH_H
#define DRAW_SKETCH_H

#include "draw/canvas.h"
#include "world/world.h"

/*
 * Lines of the lattice. The first way in a square follows the middle lines. One that runs alongside
 * it follows the lanes, which make a ring round the middle.
 */
enum { FIRST_EDGE, FIRST_LANE, MIDDLE, LAST_LANE, LAST_EDGE, LATTICE_LINES };

/* In a river square, the lines from west to east are these. */
enum { NEAR_LINK = FIRST_LANE, FAR_FOOT = MIDDLE, FAR_ROAD = LAST_LANE };

typedef struct {
	int x[LATTICE_LINES], y[LATTICE_LINES];
} Lattice;

typedef struct {
	Point from, to;
	Way way;
} Leg;

/* A way that reaches an edge, and has not been followed in. */
typedef struct {
	Point at;
	Way way;
} Stub;

typedef struct {
	Symbol symbol;
	Point at;
} Mark;

typedef struct {
	Symbol symbol; /* a field or a hill */
	Hand hand;
	Point side;    /* from the middle: each of x and y is -1, 0 or 1 */
	Compass away;  /* from its way, across it */
	int bend;      /* the index of the bend that rolled it */
	Point way_end; /* on the lattice, for a field at the end of its way */
} Scenery;

/* A bend has at most 11 legs: one in, and for each of two exits four on the lanes and one out. */
enum { MAX_LEGS = MAX_BENDS * 11 + COMPASS_SLOTS, BEND_SCENERY = 3 };

typedef struct {
	int leg_count, mark_count, scenery_count;
	Leg legs[MAX_LEGS];
	Mark marks[MAX_BENDS * 2];
	Scenery scenery[MAX_BENDS * BEND_SCENERY];
	Stub stubs[COMPASS_SLOTS]; /* by edge */
} Sketch;

Sketch sketch_square(const Position *position, Square square);

/* A trail that joins another way rolls no bend, so any trail after the first bend is alongside. */
static inline bool runs_alongside(const Ground *ground, const Bend *bend)
{
	return bend != ground->bends && bend->way == TRAIL;
}

/* The symbol of a ford or bridge; and the one for its middle, which shows fire, ruin or no guns. */
Symbol sketch_crossing(const River *river);
Symbol sketch_crossing_state(const River *river);

static inline Point lattice_point(const Lattice *lattice, Point point)
{
	return (Point){lattice->x[point.x], lattice->y[point.y]};
}

/* Draws the ways and their marks, with stubs that reach `reach` cells in. */
void sketch_draw_ways(const Sketch *sketch, const Lattice *lattice, Point reach, Canvas *canvas);

#endif
