/*
 * A film is the maps of every turn in one drawing, and a frame is the map of one turn.
 * Each layer of each square is written once for as long as
 * it stays the same, and marked with its first and last frames; a script shows those of one frame.
 * With no script, and on paper, what shows is the last.
 */
#ifndef DRAW_REPORT_FILM_H
#define DRAW_REPORT_FILM_H

#include "rules/rules.h"
#include "world/world.h"

typedef struct Film Film;

/* NULL if memory is short. */
Film *film_new(void);

/* Adds the next frame. They count from 0, and all must be of one board. */
void film_shoot(Film *film, const Position *position);

/* Adds the svg element, and frees the film. */
void film_finish(Film *film, const Position *last, const Titles *titles, Buffer *out);

#endif
