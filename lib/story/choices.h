/* Decisions in words: the question, and for each choice its command, label and meaning. */
#ifndef STORY_CHOICES_H
#define STORY_CHOICES_H

#include "play/play.h"
#include "story/teller.h"

/* "The 1st Brigade faces 5 companies in C2; the odds are 9 to 5." */
void decision_ask(Teller *teller, const Umpire *umpire, const Decision *decision, Buffer *out);

/* "storm"; and "2 rounds a turn, each at -1". */
void choice_label(Teller *teller, const Umpire *umpire, const Order *choice, Buffer *out);
void choice_explain(Teller *teller, const Umpire *umpire, const Order *choice, Buffer *out);

/* The words that order(6) takes for it: "C2 storm". Nothing for the choice to give no order. */
void choice_spell(const Order *choice, Buffer *out);

/*
 * For a script: lines of COMMAND, a tab, and words. A line with no command is a question, and the
 * lines under it are its answers. Adds nothing if there is nothing to decide.
 */
void choices_write(Teller *teller, Umpire *umpire, Buffer *out);

#endif
