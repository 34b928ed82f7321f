#ifndef RULES_BEND_H
#define RULES_BEND_H

#include "rules/umpire.h"

/* Rolls the ground that an arrival comes upon. */
void roll_bend(Umpire *umpire, Arrival arrival);

#endif
