/*
 * All that can be wrong is found before a byte is written. Dice and tables are checked as they are
 * read; the player's own dice can be judged only as they are used, so output waits until they are.
 */
#include "sys/rolling.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "sys/expressions.h"
#include "sys/roll_log.h"
#include "sys/shelf.h"
#include "sys/totals.h"
#include "table/nest.h"
#include "text/number.h"
#include "view/distribution.h"

enum { MAX_THROWN = 200, MAX_LOGGED = 10 * 1000 };

typedef struct {
	int64_t count;
	bool verbose;
	RollLog *log; /* or NULL */
	Rng rng;
	Cup cup;
	int64_t thrown[MAX_THROWN];
	Buffer out;
} Rolling;

static void read_thrown(Rolling *rolling, const char *list)
{
	Cup *cup = &rolling->cup;
	Span rest = span_of(list);
	for (bool more = true; more; cup->thrown_count++) {
		Span number;
		more = span_split(rest, ',', &number, &rest);
		if (cup->thrown_count == MAX_THROWN ||
		    !number_signed(span_trim(number), -INT64_MAX, INT64_MAX,
		                   &rolling->thrown[cup->thrown_count]))
			die_usage("--dice takes up to %d numbers that you threw, as in -d 3,5, not '%s'",
			          MAX_THROWN, list);
	}
	cup->summed = cup->thrown_count == 1;
}

static void begin(Rolling *rolling, const Args *args)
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

static ExitStatus finish(Rolling *rolling)
{
	check_none_left(&rolling->cup);
	if (!rolling->log)
		return output_finish(&rolling->out);
	buffer_free(&rolling->out);
	return roll_log_finish(rolling->log);
}

/* What a log records of one roll, besides its line. */
typedef struct {
	const Dice *dice;
	Span table;
	int64_t total;
	bool thrown;
} Fall;

static Fall begin_line(Rolling *rolling, const Dice *dice)
{
	if (rolling->log)
		rolling->rng = roll_log_rng(rolling->log);
	return (Fall){.dice = dice, .thrown = rolling->cup.thrown_count > 0};
}

static void end_line(Rolling *rolling, Fall fall)
{
	Buffer *out = &rolling->out;
	if (out->failed)
		die_input("out of memory");
	if (rolling->log) {
		roll_log_add(rolling->log, span_of(dice_text(fall.dice)), fall.table, fall.total,
		             fall.thrown, buffer_span(out));
		out->length = 0;
		return;
	}
	buffer_putc(out, '\n');
	if (out->length >= OUTPUT_BATCH_BYTES && !rolling->cup.thrown_count)
		output_flush(out);
}

static void roll_once(Rolling *rolling, const Dice *dice)
{
	Error error;
	Buffer *out = &rolling->out, *working = rolling->verbose || rolling->log ? out : NULL;
	Fall fall = begin_line(rolling, dice);
	if (working)
		buffer_printf(out, "%s: ", dice_title(dice));
	if (!dice_throw(dice, &rolling->cup, working, &fall.total, &error))
		die(&error);
	if (working)
		buffer_puts(out, " = ");
	number_add(out, fall.total);
	end_line(rolling, fall);
}

static void roll_rounds(Rolling *rolling, Dice *const *dice, size_t count)
{
	if (count == 1 && !rolling->verbose && !rolling->log && !rolling->cup.thrown_count) {
		totals_print(dice[0], &rolling->rng, rolling->count, &rolling->out);
		return;
	}
	for (int64_t round = 0; round < rolling->count; round++) {
		/* Every round that has dice takes one of the player's. */
		if (round == MAX_THROWN)
			check_none_left(&rolling->cup);
		for (size_t i = 0; i < count; i++)
			roll_once(rolling, dice[i]);
	}
}

ExitStatus roll_operands(const Args *args)
{
	Expressions expressions = expressions_read(args);
	Rolling rolling;
	begin(&rolling, args);
	roll_rounds(&rolling, expressions.dice, expressions.count);
	expressions_free(&expressions);
	return finish(&rolling);
}

