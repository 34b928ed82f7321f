/* The story is the log's own sentences: each turn's news, and under it the routine, folded away. */
#include "view/caption.h"
#include "view/markup.h"
#include "view/names.h"
#include "view/news.h"
#include "view/report/report_parts.h"
#include "view/svg/svg.h"

/* Tells the script which point of an enlarged map to bring into view. */
static void add_map_point(Square square, Buffer *out)
{
	Point centre = svg_square_centre(square);
	if (square != NOWHERE)
		buffer_printf(out, " data-at='%d %d'", centre.x, centre.y);
}

static void add_paragraph(NewsItem item, Buffer *out)
{
	static const char *const openings[] = {
		[TONE_PLAIN] = "<p",
		[TONE_WARNING] = "<p",
		[TONE_REMARK] = "<p",
		[TONE_ACTION] = "<p class='action'",
		[TONE_COMMAND] = "<p class='command'",
	};
	buffer_puts(out, openings[item.tone]);
	add_map_point(item.square, out);
	buffer_putc(out, '>');
	markup_text(item.sentence, out);
	buffer_puts(out, "</p>\n");
}

static void add_held_news(Story *story)
{
	for (int i = 0; i < story->held.count; i++)
		add_paragraph(story->held.items[i], &story->news);
	story->held.count = 0;
}

static Square square_told_of(const Position *after, const Record *record)
{
	if (record->kind == KIND_BRIGADE)
		return record->brigade.entry;
	if (record->kind == KIND_MOVE || record->kind == KIND_SETOUT)
		return record->move.to.square ? record->move.to.square : record->move.from.square;
	return is_game(after) ? record->at : after->scout;
}

static void note_square(Story *story, Square square, Weight weight)
{
	if (square == NOWHERE || story->has_news_square)
		return;
	story->opens_at = square;
	story->has_news_square = weight == NEWS;
}

/* A record that was written by hand may have no sentence, and is then shown as it stands. */
void story_note(Story *story, const Replay *replay)
{
	const Record *record = &replay->record;
	Weight weight = news_weight(replay->position, record);
	Span words = replay->sentence;
	if (!words.length && weight != HEADLINE)
		words = span_trim(replay->lines.line.text);
	if (!words.length || record->kind == KIND_RULE)
		return;
	note_square(story, square_told_of(replay->position, record), weight);
	if (record->kind == KIND_END)
		story->ending = replay->sentence;
	if (weight == HEADLINE) {
		markup_text(words, &story->headline);
	} else if (weight >= DETAIL) {
		if (!bulletin_add(&story->held, replay->position, record, words))
			add_held_news(story);
	} else {
		add_paragraph((NewsItem){.sentence = words}, &story->routine);
		story->routine_count++;
	}
}

static void add_heading(const Position *position, Buffer *out)
{
	if (!position->turn) {
		buffer_puts(out, is_game(position) ? "The muster" : "Setting out");
	} else if (is_game(position)) {
		caption_add_clock(position, out);
		buffer_printf(out, ", turn %d", position->turn);
	} else {
		buffer_printf(out, "Step %d, %s", position->turn, square_label(position->scout).text);
	}
}

void story_end_chapter(Story *story, const Position *position)
{
	Buffer *out = &story->chapters;
	add_held_news(story);
	buffer_puts(out, story->news.length ? "<section" : "<section class='quiet'");
	add_map_point(story->opens_at, out);
	buffer_puts(out, ">\n<h2><b>");
	add_heading(position, out);
	buffer_puts(out, "</b> ");
	markup_splice(&story->headline, out);
	buffer_puts(out, "</h2>\n");
	markup_splice(&story->news, out);
	if (story->routine_count) {
		buffer_puts(out, "<details><summary>");
		name_count(story->routine_count, "routine entry", "routine entries", out);
		buffer_puts(out, "</summary>\n");
	}
	markup_splice(&story->routine, out);
	buffer_puts(out, story->routine_count ? "</details>\n</section>\n" : "</section>\n");
	story->routine_count = 0;
	story->has_news_square = false;
	story->count++;
}

void story_add_outcome(const Story *story, const Position *last, Buffer *out)
{
	buffer_printf(out, "<div id='outcome'>\n<h2><b>%s</b> ",
	              last->verdict ? "How it ended" : "How it stands");
	add_heading(last, out);
	buffer_puts(out, "</h2>\n<p>");
	if (story->ending.length) {
		markup_text(story->ending, out);
	} else {
		caption_add(last, out);
		buffer_putc(out, '.');
	}
	buffer_puts(out, "</p>\n</div>\n");
}
