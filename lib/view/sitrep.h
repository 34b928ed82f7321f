/* The position in words. */
#ifndef VIEW_SITREP_H
#define VIEW_SITREP_H

#include "game/position.h"
#include "rules/rules.h"

/* The clock, the units, the river, the enemy, and what is due. */
void sitrep_write(const Position *position, const Rules *rules, Buffer *out);

/* The units alone, with a box for each company or gun to cross off in pencil. */
void roster_write(const Position *position, const Rules *rules, Buffer *out);

#endif
