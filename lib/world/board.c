#include "world/board.h"

Board board_make(BoardSize size, Entries entries, bool has_river)
{
	Board board = {size.columns, size.rows, entries, has_river, has_river ? size.columns : 0,
	               {LAND}};
	if (!entries.count) {
		Square road = square_at(1, board_upper_middle(&board));
		board.entries = (Entries){3, {road, square_at(1, 1), square_at(1, size.rows)}};
	}
	for (int row = 1; has_river && row <= size.rows; row++)
		board.sites[row] = row == 1 || row == size.rows                      ? FORD_SITE
		                   : board_in_bridge_rows(&board, square_at(1, row)) ? BRIDGE_SITE
		                                                                     : PLAIN_RIVER;
	return board;
}

Stage board_stage(const Board *board, Location location)
{
	static const Stage stages[] = {
		[OFF_BOARD] = WAITING, [ON_BOARD] = BEFORE_RIVER, [FORMED] = GONE_BY_EXIT};
	bool is_across = location.bank == FAR_BANK ||
	                 (board->has_river && square_column(location.square) > board->river_column);
	return is_across ? ACROSS_RIVER : stages[location.presence];
}

Compass board_entry_edge(const Board *board, Square entry)
{
	if (square_column(entry) == 1 || square_column(entry) == board->columns)
		return square_column(entry) == 1 ? WEST : EAST;
	return square_row(entry) == 1 ? NORTH : SOUTH;
}

Area board_edge(const Board *board, Compass edge)
{
	return area_between(
		square_at(edge == EAST ? board->columns : 1, edge == SOUTH ? board->rows : 1),
		square_at(edge == WEST ? 1 : board->columns, edge == NORTH ? 1 : board->rows));
}

bool board_in_bridge_rows(const Board *board, Square square)
{
	int below = square_row(square) - board_upper_middle(board);
	return below == 0 || below == 1;
}

Compass board_toward_centre(const Board *board, Square square)
{
	return square_row(square) <= board_upper_middle(board) ? SOUTH : NORTH;
}

Square board_other_bridge_site(const Board *board, Square site)
{
	return square_toward(site, board_toward_centre(board, site));
}

Way board_entry_way(const Board *board, Square square)
{
	for (int i = 0; i < board->entries.count; i++)
		if (board->entries.square[i] == square)
			return i == 0 ? ROAD : TRAIL;
	return NO_WAY;
}

Goal board_natural_crossing(const Board *board, Square entry)
{
	if (board_entry_way(board, entry) == ROAD)
		return (Goal){.kind = GOAL_BRIDGE};
	bool northern = board_toward_centre(board, entry) == SOUTH;
	return (Goal){.kind = northern ? GOAL_NORTH_FORD : GOAL_SOUTH_FORD};
}

Square board_goal_square(const Board *board, Goal goal)
{
	if (goal.kind == GOAL_NORTH_FORD || goal.kind == GOAL_SOUTH_FORD)
		return board_river_square(board, goal.kind == GOAL_NORTH_FORD ? 1 : board->rows);
	return goal.square;
}

bool board_check_square(const Board *board, Square square, Error *error)
{
	return board_has(board, square) ||
	       fail(error, "%s is off the board, which runs from A1 to %s", square_label(square).text,
	            square_label(square_at(board->columns, board->rows)).text);
}

bool board_check_location(const Board *board, Location location, Error *error)
{
	if (location.square != NOWHERE && !board_check_square(board, location.square, error))
		return false;
	if (location.bank == FAR_BANK && !board->has_river)
		return fail(error, "there is no %s, for this board has no river",
		            location_label(location).text);
	if (location.bank == FAR_BANK && !board_is_river(board, location.square))
		return fail(error, "there is no %s; only the river, in column %c, has a far bank",
		            location_label(location).text, 'A' + board->columns - 1);
	return true;
}

bool board_check_site(const Board *board, Square square, Site site, Error *error)
{
	static const char *const holds[] = {
		[LAND] = "is dry land, which bend rolls",
		[FORD_SITE] = "holds a ford, which ford rolls",
		[BRIDGE_SITE] = "may hold the bridge, which bridge rolls",
		[PLAIN_RIVER] = "is plain river, with nothing to roll",
	};
	if (!board_check_square(board, square, error))
		return false;
	Site actual = board_site(board, square);
	return actual == site || fail(error, "%s %s", square_label(square).text, holds[actual]);
}

bool board_check_entry(const Board *board, Square square, Error *error)
{
	if (board_entry_way(board, square))
		return true;
	error_set(error, BAD_INPUT, "no way enters the board at %s; the entries are",
	          square_label(square).text);
	for (int i = 0; i < board->entries.count; i++)
		error_append(error, "%s %s", i ? "," : "", square_label(board->entries.square[i]).text);
	return false;
}
