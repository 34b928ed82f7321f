/* The start of a game: the board, the scenario, the brigades, and all that is rolled beforehand. */
#ifndef RULES_MUSTER_H
#define RULES_MUSTER_H

#include "rules/umpire.h"

/* What the caller may set over the rules. Zero is not set. */
typedef struct {
	BoardSize board;
	Entries entries;
	int turns;
	bool tabletop;
	Span scenario; /* the name of a built-in one, for the record */
} Setup;

/* Records a whole muster with the umpire's seed. It refuses a scenario that cannot be played. */
bool muster(Umpire *umpire, Setup setup, Error *error);

/* Changes the seed. Before the first turn, it can also roll afresh all that the muster rolled. */
void reseed(Umpire *umpire, uint64_t seed, bool remuster);

#endif
