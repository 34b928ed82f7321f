/* This folder is the umpire. Each phase of a turn looks at the position, rolls, and makes records,
 * which the umpire applies. It also musters a game, and judges and delivers orders. Nothing here
 * makes a sentence or chooses for the player. */
#ifndef RULES_RULES_H
#define RULES_RULES_H

#include "rules/umpire.h"

/*
 * A turn is a march and then these phases, each of which is one filter. The one array of them says
 * what is due, what each filter does, and how a game is played out.
 */

/* What the position is waiting for: the kind of record that will settle it, and where. */
typedef struct {
	Kind kind;
	Square square;    /* may be NOWHERE for an event */
	const char *tool; /* filled in by due_list */
} Due;

typedef struct {
	Kind kind;  /* of the records that it chiefly makes, and so the name of its filter */
	bool waits; /* it does nothing in an ordinary game while an earlier phase has something due */
	void (*settle)(Umpire *umpire);

	/* A phase that rolls on a table can also do so for one square now, and by hand. Else NULL. */
	bool (*roll_at)(Umpire *umpire, Square square, Error *error);
	void (*look_up)(Umpire *umpire);
} Phase;

extern const Phase bend_phase, ford_phase, bridge_phase, event_phase, enemy_phase;
extern const Phase contact_phase, followup_phase, tactics_phase, fight_phase;

/* The order of a turn: the march, the phases that discover, the player's decisions, the fights. */

/* The phases in their order, and then NULL: for a test that runs them as a pipeline would. */
const Phase *phase_at(int index);

/* The phase of a filter, or NULL. */
const Phase *phase_named(Span tool);

/* Lists up to `most` things that are due, in the order of the phases, and returns how many. */
int due_list(const Position *position, Due *list, int most);

/* Whether anything is due from the phases before the player's decisions. */
bool discoveries_due(const Position *position);

/* Whether it is sure that the phase would do nothing. */
bool phase_is_idle(const Position *position, const Phase *phase);

/* All that the phase's filter does. */
void phase_settle(Umpire *umpire, const Phase *phase);

/* The phases before the player's decisions, and those after. */
void settle_discoveries(Umpire *umpire);
void settle_fights(Umpire *umpire);

/* Begins the next turn and moves, or gives the verdict. Refused while anything is due. */
bool march(Umpire *umpire, Error *error);

/* Fights one square's round; or, given words such as "won 1 3", records one fought elsewhere. */
bool fight_at(Umpire *umpire, Square square, Span words, Error *error);

/* Turns the clock and moves the division, or gives the verdict. Nothing may be due. */
void begin_turn(Umpire *umpire);

/* ---- The verdict ---- */

static inline Standing objective_standing(const Umpire *umpire, int index)
{
	return standing_of(umpire->position, &umpire->set, index);
}

static inline Verdict verdict_now(const Umpire *umpire)
{
	return verdict_earned(umpire->position, &umpire->set);
}

/* Whether the day is over, nobody is left, or the objectives are settled. */
bool game_has_run_out(const Umpire *umpire);
void give_verdict(Umpire *umpire, Verdict verdict);

/* ---- The muster ---- */

/* What the caller may set over the rules. Zero is not set. */
typedef struct {
	BoardSize board;
	Entries entries;
	int turns;
	bool tabletop;
	Span scenario; /* the name of a built-in one, for the record */

	/* For a day of a campaign, or any game that follows another. */
	DayRecord day;
	const Position *yesterday;
	bool same_ground;
} Setup;

/* Records a whole muster with the umpire's seed. It refuses a scenario that cannot be played. */
bool muster(Umpire *umpire, Setup setup, Error *error);

/* Changes the seed. Before the first turn, it can also roll afresh all that the muster rolled. */
void reseed(Umpire *umpire, uint64_t seed, bool remuster);

/* For a game that has just been mustered. A failure is only a warning. */
bool check_likely_slips(const Umpire *umpire, bool day_is_overridden, Error *warning);

/* Which of the scenario's objectives a brigade pursues when it has no orders. */

/* Where an objective sends those who pursue it. */
Goal goal_of(const Objective *objective);

/* Whether the river lies between us and its exit, or its place to take or hold. */
bool objective_lies_across(const Position *position, const Objective *objective);

/* For a brigade that comes on at `entry`. It need not have mustered yet. */
Goal natural_goal(const Umpire *umpire, int number, Square entry);

/* ---- What a unit means to do next under its standing orders; or why it means to stay ---- */

