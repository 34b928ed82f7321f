/*
 * The adviser tries each choice of a decision in playouts, all on the same fresh seeds, and drops
 * the worse half of them at each stage. It never sees the game's own dice, and the same position
 * always gets the same advice.
 */
#ifndef PLAY_ADVISER_H
#define PLAY_ADVISER_H

#include "play/forecast.h"

typedef struct Adviser Adviser;

/* NULL if memory is short. */
Adviser *adviser_new(void);
void adviser_free(Adviser *adviser);

typedef struct {
	int best;
	bool best_wins_less; /* than some other choice, which lost its other games by more */
	struct Prospect {
		int runs;    /* fewer for a choice that was dropped early */
		int percent; /* its chance of victory */
		CostSum cost;
		bool surely_worse; /* it wins less often than the best, by more than noise */
	} prospects[MAX_CHOICES];
} Advice;

/*
 * For a front end that must stay awake: begin, and then work until that returns false. Each call
 * takes a few milliseconds. The umpire's position and the decision must not change meanwhile.
 */
void adviser_begin(Adviser *adviser, const Umpire *umpire, const Decision *decision);
bool adviser_work(Adviser *adviser);
Advice adviser_advice(const Adviser *adviser);

/* All three at once. */
Advice adviser_weigh(Adviser *adviser, const Umpire *umpire, const Decision *decision);

/* Weighs each open decision in turn, and gives the best order for it. */
void adviser_command(Adviser *adviser, Umpire *umpire);

#endif
