/*
 * The board in as little as five characters by two a square. Its ways and our troops are on one
 * row of each square; scenery is above them on the left, and the enemy on the right.
 */
#ifndef DRAW_COMPACT_H
#define DRAW_COMPACT_H

#include "draw/canvas.h"

/* What lies east of the last column: the river and its far bank, if there is one. */
int compact_east_width(const Board *board);

/* Begins the canvas, which the caller frees. False if memory is short. */
bool compact_draw(Canvas *canvas, const Position *position, Point tile, TextStyle style);

/* How a unit is shown after its brigade's number. */
uint32_t compact_unit_sign(UnitSymbol symbol, TextStyle style);

#endif
