#include "world/world.h"

Link link_in_river(const Position *position, Location from, Compass heading)
{
	const Board *board = &position->scenario.board;
	Square next = square_toward(from.square, heading);
	Going by = going_in_river(position, from, heading);
	if (is_crossing_going(by))
		return (Link){location_on(from.square, other_side(from.bank)), by};
	return (Link){board_has(board, next) ? location_facing(board, next, from.bank) : NO_LOCATION,
	              by};
}

Compass link_heading(Location from, Location to)
{
	if (from.square != to.square || from.bank == to.bank)
		return square_bearing(from.square, to.square);
	return to.bank == FAR_BANK ? EAST : WEST;
}

Passage passage_at(const Position *position, Square square, bool wheeled)
{
	const Board *board = &position->scenario.board;
	const Ground *ground = &position->ground[square];
	Site site = board_site(board, square);
	if (ground->known) {
		bool bears = ground->is_crossing && ground->river.state != BURNT &&
		             !(wheeled && ground->river.bars_guns);
		return !bears ? NO_PASSAGE : ground->river.state == BURNING ? MAYBE_PASSAGE : SURE_PASSAGE;
	}
	if (site != BRIDGE_SITE || position->bridge)
		return site == FORD_SITE ? SURE_PASSAGE : NO_PASSAGE;
	Square other = board_other_bridge_site(board, square);
	bool may_be_elsewhere = other && !position->ground[other].known;
	return may_be_elsewhere ? MAYBE_PASSAGE : SURE_PASSAGE;
}

bool destination_has(const Board *board, const Destination *destination, Location location)
{
	return area_has(&destination->squares, location.square) &&
	       (!destination->on_one_side || river_side(board, location) == destination->side);
}

Destination place_destination(const Position *position, Span name)
{
	bool is_outer_bank = place_edge(name) == EAST && board_has_far_road(&position->scenario.board);
	return (Destination){place_area(position, name), is_outer_bank, FAR_BANK};
}

Destination exit_destination(const Position *position)
{
	const Board *board = &position->scenario.board;
	Compass edge = position->scenario.exit;
	if (position->scenario.exit_place.length)
		return place_destination(position, position->scenario.exit_place);
	Bank side = edge == EAST   ? FAR_BANK
	            : edge == WEST ? NEAR_BANK
	                           : other_side(position->home_bank);
	return (Destination){board_edge(board, edge), board->has_river, side};
}

bool lies_across(const Position *position, const Destination *destination)
{
	const Board *board = &position->scenario.board;
	bool has_any = false;
	for (Square square = NOWHERE; (square = area_next(&destination->squares, square));) {
		Location nearer = location_facing(board, square, position->home_bank);
		if (!is_across(position, nearer) && destination_has(board, destination, nearer))
			return false;
		has_any = true;
	}
	return has_any;
}
