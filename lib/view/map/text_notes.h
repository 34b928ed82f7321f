/* The lists under the text map, which say in words what its counters have no room for. */
#ifndef VIEW_TEXT_NOTES_H
#define VIEW_TEXT_NOTES_H

#include "view/map/text_output.h"

/* `stacks` lists the units that share a counter, and is freed. */
void text_notes(const TextOutput *output, Buffer *stacks);

#endif
