/*
 * The position is all that a log has said so far. Anyone may read it; only apply() changes it.
 * It holds no pointer but names, which point into the log, so a copy is a position of its own.
 */
#ifndef GAME_POSITION_H
#define GAME_POSITION_H

#include "game/scenario.h"

typedef enum {
	MODE_WALK,    /* a log with no game record: one scout */
	MODE_LOOKUPS, /* by hand: no record bears on the next */
	MODE_GAME,
	MODE_TABLETOP
} Mode;

/* All the enemy in one square. */
typedef struct {
	Troops troops; /* none, if there is no force */
	Troops first;  /* as first met */
	int arrived;   /* all that has ever been part of it, counted as troops_count does */
	int rounds;
	Place place;
	Hand flank;
	Maybe range;
	int by_field; /* those of the infantry that were met beyond a field */
	bool holds_crossing;
	bool has_leader;
	bool surprise; /* in the next round */
	bool owes_followup;
	bool drew_blood; /* we lost men in the last round */
	bool met_orders; /* our last tactic against it was ordered, not rolled */

	/* This turn. */
	bool is_new;
	bool followed_up;
	bool fought;
	Tactic tactic[SIDE_SLOTS];
} Force;

/* One way in by each edge, one picked up and the road come to five. More are not drawn. */
enum { MAX_BENDS = 6 };

typedef struct {
	bool known;
	bool has_field, has_hill, has_road;
	bool seized;
	bool contact_rolled;
	int rolled_turn; /* when its terrain was last added to */

	/* The best way over each edge, whichever side drew it; and whether this side drew one. */
	Way way[COMPASS_SLOTS];
	bool drawn[COMPASS_SLOTS];
	bool joined[COMPASS_SLOTS];    /* a trail comes in here, joins what it finds, and ends */
	bool alongside[COMPASS_SLOTS]; /* a trail comes in here, and has yet to roll its bend */
	Compass road_exit;

	int bend_count;
	Bend bends[MAX_BENDS]; /* in the order rolled, with no exit left as TO_CENTRE */

	bool is_crossing; /* a ford, or the bridge even when burnt */
	River river;      /* with no offset or width where the river is plain */

	Force force;
	int units_here; /* on either bank */

	/* Records so far of each kind here, which key the dice. The last is the defender's tactics. */
	uint32_t rolled[KIND_COUNT + 1];
} Ground;

/* A step that takes more than a turn, begun and not finished. */
typedef struct {
	Place to; /* NO_BANK if there is none */
	Going by;
	int ready;
} Step;

typedef struct {
	UnitId id;    /* brigade 0 if never mustered */
	Span name;    /* may be empty, and has '_' for a blank */
	int mustered; /* companies, or a battery's guns */
	int strength; /* at 0 the unit is removed, and its place is NO_BANK */
	Morale morale;
	bool spent;
	Place place;
	Place came_from;
	int moved_turn;
	Step step;
	int serial;       /* its place in the muster */
	UnitId following; /* by brigade and number */
} Unit;

typedef struct {
	bool exists;
	Span name;
	Square entry;
	Goal goal;
	Square detour;   /* one step ordered, and not yet taken */
	Square crossing; /* where a unit has crossed at the goal */
	bool holds;
	bool cautious;
	Tactic tactic;    /* for its next round */
	int ordered_turn; /* when it was last given a course */
	bool turned_back; /* that course came of a burnt bridge */
	int unit_count;
	int column[BRIGADE_SLOTS]; /* unit numbers in order of march */
	Unit units[BRIGADE_SLOTS]; /* by number, less one */
} Brigade;

/* Someone has come to a square by a way that has not been rolled there. */
typedef struct {
	Square square;
	Compass heading;
	Way way; /* none across country */
	UnitId unit;
} Arrival;

/* Ground that has been rolled, and its enemy not yet. */
typedef struct {
	Square square;
	UnitId finder;
} Sighting;

enum { MAX_SQUARES = MAX_COLUMNS * MAX_ROWS + 1 };

