/*
 * All that can be wrong is found before a byte is written. Dice and tables are checked as they are
 * read; the player's own dice can be judged only as they are used, so output waits until they are.
 */
#include "roll.h"

#include "story/story.h"

enum { MAX_LOGGED = 10 * 1000 };

static void read_thrown(Rolling *rolling, const char *list)
{
	Cup *cup = &rolling->cup;
	Span rest = span_of(list);
	for (bool more = true; more; cup->thrown_count++) {
		Span number;
		more = span_split(rest, ',', &number, &rest);
		if (cup->thrown_count == MAX_FACES_GIVEN ||
		    !number_signed(span_trim(number), -INT64_MAX, INT64_MAX,
		                   &rolling->thrown[cup->thrown_count]))
			die_usage("--dice takes up to %d numbers that you threw, as in -d 3,5, not '%s'",
			          MAX_FACES_GIVEN, list);
	}
	cup->summed = cup->thrown_count == 1;
}

static void write_roll(void *context, const Umpire *umpire, const Record *record, const Row *row)
{
	Rolling *rolling = context;
	Span sentence = span_trim(utf8_head(buffer_span(&rolling->out), MAX_SENTENCE_BYTES));
	(void)umpire, (void)row;
	session_write_rules(rolling->log);
	record_write(record, sentence, &rolling->log->added);
	if (rolling->log->added.length > MAX_INPUT_BYTES)
		die_usage("so many rolls would pass a log's limit of %d MB; give a smaller --count",
		          MAX_INPUT_BYTES >> 20);
}

/* If nothing is fed to standard input, the rolls begin a log of their own. */
static void open_log(Rolling *rolling, const Args *args)
{
	/* roll uses the thrown dice itself, so the session must not take them. */
	rolling->log_args = *args;
	rolling->log_args.value[OPT_DICE] = NULL;
	rolling->log = has_no_log_on_input(args)
	                   ? session_new_log(&rolling->log_args)
	                   : session_on_log(&rolling->log_args, logfile_read(NULL));
	rolling->log->umpire.listener = write_roll;
	rolling->log->umpire.context = rolling;
}

static void log_roll(Rolling *rolling, RollResult result)
{
	Buffer die = {0};
	for (Span rest = span_of(dice_text(result.dice)); rest.length;)
		buffer_add(&die, span_take_word(&rest));
	Throws throws = {
		1, {{.die = buffer_string(&die), .face = result.total, .by_player = result.thrown}}};
	Record record = {.kind = KIND_ROLL, .dice = &throws, .rolled = {result.table, result.total}};
	umpire_record(&rolling->log->umpire, &record, NULL);
	buffer_free(&die);
}

void rolling_begin(Rolling *rolling, const Args *args)
{
	bool logs = args_has(args, OPT_LOG);
	*rolling = (Rolling){
		.count = args_number(args, OPT_COUNT, 0, logs ? MAX_LOGGED : INT64_MAX, 1),
		.verbose = args_has(args, OPT_VERBOSE),
		.cup = {.rng = &rolling->rng, .thrown = rolling->thrown},
	};
	if (args_has(args, OPT_DICE))
		read_thrown(rolling, args->value[OPT_DICE]);
	if (logs)
		open_log(rolling, args);
	else
		rolling->rng = rng_seeded(args_seed(args));
}

static void check_none_left(const Cup *cup)
{
	if (cup->thrown_count)
		die_input("the %" PRId64 " that you threw is left over; give no more dice than are rolled",
		          cup->thrown[0]);
}

ExitStatus rolling_finish(Rolling *rolling)
{
	check_none_left(&rolling->cup);
	if (!rolling->log)
		return output_finish(&rolling->out);
	buffer_free(&rolling->out);
	return session_finish(rolling->log);
}

bool rolling_has_round(const Rolling *rolling, int64_t round)
{
	/* Every round that has dice takes one of the player's, so by now they must all be used. */
	if (round == MAX_FACES_GIVEN)
		check_none_left(&rolling->cup);
	return round < rolling->count;
}

RollResult rolling_begin_line(Rolling *rolling, const Dice *dice)
{
	if (rolling->log)
		rolling->rng = rng_seeded(umpire_key(&rolling->log->umpire, &(Record){.kind = KIND_ROLL}));
	return (RollResult){.dice = dice, .thrown = rolling->cup.thrown_count > 0};
}

void rolling_end_line(Rolling *rolling, RollResult result)
{
	Buffer *out = &rolling->out;
	if (rolling->log) {
		log_roll(rolling, result);
		out->length = 0;
		return;
	}
	buffer_putc(out, '\n');
	if (out->length >= OUTPUT_BATCH_BYTES && !rolling->cup.thrown_count)
		output_flush(out);
}
