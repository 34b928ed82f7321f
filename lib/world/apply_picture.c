/* The records that stand only in a side's picture, and making a picture into a trial game. */
#include "world/internal.h"

/* Sightings are kept until there is no room, and then the oldest is forgotten. */
static Force *add_piece(Position *position, PieceId id)
{
	Force *oldest = NULL;
	for (Force *force = position->forces; force < forces_end(position); force++)
		if (is_marker(force) && (!oldest || force->seen < oldest->seen))
			oldest = force;
	if (count_markers(position) >= MAX_MARKERS)
		remove_piece(position, oldest);
	return add_marker(position, id);
}

/* What was seen of the troops in a square takes the place of whatever was thought to be there. */
static void stand_with(Position *position, PieceId id, Troops troops)
{
	const Force *known = position_piece(position, id);
	if (force_at(position, known->location.square) != known)
		remove_force(position, known->location.square);
	Force *piece = piece_of(position, id);
	piece->troops = troops;
	piece->arrived = max_int(piece->arrived, troops_count(troops));
	piece->is_stubborn |= marker_kind_of(position, piece)->stubborn;
	piece->has_leader |= marker_kind_of(position, piece)->leader;
	if (!has_enemy(position, piece->location.square))
		occupy(position, piece);
}

void apply_sighting(Position *position, const EnemyRecord *sighting)
{
	/* Troops who stood there have joined the piece, even if it has been seen elsewhere since. */
	if (troops_count(sighting->troops) && !force_at(position, sighting->where.square)->role)
		remove_force(position, sighting->where.square);
	Force *piece = piece_of(position, sighting->id);
	if (piece ? piece->seen > sighting->seen : sighting->does == IS_LOST)
		return;
	piece = piece ? piece : add_piece(position, sighting->id);
	bool has_moved = !location_equal(piece->location, sighting->where);
	Troops troops = troops_count(sighting->troops) ? sighting->troops
	                : piece->is_lost               ? piece->remembered
	                                               : piece->troops;
	if (has_moved || sighting->does == IS_LOST) {
		leave_square(position, piece);
		piece->troops = (Troops){0};
		piece->holds_crossing = false;
		piece->fight = (struct Fight){0};
	}
	piece->remembered = troops;
	piece->is_lost = sighting->does == IS_LOST;
	if (piece->is_lost)
		return;
	piece->fight.attacks = sighting->from.square != NOWHERE;
	if (piece->fight.attacks && !location_equal(sighting->from, sighting->where))
		piece->came_from = sighting->from;
	else if (has_moved)
		piece->came_from = piece->location;
	piece->location = sighting->where;
	piece->seen = sighting->seen;
	piece->arrives = sighting->ready;
	piece->turn.has_moved |= has_moved;
	piece->turn.new_threat |= sighting->threatens && !piece->threatens;
	piece->threatens = piece->threatens ? piece->threatens : sighting->threatens;
	if (troops_count(troops))
		stand_with(position, sighting->id, troops);
}

/* Dispatches come before any of this turn's fights, so the rounds that they tell of are past. */
void apply_dispatch(Position *position, const Record *record)
{
	const DispatchRecord *dispatch = &record->dispatch;
	Brigade *brigade = &position->brigades[dispatch->brigade - 1];
	brigade->heard = max_int(brigade->heard, dispatch->written);
	if (dispatch->news &&
	    (brigade->news_turn < position->turn || dispatch->news >= brigade->news)) {
		brigade->news = dispatch->news;
		brigade->news_turn = position->turn;
	}
	position->fights_begun = false;
	for (Force *force = position->forces; force < forces_end(position); force++) {
		force->turn.fought = force->turn.followed_up = force->turn.ordered = false;
		force->turn.rounds = 0;
	}
}

void apply_guns(Position *position, const Record *record)
{
	General *general = &position->general;
	if (general->guns_turn < position->turn - 1 || !general->guns)
		general->guns_since = position->turn;
	general->guns = record->guns;
	general->guns_turn = position->turn;
}

/* A piece that was lost to sight goes on from where it was. Returns the oldest such turn. */
static int find_lost_pieces(Position *position)
{
	int oldest = position->turn;
	for (int i = position->force_count; i--;) {
		Force *piece = &position->forces[i];
		if (piece->role)
			oldest = min_int(oldest, piece->seen);
		if (piece->role == GUARD && !piece->goal)
			piece->goal = piece->location.square;
		if (!piece->is_lost)
			continue;
		piece->is_lost = false;
		piece->troops = piece->remembered;
		if (position->ground[piece->location.square].units_here ||
		    (!is_marker(piece) && has_enemy(position, piece->location.square)))
			remove_piece(position, piece);
		else if (!is_marker(piece))
			occupy(position, piece);
	}
	return oldest;
}

/*
 * An event that has fired and never been told was secret, and is rolled afresh. One that comes in
 * a set turn may have come sooner, so it is left to fire again. Returns the turn before the first.
 */
static int reopen_secrets(Position *position)
{
	Events *events = &position->events;
	int oldest = position->turn, kept = 0;
	memcpy(events->markers_owed, events->markers_seen, sizeof events->markers_owed);
	for (const Pending *pending = events->pending;
	     pending < events->pending + events->pending_count; pending++) {
		bool fires_again = pending->kind == KIND_EVENT &&
		                   position->scenario.triggers[pending->which].when == IN_TURN;
		oldest = min_int(oldest, fires_again ? 0 : max_int(0, pending->turn - 1));
		if (fires_again)
			events->triggers[pending->which].fired--;
		else
			events->pending[kept++] = *pending;
	}
	events->pending_count = kept;
	return oldest;
}

void apply_rewind(Position *position)
{
	int oldest = min_int(find_lost_pieces(position), reopen_secrets(position));
	for (int i = 0; i < position->brigade_count; i++)
		if (brigade_is_in_play(&position->brigades[i]))
			oldest = min_int(oldest, position->brigades[i].heard);
	for (int i = 0; i < position->courier_count; i++)
		position->couriers[i].order.arrives = position->couriers[i].order.due;
	position->picture = NO_SIDE;
	position->is_catching_up = true;
	position->present = position->turn;
	position->turn = oldest;
}

bool apply_owed_marker(Position *position, int kind)
{
	int *owed = &position->events.markers_owed[kind];
	return *owed && (*owed)--;
}
