/* The paper round the board: title, coordinates, compass, legend, scale and border. */
#ifndef DRAW_SVG_FRAME_H
#define DRAW_SVG_FRAME_H

#include "draw/svg_plot.h"

/* Outward from the board lie a band for the coordinates, and a wing for units off the board. */
enum { BAND = 44, WING = 144 };

/* A part of the board, from its north edge to its south. */
typedef struct {
	int first, last;
} Columns;

static inline Box columns_box(const Board *board, Columns columns)
{
	int apron = board_is_river(board, square_at(columns.last, 1)) ? APRON : 0;
	return (Box){(columns.first - 1) * SIDE, 0, columns.last * SIDE + apron, board->rows * SIDE};
}

/* The edges of the whole map's paper. */
Box frame_paper(const Position *position);

/* The whole map's frame. */
void frame_draw(const Position *position, const Titles *titles, Buffer *out);

/* Covers the ink that has run outside the columns, and draws their grid and coordinates. */
void frame_draw_grid(const Board *board, Columns columns, Box paper, Buffer *out);

/* The legend, and under it the scale and the seed. It is as high as frame_key_height says. */
int frame_key_height(const Position *position, int width);
void frame_draw_key(const Position *position, const Titles *titles, Box box, Buffer *out);

/* svg_wings.c: the room that those who have left take beyond the north or south edge, if any. */
int frame_exit_depth(const Position *position, Compass edge);

/* Arrows along the edge by which units leave. */
void frame_draw_exit(const Position *position, Columns columns, Buffer *out);

/* The units off the board, if the columns reach their wing. */
void frame_draw_wings(Layers *layers, const Position *position, Columns columns, Buffer *crowds);

/* svg_legend.c */
int legend_height(const Position *position, int width);
void legend_draw(const Position *position, const Titles *titles, Box box, Buffer *out);
int crowds_height(const Position *position, int width);

/* Frees `crowds`. */
void crowds_draw(Buffer *crowds, Box box, Buffer *out);

#endif
