/* Where a game or a walk stands, in a line to go under a title. */
#ifndef WORLD_CAPTION_H
#define WORLD_CAPTION_H

#include "world/position.h"

/* "Position at 10:20, turn 14 of 36"; "Victory, with 88 of 102 companies formed" */
void caption_add(const Position *position, Buffer *out);

/* "10:20"; or, once the clock has passed midnight, "01:40 on day 2" */
void caption_add_clock(const Position *position, Buffer *out);

#endif
