/* Takes the steps as the tools do, and checks that what they write reads back. */
#include <limits.h>
#include <stdlib.h>

#include "fuzz.h"
#include "game/due.h"
#include "rules/study.h"
#include "text/number.h"
#include "view/prose/sentence.h"
#include "view/sitrep.h"

enum { LONGEST_DAY = 60, FEW_TURNS = 12 };

static const struct {
	const char *name;
	const TableSteps *steps;
} pipeline[] = {
	{"bend", &bend_steps},       {"ford", &ford_steps},         {"bridge", &bridge_steps},
	{"contact", &contact_steps}, {"followup", &followup_steps}, {"tactics", &tactics_steps},
};

static void write_record(void *context, const Umpire *umpire, const Record *record, const Row *row)
{
	Game *game = context;
	record_write(record, sentence_for(&game->teller, umpire, record, row), &game->log);
}

Game *game_new(Span log, Position *position, const Rules *rules)
{
	Game *game = calloc(1, sizeof *game);
	require(game && position, "there is memory for a game");
	game->umpire.position = position;
	game->umpire.rules = rules;
	game->umpire.listener = write_record;
	game->umpire.context = game;
	buffer_add(&game->log, log);
	if (log.length && log.at[log.length - 1] != '\n')
		buffer_putc(&game->log, '\n');
	return game;
}

static void check_reads_back(const Game *game)
{
	Buffer storage = {0}, played = {0}, read = {0};
	Source log;
	Replay replay = {0};
	Error error;
	require_success(source_decode(&log, "written", buffer_span(&game->log), &storage, &error) &&
	                    replay_begin(&replay, log, &error) && replay_all(&replay, &error),
	                "what the steps write reads back", &error);
	sitrep_write(game->umpire.position, game->umpire.rules, &played);
	sitrep_write(replay.position, game->umpire.rules, &read);
	require(span_equal(buffer_span(&played), buffer_span(&read)),
	        "what the steps write folds to the position that they left");
	replay_free(&replay);
	buffer_free(&storage);
	buffer_free(&played);
	buffer_free(&read);
}

void game_finish(Game *game)
{
	if (game->teller.failed)
		show(&game->teller.error);
	else if (game->umpire.position->mode != MODE_LOOKUPS)
		check_reads_back(game);
	teller_free(&game->teller);
	buffer_free(&game->log);
	free(game);
}

static void throw_dice(Thrown *thrown, Span words)
{
	thrown->count = thrown->used = 0;
	while (thrown->count < MAX_THROWN &&
	       number_int(span_take_word(&words), -INT_MAX, INT_MAX, &thrown->face[thrown->count]))
		thrown->count++;
}

static int word_or_none(const Words *list, Span word, int otherwise)
{
	int index = words_find(list, word);
	return index < 0 ? otherwise : index;
}

static Overrides overrides_of(Span words)
{
	Overrides overrides = {0};
	for (Span word; (word = span_take_word(&words)).length;) {
		overrides.heading = (Compass)word_or_none(&heading_words, word, (int)overrides.heading);
		overrides.way = (Way)word_or_none(&way_words, word, (int)overrides.way);
		overrides.side = (Side)word_or_none(&side_words, word, (int)overrides.side);
		overrides.other_known |= span_is(word, "other-known");
		overrides.crossing |= span_is(word, "crossing");
		overrides.field |= span_is(word, "field");
		overrides.leader |= span_is(word, "leader");
		overrides.enemy_leader |= span_is(word, "enemy-leader");
		overrides.flank |= span_is(word, "flank");
		overrides.withdraw |= span_is(word, "withdraw");
		overrides.both |= span_is(word, "both");
	}
	overrides.both &= overrides.side == NO_SIDE;
	return overrides;
}

/* NOWHERE unless the words begin with a square of the board. */
static Square take_square(const Position *position, Span *words)
{
	Square square;
	bool named = square_parse(span_take_word(words), &square);
	return named && board_has(&position->scenario.board, square) ? square : NOWHERE;
}

static bool roll_table(Umpire *umpire, const TableSteps *steps, Span words, Error *error)
{
	bool done = true;
	umpire->overrides = overrides_of(words);
	Square square = take_square(umpire->position, &words);
	if (umpire->position->mode == MODE_LOOKUPS)
		steps->look_up(umpire);
	else if (square && !umpire->position->verdict)
		done = steps->roll_at(umpire, square, error);
	else if (!umpire->position->verdict)
		steps->settle(umpire);
	umpire->overrides = (Overrides){0};
	return done;
}

static bool obey(Umpire *umpire, Span words, Error *error)
{
	Span tool = span_take_word(&words);
	for (size_t i = 0; i < COUNT_OF(pipeline); i++)
		if (span_is(tool, pipeline[i].name))
			return roll_table(umpire, pipeline[i].steps, words, error);
	if (span_is(tool, "march"))
		return march(umpire, error);
	if (span_is(tool, "order"))
		return give_order(umpire, span_trim(words), error);
	if (span_is(tool, "dice"))
		throw_dice(&umpire->thrown, words);
	if (span_is(tool, "fight")) {
		Square square = take_square(umpire->position, &words);
		if (square)
			return fight_at(umpire, square, span_trim(words), error);
		fight_settle(umpire);
	}
	return true;
}

void game_command(Game *game, Span command)
{
	Error error = {0};
	size_t before = game->log.length;
	if (obey(&game->umpire, command, &error))
		return;
	show(&error);
	require(game->log.length == before, "a step that fails has recorded nothing");
}

static void play_turn(Game *game)
{
	game_command(game, span_of("march"));
	for (size_t i = 0; i < COUNT_OF(pipeline); i++)
		game_command(game, span_of(pipeline[i].name));
	game_command(game, span_of("fight"));
}

void game_play_on(Game *game)
{
	const Position *position = game->umpire.position;
	Error error;
	if (study_check((Plan){position, game->umpire.rules, false}, &error) &&
	    position->turns - position->turn <= LONGEST_DAY)
		play_to_end(&game->umpire);
	for (int turn = 0; turn < FEW_TURNS && !is_over(position); turn++)
		play_turn(game);
}
