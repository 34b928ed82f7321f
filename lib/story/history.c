/* A game, or the days of a campaign, written up to be read straight through: no routine, no script.
 */
#include "story/internal.h"

typedef struct {
	Document *document;
	const Summary *summary;
	int next_map_turn; /* the first in which a fight is given a map */
} Writer;

static bool has_drawings(const Document *document)
{
	return document->is_html || document->pictures.folder;
}

/* A position's map; or with none, the chart. */
static void add_drawing(const Writer *writer, const Position *position)
{
	Buffer svg = {0}, caption = {0}, name = {0};
	if (writer->document->depth)
		buffer_printf(&name, "day-%d-", writer->summary->last->day.number);
	if (position) {
		svg_map(position, &writer->summary->titles, &svg);
		caption_add(position, &caption);
		buffer_printf(&name, "turn-%d", position->turn);
	} else {
		chart_svg(&writer->summary->debrief, &svg);
		buffer_puts(&caption, "Chart");
		buffer_puts(&name, "chances");
	}
	put_drawing(writer->document, buffer_span(&caption), buffer_string(&name), buffer_span(&svg));
	buffer_free(&svg);
	buffer_free(&caption);
	buffer_free(&name);
}

/* The turning points have maps, and so have fights that are far enough apart. */
static bool deserves_map(const Writer *writer, int turn, bool has_action)
{
	const Summary *summary = writer->summary;
	if (!writer->document->pictures.folder || !turn || turn == summary->last->turn)
		return false;
	for (int i = 0; i < summary->debrief.turning_point_count; i++)
		if (summary->points[i].turn == turn)
			return true;
	return has_action && turn >= writer->next_map_turn;
}

static void add_chapter(void *context, const Chapter *chapter)
{
	enum { LEAST_TURNS_APART = 4, MOST_FIGHT_MAPS = 8 };
	Writer *writer = context;
	const Happening *previous = NULL;
	Buffer words = {0};
	bool has_action = false;
	int turn = chapter->position->turn;
	for (size_t i = 0; i < chapter->count; i++) {
		const Happening *item = &chapter->items[i];
		if (item->weight != NEWS)
			continue;
		if (!previous) {
			chapter_add_heading(chapter->position, &words);
			put_heading(writer->document, 3, buffer_span(&words));
		}
		bool runs_on = previous && previous->tone != TONE_REMARK &&
		               previous->square == item->square && umpire_moves(chapter->position);
		words.length = 0;
		happening_add(item, NARRATIVE, &words);
		buffer_add(&words, item->bare);
		if (item->photo.length)
			put_photograph(writer->document, item->sentence, item->photo);
		put_block(writer->document,
		          item->tone == TONE_REMARK ? QUOTATION
		          : runs_on                 ? SAME_PARAGRAPH
		                                    : PARAGRAPH,
		          buffer_span(&words));
		has_action |= item->tone == TONE_ACTION;
		previous = item;
	}
	buffer_free(&words);
	if (deserves_map(writer, turn, has_action)) {
		add_drawing(writer, chapter->position);
		writer->next_map_turn =
			turn + max_int(LEAST_TURNS_APART, writer->summary->last->turn / MOST_FIGHT_MAPS);
	}
}

void put_reveal(Document *document, const Summary *summary)
{
	put_block(document, PARAGRAPH, buffer_span(&summary->lessons));
	put_block(document, PARAGRAPH, buffer_span(&summary->too_late));
	if (summary->beliefs.length) {
		put_block(document, CAPTION, span_of(beliefs_caption));
		put_table(document, buffer_span(&summary->beliefs));
	}
}

static void add_debrief(const Writer *writer)
{
	const Summary *summary = writer->summary;
	Document *document = writer->document;
	put_heading(document, 2,
	            span_of(summary->debrief.turning_point_count ? "Turning points" : "The chances"));
	put_block(document, CAPTION, span_of(chart_caption));
	if (has_drawings(document)) {
		add_drawing(writer, NULL);
	} else {
		buffer_puts(document->out, "\n```\n");
		chart_text(&summary->debrief, true, document->out);
		buffer_puts(document->out, "```\n");
	}
	for (int i = 0; i < summary->debrief.turning_point_count; i++) {
		put_block(document, LEAD, buffer_span(&summary->points[i].heading));
		put_block(document, AFTER_LEAD, buffer_span(&summary->points[i].reason));
	}
	put_reveal(document, summary);
}

void roster_add_row(const Scenario *scenario, const Unit *unit, Buffer *out)
{
	buffer_printf(out, "%s\t", unit_label(unit->id).text);
	name_unit(scenario, unit, out);
	buffer_putc(out, '\t');
	if (unit->type == plain_type(FOOT))
		number_add(out, unit->mustered);
	else
		name_strength(scenario, unit, unit->mustered, out);
	buffer_printf(out, "\t%d\t", max_int(0, unit->mustered - unit->strength));
	if (unit->location.presence == FORMED)
		name_noun(scenario, NOUN_FORMED, 1, out);
	else if (unit_on_board(unit))
		buffer_printf(out, "%sat %s", unit->is_across ? "across " : "",
		              square_label(unit->location.square).text);
	else
		buffer_puts(out, unit_is_in_play(unit) ? "waiting" : "destroyed");
	buffer_puts(out, unit->spent && unit->strength ? ", spent\n" : "\n");
}

