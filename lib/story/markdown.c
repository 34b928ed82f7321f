#include "story/story.h"

#include "story/markdown.h"

#include "draw/draw.h"
#include "story/chapters.h"
#include "story/chart.h"
#include "story/roster_row.h"
#include "text/text.h"
#include "world/world.h"

typedef struct {
	const Summary *summary;
	Pictures pictures;
	int next_map_turn; /* the first in which a fight is given a map */
	Buffer words;      /* that are being gathered, and are not escaped yet */
	Buffer *out;
} Writer;

/* Whether a character would begin a list, a rule or a link, after what has come before it. */
static bool is_markup_here(Span text, size_t i, size_t leading_digits)
{
	char c = text.at[i];
	if (i == leading_digits && strchr(i ? ".)" : "-+=:", c))
		return true;
	return span_starts(span_from(text, i), "://") ||
	       (i >= 3 && span_starts(span_from(text, i - 3), "www."));
}

static void add_text(Span text, Buffer *out)
{
	size_t digits = 0;
	text = span_trim(text);
	while (digits < text.length && is_digit(text.at[digits]))
		digits++;
	for (size_t i = 0; i < text.length; i++) {
		char c = text.at[i];
		if (c == '<' || c == '>' || c == '&')
			buffer_puts(out, c == '<' ? "&lt;" : c == '>' ? "&gt;" : "&amp;");
		else if (strchr("\\`*_[]{}#|~$^", c) || is_markup_here(text, i, digits))
			buffer_printf(out, "\\%c", c);
		else
			buffer_putc(out, c);
	}
}

static void add_between(const char *before, Span text, const char *after, Buffer *out)
{
	buffer_puts(out, before);
	add_text(text, out);
	buffer_puts(out, after);
}

static void add_words(Writer *writer, const char *before, const char *after)
{
	add_between(before, buffer_span(&writer->words), after, writer->out);
	writer->words.length = 0;
}

/* The gathered words describe it. Frees the path. */
static void add_image(Writer *writer, Buffer *path)
{
	add_words(writer, "\n![", "](");
	url_encode(buffer_span(path), writer->out);
	buffer_puts(writer->out, ")\n");
	buffer_free(path);
}

/* A position's map; or with none, the chart. */
static void add_picture(Writer *writer, const Position *position)
{
	Buffer svg = {0}, path = {0};
	if (position) {
		svg_map(position, &writer->summary->titles, &svg);
		caption_add(position, &writer->words);
		buffer_printf(&path, "%s/turn-%d", writer->pictures.folder, position->turn);
	} else {
		chart_svg(&writer->summary->debrief, &svg);
		buffer_puts(&writer->words, "Chart");
		buffer_printf(&path, "%s/chances", writer->pictures.folder);
	}
	writer->pictures.save(&path, buffer_span(&svg));
	buffer_free(&svg);
	add_image(writer, &path);
}

static void add_remark(Writer *writer, const NewsItem *remark)
{
	Buffer path = {0};
	if (remark->photo.length) {
		url_decode(remark->photo, &path);
		buffer_add(&writer->words,
		           remark->sentence.length ? remark->sentence : span_of("Photograph"));
		add_image(writer, &path);
	}
	if (remark->sentence.length)
		add_between("\n> ", remark->sentence, "\n", writer->out);
}

/* The turning points have maps, and so have fights that are far enough apart. */
static bool deserves_map(const Writer *writer, int turn, bool has_action)
{
	const Summary *summary = writer->summary;
	if (!writer->pictures.folder || !turn || turn == summary->last->turn)
		return false;
	for (int i = 0; i < summary->debrief.turning_point_count; i++)
		if (summary->turning_points[i].turn == turn)
			return true;
	return has_action && turn >= writer->next_map_turn;
}

