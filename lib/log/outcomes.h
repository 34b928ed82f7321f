/* What each kind of record holds. */
#ifndef LOG_OUTCOMES_H
#define LOG_OUTCOMES_H

#include "log/declaration.h"

enum { MAX_TURNS = 9999, MAX_TROOPS = 999, MAX_INCHES = 99, SQUARE_INCHES = 12 };
enum { MAX_STEP_TURNS = 99, MAX_MODIFIER = 99, MAX_CARDS = 64, MAX_SCORE = 100 };
enum { MINUTES_A_DAY = 24 * 60, TACTICS_TABLES = 10, MAX_COMBATS = 99999 };

typedef struct {
	bool given;
	uint64_t value;
} Seed;

/* The dice behind one record, in the order in which they fell. */
enum { MAX_THROWS = 24 };
typedef struct {
	int count;
	struct Throw {
		const char *die; /* NULL for a plain die of so many sides */
		int sides;
		int64_t face;
		bool by_player;
	} throws[MAX_THROWS];
} Throws;

typedef struct {
	int infantry; /* companies */
	int cavalry;  /* troops */
	int guns;
} Troops;

static inline int troops_count(Troops troops)
{
	return troops.infantry + troops.cavalry + troops.guns;
}

typedef struct {
	int columns, rows;
} BoardSize;

/* Squares on the board's edge. The road enters by the first, and a trail by each of the others. */
enum { MAX_ENTRIES = 9 };
typedef struct {
	int count;
	Square square[MAX_ENTRIES];
} Entries;

/* A river's column is one of these, or a number from 2. */
enum { NO_RIVER = -1, LAST_COLUMN_RIVER = 0 };

/* Some rows of the board, from north to south. */
typedef struct {
	bool given;
	unsigned char count, row[MAX_ROWS];
} RowList;

/* With neither given, the bridge is in one of the middle rows, and a ford at each end. */
typedef struct {
	RowList bridge; /* of two, it is in one */
	RowList fords;
} Crossings;

typedef struct {
	GoalKind kind;
	Square square; /* for GOAL_SQUARE */
	Span place;    /* for GOAL_PLACE */
	int brigade;   /* for GOAL_ESCORT */
} Goal;

bool goal_parse(Span text, Goal *goal);
void goal_write(Goal goal, Buffer *out);
bool goal_equal(Goal a, Goal b);

static inline bool goal_is_crossing(Goal goal)
{
	return goal.kind >= GOAL_BRIDGE && goal.kind <= GOAL_SOUTH_FORD;
}

typedef struct {
	int number, edition;
} Format;

typedef struct {
	Format format;
	BoardSize board;
	int turns;
	Entries entries;
	bool tabletop;
	int river;
	Crossings crossings;
	Span scenario; /* the name of a built-in one */
	bool fog;
	bool as_printed; /* fights have no tactics, and none of our modifiers */
	Side picture;    /* if the log holds only what this side knows */
} GameRecord;

typedef struct {
	int number;
	Square entry;
	Goal goal;
	Span name;
	bool awaited; /* it takes no part until an event brings it */
	bool pinned;  /* it cannot move until another brigade comes to it */
	bool scouts;
} BrigadeRecord;

typedef struct {
	int companies, guns; /* of plain foot, and of plain guns */
	Span type;           /* these two for any other type */
	int strength;
	Morale morale;
	Span name;
} UnitRecord;

/* With a square, the tactic, stance and fire are for the fight there alone. */
typedef struct {
	int brigade;
	Square entry;
	Goal goal;
	Square step; /* a square to pass through first */
	bool hold, march;
	int hold_turns; /* 0 for until further orders */
	bool seize, close_up;
	Pace pace;
	Tactic tactic;
	Stance stance;
	FireOrder fire;
	UnitId next;
	Maybe delay; /* turns for which the entry closes */
	bool advised;
	bool scout;
	UnitId detach;
	int becomes; /* the number of the command that it makes */
	bool rejoin;

	int courier; /* the number of the one who carries it */
	int due;     /* the turn in which the general expects it to arrive */
	int arrives; /* and in which it will */
	int astray;  /* the turns of that which the courier loses */
} OrderRecord;

static inline bool gives_course(const OrderRecord *order)
{
	return order->goal.kind || order->step || order->hold || order->march;
}

typedef struct {
	int number;
	int time; /* minutes after midnight */
} TurnRecord;

/* For move, setout and step. */
typedef struct {
	Location from, to;
	Going by;
	int ready; /* setout: the first turn in which the step can finish */
	bool withdraws;
} MoveRecord;

typedef struct {
	Compass own;    /* none where a trail ends */
	Compass branch; /* a fork's other way, always a trail */
} Exits;

typedef struct {
	Way way;
	Compass heading;
	bool picked_up; /* across country: it starts in mid-square and crosses no edge to get there */
	Exits exits;
	Hand field, hill;
} Bend;

/* For ford and bridge. Measures are in inches. */
typedef struct {
	BridgeState state;
	Maybe offset, width, clear;
	Shore near, far;
	Track track;
	bool bars_guns;
	bool unguarded;
} River;

