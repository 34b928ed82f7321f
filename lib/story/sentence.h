/* The sentence that ends each record. It has dice of its own, so prose never changes a game. */
#ifndef STORY_SENTENCE_H
#define STORY_SENTENCE_H

#include "story/teller.h"

enum { MAX_SENTENCE_BYTES = 4000 };

/* Tells a record that has not been applied yet. The result lasts until the teller's next. */
Span sentence_for(Teller *teller, const Umpire *umpire, const Record *record, const Row *row);

#endif
