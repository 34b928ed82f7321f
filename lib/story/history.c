/* A game, or the days of a campaign, written up to be read straight through, with no routine. */
#include "story/internal.h"

const char *const part_names[PART_COUNT] = {"Side", "Objective", "Result"};

typedef struct {
	Document *document;
	const Summary *summary;
	int next_map_turn; /* the first in which a fight is given a map */
} Writer;

/* A position's map; or with none, the chart. HTML holds it, and Markdown links to its file. */
static void add_drawing(Document *document, const Summary *summary, const Position *position)
{
	Buffer svg = {0}, path = {0};
	buffer_printf(&path, "%s/", document->is_html ? "" : document->pictures.folder);
	if (document->depth)
		buffer_printf(&path, "day-%d-", summary->last->day.number);
	if (position) {
		svg_map(position, &summary->titles, &svg);
		caption_add(position, &document->words);
		buffer_printf(&path, "turn-%d", position->turn);
	} else {
		chart_svg(&summary->debrief, &svg);
		buffer_puts(&document->words, "Chart");
		buffer_puts(&path, "chances");
	}
	if (document->is_html) {
		put_picture(document, gathered(&document->words), "data:image/svg+xml,", buffer_span(&svg));
	} else {
		document->pictures.save(&path, buffer_span(&svg));
		put_picture(document, gathered(&document->words), "", buffer_span(&path));
	}
	buffer_free(&svg);
	buffer_free(&path);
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
	Document *document = writer->document;
	Buffer *words = &document->words;
	const Happening *previous = NULL;
	bool has_action = false;
	int turn = chapter->position->turn;
	for (size_t i = 0; i < chapter->count; i++) {
		const Happening *item = &chapter->items[i];
		if (item->weight != NEWS)
			continue;
		if (!previous) {
			chapter_add_heading(chapter->position, words);
			put_heading(document, 3, gathered(words));
		}
		if (item->photo.length) {
			url_decode(item->photo, words);
			put_picture(document, item->sentence.length ? item->sentence : span_of("Photograph"),
			            "", gathered(words));
		}
		bool runs_on = previous && previous->tone != TONE_REMARK &&
		               previous->square == item->square && umpire_moves(chapter->position);
		Block block = item->tone == TONE_REMARK ? QUOTATION : runs_on ? SAME_PARAGRAPH : PARAGRAPH;
		happening_add(item, NARRATIVE, words);
		buffer_add(words, item->bare);
		put_block(document, block, gathered(words));
		has_action |= item->tone == TONE_ACTION;
		previous = item;
	}
	if (deserves_map(writer, turn, has_action)) {
		add_drawing(document, writer->summary, chapter->position);
		writer->next_map_turn =
			turn + max_int(LEAST_TURNS_APART, writer->summary->last->turn / MOST_FIGHT_MAPS);
	}
}

void put_lessons(Document *document, const Summary *summary)
{
	put_block(document, PARAGRAPH, buffer_span(&summary->lessons));
	put_block(document, PARAGRAPH, buffer_span(&summary->too_late));
	if (summary->beliefs.length) {
		put_block(document, CAPTION, span_of(beliefs_caption));
		put_table(document, buffer_span(&summary->beliefs));
	}
}

static void add_debrief(Document *document, const Summary *summary)
{
	put_heading(document, 2,
	            span_of(summary->debrief.turning_point_count ? "Turning points" : "The chances"));
	put_block(document, CAPTION, span_of(chart_caption));
	if (document->is_html || document->pictures.folder) {
		add_drawing(document, summary, NULL);
	} else {
		buffer_puts(document->out, "\n```\n");
		chart_text(&summary->debrief, true, document->out);
		buffer_puts(document->out, "```\n");
	}
	for (int i = 0; i < summary->debrief.turning_point_count; i++) {
		put_block(document, LEAD, buffer_span(&summary->points[i].heading));
		put_block(document, AFTER_LEAD, buffer_span(&summary->points[i].reason));
	}
	put_lessons(document, summary);
}

void name_muster(const Scenario *scenario, const Unit *unit, Buffer *out)
{
	if (unit->type == plain_type(FOOT))
		number_add(out, unit->mustered);
	else
		name_strength(scenario, unit, unit->mustered, out);
}

