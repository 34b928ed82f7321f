/* The look of the map: its inks and its symbols, as a style element and a defs element. */
#ifndef DRAW_SVG_STYLE_H
#define DRAW_SVG_STYLE_H

#include "rules/rules.h"
#include "text/text.h"
#include "world/world.h"

void style_add(const Titles *titles, Buffer *out);

#endif