/* With no `rolling`, only checks the line. */
static bool roll_line(Rolling *rolling, Origin line, Error *error)
{
	Span rest = line.text, text = span_trim(span_take_until(&rest, '#'));
	if (!text.length)
		return true;
	Dice *dice = dice_parse_labelled(text, line, error);
	if (!dice)
		return false;
	if (rolling)
		roll_rounds(rolling, &dice, 1);
	dice_free(dice);
	return true;
}

/* A slip at the keyboard is no reason to stop. Returns whether there was none. */
static bool converse(Rolling *rolling)
{
	Error error;
	bool faultless = true;
	char *line = NULL;
	size_t capacity = 0;
	for (ssize_t length; (length = getline(&line, &capacity, stdin)) > 0;) {
		Span rest = {line, (size_t)length};
		if (!roll_line(rolling, (Origin){.text = span_take_until(&rest, '\n')}, &error)) {
			warn(&error);
			faultless = false;
		}
		output_flush(&rolling->out);
	}
	free(line);
	return faultless;
}

ExitStatus roll_input_lines(const Args *args)
{
	Rolling rolling;
	Error error;
	begin(&rolling, args);
	if (isatty(STDIN_FILENO)) {
		bool faultless = converse(&rolling);
		return finish(&rolling) == EXIT_OK && faultless ? EXIT_OK : EXIT_BAD_INPUT;
	}
	Input input = input_read(NULL);
	for (int pass = 0; pass < 2; pass++)
		for (Lines lines = lines_of(input.source); lines_next(&lines);)
			if (!roll_line(pass ? &rolling : NULL, lines.line, &error))
				die(&error);
	input_free(&input);
	return finish(&rolling);
}

static void explain_total(const Table *table, int32_t modifier, int64_t total, Buffer *out)
{
	if (modifier)
		buffer_printf(out, " %+" PRId32 "%s", modifier, dice_digits(table->die) ? " faces" : "");
	buffer_printf(out, " = %" PRId64, total);
	if (table_is_past_end(table, total))
		buffer_puts(out, ", past the end, so the end row");
	buffer_puts(out, ": ");
}

static void look_up_once(Rolling *rolling, const Book *book, const Table *table, int32_t modifier)
{
	Error error;
	Buffer *out = &rolling->out, *working = rolling->verbose ? out : NULL;
	Fall fall = begin_line(rolling, table->die);
	fall.table = table->name;
	if (working) {
		describe_table(table, out);
		buffer_putc(out, ' ');
	}
	if (!working && !fall.thrown)
		fall.total = dice_roll(table->die, &rolling->rng);
	else if (!table_throw(table, &rolling->cup, working, &fall.total, &error))
		die(&error);
	fall.total = table_modify(table, fall.total, modifier);
	const Row *row = table_row(table, fall.total);
	if (!row)
		die_input("no row covers %" PRId64 "; widen one to take it", fall.total);
	if (working)
		explain_total(table, modifier, fall.total, out);
	if (!book_expand_from_cup(book, row, &rolling->cup, out, &error))
		die(&error);
	if (working || !row->text.length)
		describe_effects(row, out);
	end_line(rolling, fall);
}

ExitStatus roll_on_table(const Args *args)
{
	Rolling rolling;
	Shelf shelf;
	Error error;
	int32_t modifier;
	begin(&rolling, args);
	shelf_open(&shelf, args, args->value[OPT_TABLE],
	           rolling.log ? roll_log_book(rolling.log) : NULL);
	const Table *table = shelf_table_to_roll(&shelf, args, &modifier);
	if (!book_check_nesting(shelf.book, table, &error))
		die(&error);
	for (int64_t round = 0; round < rolling.count; round++) {
		if (round == MAX_THROWN)
			check_none_left(&rolling.cup);
		look_up_once(&rolling, shelf.book, table, modifier);
	}
	ExitStatus status = finish(&rolling);
	shelf_close(&shelf);
	return status;
}
