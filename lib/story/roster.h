#ifndef STORY_ROSTER_H
#define STORY_ROSTER_H

#include "rules/rules.h"
#include "story/teller.h"

/*
 * Each brigade and its units; with `boxes`, one for each point of strength to cross off in pencil.
 */
void division_write(Teller *teller, Umpire *umpire, bool boxes, Buffer *out);

/* The same with boxes, under a heading, for paper. */
void roster_write(Teller *teller, Umpire *umpire, Buffer *out);

/* "queued behind the 1st Brigade"; nothing if there is no holdup. */
void hindrance_write(Teller *teller, const Umpire *umpire, Hindrance hindrance, Buffer *out);

#endif
