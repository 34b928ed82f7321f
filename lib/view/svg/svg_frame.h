/* The paper round the board: title, coordinates, compass, legend, scale and border. */
#ifndef VIEW_SVG_FRAME_H
#define VIEW_SVG_FRAME_H

#include "view/svg/svg_layers.h"
#include "view/svg/svg_pen.h"

/* The edges of the paper. */
Box frame_paper(const Position *position);

/* The frame covers whatever ink has run over the edge of the board. */
void frame_draw(const Position *position, const Titles *titles, Buffer *out);

/* svg_legend.c */
int legend_height(const Position *position, int width);
void legend_draw(const Position *position, const Titles *titles, Box box, Buffer *out);

#endif
