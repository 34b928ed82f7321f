/* The parts of decisions_open, by subject. Each returns whether its question is open. */
#ifndef PLAY_INTERNAL_H
#define PLAY_INTERNAL_H

#include "play/play.h"

static inline void begin_decision(Decision *decision, Question question, int brigade, Square square)
{
	*decision =
		(Decision){.question = question, .brigade = brigade, .square = square, .choice_count = 1};
}

static inline void offer(Decision *decision, Order order)
{
	if (decision->choice_count < MAX_CHOICES)
		decision->choices[decision->choice_count++] = order;
}

/* questions_march.c */
bool ask_plan(Umpire *umpire, Decision *decision);
bool ask_pace(Umpire *umpire, Decision *decision);
bool ask_objective(Umpire *umpire, int number, Decision *decision);
bool ask_course(Umpire *umpire, int number, Decision *decision);
bool ask_who_meets(Umpire *umpire, const Force *enemy, Decision *decision);
bool ask_idle(Umpire *umpire, int number, Decision *decision);

/* Offers each other goal that the objectives give a brigade, as an addition to `order`. */
void offer_other_goals(const Umpire *umpire, Order order, Decision *decision);

/* questions_fight.c */
bool ask_fire(Umpire *umpire, Decision *decision);
bool ask_fight(Umpire *umpire, const Force *force, Decision *decision);

#endif
