/* What a scenario may say, but seldom means. */
#ifndef RULES_LIKELY_SLIPS_H
#define RULES_LIKELY_SLIPS_H

#include "rules/umpire.h"

/* For a game that has just been mustered. A failure is only a warning. */
bool check_likely_slips(const Umpire *umpire, bool day_is_overridden, Error *warning);

#endif
