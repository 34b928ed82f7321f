/*
 * One side of a combat in few keys: any of the letters l, f and w, for a leader, a flank that can
 * be turned and a plausible withdrawal; "-" for none; "t4" for table 4; or a tactic's name.
 */
#ifndef RULES_TACTICS_WORDS_H
#define RULES_TACTICS_WORDS_H

#include "rules/umpire.h"

enum { MAX_LABEL_BYTES = 200 };

/* Takes one side off the front. A name may follow letters after a comma: "l,skirmish". */
bool side_facts_take(Span *words, SideFacts *facts, Error *error);

/* Its letters, or "-". */
void side_facts_spell(const SideFacts *facts, Buffer *out);

/* Refuses a label that a log could not hold as it is. */
bool check_label(Span label, Error *error);

#endif
