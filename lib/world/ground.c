/* What the ground comes to: its places, its links, and what is yet to be rolled. */
#include "world/world.h"

Square goal_square(const Position *position, Goal goal)
{
	const Board *board = &position->scenario.board;
	if (goal.kind == GOAL_BRIDGE && (position->bridge || board->bridge_rows[1]))
		return position->bridge;
	int row = goal.kind == GOAL_NORTH_FORD   ? board->north_ford_row
	          : goal.kind == GOAL_SOUTH_FORD ? board->south_ford_row
	          : goal.kind == GOAL_BRIDGE     ? board->bridge_rows[0]
	                                         : 0;
	return row ? board_river_square(board, row) : goal.square;
}

Area crossing_area(const Position *position, GoalKind crossing)
{
	const Board *board = &position->scenario.board;
	if (crossing != GOAL_BRIDGE || position->bridge)
		return area_of(goal_square(position, (Goal){.kind = crossing}));
	Area sites = {0};
	for (size_t i = 0; i < COUNT_OF(board->bridge_rows) && board->bridge_rows[i]; i++)
		if (!position->ground[board_river_square(board, board->bridge_rows[i])].known)
			area_add(&sites, board_river_square(board, board->bridge_rows[i]));
	return sites;
}

Area place_area(const Position *position, Span name)
{
	int index = scenario_find(&position->scenario, KIND_PLACE, name);
	Square square;
	if (index >= 0)
		return position->events.places[index];
	if (square_parse(name, &square))
		return area_of(square);
	GoalKind crossing = place_crossing(name);
	if (crossing)
		return crossing_area(position, crossing);
	return place_edge(name) ? board_edge(&position->scenario.board, place_edge(name)) : (Area){0};
}

bool place_is_found(const Position *position, Span name)
{
	int index = scenario_find(&position->scenario, KIND_PLACE, name);
	if (index >= 0)
		return position->events.found_turn[index] >= 0;
	return place_crossing(name) != GOAL_BRIDGE || position->bridge;
}

Danger danger_in(const Position *position, Square square)
{
	Danger danger = USUAL_DANGER;
	for (int i = 0; square && i < position->scenario.place_count; i++)
		if (position->scenario.places[i].danger && position->events.found_turn[i] >= 0 &&
		    area_has(&position->events.places[i], square))
			danger = position->scenario.places[i].danger;
	return danger;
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

bool exit_lies_across(const Position *position)
{
	if (position->scenario.exit_place.length) {
		Destination exit = exit_destination(position);
		return lies_across(position, &exit);
	}
	return position->scenario.board.has_river &&
	       position->scenario.exit != (position->home_bank == NEAR_BANK ? WEST : EAST);
}

/* ---- What a game or a walk is waiting for ---- */

bool walk_is_over(const Position *position)
{
	const Ground *ground = &position->ground[position->scout];
	return position->mode == MODE_WALK && (position->scout ? ground->is_crossing : ground->known);
}

bool walk_next(const Position *position, Arrival *step)
{
	const Board *board = &position->scenario.board;
	Square scout = position->scout;
	const Ground *ground = &position->ground[scout];
	if (walk_is_over(position) || position->arrival_count)
		return false;

	*step = (Arrival){.heading = EAST};
	if (scout == NOWHERE) {
		step->square = board->entries.square[0];
		step->way = ROAD;
		return true;
	}
	if (board_is_river(board, scout)) {
		step->heading = board_toward_centre(board, scout);
		step->way = ground->way[step->heading];
	} else if (ground->bend_count) {
		const Bend *bend = &ground->bends[ground->bend_count - 1];
		if (bend->exits.own && board_has(board, square_toward(scout, bend->exits.own))) {
			step->heading = bend->exits.own;
			step->way = bend->way;
		}
	}
	step->square = square_toward(scout, step->heading);
	return true;
}

static bool river_fits(const Position *position, const Record *record)
{
	const Board *board = &position->scenario.board;
	Square scout = position->scout;
	if (!position->arrival_count || record->kind == KIND_FORD)
		return position->arrival_count && board_site(board, scout) == FORD_SITE;
	bool last_site = position->ground[board_other_bridge_site(board, scout)].known;
	bool must_be_absent = position->bridge != NOWHERE;
	return board_site(board, scout) == BRIDGE_SITE &&
	       (!last_site || must_be_absent == (record->river.state == ABSENT));
}

Square walk_square_for(const Position *position, const Record *record)
{
	Arrival step;
	switch (record->kind) {
	case KIND_BEND:
		if (!walk_next(position, &step) || is_in_river(position, step.square))
			return NOWHERE;
		return step.square;
	case KIND_FORD:
	case KIND_BRIDGE:
		return river_fits(position, record) ? position->scout : NOWHERE;
	case KIND_CONTACT:
		return position->sighting_count ? position->scout : NOWHERE;
	default:
		return position->scout;
	}
}

Kind arrival_need(const Position *position, const Arrival *arrival)
{
	const Ground *ground = &position->ground[arrival->square];
	if (!ground->known)
		return ground_kind(position, arrival->square);
	if (arrival->way == NO_WAY || is_in_river(position, arrival->square))
		return KIND_NONE;
	if (arrival->way == ROAD)
		return ground->has_road ? KIND_NONE : KIND_BEND;
	if (arrival->heading == NO_COMPASS || ground->drawn[compass_opposite(arrival->heading)])
		return KIND_NONE;
	return ground->alongside[compass_opposite(arrival->heading)] ? KIND_BEND : KIND_MEET;
}

bool is_old_news(const Position *position, Square square)
{
	if (position->picture)
		return heard_from(position, square) < position->turn;
	return position->turn < position->present && is_fixed(position, heard_from(position, square));
}

bool fight_due(const Position *position, Square square)
{
	const Force *force = force_at(position, square);
	if (!umpire_moves(position) || !has_enemy(position, square) || force->turn.fought ||
	    !is_engaged(position, force) || is_old_news(position, square))
		return false;
	/* Those who stand back and let the bridge burn do not fight over it. */
	return position->fire_order != LEAVE_FIRE || burning_bridge(position) != square ||
	       units_on_bank(&position->ground[square], force->location.bank);
}

int ways_into(const Position *position, Square square, Arrival ways[COMPASS_SLOTS])
{
	int count = 0;
	for (Compass heading = EAST; heading <= WEST; heading++) {
		Way way = position->ground[square].way[compass_opposite(heading)];
		Arrival arrival = {.square = square, .heading = heading, .way = way};
		if (way && arrival_need(position, &arrival) != KIND_NONE)
			ways[count++] = arrival;
	}
	return count;
}

bool is_over(const Position *position)
{
	return position->verdict != NO_VERDICT || walk_is_over(position);
}

bool check_game_goes_on(const Position *position, Error *error)
{
	if (!is_game(position))
		return fail(error, "this log has no game record, and so no troops; begin a game with "
		                   "muster");
	if (position->verdict)
		return fail(
			error,
			"the game has ended in a %s; begin another with muster, or undo a turn with keep",
			verdict_words.word[position->verdict]);
	return true;
}
