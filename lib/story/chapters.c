#include "story/story.h"

#include "story/chapters.h"

#include "world/world.h"

typedef struct {
	Span headline;
	Buffer items;  /* an array of NewsItem */
	Bulletin held; /* news that has yet to be put in order */
} Draft;

static void add_item(Draft *draft, NewsItem item)
{
	buffer_add(&draft->items, (Span){(const char *)&item, sizeof item});
}

static bool has_action(const Bulletin *bulletin, Square square)
{
	for (int i = 0; square != NOWHERE && i < bulletin->count; i++)
		if (bulletin->items[i].square == square && bulletin->items[i].tone == TONE_ACTION)
			return true;
	return false;
}

/* A detail is worth a reader's time only where it sets the scene of a fight. */
static void add_held_news(Draft *draft)
{
	for (int i = 0; i < draft->held.count; i++) {
		NewsItem item = draft->held.items[i];
		if (item.weight == DETAIL)
			item.weight = has_action(&draft->held, item.square) ? NEWS : ROUTINE;
		add_item(draft, item);
	}
	draft->held.count = 0;
}

/*
 * A record that was written by hand may have no sentence, and is then shown as it stands. An event
 * has none when its row is meant to say nothing.
 */
static void add_line(Draft *draft, const Replay *replay)
{
	const Record *record = &replay->record;
	Weight weight = news_weight(replay->position, record);
	Span words = replay->sentence;
	if (!words.length && weight != HEADLINE && record->kind != KIND_NOTE &&
	    record->kind != KIND_EVENT)
		words = span_trim(replay->lines.line.text);
	if (record->kind == KIND_RULE ||
	    (!words.length && !(record->kind == KIND_NOTE && record->photo.length)))
		return;
	if (weight == HEADLINE)
		draft->headline = words;
	else if (weight != ROUTINE && !bulletin_add(&draft->held, replay->position, record, words))
		add_held_news(draft);
	else if (weight == ROUTINE && !is_declaration(record->kind))
		add_item(draft, (NewsItem){.square = record->kind == KIND_MOVE ? record->move.to.square
		                                                               : record->at,
		                           .sentence = words});
}

static void end_chapter(Draft *draft, const Position *position, ChapterWriter *writer,
                        void *context)
{
	add_held_news(draft);
	writer(context, &(Chapter){position, draft->headline, (const void *)draft->items.data,
	                           draft->items.length / sizeof(NewsItem)});
	draft->items.length = 0;
	draft->headline = (Span){0};
}

/*
 * A turn is known to be over only when the next begins, so one replay keeps a line behind. Look-ups
 * that stand above the game record fold as steps of a walk, but get no chapters.
 */
bool chapters_read(Source log, const Position *last, ChapterWriter *writer, void *context,
                   Error *error)
{
	Replay ahead = {0}, behind = {0};
	Draft draft = {0};
	bool ok = (replay_begin(&ahead, log), true) && (replay_begin(&behind, log), true);
	while (ok && replay_next(&ahead, error)) {
		const Position *before = behind.position;
		if (is_game(before) == is_game(last) && record_begins_turn(before, &ahead.record))
			end_chapter(&draft, before, writer, context);
		add_line(&draft, &ahead);
		ok = replay_next(&behind, error);
	}
	end_chapter(&draft, last, writer, context);
	ok = ok && !ahead.failed;
	buffer_free(&draft.items);
	replay_free(&ahead);
	replay_free(&behind);
	return ok;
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
