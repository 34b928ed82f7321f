/* What the player might want to decide just now, so that a script can ask without knowing the
 * rules. */
#ifndef VIEW_CHOICES_H
#define VIEW_CHOICES_H

#include "game/position.h"
#include "rules/rules.h"

/*
 * Adds lines of COMMAND, a tab, and words. A line with no command is a question, and the lines
 * under it are its answers. Adds nothing if there is nothing to decide.
 */
void choices_write(const Position *position, const Rules *rules, Buffer *out);

#endif
