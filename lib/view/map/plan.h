/*
 * One square to scale, to lay terrain from. The tables give few measures, so a plan fills in the
 * rest, and its words say which are which.
 */
#ifndef VIEW_PLAN_H
#define VIEW_PLAN_H

#include "view/map/page.h"
#include "view/map/sketch.h"

/* A plan measures in half inches, from the north-west corner. */
enum { INCH = 2, PLAN_SIZE = SQUARE_INCHES * INCH };

/* The suggested size of a field or hill. */
enum { SCENERY_INCHES = 4 };

typedef struct {
	Symbol symbol;
	int x, y, width, height;
} Patch;

typedef struct {
	Sketch sketch;
	Lattice lattice;
	int patch_count;
	Patch patches[MAX_BENDS * BEND_SCENERY]; /* where two overlap, the earlier shows */
	Patch water;                             /* SYM_BLANK on dry land */
	bool squeezed;                           /* the river as rolled leaves no far bank */
	Point enemy;                             /* if there is one */
} Plan;

/* Refuses a square that is off the board or has not been rolled. The rest need one that passes. */
bool plan_check(const Position *position, Square square, Error *error);

Plan plan_square(const Position *position, Square square);

/* What to lay where: lines of a label, a tab and a paragraph. None holds the player's words. */
void plan_words(const Position *position, Square square, const Plan *plan, Buffer *out);

void plan_text(const Page *page, Square square);
void plan_svg(const Position *position, Square square, Buffer *out);

#endif
