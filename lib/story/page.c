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

static void add_remark(const Happening *remark, Buffer *out)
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

static void add_item(const Happening *item, Buffer *out)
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
	markup_text(item->kind == KIND_OWN ? item->sentence : item->bare, out);
	for (Span rest = item->sentence; rest.length && item->kind != KIND_OWN;) {
		Voice voice;
		Span words = sentence_take(&rest, &voice);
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
		const Happening *item = &chapter->items[i];
		if (item->square != NOWHERE && item->weight == NEWS)
			return item->square;
		square = item->square != NOWHERE ? item->square : square;
	}
	return square;
}

static void add_items(const Chapter *chapter, bool is_news, Buffer *out)
{
	for (size_t i = 0; i < chapter->count; i++)
		if ((chapter->items[i].weight == NEWS) == is_news)
			add_item(&chapter->items[i], out);
}

static void add_chapter(const Chapter *chapter, Buffer *out)
{
	size_t routine = 0;
	for (size_t i = 0; i < chapter->count; i++)
		routine += chapter->items[i].weight != NEWS;
	buffer_printf(out, "<section id='turn-%d'%s", chapter->position->turn,
	              routine < chapter->count ? "" : " class='quiet'");
	add_map_point(square_of(chapter), out);
	buffer_puts(out, ">\n<h2><b>");
	chapter_add_heading(chapter->position, out);
	buffer_puts(out, "</b> ");
	markup_text(chapter->headline, out);
	buffer_puts(out, "</h2>\n");
	add_items(chapter, true, out);
	if (routine) {
		buffer_puts(out, "<details><summary>");
		name_count((int)routine, "routine entry", "routine entries", out);
		buffer_puts(out, "</summary>\n");
		add_items(chapter, false, out);
	}
	buffer_puts(out, routine ? "</details>\n</section>\n" : "</section>\n");
}

static void add_debrief(const Summary *summary, Buffer *out)
{
	buffer_printf(out, "<p><small>%s</small></p>\n", chart_caption);
	chart_svg(&summary->debrief, out);
	buffer_puts(out, "<ol>\n");
	for (int i = 0; i < summary->debrief.turning_point_count; i++) {
		const struct PointTold *point = &summary->points[i];
		buffer_printf(out, "<li><a href='#turn-%d'>", point->turn);
		markup_text(buffer_span(&point->heading), out);
		buffer_puts(out, "</a>. ");
		markup_text(buffer_span(&point->reason), out);
		buffer_puts(out, "</li>\n");
	}
	buffer_puts(out, "</ol>\n");
	put_reveal(&(Document){.is_html = true, .out = out}, summary);
}

static void add_outcome(const Summary *summary, Buffer *out)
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

/* ---- The day in figures, and every unit with its losses ---- */

/* Takes the words that name it. */
static void add_figure(Buffer *name, const char *more, int value, Buffer *out)
{
	buffer_puts(name, more);
	name_capitalise(name, 0);
	buffer_puts(out, "<div><dt>");
	markup_take(name, out);
	*name = (Buffer){0};
	buffer_printf(out, "</dt><dd>%d</dd></div>\n", value);
}

/* The classic game's crossing has figures of its own. */
static void add_tally(const Position *position, const Titles *titles, Buffer *out)
{
	const Scenario *scenario = &position->scenario;
	EndRecord tally = position_tally(position);
	int over = tally.formed + tally.across;
	Buffer name = {0};
	buffer_puts(out, "<dl>\n");
	name_noun(scenario, NOUN_COMPANY, 2, &name);
	add_figure(&name, "", tally.mustered, out);
	if (scenario->board.has_river && scenario->objective_is_implied) {
		wording_add(scenario, &name, "Over the {river}");
		add_figure(&name, "", over, out);
		buffer_puts(&name, "Of those, ");
		name_noun(scenario, NOUN_FORMED, 1, &name);
		add_figure(&name, "", tally.formed, out);
		add_figure(&name, "Not over", tally.mustered - over - tally.lost, out);
	}
	add_figure(&name, "Lost", tally.lost, out);
	buffer_add(&name, titles->enemy_side);
	add_figure(&name, " losses", position->enemy_lost, out);
	buffer_puts(out, "</dl>\n");
}

