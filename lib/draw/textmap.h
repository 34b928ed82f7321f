/*
 * This folder draws in characters: the whole board, no wider than a terminal, and the sheet of one
 * square to scale, which also has an SVG form. Both stretch the same sketch of a square to their
 * size. They show what has been rolled, and no more.
 */
#ifndef DRAW_TEXTMAP_H
#define DRAW_TEXTMAP_H

#include "draw/text_output.h"

void text_map(const TextOutput *output);

#endif
