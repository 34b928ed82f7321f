/* All that a log has said so far. */
#ifndef WORLD_POSITION_H
#define WORLD_POSITION_H

#include "world/pieces.h"

typedef enum {
	MODE_WALK, /* a log with no game record: one scout */
	MODE_GAME,
	MODE_TABLETOP
} Mode;

/* One way in by each edge, one picked up and the road come to five. More are not drawn. */
enum { MAX_BENDS = 6 };

typedef struct {
	bool known;
	bool is_mapped;   /* it was known from the start, and is never rolled */
	bool is_mustered; /* the muster rolled it, for troops to start on */
	bool is_scouted;  /* troops of ours have been here */
	bool has_field, has_hill, has_road;
	bool seized;
	bool contact_rolled;
	bool is_crossing;  /* a ford, or the bridge even when burnt */
	uint16_t features; /* a bit for each of the scenario's */

	/* What those features come to. */
	bool is_impassable;
	int delay, off_road, cover;

	int force;                        /* 1 + the index of the force with troops here, or 0 */
	int units_here;                   /* on either bank */
	int units_across;                 /* those of them on the far bank */
	uint8_t of_brigade[MAX_BRIGADES]; /* how many of those units each has, by number less one */
	int rolled_turn;                  /* when its terrain was last added to */
	unsigned version;                 /* Position.going_version, when it last changed */
	int closed_until;                 /* of an entry: the last turn in which it is closed */

	/* The best way over each edge, whichever side drew it; and whether this side drew one. */
	Way way[COMPASS_SLOTS];
	bool drawn[COMPASS_SLOTS];
	bool joined[COMPASS_SLOTS];    /* a trail comes in here, joins what it finds, and ends */
	bool alongside[COMPASS_SLOTS]; /* a trail comes in here, and has yet to roll its bend */
	Compass road_exit;
	Compass track;                /* by which our troops last left it */
	Way known_way[COMPASS_SLOTS]; /* known from the start: from the square's middle to this edge */

	River river; /* with no offset or width where the river is plain */

	/* Records so far of each kind here, which key the dice. The last is the defender's tactics. */
	uint16_t rolled[KIND_COUNT + 1];

	Span building; /* "a cotton gin", with '_' for a blank */
	int building_bend;
	int bend_count;
	Bend bends[MAX_BENDS]; /* in the order rolled, with no exit left as TO_CENTRE */
} Ground;

static inline int units_on_bank(const Ground *ground, Bank bank)
{
	return bank == FAR_BANK ? ground->units_across : ground->units_here - ground->units_across;
}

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

/* A trigger that has fired, or a square that may hold a hidden place, and is yet to be rolled. */
typedef struct {
	Kind kind; /* KIND_EVENT or KIND_FIND */
	int which; /* an index into the scenario's triggers, or its places */
	int turn;  /* it is due from this turn on */
	Square square;
	UnitId unit;
} Pending;

/* A setting that an event has changed. */
typedef struct {
	Span name, value;
	int until; /* its last turn, or 0 for good */
} Change;

/* What a patrol has told the enemy commander. */
typedef struct {
	Square square;
	bool on_road;
} Report;

/* How an objective stands, in the measure of its aim. */
typedef struct {
	int whole;    /* that shares are taken of */
	int done;     /* counts toward a victory */
	int nearly;   /* counts toward a draw, and includes `done` */
	int possible; /* the most that `done` could still become */
} Progress;

/* How an objective stood when its deadline passed, or its place was taken. That is final. */
typedef struct {
	int turn; /* at whose end; 0 while it is still open */
	Progress progress;
} FinalProgress;

enum {
	MAX_SQUARES = MAX_COLUMNS * MAX_ROWS + 1,
	MAX_MARKERS = 32,
	MAX_FORCES = MAX_SQUARES + MAX_MARKERS,
	MAX_PENDING = 96,
	MAX_CHANGES = 32,
	MAX_REPORTS = 32,
	MOST_CHANGED = 128,
	MAX_OWN_KINDS = 64
};

/* A bit for each of a table's cards that has been drawn. */
typedef uint64_t Drawn;

static inline Drawn card_bit(int card)
{
	return card ? UINT64_C(1) << (card - 1) : 0;
}

/* All that has come of the scenario's triggers and places. */
typedef struct {
	struct {
		int fired, rolled;
		int fired_turn;
		Drawn drawn;
		bool cancelled;
		bool place_is_held; /* as the turn began; for one that fires when its place is taken */
	} triggers[MAX_TRIGGERS];
	Area places[MAX_PLACES];    /* where each is; or, until it is found, where it may be */
	int found_turn[MAX_PLACES]; /* -1 until it is found */
	int markers_seen[MAX_MARKER_KINDS];
	int markers_owed[MAX_MARKER_KINDS]; /* in a trial: on the board before their event is rolled */
	Drawn strengths_drawn[MAX_MARKER_KINDS];
	Drawn drawn[KIND_COUNT]; /* from the table that each kind of record is rolled on */
	int counters[MAX_COUNTERS];
	int report_count; /* the list keeps the latest */
	Report reports[MAX_REPORTS];
	int change_count;
	Change changes[MAX_CHANGES]; /* oldest first */
	int pending_count;
	Pending pending[MAX_PENDING];
} Events;

