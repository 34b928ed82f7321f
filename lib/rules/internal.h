/* What the files of this folder share. */
#ifndef RULES_INTERNAL_H
#define RULES_INTERNAL_H

#include "rules/rules.h"

/* The next step toward a brigade's goal. intent.c adds what keeps a column together. */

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

/* ---- Ground ---- */

/* Rolls the ground that an arrival comes upon. */
void roll_bend(Umpire *umpire, Arrival arrival);

/* ---- The enemy's roles ---- */

/*
 * The most threatened of a guard's places, with a die for a tie. `guard` is NULL for one that has
 * yet to appear. NOWHERE if none of its places is left.
 */
Square guard_goal(Umpire *umpire, const MarkerKind *kind, const Force *guard);

/* Whether our troops have come to any of a guard's places, so that it may think again. */
bool guard_is_alerted(const Position *position, const MarkerKind *kind);

/* The square of ours that a raid goes for, with a die for a tie; NOWHERE if it knows of none. */
Square raid_goal(Umpire *umpire, const Force *raid);

/* The nearest of an advance's places; and the edge by which it would leave there, if any. */
Destination advance_destination(const Position *position, const Force *advance, Compass *edge);

/* The nearest square with our troops that a patrol can see, or NOWHERE. */
Square patrol_sighting(const Position *position, const Force *patrol);

/* ---- The enemy's pieces ---- */

/*
 * Puts a marker of the scenario's on the board. A guard with no square goes where it is most
 * needed. For `dust_turns` it can be seen, but not met.
 */
void place_marker(Umpire *umpire, int kind, Square square, int dust_turns);

/* The next step toward where a piece's role would take it; NO_LOCATION if it is there. */
Location step_by_role(Umpire *umpire, const Force *piece);

/* Refuses what no piece of his could be told. */
bool check_is_for_a_piece(const Order *order, Error *error);

/* Puts enemy that does not move in a square, on the bank where our troops are. */
void place_troops(Umpire *umpire, Square square, Troops troops);

/* ---- Events ---- */

/* Rolls all that is due by the given turn. */
void settle_events(Umpire *umpire, int turn);

/* ---- The march ---- */

/* One turn's moves: brigades in number order, and in each the leader first. */
void move_division(Umpire *umpire);

/* On a tabletop the player moves, and the umpire only says who comes on at each entry. */
void feed_tabletop(Umpire *umpire);

/* Mounted scouts take up no room on a way, and slip past a fight that others are in. */
static inline bool is_mounted_scout(const Position *position, const Unit *unit)
{
	return unit->arm == HORSE && position->brigades[unit->id.brigade - 1].scouts;
}

/* Scouts who have ridden a square by a way look into it, and ride another. */
void scouts_ride_on(Umpire *umpire);

/* Whether scouts must fall back from what is in a square. */
bool stops_scouts(const Umpire *umpire, Square square);

/* What keeps a unit that is in play from stepping now, before its orders are even looked at. */
Holdup unit_is_held(const Position *position, const Brigade *brigade, const Unit *unit);

/* ---- Command ---- */

/* The scenario's word for a brigade, for "%.*s" in a message. */
#define BRIGADE(position) SPAN_ARG(scenario_noun(&(position)->scenario, NOUN_BRIGADE, 1))

/* The general rides, and then the couriers who are due arrive. */
void ride(Umpire *umpire);
void move_general(Umpire *umpire);

/* One that no brigade has, and no courier is bringing; or 0. */
int free_brigade_number(const Position *position);

/* What brigadiers decide as the march begins, and what one does about a fight or a fire. */
void brigadiers_look_about(Umpire *umpire);
void brigadier_decides(Umpire *umpire, Square square);

bool habit_read(const Position *position, Span words, Order *order, Error *error);

/* ---- The night ---- */

/* Records each unit of the day before as the night leaves it. */
void carry_units(Umpire *umpire, const Position *yesterday);

/* The record of a unit that has been carried, if it is of this type; or NULL. */
const CarriedRecord *carried_unit(const Position *position, UnitId id, int type);

/* A row of a table of names that is not yet taken. Nothing if the rules have no such table. */
Span roll_name(Umpire *umpire, TableId id);

/* ---- What the muster checks ---- */

/*
 * After the declarations: that all which the brigades and the events name exists, and that events
 * end.
 */
bool check_scenario_parts(const Umpire *umpire, Error *error);

/* That no line of a new game's rules would be read and then do nothing. */
bool check_nothing_is_idle(const Umpire *umpire, Error *error);

/* Of horse and wagons whose type gives no strength. */
enum { USUAL_LEAST_STRENGTH = 4, USUAL_MOST_STRENGTH = 6 };

/* That each can be met. Where the player has chosen the day's length, time is not counted. */
bool check_objectives(const Umpire *umpire, bool day_is_overridden, Error *error);

/* Once the troops are in place: that none is met before anyone has moved. */
bool check_nothing_is_won(const Umpire *umpire, Error *error);
/* That each can be obeyed. */
bool check_openings(Umpire *umpire, Error *error);

/*
 * Whether the day is long enough to cross the river, in a scenario that declares no objective. It
 * is only for a warning, and passes a game with no declarations or stances, since scripts muster
 * short ones on purpose.
 */
bool check_crossing_in_time(const Umpire *umpire, bool day_is_overridden, Error *error);

#endif
