/* What a square shows besides its ground and our troops: the enemy's movements, and places. */
#ifndef DRAW_SVG_LANDMARKS_H
#define DRAW_SVG_LANDMARKS_H

#include "draw/svg_counter.h"

/* A dotted track from where a piece came from to its counter, and an arrow for its next step. */
void steps_draw(const Position *position, const Force *piece, Point counter, Layers *layers);

/*
 * Each of the square's markers stands where `stands` says for its bank, near first, or as close as
 * there is room.
 */
void markers_draw(const Position *position, Square square, const Stand stands[2], Room *room,
                  Layers *layers);

/* The square's share of each place's outline, and the name that stands in it. */
void places_draw(const Position *position, Square square, Room *room, Layers *layers);

#endif
