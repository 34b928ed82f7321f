/* The adviser's findings, as a table for a reader. */
#ifndef STORY_ADVICE_H
#define STORY_ADVICE_H

#include "play/play.h"
#include "story/teller.h"

/* "of this fight": what a decision's costs in turns and men are the costs of. */
const char *cost_scope(const Decision *decision);

void advice_write(Teller *teller, const Umpire *umpire, const Decision *decision,
                  const Advice *advice, Buffer *out);

#endif
