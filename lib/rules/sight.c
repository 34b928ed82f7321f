/* What each side can see of the other, and who knows of what. */
#include <strings.h>

#include "rules/internal.h"

void add_item(Picture *picture, Message message, Square square, Witnesses witnesses)
{
	picture->items =
		array_grow(picture->items, picture->item_count, &picture->item_capacity, sizeof(Item));
	picture->items[picture->item_count++] = (Item){message, square, witnesses, INT_MAX};
	for (int i = 0; i < MAX_BRIGADES; i++)
		picture->brigades[i].has_unsent |= witnesses >> (i + 1) & 1;
}

Witnesses witnesses_in(const Position *truth, Square square)
{
	Witnesses there = 0;
	for (int i = 0; square && i < truth->brigade_count; i++)
		there |= (Witnesses)(truth->ground[square].of_brigade[i] > 0) << (i + 1);
	return there;
}

static bool he_sees(const Umpire *truth, Square square)
{
	const Position *position = truth->position;
	for (const Force *piece = position->forces; piece < forces_end(position); piece++) {
		int usual = truth->set.sight;
		int sight = piece->role ? sight_of(marker_kind_of(position, piece), usual) : usual;
		if (square_distance(piece->location.square, square) <= sight)
			return true;
	}
	return !position->fog;
}

Witnesses who_sees(const Picture *picture, const Umpire *truth, Square square, bool is_dust)
{
	const Position *position = truth->position;
	if (picture->side == ENEMY_SIDE)
		return he_sees(truth, square) ? COMMANDER : 0;
	int sight = max_int(truth->set.sight, is_dust ? truth->set.sight_dust : 0);
	Witnesses seeing = position->general.exists &&
	                   square_distance(general_location(position).square, square) <= sight;
	for (const Unit *unit = NULL; (unit = next_unit(position, unit));) {
		bool is_high = position->ground[unit->location.square].seized;
		if (unit_on_board(unit) && square_distance(unit->location.square, square) <=
		                               max_int(sight, is_high ? truth->set.sight_hill : 0))
			seeing |= 1U << unit->id.brigade;
	}
	return seeing;
}

void share_square(Picture *picture, Square square, Witnesses newcomers)
{
	for (Item *item = picture->items; square && item < picture->items + picture->item_count; item++)
		if (item->square == square || (item->message.record.kind == KIND_CONTACT &&
		                               item->message.record.contact.where.square == square))
			item->witnesses |= newcomers;
}

void note_news(Picture *picture, Witnesses witnesses, News news, Square square)
{
	for (int i = 0; i < MAX_BRIGADES; i++) {
		Record *next = &picture->brigades[i].dispatch;
		if (witnesses >> (i + 1) & 1 && news >= next->dispatch.news) {
			next->dispatch.news = news;
			next->at = square;
		}
	}
}

SeenPiece *track_of(Picture *picture, PieceId id)
{
	for (size_t i = 0; i < picture->track_count; i++)
		if (picture->tracks[i].id.number == id.number &&
		    span_equal(picture->tracks[i].id.kind, id.kind))
			return &picture->tracks[i];
	return NULL;
}

/* With miniatures the player names pieces to the umpire, so they keep their numbers. */
static SeenPiece *begin_track(Picture *picture, const Position *truth, const Force *piece)
{
	picture->tracks = array_grow(picture->tracks, picture->track_count, &picture->track_capacity,
	                             sizeof(SeenPiece));
	SeenPiece *track = &picture->tracks[picture->track_count++];
	bool is_known = piece->seen && position_piece(picture->judge.position, piece->id);
	*track = (SeenPiece){.id = piece->id,
	                     .number = player_moves(truth) || is_known ? piece->id.number
	                                                               : ++picture->shown[piece->kind]};
	return track;
}

/* `sighting` has what it says besides who and where. */
static void add_sighting(Picture *picture, const Position *truth, const SeenPiece *track,
                         EnemyRecord sighting, Witnesses witnesses)
{
	sighting.id = (PieceId){track->id.kind, track->number};
	sighting.where = track->where;
	sighting.seen = sighting.does >= IS_SEEN ? track->turn : 0;
	add_item(picture, (Message){{KIND_ENEMY, .enemy = sighting}, .turn = truth->turn},
	         track->where.square, witnesses);
}

