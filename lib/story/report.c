/* One pass over the log collects the maps and the story; then the page is put together. */
#include "story/story.h"

#include "story/report.h"

#include "draw/draw.h"
#include "story/report_parts.h"
#include "text/text.h"
#include "world/world.h"

typedef struct {
	const Asides *asides;
	Film *film;
	Buffer chapters;
	int count;
} Story;

static void add_chapter(void *context, const Chapter *chapter)
{
	Story *story = context;
	story_add_chapter(story->asides, chapter, &story->chapters);
	film_shoot(story->film, chapter->position);
	story->count++;
}

static void add_head(const Titles *titles, Buffer *out)
{
	buffer_puts(out,
	            "<!DOCTYPE html>\n<html lang='en'>\n<head>\n<meta charset='utf-8'>\n"
	            "<meta name='viewport' content='width=device-width,initial-scale=1'>\n<title>");
	markup_text(titles->title, out);
	buffer_printf(out, "</title>\n<style>\n%s%s</style>\n</head>\n", report_style,
	              report_print_style);
}

static void add_header(const Summary *summary, Buffer *out)
{
	Buffer caption = {0};
	buffer_puts(out, "<header>\n<h1>");
	markup_text(summary->titles.title, out);
	buffer_puts(out, "</h1>\n<p>");
	caption_add(summary->last, &caption);
	markup_take(&caption, out);
	buffer_puts(out, "</p>\n<ul>\n");
	for (Part part = 0; part < PART_COUNT; part++) {
		if (!summary->parts[part].length)
			continue;
		buffer_printf(out, "<li><b>%s.</b> ", part_names[part]);
		markup_text(buffer_span(&summary->parts[part]), out);
		buffer_puts(out, "</li>\n");
	}
	buffer_puts(out, "</ul>\n</header>\n");
}

static void add_controls(int last_frame, Buffer *out)
{
	buffer_printf(out,
	              "<nav><button id='earlier' aria-label='Earlier'>&larr;</button>\n"
	              "<input id='turn' type='range' aria-label='Turn' min='0' max='%d' value='%d'>\n"
	              "<button id='later' aria-label='Later'>&rarr;</button></nav><output></output>\n",
	              last_frame, last_frame);
}

/* On paper, a map that is too wide for the page gives way to these, which follow the story. */
static void add_strips(const Position *last, const Titles *titles, Buffer *out)
{
	if (!svg_needs_strips(&last->scenario.board))
		return;
	buffer_puts(out, "<div id='strips'>\n");
	svg_strips(last, titles, out);
	buffer_puts(out, "</div>\n");
}

bool report_html(const Summary *summary, Buffer *out, Error *error)
{
	const Position *last = summary->last;
	const Titles *titles = &summary->titles;
	Story story = {.asides = &summary->asides, .film = film_new()};
	bool ok = chapters_read(summary->log, last, add_chapter, &story, error);

	add_head(titles, out);
	buffer_puts(out, "<body>\n");
	add_header(summary, out);
	buffer_puts(out, "<main>\n<figure>\n<input id='enlarge' type='checkbox'>"
	                 "<label for='enlarge'>Enlarge the map</label>\n<div id='map'>\n");
	film_finish(story.film, last, titles, out);
	buffer_puts(out, "</div>\n");
	add_controls(story.count - 1, out);
	buffer_puts(out, "</figure>\n<article>\n");
	story_add_outcome(summary, out);
	markup_splice(&story.chapters, out);
	buffer_puts(out, "</article>\n");
	add_strips(last, titles, out);
	buffer_puts(out, "</main>\n");
	roster_add(last, titles, out);
	buffer_printf(out, "<script>\n%s</script>\n</body>\n</html>\n", report_script);
	return ok;
}
