/*
 * Playing a position out on other dice, with the very steps that the filters use, and no listener.
 */
#ifndef PLAY_PLAYOUT_H
#define PLAY_PLAYOUT_H

#include "rules/rules.h"

/* An umpire with a position of his own to spoil. NULL if memory is short. */
Umpire *playout_new(void);
void playout_free(Umpire *playout);

/* Sets him at a copy of `start`, with new dice. */
void playout_begin(Umpire *playout, const Rules *rules, const Position *start, uint64_t seed,
                   bool remuster);

/* Finishes the turn in hand under standing orders, and begins the next, as far as its fights. */
void playout_turn(Umpire *playout);

/* Plays on to the verdict under standing orders. */
Verdict playout_to_end(Umpire *playout);

/* The seed of one run of many. It has fifteen digits at most, so that awk keeps it exact. */
uint64_t run_seed(uint64_t study_seed, int run);

/* What trial games are for. The adviser makes a purpose of his own from each decision. */
enum { FOR_COSTS = 1, FOR_OUTLOOK, FOR_DEBRIEF };

/* A seed for trying out what may follow a position. It is never the position's own. */
uint64_t trial_seed(const Position *position, uint64_t purpose, int run);

/* A trial looks no further ahead than this, so that a day of 9,999 turns holds nobody up. */
enum { MOST_TRIAL_TURNS = 200 };

/* Begins a playout from where the umpire's game stands, on a trial_seed. */
void trial_begin(Umpire *playout, const Umpire *umpire, uint64_t purpose, int run);

/* About how much it takes to play one turn out, in turns of one unit on a small board. */
int work_of_a_turn(const Position *position);

#endif