static void add_unit(const Scenario *scenario, const Unit *unit, Buffer *out)
{
	Buffer row = {0};
	roster_add_row(scenario, unit, &row);
	Span cells = span_head(buffer_span(&row), row.length - 1);
	buffer_printf(out, "<tr><td>%s</td><th scope='row'>", unit_label(unit->id).text);
	span_take_until(&cells, '\t');
	markup_text(span_take_until(&cells, '\t'), out);
	buffer_printf(out, " <small>%s</small></th><td>", morale_words.word[unit->morale]);
	markup_text(span_take_until(&cells, '\t'), out);
	Span lost = span_take_until(&cells, '\t');
	if (unit->mustered > unit->strength)
		buffer_printf(out, "</td><td><b>%.*s</b></td><td>", SPAN_ARG(lost));
	else
		buffer_puts(out, "</td><td>&ndash;</td><td>");
	markup_text(cells, out);
	buffer_puts(out, "</td></tr>\n");
	buffer_free(&row);
}

static void add_brigade(const Position *position, int number, Buffer *out)
{
	Buffer name = {0};
	name_the_brigade(position, number, &name);
	buffer_puts(out, "<table>\n<caption>");
	markup_take(&name, out);
	buffer_puts(out, "</caption>\n<thead><tr><th>No.</th><th>Unit</th><th>Began</th><th>Lost</th>"
	                 "<th>Now</th></tr></thead>\n");
	for (const Unit *unit = NULL; (unit = next_unit(position, unit));)
		if (unit->id.brigade == number)
			add_unit(&position->scenario, unit, out);
	buffer_puts(out, "</table>\n");
}

static void add_roster(const Position *position, const Titles *titles, Buffer *out)
{
	if (!position->unit_count)
		return;
	buffer_puts(out, "<aside id='roster'>\n<h2>Roster and losses</h2>\n");
	add_tally(position, titles, out);
	buffer_puts(out, "<div>\n");
	for (int number = 1; number <= position->brigade_count; number++)
		if (position_brigade(position, number))
			add_brigade(position, number, out);
	buffer_puts(out, "</div>\n</aside>\n");
}

/* ---- The page ---- */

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

typedef struct {
	const Position *last;
	Film *film;
	Buffer chapters;
	int count;
} Story;

/* Look-ups that stand above the game record are steps of a walk, but get no chapters. */
static void read_chapter(void *context, const Chapter *chapter)
{
	Story *story = context;
	if (is_game(chapter->position) != is_game(story->last))
		return;
	add_chapter(chapter, &story->chapters);
	film_shoot(story->film, chapter->position);
	story->count++;
}

void page_write(const Summary *summary, Buffer *out)
{
	enum { WIDEST_LEGIBLE_BOARD = 12 };
	const Position *last = summary->last;
	const Titles *titles = &summary->titles;
	Story story = {last, .film = film_new()};
	chapters_read(summary->log, 0, BY_SQUARE, read_chapter, &story);

	page_add_head(titles->title, out);
	buffer_puts(out, "<body>\n");
	add_header(summary, out);
	buffer_printf(out,
	              "<main>\n<figure>\n<input id='enlarge' type='checkbox'%s>"
	              "<label for='enlarge'>Enlarge the map</label>\n<div id='map'>\n",
	              last->scenario.board.columns > WIDEST_LEGIBLE_BOARD ? " checked" : "");
	film_finish(story.film, last, titles, out);
	buffer_puts(out, "</div>\n");
	add_controls(story.count - 1, out);
	buffer_puts(out, "</figure>\n<article>\n");
	add_outcome(summary, out);
	markup_splice(&story.chapters, out);
	buffer_puts(out, "</article>\n");
	add_strips(last, titles, out);
	buffer_puts(out, "</main>\n");
	add_roster(last, titles, out);
	buffer_printf(out, "<script>\n%s</script>\n</body>\n</html>\n", page_script);
}
