#include "news_column.h"

#include <stdlib.h>

#include "story/story.h"
#include "text/text.h"
#include "world/world.h"

/* A column with fewer cells than this leaves the ground to the map. */
enum { ROOMY_CELLS = 600 };

static bool add_dispatch(Dispatches *news, Dispatch item)
{
	if (news->count == news->capacity) {
		int capacity = 2 * news->capacity + 64;
		Dispatch *items = realloc(news->items, (size_t)capacity * sizeof *items);
		if (!items)
			return false;
		news->items = items;
		news->capacity = capacity;
	}
	news->items[news->count++] = item;
	return true;
}

bool dispatches_read(Dispatches *news, Source log)
{
	Replay replay;
	Bulletin alone;
	Error ignored;
	bool sound = (replay_begin(&replay, log), true);
	news->count = 0;
	while (sound && replay_next(&replay, &ignored)) {
		const Position *after = replay.position;
		if (!replay.sentence.length || news_weight(after, &replay.record) <= HEADLINE)
			continue;
		alone.count = 0;
		bulletin_add(&alone, after, &replay.record, replay.sentence);
		sound = add_dispatch(news, (Dispatch){after->turn, after->time, replay.record.kind,
		                                      alone.items[0].tone, replay.sentence});
	}
	if (sound) {
		news->is_tabletop = replay.position->mode == MODE_TABLETOP;
		asides_free(&news->asides);
		news->house_rules.length = 0;
		buffer_add(&news->house_rules, replay_rules(&replay).text);
		asides_load(&news->asides, (Source){log.name, buffer_span(&news->house_rules)});
	}
	replay_free(&replay);
	return sound;
}

void dispatches_free(Dispatches *news)
{
	free(news->items);
	asides_free(&news->asides);
	buffer_free(&news->house_rules);
}

void dispatch_add_brief(const Dispatches *news, const Dispatch *item, Buffer *out)
{
	Span rest = item->sentence;
	if (item->tone == TONE_REMARK) {
		buffer_printf(out, "%.*s ", SPAN_ARG(rest));
		return;
	}
	while (rest.length) {
		Voice voice;
		Span words = span_trim(asides_take(&news->asides, &rest, &voice));
		if (voice == NARRATIVE || (news->is_tabletop && !span_starts(words, "roll ")))
			buffer_printf(out, "%.*s ", SPAN_ARG(words));
	}
}

static bool is_worth_the_room(const Dispatch *item, Box box, const Position *position)
{
	bool is_ground =
		item->kind == KIND_BEND || item->kind == KIND_MEET || item->kind == KIND_SETOUT;
	if (item->kind == KIND_BRIGADE || item->kind == KIND_OBJECTIVE)
		return false;
	return position->mode == MODE_TABLETOP || !is_ground ||
	       box_width(box) * box_height(box) >= ROOMY_CELLS;
}

static Ink ink_of(const Dispatch *item, const Position *position)
{
	if (item->turn < position->turn - 1)
		return INK_FAINT;
	return item->tone == TONE_ACTION    ? INK_WARNING
	       : item->tone == TONE_COMMAND ? INK_BOLD
	                                    : INK_PLAIN;
}

/* The index of the item before this one that is to be shown, or -1. */
static int shown_before(const Dispatches *news, int index, Box box, const Position *position)
{
	while (--index >= 0 && !is_worth_the_room(&news->items[index], box, position))
		continue;
	return index;
}

/* It is filled from the bottom. The first item of each turn has the time. */
void news_column_draw(Display *display, Box box, const Dispatches *news, const Position *position)
{
	Buffer text = {0};
	int width = box_width(box), bottom = box.bottom;
	for (int i = shown_before(news, news->count, box, position), earlier;
	     i >= 0 && bottom >= box.top; i = earlier) {
		const Dispatch *item = &news->items[i];
		Ink ink = ink_of(item, position);
		earlier = shown_before(news, i, box, position);
		bool has_time = item->turn && (earlier < 0 || news->items[earlier].turn != item->turn);
		Label time = has_time ? clock_label(item->time) : (Label){""};
		text.length = 0;
		buffer_printf(&text, "%s ", time.text);
		dispatch_add_brief(news, item, &text);
		Span words = buffer_span(&text);
		int top = bottom + 1 - count_lines(words, width);
		for (int y = top; y < box.top; y++)
			take_line(&words, width);
		display_paragraph(display, &(Box){box.left, max_int(top, box.top), box.right, bottom},
		                  top < box.top && bottom < box.bottom ? INK_FAINT : ink, words);
		if (top >= box.top)
			strip_write(&(Strip){display, box.left, top, box.right},
			            ink == INK_FAINT ? ink : INK_KEY, span_of(time.text));
		bottom = top - 1;
	}
	buffer_free(&text);
}
