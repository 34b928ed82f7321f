/*
 * How news reaches a side. Each record of the game is queued with its witnesses. What the general
 * or a brigade within his reach has witnessed is known at once. Every other brigade writes a
 * dispatch as each turn ends, which carries all that it has witnessed, and takes as long as the
 * ride.
 */
#include "rules/internal.h"

/* News that has been overtaken, such as the meeting of a piece known to be gone, is dropped. */
static void hear(Picture *picture, const Message *message)
{
	Umpire *judge = &picture->judge;
	Record record = message->record;
	Error ignored;
	if (!apply_check(judge->position, &record, &ignored))
		return;
	if (picture->reader)
		picture->reader(picture->context, judge, message);
	umpire_record(judge, &record, NULL);
}

static void hear_what_has_come(Picture *picture, int turn)
{
	size_t kept = 0;
	for (const Item *item = picture->items; item < picture->items + picture->item_count; item++) {
		if (item->witnesses & picture->in_touch || item->arrives <= turn)
			hear(picture, &item->message);
		else
			picture->items[kept++] = *item;
	}
	picture->item_count = kept;
}

static void write_dispatch(Picture *picture, const Position *truth, int number)
{
	struct Correspondent *writer = &picture->brigades[number - 1];
	Record record = writer->dispatch;
	DispatchRecord *dispatch = &record.dispatch;
	const Force *enemy = force_at(truth, record.at);
	record.kind = KIND_DISPATCH;
	dispatch->brigade = number;
	dispatch->written = truth->turn;
	if (dispatch->news > NEWS_OF_SIGHTING && record.at &&
	    truth->ground[record.at].of_brigade[number - 1]) {
		dispatch->enemy = enemy->troops;
		if (dispatch->news == NEWS_OF_OPEN_CROSSING && !is_marker(enemy))
			dispatch->news = NEWS_OF_HELD_CROSSING;
		else if ((dispatch->news == NEWS_OF_HELD_CROSSING || dispatch->news == NEWS_OF_CONTACT) &&
		         is_marker(enemy))
			dispatch->news =
				dispatch->news == NEWS_OF_CONTACT ? NEWS_OF_SUCCESS : NEWS_OF_OPEN_CROSSING;
	}
	add_item(picture, (Message){record, .turn = truth->turn}, NOWHERE, 1U << number);
	*writer = (struct Correspondent){.where = writer->where};
}

static void send_dispatches(Picture *picture, Umpire *truth)
{
	const Position *position = truth->position;
	for (int number = 1; number <= position->brigade_count; number++) {
		struct Correspondent *writer = &picture->brigades[number - 1];
		const Brigade *brigade = position_brigade(position, number);
		if (brigade && brigade_head(brigade))
			writer->where = brigade_location(position, brigade);
		if (picture->in_touch >> number & 1 || !writer->where.square ||
		    !(writer->has_unsent || (brigade && brigade_head(brigade)))) {
			*writer = (struct Correspondent){.where = writer->where};
			continue;
		}
		int arrives = position->turn + ride_turns(truth, writer->where, general_location(position));
		write_dispatch(picture, position, number);
		for (Item *item = picture->items; item < picture->items + picture->item_count; item++)
			if (item->witnesses >> number & 1)
				item->arrives = min_int(item->arrives, arrives);
	}
}

/* Word passes along a column at once, so it is enough that any of it is within reach. */
static Witnesses find_those_in_touch(const Position *truth)
{
	Witnesses near = COMMANDER;
	Square general = general_location(truth).square;
	for (const Unit *unit = NULL; (unit = next_unit(truth, unit));) {
		Square square =
			unit_on_board(unit) ? unit->location.square : brigade_with(truth, unit)->entry;
		if (unit_is_in_play(unit) && square_distance(square, general) <= truth->general.reach)
			near |= 1U << unit->id.brigade;
	}
	if (truth->general.has_joined)
		near |= 1U << truth->general.with;
	return near;
}

static bool is_slow(const Picture *picture, const Position *truth)
{
	return picture->side == OUR_SIDE && has_late_news(truth);
}

/*
 * Enemy may have left a square unseen, and dispatches may overtake one another. Where our troops
 * are in touch, what they see stands. A piece that moves has sightings instead.
 */
static void believe_own_eyes(Picture *picture, const Position *truth, Square square)
{
	const Force *real = force_at(truth, square), *shown = force_at(picture->judge.position, square);
	if (real->role || troops_count(real->troops) == troops_count(shown->troops) ||
	    !(witnesses_in(truth, square) & picture->in_touch))
		return;
	Message message = {{KIND_ENEMY, .enemy = {shown->id, LEAVES, .where = shown->location}},
	                   .turn = truth->turn};
	if (!is_marker(shown))
		hear(picture, &message);
	message.record.enemy =
		(EnemyRecord){{real->id.kind, 1}, APPEARS, .where = real->location, .troops = real->troops};
	if (!is_marker(real))
		hear(picture, &message);
}

