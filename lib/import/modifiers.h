/* Modifiers, such as "+1 if veteran", that stand between "Roll 2d6" and its table. */
#ifndef IMPORT_MODIFIERS_H
#define IMPORT_MODIFIERS_H

#include "import/titles.h"

/* If the lines open with a list or small table of them, moves past it and returns true. */
bool modifiers_skip(const Titles *titles, Lines *lines);

#endif
