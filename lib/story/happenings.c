/*
 * A log read as chapters, one for the muster and one for each turn, each a list of happenings. The
 * news, the story, the debrief and the report are all made from these.
 */
#include "story/internal.h"

/* ---- Which happenings tell the story, and which are the routine that would drown it ---- */

/* Whether a unit is the first of its brigade to get as far as it has. */
static bool is_first_so_far(const Position *after, const Unit *unit)
{
	const Brigade *brigade = position_brigade(after, unit->id.brigade);
	for (int i = 0; i < brigade->unit_count; i++) {
		const Unit *other = brigade_unit(brigade, i);
		if (other != unit && stage_of(after, other->location) >= stage_of(after, unit->location))
			return false;
	}
	return true;
}

static bool is_last_to_form(const Position *after, const Unit *unit)
{
	const Brigade *brigade = position_brigade(after, unit->id.brigade);
	for (int i = 0; i < brigade->unit_count; i++)
		if (brigade_unit(brigade, i)->strength &&
		    brigade_unit(brigade, i)->location.presence != FORMED)
			return false;
	return true;
}

static bool move_is_news(const Position *after, const Record *record)
{
	const MoveRecord *move = &record->move;
	const Unit *unit = position_unit(after, record->unit);
	if (player_moves(after) || after->picture == ENEMY_SIDE)
		return true;
	bool renews_fight = move->to.square && has_enemy(after, move->to.square) &&
	                    after->ground[move->to.square].units_here == 1;
	if (move->withdraws || stage_of(after, move->from) == stage_of(after, move->to))
		return !move->withdraws && renews_fight;
	return is_first_so_far(after, unit) || is_last_to_form(after, unit);
}

/* A patrol's comings and goings are on the map. A blow that is coming is told at every step. */
static bool action_is_news(const Position *after, const EnemyRecord *action)
{
	const Force *piece = position_piece(after, action->id);
	if (!piece || action->threatens ||
	    (action->does != WAITS && action->does != SETS_OUT && action->does != MOVES))
		return true;
	if (piece->arrives == after->turn)
		return true;
	return action->does == (piece->role == GUARD ? SETS_OUT : MOVES) && piece->role != PATROL;
}

static bool is_news(const Position *after, const Record *record)
{
	if (is_declaration(record->kind))
		return record->kind == KIND_OBJECTIVE;
	if (record->kind == KIND_ENEMY && (umpire_moves(after) || record->enemy.does == WAITS))
		return action_is_news(after, &record->enemy);
	if (!umpire_moves(after) && record->kind != KIND_UNIT && record->kind != KIND_MOVE)
		return true;
	switch (record->kind) {
	case KIND_UNIT:
		return false;
	case KIND_TACTICS:
		return record->at == NOWHERE || record->ruling != NO_RULING;
	case KIND_SETOUT:
		return record->move.by == BY_COUNTRY && !after->ground[record->move.to.square].known;
	case KIND_MOVE:
		return move_is_news(after, record);
	case KIND_CONTACT:
		return !record->contact.none || (record->contact.at_crossing && !record->ruling) ||
		       record->at == NOWHERE;
	case KIND_FIND:
		return record->find.found;
	case KIND_LOSS:
		return record->fight.stance != BYPASS || record->fight.lost;
	case KIND_BEND:
		return after->turn > 0;
	case KIND_MEET:
		return false;
	case KIND_CARRIED:
		return record->carried.returned || record->carried.is_newly_seasoned ||
		       record->carried.is_newly_honoured || record->carried.rests ||
		       !record->carried.strength;
	case KIND_STRIKE:
		return !record->contact.none;
	case KIND_FOLLOWUP:
		return troops_count(record->followup.troops) || record->followup.withdraws ||
		       record->at == NOWHERE;
	default:
		return true;
	}
}

static bool is_detail(const Position *after, const Record *record)
{
	if (umpire_moves(after))
		return record->kind == KIND_BEND || record->kind == KIND_SETOUT;
	if (!is_game(after))
		return false;
	return record->kind == KIND_TACTICS ||
	       (record->kind == KIND_CONTACT && record->contact.none && !record->contact.at_crossing) ||
	       (record->kind == KIND_MOVE &&
	        (stage_of(after, record->move.from) == stage_of(after, record->move.to) ||
	         !is_first_so_far(after, position_unit(after, record->unit))));
}

/* ---- What each did for us, or against us. Only the sign and the rough size matter. ---- */

enum { SOME = 3, MUCH = 8, GREAT = 12 };

