/* What a position is waiting for, in a game or a walk. */
#include "world/world.h"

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
		if (!walk_next(position, &step) || board_is_river(&position->scenario.board, step.square))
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
	static const Kind table_for[] = {
		[LAND] = KIND_BEND,
		[FORD_SITE] = KIND_FORD,
		[BRIDGE_SITE] = KIND_BRIDGE,
		[PLAIN_RIVER] = KIND_NONE,
	};
	const Ground *ground = &position->ground[arrival->square];
	if (!ground->known)
		return table_for[board_site(&position->scenario.board, arrival->square)];
	if (arrival->way == NO_WAY || board_is_river(&position->scenario.board, arrival->square))
		return KIND_NONE;
	if (arrival->way == ROAD)
		return ground->has_road ? KIND_NONE : KIND_BEND;
	if (arrival->heading == NO_COMPASS || ground->drawn[compass_opposite(arrival->heading)])
		return KIND_NONE;
	return ground->alongside[compass_opposite(arrival->heading)] ? KIND_BEND : KIND_MEET;
}

const Pending *pending_by(const Position *position, int turn)
{
	for (int i = 0; i < position->events.pending_count; i++)
		if (position->events.pending[i].turn <= turn)
			return &position->events.pending[i];
	return NULL;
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
		return fail(error,
		            "this log has no game record, and so no troops; begin a game with muster");
	if (position->verdict)
		return fail(
			error,
			"the game has ended in a %s; begin another with muster, or undo a turn with keep",
			verdict_words.word[position->verdict]);
	return true;
}
