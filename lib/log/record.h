/* The kinds of record, and the outcome that each holds. schema.c says how each is spelt. */
#ifndef LOG_RECORD_H
#define LOG_RECORD_H

#include <stdint.h>

#include "log/declaration.h"

enum { MAX_TURNS = 9999, MAX_TROOPS = 999, MAX_INCHES = 99, SQUARE_INCHES = 12 };
enum { MAX_STEP_TURNS = 99, MAX_MODIFIER = 99 };
enum { MINUTES_A_DAY = 24 * 60, TACTICS_TABLES = 10, MAX_COMBATS = 99999 };

typedef enum {
	KIND_NONE, /* a blank line or an x- record */
	KIND_RULE,
	KIND_GAME,
	KIND_WORD,
	KIND_TYPE,
	KIND_FEATURE,
	KIND_PLACE,
	KIND_WAY,
	KIND_MARKER,
	KIND_TRIGGER,
	KIND_OBJECTIVE,
	KIND_RESEED,
	KIND_BRIGADE,
	KIND_UNIT,
	KIND_ORDER,
	KIND_TURN,
	KIND_STRIKE,
	KIND_SETOUT,
	KIND_MOVE,
	KIND_SEIZE,
	KIND_FIND,
	KIND_EVENT,
	KIND_ENEMY,
	KIND_STEP,
	KIND_MEET,
	KIND_BEND,
	KIND_FORD,
	KIND_BRIDGE,
	KIND_CONTACT,
	KIND_FOLLOWUP,
	KIND_TACTICS,
	KIND_FIGHT,
	KIND_LOSS,
	KIND_CONDITION,
	KIND_FIRE,
	KIND_ROLL,
	KIND_NOTE, /* or a comment */
	KIND_END,
	KIND_COUNT
} Kind;

static inline bool is_declaration(Kind kind)
{
	return kind >= KIND_WORD && kind <= KIND_OBJECTIVE;
}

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
} GameRecord;

typedef struct {
	int number;
	Square entry;
	Goal goal;
	Span name;
	bool awaited; /* it takes no part until an event brings it */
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
} OrderRecord;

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
	Compass heading;
	Meeting result;
} MeetRecord;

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
	Span cancels; /* the table whose trigger will not fire again */
	int turns;    /* for which the changes and the closing last; 0 for good */
	Maybe day;    /* turns added to the day */
	int lost, delay;
	bool spent;
	Square closes; /* an entry */
	int brings;    /* an awaited brigade, which comes on at the record's square if it has one */
	Verdict verdict;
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
} EnemyRecord;

typedef struct {
	Span table;
	int64_t total;
} RollRecord;

/* Strengths are in companies. */
typedef struct {
	Verdict verdict;
	int mustered, formed, across, lost;
	Maybe contacts;
	Maybe crossed; /* the turn in which the first unit crossed */
	int run;       /* the rest are of a playout */
	Span plan, scenario;
	Span missed; /* where there are several objectives, the one that decided against us */
} EndRecord;

typedef struct {
	Kind kind;
	Square at;
	UnitId unit;
	Maybe roll;
	Ruling ruling;
	Seed seed;
	const Throws *dice; /* NULL on a record that was read: the fold has no use for dice */
	union {
		Span rule;
		GameRecord game;
		Span declared; /* the name with which every declaration begins */
		Wording word;
		UnitType type;
		Feature feature;
		Place place;
		KnownWay way;
		MarkerKind marker;
		Trigger trigger;
		Objective objective;
		bool remusters; /* reseed: all that the muster rolled is forgotten */
		BrigadeRecord brigade;
		UnitRecord muster;
		OrderRecord order;
		TurnRecord turn;
		MoveRecord move;
		FindRecord find;
		EventRecord event;
		EnemyRecord enemy;
		MeetRecord meet;
		Bend bend;
		River river;
		ContactRecord contact;
		FollowupRecord followup;
		TacticsRecord tactics;
		FightRecord fight;
		ConditionRecord condition;
		BridgeState fire;
		RollRecord rolled;
		Span photo; /* note: a file's name, with %20 for a blank as in a URL */
		EndRecord end;
	};
} Record;

/* Copying this is quicker than the string instruction that compilers zero so many bytes with. */
extern const Record blank_record;

static inline void record_init(Record *record, Kind kind, Square at, UnitId unit)
{
	*record = blank_record;
	record->kind = kind;
	record->at = at;
	record->unit = unit;
}

#endif
