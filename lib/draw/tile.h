/*
 * One square of the text map. Ways are drawn first, then scenery; troops take the room that is
 * left, and woods the rest. So nothing hides the shape of the ground.
 */
#ifndef DRAW_TILE_H
#define DRAW_TILE_H

#include "draw/sketch.h"

/* From one grid line to the next. The river has two banks to show, and is wider. */
enum { TILE_WIDTH = 9, RIVER_TILE_WIDTH = 14, TILE_HEIGHT = 6, TILE_MIDDLE = 4 };

typedef struct {
	const Position *position;
	Square square;
	Canvas *canvas;
	Point corner;   /* where its north and west grid lines meet */
	Buffer *stacks; /* lists the units that there is no room to name */
} Tile;

void tile_draw(const Tile *tile);

/* Sets out whoever is on one bank, within a box. */
void tile_draw_troops(const Tile *tile, Bank bank, Box box);

/* On the square's borders, once all ways are drawn: names first, then the enemy's steps. */
void tile_draw_names(const Tile *tile, TextStyle style);
void tile_draw_steps(const Tile *tile);

#endif
