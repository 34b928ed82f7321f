/* The words that records use, as enums. Zero is always "none", so a zeroed record says nothing. */
#ifndef LOG_TERMS_H
#define LOG_TERMS_H

#include "text/words.h"

/* In the order in which they break ties between routes. */
typedef enum { NO_COMPASS, EAST, SOUTH, NORTH, WEST, TO_CENTRE } Compass;
enum { COMPASS_SLOTS = WEST + 1 };

/* The better way is the greater. */
typedef enum { NO_WAY, TRAIL, ROAD } Way;

/* What a step is taken over. The first three match Way. */
typedef enum { BY_COUNTRY, BY_TRAIL, BY_ROAD, BY_BRIDGE, BY_FORD, GOING_COUNT } Going;

/* Where something lies, seen along a heading. */
typedef enum { NO_HAND, ON_LEFT, ON_RIGHT, ON_BOTH, AT_END, IN_FORK, ON_EITHER } Hand;

typedef enum { NO_SHORE, SHORE_OPEN, SHORE_FIELD, SHORE_HILL, SHORE_RIDGE } Shore;

/* What the way does at a crossing, besides crossing. */
typedef enum { NO_TRACK, TRACK_TO_BRIDGE, TRACK_ROUND_RIGHT, TRACK_SPLITS } Track;

typedef enum { NO_SPAN, STANDING, BURNING, BURNT, ABSENT } BridgeState;
typedef enum { NO_MEETING, JOINS, ALONGSIDE } Meeting;
typedef enum { NO_AMBUSH, AMBUSH_LEAD, AMBUSH_COLUMN } Ambush;

/* The player's troops are always the attacker. */
typedef enum { NO_SIDE, ATTACKER, DEFENDER, SIDE_SLOTS } Side;

typedef enum {
	NO_TACTIC,
	SKIRMISH,
	ATTACK_EN_ECHELON,
	STAND_FAST,
	WITHDRAW,
	FRONTAL_ASSAULT,
	COMMIT_RESERVE,
	TURN_FLANK,
	REFUSE_FLANK,
	TACTIC_SLOTS
} Tactic;

typedef enum {
	MOD_TACTICS,
	MOD_ODDS,
	MOD_MORALE,
	MOD_HILL,
	MOD_RIVER,
	MOD_FLANK,
	MOD_SURPRISE,
	MOD_SEIZED,
	MODIFIER_COUNT
} Modifier;

/* How the enemy left a fight. */
typedef enum { STAYS, DESTROYED, BROKE, WITHDREW, RETIRED } Fate;

typedef enum { NO_MORALE, GREEN, SEASONED, VETERAN, MORALE_SLOTS } Morale;
typedef enum { NO_PACE, PACE_NORMAL, PACE_CAUTIOUS } Pace;
typedef enum { NO_GOAL, GOAL_BRIDGE, GOAL_NORTH_FORD, GOAL_SOUTH_FORD, GOAL_SQUARE } GoalKind;
typedef enum { NO_VERDICT, VICTORY, DRAW, DEFEAT, VERDICT_SLOTS } Verdict;

typedef enum {
	NO_RULING,
	NO_FORK,
	ROAD_ON_BOARD,
	ROAD_TO_BRIDGE,
	OTHER_KNOWN,
	ONE_BRIDGE,
	NO_NEXT_UNIT,
	ORDER_NOT_LEGAL,
	NOT_ATTACKED,
	BRIDGE_BURNT,
	NO_TARGET
} Ruling;

extern const Words compass_words, heading_words, exit_words, way_words, going_words;
extern const Words hand_words, field_words, hill_words, flank_words;
extern const Words shore_words, track_words, bridge_words, meeting_words, ambush_words;
extern const Words side_words, tactic_words, modifier_words, fate_words;
extern const Words morale_words, pace_words, goal_words, verdict_words, ruling_words;

Compass compass_left(Compass heading);

static inline Compass compass_opposite(Compass point)
{
	return (Compass)(EAST + WEST - point);
}

static inline Compass compass_right(Compass heading)
{
	return compass_opposite(compass_left(heading));
}

#endif
