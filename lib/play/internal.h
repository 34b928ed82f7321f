/* What the files of this folder share. */
#ifndef PLAY_INTERNAL_H
#define PLAY_INTERNAL_H

#include "play/play.h"

/* Sets him at a copy of `start`, with new dice. A picture is first brought up to date. */
void playout_begin(Umpire *playout, const Rules *rules, const Position *start, uint64_t seed,
                   bool remuster);

/* ---- Trial games ---- */

/* What they are for. The adviser makes a purpose of his own from each decision. */
enum { FOR_PRICES = 1, FOR_OUTLOOK };

/* Of one choice of a decision; or with no decision, of the standing orders. */
typedef struct {
	View view;
	uint64_t purpose;
	const Decision *decision;
	int choice;
} Trial;

/* One run, on a seed that is never the game's own; and the sum of the first so many. */
Spare trial_run(Trial trial, int run);
Spare trial_runs(Trial trial, int runs);

/* A sum of runs, each with the worse of two margins, lest one easy day hide a disaster. */
Spare price_of(const Spare outcomes[], int runs);

/* About how much one takes, in turns of one unit on a small board. */
int64_t work_of_a_trial(const Position *position);

/* Whether in a few, some choice wins clearly more often than the first. */
bool some_choice_wins_more(View view, const Decision *decision);
void spare_add(Spare *sum, const Spare *more, int sign);

/* The day's score tells choices apart even when all of them win, or none does. */
static inline int worth_of(const Spare *spare)
{
	return spare->score + MAX_SCORE * spare->victories;
}

/* ---- Reading a log for what the player did ---- */

bool ends_the_deciding(Kind kind);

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

/* Whether any unit of a brigade has a fight due, other than in one square. */
bool is_fighting(const Position *position, int number, Square except);

/* A brigade's leader, if it is on the field and may be sent anywhere; or else NULL. */
const Unit *free_leader(const Position *position, int number);

bool ask_course(Umpire *judge, int number, Decision *decision);
bool ask_who_meets(Umpire *judge, const Force *enemy, Decision *decision);
bool ask_idle(Umpire *judge, int number, Decision *decision);
bool ask_fire(Umpire *judge, Decision *decision);
bool ask_fight(Umpire *judge, const Force *force, Decision *decision);

#endif
