/* The board as text, no wider than a terminal. It shows what has been rolled, and no more. */
#ifndef VIEW_TEXTMAP_H
#define VIEW_TEXTMAP_H

#include "view/map/text_output.h"

void text_map(const TextOutput *output);

#endif
