#include "world/walk.h"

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
