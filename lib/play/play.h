/* Playing a game, as opposed to umpiring one: what there is to decide, marching on to the next
 * decision, taking one back, and asking how things would turn out. Every front end uses these, so
 * that all play the same game. Nothing here reads a file or makes a sentence. */
#ifndef PLAY_PLAY_H
#define PLAY_PLAY_H

#include "rules/rules.h"

/* ---- Decisions. They open after a turn's discoveries, and before the first turn. ---- */

typedef enum {
	ASK_PLAN,
	ASK_GENERAL, /* with whom he shall begin */
	ASK_PACE,
	ASK_OBJECTIVE, /* which of several a brigade shall begin with */
	ASK_TACTIC,
	ASK_STANCE,
	ASK_COSTLY_FIGHT,
	ASK_FIRE,
	ASK_AT_FORK,
	ASK_AT_DEAD_END,
	ASK_AT_RIVER,
	ASK_AT_GOAL,
	ASK_NO_BRIDGE,
	ASK_OWN_COURSE, /* a brigade has changed its goal unbidden */
	ASK_IDLE,
	ASK_ENEMY_NEAR, /* a raid or an advance has come near a brigade */
	ASK_WHO_MEETS,  /* in a defence: whom to send against one of his columns */
	ASK_CROSSING_FOUND,
	ASK_GUNS_HEARD,
	ASK_SHORT_OF_TIME,
	ASK_SHORT_OF_MEN,
	ASK_PIECE, /* of the enemy commander */
	QUESTION_COUNT
} Question;

extern const Words question_words;

enum { MAX_CHOICES = 12, MOST_DECISIONS = 16 };

typedef struct {
	Question question;
	int brigade;   /* that it arose for; its choices may be for any */
	Square square; /* NOWHERE if it is about none */
	PieceId enemy; /* the piece that it is about, if any */
	bool is_minor; /* no reason to stop, and listed only because something else is */

	/* The first is what happens if nothing is ordered, and may be no order at all. */
	int choice_count;
	Order choices[MAX_CHOICES];
} Decision;

/* Lists up to `most`, the fights first, and returns how many. A tabletop game has none. */
int decisions_open(View view, Decision *list, int most);

/* The same, but much quicker: it asks at gunfire or a thin margin even if nothing helps. */
int decisions_for_program(View view, Decision *list, int most);

/* Each other goal that the objectives give a brigade, after the choice to carry on. */
Decision decision_of_goals(View view, int brigade);

/* Whether the choice is to give no order. */
static inline bool choice_is_empty(const Order *choice)
{
	return !choice->brigade && !choice->fight && !choice->opening.length && !choice->pace &&
	       !choice->goal.kind && !choice->stance && !choice->to_general && !choice->enemy.addressed;
}

/* The turn in which it should have reached all whom it is for; 0 if it needs no courier. */
int choice_due(View view, const Order *choice);

/* Gives the choice's order, if it has one. */
bool decision_take(Umpire *umpire, const Decision *decision, int choice, Error *error);

/* Whether the same decision is in a list that was made earlier in the turn. */
bool decision_is_among(const Decision *decision, const Decision *list, int count);

/* ---- Playing a position out on other dice, with the very steps that the filters use. ---- */

/* An umpire with a position of his own to spoil. */
Umpire *playout_new(void);

/* The one whom all short trials share, since he is large. Any call in this folder may use him. */
Umpire *trial_umpire(void);

/* The seed of one run of many. It has fifteen digits at most, so that awk keeps it exact. */
uint64_t run_seed(uint64_t study_seed, int run);

/* Whether so uneven a split could hardly be chance: the exact two-sided sign test, at 5%. */
bool split_is_more_than_noise(int64_t for_one, int64_t for_other);

/* ---- What a choice leaves to spare, against what victory needs; perhaps less than nothing ---- */

/* Of one trial game, or the sum of several. */
typedef struct {
	int runs, victories, draws, score;
	int turns; /* before the deadline, when all that takes time is done */
	int men;   /* more that could be lost, or of his let through: whichever is tightest */
} Spare;

/* Which of those figures mean anything in a scenario. */
typedef struct {
	bool has_time, has_men;
} Margins;

Margins margins_of(const Position *position);

/* Plays out each choice. Quick enough to do at every stop. */
void price_choices(View view, const Decision *decision, Spare prices[MAX_CHOICES]);

/* Under standing orders. `work` is a limit in turns of one unit; a usual trial takes 300. */
Spare spare_as_things_stand(View view, int runs, int64_t work);

/* The best verdict that any of many trial games reaches, with those who stand idle sent on. */
Verdict best_hope(View view);

/* The squares that a brigade's leader would pass on its way to a goal, by what is known. */
typedef struct {
	int turns; /* -1 if there is no route */
	int count;
	Square squares[MAX_SQUARES];
} Itinerary;

void forecast_route(View view, int number, Square goal, Itinerary *itinerary);

/*
 * The adviser tries each choice of a decision in playouts, all on the same fresh seeds, and drops
 * the worse half of them at each stage. He never sees the game's own dice, and the same picture
 * always gets the same advice.
 */

typedef struct Adviser Adviser;

Adviser *adviser_new(void);

