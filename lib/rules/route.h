/* Quickest routes by what is known, for whoever marches: our units and the enemy's pieces alike. */
#ifndef RULES_ROUTE_H
#define RULES_ROUTE_H

#include "world/world.h"

/* No day has so many turns. */
enum { NO_ROUTE = MAX_TURNS + 1, AVOIDED_TURNS = 1000 };

/* What a step takes for one kind of troops. */
typedef struct {
	int by[GOING_COUNT];
	int unscouted[COMPASS_SLOTS]; /* out of a square of which nothing is known, by heading */
	Passage least_passage;        /* the least sure crossing that a route may count on */
	bool has_wheels;
	bool hopes_for_road; /* and so counts no delay for being off it in unknown ground */
} StepTimes;

typedef struct {
	Location target;
	const Destination *targets; /* instead of one target: the nearest of these will do */
	bool explores;              /* may enter squares that are not known */
	bool keeps_to_bank;         /* may not cross the river */
	Square avoid;               /* entered only if there is no other way, for AVOIDED_TURNS more */
	int enemy_toll;             /* turns counted for each square that holds enemy */
} Journey;

typedef struct {
	int turns;                 /* or NO_ROUTE */
	int step_count;            /* none at the journey's end, or if there is no route */
	Compass first_steps[WEST]; /* all that are as good, in the order of the compass */
} Route;

/*
 * The board as a plain grid of cells, a column at a time, in which the river's column stands twice,
 * once for each bank. A margin all round cannot be entered.
 */
typedef int16_t Turns;
enum { CELLS_AT_ONCE = 8, MOST_CELLS = (MAX_COLUMNS + 3) * (MAX_ROWS + 1) + 2 * CELLS_AT_ONCE };

/* One kind of troops' step times from every cell, and its table of times to the latest goal. */
typedef struct {
	const StepTimes *times;
	unsigned going_version;
	Turns step[COMPASS_SLOTS - 1][MOST_CELLS];
	Turns closed[2][MOST_CELLS]; /* NO_ROUTE where it cannot enter, by whether it explores */
	Turns toll[MOST_CELLS];
	Turns to_goal[2][MOST_CELLS]; /* each sweep fills one from the other */
} Chart;

/* The charts of those who have marched lately. They are worked out again as the ground changes. */
enum { MOST_CHARTS = 10 };
typedef struct {
	int made;
	Chart charts[MOST_CHARTS];
} Atlas;

/* For when the position is replaced, or any StepTimes changes. */
static inline void atlas_forget(Atlas *atlas)
{
	atlas->made = 0;
}

/* Turns for a step out of a square, with what its features add. */
static inline int ground_turns(const Ground *from, const StepTimes *times, Going by)
{
	return times->by[by] + from->delay + from->off_road * (by != BY_ROAD && by != BY_BRIDGE);
}

/* The same for a link out of ground that may not be known; NO_ROUTE if it cannot be counted on. */
int link_turns(const Position *position, const StepTimes *times, Location from, Compass heading);

/* The first step of a run over known, empty ground that no other route can beat; or none. */
Compass straight_run(const Position *position, const StepTimes *times, Location from, Location to,
                     Square avoid);

/* Of routes that take as long, those whose first step is quickest are the best. */
Route route_find(Atlas *atlas, const Position *position, const StepTimes *times,
                 const Journey *journey, Location from);

#endif
