/*
 * One square to scale, to lay terrain from. The tables give few measures, so a sheet fills in the
 * rest, and its words say which are which.
 */
#ifndef VIEW_SQUARE_SHEET_H
#define VIEW_SQUARE_SHEET_H

#include "view/map/sketch.h"
#include "view/map/text_output.h"

/* A sheet measures in half inches, from the north-west corner. */
enum { INCH = 2, SHEET_SIZE = SQUARE_INCHES * INCH };

/* The suggested size of a field or hill. */
enum { SCENERY_INCHES = 4 };

typedef struct {
	Symbol symbol;
	int x, y, width, height;
} Patch;

typedef struct {
	Sketch sketch;
	const Force *force; /* of no troops, if there is no enemy */
	Lattice lattice;
	int patch_count;
	Patch patches[MAX_BENDS * BEND_SCENERY]; /* where two overlap, the earlier shows */
	Patch water;                             /* SYM_BLANK on dry land */
	bool squeezed;                           /* the river as rolled leaves no far bank */
	Point enemy;                             /* if there is one */
} SquareSheet;

/* Refuses a square that is off the board or has not been rolled. The rest need one that passes. */
bool square_sheet_check(const Position *position, Square square, Error *error);

SquareSheet square_sheet_lay(const Position *position, Square square);

/* What to lay where: lines of a label, a tab and a paragraph. None holds the player's words. */
void square_sheet_words(const Position *position, Square square, const SquareSheet *sheet,
                        Buffer *out);

void square_sheet_text(const TextOutput *output, Square square);
void square_sheet_svg(const Position *position, Square square, Buffer *out);

#endif
