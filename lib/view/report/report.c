/* One pass over the log collects the maps and the story; then the page is put together. */
#include "view/report/report.h"

#include "game/apply.h"
#include "view/caption.h"
#include "view/markup.h"
#include "view/report/report_film.h"
#include "view/report/report_parts.h"
#include "view/svg/svg.h"

/* Look-ups that stand above the game record fold as steps of a walk, but get no chapters. */
static bool begins_chapter(const Position *last, const Position *before, const Record *record)
{
	return is_game(before) == is_game(last) && record_begins_turn(before, record);
}

static void end_chapter(Story *story, Film *film, const Position *position)
{
	story_end_chapter(story, position);
	film_shoot(film, position);
}

/* A turn is known to be over only when the next begins, so one replay keeps a line behind. */
static bool tell(Source log, const Position *last, Story *story, Film *film, Error *error)
{
	Replay ahead = {0};
	Replay behind = {0};
	bool ok = replay_begin(&ahead, log, error) && replay_begin(&behind, log, error);
	while (ok && replay_next(&ahead, error)) {
		if (begins_chapter(last, behind.position, &ahead.record))
			end_chapter(story, film, behind.position);
		story_note(story, &ahead);
		ok = replay_next(&behind, error);
	}
	ok = ok && !ahead.failed;
	end_chapter(story, film, last);
	replay_free(&ahead);
	replay_free(&behind);
	return ok;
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

static void add_header(const Position *last, const Titles *titles, Buffer *out)
{
	buffer_puts(out, "<header>\n<h1>");
	markup_text(titles->title, out);
	buffer_puts(out, "</h1>\n<p>");
	caption_add(last, out);
	buffer_puts(out, "</p>\n");
	roster_add_tally(last, titles, out);
	buffer_puts(out, "</header>\n");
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

bool report_html(Source log, const Position *last, const Titles *titles, Buffer *out, Error *error)
{
	Story story = {0};
	Film *film = film_new();
	if (!film)
		return fail(error, "out of memory");
	bool ok = tell(log, last, &story, film, error);

	add_head(titles, out);
	buffer_puts(out, "<body>\n");
	add_header(last, titles, out);
	buffer_puts(out, "<main>\n<figure>\n<input id='enlarge' type='checkbox'>"
	                 "<label for='enlarge'>Enlarge the map</label>\n<div id='map'>\n");
	film_finish(film, last, titles, out);
	buffer_puts(out, "</div>\n");
	add_controls(story.count - 1, out);
	buffer_puts(out, "</figure>\n<article>\n");
	story_add_outcome(&story, last, out);
	markup_splice(&story.chapters, out);
	buffer_puts(out, "</article>\n");
	add_strips(last, titles, out);
	buffer_puts(out, "</main>\n");
	roster_add_table(last, out);
	buffer_printf(out, "<script>\n%s</script>\n</body>\n</html>\n", report_script);
	return ok;
}
