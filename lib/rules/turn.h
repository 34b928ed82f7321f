/* The order of a turn: the march, the phases that discover, the player's decisions, the fights. */
#ifndef RULES_TURN_H
#define RULES_TURN_H

#include "rules/phase.h"

/* The phases in their order, and then NULL: for a test that runs them as a pipeline would. */
const Phase *phase_at(int index);

/* The phase of a filter, or NULL. */
const Phase *phase_named(Span tool);

/* Lists up to `most` things that are due, in the order of the phases, and returns how many. */
int due_list(const Position *position, Due *list, int most);

/* Whether anything is due from the phases before the player's decisions. */
bool discoveries_due(const Position *position);

/* Whether it is sure that the phase would do nothing. */
bool phase_is_idle(const Position *position, const Phase *phase);

/* All that the phase's filter does. */
void phase_settle(Umpire *umpire, const Phase *phase);

/* The phases before the player's decisions, and those after. */
void settle_discoveries(Umpire *umpire);
void settle_fights(Umpire *umpire);

/* Begins the next turn and moves, or gives the verdict. Refused while anything is due. */
bool march(Umpire *umpire, Error *error);

/* Fights one square's round; or, given words such as "won 1 3", records one fought elsewhere. */
bool fight_at(Umpire *umpire, Square square, Span words, Error *error);

#endif
