/*
 * A square's sheet shows one square to scale, to lay terrain from. The tables give few measures, so
 * the sheet suggests the rest, and its words say which were rolled.
 */
#ifndef DRAW_SQUARE_SHEET_H
#define DRAW_SQUARE_SHEET_H

#include "draw/buildings.h"
#include "draw/sketch.h"
#include "draw/text_output.h"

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
	Buildings buildings;
	Lattice lattice;
	int patch_count;
	Patch
		patches[MAX_SCENERY + MAX_BENDS + MAX_FEATURES]; /* where two overlap, the earlier shows */
	Patch of_scenery[MAX_SCENERY];  /* where each of the sketch's fields and hills lies */
	Patch of_feature[MAX_FEATURES]; /* and each of the scenario's features that the square has */
	Patch water;                    /* SYM_BLANK on dry land */
	bool squeezed;                  /* the river as rolled leaves no far bank */
	const Scenario *scenario;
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

/* Refuses a square that is off the board or has not been rolled. The rest need one that passes. */
bool square_sheet_check(const Position *position, Square square, Error *error);

SquareSheet square_sheet_lay(const Position *position, Square square, const Buildings *buildings);

/* The part of that which finds room for the fields, hills and buildings of dry land. */
void square_sheet_lay_scenery(SquareSheet *sheet);

/* Last, the features take the free ground that is nearest to the middle. */
void square_sheet_lay_features(SquareSheet *sheet, const Ground *ground);

/* What to lay where: lines of a label, a tab and a paragraph, which may hold a player's words. */
void square_sheet_words(const Position *position, Square square, const SquareSheet *sheet,
                        Buffer *out);

void square_sheet_text(const TextOutput *output, Square square, const Buildings *buildings);
void square_sheet_svg(const Position *position, const Titles *titles, Square square,
                      const Buildings *buildings, Buffer *out);

#endif
