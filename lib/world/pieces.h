/* The things that stand on the board: our units in their brigades, and the enemy's forces. */
#ifndef WORLD_PIECES_H
#define WORLD_PIECES_H

#include "scenario/scenario.h"

/* A step that takes more than a turn, begun and not finished. */
typedef struct {
	Location to; /* NO_LOCATION if there is none */
	Going by;
	int ready;
} Step;

typedef struct {
	UnitId id;          /* brigade 0 if never mustered */
	UnitId mustered_as; /* which differs while it is detached */
	Span name;          /* may be empty, and has '_' for a blank */
	int type;           /* an index into the scenario's */
	Arm arm;            /* that type's */
	int mustered;
	int strength; /* at 0 the unit is removed, and it is at NO_LOCATION */
	Morale morale;
	bool spent;
	bool rallied; /* the player has said that it is not spent, and it has lost nobody since */
	Location location;
	Location came_from;
	bool is_across; /* the river lies between it and our own bank */
	int moved_turn;
	int beaten; /* of the enemy, in the fights that it has led */
	bool has_won;
	int delayed_until; /* the last turn in which an event holds it back */
	uint32_t entered;  /* a bit for each trigger whose place it has been in */
	Step step;
	int place;        /* in its brigade's order of march, from 0 */
	int serial;       /* its place in the muster */
	UnitId following; /* the next by brigade and number */
} Unit;

typedef struct {
	bool exists;
	bool awaited, mustered_awaited; /* it takes no part until an event brings it */
	bool pinned, mustered_pinned;
	bool scouts, mustered_scouts; /* it looks, and does not fight */
	int fights_from; /* the turn; later than this one if it has just given up scouting */
	int parent;      /* of a detachment */
	bool rejoining;
	Span name;
	Square entry;
	Goal goal;
	Square detour;   /* a square to pass through first, not yet reached */
	Square crossing; /* where a unit has crossed the river, or left the board, at the goal */
	bool holds;
	int holds_until; /* the last turn of a halt that ends by itself, or 0 */
	bool cautious;
	bool seizing;    /* the leader is to seize the hill that it is on */
	bool closing_up; /* the leader is to wait for the rest */
	Tactic tactic;   /* for its next round */
	Stance stance;   /* for every fight that has none of its own */

	int ordered_turn;  /* when it was last given a course */
	int rerouted_turn; /* when the player last gave it a new goal */
	Ruling turned_by;  /* what gave it its goal, if the player did not */
	Square withdrew_from;
	int withdrew_turn;
	int fought_turn;    /* the last in which it led a fight */
	int latest_course;  /* no courier of a lower number can still give it one */
	bool has_despaired; /* its brigadier has turned it from a crossing */

	int heard; /* in a picture: the turn as of which it is known */

	int unit_count;
	int units_in_play;         /* as unit_is_in_play counts them */
	int column[BRIGADE_SLOTS]; /* unit numbers in order of march */
	Unit units[BRIGADE_SLOTS]; /* by number, less one */
} Brigade;

/*
 * An enemy piece. With no troops it is a marker: we know of it, but have not met it. Of pieces with
 * troops a square holds one, which any newcomers join.
 */