/* For contact and strike. */
typedef struct {
	bool none;
	Troops troops;
	Maybe range;
	int by_field; /* those of the infantry that stand beyond a field */
	Ambush ambush;
	UnitId against;
	Location where; /* where the enemy appears, unless simply in the square rolled for */
	bool at_crossing;
	Maybe total; /* strike: the die and its modifier */
} ContactRecord;

typedef struct {
	Troops troops;
	Hand flank;
	bool withdraws, again;
} FollowupRecord;

typedef struct {
	Side side;
	int table;
	Tactic tactic;
	bool ordered, reconstructed;
	Maybe modifier; /* these two on the second side's record */
	bool no_combat;
	int combat; /* of a board game: its number, and what the player calls it */
	Span label;
} TacticsRecord;

typedef struct {
	bool given;
	int value[MODIFIER_COUNT];
} Modifiers;

/* For fight and loss. The record's unit takes our losses. */
typedef struct {
	Maybe ours, theirs;
	Span column; /* of a fight table that has several */
	Modifiers modifiers;
	Maybe total;
	bool no_combat;
	int lost, enemy_lost;
	bool spent;
	Fate enemy;
	bool withdraws;
	bool recorded; /* fought on the player's table */
	Stance stance; /* as it was carried out */
	bool again;    /* another round follows at once, with the same tactics */
	bool flanking; /* the turn of fire that covers a march round his flank */
} FightRecord;

typedef enum { NO_FITNESS, SPENT, RALLIED } Fitness;

/* What the player says of a unit on his table. Whatever is left out stays as it was. */
typedef struct {
	int regained;
	Morale morale;
	Fitness fitness;
} ConditionRecord;

typedef struct {
	Span place;
	bool found;
} FindRecord;

/* The record's unit takes the loss and the delay. Enemy that it brings has a record of its own. */
typedef struct {
	Span table;
	Span changes; /* settings: "time-trail:2,time-ford:3" */
	Span feature;
	Span cancels; /* a table that will not be rolled again */
	int turns;    /* for which the changes and the closing last; 0 for good */
	Maybe day;    /* turns added to the day */
	int lost, delay;
	bool spent;
	Square closes; /* an entry */
	int brings;    /* an awaited brigade, which comes on at the record's square if it has one */
	Verdict verdict;
	int regained;
	Morale morale;
	int modifier; /* for the rest of the fight in its square */
	Span counter;
	int added;     /* to that */
	bool shuffles; /* its table's cards are all put back */
	bool secret;   /* under fog, our side is not told */
	bool is_more;  /* it is a further effect of the row before */
} EventRecord;

typedef struct {
	PieceId id;
	EnemyAction does;
	Location from, to; /* of a move */
	Location where;    /* of anything else */
	Location toward;   /* the end of a step that takes until `ready` */
	Going by;
	int ready;   /* for one that appears: it is only dust until this turn */
	Square goal; /* where it is going in the end */
	Square saw;  /* where a patrol saw us */
	bool saw_road;
	int threatens; /* the brigade that it has come near */
	Troops troops;
	bool recorded; /* done on the player's table */
	bool holds;    /* as ordered; with neither this nor `to`, it goes back to its role */
	int seen;      /* the turn of a sighting */
} EnemyRecord;

/* Strengths are in companies. */
typedef struct {
	Verdict verdict;
	int mustered, formed, across, lost;
	Maybe contacts;
	Maybe crossed; /* the turn in which the first unit crossed */
	int run;       /* the rest are of a playout */
	Span plan, scenario;
	Span missed; /* where there are several objectives, the one that decided against us */
	Maybe score;
	Verdict campaign; /* on its last day */
} EndRecord;

/* One day of a campaign, or any game that follows another. */
typedef struct {
	int number;
	Span name;
	Span next[VERDICT_SLOTS]; /* the day that follows each verdict */
	int scored;               /* by all the days before */
	int enemy_lost;           /* on the day before */
} DayRecord;

/* A unit as the night has left it. It need not take part in the day. */
typedef struct {
	Span type, name;
	int full, strength; /* as it was first mustered, and now; at 0 it is gone for good */
	int returned;
	Morale morale;
	Span honour; /* a name that it has earned */
	bool is_newly_seasoned, is_newly_honoured;
	bool rests; /* the day has no place for it */
} CarriedRecord;

typedef struct {
	int brigade;
	Span name, temper;
	Span habits[HABIT_COUNT]; /* the words of an order; or of several, to try in turn */
	Span replaces;            /* the name of yesterday's */
} Officer;

/* The first is at the muster. With `where` he has ridden, and otherwise been told where to. */
typedef struct {
	int with; /* a brigade */
	Square goal;
	Location where;
	bool has_joined;
	Maybe reach;
	bool advised;
} GeneralRecord;

/* It follows the records that it brings. The record's square is where its news happened. */
typedef struct {
	int brigade;
	int written; /* the turn */
	News news;
	Troops enemy;
	int lost, enemy_lost;
} DispatchRecord;

#endif
