/* What the text map and the sheet of a square share. */
#ifndef DRAW_SKETCH_H
#define DRAW_SKETCH_H

#include "draw/draw.h"

/*
 * What lies where in one square, before any scale is chosen. Ways run between the points of a
 * five by five lattice, which the board map and the sheet of a square each stretch to their size.
 */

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
enum { MAX_LEGS = MAX_BENDS * 11 + 2 * COMPASS_SLOTS, BEND_SCENERY = 3 };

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

/*
 * One square of the text map. Ways are drawn first, then scenery; troops take the room that is
 * left, and woods the rest. So nothing hides the shape of the ground.
 */

typedef struct {
	const Position *position;
	Square square;
	Canvas *canvas;
	TextStyle style;
	Point corner;   /* where its north and west grid lines meet */
	Buffer *stacks; /* lists the units that there is no room to name */
} Tile;

void tile_draw(const Tile *tile);

/* Sets out whoever is on one bank, within a box. */
void tile_draw_troops(const Tile *tile, Bank bank, Box box);

/* On the square's borders, once all ways are drawn: names first, then the enemy's steps. */
void tile_draw_names(const Tile *tile);
void tile_draw_steps(const Tile *tile);

/* The lists under the text map. `stacks` has the units that share a counter, and is freed. */
void text_notes(const TextOutput *output, Buffer *stacks);

/*
 * A square's sheet shows one square to scale, to lay terrain from. The tables give few measures, so
 * the sheet suggests the rest, and its words say which were rolled.
 */

/* A sheet measures in half inches, from the north-west corner. */
enum { INCH = 2, SHEET_SIZE = SQUARE_INCHES * INCH };

/* The suggested size of a field or hill. */
enum { SCENERY_INCHES = 4 };

typedef struct {
	Symbol symbol;
	int x, y, width, height;
} Patch;

enum { MAX_SCENERY = MAX_BENDS * BEND_SCENERY };

/* Some of the enemy, and where they stand. */
typedef struct {
	Troops troops;
	Point at;
} EnemyParty;

typedef struct {
	Sketch sketch;
	Lattice lattice;
	int patch_count;
	Patch patches[MAX_SCENERY + 1 + MAX_FEATURES]; /* where two overlap, the earlier shows */
	Patch of_scenery[MAX_SCENERY];  /* where each of the sketch's fields and hills lies */
	Patch of_feature[MAX_FEATURES]; /* and each of the scenario's features that the square has */
	Patch water;                    /* SYM_BLANK on dry land */
	bool squeezed;                  /* the river as rolled leaves no far bank */
	const Scenario *scenario;
	const Ground *ground;
	const Force *force;                 /* of no troops, if there is no enemy */
	EnemyParty main_body, beyond_field; /* either may have no troops */
} SquareSheet;

static inline Box patch_box(Patch patch)
{
	return (Box){patch.x, patch.y, patch.x + patch.width, patch.y + patch.height};
}

static inline Point patch_centre(Patch patch)
{
	return (Point){patch.x + patch.width / 2, patch.y + patch.height / 2};
}

SquareSheet square_sheet_lay(const Position *position, Square square);

/* "Square C2", or "The ford" for one that has no square. */
void square_sheet_title(const Position *position, Square square, Buffer *out);

/* The part of that which finds room for the fields, hills and buildings of dry land. */
void square_sheet_lay_scenery(SquareSheet *sheet);

/* Last, the features take the free ground that is nearest to the middle. */
void square_sheet_lay_features(SquareSheet *sheet, const Ground *ground);

/* What to lay where: lines of a label, a tab and a paragraph, which may hold a player's words. */
void square_sheet_words(const Position *position, Square square, const SquareSheet *sheet,
                        Buffer *out);

#endif