static void catch_up(Picture *picture, const Umpire *truth)
{
	const Position *position = truth->position;
	if (picture->is_marching && is_slow(picture, position)) {
		picture->in_touch = find_those_in_touch(position);
		for (int number = 1; number <= position->brigade_count; number++) {
			if (!(picture->in_touch >> number & 1))
				continue;
			picture->brigades[number - 1].dispatch = (Record){0};
			write_dispatch(picture, position, number);
		}
	}
	picture->is_marching = false;
	hear_what_has_come(picture, position->turn);
	look_about(picture, truth);
	hear_what_has_come(picture, position->turn);
	bool has_eyes = picture->side == OUR_SIDE && umpire_moves(position);
	for (const Unit *unit = NULL; has_eyes && (unit = next_unit(position, unit));)
		believe_own_eyes(picture, position, unit->location.square);
}

static bool is_of_the_march(const Record *record)
{
	switch (record->kind) {
	case KIND_ORDER:
		return record->order.courier ||
		       (record->ruling && record->ruling != BY_EVENT && !record->at);
	case KIND_COURIER:
		return record->ruling;
	case KIND_GENERAL:
		return record->general.where.square;
	case KIND_LOSS:
		return record->fight.stance == BYPASS;
	default:
		return record->kind >= KIND_STRIKE && record->kind <= KIND_SEIZE;
	}
}

static Bearing bearing_of(Square from, Square to)
{
	int east = square_column(to) - square_column(from), south = square_row(to) - square_row(from);
	int column = 2 * abs(east) < abs(south) ? 0 : (east > 0) - (east < 0);
	int row = 2 * abs(south) < abs(east) ? 0 : (south > 0) - (south < 0);
	return (Bearing)(CLOSE_BY + 3 * row + column);
}

static void note_fight(Picture *picture, const Umpire *truth, const Record *record,
                       Witnesses witnesses)
{
	const Position *position = truth->position;
	const General *known = &picture->judge.position->general;
	const FightRecord *fight = &record->fight;
	Square general = general_location(position).square;
	if (record->unit.brigade) {
		DispatchRecord *next = &picture->brigades[record->unit.brigade - 1].dispatch.dispatch;
		next->lost += fight->lost;
		next->enemy_lost += fight->enemy_lost;
	}
	note_news(picture, witnesses,
	          fight->withdraws ? NEWS_OF_FALLING_BACK
	          : fight->enemy   ? NEWS_OF_SUCCESS
	                           : NEWS_OF_FIGHTING,
	          record->at);
	if (record->kind == KIND_FIGHT && !fight->no_combat && !(witnesses & picture->in_touch) &&
	    !(known->guns && known->guns_turn == position->turn) &&
	    square_distance(general, record->at) <= truth->set.earshot)
		hear(picture, &(Message){{.kind = KIND_GUNS, .guns = bearing_of(general, record->at)},
		                         .turn = position->turn});
}

static bool has_any_across(const Brigade *brigade)
{
	for (int i = 0; i < brigade->unit_count; i++)
		if (brigade->units[i].is_across)
			return true;
	return false;
}

/* Brigades that meet tell each other all that they know. */
static void note_move(Picture *picture, const Position *truth, const Record *record)
{
	const MoveRecord *move = &record->move;
	Witnesses mover = 1U << record->unit.brigade,
			  met = move->withdraws ? 0 : witnesses_in(truth, move->to.square) & ~mover;
	share_square(picture, move->to.square, mover);
	for (Item *item = picture->items; met && item < picture->items + picture->item_count; item++)
		item->witnesses |= item->witnesses & (met | mover) ? met | mover : 0;
	if (move->withdraws)
		note_news(picture, mover, NEWS_OF_FALLING_BACK, move->from.square);
	else if (is_crossing_going(move->by) &&
	         !has_any_across(&truth->brigades[record->unit.brigade - 1]))
		note_news(picture, mover, NEWS_OF_CROSSING, move->to.square);
}

