/* The board: where its river, crossings and entries lie, and what it lacks. */
#include "scenario/scenario.h"

Board board_make(const GameRecord *game)
{
	Board board = {.columns = game->board.columns,
	               .rows = game->board.rows,
	               .entries = game->entries,
	               .has_river = game->river != NO_RIVER};
	int middle = board_upper_middle(&board);
	if (!board.entries.count)
		board.entries =
			(Entries){3, {square_at(1, middle), square_at(1, 1), square_at(1, board.rows)}};
	if (!board.has_river)
		return board;

	RowList bridge = game->crossings.bridge, fords = game->crossings.fords;
	if (!bridge.given && !fords.given) {
		bridge = (RowList){.count = 2, .row = {(unsigned char)middle, (unsigned char)(middle + 1)}};
		fords = (RowList){.count = 2, .row = {1, (unsigned char)board.rows}};
	}
	board.river_column = game->river == LAST_COLUMN_RIVER ? board.columns : game->river;
	for (int row = 1; row <= board.rows; row++)
		board.sites[row] = PLAIN_RIVER;
	for (int i = 0; i < bridge.count; i++) {
		board.bridge_rows[i] = bridge.row[i];
		board.sites[bridge.row[i]] = BRIDGE_SITE;
	}
	for (int i = 0; i < fords.count; i++) {
		board.north_ford_row = fords.row[0];
		board.south_ford_row = fords.row[i];
		board.sites[fords.row[i]] = FORD_SITE;
	}
	return board;
}

static bool check_crossings(const Board *board, const Crossings *crossings, Error *error)
{
	const RowList *bridge = &crossings->bridge, *fords = &crossings->fords;
	int last =
		max_int(board->bridge_rows[0], max_int(board->bridge_rows[1], board->south_ford_row));
	if (!board->has_river && (bridge->count || fords->count))
		return fail(error, "there is no river to cross; give it a column, as in 'set river D'");
	if (last > board->rows)
		return fail(error,
		            "row %d is off the river, which runs from %s to %s; give a row from 1 to %d",
		            last, square_label(board_river_square(board, 1)).text,
		            square_label(board_river_square(board, board->rows)).text, board->rows);
	for (int i = 0; i < bridge->count; i++)
		if (board->sites[bridge->row[i]] == FORD_SITE)
			return fail(error, "row %d has both the bridge and a ford; move one of them",
			            bridge->row[i]);
	return true;
}

static bool check_entry_square(const Board *board, Square entry, Error *error)
{
	if (!board_check_square(board, entry, error)) {
		error_append(error, "; correct the entries, or the board");
		return false;
	}
	Compass edge = board_entry_edge(board, entry);
	if (board_has(board, square_toward(entry, edge)))
		return fail(
			error,
			"%s is not on the board's edge, so nothing can enter there; give a square that is",
			square_label(entry).text);
	return !board_is_river(board, entry) || edge == EAST ||
	       fail(error, "the river itself enters at %s; give a square on one of its banks",
	            square_label(entry).text);
}

bool board_check_layout(const GameRecord *game, const char **setting, Error *error)
{
	Board board = board_make(game);
	*setting = "river";
	if (board.river_column > board.columns)
		return fail(error, "column %c is off the board; put the river in a column from B to %c",
		            'A' + board.river_column - 1, 'A' + board.columns - 1);
	*setting = "crossings";
	if (!check_crossings(&board, &game->crossings, error))
		return false;
	*setting = "entries";
	for (int i = 0; i < board.entries.count; i++)
		if (!check_entry_square(&board, board.entries.square[i], error))
			return false;
	return true;
}

Compass board_entry_edge(const Board *board, Square entry)
{
	if (square_column(entry) == 1 || square_column(entry) == board->columns)
		return square_column(entry) == 1 ? WEST : EAST;
	return square_row(entry) == 1 ? NORTH : SOUTH;
}

Location board_entry_location(const Board *board, Square entry)
{
	return location_on(entry, board_is_river(board, entry) ? FAR_BANK : NEAR_BANK);
}

Area board_edge(const Board *board, Compass edge)
{
	return area_between(
		square_at(edge == EAST ? board->columns : 1, edge == SOUTH ? board->rows : 1),
		square_at(edge == WEST ? 1 : board->columns, edge == NORTH ? 1 : board->rows));
}

bool board_in_bridge_rows(const Board *board, Square square)
{
	return board->sites[square_row(square)] == BRIDGE_SITE;
}

Compass board_toward_centre(const Board *board, Square square)
{
	int row = square_row(square), north = board->bridge_rows[0], south = board->bridge_rows[1];
	if (south && row > north && row < south)
		return row - north <= south - row ? NORTH : SOUTH;
	if (south || (north && row != north))
		return row <= north ? SOUTH : NORTH;
	return row <= board_upper_middle(board) ? SOUTH : NORTH;
}

Square board_other_bridge_site(const Board *board, Square site)
{
	int row = board->bridge_rows[square_row(site) == board->bridge_rows[0]];
	return row ? board_river_square(board, row) : NOWHERE;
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
	int row = square_row(entry);
	if (board->bridge_rows[0] && (board_entry_way(board, entry) == ROAD || !board->north_ford_row))
		return (Goal){.kind = GOAL_BRIDGE};
	if (!board->north_ford_row)
		return (Goal){.kind = NO_GOAL};
	bool northern = 2 * row < board->north_ford_row + board->south_ford_row;
	return (Goal){.kind = northern ? GOAL_NORTH_FORD : GOAL_SOUTH_FORD};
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
		            location_label(location).text, 'A' + board->river_column - 1);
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

bool board_check_area(const Board *board, const Area *area, Error *error)
{
	for (Square square = NOWHERE; (square = area_next(area, square));) {
		Square top = square_at(square_column(square), 1);
		bool whole_column = area_has(area, top) && area_has(area, top + MAX_ROWS - 1);
		if (!board_check_square(board, whole_column ? top : square, error))
			return false;
	}
	return true;
}

Area board_clip(const Board *board, Area area)
{
	Area whole = board_edge(board, NO_COMPASS);
	for (int i = 0; i < AREA_WORDS; i++)
		area.bits[i] &= whole.bits[i];
	return area;
}
