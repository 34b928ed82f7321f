/*
 * The umpire holds the dice. A step looks at his position, rolls, and hands him each record; he
 * shows it to his listener, who may write it down, and applies it. The tools and playout differ
 * only in the listener. For look-ups by hand he has no position, and no record bears on the next.
 */
#ifndef RULES_UMPIRE_H
#define RULES_UMPIRE_H

#include "orders/orders.h"

/* ---- Quickest routes by what is known, for our units and the enemy's pieces alike ---- */

/* No day has so many turns. */
enum { NO_ROUTE = MAX_TURNS + 1, AVOIDED_TURNS = 1000 };

/* What a step takes for one kind of troops. */
typedef struct {
	int by[GOING_COUNT];
	int unscouted[COMPASS_SLOTS]; /* out of a square of which nothing is known, by heading */
	Passage least_passage;        /* the least sure crossing that a route may count on */
	bool has_wheels;
	bool hopes_for_road; /* and so counts no delay for being off it in unknown ground */
} StepTimes;

typedef struct {
	Location target;
	const Destination *targets; /* instead of one target: the nearest of these will do */
	bool explores;              /* may enter squares that are not known */
	bool keeps_to_bank;         /* may not cross the river */
	Square avoid;               /* entered only if there is no other way, for AVOIDED_TURNS more */
	int enemy_toll;             /* turns counted for each square that holds enemy */
} Journey;

typedef struct {
	int turns;                 /* or NO_ROUTE */
	int step_count;            /* none at the journey's end, or if there is no route */
	Compass first_steps[WEST]; /* all that are as good, in the order of the compass */
} Route;

/*
 * The board as a plain grid of cells, a column at a time, in which the river's column stands twice,
 * once for each bank. A margin all round cannot be entered.
 */
typedef int16_t Turns;
enum { CELLS_AT_ONCE = 8, MOST_CELLS = (MAX_COLUMNS + 3) * (MAX_ROWS + 1) + 2 * CELLS_AT_ONCE };

/* One kind of troops' step times from every cell, and its table of times to the latest goal. */
typedef struct {
	StepTimes times;
	unsigned going_version;
	Turns step[COMPASS_SLOTS - 1][MOST_CELLS];
	Turns closed[2][MOST_CELLS]; /* NO_ROUTE where it cannot enter, by whether it explores */
	Turns toll[MOST_CELLS];
	Turns to_goal[2][MOST_CELLS]; /* each sweep fills one from the other */
} Chart;

/* The charts of those who have marched lately. They are worked out again as the ground changes. */
enum { MOST_CHARTS = 10 };
typedef struct {
	int made; /* set it to 0 when the position is replaced */
	Chart charts[MOST_CHARTS];
} Atlas;

/* Turns for a step out of a square, with what its features add. */
static inline int ground_turns(const Ground *from, const StepTimes *times, Going by)
{
	return times->by[by] + from->delay + from->off_road * (by != BY_ROAD && by != BY_BRIDGE);
}

/* The same for a link out of ground that may not be known; NO_ROUTE if it cannot be counted on. */
int link_turns(const Position *position, const StepTimes *times, Location from, Compass heading);

/* Of routes that take as long, those whose first step is quickest are the best. */
Route route_find(Atlas *atlas, const Position *position, const StepTimes *times,
                 const Journey *journey, Location from);

/* ---- The umpire ---- */

/* What the player says of the situation. It overrules what a step would infer. */
typedef struct {
	Compass heading;
	Way way;
	bool other_known;
	bool crossing, field;
	bool leader, enemy_leader, flank, withdraw;
	bool both;
	Side side;
	SideFacts sides[SIDE_SLOTS];
	int combat; /* its number and its label, for the records of the tactics */
	Span label;
} Overrides;

/* Dice that the player threw, used in order until they run out. */
enum { MAX_THROWN = 256 };
typedef struct {
	int count, used;
	int face[MAX_THROWN];
} Thrown;

typedef struct Umpire Umpire;

/* Called before the record is applied. `row` is the table row behind it, or NULL. */
typedef void Listener(void *context, const Umpire *umpire, const Record *record, const Row *row);

/* What a die for left or right is about. */
typedef enum { SIDE_OF_TURN, SIDE_OF_FIELD, SIDE_OF_HILL, SIDE_OF_FLANK } SideOf;

/* A die that is about to be rolled. */
typedef struct {
	const Record *record;   /* that it is rolled for: its kind, and what it is about */
	const RuleTable *table; /* NULL for a plain die */
	int64_t least, most;
	int earlier;          /* dice that have fallen for the same record */
	const Error *refusal; /* why the last answer could not have fallen; NULL at the first asking */
} DieRequest;

