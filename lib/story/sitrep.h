/* The position in words, and as records for a script. */
#ifndef STORY_SITREP_H
#define STORY_SITREP_H

#include "story/teller.h"

/* The clock, the objectives, the units, the places, the enemy, and what is due. */
void sitrep_write(Teller *teller, Umpire *umpire, Buffer *out);

/* The same as lines of key=value, which sitrep(6) documents. */
void sitrep_write_records(Umpire *umpire, Buffer *out);

#endif
