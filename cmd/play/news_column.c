#include "display.h"

/* A column with fewer cells than this leaves the ground to the map. */
enum { ROOMY_CELLS = 600, MOST_SHOWN = 200 };

static void add_chapter(void *context, const Chapter *chapter)
{
	Headlines *news = context;
	for (size_t i = 0; i < chapter->count; i++) {
		if (chapter->items[i].weight == ROUTINE || !chapter->items[i].sentence.length)
			continue;
		news->items = array_grow(news->items, news->count, &news->capacity, sizeof *news->items);
		news->items[news->count++] =
			(Headline){chapter->position->turn, chapter->position->time, chapter->items[i]};
	}
}

void headlines_read(Headlines *news, Source log)
{
	news->count = 0;
	chapters_read(log, 0, AS_LOGGED, add_chapter, news);
	news->seen = news->seen < news->count ? news->seen : news->count;
}

void headline_add(const Headline *item, const Position *position, Buffer *out)
{
	Span rest = item->happening.sentence;
	if (!player_moves(position) || item->happening.tone == TONE_REMARK) {
		happening_add(&item->happening, NARRATIVE, out);
		buffer_putc(out, ' ');
		return;
	}
	while (rest.length) {
		Voice voice;
		Span words = span_trim(sentence_take(&rest, &voice));
		if (voice == NARRATIVE || !span_starts(words, "roll "))
			buffer_printf(out, "%.*s ", SPAN_ARG(words));
	}
}

typedef struct {
	const Headlines *news;
	const Position *position;
	Box box;
	int room; /* lines not yet taken */
	size_t first;
	bool is_shown[MOST_SHOWN]; /* from the first */
	Buffer text;
} NewsLines;

static bool is_worth_the_room(const NewsLines *column, const Happening *item)
{
	if (item->kind == KIND_BRIGADE || item->kind == KIND_OBJECTIVE || item->kind == KIND_CARRIED)
		return false;
	return player_moves(column->position) || (item->weight == NEWS && item->kind != KIND_BEND) ||
	       box_width(column->box) * box_height(column->box) >= ROOMY_CELLS;
}

static bool is_grave(const Happening *item)
{
	return item->tone == TONE_ACTION || item->tone == TONE_WARNING || item->favour < 0;
}

static Label time_of(const Headline *item)
{
	return item->turn ? clock_label(item->time) : (Label){""};
}

static Span words_of(NewsLines *column, const Headline *item, Label time)
{
	column->text.length = 0;
	buffer_printf(&column->text, "%s ", time.text);
	headline_add(item, column->position, &column->text);
	return buffer_span(&column->text);
}

/* Picks items from the newest back, until one does not fit. Returns how many wanted ones are left.
 */
static int pick(NewsLines *column, size_t oldest, bool only_grave)
{
	int left = 0;
	for (size_t i = column->news->count; i-- > oldest && i >= column->first;) {
		const Headline *item = &column->news->items[i];
		bool *is_shown = &column->is_shown[i - column->first];
		if (*is_shown || !is_worth_the_room(column, &item->happening) ||
		    (only_grave && !is_grave(&item->happening)))
			continue;
		int lines =
			count_wrapped_lines(words_of(column, item, time_of(item)), box_width(column->box));
		bool is_first = column->room == box_height(column->box);
		*is_shown = !left && (lines <= column->room || is_first);
		left += !*is_shown;
		column->room -= *is_shown ? lines : 0;
	}
	return left;
}

static Ink ink_of(const Headline *item, bool is_new)
{
	if (!is_new)
		return INK_FAINT;
	return is_grave(&item->happening)             ? INK_WARNING
	       : item->happening.tone == TONE_COMMAND ? INK_BOLD
	                                              : INK_PLAIN;
}

/* Items are whole. What is new and grave comes before all else, and any of it left out is counted.
 */
void news_column_draw(Display *display, Box box, const Headlines *news, const Position *position)
{
	const NewsLines empty = {news, position, box, box_height(box),
	                         .first = news->count > MOST_SHOWN ? news->count - MOST_SHOWN : 0};
	NewsLines column = empty;
	if (pick(&column, news->seen, true)) {
		buffer_free(&column.text);
		column = empty;
		column.room = box_height(column.box = (Box){box.left, box.top + 1, box.right, box.bottom});
		strip_printf(&(Strip){display, box.left, box.top++, box.right}, INK_BAD,
		             "%d more before this: press j", pick(&column, news->seen, true));
	} else {
		pick(&column, 0, false);
	}
	for (size_t i = column.first, earlier = news->count; i < news->count; i++) {
		const Headline *item = &news->items[i];
		if (!column.is_shown[i - column.first])
			continue;
		bool has_time = earlier == news->count || news->items[earlier].turn != item->turn;
		Label time = has_time ? time_of(item) : (Label){""};
		Strip start = display_strip(display, box, 0);
		Ink ink = ink_of(item, i >= news->seen || item->turn == position->turn);
		display_paragraph(display, &box, ink, words_of(&column, item, time));
		if (start.y < box.top)
			strip_write(&start, ink == INK_FAINT ? ink : INK_KEY, span_of(time.text));
		earlier = i;
	}
	buffer_free(&column.text);
}
