/* A game as one page of HTML: its summary, a map of any turn beside the story, and the roster. */
#include "story/internal.h"

/* ---- The story: each turn's news, and under it the routine, folded away ---- */

/* Tells the script which point of an enlarged map to bring into view. */
static void add_map_point(Square square, Buffer *out)
{
	Point centre = svg_square_centre(square);
	if (square != NOWHERE)
		buffer_printf(out, " data-at='%d %d'", centre.x, centre.y);
}

static void add_remark(Document *page, const Happening *remark)
{
	buffer_puts(page->out, "<blockquote>");
	if (remark->photo.length) {
		url_decode(remark->photo, &page->words);
		buffer_puts(page->out, "<img src='");
		url_encode(buffer_span(&page->words), page->out);
		put_text(page, "' alt='Photograph: ", gathered(&page->words), "'>");
	}
	put_text(page, "", remark->sentence, "</blockquote>\n");
}

static void add_paragraph(Document *page, const Happening *item)
{
	static const char *const openings[] = {[TONE_PLAIN] = "<p",
	                                       [TONE_WARNING] = "<p class='warning'",
	                                       [TONE_ACTION] = "<p class='action'",
	                                       [TONE_COMMAND] = "<p class='command'"};
	Buffer *out = page->out;
	buffer_puts(out, openings[item->tone]);
	add_map_point(item->square, out);
	size_t start = out->length + 1;
	put_text(page, ">", item->kind == KIND_OWN ? item->sentence : item->bare, "");
	for (Span rest = item->sentence; rest.length && item->kind != KIND_OWN;) {
		Voice voice;
		Span words = sentence_take(&rest, &voice);
		if (voice == INSTRUCTION)
			continue;
		buffer_repeat(out, ' ', out->length > start);
		put_text(page, voice ? "<small>" : "", words, voice ? "</small>" : "");
	}
	buffer_puts(out, "</p>\n");
}

/* Where its news opens; failing that, the last square told of. */
static Square square_of(const Chapter *chapter)
{
	Square square = chapter->position->scout;
	for (size_t i = 0; i < chapter->count; i++) {
		const Happening *item = &chapter->items[i];
		if (item->square != NOWHERE && item->weight == NEWS)
			return item->square;
		square = item->square != NOWHERE ? item->square : square;
	}
	return square;
}

static void add_items(Document *page, const Chapter *chapter, bool is_news)
{
	for (size_t i = 0; i < chapter->count; i++) {
		const Happening *item = &chapter->items[i];
		if ((item->weight == NEWS) == is_news)
			(item->tone == TONE_REMARK ? add_remark : add_paragraph)(page, item);
	}
}

typedef struct {
	Document *page;
	const Position *last;
	Film *film;
	int count;
} Story;

/* Look-ups that stand above the game record are steps of a walk, but get no chapters. */
static void add_chapter(void *context, const Chapter *chapter)
{
	Story *story = context;
	Buffer *out = story->page->out;
	size_t routine = 0;
	if (is_game(chapter->position) != is_game(story->last))
		return;
	film_shoot(story->film, chapter->position);
	story->count++;
	for (size_t i = 0; i < chapter->count; i++)
		routine += chapter->items[i].weight != NEWS;
	buffer_printf(out, "<section id='turn-%d'%s", chapter->position->turn,
	              routine < chapter->count ? "" : " class='quiet'");
	add_map_point(square_of(chapter), out);
	buffer_puts(out, ">\n<h2><b>");
	chapter_add_heading(chapter->position, out);
	put_text(story->page, "</b> ", chapter->headline, "</h2>\n");
	add_items(story->page, chapter, true);
	if (routine) {
		buffer_printf(out, "<details><summary>%zu routine %s</summary>\n", routine,
		              routine == 1 ? "entry" : "entries");
		add_items(story->page, chapter, false);
	}
	buffer_puts(out, routine ? "</details>\n</section>\n" : "</section>\n");
}

static void add_debrief(Document *page, const Summary *summary)
{
	buffer_printf(page->out, "<p><small>%s</small></p>\n", chart_caption);
	chart_svg(&summary->debrief, page->out);
	buffer_puts(page->out, "<ol>\n");
	for (int i = 0; i < summary->debrief.turning_point_count; i++) {
		buffer_printf(page->out, "<li><a href='#turn-%d'", summary->points[i].turn);
		put_text(page, ">", buffer_span(&summary->points[i].heading), "</a>");
		put_text(page, ". ", buffer_span(&summary->points[i].reason), "</li>\n");
	}
	buffer_puts(page->out, "</ol>\n");
	put_lessons(page, summary);
}

static void add_outcome(Document *page, const Summary *summary)
{
	buffer_printf(page->out, "<div id='outcome'>\n<h2><b>%s</b> ",
	              summary->last->verdict ? "How it ended" : "How it stands");
	chapter_add_heading(summary->last, page->out);
	buffer_add(&page->words, summary->ending);
	if (!summary->ending.length)
		caption_add(summary->last, &page->words);
	put_text(page, "</h2>\n<p>", gathered(&page->words),
	         summary->ending.length ? "</p>\n" : ".</p>\n");
	if (summary->debrief.reading_count)
		add_debrief(page, summary);
	buffer_puts(page->out, "</div>\n");
}

/* ---- The day in figures, and every unit with its losses ---- */

/* Its name is the words that have been gathered, and then some wording. */
static void add_figure(Document *page, const Scenario *scenario, const char *name, int value)
{
	wording_add(scenario, &page->words, "%s", name);
	name_capitalise(&page->words, 0);
	put_text(page, "<div><dt>", gathered(&page->words), "</dt>");
	buffer_printf(page->out, "<dd>%d</dd></div>\n", value);
}

