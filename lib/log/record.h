/* The kinds of record. schema.c says how each is spelt. */
#ifndef LOG_RECORD_H
#define LOG_RECORD_H

#include "log/outcomes.h"

typedef enum {
	KIND_NONE, /* a blank line */
	KIND_OWN,  /* a player's own, whose name begins "x-" */
	KIND_RULE,
	KIND_CAMPAIGN,
	KIND_GAME,
	KIND_WORD,
	KIND_COUNTER,
	KIND_TYPE,
	KIND_FEATURE,
	KIND_PLACE,
	KIND_WAY,
	KIND_MARKER,
	KIND_TRIGGER,
	KIND_OBJECTIVE,
	KIND_RESEED,
	KIND_DAY,
	KIND_CARRIED,
	KIND_BRIGADE,
	KIND_UNIT,
	KIND_OFFICER,
	KIND_GENERAL,
	KIND_COURIER,
	KIND_DISPATCH, /* these two stand only in a picture */
	KIND_GUNS,
	KIND_ORDER,
	KIND_TURN,
	KIND_STRIKE,
	KIND_SETOUT,
	KIND_MOVE,
	KIND_SEIZE,
	KIND_FIND,
	KIND_EVENT,
	KIND_ENEMY,
	KIND_STEP, /* from here on, all but the last can stand in a walk */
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
	Kind kind;
	Square at;
	UnitId unit;
	Maybe roll;
	int card; /* which of its table's rows that are drawn like cards, from 1 */
	Ruling ruling;
	Seed seed;
	const Throws *dice; /* NULL on a record that was read: a replay has no use for dice */
	union {
		Span text; /* of a rule or a campaign; of a player's own record, the whole line */
		GameRecord game;
		Span declared; /* the name with which every declaration begins */
		Wording word;
		Counter counter;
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
		DayRecord day;
		CarriedRecord carried;
		Officer officer;
		GeneralRecord general;
		DispatchRecord dispatch;
		Bearing guns;
		OrderRecord order; /* or a courier */
		TurnRecord turn;
		MoveRecord move;
		FindRecord find;
		EventRecord event;
		EnemyRecord enemy;
		struct {
			Compass heading;
			Meeting result;
		} meet;
		struct {
			Bend bend;
			Span building;
		};
		River river;
		ContactRecord contact;
		FollowupRecord followup;
		TacticsRecord tactics;
		FightRecord fight;
		ConditionRecord condition;
		BridgeState fire;
		struct {
			Span table;
			int64_t total;
		} rolled;
		Span photo; /* note: a file's name, with %20 for a blank as in a URL */
		EndRecord end;
	};
} Record;

extern const Record blank_record;

/* For records that every game has many of: gcc copies one far sooner than it zeroes one. */
static inline Record new_record(Kind kind, Square at, UnitId unit)
{
	Record record = blank_record;
	record.kind = kind;
	record.at = at;
	record.unit = unit;
	return record;
}

#endif