typedef struct {
	Mode mode;
	bool fog, as_printed;
	Side picture;        /* whose knowledge it is; none for the whole truth */
	bool is_catching_up; /* a trial game from a picture, being brought up to the `present` turn */
	int present;
	Seed seed;
	bool reseeded;
	bool has_history; /* some record has named a square */

	int turn; /* 0 before the first; in a walk, the steps taken */
	int turns, mustered_turns;
	int time;
	int midnights;     /* that the clock has passed */
	bool fights_begun; /* in this turn */
	bool is_advised;   /* this turn's latest order was the adviser's */
	Verdict verdict;
	Verdict decreed; /* by an event */
	EndRecord end;
	DayRecord day; /* numbered 0 for a game that stands alone */
	General general;
	Officer officers[MAX_BRIGADES]; /* by brigade, less one */
	int couriers_sent;
	Bank home_bank; /* the side of the river on which our road comes in */

	int brigade_count; /* the highest number; a lower one need not exist */
	int unit_count;
	bool has_wagons;
	UnitId first_unit;
	bool has_new_losses; /* a loss record has come since the turn began */

	Square scout;                  /* of a walk; NOWHERE before its first step */
	Square bridge;                 /* NOWHERE until it is placed */
	FireOrder fire_order;          /* for the burning bridge; to withdraw is to leave it */
	int combats;                   /* the number of the latest of a board game's */
	Tactic unanswered[SIDE_SLOTS]; /* the last look-up, if it was for one side alone */
	int cavalry_got_away;
	int contacts;
	Maybe first_crossing; /* its turn */
	int forces_rolled;
	int enemy_met, enemy_lost, enemy_routed;
	Troops arms_met; /* enemy_met, by arm */

	/* Each changes whenever its subject does, so that what is worked out from it can be kept. */
	unsigned terrain_version, going_version, settings_version;
	uint16_t changed[MOST_CHANGED]; /* the squares of the latest changes to the going, as a ring */

	int arrival_count, sighting_count, force_count, courier_count, carried_count, own_count;
	Courier couriers[MAX_COURIERS];
	struct Carried {
		UnitId id;
		CarriedRecord unit;
	} carried[MAX_UNITS];
	Span own[MAX_OWN_KINDS];         /* the latest line of each of a player's own kinds of record */
	Arrival arrivals[MAX_UNITS];     /* in moving order */
	Sighting sightings[MAX_SQUARES]; /* in the order seen */

	Scenario scenario;
	Events events;
	FinalProgress finals[MAX_OBJECTIVES];
	int got_through[MAX_OBJECTIVES]; /* his strength that has reached a place denied to him */
	Brigade brigades[MAX_BRIGADES];  /* by number, less one */
	Force forces[MAX_FORCES];        /* in the order in which they appeared */
	Ground ground[]; /* by Square; ground[NOWHERE] takes the records that have none */
} Position;

/* An empty log's position: a walk on the standard board. */
Position *position_new(void);
void position_free(Position *position);

/* Forgets everything, and leaves no scenario. */
void position_clear(Position *position);
void position_copy(Position *to, const Position *from);

/* NULL if there is none. */
static inline const Brigade *position_brigade(const Position *position, int number)
{
	if (number < 1 || number > position->brigade_count || !position->brigades[number - 1].exists)
		return NULL;
	return &position->brigades[number - 1];
}

const Unit *position_unit(const Position *position, UnitId id);
const Unit *unit_mustered_as(const Position *position, UnitId id);
const Force *position_piece(const Position *position, PieceId id);

/* The same, with an error that says what there is. */
const Brigade *position_need_brigade(const Position *position, int number, Error *error);
const Unit *position_need_unit(const Position *position, UnitId id, Error *error);

/* Every unit, removed ones too, by brigade and number: for (u = NULL; (u = next_unit(p, u));). */
static inline const Unit *next_unit(const Position *position, const Unit *previous)
{
	UnitId id = previous ? previous->following : position->first_unit;
	return id.brigade ? &position->brigades[id.brigade - 1].units[id.number - 1] : NULL;
}

static inline const Brigade *brigade_with(const Position *position, const Unit *unit)
{
	return &position->brigades[unit->id.brigade - 1];
}

static inline const Force *forces_end(const Position *position)
{
	return position->forces + position->force_count;
}

static inline bool is_in_river(const Position *position, Square square)
{
	return board_is_river(&position->scenario.board, square);
}