static void add_chapter(void *context, const Chapter *chapter)
{
	enum { LEAST_TURNS_APART = 4, MOST_FIGHT_MAPS = 8 };
	Writer *writer = context;
	const NewsItem *previous = NULL;
	bool has_action = false;
	int turn = chapter->position->turn;
	for (size_t i = 0; i < chapter->count; i++) {
		const NewsItem *item = &chapter->items[i];
		if (item->weight != NEWS)
			continue;
		if (!previous) {
			chapter_add_heading(chapter->position, &writer->words);
			add_words(writer, "\n### ", "\n");
		}
		if (item->tone == TONE_REMARK) {
			add_remark(writer, item);
		} else {
			bool runs_on = previous && previous->tone != TONE_REMARK &&
			               previous->square == item->square && chapter->position->mode == MODE_GAME;
			asides_omit(&writer->summary->asides, item->sentence, true, &writer->words);
			if (writer->words.length)
				add_words(writer, runs_on ? "" : "\n", "\n");
		}
		has_action |= item->tone == TONE_ACTION;
		previous = item;
	}
	if (deserves_map(writer, turn, has_action)) {
		add_picture(writer, chapter->position);
		writer->next_map_turn =
			turn + max_int(LEAST_TURNS_APART, writer->summary->last->turn / MOST_FIGHT_MAPS);
	}
}

static void add_debrief(Writer *writer)
{
	const Summary *summary = writer->summary;
	Buffer *out = writer->out;
	buffer_printf(out, "\n## %s\n\n%s:\n",
	              summary->debrief.turning_point_count ? "Turning points" : "The chances",
	              chart_caption);
	if (writer->pictures.folder) {
		add_picture(writer, NULL);
	} else {
		buffer_puts(out, "\n```\n");
		chart_text(&summary->debrief, out);
		buffer_puts(out, "```\n");
	}
	for (int i = 0; i < summary->debrief.turning_point_count; i++) {
		const TurningPoint *point = &summary->turning_points[i];
		buffer_printf(out, "\n%d. **%.*s.**", i + 1, SPAN_ARG(buffer_span(&point->heading)));
		add_between(" ", buffer_span(&summary->causes[i]), "\n", out);
	}
	add_between("\n", buffer_span(&summary->unordered), "\n", out);
}

/* Frees the words. */
static void add_cell(Buffer *words, Buffer *out)
{
	add_between(" ", buffer_span(words), " |", out);
	buffer_free(words);
}

static void add_roster(const Position *position, Buffer *out)
{
	buffer_puts(out, "\n## Roster and losses\n\n| No. | Unit | Began | Lost | Now |\n"
	                 "|---|---|--:|--:|---|\n");
	for (const Unit *unit = NULL; (unit = next_unit(position, unit));) {
		RosterRow row = roster_row(&position->scenario, unit);
		buffer_printf(out, "| %s |", unit_label(unit->id).text);
		add_cell(&row.name, out);
		add_cell(&row.mustered, out);
		buffer_printf(out, " %d |", max_int(row.lost, 0));
		add_cell(&row.whereabouts, out);
		buffer_putc(out, '\n');
	}
}

bool report_markdown(const Summary *summary, Pictures pictures, Buffer *out, Error *error)
{
	Writer writer = {.summary = summary, .pictures = pictures, .out = out};
	add_between("# ", summary->titles.title, "\n", out);
	caption_add(summary->last, &writer.words);
	add_words(&writer, "\n*", "*\n");
	for (Part part = 0; part < PART_COUNT; part++) {
		if (!summary->parts[part].length)
			continue;
		buffer_printf(out, "\n**%s.**", part_names[part]);
		add_between(" ", buffer_span(&summary->parts[part]), "\n", out);
	}
	if (pictures.folder)
		add_picture(&writer, summary->last);
	if (summary->debrief.reading_count)
		add_debrief(&writer);
	buffer_puts(out, "\n## The story\n");
	bool ok = chapters_read(summary->log, summary->last, add_chapter, &writer, error);
	if (summary->last->unit_count)
		add_roster(summary->last, out);
	buffer_free(&writer.words);
	return ok;
}
