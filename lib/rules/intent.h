/* What a unit means to do next under its brigade's standing orders. */
#ifndef RULES_INTENT_H
#define RULES_INTENT_H

#include "rules/umpire.h"

typedef enum { INTENT_WAIT, INTENT_SEIZE, INTENT_STEP } IntentKind;

typedef struct {
	IntentKind kind;
	Place to;
	Going by;
} Intent;

/* For a unit that is on or behind the board, and free to move. */
Intent unit_intent(const Umpire *umpire, const Brigade *brigade, const Unit *leader,
                   const Unit *unit);

/* The ford that a brigade can reach sooner; the southern on a tie. */
Goal sooner_ford(const Umpire *umpire, const Brigade *brigade);

static inline Arm arm_of(const Unit *unit)
{
	return unit_is_battery(unit) ? GUNS : FOOT;
}

#endif