/* An event that only heralds the enemy leaves it to his own record. */
static int favour_of_event(const Scenario *scenario, const EventRecord *event)
{
	int feature = scenario_find(scenario, KIND_FEATURE, event->feature);
	if (event->verdict)
		return event->verdict == VICTORY ? GREAT : -GREAT;
	if ((feature >= 0 && scenario->features[feature].cover <= 0) || event->lost || event->delay ||
	    event->closes || event->day.value < 0)
		return -MUCH;
	return event->brings || event->regained || event->day.value > 0 ? MUCH : 0;
}

static void weigh(const Position *after, const Record *record, Happening *happening)
{
	const FightRecord *fight = &record->fight;
	switch (record->kind) {
	case KIND_FIGHT:
	case KIND_LOSS:
		happening->fight = fight->lost || fight->enemy_lost || record->kind == KIND_FIGHT;
		happening->lost = fight->lost;
		happening->enemy_lost = fight->enemy_lost;
		happening->clears = fight->enemy != STAYS;
		happening->falls_back = fight->withdraws;
		happening->favour = fight->enemy_lost - 2 * fight->lost +
		                    (fight->enemy ? GREAT : -happening->fight) -
		                    (fight->withdraws ? MUCH : 0);
		break;
	case KIND_CONTACT:
	case KIND_STRIKE:
		happening->met = record->contact.troops;
		happening->favour = record->contact.none && record->contact.at_crossing ? MUCH : 0;
		break;
	case KIND_FOLLOWUP:
		happening->met = record->followup.troops;
		happening->clears = record->followup.withdraws;
		happening->favour = record->followup.withdraws ? GREAT : 0;
		break;
	case KIND_ENEMY:
		happening->met = record->enemy.does == IS_SEEN ? (Troops){0} : record->enemy.troops;
		happening->favour = record->enemy.does == DRIVEN_OFF                                 ? SOME
		                    : record->enemy.does == REPORTS || record->enemy.does == APPEARS ? -SOME
		                                                                                     : 0;
		break;
	case KIND_EVENT:
		happening->favour = after->turn ? favour_of_event(&after->scenario, &record->event) : 0;
		break;
	case KIND_FORD:
	case KIND_BRIDGE:
		happening->favour = record->river.state == BURNING || record->river.state == BURNT ||
		                            record->river.bars_guns
		                        ? -MUCH
		                        : 0;
		break;
	case KIND_FIRE:
		happening->favour = record->fire == BURNT ? -GREAT : GREAT;
		break;
	default:
		happening->favour = record->ruling == TOO_LATE ? -SOME : 0;
	}
	happening->favour -= troops_count(happening->met);
}

/* ---- The list ---- */

static Tone tone_of(const Record *record)
{
	switch (record->kind) {
	case KIND_CONTACT:
	case KIND_STRIKE:
		return record->contact.none ? TONE_PLAIN : TONE_ACTION;
	case KIND_ENEMY:
		if (troops_count(record->enemy.troops))
			return TONE_ACTION;
		return record->enemy.does == DRIVEN_OFF || record->enemy.does == LEAVES ||
		               record->enemy.does == MEETS
		           ? TONE_PLAIN
		           : TONE_WARNING;
	case KIND_GUNS:
		return TONE_WARNING;
	case KIND_DISPATCH:
		return record->dispatch.lost || troops_count(record->dispatch.enemy) ? TONE_ACTION
		                                                                     : TONE_WARNING;
	case KIND_NOTE:
		return TONE_REMARK;
	case KIND_FOLLOWUP:
	case KIND_FIGHT:
	case KIND_LOSS:
	case KIND_FIRE:
		return TONE_ACTION;
	case KIND_ORDER:
	case KIND_COURIER:
	case KIND_GENERAL:
	case KIND_END:
		return TONE_COMMAND;
	default:
		return TONE_PLAIN;
	}
}

static Square square_of(const Record *record)
{
	if (record->kind == KIND_MOVE)
		return record->move.to.square;
	if (record->kind == KIND_ENEMY)
		return record->enemy.does == MOVES ? record->enemy.to.square : record->enemy.where.square;
	return record->kind == KIND_STRIKE ? record->contact.where.square : record->at;
}

typedef struct {
	Chapter chapter;
	Happening *items;
	size_t capacity;
	Sequence sequence;
} Draft;

/*
 * The log has a turn tool by tool, and it reads better square by square: so news goes just after
 * the last of its square. What follows a remark, or an order with no square, may be its result.
 */
