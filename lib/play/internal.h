/* What the files of this folder share. */
#ifndef PLAY_INTERNAL_H
#define PLAY_INTERNAL_H

#include "play/play.h"

/* ---- Trial games ---- */

/* What they are for. The adviser makes a purpose of his own from each decision. */
enum { FOR_PRICES = 1, FOR_OUTLOOK };

/* Begins one from where a view stands. Its seed is never the game's own. */
void trial_begin(Umpire *playout, View view, uint64_t purpose, int run);

/* Plays it out. If the day ends with something still to be done, it goes on to see by how much. */
Spare trial_finish(Umpire *playout);

/* About how much one takes, in turns of one unit on a small board. */
int64_t work_of_a_trial(const Position *position);

/* Whether a few under standing orders all end in victory. */
bool is_as_good_as_won(View view);
void spare_add(Spare *sum, const Spare *more, int sign);

/* ---- The parts of decisions_open. Each returns whether its question is open. ---- */

static inline void begin_decision(Decision *decision, Question question, int brigade, Square square)
{
	*decision =
		(Decision){.question = question, .brigade = brigade, .square = square, .choice_count = 1};
}

/* Leaves out a choice that is there already, or that would change nothing. */
void offer(const Position *position, Decision *decision, Order order);

/* Offers each other goal that the objectives give a brigade, as an addition to `order`. */
void offer_other_goals(Umpire *judge, Order order, Decision *decision);

bool ask_plan(Umpire *judge, Decision *decision);
bool ask_general(Umpire *judge, Decision *decision);
bool ask_pace(Umpire *judge, Decision *decision);
bool ask_objective(Umpire *judge, int number, Decision *decision);

bool ask_course(Umpire *judge, int number, Decision *decision);
bool ask_who_meets(Umpire *judge, const Force *enemy, Decision *decision);
bool ask_idle(Umpire *judge, int number, Decision *decision);
bool ask_about_news(Umpire *judge, Decision *decision);
bool ask_about_margin(Umpire *judge, Decision *decision);
bool ask_piece(Umpire *judge, const Force *piece, Decision *decision);

bool ask_fire(Umpire *judge, Decision *decision);
bool ask_fight(Umpire *judge, const Force *force, Decision *decision);

#endif
