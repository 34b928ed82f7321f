/* The lists under the text map, which say in words what its counters have no room for. */
#ifndef DRAW_TEXT_NOTES_H
#define DRAW_TEXT_NOTES_H

#include "draw/text_output.h"

/* `stacks` lists the units that share a counter, and is freed. */
void text_notes(const TextOutput *output, Buffer *stacks);

#endif
