/* The next step toward a brigade's goal. intent.c adds what keeps a column together. */
#ifndef RULES_COURSE_H
#define RULES_COURSE_H

#include "rules/intent.h"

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
Intent keep_course(const Mover *mover);

/* The first step toward a location that is known, by known ground if there is a route over it. */
Intent travel_to(const Mover *mover, Location target);

/* For the rest of a column whose head has crossed the river, or left the board. */
Intent follow_over(const Mover *mover);

/* For a unit that is over its brigade's crossing. */
Intent go_on_alone(const Mover *mover);

/* Whether the unit has wheels that its brigade's crossing will not take; and what it does then. */
bool crossing_bars_wheels(const Mover *mover);
Intent find_crossing_for_wheels(const Mover *mover);

/* Where the brigade's wagons are attacked with nobody screening them; or NO_LOCATION. */
Location wagons_in_trouble(const Position *position, const Brigade *brigade);

#endif
