/* Takes the steps as the tools do, and checks that what they write reads back. */
#include <limits.h>
#include <stdlib.h>

#include "fuzz.h"
#include "play/play.h"
#include "rules/rules.h"
#include "story/story.h"
#include "text/text.h"
#include "world/world.h"

enum { LONGEST_DAY = 60, FEW_TURNS = 12 };

static void write_record(void *context, const Umpire *umpire, const Record *record, const Row *row)
{
	Trial *trial = context;
	write_told(&trial->prose, umpire, record, row, &trial->log);
}

Trial *trial_new(Span log, Position *position, const Rules *rules)
{
	Trial *trial = allocate(1, sizeof *trial);
	umpire_attach(&trial->umpire, rules, position);
	trial->umpire.listener = write_record;
	trial->umpire.context = trial;
	buffer_add(&trial->log, log);
	if (log.length && log.at[log.length - 1] != '\n')
		buffer_putc(&trial->log, '\n');
	return trial;
}

/* A name that comes straight from the rules still has its blanks and tabs. */
static void write_position(Umpire *umpire, Buffer *out)
{
	sitrep_write_records((View){umpire}, NULL, 0, false, out);
	for (size_t i = 0; i < out->length; i++)
		if (out->data[i] == '_' || out->data[i] == '\t')
			out->data[i] = ' ';
}

static void check_reads_back(Trial *trial)
{
	Buffer storage = {0}, played = {0}, read = {0};
	Source log;
	Replay replay = {0};
	Error error;
	require_success(source_decode(&log, "written", buffer_span(&trial->log), &storage, &error) &&
	                    (replay_begin(&replay, log), true) && replay_all(&replay, &error),
	                "what the steps write reads back", &error);
	write_position(&trial->umpire, &played);
	umpire_attach(&trial->umpire, trial->umpire.rules, replay.position);
	write_position(&trial->umpire, &read);
	require(span_equal(buffer_span(&played), buffer_span(&read)),
	        "what the steps write folds to the position that they left");
	replay_free(&replay);
	buffer_free(&storage);
	buffer_free(&played);
	buffer_free(&read);
}

void trial_finish(Trial *trial)
{
	if (trial->prose.failed)
		show(&trial->prose.error);
	else if (trial->umpire.position)
		check_reads_back(trial);
	prose_free(&trial->prose);
	buffer_free(&trial->log);
	free(trial);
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
		overrides.heading = (Compass)word_or_none(&compass_words, word, (int)overrides.heading);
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

static bool run_filter(Umpire *umpire, const Phase *phase, Span words, Error *error)
{
	const Position *position = umpire->position;
	bool done = true;
	umpire->overrides = phase->roll_at ? overrides_of(words) : (Overrides){0};
	Square square = position ? take_square(position, &words) : NOWHERE;
	if (!position)
		phase->look_up(umpire);
	else if (square && phase == &fight_phase)
		done = fight_at(umpire, square, span_trim(words), error);
	else if (square && phase->roll_at && !position->verdict)
		done = phase->roll_at(umpire, square, error);
	else
		phase_settle(umpire, phase);
	umpire->overrides = (Overrides){0};
	return done;
}

static bool obey(Umpire *umpire, Span words, Error *error)
{
	Span tool = span_take_word(&words);
	if (phase_named(tool))
		return run_filter(umpire, phase_named(tool), words, error);
	if (span_is(tool, "march"))
		return march(umpire, error);
	if (span_is(tool, "order"))
		return game_order(umpire, OUR_SIDE, span_trim(words), error);
	if (span_is(tool, "dice"))
		throw_dice(&umpire->thrown, words);
	return true;
}

void trial_command(Trial *trial, Span command)
{
	Error error = {0};
	size_t before = trial->log.length;
	if (obey(&trial->umpire, command, &error))
		return;
	show(&error);
	require(trial->log.length == before, "a step that fails has recorded nothing");
}

/* Takes any one choice of the first decision, having put them all into words. */
static void decide(Trial *trial, Rng *rng)
{
	Decision decision;
	Buffer words = {0};
	Error error = {0};
	if (discoveries_due(trial->umpire.position) ||
	    !decisions_open((View){&trial->umpire}, &decision, 1))
		return;
	choices_write(&trial->prose, (View){&trial->umpire}, &words);
	buffer_free(&words);
	int choice = (int)rng_below(rng, (uint64_t)decision.choice_count);
	if (!decision_take(&trial->umpire, &decision, choice, &error))
		show(&error);
}

static void finish_turn(Trial *trial, Rng *rng)
{
	for (int i = 0; phase_at(i); i++) {
		if (phase_at(i) == &tactics_phase && is_game(trial->umpire.position) && rng_below(rng, 2))
			decide(trial, rng);
		trial_command(trial, span_of(kind_name(phase_at(i)->kind)));
	}
}

void trial_play_on(Trial *trial)
{
	const Position *position = trial->umpire.position;
	Rng rng = rng_seeded(hash_of(buffer_span(&trial->log)));
	int turns = position->mode == MODE_GAME ? LONGEST_DAY : FEW_TURNS;
	for (; turns && !is_over(position); turns--) {
		finish_turn(trial, &rng);
		trial_command(trial, span_of("march"));
	}
}