typedef struct {
	int best;
	int rival;  /* the choice that the best is measured against */
	Spare lead; /* its gains over that one, summed over the games that both were tried in */
	struct Prospect {
		Spare spare;       /* of fewer runs for a choice that was dropped early */
		int percent;       /* its chance of victory */
		bool surely_worse; /* it wins less often than the best, by more than noise */
		bool is_beaten;    /* that, or it scores less by more than noise */
	} prospects[MAX_CHOICES];
} Advice;

/*
 * For a front end that must stay awake: begin, and then work until that returns false. Each call
 * plays one game. The view and the decision must not change meanwhile.
 */
void adviser_begin(Adviser *adviser, View view, const Decision *decision);
bool adviser_work(Adviser *adviser);
Advice adviser_advice(const Adviser *adviser);

/* All three at once. */
Advice adviser_weigh(Adviser *adviser, View view, const Decision *decision);

/* He goes by his trials' verdicts; or as a player might, by what each choice leaves to spare. */
typedef enum { NOT_ADVISED, BY_CHANCES, BY_MARGINS } Advising;

/* Weighs each open decision in turn, and gives the best order for it. */
void adviser_command(Adviser *adviser, Advising advising, Umpire *umpire);

/* ---- A game in hand ---- */

/* Reads orders in a player's words, and gives them all or none. */
bool game_order(Umpire *umpire, Side giver, Span words, Error *error);

typedef enum { STOP_EACH_TURN, STOP_TO_DECIDE, STOP_AT_END } Stopping;

/* Someone outside who has a say in each turn. He returns false to stop the game. */
typedef bool Hook(void *context, Umpire *umpire, Error *error);

typedef struct {
	Stopping stop;
	Hook *after_news; /* once a turn's discoveries are made, and before the first turn; or NULL */
	Hook *before_fights; /* when our orders are given; or NULL */
	void *context;
	Advising advising;
	Adviser *adviser;
} Policy;

/* The second half of a turn: from the decisions through the fights. */
bool game_finish_turn(Umpire *umpire, const Policy *policy, Error *error);

/*
 * Finishes the turn in hand, and plays on. It stops before a turn's fights, where decisions open.
 * The game must be an ordinary one: on a tabletop there is only `march`.
 */
bool game_advance(Umpire *umpire, const Policy *policy, Error *error);

/*
 * To undo is to cut the log short and replay it. This finds the point before its last remark, order
 * or turn; or on a tabletop, before the last thing that the player rolled or recorded. `kept` is
 * how many bytes come before that point, or 0 if there is nothing to take back.
 */
bool undo_point(Source log, size_t *kept, Error *error);

/* Adds the player's notes that a cut would lose, unless they are all that it takes. */
void undo_keep_notes(Span log, size_t kept, Buffer *notes);

bool is_players_order(const Record *record);

/* ---- Studies, which play one position out many times ---- */

typedef struct {
	const Position *start;
	const Rules *rules;
	bool remuster; /* roll afresh for each game all that the muster rolled */
	bool has_enemy_commander;
	Policy policy;
} Plan;

/* What it takes to play games one after another, of any plan. */
typedef struct {
	Umpire *playout;
	Picture *pictures[SIDE_SLOTS];
} Simulator;

Simulator simulator_open(const Rules *rules);
void simulator_close(Simulator simulator);

/* Plays a game to its end from the plan's start; and the same for one that is mustered afresh. */
bool simulator_play(Simulator simulator, const Plan *plan, uint64_t seed, EndRecord *end,
                    Error *error);
bool simulator_play_day(Simulator simulator, const Plan *plan, Setup setup, uint64_t seed,
                        EndRecord *end, Error *error);

/* Refuses a position that cannot be played out as the plan asks. */
bool plan_check(const Plan *plan, Error *error);

/* ---- Why a game went as it did ---- */

enum { MOST_READINGS = 64, TURNING_POINTS = 3 };

/* How things stood under standing orders, as a turn ended. Turn 0 ends after the plan. */
typedef struct {
	int turn;
	int percent;          /* the chance of victory */
	int believed_percent; /* the same by what the general knew; without fog, the same */
	int by_orders;        /* the points that the player's orders added since the reading before */
	Spare spare;
	struct Forces {
		Square heads[MAX_BRIGADES];
		int enemy; /* his strength on the board, and 10 for each piece not yet met */
	} truth, believed;
} Reading;

/* What moved a chance. Each is given only if it moved the same way. */
typedef enum { BY_LUCK, BY_TIME, BY_MEN, BY_ENEMY, BY_ORDERS } Reason;

typedef struct {
	int reading; /* it lies between this one and the one before */
	int swing;   /* in points */
	Reason reason;
	int amount; /* turns, men or strength gained; less than nothing if lost */
} TurningPoint;

typedef struct {
	int reading_count; /* the first is of the muster; then every turn, or some evenly spaced */
	Reading readings[MOST_READINGS];
	int turning_point_count;
	TurningPoint turning_points[TURNING_POINTS]; /* in order of time */

	/* The stop at which another choice would have gained most; with no points if none would. */
	struct Regret {
		int turn, points, percent;
		Order choice;
	} regret;

	bool was_ordered;    /* the player gave any order at all */
	EndRecord unordered; /* how the same seed ends with none */
} Debrief;

/* For an ordinary game that replays. One too big to play out quickly gets no readings. */
void debrief_game(Source log, const Rules *rules, Debrief *debrief);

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