static void add_game(Document *document, const Summary *summary)
{
	Writer writer = {document, summary, 0};
	Buffer text = {0};
	if (document->depth)
		buffer_printf(&text, "Day %d: ", max_int(1, summary->last->day.number));
	buffer_add(&text, summary->titles.title);
	put_heading(document, 1, buffer_span(&text));
	text.length = 0;
	caption_add(summary->last, &text);
	put_block(document, CAPTION, buffer_span(&text));
	for (Part part = 0; part < PART_COUNT; part++) {
		if (!summary->parts[part].length)
			continue;
		put_block(document, LEAD, span_of(part_names[part]));
		put_block(document, AFTER_LEAD, buffer_span(&summary->parts[part]));
	}
	if (has_drawings(document))
		add_drawing(&writer, summary->last);
	if (summary->debrief.reading_count)
		add_debrief(&writer);
	put_heading(document, 2, span_of("The story"));
	chapters_read(summary->log, 0, BY_SQUARE, add_chapter, &writer);
	if (summary->last->unit_count) {
		text.length = 0;
		buffer_puts(&text, "No.\tUnit\tBegan\tLost\tNow\n");
		for (const Unit *unit = NULL; (unit = next_unit(summary->last, unit));)
			roster_add_row(&summary->last->scenario, unit, &text);
		put_heading(document, 2, span_of("Roster and losses"));
		put_table(document, buffer_span(&text));
	}
	buffer_free(&text);
}

/* The same unit on another day has the same number and name. */
static const Unit *unit_on_day(const Position *day, const Unit *like)
{
	const Unit *unit = next_unit(day, NULL);
	while (unit && !(unit_id_equal(unit->mustered_as, like->mustered_as) &&
	                 span_equal(unit->name, like->name)))
		unit = next_unit(day, unit);
	return unit;
}

static void add_unit_record(const Summary *days, int count, int first, const Unit *unit,
                            Buffer *rows)
{
	const Unit *latest = unit;
	Span honour = {0};
	int beaten = 0;
	name_unit(&days[first].last->scenario, unit, rows);
	for (int day = 0; day < count; day++) {
		const Position *position = days[day].last;
		const Unit *then = unit_on_day(position, unit);
		for (int i = 0; i < position->carried_count; i++)
			if (unit_id_equal(position->carried[i].id, unit->mustered_as) &&
			    span_equal(position->carried[i].unit.name, unit->name))
				honour = position->carried[i].unit.honour;
		if (then)
			buffer_printf(rows, "\t%d, lost %d", then->mustered,
			              max_int(0, then->mustered - then->strength));
		else
			buffer_puts(rows, "\t-");
		latest = then ? then : latest;
		beaten += then ? then->beaten : 0;
	}
	buffer_printf(rows, "\t%d\t%s%s", beaten,
	              latest->strength ? morale_words.word[latest->morale] : "destroyed",
	              honour.length ? "; " : "");
	name_add(honour, rows);
	buffer_putc(rows, '\n');
}

static void add_campaign(Document *document, const Summary *days, int count)
{
	Buffer rows = {0};
	put_heading(document, 1, span_of("A campaign"));
	put_block(document, PARAGRAPH, days[count - 1].ending);
	buffer_puts(&rows, "Day\tAction\tVerdict\tScore\tLost\tEnemy lost\n");
	for (int day = 0; day < count; day++) {
		const Position *last = days[day].last;
		buffer_printf(&rows, "%d\t%.*s\t%s\t%d\t%d\t%d\n", max_int(1, last->day.number),
		              SPAN_ARG(days[day].titles.title),
		              last->verdict ? verdict_words.word[last->verdict] : "not decided",
		              last->end.score.value, position_tally(last).lost, last->enemy_lost);
	}
	put_table(document, buffer_span(&rows));
	rows.length = 0;
	buffer_puts(&rows, "Unit");
	for (int day = 0; day < count; day++)
		buffer_printf(&rows, "\tDay %d", max_int(1, days[day].last->day.number));
	buffer_puts(&rows, "\tEnemy beaten\tAt the last\n");
	for (int day = 0; day < count; day++) {
		for (const Unit *unit = NULL; (unit = next_unit(days[day].last, unit));) {
			int first = 0;
			while (!unit_on_day(days[first].last, unit))
				first++;
			if (first == day)
				add_unit_record(days, count, first, unit, &rows);
		}
	}
	put_heading(document, 2, span_of("Each unit's record"));
	put_table(document, buffer_span(&rows));
	buffer_free(&rows);
}

void history_write(const Summary *days, int count, Document document)
{
	if (document.is_html) {
		page_add_head(span_of("A campaign"), document.out);
		buffer_puts(document.out, "<body class='history'>\n");
	}
	if (count > 1)
		add_campaign(&document, days, count);
	document.depth = count > 1;
	for (int day = 0; day < count; day++)
		add_game(&document, &days[day]);
	buffer_puts(document.out, document.is_html ? "</body>\n</html>\n" : "");
}
