/* Why a game went as it did: how the chance of victory moved, and where it moved most. */
#ifndef PLAY_DEBRIEF_H
#define PLAY_DEBRIEF_H

#include "rules/rules.h"

enum { MOST_READINGS = 64, TURNING_POINTS = 3 };

/* The chance of victory under standing orders, as a turn ended. Turn 0 ends after the plan. */
typedef struct {
	int turn;
	int percent;
} Reading;

typedef struct {
	int percent_at_muster; /* before any order */
	int reading_count;     /* of every turn; or in a long game, of turns evenly spaced */
	Reading readings[MOST_READINGS];

	/* Indexes of the readings that differ most from the one before, in order of time. */
	int turning_point_count;
	int turning_points[TURNING_POINTS];

	bool was_ordered;    /* the player gave any order at all */
	EndRecord unordered; /* how the same seed ends with none */
} Debrief;

/* For an ordinary game, finished or not. One too big to play out quickly gets no readings. */
bool debrief_game(Source log, const Rules *rules, Debrief *debrief, Error *error);

/* By how many points a reading differs from the one before it. */
int debrief_swing(const Debrief *debrief, int index);

#endif
