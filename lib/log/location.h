/* Squares, locations, units and times, and how each is written: C2, H2e, 1/bty, 06:20. */
#ifndef LOG_LOCATION_H
#define LOG_LOCATION_H

#include "log/terms.h"

enum { MIN_COLUMNS = 3, MAX_COLUMNS = 24, MIN_ROWS = 4, MAX_ROWS = 9 };

/*
 * An index into the largest board, with a margin all round so that every square has four
 * neighbours. Columns and rows count from 1.
 */
typedef int Square;
enum {
	NOWHERE = 0,
	COLUMN_STRIDE = MAX_ROWS + 2,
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

/* A set of squares, written as squares, blocks and whole columns: C2, E1:G4, A:C,H1. */

/* For each column, a bit for each row. A zeroed Area is empty. */
typedef struct {
	uint16_t rows[MAX_COLUMNS + 2];
} Area;

static inline bool area_has(const Area *area, Square square)
{
	return area->rows[square_column(square)] >> square_row(square) & 1;
}

/* Adding NOWHERE adds nothing. */
static inline void area_add(Area *area, Square square)
{
	if (square > NOWHERE)
		area->rows[square_column(square)] |= (uint16_t)(1U << square_row(square));
}

static inline void area_remove(Area *area, Square square)
{
	area->rows[square_column(square)] &= (uint16_t) ~(1U << square_row(square));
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