void name_fate(const Scenario *scenario, const Unit *unit, Buffer *out)
{
	if (unit->location.presence == FORMED)
		name_noun(scenario, NOUN_FORMED, 1, out);
	else if (unit_on_board(unit))
		buffer_printf(out, "%sat %s", unit->is_across ? "across " : "",
		              square_label(unit->location.square).text);
	else
		buffer_puts(out, unit_is_in_play(unit) ? "waiting" : "destroyed");
	buffer_puts(out, unit->spent && unit->strength ? ", spent" : "");
}

static void add_roster(Document *document, const Position *last)
{
	Buffer *rows = &document->words;
	put_heading(document, 2, span_of("Roster and losses"));
	buffer_puts(rows, "No.\tUnit\tBegan\tLost\tNow");
	for (const Unit *unit = NULL; (unit = next_unit(last, unit));) {
		buffer_printf(rows, "\n%s\t", unit_label(unit->id).text);
		name_unit(&last->scenario, unit, rows);
		buffer_putc(rows, '\t');
		name_muster(&last->scenario, unit, rows);
		buffer_printf(rows, "\t%d\t", max_int(0, unit->mustered - unit->strength));
		name_fate(&last->scenario, unit, rows);
	}
	put_table(document, gathered(rows));
}

static void add_game(Document *document, const Summary *summary)
{
	Buffer *words = &document->words;
	if (document->depth)
		buffer_printf(words, "Day %d: ", max_int(1, summary->last->day.number));
	buffer_add(words, summary->titles.title);
	put_heading(document, 1, gathered(words));
	caption_add(summary->last, words);
	put_block(document, CAPTION, gathered(words));
	for (Part part = 0; part < PART_COUNT; part++) {
		if (!summary->parts[part].length)
			continue;
		put_block(document, LEAD, span_of(part_names[part]));
		put_block(document, AFTER_LEAD, buffer_span(&summary->parts[part]));
	}
	if (document->is_html || document->pictures.folder)
		add_drawing(document, summary, summary->last);
	if (summary->debrief.reading_count)
		add_debrief(document, summary);
	put_heading(document, 2, span_of("The story"));
	chapters_read(summary->log, 0, BY_SQUARE, add_chapter, &(Writer){document, summary, 0});
	if (summary->last->unit_count)
		add_roster(document, summary->last);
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
	Buffer *rows = &document->words;
	put_heading(document, 1, span_of("A campaign"));
	put_block(document, PARAGRAPH, days[count - 1].ending);
	buffer_puts(rows, "Day\tAction\tVerdict\tScore\tLost\tEnemy lost\n");
	for (int day = 0; day < count; day++) {
		const Position *last = days[day].last;
		buffer_printf(rows, "%d\t%.*s\t%s\t%d\t%d\t%d\n", max_int(1, last->day.number),
		              SPAN_ARG(days[day].titles.title),
		              last->verdict ? verdict_words.word[last->verdict] : "not decided",
		              last->end.score.value, position_tally(last).lost, last->enemy_lost);
	}
	put_table(document, gathered(rows));
	buffer_puts(rows, "Unit");
	for (int day = 0; day < count; day++)
		buffer_printf(rows, "\tDay %d", max_int(1, days[day].last->day.number));
	buffer_puts(rows, "\tEnemy beaten\tAt the last\n");
	for (int day = 0; day < count; day++) {
		for (const Unit *unit = NULL; (unit = next_unit(days[day].last, unit));) {
			int first = 0;
			while (!unit_on_day(days[first].last, unit))
				first++;
			if (first == day)
				add_unit_record(days, count, first, unit, rows);
		}
	}
	put_heading(document, 2, span_of("Each unit's record"));
	put_table(document, gathered(rows));
}

void history_write(const Summary *days, int count, Document document)
{
	if (document.is_html) {
		put_head(&document, span_of("A campaign"));
		buffer_puts(document.out, "<body class='history'>\n");
	}
	if (count > 1)
		add_campaign(&document, days, count);
	document.depth = count > 1;
	for (int day = 0; day < count; day++)
		add_game(&document, &days[day]);
	buffer_puts(document.out, document.is_html ? "</body>\n</html>\n" : "");
	buffer_free(&document.words);
}