/* Gives the face that the player threw, or returns false to let the umpire roll. */
typedef bool DieAsker(void *context, const Umpire *umpire, const DieRequest *request, int *face);

typedef struct Picture Picture;

struct Umpire {
	Position *position; /* NULL for look-ups */
	const Rules *rules;
	Overrides overrides;
	Thrown thrown;
	int horizon;      /* if not 0, the game is judged as it stands after this turn */
	bool writes_seed; /* put `seed` on the first record */
	uint64_t seed;    /* for look-ups, and for a position that has none */
	Listener *listener;
	DieAsker *asker; /* if not NULL, is asked for each die once `thrown` has run out */
	void *context;   /* for both */
	Picture *pictures[SIDE_SLOTS];
	void (*watch)(Picture *picture, Umpire *truth, const Record *record); /* before it is applied */

	/* The rules' settings with the events' changes over them, and the times that follow. */
	Settings set;
	StepTimes times[MAX_TYPES], enemy_times[MAX_MARKER_KINDS], rider_times;
	unsigned settings_version;

	/* A bad thrown die does not stop a step: its caller looks here when it is done. */
	bool misthrown;
	Error misthrow;

	uint32_t look_ups[KIND_COUNT + 1]; /* so far, counted as a square counts its records */
	struct KindKey {
		uint64_t seed, key;
	} kind_keys[KIND_COUNT]; /* the first part of each kind's key, kept until the seed changes */
	uint64_t key;
	Throws dice;
	Kind kind;         /* of the record that they are for */
	int card;          /* that has been drawn for it */
	Addition addition; /* that its row makes */
	Effects rolled[2]; /* rows whose numbers have been rolled; the older is used again */
	int rolled_count;
	SideOf side_of;
	Record subject; /* of the dice; kept only for an asker */

	/* The orders that brigadiers give, kept so that their words are read once. */
	int habit_count;
	struct KnownHabit {
		Span words;
		char letters[32]; /* as they began then, since another log may come to lie in that place */
		Order order;
	} habits[2 * HABIT_COUNT];

	Atlas atlas;
};

/* Gives the umpire his rules and position. Call it again whenever the position is replaced. */
void umpire_attach(Umpire *umpire, const Rules *rules, Position *position);

/* The key to a record's dice: a function of the seed, and of what is rolled for. */
uint64_t umpire_key(const Umpire *umpire, const Record *record);

/* Starts the dice of a record, whose kind must be set, and whatever says what it is about. */
void umpire_begin(Umpire *umpire, Record *record);

/* Whether the next die may be the player's: he has given one, or can be asked. */
bool umpire_takes_players_dice(const Umpire *umpire);

/* Which of a table's rows may stand, besides what their own conditions say. */
typedef struct {
	Drawn drawn;
	bool at_crossing;
	bool (*fits)(const Umpire *umpire, const RuleTable *table, const Effects *row); /* or NULL */
} Sieve;

/* Rolls until a row stands, and gives its face if `face` is not NULL. NULL if none is left. */
const Effects *umpire_draw(Umpire *umpire, const RuleTable *table, Sieve sieve, Maybe *face);

/* The same for a table that must give something: with no row left, any will do. */
const Effects *umpire_roll_table(Umpire *umpire, const RuleTable *table, Sieve sieve, Maybe *face);
const Effects *umpire_roll(Umpire *umpire, TableId id, bool at_crossing, Maybe *face);

/* Only the die: the row may be another, once it is modified. */
const Effects *umpire_roll_face(Umpire *umpire, const RuleTable *table, bool at_crossing,
                                Maybe *face);

/* A row's effects, with the dice among their numbers rolled. It lasts until the next but one. */
const Effects *umpire_roll_numbers(Umpire *umpire, const Effects *effects);

/* A plain die, from 1 up. One of a single side is not thrown. */
int umpire_die(Umpire *umpire, int sides);

/* One of an area's squares, by a die; NOWHERE if it has none. */
Square umpire_pick(Umpire *umpire, const Area *area);

/* Rolls for left or right if the hand is ON_EITHER. */
Hand umpire_hand(Umpire *umpire, Hand hand, SideOf what);

void umpire_record(Umpire *umpire, Record *record, const Row *row);

/* Fails if a thrown die could not have fallen, or was left over. */
bool umpire_check_thrown(const Umpire *umpire, Error *error);

#endif