static void note_discovery(Picture *picture, const Position *truth, const Record *record,
                           Square square, Witnesses witnesses)
{
	bool is_met = record->kind == KIND_ENEMY
	                  ? record->enemy.does == MEETS && troops_count(record->enemy.troops)
	                  : (record->kind == KIND_CONTACT || record->kind == KIND_STRIKE) &&
	                        !record->contact.none;
	if (record->kind == KIND_CONTACT && record->contact.where.square)
		square = record->contact.where.square;
	if (is_met)
		note_news(picture, witnesses,
		          truth->ground[square].is_crossing ? NEWS_OF_HELD_CROSSING : NEWS_OF_CONTACT,
		          square);
	if ((record->kind == KIND_FORD || record->kind == KIND_BRIDGE) && record->river.state != ABSENT)
		note_news(picture, witnesses, NEWS_OF_OPEN_CROSSING, square);
	if (record->kind == KIND_FIRE && record->fire == BURNT)
		note_news(picture, witnesses, NEWS_OF_BURNT_BRIDGE, square);
}

/* Of what a piece does, only this is told. The rest is seen, or is not. */
static void watch_piece(Picture *picture, const Umpire *truth, Message message)
{
	const Position *position = truth->position;
	EnemyRecord *action = &message.record.enemy;
	const SeenPiece *track = track_of(picture, action->id);
	Square square = action->where.square;
	Witnesses witnesses = action->recorded        ? COMMANDER
	                      : !track                ? 0
	                      : action->does == MEETS ? witnesses_in(position, square)
	                      : action->does == SEES_US
	                          ? track->seeing & witnesses_in(position, action->saw)
	                      : action->does == DRIVEN_OFF ? track->seeing
	                                                   : 0;
	bool stays_put = action->does == APPEARS && troops_count(action->troops);
	if (!witnesses && !stays_put)
		return;
	action->id.number = track ? track->number : stays_put ? 1 : action->id.number;
	message.line = (Span){0};
	add_item(picture, message, square, witnesses);
	note_discovery(picture, position, &message.record, square, witnesses);
}

static Square square_told_of(const Record *record)
{
	return record->kind == KIND_STRIKE ? record->contact.where.square
	       : record->kind == KIND_ORDER || record->kind == KIND_COURIER ? NOWHERE
	                                                                    : record->at;
}

static void watch_for_us(Picture *picture, const Umpire *truth, Message message)
{
	const Position *position = truth->position;
	Record *record = &message.record;
	Square square = square_told_of(record);
	Witnesses witnesses =
		witnesses_in(position, square) | (1U << record->unit.brigade & ~COMMANDER);
	if ((record->kind == KIND_EVENT && record->event.secret) ||
	    (record->kind == KIND_STRIKE && record->contact.none))
		return;
	if (record->kind == KIND_COURIER && !record->ruling && has_late_news(position)) {
		record->order.arrives = record->order.astray = 0;
		message.line = (Span){0};
	}
	if ((record->kind == KIND_ORDER && (record->order.courier || record->ruling)) ||
	    record->ruling == TOO_LATE)
		witnesses = 1U << record->order.brigade;
	if (record->kind == KIND_ORDER && record->order.detach.brigade) {
		picture->in_touch |= (picture->in_touch >> record->order.brigade & 1)
		                     << record->order.becomes;
		witnesses |= witnesses ? 1U << record->order.becomes : 0;
		for (Item *item = picture->items; item < picture->items + picture->item_count; item++)
			item->witnesses |= (item->witnesses >> record->order.brigade & 1)
			                   << record->order.becomes;
	}
	/* What he does in a square that our scouts have left waits there for whoever next sees it. */
	bool is_his = (record->kind == KIND_FOLLOWUP || record->kind == KIND_FIRE) && square &&
	              umpire_moves(position);
	if (is_his)
		witnesses = who_sees(picture, truth, square, false);
	/* Nobody hears what has happened in a square without hearing what led up to it. */
	share_square(picture, square, witnesses);
	if (record->kind == KIND_MOVE)
		note_move(picture, position, record);
	if (record->kind == KIND_FIGHT || record->kind == KIND_LOSS)
		note_fight(picture, truth, record, witnesses);
	note_discovery(picture, position, record, square, witnesses);
	if (is_his)
		add_item(picture, message, square, witnesses);
	else if ((witnesses || record->kind == KIND_GENERAL) && record->kind > KIND_UNIT)
		add_item(picture, message, square, witnesses ? witnesses : COMMANDER);
	else
		hear(picture, &message);
}

