/*
 * A building changes nothing in the game, so no field of a record holds it. It is found again in
 * the sentence of the bend that rolled it, by looking for each row of the table `building`.
 */
#ifndef DRAW_BUILDINGS_H
#define DRAW_BUILDINGS_H

#include "world/world.h"

typedef struct {
	Span of_bend[MAX_BENDS]; /* "a cotton gin", pointing into the log; empty if there is none */
} Buildings;

/* `rules` are the log's house rules, which may replace the table. */
bool buildings_find(Source log, Source rules, Square square, Buildings *found, Error *error);

#endif