/* Foot and horse count toward the verdict, unless they were mustered as scouts. */
static inline bool unit_is_counted(const Position *position, const Unit *unit)
{
	return unit_is_regiment(unit) &&
	       !position->brigades[unit->mustered_as.brigade - 1].mustered_scouts;
}

static inline const UnitType *unit_type_of(const Position *position, const Unit *unit)
{
	return &position->scenario.types[unit->type];
}

static inline const MarkerKind *marker_kind_of(const Position *position, const Force *force)
{
	return &position->scenario.markers[force->kind];
}

/* Whether the square holds enemy that has been met. Markers do not count. */
static inline bool has_enemy(const Position *position, Square square)
{
	return position->ground[square].force != 0;
}

extern const Force no_force;
extern const Ground blank_ground;

/* With no enemy there, a force of no troops. */
static inline const Force *force_at(const Position *position, Square square)
{
	int slot = position->ground[square].force;
	return slot ? &position->forces[slot - 1] : &no_force;
}

int count_markers(const Position *position);
bool any_brigade_is_in_play(const Position *position);

static inline bool is_dust(const Position *position, const Force *force)
{
	return position->turn < force->arrives;
}

/* A patrol never fights, and dust has not arrived. */
static inline bool holds_ground(const Position *position, const Force *force)
{
	return force->role != PATROL && !is_dust(position, force) && !force->is_lost;
}

/* Whether we have anyone but scouts in a square. */
bool has_fighters(const Position *position, Square square);

/* Whether a brigade is known as it is now, and not as it was when its last dispatch left. */
static inline bool is_in_touch(const Position *position, const Brigade *brigade)
{
	return !position->picture || brigade->heard >= position->turn;
}

/* While a trial game is brought up to date, what is known of this turn must stay as it is. */
static inline bool is_fixed(const Position *position, int known_until)
{
	return position->is_catching_up && position->turn <= known_until;
}

/* The latest turn as of which any of our troops in a square are known; -1 if there are none. */
int heard_from(const Position *position, Square square);

/* Off the board counts as at the entry. NO_LOCATION if none of it is left. */
Location brigade_location(const Position *position, const Brigade *brigade);
Location general_location(const Position *position);

/* Whether orders to a brigade, or for its fight in a square, need no courier. */
bool is_within_reach(const Position *position, const Brigade *brigade, Square fight);

static inline const Officer *officer_of(const Position *position, int brigade)
{
	const Brigade *troops = &position->brigades[brigade - 1];
	const Officer *officer = &position->officers[brigade - 1];
	return officer->brigade && !troops->parent && !troops->scouts ? officer : NULL;
}

static inline int counter_plus(const Position *position, int counter, int added)
{
	return clamp_int(position->events.counters[counter] + added, -MAX_COUNTED, MAX_COUNTED);
}

/* The condition must have passed scenario_check_condition. An empty one holds. */
bool condition_holds(const Position *position, Span condition);

/* Whether troops on this bank of a piece's square are within its reach. */
bool can_reach(const Position *position, const Force *force, Bank bank);

/* Whether any unit of ours is. */
bool is_in_contact(const Position *position, const Force *force);
/* Whether any is, other than scouts. */
bool is_engaged(const Position *position, const Force *force);

static inline bool is_game(const Position *position)
{
	return position->mode != MODE_WALK;
}

/* An ordinary game: the umpire marches the troops, and fights their fights. */
static inline bool umpire_moves(const Position *position)
{
	return position->mode == MODE_GAME;
}

/* A game with miniatures: the player moves and fights, and says what has happened. */
static inline bool player_moves(const Position *position)
{
	return position->mode == MODE_TABLETOP;
}

/* Whether our own news has to ride to the general. With miniatures the player sees it all. */
static inline bool has_late_news(const Position *position)
{
	return position->fog && position->general.exists && umpire_moves(position) &&
	       position->picture != ENEMY_SIDE;
}

/* Whether the log holds only numbered choices of tactics. */
static inline bool is_board_game(const Position *position)
{
	return !is_game(position) && position->combats && position->scout == NOWHERE;
}

static inline bool bridge_is_burnt(const Position *position)
{
	return position->ground[position->bridge].river.state == BURNT;
}

/* The square of a crossing or of a square goal; otherwise, or for a bridge not found, NOWHERE. */
Square goal_square(const Position *position, Goal goal);

/* The squares of a place or a crossing. Of one that has not been found, those where it may be. */
Area crossing_area(const Position *position, GoalKind crossing);
Area place_area(const Position *position, Span name);
bool place_is_found(const Position *position, Span name);

/* Where named places overlap, the last that was declared decides. */
Danger danger_in(const Position *position, Square square);

/* The strength of the division's regiments, as an end record holds it. */
EndRecord position_tally(const Position *position);

#endif
