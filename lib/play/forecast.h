/* What a choice is likely to cost, and when each brigade should arrive: a few short playouts. */
#ifndef PLAY_FORECAST_H
#define PLAY_FORECAST_H

#include "play/decision.h"

/*
 * For a fight, the turns for which it holds us up and what we lose in it. For a brigade's course,
 * the turns until all of it has arrived and what it loses meanwhile. For the plan, the whole day's.
 */
typedef struct {
	int turns, lost;
} Cost;

/*
 * Which of those it is. If any choice would turn the brigade aside, all are judged by its journey.
 */
bool cost_is_of_fight(const Decision *decision);

/* Plays on from a choice that has just been taken, until its cost is known. */
Cost play_out_cost(Umpire *playout, const Decision *decision);

/* Sums over some playouts. */
typedef struct {
	int runs;
	int turns, lost;
} CostSum;

/* Quick enough to do at every stop. `playout` is from playout_new. */
void forecast_costs(Umpire *playout, const Umpire *umpire, const Decision *decision,
                    CostSum costs[MAX_CHOICES]);

/* Whether no trial game can tell the choices apart, by their costs or by its end. */
bool choices_come_to_the_same(Umpire *playout, const Umpire *umpire, const Decision *decision,
                              const CostSum costs[MAX_CHOICES]);

enum { TOO_LATE = 0, NOT_NEEDED = -1 }; /* the game ends first; or is won before then */

typedef struct {
	int tail_turn[MAX_BRIGADES];   /* the median turn in which its last unit arrives; or as above */
	bool needs_luck[MAX_BRIGADES]; /* it arrives in under half of the trials; the median is of those
	                                */
	Verdict certain;               /* if all of many playouts under standing orders agree */
} Outlook;

Outlook forecast_outlook(Umpire *playout, const Umpire *umpire);

/* The squares that a brigade's leader would pass on its way to a goal, by what is known. */
typedef struct {
	int turns; /* -1 if there is no route */
	int count;
	Square squares[MAX_SQUARES];
} Itinerary;

void forecast_route(Umpire *umpire, int number, Square goal, Itinerary *itinerary);

#endif
