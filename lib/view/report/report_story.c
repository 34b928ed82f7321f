/* The story is the log's own sentences: each turn's news, and under it the routine, folded away. */
#include "view/markup.h"
#include "view/names.h"
#include "view/news.h"
#include "view/report/report_parts.h"

static void add_paragraph(Tone tone, Span sentence, Buffer *out)
{
	static const char *const openings[] = {
		[TONE_PLAIN] = "<p>",
		[TONE_ACTION] = "<p class='action'>",
		[TONE_COMMAND] = "<p class='command'>",
	};
	buffer_puts(out, openings[tone]);
	markup_text(sentence, out);
	buffer_puts(out, "</p>\n");
}

static void add_held_news(Story *story)
{
	for (int i = 0; i < story->held.count; i++)
		add_paragraph(story->held.items[i].tone, story->held.items[i].sentence, &story->news);
	story->held.count = 0;
}

/* A record that was written by hand may have no sentence, and then speaks for itself. */
void story_note(Story *story, const Replay *replay)
{
	const Record *record = &replay->record;
	Weight weight = news_weight(replay->position, record);
	Span words = replay->sentence;
	if (!words.length && weight != HEADLINE)
		words = span_trim(replay->lines.line.text);
	if (!words.length || record->kind == KIND_RULE)
		return;
	if (weight == HEADLINE) {
		markup_text(words, &story->headline);
	} else if (weight == NEWS) {
		if (!bulletin_add(&story->held, replay->position, record, words))
			add_held_news(story);
	} else {
		add_paragraph(TONE_PLAIN, words, &story->routine);
		story->routine_count++;
	}
}

static void add_heading(const Position *position, Buffer *out)
{
	if (!position->turn)
		buffer_puts(out, is_game(position) ? "The muster" : "Setting out");
	else if (is_game(position))
		buffer_printf(out, "%s, turn %d", clock_label(position->time).text, position->turn);
	else
		buffer_printf(out, "Step %d, %s", position->turn, square_label(position->scout).text);
}

void story_end_chapter(Story *story, const Position *position)
{
	Buffer *out = &story->chapters;
	add_held_news(story);
	buffer_printf(out, "<section%s>\n<h3><b>", story->news.length ? "" : " class='quiet'");
	add_heading(position, out);
	buffer_puts(out, "</b> ");
	markup_splice(&story->headline, out);
	buffer_puts(out, "</h3>\n");
	markup_splice(&story->news, out);
	if (story->routine_count) {
		buffer_puts(out, "<details><summary>");
		name_count(story->routine_count, "routine entry", "routine entries", out);
		buffer_puts(out, "</summary>\n");
	}
	markup_splice(&story->routine, out);
	buffer_puts(out, story->routine_count ? "</details>\n</section>\n" : "</section>\n");
	story->routine_count = 0;
	story->count++;
}
