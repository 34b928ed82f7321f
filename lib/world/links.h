/*
 * The board is locations joined by links. A river square is two locations, and its crossing is the
 * link between them, so those who move need know nothing else of a river.
 */
#ifndef WORLD_LINKS_H
#define WORLD_LINKS_H

#include "world/position.h"

typedef struct {
	Location to; /* NO_LOCATION at the edge of the board */
	Going by;
} Link;

/* The link that leaves a location in one direction. It may not be open. */
Link link_from(const Position *position, Location from, Compass heading);

/* The direction of the link between two locations; NO_COMPASS if they are not neighbours. */
Compass link_heading(Location from, Location to);

static inline bool is_crossing_going(Going by)
{
	return by == BY_BRIDGE || by == BY_FORD;
}

/* How likely a crossing is to be there and to bear those who come to it. The surer is the greater.
 */
typedef enum { NO_PASSAGE, MAYBE_PASSAGE, SURE_PASSAGE } Passage;

Passage passage_at(const Position *position, Square square, bool wheeled);

/* Whether there is a link that can be taken, as far as is known. */
bool link_is_open(const Position *position, Link link, bool wheeled);

/* The side of the river that a location lies on. With no river, all is near. */
static inline Bank river_side(const Board *board, Location location)
{
	bool is_east = board->has_river && square_column(location.square) > board->river_column;
	return is_east ? FAR_BANK : location.bank;
}

static inline Bank other_side(Bank side)
{
	return side == NEAR_BANK ? FAR_BANK : NEAR_BANK;
}

/* A square's one location; or of a river square's two, that on the given side. */
static inline Location location_facing(const Board *board, Square square, Bank side)
{
	return location_on(square, board_is_river(board, square) ? side : NEAR_BANK);
}

/* The way that the road is heading as it comes onto the board. */
static inline Compass forward_of(const Board *board)
{
	return compass_opposite(board_entry_edge(board, board->entries.square[0]));
}

/* Without one, no way is ever rolled heading west. */
bool has_eastern_entry(const Board *board);

/* Whether the river lies between a location and our own bank. */
static inline bool is_across(const Position *position, Location location)
{
	return location.square &&
	       river_side(&position->scenario.board, location) != position->home_bank;
}

/* How far troops have got on their march. With no river, none is ever across. */
typedef enum { NO_STAGE, WAITING, BEFORE_RIVER, ACROSS_RIVER, GONE_BY_EXIT } Stage;

static inline Stage stage_of(const Position *position, Location location)
{
	static const Stage stages[] = {
		[OFF_BOARD] = WAITING, [ON_BOARD] = BEFORE_RIVER, [FORMED] = GONE_BY_EXIT};
	return is_across(position, location) ? ACROSS_RIVER : stages[location.presence];
}

/* Some squares; and of those in the river, the bank that counts, unless either does. */
typedef struct {
	Area squares;
	bool on_one_side;
	Bank side;
} Destination;

bool destination_has(const Board *board, const Destination *destination, Location location);

/* A place. An edge that runs down the river is reached only on its outer bank. */
Destination place_destination(const Position *position, Span name);

/* From where our units may leave the board. A north or south edge is left beyond the river. */
Destination exit_destination(const Position *position);

static inline bool exit_lies_across(const Position *position)
{
	return position->scenario.board.has_river &&
	       position->scenario.exit != (position->home_bank == NEAR_BANK ? WEST : EAST);
}

/* Whether we have to cross the river to get there. */
bool lies_across(const Position *position, const Destination *destination);

#endif
