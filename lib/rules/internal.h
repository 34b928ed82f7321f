/* What the files of this folder share. */
#ifndef RULES_INTERNAL_H
#define RULES_INTERNAL_H

#include "rules/rules.h"

/* ---- Ground ---- */

/* Rolls the ground that an arrival comes upon. */
void roll_bend(Umpire *umpire, Arrival arrival);

/* Records that a square holds no enemy, unless that has been rolled. */
void declare_safe(Umpire *umpire, Square square);

/* ---- The enemy's roles ---- */

/*
 * The most threatened of a guard's places, with a die for a tie. `guard` is NULL for one that has
 * yet to appear. NOWHERE if none of its places is left.
 */
Square guard_goal(Umpire *umpire, const MarkerKind *kind, const Force *guard);

/* In a trial game that is catching up: whether this is a guard, and we have since seen all its
 * places. */
bool guard_would_have_been_found(const Umpire *umpire, const MarkerKind *kind);

/* Where its role takes a piece; and the edge by which it would leave there, if any. */
Destination choose_goal(Umpire *umpire, const Force *piece, Compass *edge);

static inline int sight_of(const MarkerKind *kind, int otherwise)
{
	return kind->sight.given ? kind->sight.value : otherwise;
}

/* ---- The enemy's pieces ---- */

/*
 * Puts a marker of the scenario's on the board. A guard with no square goes where it is most
 * needed. For `dust_turns` it can be seen, but not met.
 */
void place_marker(Umpire *umpire, int kind, Square square, int dust_turns);

/* The next step toward where a piece's role would take it; NO_LOCATION if it is there. */
Location step_by_role(Umpire *umpire, const Force *piece);

/* Whether a piece has yet to move, or to be met, in this turn. */
bool is_to_act(const Position *position, const Force *piece);

/* Refuses what no piece of his could be told. */
bool check_is_for_a_piece(const Order *order, Error *error);

/* Puts enemy that does not move in a square, on the bank where our troops are. */
void place_troops(Umpire *umpire, Square square, Troops troops);

/* ---- Events ---- */

/* Rolls all that is due by the given turn. */
void settle_events(Umpire *umpire, int turn);

/* ---- The march ---- */

void record_move(Umpire *umpire, const Unit *unit, MoveRecord move);

/* One turn's moves: brigades in number order, and in each the leader first. */
void move_division(Umpire *umpire);

/* Scouts who have ridden a square by a way look into it, and ride another. */
void scouts_ride_on(Umpire *umpire);

/* Whether scouts must fall back from what is in a square. */
bool stops_scouts(const Umpire *umpire, Square square);

/* Gives a brigade a new goal if its old one is done with or lost. Returns whether it has. */
bool renew_goal(Umpire *umpire, const Brigade *brigade, const Unit *leader, int number);

/* ---- Command ---- */

/* The scenario's word for a brigade, for "%.*s" in a message. */
#define BRIGADE(position) SPAN_ARG(scenario_noun(&(position)->scenario, NOUN_BRIGADE, 1))

/* The general rides, and then the couriers who are due arrive. */
void ride(Umpire *umpire);
void move_general(Umpire *umpire);

/* One that no brigade has, and no courier is bringing; or 0. */
int free_brigade_number(const Position *position);

/* What brigadiers decide as the march begins, and what one does about a fight or a fire. */
void brigadiers_look_about(Umpire *umpire);
void brigadier_decides(Umpire *umpire, Square square);

bool habit_read(const Position *position, Span words, Order *order, Error *error);

/* ---- The night ---- */

/* Records each unit of the day before as the night leaves it. */
void carry_units(Umpire *umpire, const Position *yesterday);

/* The record of a unit that has been carried, if it is of this type; or NULL. */
const CarriedRecord *carried_unit(const Position *position, UnitId id, int type);

/* A row of a table of names that is not yet taken. Nothing if the rules have no such table. */
Span roll_name(Umpire *umpire, TableId id);

/* ---- What the muster checks ---- */

/*
 * Points an error at the first of these settings that the designer has written, and is false. Of
 * each, the brigade's own is tried first, such as column-2.
 */
bool blame_setting(const Rules *rules, const char *names, int brigade, Error *error);

/* After the declarations: that all which brigades and events name exists, and that events end. */
bool check_scenario_parts(const Umpire *umpire, Error *error);

/* Of horse and wagons whose type gives no strength. */
enum { USUAL_LEAST_STRENGTH = 4, USUAL_MOST_STRENGTH = 6 };

/* That each can be met. Where the player has chosen the day's length, time is not counted. */
bool check_objectives(const Umpire *umpire, bool day_is_overridden, Error *error);

/* Once the troops are in place: that none is met before anyone has moved. */
bool check_nothing_is_won(const Umpire *umpire, Error *error);
/* That each can be obeyed. */
bool check_openings(Umpire *umpire, Error *error);

/* ---- News that has yet to reach a side: picture.c and sight.c ---- */

/* A bit for each brigade, by its number. The lowest is the general's, or the enemy commander's. */
typedef unsigned Witnesses;
enum { COMMANDER = 1, EVERYONE = (2 << MAX_BRIGADES) - 1 };

typedef struct {
	Message message;
	Square square; /* whoever comes there later learns of it too */
	Witnesses witnesses;
	int arrives; /* the turn, once a dispatch is carrying it */
} Item;

/* An enemy piece that has been seen. */
typedef struct {
	PieceId id;
	int number; /* as it is shown: in the order seen, which tells nothing of any others */
	Location where;
	int turn, strength;
	Witnesses seeing, met_by;
} SeenPiece;

struct Picture {
	Side side;
	Umpire judge;
	MessageReader *reader;
	void *context;

	Item *items; /* in the order in which they happened */
	size_t item_count, item_capacity;
	SeenPiece *tracks;
	size_t track_count, track_capacity;
	int shown[MAX_MARKER_KINDS];

	bool is_marching;   /* who is in touch is not settled until the march is over */
	Witnesses in_touch; /* whose news is known at once, for the rest of this turn */
	struct Correspondent {
		Location where;
		Record dispatch; /* the next, as far as it is written */
		bool has_unsent;
	} brigades[MAX_BRIGADES];
};

/* The record is given the next place in the queue. */
void add_item(Picture *picture, Message message, Square square, Witnesses witnesses);

Witnesses witnesses_in(const Position *truth, Square square);
Witnesses who_sees(const Picture *picture, const Umpire *truth, Square square, bool is_dust);

/* Those who see a square learn what has happened there. */
void share_square(Picture *picture, Square square, Witnesses newcomers);

/* Notes what the next dispatch of each of these brigades should speak of. */
void note_news(Picture *picture, Witnesses witnesses, News news, Square square);

SeenPiece *track_of(Picture *picture, PieceId id);

/* Adds an item for each change in what the side can see of the other. */
void look_about(Picture *picture, const Umpire *truth);

#endif
