/* The text around an expression: how it begins and ends, its label, and how it is written back. */
#ifndef DICE_SPELLING_H
#define DICE_SPELLING_H

#include "dice/scan.h"
#include "dice/tree.h"

/* Whether the text begins with a die that has no number before it, and not with "David". */
bool begins_with_die(Span text);

/* Takes "[sabre]" or "# morale" if either comes next. */
bool scan_label(Scanner *scanner, Span *label);

/* Fails unless the text is used up, with a guess at what the rest was meant to be. */
bool scan_end(Scanner *scanner);

/* Dice with their text and their title, but no tree yet; or NULL. */
Dice *dice_new(Span notation, Span label, Error *error);

#endif
