/* The story is the log's own sentences: each turn's news, and under it the routine, folded away. */
#include "story/story.h"

#include "draw/draw.h"
#include "story/chart.h"
#include "story/report_parts.h"
#include "text/text.h"
#include "world/world.h"

/* Tells the script which point of an enlarged map to bring into view. */
static void add_map_point(Square square, Buffer *out)
{
	Point centre = svg_square_centre(square);
	if (square != NOWHERE)
		buffer_printf(out, " data-at='%d %d'", centre.x, centre.y);
}

static void add_remark(const NewsItem *remark, Buffer *out)
{
	buffer_puts(out, "<blockquote>");
	if (remark->photo.length) {
		Buffer file = {0};
		url_decode(remark->photo, &file);
		buffer_puts(out, "<img src='");
		url_encode(buffer_span(&file), out);
		buffer_puts(out, "' alt='Photograph: ");
		markup_take(&file, out);
		buffer_puts(out, "'>");
	}
	markup_text(remark->sentence, out);
	buffer_puts(out, "</blockquote>\n");
}

static void add_item(const Asides *asides, const NewsItem *item, Buffer *out)
{
	static const char *const openings[] = {
		[TONE_PLAIN] = "<p",
		[TONE_WARNING] = "<p class='warning'",
		[TONE_ACTION] = "<p class='action'",
		[TONE_COMMAND] = "<p class='command'",
	};
	if (item->tone == TONE_REMARK) {
		add_remark(item, out);
		return;
	}
	buffer_puts(out, openings[item->tone]);
	add_map_point(item->square, out);
	buffer_putc(out, '>');
	size_t start = out->length;
	for (Span rest = item->sentence; rest.length;) {
		Voice voice;
		Span words = asides_take(asides, &rest, &voice);
		if (voice == INSTRUCTION)
			continue;
		buffer_puts(out, out->length > start ? " " : "");
		buffer_puts(out, voice == RECKONING ? "<small>" : "");
		markup_text(words, out);
		buffer_puts(out, voice == RECKONING ? "</small>" : "");
	}
	buffer_puts(out, "</p>\n");
}

/* Where its news opens; failing that, the last square told of. */
static Square square_of(const Chapter *chapter)
{
	Square square = chapter->position->scout;
	for (size_t i = 0; i < chapter->count; i++) {
		const NewsItem *item = &chapter->items[i];
		if (item->square != NOWHERE && item->weight == NEWS)
			return item->square;
		square = item->square != NOWHERE ? item->square : square;
	}
	return square;
}

static void add_items(const Asides *asides, const Chapter *chapter, Weight weight, Buffer *out)
{
	for (size_t i = 0; i < chapter->count; i++)
		if (chapter->items[i].weight == weight)
			add_item(asides, &chapter->items[i], out);
}

void story_add_chapter(const Asides *asides, const Chapter *chapter, Buffer *out)
{
	size_t routine = 0;
	for (size_t i = 0; i < chapter->count; i++)
		routine += chapter->items[i].weight == ROUTINE;
	buffer_printf(out, "<section id='turn-%d'%s", chapter->position->turn,
	              routine < chapter->count ? "" : " class='quiet'");
	add_map_point(square_of(chapter), out);
	buffer_puts(out, ">\n<h2><b>");
	chapter_add_heading(chapter->position, out);
	buffer_puts(out, "</b> ");
	markup_text(chapter->headline, out);
	buffer_puts(out, "</h2>\n");
	add_items(asides, chapter, NEWS, out);
	if (routine) {
		buffer_puts(out, "<details><summary>");
		name_count((int)routine, "routine entry", "routine entries", out);
		buffer_puts(out, "</summary>\n");
		add_items(asides, chapter, ROUTINE, out);
	}
	buffer_puts(out, routine ? "</details>\n</section>\n" : "</section>\n");
}

static void add_debrief(const Summary *summary, Buffer *out)
{
	buffer_printf(out, "<p><small>%s</small></p>\n", chart_caption);
	chart_svg(&summary->debrief, out);
	buffer_puts(out, "<ol>\n");
	for (int i = 0; i < summary->debrief.turning_point_count; i++) {
		const TurningPoint *point = &summary->turning_points[i];
		buffer_printf(out, "<li><a href='#turn-%d'>", point->turn);
		markup_text(buffer_span(&point->heading), out);
		buffer_puts(out, "</a>. ");
		markup_text(buffer_span(&summary->causes[i]), out);
		buffer_puts(out, "</li>\n");
	}
	buffer_puts(out, "</ol>\n<p>");
	markup_text(buffer_span(&summary->unordered), out);
	buffer_puts(out, "</p>\n");
}

void story_add_outcome(const Summary *summary, Buffer *out)
{
	const Position *last = summary->last;
	buffer_printf(out, "<div id='outcome'>\n<h2><b>%s</b> ",
	              last->verdict ? "How it ended" : "How it stands");
	chapter_add_heading(last, out);
	buffer_puts(out, "</h2>\n<p>");
	if (summary->ending.length) {
		markup_text(summary->ending, out);
	} else {
		Buffer caption = {0};
		caption_add(last, &caption);
		markup_take(&caption, out);
		buffer_putc(out, '.');
	}
	buffer_puts(out, "</p>\n");
	if (summary->debrief.reading_count)
		add_debrief(summary, out);
	buffer_puts(out, "</div>\n");
}
