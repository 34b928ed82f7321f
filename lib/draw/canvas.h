/* A grid of character cells to draw on. What is drawn outside it is lost, and does no harm. */
#ifndef DRAW_CANVAS_H
#define DRAW_CANVAS_H

#include "draw/geometry.h"
#include "draw/text_output.h"

typedef struct {
	int width, height;
	Cell *cells;
	Cell outside;
	bool shown[SYMBOL_COUNT]; /* in the rows printed so far */
} Canvas;

static inline Point point_toward(Point point, Compass heading, int distance)
{
	return (Point){point.x + distance * ((heading == EAST) - (heading == WEST)),
	               point.y + distance * ((heading == SOUTH) - (heading == NORTH))};
}

/* Without memory, returns false and marks `out` as failed. */
bool canvas_begin(Canvas *canvas, int width, int height);
void canvas_free(Canvas *canvas);

Cell *canvas_cell(Canvas *canvas, Point point);
bool canvas_is_blank(Canvas *canvas, Box box);

/* These two cover what is there. */
void canvas_put(Canvas *canvas, Point point, Symbol symbol);
void canvas_write(Canvas *canvas, Point start, Symbol symbol, const char *letters);

/* Takes only blank cells. Woods and open ground are scattered, and the rest solid. */
void canvas_fill(Canvas *canvas, Box box, Symbol symbol);

/* A straight way along a row or column, which joins any that it touches. */
void canvas_way(Canvas *canvas, Point from, Point to, Way way);

/* Marks the end of a way, unless another has since been joined to it. */
void canvas_mark_end(Canvas *canvas, Point point, Symbol symbol);

/* Adds part of a row, without its trailing blanks, and ends the line. */
void canvas_print_row(Canvas *canvas, int y, int left, int right, const TextOutput *output);

#endif
