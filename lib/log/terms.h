/*
 * The terms that records use: words, as enums, and then squares, units and times. Zero is always
 * "none", so a zeroed record says nothing.
 */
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

/* The first four match Arm. */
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
	NOUN_COMPANY, /* these four, and the next, are in the order of the arms */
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
extern const Words shore_words, track_words, bridge_words, fire_words, meeting_words, ambush_words;
extern const Words side_words, tactic_words, modifier_words, fate_words, spent_words;
extern const Words morale_words, pace_words, goal_words, verdict_words, ruling_words;
extern const Words stance_words, fire_order_words, arm_words, unit_symbol_words;
extern const Words feature_symbol_words, colour_words, danger_words, role_words, action_words;
extern const Words occasion_words, aim_words, noun_words, news_words, bearing_words;

static inline Compass compass_left(Compass heading)
{
	static const Compass left[] = {[EAST] = NORTH, [NORTH] = WEST, [WEST] = SOUTH, [SOUTH] = EAST};
	return left[heading];
}

static inline Compass compass_opposite(Compass point)
{
	return (Compass)(EAST + WEST - point);
}

static inline Compass compass_right(Compass heading)
{
	return compass_opposite(compass_left(heading));
}

/* ---- Squares, locations, units and times, and how each is written: C2, H2e, 1/bty, 06:20 ---- */

enum { MIN_COLUMNS = 3, MAX_COLUMNS = 24, MIN_ROWS = 4, MAX_ROWS = 9 };

/*
 * An index into the largest board, with a margin all round so that every square has four
 * neighbours. Columns and rows count from 1.
 */
typedef int Square;
enum {
	NOWHERE = 0,
	COLUMN_STRIDE = 16, /* over MAX_ROWS + 1, and quick to divide by */
	SQUARE_SLOTS = (MAX_COLUMNS + 2) * COLUMN_STRIDE
};

static inline Square square_at(int column, int row)
{
	return column * COLUMN_STRIDE + row;
}

static inline int square_column(Square square)
{
	return (int)((unsigned)square / COLUMN_STRIDE);
}

static inline int square_row(Square square)
{
	return (int)((unsigned)square % COLUMN_STRIDE);
}

static inline Square square_toward(Square square, Compass point)
{
	static const int offset[] = {
		[EAST] = COLUMN_STRIDE, [SOUTH] = 1, [NORTH] = -1, [WEST] = -COLUMN_STRIDE};
	return square + offset[point];
}

/* NO_COMPASS unless the two share an edge. */
static inline Compass square_bearing(Square from, Square to)
{
	int offset = to - from;
	if (offset == 1 || offset == -1)
		return offset > 0 ? SOUTH : NORTH;
	return offset == COLUMN_STRIDE ? EAST : offset == -COLUMN_STRIDE ? WEST : NO_COMPASS;
}

static inline int square_distance(Square a, Square b)
{
	return abs(square_column(a) - square_column(b)) + abs(square_row(a) - square_row(b));
}

/* A river square is two locations, one on each bank. Any other is one, and counts as near. */
typedef enum { NEAR_BANK, FAR_BANK } Bank;

/* Troops are OFF_BOARD until they come on, and FORMED once they have left by the exit. */
typedef enum { NO_PRESENCE, OFF_BOARD, ON_BOARD, FORMED } Presence;

/* Only one that is on the board has a square and a bank. It is narrow, to pass in one register. */
typedef struct {
	Presence presence;
	Square square : 16;
	Bank bank : 16;
} Location;

#define NO_LOCATION ((Location){NO_PRESENCE, NOWHERE, NEAR_BANK})

static inline Location location_on(Square square, Bank bank)
{
	return (Location){ON_BOARD, square, bank};
}

static inline Location location_in(Square square)
{
	return location_on(square, NEAR_BANK);
}

static inline bool on_near_bank(Location location)
{
	return location.presence == ON_BOARD && location.bank == NEAR_BANK;
}

static inline bool location_equal(Location a, Location b)
{
	return a.square == b.square && a.bank == b.bank && a.presence == b.presence;
}

/* A brigade's units are numbered 1 to 9, and a tenth is spelt "bty". Any may be of any type. */
enum { MAX_BRIGADES = 9, MAX_UNIT_DIGIT = 9, BTY_NUMBER = 10, BRIGADE_SLOTS = BTY_NUMBER };
enum { MAX_UNITS = MAX_BRIGADES * BRIGADE_SLOTS };

/* Brigade 0 is no unit. */
typedef struct {
	int brigade;
	int number;
} UnitId;

#define NO_UNIT ((UnitId){0, 0})

static inline bool unit_id_equal(UnitId a, UnitId b)
{
	return a.brigade == b.brigade && a.number == b.number;
}

/* Returned by value, for use as square_label(square).text within one expression. */
typedef struct {
	char text[8];
} Label;

Label square_label(Square square);
Label location_label(Location location);
Label unit_label(UnitId unit);
Label clock_label(int minutes);

/* These check the form alone: the board may be smaller, and the unit may not exist. */
bool square_parse(Span text, Square *square);
bool location_parse(Span text, Location *location);
bool unit_parse(Span text, UnitId *unit);

/* A unit; or a brigade's number, which gives unit 0 of that brigade. */
bool unit_or_brigade_parse(Span text, UnitId *id);

/* A set of squares, written as squares, blocks and whole columns: C2, E1:G4, A:C,H1. */

/* A bit for each Square. A zeroed Area is empty. */
enum { AREA_WORDS = SQUARE_SLOTS / 32 + 1 };
typedef struct {
	uint32_t bits[AREA_WORDS];
} Area;

static inline bool area_has(const Area *area, Square square)
{
	return area->bits[(unsigned)square / 32] >> (unsigned)square % 32 & 1;
}

/* Adding NOWHERE adds nothing. */
static inline void area_add(Area *area, Square square)
{
	if (square > NOWHERE)
		area->bits[square / 32] |= UINT32_C(1) << square % 32;
}

static inline void area_remove(Area *area, Square square)
{
	area->bits[square / 32] &= ~(UINT32_C(1) << square % 32);
}

Area area_of(Square square);

/* The block with these two corners. */
Area area_between(Square corner, Square opposite);

/* West to east and north to south: for (Square s = NOWHERE; (s = area_next(area, s));). */
Square area_next(const Area *area, Square previous);
int area_count(const Area *area);

/* The first of the area's squares that are nearest; NOWHERE if it is empty. */
Square area_nearest(const Area *area, Square from);

bool area_parse(Span text, Area *area);
void area_write(const Area *area, Buffer *out);

#endif
