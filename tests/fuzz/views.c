/* Every view, held to what all output must be: UTF-8 with no stray control code. */
#include "draw/draw.h"
#include "fuzz.h"
#include "story/story.h"
#include "text/text.h"

enum { SHEETS_DRAWN = 3 };

static bool is_plain_byte(char c)
{
	return (c >= ' ' && c <= '~') || c == '\n' || c == '\t' || c == '\033';
}

static void check_text(const Buffer *out)
{
	Span text = buffer_span(out);
	while (text.length) {
		if (is_plain_byte(text.at[0])) {
			text.at++, text.length--;
			continue;
		}
		uint32_t c = utf8_take(&text);
		require(c != UTF8_INVALID && !is_control(c), "a view writes clean UTF-8");
	}
}

static void draw_sheets(Source log, const TextOutput *output, Rng *rng)
{
	const Position *position = output->position;
	Square known[MAX_SQUARES];
	size_t count = 0;
	for (Square square = 1; square < SQUARE_SLOTS; square++)
		if (board_has(&position->scenario.board, square) && position->ground[square].known)
			known[count++] = square;
	for (int i = 0; count && i < SHEETS_DRAWN; i++) {
		Square square = known[rng_below(rng, count)];
		Error error;
		require_success(square_sheet_check(position, square, &error), "known ground has a sheet",
		                &error);
		Buildings buildings;
		Source no_rules = {.name = log.name};
		require_success(buildings_find(log, no_rules, square, &buildings, &error),
		                "a log that folds can be searched for buildings", &error);
		if (i)
			square_sheet_text(output, square, &buildings);
		else
			square_sheet_svg(position, output->titles, square, &buildings, output->out);
	}
}

static bool write_report(Source log, Titles titles, Buffer *out, Error *error)
{
	Replay replay;
	Summary summary = {0};
	bool ok = (replay_begin(&replay, log), true) && replay_all(&replay, error) &&
	          summary_make(&summary, log, &replay, NULL, titles, error) &&
	          report_html(&summary, out, error);
	summary_free(&summary);
	replay_free(&replay);
	return ok;
}

static void tell_story(Source log, StoryStyle style, Buffer *out)
{
	Replay replay = {0};
	Error error;
	require_success((replay_begin(&replay, log), true) && story_tell(&replay, style, out, &error),
	                "a log that folds has a story", &error);
	replay_free(&replay);
}

/* A real debrief takes thousands of playouts, so this one is made up. */
static void tell_causes(Source log, const Rules *rules, int last_turn, Buffer *out)
{
	const Debrief debrief = {
		.reading_count = 3,
		.readings = {{0, 10}, {last_turn / 2, 90}, {last_turn, 0}},
		.turning_point_count = 3,
		.turning_points = {0, 1, 2},
	};
	Buffer causes[TURNING_POINTS] = {0};
	Error error = {0};
	if (!causes_tell(log, rules, &(Asides){0}, &debrief, causes, &error))
		show(&error);
	for (int i = 0; i < TURNING_POINTS; i++) {
		buffer_add(out, buffer_span(&causes[i]));
		buffer_free(&causes[i]);
	}
}

static void draw_earlier_turn(Source log, TextOutput output, int turn)
{
	Replay replay = {0};
	Error error;
	if ((replay_begin(&replay, log), true) && replay_through_turn(&replay, turn, &error)) {
		output.position = replay.position;
		text_map(&output);
	} else {
		show(&error);
	}
	replay_free(&replay);
}

static void write_situation(Position *position, const Rules *rules, Buffer *out)
{
	Umpire umpire = {0};
	Prose prose = {0};
	umpire_attach(&umpire, rules, position);
	sitrep_write(&prose, &umpire, out);
	sitrep_write_records(&umpire, out);
	choices_write(&prose, &umpire, out);
	if (is_game(position))
		roster_write(&prose, &umpire, out);
	prose_free(&prose);
}

void draw_views(Source log, Position *position, const Rules *rules)
{
	Rng rng = rng_seeded(hash_of(log.text));
	Titles titles = titles_of(&rules->book);
	Buffer out = {0};
	Error error;
	TextOutput output = {position, &titles, {rng_below(&rng, 2), rng_below(&rng, 2)}, &out};

	write_situation(position, rules, &out);
	tell_story(log, (StoryStyle){.routine = rng_below(&rng, 2), .lulls = true}, &out);

	uint64_t slow = rng_below(&rng, 16);
	if (slow < 2 && position->mode == MODE_GAME)
		tell_causes(log, rules, position->turn, &out);
	else if (slow < 7)
		text_map(&output);
	else if (slow < 11)
		draw_sheets(log, &output, &rng);
	else if (slow < 13)
		draw_earlier_turn(log, output, (int)rng_below(&rng, (uint64_t)position->turn + 2));
	else if (slow < 15)
		svg_map(position, &titles, &out);
	else
		require_success(write_report(log, titles, &out, &error), "a log that folds has a report",
		                &error);
	check_text(&out);
	buffer_free(&out);
}
