/*
 * This folder draws in characters: the whole board, no wider than a terminal, and the sheet of one
 * square to scale, which also has an SVG form. Both stretch the same sketch of a square to their
 * size. They show what has been rolled, and no more.
 */
#ifndef VIEW_TEXTMAP_H
#define VIEW_TEXTMAP_H

#include "view/map/text_output.h"

void text_map(const TextOutput *output);

#endif
