/* The position as a picture: an SVG map in the manner of an engraved battle atlas. */
#ifndef VIEW_SVG_H
#define VIEW_SVG_H

#include "game/position.h"
#include "view/titles.h"

/* Adds a whole SVG document. Its bytes depend on nothing but the arguments. */
void svg_map(const Position *position, const Titles *titles, Buffer *out);

#endif
