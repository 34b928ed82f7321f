/* The next step toward a brigade's goal. intent.c adds what keeps a column together. */
#ifndef RULES_COURSE_H
#define RULES_COURSE_H

#include "rules/intent.h"
#include "rules/route.h"

/* One unit, and what it goes by. */
typedef struct {
	Umpire *umpire;
	const Position *position;
	const Brigade *brigade;
	const Unit *unit;
} Mover;

static inline Intent held(Holdup why)
{
	return (Intent){.holdup = why};
}

/* Where the leader would go, were it not for hills and for the rest of its column. */
Intent keep_course(Umpire *umpire, const Brigade *brigade, const Unit *leader);

/* The first step of a journey, of which the caller gives the target and whether it explores. */
Intent travel(const Mover *mover, Journey *journey);

Intent make_for_crossing(const Mover *mover, Square crossing, bool explores);

/* Whether the unit has wheels that its brigade's crossing will not take; and what it does then. */
bool crossing_bars_wheels(const Mover *mover);
Intent find_crossing_for_wheels(const Mover *mover);

/* The square in which the brigade's wagons are attacked with nobody screening them; or NOWHERE. */
Square wagons_in_trouble(const Position *position, const Brigade *brigade);

#endif