typedef struct {
	PieceId id;
	Location location;
	Location came_from; /* NO_LOCATION if it has never moved */

	Troops troops;
	Troops first; /* as first met */
	int arrived;  /* all that has ever been part of it, counted as troops_count does */
	Maybe range;
	int by_field; /* those of the infantry that were met beyond a field */
	bool holds_crossing;
	bool has_leader;
	bool is_stubborn; /* it neither withdraws nor retires */
	bool owes_followup;

	/* A piece with a role moves by it. */
	Role role;
	int kind;    /* an index into the scenario's markers, if it has a role */
	int arrives; /* before this turn it is only dust, and can neither move nor be met */
	Square goal;
	bool reached_goal;
	Location toward; /* a step that is finished in turn `ready` */
	int ready;
	unsigned counted; /* a bit for each objective that has counted it as through */
	Square saw;       /* where a patrol saw us: it is riding home */
	bool saw_road;
	int threatens;       /* the last brigade that it came near */
	Location ordered_to; /* this, or to hold, comes before its role */
	bool holds;
	int appeared; /* the turn */

	/* In a picture: when it was last seen. Lost to sight, it is a marker and holds no ground. */
	int seen;
	bool is_lost;
	Troops remembered;

	/* Its fight with our troops, forgotten when it moves. */
	struct Fight {
		int rounds;
		Hand flank;
		bool surprise;   /* in the next round */
		bool attacks;    /* he came to us */
		bool drew_blood; /* we lost men in the last round */
		bool met_orders; /* our last tactic was ordered, not rolled */
		Tactic ordered;  /* for our next round */
		Stance stance;
		int outflanked_turn;    /* when we got round him, or 0 */
		UnitId screen;          /* the unit that holds him while the others pass */
		bool is_generals;       /* its stance was ordered, and no brigadier will change it */
		int modifier;           /* that events have given it */
		int cost, earlier_cost; /* our losses in it: so far, and before the last turn's rounds */
	} fight;

	/* Forgotten as each turn begins. */
	struct ThisTurn {
		bool to_act; /* the enemy phase has yet to move it */
		bool has_moved;
		bool is_new; /* it has been met, or joined by newcomers */
		bool followed_up, reinforced;
		bool new_threat;
		bool ordered; /* the player has decided about its fight */
		bool hurt;    /* it has lost men outside a fight */
		bool fought;
		int rounds;
		Tactic tactic[SIDE_SLOTS];
	} turn;
} Force;

static inline bool is_marker(const Force *force)
{
	return !troops_count(force->troops);
}

/* An order on its way. */
enum { MAX_COURIERS = 32 };
typedef struct {
	OrderRecord order;
	Square fight; /* that the order is for, if any */
	int sent;     /* the turn */
	Square from;
} Courier;

typedef struct {
	bool exists;
	int reach;
	int with; /* the brigade that he is with, or is riding to */
	bool has_joined;
	Square goal;       /* if he is with none */
	Location location; /* once he has joined a brigade, where it last was */
	int ordered_turn;

	/* In a picture: the latest gunfire, the turn of it, and the turn in which it began. */
	Bearing guns;
	int guns_turn, guns_since;
} General;

/* The unit at this index in a brigade's order of march. */
static inline const Unit *brigade_unit(const Brigade *brigade, int index)
{
	return &brigade->units[brigade->column[index] - 1];
}

/* In order of march: for (const Unit *unit = NULL; (unit = next_in_brigade(brigade, unit));). */
static inline const Unit *next_in_brigade(const Brigade *brigade, const Unit *previous)
{
	int place = previous ? previous->place + 1 : 0;
	return place < brigade->unit_count ? brigade_unit(brigade, place) : NULL;
}

/* The unit that leads those that are in the column; or NULL. */
const Unit *brigade_leader(const Brigade *brigade);

/* Its leader; or else the foremost that is still in play; or NULL. The brigadier rides there. */
const Unit *brigade_head(const Brigade *brigade);

/* The first of the brigade that waits off the board, or NULL. */
const Unit *brigade_next_to_enter(const Brigade *brigade);

/* Whether any of it is on the board, or still to come on. */
static inline bool brigade_is_in_play(const Brigade *brigade)
{
	return brigade->units_in_play > 0;
}

/* Foot and horse: they lead, take the losses, can be spent, and count toward the verdict. */
static inline bool unit_is_regiment(const Unit *unit)
{
	return unit->arm <= HORSE;
}

static inline bool unit_on_board(const Unit *unit)
{
	return unit->location.square != NOWHERE;
}

static inline bool unit_is_in_play(const Unit *unit)
{
	return unit->location.presence == ON_BOARD || unit->location.presence == OFF_BOARD;
}

/* Those who are over the crossing that their brigade was sent to go on by themselves. */
static inline bool unit_is_in_column(const Brigade *brigade, const Unit *unit)
{
	return unit_is_in_play(unit) && !(unit->is_across && goal_is_crossing(brigade->goal));
}

/* What a loss takes from the enemy: infantry first, then cavalry, then guns. */
Troops troops_lost(Troops troops, int loss);

/* No part of the sum is more than MAX_TROOPS. */
static inline Troops troops_sum(Troops a, Troops b)
{
	return (Troops){min_int(a.infantry + b.infantry, MAX_TROOPS),
	                min_int(a.cavalry + b.cavalry, MAX_TROOPS),
	                min_int(a.guns + b.guns, MAX_TROOPS)};
}

#endif
