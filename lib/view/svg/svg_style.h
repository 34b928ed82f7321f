/* The look of the map: its inks and its symbols, as a style element and a defs element. */
#ifndef VIEW_SVG_STYLE_H
#define VIEW_SVG_STYLE_H

#include "text/buffer.h"
#include "view/titles.h"

void style_add(const Titles *titles, Buffer *out);

#endif
