/*
 * This folder draws the position as a picture: an SVG map in the manner of an engraved battle
 * atlas. Each square is drawn alone, terrain first and then troops, and a frame goes round them
 * all. What looks drawn by hand is a hash of the square, so a map never changes between runs.
 */
#ifndef DRAW_SVG_H
#define DRAW_SVG_H

#include "draw/geometry.h"
#include "rules/rules.h"
#include "world/world.h"

/* Adds a whole SVG document. Its bytes depend on nothing but the arguments. */
void svg_map(const Position *position, const Titles *titles, Buffer *out);

/* Whether the whole map would be too small to read on a sheet of paper. */
bool svg_needs_strips(const Board *board);

/*
 * The map for paper: svg elements of one width, for the legend and then for each strip of the
 * board that has known ground. They take their styles and symbols from a whole map in the same
 * page.
 */
void svg_strips(const Position *position, const Titles *titles, Buffer *out);

/* In the coordinates of the whole map. */
Point svg_square_centre(Square square);

#endif