static void look_at(Picture *picture, const Umpire *truth, const Force *piece)
{
	const Position *position = truth->position;
	Square square = piece->location.square;
	Witnesses seeing = who_sees(picture, truth, square, is_dust(position, piece));
	SeenPiece *track = piece->role ? track_of(picture, piece->id) : NULL;
	if (!is_marker(piece))
		share_square(picture, square, seeing);
	if (!piece->role || (!track && !seeing))
		return;
	if (!track) {
		track = begin_track(picture, position, piece);
		note_news(picture, seeing, NEWS_OF_SIGHTING, square);
	}
	bool has_moved = !location_equal(track->where, piece->location);
	Witnesses losing = has_moved ? track->seeing : track->seeing & ~seeing;
	if (losing && (has_moved || !(seeing & picture->in_touch)))
		add_sighting(picture, position, track, (EnemyRecord){.does = IS_LOST}, losing);
	Witnesses meeting = !is_marker(piece) && is_in_contact(position, piece) ? seeing : 0;
	bool is_news = has_moved || track->turn != position->turn || seeing & ~track->seeing ||
	               meeting & ~track->met_by || track->strength != troops_count(piece->troops);
	track->seeing = seeing;
	if (!seeing || !is_news)
		return;
	track->where = piece->location;
	track->turn = position->turn;
	track->strength = troops_count(piece->troops);
	track->met_by |= meeting;
	EnemyRecord sighting = {.does = IS_SEEN};
	sighting.troops = track->met_by & seeing ? piece->troops : (Troops){0};
	sighting.ready = is_dust(position, piece) ? piece->arrives : 0;
	if (piece->fight.attacks)
		sighting.from = piece->came_from.square ? piece->came_from : piece->location;
	sighting.threatens = piece->role >= RAID ? ffs((int)(seeing >> 1)) : 0; /* the first brigade */
	add_sighting(picture, position, track, sighting, seeing);
}

/* He keeps each of our units where he last saw it, until he sees that it is there no longer. */
static void look_for_our_units(Picture *picture, const Umpire *truth)
{
	const Position *position = truth->position, *known = picture->judge.position;
	for (Item *item = picture->items; item < picture->items + picture->item_count; item++)
		item->witnesses |= item->square && he_sees(truth, item->square);
	for (const Unit *shown = NULL; (shown = next_unit(known, shown));) {
		const Unit *unit = unit_mustered_as(position, shown->id);
		bool is_seen = unit && (unit_on_board(unit) ? he_sees(truth, unit->location.square)
		                                            : !position->fog && unit->strength);
		bool is_missed = !is_seen && unit_on_board(shown) && he_sees(truth, shown->location.square);
		Location to = is_seen ? unit->location : (Location){.presence = OFF_BOARD};
		bool is_news = !location_equal(to, shown->location) ||
		               (to.square && shown->moved_turn != position->turn);
		if (is_missed || (is_seen && is_news))
			add_item(
				picture,
				(Message){{KIND_MOVE, .unit = shown->id, .move.to = to}, .turn = position->turn},
				NOWHERE, COMMANDER);
	}
}

void look_about(Picture *picture, const Umpire *truth)
{
	const Position *position = truth->position;
	if (picture->side == ENEMY_SIDE) {
		look_for_our_units(picture, truth);
		return;
	}
	for (size_t i = picture->track_count; i--;) {
		SeenPiece *track = &picture->tracks[i];
		if (position_piece(position, track->id))
			continue;
		share_square(picture, track->where.square, track->strength ? track->seeing : 0);
		if (track->seeing)
			add_sighting(picture, position, track, (EnemyRecord){.does = LEAVES}, track->seeing);
		memmove(track, track + 1, (--picture->track_count - i) * sizeof *track);
	}
	for (int i = 0; i < position->force_count; i++)
		look_at(picture, truth, &position->forces[i]);
}
