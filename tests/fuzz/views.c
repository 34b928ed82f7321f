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

static void draw_sheets(const TextOutput *output, Rng *rng)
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
		if (i)
			square_sheet_text(output, square);
		else
			square_sheet_svg(position, output->titles, square, output->out);
	}
}

/* Without rules the report has no debrief, which would take thousands of playouts. */
static void write_report(Source log, Titles titles, bool is_page, Buffer *out)
{
	Replay replay;
	Summary summary = {0};
	Error error;
	replay_begin(&replay, log);
	require_success(replay_all(&replay, &error) &&
	                    summary_make(&summary, &replay, NULL, titles, &error),
	                "a log that folds has a report", &error);
	if (is_page)
		page_write(&summary, markup_splice, out);
	else
		history_write(&summary, 1, (Document){.out = out});
	summary_free(&summary);
	replay_free(&replay);
}

static void check_picture(Side side, const Rules *rules, Source log, Buffer *out)
{
	Buffer picture = {0};
	Replay replay;
	Error error;
	write_picture(side, rules, log, &picture);
	replay_begin(&replay, (Source){"picture", buffer_span(&picture)});
	require_success(replay_all(&replay, &error), "what a side knows is a log too", &error);
	buffer_add(out, buffer_span(&picture));
	replay_free(&replay);
	buffer_free(&picture);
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
	sitrep_write(&prose, (View){&umpire}, out);
	sitrep_write_records((View){&umpire}, NULL, 0, false, out);
	choices_write(&prose, (View){&umpire}, out);
	if (is_game(position))
		roster_write(&prose, (View){&umpire}, out);
	prose_free(&prose);
}

void draw_views(Source log, Position *position, const Rules *rules)
{
	Rng rng = rng_seeded(hash_of(log.text));
	Titles titles = titles_of(&rules->book);
	Buffer out = {0};
	TextOutput output = {position, &titles, {rng_below(&rng, 2), rng_below(&rng, 2)}, &out};

	write_situation(position, rules, &out);
	story_tell(log, 0, (Telling)rng_below(&rng, TELL_BARE_SENTENCES + 1), &out);

	uint64_t slow = rng_below(&rng, 16);
	Side side = slow ? OUR_SIDE : ENEMY_SIDE;
	if (slow < 2 && needs_picture(position, side))
		check_picture(side, rules, log, &out);
	else if (slow < 7)
		text_map(&output);
	else if (slow < 11)
		draw_sheets(&output, &rng);
	else if (slow < 13)
		draw_earlier_turn(log, output, (int)rng_below(&rng, (uint64_t)position->turn + 2));
	else if (slow < 15)
		svg_map(position, &titles, &out);
	else
		write_report(log, titles, rng_below(&rng, 2), &out);
	check_text(&out);
	buffer_free(&out);
}
