/* The adviser's findings, as a table for a reader. */
#ifndef VIEW_ADVICE_H
#define VIEW_ADVICE_H

#include "play/adviser.h"
#include "view/prose/teller.h"

void advice_write(Teller *teller, const Umpire *umpire, const Decision *decision,
                  const Advice *advice, Buffer *out);

#endif
