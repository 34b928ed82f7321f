/*
 * The things that a scenario declares. Each is written once in a rules file, as "set KIND-NAME",
 * and muster copies it into a record of that kind, so that the log can be replayed without the
 * rules. Each begins with its name, by which the others refer to it. Titles have '_' for a blank.
 */
#ifndef LOG_DECLARATION_H
#define LOG_DECLARATION_H

#include "log/terms.h"

enum { MAX_DECLARED_NAME = 32, MAX_WANDER = 20, MAX_PIECE_NUMBER = 100 * 1000 * 1000 };

/* A number for which zero and absent differ. */
typedef struct {
	bool given;
	int value;
} Maybe;

static inline Maybe just(int value)
{
	return (Maybe){true, value};
}

/* Any whole number from the least to the most, each as likely. */
typedef struct {
	int least, most;
} Range;

/* A share, over/under; or with no `under`, the plain count `over`. */
typedef struct {
	bool given;
	int over, under;
} Amount;

typedef struct {
	Span name; /* of a Noun */
	Span one, many;
} Wording;

/* What is left out is taken from its arm. */
typedef struct {
	Span name;
	Arm arm;
	UnitSymbol symbol;
	Span title;     /* of a unit with no name */
	Span one, many; /* what its strength is counted in */
	Range strength;
	Maybe worth; /* of each point of strength, in a fight */
	int time[GOING_COUNT];
} UnitType;

typedef struct {
	Span name;
	FeatureSymbol symbol;
	Span title;
	int delay; /* turns added to every step out of its square */
	bool is_impassable;
	int off_road; /* more turns added, unless the step is by road */
	int cover;    /* the modifier in favour of whoever was there first */
} Feature;

typedef struct {
	Span name;
	Area squares;
	int find; /* if not 0, the place is one of the squares, found in each at 1 chance in so many */
	Span feature;
	Danger danger;
	bool is_known; /* its ground is not rolled, though its enemy still is */
	Span title;
} Place;

/* Squares in the order in which they are passed. */
enum { MAX_PATH_SQUARES = 48 };
typedef struct {
	int count;
	uint16_t square[MAX_PATH_SQUARES];
} WayPath;

/* A road or trail that is on the map from the start. */
typedef struct {
	Span name;
	Way way;
	WayPath path;
	Span title;
} KnownWay;

/* The heading for each face of a die. */
typedef struct {
	int sides;
	unsigned char heading[MAX_WANDER];
} Wander;

typedef struct {
	Span name;
	Role role;
	Span title;
	int pace;      /* turns for a square */
	Maybe sight;   /* squares within which it sees our troops */
	Span goals;    /* places, with commas between them */
	Span strength; /* the table that is rolled when it is met */
	Span hunts;    /* the type of unit that a raid goes for */
	int plunder;   /* what a unit of that type loses in each turn that it is left beside him */
	Wander wander;
	Compass home; /* the edge at which a patrol reports */
	bool leader, surprise, stubborn;
} MarkerKind;

typedef struct {
	Span name; /* of the table */
	Occasion when;
	int number; /* the turn, the interval or the count of reports */
	Span place;
	int from, until; /* the turns in which it can fire */
	int times;       /* how often it can */
	int sooner;      /* turns sooner for each report */
	Span condition;  /* which must hold for it to fire */
	bool shuffles;   /* its cards go back when none is left to draw */
} Trigger;

/* A number that events add to, and that conditions test. */
enum { MAX_COUNTED = 9999 };
typedef struct {
	Span name;
	int value;
} Counter;

/* One part of a condition such as "alarm>=3,turn<10". Each side is a name or a number. */
typedef struct {
	Span left, right;
	bool if_less, if_equal, if_greater;
} Comparison;

/* Takes the next part off the front of a condition. False if it is not one. */
bool comparison_take(Span *condition, Comparison *comparison);

typedef struct {
	Span name;
	Aim aim;
	Compass edge;
	Span place; /* for an exit with no edge, where it is */
	Span of;    /* a unit, or types with commas between them; if empty, all foot and horse */
	Amount victory, draw;
	int by; /* the turn at whose end it is judged; 0 for the last */
} Objective;

static inline bool is_about_a_place(const Objective *objective)
{
	return objective->aim == AIM_HOLD || objective->aim == AIM_TAKE;
}

/* An enemy piece: "patrol-2" is the second marker of its kind, "force-3" was met by a roll. */
typedef struct {
	Span kind;
	int number; /* 0 for no piece */
} PieceId;

/* Letters, digits and hyphens, beginning with a letter. */
bool is_declared_name(Span text);

/* A record has '_' where a setting or a table has a blank, so this takes the two as alike. */
bool is_same_name(Span a, Span b);

#endif
