/* Events: the tables whose triggers have fired, and the search for hidden places. */
#ifndef RULES_EVENT_H
#define RULES_EVENT_H

#include "rules/umpire.h"

/* Rolls all that is due by the given turn. */
void settle_events(Umpire *umpire, int turn);

#endif
