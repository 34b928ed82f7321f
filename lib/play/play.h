/* Playing a game, as opposed to umpiring one: what there is to decide, marching on to the next
 * decision, taking one back, and asking how things would turn out. Every front end uses these, so
 * that all play the same game. Nothing here reads a file or makes a sentence. */
#ifndef PLAY_PLAY_H
#define PLAY_PLAY_H

#include "rules/rules.h"

/*
 * What there is to decide just now. Decisions open after a turn's discoveries, and before turn 1.
 */

typedef enum {
	ASK_PLAN,
	ASK_PACE,
	ASK_OBJECTIVE, /* which of several a brigade shall begin with */
	ASK_TACTIC,
	ASK_STANCE,
	ASK_FIRE,
	ASK_AT_FORK,
	ASK_AT_DEAD_END,
	ASK_AT_RIVER,
	ASK_AT_GOAL,
	ASK_NO_BRIDGE,
	ASK_IDLE,
	ASK_GUARD_AHEAD, /* a guard is making for the brigade's goal */
	ASK_ENEMY_NEAR,  /* a raid or an advance has come near it */
	ASK_WHO_MEETS,   /* in a defence: whom to send against one of his columns */
	QUESTION_COUNT
} Question;

enum { MAX_CHOICES = 12, MOST_DECISIONS = 16 };

typedef struct {
	Question question;
	int brigade;   /* 0 for the whole division */
	Square square; /* NOWHERE for the plan and the pace */
	PieceId enemy; /* the piece that it is about, if any */
	bool is_minor; /* no reason to stop, and listed only because something else is */

	/* The first is what happens if nothing is ordered, and may be no order at all. */
	int choice_count;
	Order choices[MAX_CHOICES];
} Decision;

/* Lists up to `most`, the fights first, and returns how many. A tabletop game has none. */
int decisions_open(Umpire *umpire, Decision *list, int most);

/* Whether the choice is to give no order. */
static inline bool choice_is_empty(const Order *choice)
{
	return !choice->brigade && !choice->fight && !choice->opening.length && !choice->pace;
}

/* Gives the choice's order, if it has one. */
bool decision_take(Umpire *umpire, const Decision *decision, int choice, Error *error);

/* Whether the same decision is in a list that was made earlier in the turn. */
bool decision_is_among(const Decision *decision, const Decision *list, int count);

/*
 * Playing a position out on other dice, with the very steps that the filters use, and no listener.
 */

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

/* What a choice is likely to cost, and when each brigade should arrive: a few short playouts. */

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

/* Whether a difference between two plans, tried on the same seeds, could be chance. */

/*
 * Only the games in which the two differed say anything. This is the exact two-sided sign test on
 * those, at 5%: it holds however few they are.
 */
bool split_is_more_than_noise(int64_t for_one, int64_t for_other);

/*
 * The adviser tries each choice of a decision in playouts, all on the same fresh seeds, and drops
 * the worse half of them at each stage. It never sees the game's own dice, and the same position
 * always gets the same advice.
 */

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

/* ---- A game in hand ---- */

/* A log that is open for play. It holds pointers to itself, so it may not be moved. */
typedef struct {
	Replay replay;
	Rules rules;
	Umpire umpire; /* give him a listener, to write down what happens */
} Game;

/* Folds the log and loads its rules. The log must outlive the game; close it even on failure. */
bool game_open(Game *game, Source log, Error *error);
void game_close(Game *game);

/* Reads an order in the player's words, and gives it. The words must outlive the call only. */
bool game_order(Umpire *umpire, Span words, Error *error);

typedef enum { STOP_EACH_TURN, STOP_TO_DECIDE, STOP_AT_END } Stopping;

typedef struct {
	Stopping stop;
	Adviser *adviser; /* decides what the player is not stopped for; NULL for standing orders */
} Policy;

/*
 * Finishes the turn in hand, and plays on. It stops before a turn's fights, where decisions open.
 * The game must be an ordinary one: on a tabletop there is only `march`.
 */
void game_advance(Umpire *umpire, Policy policy);

/* Taking a step back. The log is the state, so to undo is to cut it short and fold it again. */

/*
 * Finds the point before the log's last remark, order or turn. On a tabletop, it is before the last
 * thing that the player rolled or recorded. `kept` is how many bytes come before that point, or 0
 * if there is nothing to take back.
 */
bool undo_point(Source log, size_t *kept, Error *error);

/* A study plays one position out many times, to learn its chances. */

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

/* Why a game went as it did: how the chance of victory moved, and where it moved most. */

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

/* On a tabletop the player decides everything, and the umpire only lists what there is to roll. */

typedef enum {
	TASK_OWED,  /* a roll that is due */
	TASK_FIGHT, /* enemy on the table, whose fight may be recorded */
	TASK_GROUND /* ground that has not been rolled, with a way into it or troops in it */
} TaskKind;

typedef struct {
	TaskKind kind;
	Due due;                /* its square; and but for a fight, the roll that it needs */
	Arrival way;            /* for ground */
	bool is_one_of_several; /* other ways lead into the same square, so its heading must be said */
} Task;

enum { MOST_TASKS = 4 * MAX_SQUARES };

/* In the order of their kinds. Returns how many. */
int tabletop_tasks(const Position *position, Task list[MOST_TASKS]);

#endif