static size_t place_for(const Draft *draft, Square square)
{
	enum { FARTHEST_BACK = 256 };
	size_t count = draft->chapter.count;
	for (size_t place = count; square && place && count - place < FARTHEST_BACK; place--) {
		const Happening *item = &draft->items[place - 1];
		if (item->tone == TONE_REMARK || (item->tone == TONE_COMMAND && !item->square))
			break;
		if (item->square == square && item->weight != ROUTINE)
			return place;
	}
	return count;
}

/* A record that was written by hand may have no sentence, and is then kept as it stands. */
static void add_happening(Draft *draft, const Replay *replay)
{
	const Position *after = replay->position;
	const Record *record = &replay->record;
	Kind kind = record->kind;
	Happening item = {kind,
	                  square_of(record),
	                  tone_of(record),
	                  .sentence = replay->sentence,
	                  .is_too_late = record->ruling == TOO_LATE,
	                  .photo = kind == KIND_NOTE ? record->photo : (Span){0}};
	draft->chapter.moves += kind == KIND_MOVE || kind == KIND_SETOUT;
	if (kind == KIND_TURN) {
		draft->chapter.headline = replay->sentence;
		draft->chapter.opens_turn = true;
		return;
	}
	if (!item.sentence.length && kind > KIND_RESEED && kind != KIND_NOTE && kind != KIND_EVENT &&
	    kind != KIND_CARRIED && !after->picture)
		item.bare = span_trim(replay->lines.line.text);
	if (!item.sentence.length && !item.photo.length && !item.bare.length)
		return;
	item.weight = !is_news(after, record) ? ROUTINE : is_detail(after, record) ? DETAIL : NEWS;
	weigh(after, record, &item);

	/* On a walk or a tabletop, the order of the rolls is the player's own. */
	bool may_move = draft->sequence == BY_SQUARE && umpire_moves(after) && item.weight != ROUTINE &&
	                kind != KIND_EVENT && kind != KIND_ENEMY && kind != KIND_DISPATCH;
	size_t place = place_for(draft, may_move ? item.square : NOWHERE);
	draft->items = array_grow(draft->items, draft->chapter.count, &draft->capacity, sizeof item);
	memmove(&draft->items[place + 1], &draft->items[place],
	        (draft->chapter.count++ - place) * sizeof item);
	draft->items[place] = item;
}

static void end_chapter(Draft *draft, const Position *position, ChapterReader *reader,
                        void *context)
{
	Area action = {0};
	for (size_t i = 0; i < draft->chapter.count; i++)
		area_add(&action, draft->items[i].tone == TONE_ACTION ? draft->items[i].square : NOWHERE);
	for (Happening *item = draft->items; item && item < draft->items + draft->chapter.count; item++)
		if (item->weight == DETAIL && area_has(&action, item->square) && item->kind != KIND_MOVE)
			item->weight = NEWS;
	draft->chapter.position = position;
	draft->chapter.items = draft->items;
	reader(context, &draft->chapter);
	draft->chapter = (Chapter){0};
}

void chapters_read(Source log, int after_line, Sequence sequence, ChapterReader *reader,
                   void *context)
{
	Replay replay;
	Draft draft = {.sequence = sequence};
	Error ignored;
	replay_begin(&replay, log);
	while (replay_peek(&replay, &ignored)) {
		bool is_wanted = replay.lines.line.line > after_line;
		if (replay.lines.line.line > after_line + 1 &&
		    record_begins_turn(replay.position, &replay.record))
			end_chapter(&draft, replay.position, reader, context);
		int midnights = replay.position->midnights;
		apply(replay.position, &replay.record);
		draft.chapter.passes_midnight |= is_wanted && replay.position->midnights > midnights;
		if (is_wanted && replay.record.kind)
			add_happening(&draft, &replay);
	}
	end_chapter(&draft, replay.position, reader, context);
	free(draft.items);
	replay_free(&replay);
}

void chapter_add_heading(const Position *position, Buffer *out)
{
	if (!position->turn) {
		buffer_puts(out, is_game(position)         ? "The muster"
		                 : is_board_game(position) ? "The combats"
		                                           : "Setting out");
	} else if (is_game(position)) {
		caption_add_clock(position, out);
		buffer_printf(out, ", turn %d", position->turn);
	} else {
		buffer_printf(out, "Step %d, %s", position->turn, square_label(position->scout).text);
	}
}

void happening_add(const Happening *item, Voice most, Buffer *out)
{
	if (item->kind == KIND_OWN || item->kind == KIND_NOTE)
		buffer_add(out, item->sentence);
	else
		sentence_add(item->sentence, most, out);
}
