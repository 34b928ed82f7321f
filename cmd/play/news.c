/* The column of headlines beside the board. */
#include "screen.h"

/* A column with fewer cells than this leaves the ground to the map. */
enum { ROOMY_CELLS = 600, MOST_SHOWN = 200 };

static void add_chapter(void *context, const Chapter *chapter)
{
	Scene *scene = context;
	for (size_t i = 0; i < chapter->count; i++) {
		if (chapter->items[i].weight == ROUTINE || !chapter->items[i].sentence.length)
			continue;
		scene->news =
			array_grow(scene->news, scene->news_count, &scene->news_capacity, sizeof(Headline));
		scene->news[scene->news_count++] =
			(Headline){chapter->position->turn, chapter->position->time, chapter->items[i]};
	}
}

void scene_read_news(Scene *scene, Source log)
{
	scene->news_count = 0;
	chapters_read(log, 0, AS_LOGGED, add_chapter, scene);
	scene->news_seen = scene->news_seen < scene->news_count ? scene->news_seen : scene->news_count;
}

void headline_add(const Scene *scene, const Headline *item, Buffer *out)
{
	if (!player_moves(scene->umpire->position) || item->happening.tone == TONE_REMARK) {
		happening_add_briefly(&item->happening, out);
		return;
	}
	for (Span rest = item->happening.sentence; rest.length;) {
		Voice voice;
		Span words = span_trim(sentence_take(&rest, &voice));

		if (voice == NARRATIVE || !span_starts(words, "roll "))
			buffer_printf(out, "%.*s ", SPAN_ARG(words));
	}
}

typedef struct {
	const Scene *scene;
	Pane pane;
	int room; /* lines not yet taken */
	size_t first;
	bool is_shown[MOST_SHOWN]; /* from the first */
	Buffer text;
} NewsColumn;

static bool is_worth_the_room(const NewsColumn *column, const Happening *item)
{
	if (item->kind == KIND_BRIGADE || item->kind == KIND_OBJECTIVE || item->kind == KIND_CARRIED)
		return false;
	return player_moves(column->scene->umpire->position) ||
	       (item->weight == NEWS && item->kind != KIND_BEND) ||
	       pane_width(column->pane) * pane_height(column->pane) >= ROOMY_CELLS;
}

static bool is_grave(const Happening *item)
{
	return item->tone == TONE_ACTION || item->tone == TONE_WARNING || item->favour < 0;
}

static bool must_be_seen(const Happening *item)
{
	return is_grave(item) || item->kind == KIND_EVENT || item->is_players_order;
}

static Label time_of(const Headline *item)
{
	return item->turn ? clock_label(item->time) : (Label){""};
}

static Span words_of(NewsColumn *column, const Headline *item, Label time)
{
	column->text.length = 0;
	buffer_printf(&column->text, "%s ", time.text);
	headline_add(column->scene, item, &column->text);
	return buffer_span(&column->text);
}

/* Picks items from the newest back, until one does not fit. Returns how many are left out. */
static int pick(NewsColumn *column, size_t oldest, bool only_grave)
{
	int left = 0;
	for (size_t i = column->scene->news_count; i-- > oldest && i >= column->first;) {
		const Headline *item = &column->scene->news[i];
		bool *is_shown = &column->is_shown[i - column->first];
		if (*is_shown || !is_worth_the_room(column, &item->happening) ||
		    (only_grave && !must_be_seen(&item->happening)))
			continue;
		int lines =
			count_wrapped_lines(words_of(column, item, time_of(item)), pane_width(column->pane));
		bool is_first = column->room == pane_height(column->pane);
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

/* Items are whole. What is new and grave comes before all else, and any left out is counted. */
void news_draw(Pane pane, const Scene *scene)
{
	size_t count = scene->news_count, first = count > MOST_SHOWN ? count - MOST_SHOWN : 0;
	NewsColumn column = {scene, pane, pane_height(pane), .first = first};
	if (pick(&column, scene->news_seen, true)) {
		column = (NewsColumn){scene, pane_from(pane, 0, 1), pane_height(pane) - 1, first,
		                      .text = column.text};
		pane_printf(pane, INK_BAD, "%d more before this: press j",
		            pick(&column, scene->news_seen, true));
		pane.top++;
	} else {
		pick(&column, 0, false);
	}
	for (size_t i = first, earlier = count; i < count; i++) {
		const Headline *item = &scene->news[i];
		if (!column.is_shown[i - first])
			continue;
		bool has_time = earlier == count || scene->news[earlier].turn != item->turn;
		Label time = has_time ? time_of(item) : (Label){""};
		Ink ink =
			ink_of(item, i >= scene->news_seen || item->turn == scene->umpire->position->turn);
		Pane rest = pane_write_paragraph(pane, ink, words_of(&column, item, time));
		if (rest.top > pane.top)
			pane_write(pane, ink == INK_FAINT ? ink : INK_KEY, span_of(time.text));
		pane = rest;
		earlier = i;
	}
	buffer_free(&column.text);
}