typedef struct {
	Mode mode;
	Seed seed;
	bool reseeded;
	bool has_history; /* some record has named a square */
	Scenario scenario;

	int turn; /* 0 before the first; in a walk, the steps taken */
	int turns;
	int time;
	int midnights; /* that the clock has passed */
	Verdict verdict;

	int brigade_count; /* the highest number; a lower one need not exist */
	int unit_count;
	UnitId first_unit;
	int closed_until[MAX_ROWS + 1]; /* the last turn in which each row's entry is closed */

	Square scout;        /* of a walk; NOWHERE before its first step */
	Square bridge;       /* NOWHERE until it is placed */
	bool fire_abandoned; /* we withdrew from the burning bridge */
	int cavalry_got_away;
	int contacts;
	Maybe first_crossing; /* its turn */
	int enemy_lost;
	unsigned terrain_version; /* changes whenever the ground does */

	int arrival_count, sighting_count, force_count;
	Arrival arrivals[MAX_UNITS];       /* in moving order */
	Sighting sightings[MAX_SQUARES];   /* in the order seen */
	Square force_squares[MAX_SQUARES]; /* in the order met */

	Brigade brigades[MAX_BRIGADES]; /* by number, less one */

	/* ground[NOWHERE] takes the records that have no square. */
	Ground ground[SQUARE_SLOTS];
} Position;

/* An empty log's position: a walk on the standard board. NULL if memory is short; free() it. */
Position *position_new(void);

/* A position in which every record is a look-up by hand. */
Position *position_new_lookups(void);

/* `to` must be new, or hold a position on the same board with the same brigades. */
void position_copy(Position *to, const Position *from);

/* NULL if there is none. */
const Brigade *position_brigade(const Position *position, int number);
const Unit *position_unit(const Position *position, UnitId id);

/* The same, with an error that says what there is. */
const Brigade *position_need_brigade(const Position *position, int number, Error *error);
const Unit *position_need_unit(const Position *position, UnitId id, Error *error);

/* Every unit, removed ones too, by brigade and number: for (u = NULL; (u = next_unit(p, u));). */
static inline const Unit *next_unit(const Position *position, const Unit *previous)
{
	UnitId id = previous ? previous->following : position->first_unit;
	return id.brigade ? &position->brigades[id.brigade - 1].units[id.number - 1] : NULL;
}

/* The unit at this index in a brigade's order of march. */
static inline const Unit *brigade_unit(const Brigade *brigade, int index)
{
	return &brigade->units[brigade->column[index] - 1];
}

/* The unit that leads those of the brigade still west of the river, or NULL if none is. */
const Unit *brigade_leader(const Brigade *brigade);

/* The first of the brigade that waits off the board, or NULL. */
const Unit *brigade_next_to_enter(const Brigade *brigade);

static inline bool unit_is_battery(const Unit *unit)
{
	return unit->id.number == BATTERY;
}

static inline bool unit_on_board(const Unit *unit)
{
	return unit->place.square != NOWHERE;
}

static inline bool unit_is_west(const Unit *unit)
{
	return unit->place.bank == OFF_BOARD || unit->place.bank == NEAR_BANK;
}

/* With no enemy there, a force of no troops. */
static inline const Force *force_at(const Position *position, Square square)
{
	return &position->ground[square].force;
}

static inline bool has_enemy(const Position *position, Square square)
{
	return troops_count(position->ground[square].force.troops) > 0;
}

static inline bool is_game(const Position *position)
{
	return position->mode == MODE_GAME || position->mode == MODE_TABLETOP;
}

/* Whether the square holds a known crossing that can be used now, by guns or by others. */
bool can_cross(const Position *position, Square square, bool guns);

/* The square of a goal; NOWHERE for a bridge that has not been found. */
Square goal_square(const Position *position, Goal goal);

/* What a loss takes from the enemy: infantry first, then cavalry, then guns. */
Troops troops_lost(Troops troops, int loss);

/* The division's companies: the strengths that an end record holds. */
EndRecord position_tally(const Position *position);

#endif
