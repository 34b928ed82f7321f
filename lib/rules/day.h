/* The day: the start of each turn, and the end of the game. */
#ifndef RULES_DAY_H
#define RULES_DAY_H

#include "rules/umpire.h"

/* Turns the clock and moves the division, or gives the verdict. Nothing may be due. */
void begin_turn(Umpire *umpire);

#endif
