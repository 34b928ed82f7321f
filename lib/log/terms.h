/* The words that records use, as enums. Zero is always "none", so a zeroed record says nothing. */
#ifndef LOG_TERMS_H
#define LOG_TERMS_H

#include "text/text.h"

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
typedef enum { NO_SIDE, OUR_SIDE, ENEMY_SIDE, SIDE_SLOTS } Side;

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
	MOD_COVER,
	MOD_STORM,
	MOD_OUTFLANK,
	MOD_EVENT,
	MODIFIER_COUNT
} Modifier;

/* How the enemy left a fight. */
typedef enum { STAYS, DESTROYED, BROKE, WITHDREW, RETIRED } Fate;

typedef enum { NO_MORALE, GREEN, SEASONED, VETERAN, MORALE_SLOTS } Morale;
typedef enum { NO_PACE, PACE_NORMAL, PACE_CAUTIOUS } Pace;
typedef enum { NO_VERDICT, VICTORY, DRAW, DEFEAT, VERDICT_SLOTS } Verdict;

typedef enum {
	NO_GOAL,
	GOAL_BRIDGE,
	GOAL_NORTH_FORD,
	GOAL_SOUTH_FORD,
	GOAL_EXIT,  /* off the edge that the scenario's objective names */
	GOAL_ENEMY, /* the nearest that is known */
	GOAL_SQUARE,
	GOAL_PLACE,
	GOAL_ESCORT /* stay with another brigade */
} GoalKind;

/* How we fight one fight. */
typedef enum { NO_STANCE, ENGAGE, STORM, BOMBARD, OUTFLANK, BYPASS, STANCE_SLOTS } Stance;

/* What is ordered at a burning bridge. */
typedef enum { NO_FIRE_ORDER, RUSH_FIRE, LEAVE_FIRE } FireOrder;

/* How a type of unit behaves: foot and horse lead and fight, guns support, wagons only follow. */
typedef enum { NO_ARM, FOOT, HORSE, GUNS, WAGONS, ARM_SLOTS } Arm;

typedef enum {
	NO_UNIT_SYMBOL,
	FOOT_SYMBOL,
	HORSE_SYMBOL,
	GUNS_SYMBOL,
	WAGONS_SYMBOL,
	TANK_SYMBOL,
	UNIT_SYMBOL_SLOTS
} UnitSymbol;

typedef enum {
	NO_FEATURE_SYMBOL,
	VILLAGE_SYMBOL,
	MARSH_SYMBOL,
	HEDGE_SYMBOL,
	MINES_SYMBOL,
	WORKS_SYMBOL,
	HILL_SYMBOL,
	FIELD_SYMBOL,
	FEATURE_SYMBOL_SLOTS
} FeatureSymbol;

typedef enum {
	NO_COLOUR,
	BLUE,
	RED,
	GREY,
	DARK_GREEN,
	KHAKI,
	BROWN,
	BLACK,
	PURPLE,
	ORANGE,
	COLOUR_SLOTS
} Colour;

/* How contact is rolled within a named place: twice, keeping one of the dice, or not at all. */
typedef enum { USUAL_DANGER, LOWER_DANGER, HIGHER_DANGER, NO_DANGER } Danger;

/* What an enemy marker tries to do. */
typedef enum { NO_ROLE, PATROL, GUARD, RAID, ADVANCE } Role;

/* What an enemy piece does in one record. */
typedef enum {
	NO_ACTION,
	APPEARS,
	WAITS,
	SETS_OUT,
	MOVES,
	SEES_US,
	REPORTS,
	MEETS,
	DRIVEN_OFF,
	LEAVES,
	IS_ORDERED, /* by a second player, or an event */
	IS_SEEN,    /* these two stand only in a picture */
	IS_LOST
} EnemyAction;

