/* The fixed geography: the board's size, its entries, and what each row of the river holds. */
#ifndef WORLD_BOARD_H
#define WORLD_BOARD_H

#include "log/log.h"

enum { STANDARD_COLUMNS = 8, STANDARD_ROWS = 4 };

/* What a square can hold. One of the two BRIDGE_SITEs has the bridge. */
typedef enum { LAND, FORD_SITE, BRIDGE_SITE, PLAIN_RIVER } Site;

typedef struct {
	int columns, rows;
	Entries entries;
	bool has_river;
	int river_column;         /* 0 if there is none */
	Site sites[MAX_ROWS + 2]; /* of that column, by row */
} Board;

/* With no entries given, they follow the standard pattern. */
Board board_make(BoardSize size, Entries entries, bool has_river);

static inline bool board_has(const Board *board, Square square)
{
	int column = square_column(square);
	int row = square_row(square);
	return column >= 1 && column <= board->columns && row >= 1 && row <= board->rows;
}

static inline bool board_is_river(const Board *board, Square square)
{
	return board->has_river && square_column(square) == board->river_column;
}

static inline Square board_river_square(const Board *board, int row)
{
	return square_at(board->river_column, row);
}

/* A river down the last column has a road along its far bank. One in mid-board has none. */
static inline bool board_has_far_road(const Board *board)
{
	return board->river_column == board->columns;
}

/* How far troops have got on a march from west to east. With no river, none is ever across. */
typedef enum { NO_STAGE, WAITING, BEFORE_RIVER, ACROSS_RIVER, GONE_BY_EXIT } Stage;

Stage board_stage(const Board *board, Location location);

/* The edge of the board by which troops come on at an entry. */
Compass board_entry_edge(const Board *board, Square entry);

/* The centre line lies between this row and the next: the two rows that may hold the bridge. */
static inline int board_upper_middle(const Board *board)
{
	return board->rows / 2;
}

static inline Site board_site(const Board *board, Square square)
{
	return board_is_river(board, square) ? board->sites[square_row(square)] : LAND;
}

/* The squares along one edge. */
Area board_edge(const Board *board, Compass edge);

bool board_in_bridge_rows(const Board *board, Square square);
Compass board_toward_centre(const Board *board, Square square);
Square board_other_bridge_site(const Board *board, Square site);

/* The way that comes into a square from off the board, if any. */
Way board_entry_way(const Board *board, Square square);

/* The crossing that an entry leads to: the bridge by road, and the nearer ford by trail. */
Goal board_natural_crossing(const Board *board, Square entry);

/* The square of a ford or of a square goal; NOWHERE for any that the board does not place. */
Square board_goal_square(const Board *board, Goal goal);

/* Each refuses what the board lacks, and says what it has. */
bool board_check_square(const Board *board, Square square, Error *error);
bool board_check_location(const Board *board, Location location, Error *error);
bool board_check_site(const Board *board, Square square, Site site, Error *error);
bool board_check_entry(const Board *board, Square square, Error *error);

#endif
