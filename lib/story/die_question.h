/* The question that is put to a player who throws his own dice, and the reading of his answer. */
#ifndef STORY_DIE_QUESTION_H
#define STORY_DIE_QUESTION_H

#include "story/teller.h"

/* "d6 for the road in B2?", "Left or right (d6)?" */
void die_question(Teller *teller, const Umpire *umpire, const DieRequest *request, Buffer *out);

/* A number; or, for left or right, either word or its first letter. False for anything else. */
bool die_answer(const Umpire *umpire, const DieRequest *request, Span answer, int *face);

#endif