/* Why a unit does not move. */
typedef enum {
	NO_HOLDUP,
	HELD_AWAITED, /* its brigade has not reached the field */
	HELD_PINNED,
	HELD_BY_ORDER, /* halted */
	HELD_BY_ENEMY, /* in a fight */
	HELD_BY_EVENT, /* delayed */
	HELD_ENTRY_CLOSED,
	HELD_IN_COLUMN,  /* off the board, behind others of its brigade */
	HELD_IN_QUEUE,   /* another brigade is using the way */
	HELD_FOR_LEADER, /* it is up with its leader, or ahead */
	HELD_FOR_TAIL,   /* closing up */
	HELD_SEIZING,
	HELD_AT_GOAL,
	HELD_WATCHING,    /* scouts, with too much enemy in the next square */
	HELD_NO_CROSSING, /* none that it can use is known */
	HELD_NO_ROUTE,
	HOLDUP_SLOTS
} Holdup;

typedef struct {
	Holdup holdup; /* if none, it means to step */
	Location to;
	Going by;
} Intent;

/* For a unit that is on or behind the board, and free to move. */
Intent unit_intent(Umpire *umpire, const Brigade *brigade, const Unit *leader, const Unit *unit);

/* Of the crossings whose GoalKinds have a bit, the one that it reaches soonest; or no goal. */
enum { EITHER_FORD = 1 << GOAL_NORTH_FORD | 1 << GOAL_SOUTH_FORD };
Goal nearest_crossing(Umpire *umpire, const Brigade *brigade, unsigned among);

bool can_seize(const Position *position, Square square);

/* The most squares between the leader and any other of the column. */
int column_length(const Brigade *brigade, const Unit *leader);

/* Why a unit or a brigade is not getting on, for a player who wonders. */

typedef struct {
	Holdup why;
	Square square; /* where */
	int brigade;   /* that it is queued behind */
	int until;     /* the last turn of the delay, or 0 if that is not known */
} Hindrance;

Hindrance unit_hindrance(Umpire *umpire, const Unit *unit);

/* That of its leader; or else the first of any unit's that is not a column's usual waiting. */
Hindrance brigade_hindrance(Umpire *umpire, int number);

/* How the two sides stand in a square: all that the choice of tactics and the fight ask. */

typedef struct {
	const Unit *first; /* gives the morale and takes the losses; NULL if we have nobody there */
	Tactic ordered;    /* for this fight, or else by the first brigade there that has one */
	int strength[SIDE_SLOTS];
	bool leader[SIDE_SLOTS];
	bool may_withdraw[SIDE_SLOTS];
	bool flank_possible;
	bool across_river;
	bool under_seized_hill;
	bool surprised;

	int unit_count; /* of ours, within his reach */
	int guns;       /* of ours that bear */
	Stance chosen;  /* by order, or else engage; none where the rules have no stances */
	Stance stance;  /* the chosen one if its needs are met, and otherwise engage */
	bool can_take[STANCE_SLOTS];
} Engagement;

Engagement engagement_in(const Position *position, const Settings *set, Square square);

/* In or beside a square with a seized hill. */
bool is_under_seized_hill(const Position *position, Square square);

/* Rounds after which he retires; 0 if he never does. */
int rounds_to_retire(const Settings *set, const Force *force);

static inline bool is_ready_to_fight(const Position *position, const Force *force)
{
	return has_tactics(position, force) && fight_due(position, force->location.square);
}

bool check_enemy_in(const Position *position, Square square, Error *error);

/* A turn's fighting in one square: rolled by the house rules, or told from the player's table. */

/* The modifiers that a round would have now, before the tactics are known. */
Modifiers fight_modifiers(const Umpire *umpire, Square square);

/* Refused unless we have a unit there, and both sides have their tactics. */
bool fight_roll(Umpire *umpire, Square square, Error *error);

/* Rolls for a bridge that is burning, once its guards are known and have been fought. */
void settle_fire(Umpire *umpire);

/* Records a round from the player's words: an outcome, and losses. */
bool fight_record(Umpire *umpire, Square square, Span words, Error *error);
bool fight_is_outcome(Span word);

/* What losses lead to, however they came about: a regiment is spent, or the enemy breaks. */

/* Whether losing so many, which it has, would leave the unit newly spent. */
bool would_be_spent(const Settings *set, const Unit *unit, int lost);

/* Charges a fight or loss record's losses to a unit, as far as it can bear them. */
void charge_losses(const Settings *set, const Unit *unit, Record *record);

/* Records such a loss, outside any round. */
void record_loss(Umpire *umpire, const Unit *unit, Square square, int lost, Ruling ruling);

/* Whether the force breaks if it loses so many more. */
bool would_break(const Settings *set, const Force *force, int lost);

