/*
 * A log read as chapters, one for the muster and one for each turn, each a list of happenings. The
 * news, the story, the debrief and the report are all made from these.
 */
#include "story/internal.h"

/* ---- Which happenings tell the story, and which are the routine that would drown it ---- */

/* A brigade's first unit at each stage is news; so is its last to form, and a fight renewed. */
static Weight weight_of_move(const Position *after, const Unit *unit, const MoveRecord *move)
{
	Headway headway = headway_to(after, unit, move->to);
	bool is_new_stage = stage_of(after, move->from) != stage_of(after, move->to);
	bool is_first = is_new_stage && !headway.ahead;
	bool is_last = is_new_stage && move->to.presence == FORMED && !headway.behind;
	bool renews_fight = !is_new_stage && move->to.square && has_enemy(after, move->to.square) &&
	                    after->ground[move->to.square].units_here == 1;
	if (player_moves(after))
		return is_first ? NEWS : DETAIL;
	if (after->picture == ENEMY_SIDE)
		return NEWS;
	return !move->withdraws && (is_first || is_last || renews_fight) ? NEWS : ROUTINE;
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

/* In an ordinary game. */
static bool is_news(const Position *after, const Record *record)
{
	switch (record->kind) {
	case KIND_TACTICS:
		return record->at == NOWHERE || record->ruling != NO_RULING;
	case KIND_SETOUT:
		return record->move.by == BY_COUNTRY && !after->ground[record->move.to.square].known;
	case KIND_CONTACT:
		return !record->contact.none || (record->contact.at_crossing && !record->ruling) ||
		       record->at == NOWHERE;
	case KIND_FIND:
		return record->find.found;
	case KIND_LOSS:
		return record->fight.stance != BYPASS || record->fight.lost;
	case KIND_BEND:
		return after->turn > 0;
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
		return record->kind != KIND_MEET;
	}
}

static Weight weight_of(const Position *after, const Record *record)
{
	Kind kind = record->kind;
	if (is_declaration(kind) || kind == KIND_UNIT)
		return kind == KIND_OBJECTIVE ? NEWS : ROUTINE;
	if (kind == KIND_MOVE)
		return weight_of_move(after, position_unit(after, record->unit), &record->move);
	if (kind == KIND_ENEMY && (umpire_moves(after) || record->enemy.does == WAITS))
		return action_is_news(after, &record->enemy) ? NEWS : ROUTINE;
	if (umpire_moves(after))
		return !is_news(after, record)                    ? ROUTINE
		       : kind == KIND_BEND || kind == KIND_SETOUT ? DETAIL
		                                                  : NEWS;
	bool is_empty = kind == KIND_CONTACT && record->contact.none && !record->contact.at_crossing;
	return player_moves(after) && (kind == KIND_TACTICS || is_empty) ? DETAIL : NEWS;
}

/* ---- Where each was, its tone, and what it did for us or against us ---- */

/* Only the sign and the rough size matter. */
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

static void describe_fight(const Record *record, Happening *item)
{
	const FightRecord *fight = &record->fight;
	item->fight = fight->lost || fight->enemy_lost || record->kind == KIND_FIGHT;
	item->lost = fight->lost;
	item->enemy_lost = fight->enemy_lost;
	item->clears = fight->enemy != STAYS;
	item->falls_back = fight->withdraws;
	item->favour = fight->enemy_lost - 2 * fight->lost + (item->clears ? GREAT : -item->fight) -
	               (fight->withdraws ? MUCH : 0);
}

static void describe_enemy(const EnemyRecord *action, Happening *item)
{
	EnemyAction does = action->does;
	item->square = does == MOVES ? action->to.square : action->where.square;
	item->met = does == IS_SEEN ? (Troops){0} : action->troops;
	item->favour = does == DRIVEN_OFF ? SOME : does == REPORTS || does == APPEARS ? -SOME : 0;
	if (troops_count(action->troops))
		item->tone = TONE_ACTION;
	else if (does != MEETS && does != DRIVEN_OFF && does != LEAVES)
		item->tone = TONE_WARNING;
}

static Happening happening_of(const Position *after, const Record *record)
{
	static const Tone tones[KIND_COUNT] = {
		[KIND_GUNS] = TONE_WARNING,    [KIND_DISPATCH] = TONE_WARNING,
		[KIND_NOTE] = TONE_REMARK,     [KIND_FOLLOWUP] = TONE_ACTION,
		[KIND_FIGHT] = TONE_ACTION,    [KIND_LOSS] = TONE_ACTION,
		[KIND_FIRE] = TONE_ACTION,     [KIND_ORDER] = TONE_COMMAND,
		[KIND_COURIER] = TONE_COMMAND, [KIND_GENERAL] = TONE_COMMAND,
		[KIND_END] = TONE_COMMAND};
	Kind kind = record->kind;
	Happening item = {kind, record->at, tones[kind], .weight = weight_of(after, record)};
	if (kind == KIND_FIGHT || kind == KIND_LOSS) {
		describe_fight(record, &item);
	} else if (kind == KIND_ENEMY) {
		describe_enemy(&record->enemy, &item);
	} else if (kind == KIND_CONTACT || kind == KIND_STRIKE) {
		item.square = record->contact.where.square ? record->contact.where.square : record->at;
		item.tone = record->contact.none ? TONE_PLAIN : TONE_ACTION;
		item.met = record->contact.troops;
		item.favour = record->contact.none && record->contact.at_crossing ? MUCH : 0;
	} else if (kind == KIND_FOLLOWUP) {
		item.met = record->followup.troops;
		item.clears = record->followup.withdraws;
		item.favour = item.clears ? GREAT : 0;
	} else if (kind == KIND_FORD || kind == KIND_BRIDGE) {
		const River *river = &record->river;
		item.favour =
			river->state == BURNING || river->state == BURNT || river->bars_guns ? -MUCH : 0;
	} else if (kind == KIND_FIRE) {
		item.favour = record->fire == BURNT ? -GREAT : GREAT;
	} else if (kind == KIND_EVENT) {
		item.favour = after->turn ? favour_of_event(&after->scenario, &record->event) : 0;
	} else if (kind == KIND_MOVE) {
		item.square = record->move.to.square;
	} else if (kind == KIND_NOTE) {
		item.photo = record->photo;
	} else if (kind == KIND_DISPATCH &&
	           (record->dispatch.lost || troops_count(record->dispatch.enemy))) {
		item.tone = TONE_ACTION;
	}
	item.is_players_order = is_players_order(record);
	item.is_too_late = record->ruling == TOO_LATE;
	item.favour -= troops_count(item.met) + (item.is_too_late ? SOME : 0);
	return item;
}

/* ---- The list ---- */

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
	Happening item = happening_of(after, &replay->record);
	Kind kind = item.kind;
	item.sentence = replay->sentence;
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

void happening_add_briefly(const Happening *item, Buffer *out)
{
	if (item->kind != KIND_FORD && item->kind != KIND_BRIDGE && item->kind != KIND_CONTACT) {
		happening_add(item, NARRATIVE, out);
		buffer_putc(out, ' ');
		return;
	}
	for (Span rest = item->sentence; rest.length;) {
		Voice voice;
		Span words = span_trim(sentence_take(&rest, &voice));

		if (voice == NARRATIVE && !span_has(words, '"'))
			buffer_printf(out, "%.*s ", SPAN_ARG(words));
	}
}

/* ---- As a player reads it: the clock in the margin, and the routine left out ---- */

enum { MARGIN = sizeof "06:00  " - 1 };

typedef struct {
	Buffer *out;
	Telling telling;
	size_t margin;
	Label clock; /* of a turn of which nothing has been told yet */
} Page;

static void begin_line(Page *page)
{
	utf8_pad(page->out, span_of(page->clock.text), page->margin);
	page->clock = (Label){""};
}

/* Every line of a remark is marked, as a quotation is in mail. */
static void add_remark(Page *page, const Happening *remark)
{
	static const char mark[] = "> ";
	Buffer words = {0}, text = {0};
	if (remark->photo.length) {
		url_decode(remark->photo, &text);
		buffer_puts(&words, "[Photograph: ");
		utf8_add_printable(&words, gathered(&text));
		buffer_puts(&words, "] ");
	}
	buffer_add(&words, remark->sentence);
	if (words.length)
		utf8_wrap(&text, buffer_span(&words), 0, WRAP_WIDTH - page->margin - strlen(mark));
	for (Span rest = buffer_span(&text); rest.length;) {
		Span line = span_take_until(&rest, '\n');
		begin_line(page);
		buffer_printf(page->out, "%s%.*s\n", mark, SPAN_ARG(line));
	}
	buffer_free(&words);
	buffer_free(&text);
}

/* A player who has just rolled needs to be told what to place; a later reader does not. */
static void add_sentence(Page *page, const Happening *item)
{
	Buffer words = {0};
	bool is_later = page->telling == TELL_STORY || page->telling == TELL_WHOLE_STORY;
	happening_add(item, is_later ? RECKONING : INSTRUCTION, &words);
	if (words.length && page->telling == TELL_BARE_SENTENCES) {
		buffer_printf(page->out, "%s\n", buffer_string(&words));
	} else if (words.length) {
		begin_line(page);
		utf8_wrap(page->out, buffer_span(&words), page->margin, WRAP_WIDTH);
	}
	buffer_free(&words);
}

static void add_lull(Page *page, const Chapter *chapter)
{
	if (page->telling != TELL_NEWS || !chapter->opens_turn || !page->clock.text[0])
		return;
	begin_line(page);
	buffer_puts(page->out, chapter->moves ? "Nothing new; " : "Nothing new");
	if (chapter->moves)
		name_count(chapter->moves, "unit moves", "units move", page->out);
	buffer_puts(page->out, ".\n");
}

static void add_chapter(void *context, const Chapter *chapter)
{
	Page *page = context;
	const Position *position = chapter->position;
	bool is_bare = page->telling == TELL_BARE_SENTENCES,
		 tells_all = page->telling >= TELL_WHOLE_STORY;
	bool has_clock = is_game(position) && position->turn && !is_bare;
	if (has_clock && chapter->passes_midnight)
		buffer_printf(page->out, "Day %-2d The clock passes midnight.\n", position->midnights + 1);

	page->margin = has_clock ? MARGIN : 0;
	page->clock = has_clock ? clock_label(position->time) : (Label){""};
	if (tells_all)
		add_sentence(page, &(Happening){.sentence = chapter->headline});
	for (size_t i = 0; i < chapter->count; i++) {
		const Happening *item = &chapter->items[i];
		if (item->kind == KIND_END) {
			add_lull(page, chapter);
			page->margin = 0;
			page->clock = (Label){""};
		}
		if (item->tone == TONE_REMARK && !is_bare)
			add_remark(page, item);
		else if (tells_all || item->weight != ROUTINE)
			add_sentence(page, item);
	}
	add_lull(page, chapter);
}

void story_tell(Source log, int after_line, Telling telling, Buffer *out)
{
	Page page = {.out = out, .telling = telling};
	chapters_read(log, after_line, telling >= TELL_WHOLE_STORY ? AS_LOGGED : BY_SQUARE, add_chapter,
	              &page);
}
