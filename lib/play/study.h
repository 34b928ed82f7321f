/* A study plays one position out many times, to learn its chances. */
#ifndef PLAY_STUDY_H
#define PLAY_STUDY_H

#include "play/adviser.h"

/* A position to be studied, and how its games are played. */
typedef struct {
	const Position *start;
	const Rules *rules;
	bool remuster; /* roll afresh for each game all that the muster rolled */
	bool advised;
} Plan;

/* What it takes to play games one after another, of any plan. */
typedef struct {
	Umpire *playout;
	Adviser *adviser;
} Simulator;

/* False if memory is short. Close it either way. */
bool simulator_open(Simulator *simulator);
void simulator_close(Simulator *simulator);

EndRecord simulator_play(Simulator simulator, const Plan *plan, uint64_t seed);

/* Refuses a position that cannot be played out as the plan asks. */
bool plan_check(const Plan *plan, Error *error);

#endif
