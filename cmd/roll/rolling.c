/*
 * All that can be wrong is found before a byte is written. Dice and tables are checked as they are
 * read; the player's own dice can be judged only as they are used, so output waits until they are.
 */
#include "rolling.h"

#include <inttypes.h>

#include "sys/sys.h"
#include "text/text.h"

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
		rolling->log = roll_log_open(args);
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
	return roll_log_finish(rolling->log);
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
		rolling->rng = roll_log_rng(rolling->log);
	return (RollResult){.dice = dice, .thrown = rolling->cup.thrown_count > 0};
}

void rolling_end_line(Rolling *rolling, RollResult result)
{
	Buffer *out = &rolling->out;
	if (rolling->log) {
		roll_log_add(rolling->log, span_of(dice_text(result.dice)), result.table, result.total,
		             result.thrown, buffer_span(out));
		out->length = 0;
		return;
	}
	buffer_putc(out, '\n');
	if (out->length >= OUTPUT_BATCH_BYTES && !rolling->cup.thrown_count)
		output_flush(out);
}
