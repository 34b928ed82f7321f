/* The fixed wording of maps and sheets, with the scenario's own nouns put into it. */
#ifndef WORLD_WORDING_H
#define WORLD_WORDING_H

#include "scenario/scenario.h"

/*
 * As buffer_printf, and then "{gun}" becomes the scenario's word for one gun, "{guns}" its plural,
 * and "{Gun}" the word with a capital. Any noun takes a plain "s". So no argument may be a player's
 * text.
 */
void wording_add(const Scenario *scenario, Buffer *out, const char *format, ...) PRINTF_LIKE(3, 4);

#endif