/* He knows his own pieces and the hour. Of us and of the ground, he knows what he sees. */
static void watch_for_him(Picture *picture, const Umpire *truth, Message message)
{
	Record *record = &message.record;
	Kind kind = record->kind;
	const Unit *unit = kind > KIND_UNIT ? position_unit(truth->position, record->unit) : NULL;
	Square square = square_told_of(record);
	if (kind == KIND_OWN || kind == KIND_NOTE || (kind >= KIND_OFFICER && kind <= KIND_ORDER) ||
	    kind == KIND_SETOUT || kind == KIND_MOVE || (unit && !square))
		return;
	if (unit && !unit_id_equal(unit->id, unit->mustered_as)) {
		record->unit = unit->mustered_as;
		message.line = (Span){0};
	}
	bool is_his = kind == KIND_STRIKE || (kind == KIND_CONTACT && !record->contact.none) ||
	              (kind == KIND_EVENT && record->event.secret);
	if (is_his)
		share_square(picture, square, COMMANDER);
	if (square)
		add_item(picture, message, square, is_his);
	else
		hear(picture, &message);
}

static void forget_news(Picture *picture)
{
	picture->item_count = picture->track_count = 0;
	memset(picture->shown, 0, sizeof picture->shown);
	memset(picture->brigades, 0, sizeof picture->brigades);
	picture->is_marching = false;
	picture->in_touch = EVERYONE;
}

static void watch(Picture *picture, Umpire *truth, Message message)
{
	const Position *position = truth->position;
	Record *record = &message.record;
	record->dice = NULL;
	if (is_game(position) && !(picture->is_marching && is_of_the_march(record)))
		catch_up(picture, truth);
	if (record->kind == KIND_RESEED && !record->remusters)
		return;
	if (record->kind == KIND_RESEED)
		forget_news(picture);
	if (record->seed.given) {
		record->seed.value = 0;
		message.line = (Span){0};
	}
	if (record->kind == KIND_GAME)
		record->game.picture = picture->side;
	picture->is_marching |= record->kind == KIND_TURN;
	if (record->kind == KIND_TURN && is_slow(picture, position)) {
		send_dispatches(picture, truth);
		picture->in_touch = COMMANDER;
	}
	if (record->kind == KIND_END)
		hear_what_has_come(picture, INT_MAX);
	if (picture->side == ENEMY_SIDE)
		watch_for_him(picture, truth, message);
	else
		(record->kind == KIND_ENEMY ? watch_piece : watch_for_us)(picture, truth, message);
}

static void watch_umpire(Picture *picture, Umpire *truth, const Record *record)
{
	watch(picture, truth, (Message){*record, .turn = truth->position->turn});
}

Picture *picture_new(Side side, const Rules *rules)
{
	Picture *picture = allocate(1, sizeof *picture);
	picture->side = side;
	picture->items = array_grow(NULL, 0, &picture->item_capacity, sizeof(Item));
	picture->tracks = array_grow(NULL, 0, &picture->track_capacity, sizeof(SeenPiece));
	umpire_attach(&picture->judge, rules, position_new());
	forget_news(picture);
	return picture;
}

Picture *picture_of_log(Side side, const Rules *rules, Source log, MessageReader *reader,
                        void *context)
{
	Picture *picture = picture_new(side, rules);
	Umpire *truth = allocate(1, sizeof *truth);
	Replay replay;
	Error ignored;
	replay_begin(&replay, log);
	umpire_attach(truth, rules, replay.position);
	picture->reader = reader;
	picture->context = context;
	while (replay_peek(&replay, &ignored)) {
		if (replay.record.kind)
			watch(picture, truth,
			      (Message){replay.record, replay.lines.line.text, replay.sentence,
			                replay.position->turn});
		umpire_record(truth, &replay.record, NULL);
	}
	catch_up(picture, truth);
	picture->reader = NULL;
	replay_free(&replay);
	free(truth);
	return picture;
}

void picture_restart(Picture *picture, const Rules *rules, const Position *known)
{
	forget_news(picture);
	position_copy(picture->judge.position, known);
	picture->judge.position->picture = is_game(known) ? picture->side : NO_SIDE;
	umpire_attach(&picture->judge, rules, picture->judge.position);
	memcpy(picture->shown, known->events.markers_seen, sizeof picture->shown);
}

void picture_free(Picture *picture)
{
	if (!picture)
		return;
	position_free(picture->judge.position);
	free(picture->items);
	free(picture->tracks);
	free(picture);
}

void umpire_keep_picture(Umpire *umpire, Side side, Picture *picture)
{
	umpire->pictures[side] = picture;
	umpire->watch =
		umpire->pictures[OUR_SIDE] || umpire->pictures[ENEMY_SIDE] ? watch_umpire : NULL;
}

View view_of(Umpire *umpire, Side side)
{
	Picture *picture = umpire->pictures[side];
	if (!picture || umpire->position->verdict)
		return (View){umpire};
	catch_up(picture, umpire);
	return (View){&picture->judge};
}
