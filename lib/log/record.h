/* One line of a log, as a value. schema.c says how each kind is spelt. */
#ifndef LOG_RECORD_H
#define LOG_RECORD_H

#include <stdint.h>

#include "log/place.h"

enum { LOG_FORMAT = 1 };
enum { MAX_TURNS = 9999, MAX_TROOPS = 999, MAX_INCHES = 99, SQUARE_INCHES = 12 };
enum { MINUTES_A_DAY = 24 * 60, TACTICS_TABLES = 10 };

typedef enum {
	KIND_NOTE, /* a blank line, a comment or an x- record */
	KIND_RULE,
	KIND_GAME,
	KIND_RESEED,
	KIND_BRIGADE,
	KIND_UNIT,
	KIND_ORDER,
	KIND_TURN,
	KIND_STRIKE,
	KIND_SETOUT,
	KIND_MOVE,
	KIND_SEIZE,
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
	KIND_FIRE,
	KIND_ROLL,
	KIND_END,
	KIND_COUNT
} Kind;

/* A number for which zero and absent differ. */
typedef struct {
	bool given;
	int value;
} Maybe;

static inline Maybe just(int value)
{
	return (Maybe){true, value};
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
		const char *die;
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

/* Squares of column A. The road enters by the first, and a trail by each of the others. */
typedef struct {
	int count;
	Square square[MAX_ROWS];
} Entries;

typedef struct {
	GoalKind kind;
	Square square; /* for GOAL_SQUARE */
} Goal;

typedef struct {
	int format;
	int edition;
	BoardSize board;
	int turns;
	Entries entries;
	bool tabletop;
} GameRecord;

typedef struct {
	int number;
	Square entry;
	Goal goal;
	Span name;
} BrigadeRecord;

typedef struct {
	int companies, guns; /* one of the two */
	Morale morale;
	Span name;
} UnitRecord;

typedef struct {
	int brigade;
	Square entry;
	Goal goal;
	Square step; /* a neighbour of the leader's square */
	bool hold, march;
	Pace pace;
	Tactic tactic;
	UnitId next;
	Maybe delay; /* turns for which the entry closes */
} OrderRecord;

typedef struct {
	int number;
	int time; /* minutes after midnight */
} TurnRecord;

/* For move, setout and step. */
typedef struct {
	Place from, to;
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
	Place where; /* where the enemy appears, unless simply in the square rolled for */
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
} FightRecord;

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
	int run;       /* these two are of a playout */
	Span plan;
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
		BrigadeRecord brigade;
		UnitRecord muster;
		OrderRecord order;
		TurnRecord turn;
		MoveRecord move;
		MeetRecord meet;
		Bend bend;
		River river;
		ContactRecord contact;
		FollowupRecord followup;
		TacticsRecord tactics;
		FightRecord fight;
		BridgeState fire;
		RollRecord rolled;
		EndRecord end;
	};
} Record;

/* Copying this is quicker than the string instruction that compilers zero so many bytes with. */
extern const Record blank_record;

extern const Words kind_words;

static inline const char *kind_name(Kind kind)
{
	return kind_words.word[kind];
}

/* Reads one line. The record and the sentence point into it. */
bool record_read(Origin line, Record *record, Span *sentence, Error *error);

/* Adds one line, with its newline. */
void record_write(const Record *record, Span sentence, Buffer *out);

#endif
