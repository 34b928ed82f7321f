/* The story is the log's own sentences: each turn's news, and under it the routine, folded away. */
#include "view/markup.h"
#include "view/names.h"
#include "view/news.h"
#include "view/report/report_parts.h"

static const char *tone_of(const Record *record)
{
	switch (record->kind) {
	case KIND_CONTACT:
	case KIND_STRIKE:
		return record->contact.none ? "" : " class='action'";
	case KIND_FOLLOWUP:
	case KIND_FIGHT:
	case KIND_LOSS:
	case KIND_FIRE:
		return " class='action'";
	case KIND_ORDER:
	case KIND_END:
		return " class='command'";
	default:
		return "";
	}
}

static void add_paragraph(const char *tone, Span sentence, Buffer *out)
{
	buffer_printf(out, "<p%s>", tone);
	markup_text(sentence, out);
	buffer_puts(out, "</p>\n");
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
		add_paragraph(tone_of(record), words, &story->news);
	} else {
		add_paragraph("", words, &story->routine);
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
