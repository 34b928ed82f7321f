/* Why a unit or a brigade is not getting on, for a player who wonders. */
#ifndef RULES_HOLDUP_H
#define RULES_HOLDUP_H

#include "rules/intent.h"

typedef struct {
	Holdup why;
	Square square; /* where */
	int brigade;   /* that it is queued behind */
	int until;     /* the last turn of the delay, or 0 if that is not known */
} Hindrance;

Hindrance unit_hindrance(Umpire *umpire, const Unit *unit);

/*
 * That of its leader; or else the first of any unit's that is not the ordinary waiting of a column.
 */
Hindrance brigade_hindrance(Umpire *umpire, int number);

#endif