/* How many more it can lose before it does; at least 1. */
int losses_to_break(const Settings *set, const Force *force);

/* ---- Falling back ---- */

/* Where a unit would fall back to from the enemy in its square; NO_LOCATION if it cannot go. */
Location line_of_retreat(const Position *position, const Unit *unit, Square enemy_came_from);

/* Where the enemy in a square came from, if it was he who attacked; otherwise NOWHERE. */
Square attacked_from(const Position *position, Square square);

/* False if it cannot go. */
bool fall_back(Umpire *umpire, const Unit *unit, Square enemy_came_from);

/*
 * Giving an order, in three steps: it is resolved into a record, the record is sent, and whenever
 * it arrives it can be checked for whether it still makes sense.
 */

/*
 * The record for an order to one brigade or one fight, or else the reason why it cannot be obeyed.
 * Nothing is recorded. The judge only lends his rules, his routes and his position, which should be
 * the one that the order's giver knows.
 */
bool order_resolve(Umpire *judge, const Order *order, Record *record, Error *error);

/* An order takes effect at once, or else goes by courier. The judge knows what its giver does. */
void order_send(Umpire *umpire, Umpire *judge, Record *record);

/* The turn in which an order that is sent now should arrive; 0 if it needs no courier. */
int order_due(Umpire *judge, int number, Square fight);

/* The turns that a rider takes; at least one. */
int ride_turns(Umpire *umpire, Location from, Location to);

/* Whether an order record makes sense in this position, which may be later than its own. */
bool order_check(const Position *position, const Record *record, Error *error);

/* Resolves and sends any order: to one, to all or an opening; or takes down a tabletop's news. */
bool give_order(Umpire *umpire, const Order *order, Error *error);

/* Reads and gives each order in turn: "1 2 cautious 3 hold". One that is refused stops the rest. */
bool give_orders(Umpire *umpire, Side giver, Span words, Error *error);

/* On a tabletop the player says what has happened, and it is taken down as said. */

bool tabletop_record(Umpire *umpire, const Order *order, Error *error);

/* An order to all to step moves those who can. This names the first that it would leave behind. */
bool check_all_can_step(const Position *position, Span words, Error *warning);

/* Where a figure's step leads on a tabletop, and the ground that its steps have left to roll. */

static inline bool is_in_unrolled_ground(const Position *position, const Unit *unit)
{
	return unit_on_board(unit) && !position->ground[unit->location.square].known;
}

/* Each square in which troops stand unrolled, once, with the tool that rolls it. */
int unrolled_ground_list(const Position *position, Due list[MAX_UNITS]);

/* Refuses to roll unnamed ground with the player's dice if it is not plain which way is meant. */
bool check_ways_are_plain(const Umpire *umpire, Error *error);

/* The way from where it stood; or else the first that leads in; or else across country. */
Arrival tabletop_way_in(const Position *position, Square square, UnitId unit);

/*
 * What one side knows. A picture is a position like any other, made from those records that have
 * reached the side, in the order in which they did. It never holds the seed.
 */

/* A record as it reaches a side. */
typedef struct {
	Record record;
	Span line;     /* as it stands in the log; empty if it is changed, or is the picture's own */
	Span sentence; /* if that can be told as it is */
	int turn;      /* in which it happened */
} Message;

/* Called before the message is applied to the judge's position. */
typedef void MessageReader(void *context, Umpire *judge, const Message *message);

/* Whether a side knows less of this game than the umpire does. After the verdict, neither does. */
static inline bool needs_picture(const Position *position, Side side)
{
	return side && is_game(position) && !position->picture && !position->verdict &&
	       (position->fog || side == ENEMY_SIDE);
}

/* For a game that is yet to be mustered. */
Picture *picture_new(Side side, const Rules *rules);

/* The picture at the end of a log, which must replay. The reader may be NULL. */
Picture *picture_of_log(Side side, const Rules *rules, Source log, MessageReader *reader,
                        void *context);
void picture_free(Picture *picture);

/* Begins again from a position, as all that the side knows. */
void picture_restart(Picture *picture, const Rules *rules, const Position *known);

/* From now on, the umpire shows it all that he records. NULL takes a picture away. */
void umpire_keep_picture(Umpire *umpire, Side side, Picture *picture);

/*
 * An umpire who has only a side's picture. Whatever shows a game or decides for a player takes
 * this, and so cannot reach the truth.
 */
typedef struct {
	Umpire *judge;
} View;

/* If he keeps no picture for the side, it is the umpire himself. */
View view_of(Umpire *umpire, Side side);

#endif