/* What makes an event's table due. */
typedef enum {
	NO_OCCASION,
	AT_MUSTER,
	IN_TURN,
	EVERY_TURNS,
	ON_SCOUTING,
	ON_ENTERING,
	ON_TAKING,
	ON_FINDING,
	ON_REPORTS,
	ON_BREAKING,
	ON_LOSING,
	AS_SOON_AS, /* its condition holds as a turn begins */
	NEVER       /* it is rolled only when a row of another table calls for it */
} Occasion;

typedef enum { NO_AIM, AIM_EXIT, AIM_HOLD, AIM_TAKE, AIM_DESTROY, AIM_PRESERVE, AIM_DENY } Aim;

/* The nouns that a scenario may replace. */
typedef enum {
	NOUN_COMPANY,
	NOUN_TROOP,
	NOUN_GUN,
	NOUN_WAGON,
	NOUN_REGIMENT,
	NOUN_SQUADRON,
	NOUN_BATTERY,
	NOUN_TRAIN,
	NOUN_BRIGADE,
	NOUN_DIVISION,
	NOUN_ENEMY_INFANTRY,
	NOUN_ENEMY_CAVALRY,
	NOUN_ENEMY_GUN,
	NOUN_DUSK,
	NOUN_FORMED,
	NOUN_WOODS,
	NOUN_ROAD,
	NOUN_TRAIL,
	NOUN_FIELD,
	NOUN_HILL,
	NOUN_RIVER,
	NOUN_BRIDGE,
	NOUN_FORD,
	NOUN_DUST,
	NOUN_INFANTRY, /* the enemy's arms, in a map's legend */
	NOUN_CAVALRY,
	NOUN_SHORT_INFANTRY, /* beside a counter */
	NOUN_SHORT_CAVALRY,
	NOUN_SHORT_BRIGADE,
	NOUN_COUNT
} Noun;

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
	NO_TARGET,
	SAFE_GROUND,
	LAST_SQUARE,
	NEXT_OBJECTIVE,
	PLUNDERED,
	MARKER_LIMIT,
	EVENT_LIMIT,
	CHANGE_LIMIT,
	BY_TEMPER,
	BY_EVENT,
	TOO_LATE,
	REJOINED,
	SAME_GROUND,
	NO_ROW_LEFT
} Ruling;

/* When a brigadier who is left to himself gives an order of his own. */
typedef enum { IN_FIGHT, AT_FIRE, ON_HILL, AFTER_FIGHT, WHEN_HOPELESS, HABIT_COUNT } Habit;

/* What a dispatch is chiefly about. The weightier is the greater. */
typedef enum {
	NO_NEWS,
	NEWS_OF_SIGHTING,
	NEWS_OF_FIGHTING,
	NEWS_OF_CONTACT,
	NEWS_OF_SUCCESS,
	NEWS_OF_CROSSING, /* it is getting over */
	NEWS_OF_FALLING_BACK,
	NEWS_OF_OPEN_CROSSING,
	NEWS_OF_HELD_CROSSING,
	NEWS_OF_BURNT_BRIDGE
} News;

/* The eight points from which gunfire is heard. */
typedef enum {
	NO_BEARING,
	NORTH_WESTWARD,
	NORTHWARD,
	NORTH_EASTWARD,
	WESTWARD,
	CLOSE_BY,
	EASTWARD,
	SOUTH_WESTWARD,
	SOUTHWARD,
	SOUTH_EASTWARD
} Bearing;

extern const Words compass_words, exit_words, way_words, going_words;
extern const Words hand_words, field_words, hill_words, flank_words;
extern const Words shore_words, track_words, bridge_words, meeting_words, ambush_words;
extern const Words side_words, tactic_words, modifier_words, fate_words;
extern const Words morale_words, pace_words, goal_words, verdict_words, ruling_words;
extern const Words stance_words, fire_order_words, arm_words, unit_symbol_words;
extern const Words feature_symbol_words, colour_words, danger_words, role_words, action_words;
extern const Words occasion_words, aim_words, noun_words, news_words, bearing_words;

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