static void add_tally(Document *page, const Summary *summary)
{
	const Scenario *scenario = &summary->last->scenario;
	EndRecord tally = position_tally(summary->last);
	int over = tally.formed + tally.across;
	add_figure(page, scenario, "{companys}", tally.mustered);
	if (is_classic(scenario)) {
		add_figure(page, scenario, "Over the {river}", over);
		add_figure(page, scenario, "Of those, {formed}", tally.formed);
		add_figure(page, scenario, "Not over", tally.mustered - over - tally.lost);
	}
	add_figure(page, scenario, "Lost", tally.lost);
	buffer_add(&page->words, summary->titles.enemy_side);
	add_figure(page, scenario, " losses", summary->last->enemy_lost);
}

static void add_unit(Document *page, const Scenario *scenario, const Unit *unit)
{
	Buffer *words = &page->words;
	buffer_printf(page->out, "<tr><td>%s</td>", unit_label(unit->id).text);
	name_unit(scenario, unit, words);
	put_text(page, "<th scope='row'>", gathered(words), " ");
	buffer_printf(page->out, "<small>%s</small></th>", morale_words.word[unit->morale]);
	name_muster(scenario, unit, words);
	put_block(page, CELL, gathered(words));
	if (unit->mustered > unit->strength)
		buffer_printf(page->out, "<td><b>%d</b></td>", unit->mustered - unit->strength);
	else
		buffer_puts(page->out, "<td>&ndash;</td>");
	name_fate(scenario, unit, words);
	put_text(page, "<td>", gathered(words), "</td></tr>\n");
}

static void add_roster(Document *page, const Summary *summary)
{
	const Position *last = summary->last;
	buffer_puts(page->out, "<aside id='roster'>\n<h2>Roster and losses</h2>\n<dl>\n");
	add_tally(page, summary);
	buffer_puts(page->out, "</dl>\n<div>\n");
	for (int number = 1; number <= last->brigade_count; number++) {
		if (!position_brigade(last, number))
			continue;
		name_the_brigade(last, number, &page->words);
		put_text(page, "<table>\n<caption>", gathered(&page->words), "</caption>\n");
		buffer_puts(page->out, "<thead><tr><th>No.</th><th>Unit</th><th>Began</th><th>Lost</th>"
		                       "<th>Now</th></tr></thead>\n");
		for (const Unit *unit = NULL; (unit = next_unit(last, unit));)
			if (unit->id.brigade == number)
				add_unit(page, &last->scenario, unit);
		buffer_puts(page->out, "</table>\n");
	}
	buffer_puts(page->out, "</div>\n</aside>\n");
}

/* ---- The page ---- */

static void add_header(Document *page, const Summary *summary)
{
	put_text(page, "<body>\n<header>\n<h1>", summary->titles.title, "</h1>\n");
	caption_add(summary->last, &page->words);
	put_text(page, "<p>", gathered(&page->words), "</p>\n<ul>\n");
	for (Part part = 0; part < PART_COUNT; part++) {
		if (!summary->parts[part].length)
			continue;
		put_text(page, "<li><b>", span_of(part_names[part]), ".</b>");
		put_text(page, " ", buffer_span(&summary->parts[part]), "</li>\n");
	}
	buffer_puts(page->out, "</ul>\n</header>\n");
}

static void add_map(const Story *story, const Titles *titles, Splice *splice, Buffer *out)
{
	enum { WIDEST_LEGIBLE_BOARD = 12 };
	buffer_printf(out,
	              "<main>\n<figure>\n<input id='enlarge' type='checkbox'%s>"
	              "<label for='enlarge'>Enlarge the map</label>\n<div id='map'>\n",
	              story->last->scenario.board.columns > WIDEST_LEGIBLE_BOARD ? " checked" : "");
	film_finish(story->film, story->last, titles, splice, out);
	buffer_printf(out,
	              "</div>\n<nav><button id='earlier' aria-label='Earlier'>&larr;</button>\n"
	              "<input id='turn' type='range' aria-label='Turn' min='0' max='%d' value='%d'>\n"
	              "<button id='later' aria-label='Later'>&rarr;</button></nav><output></output>\n",
	              story->count - 1, story->count - 1);
}

void page_write(const Summary *summary, Splice *splice, Buffer *out)
{
	Buffer chapters = {0};
	Document page = {.is_html = true, .out = &chapters};
	Story story = {&page, summary->last, film_new(&summary->last->scenario.board), 0};
	chapters_read(summary->log, 0, BY_SQUARE, add_chapter, &story);

	page.out = out;
	put_head(&page, summary->titles.title);
	add_header(&page, summary);
	add_map(&story, &summary->titles, splice, out);
	buffer_puts(out, "</figure>\n<article>\n");
	add_outcome(&page, summary);
	splice(&chapters, out);
	buffer_puts(out, "</article>\n");

	/* On paper, a map that is too wide for the page gives way to strips, which follow the story. */
	if (summary->last->scenario.board.columns > STANDARD_COLUMNS) {
		buffer_puts(out, "<div id='strips'>\n");
		svg_strips(summary->last, &summary->titles, out);
		buffer_puts(out, "</div>\n");
	}
	buffer_puts(out, "</main>\n");
	if (summary->last->unit_count)
		add_roster(&page, summary);
	buffer_printf(out, "<script>\n%s</script>\n</body>\n</html>\n", page_script);
	buffer_free(&page.words);
}
