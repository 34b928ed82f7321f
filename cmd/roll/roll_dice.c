#include "roll_dice.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "rolling.h"
#include "sys/sys.h"
#include "text/text.h"

static void roll_once(Rolling *rolling, const Dice *dice)
{
	Error error;
	Buffer *out = &rolling->out, *working = rolling->verbose || rolling->log ? out : NULL;
	RollResult result = rolling_begin_line(rolling, dice);
	if (working)
		buffer_printf(out, "%s: ", dice_title(dice));
	if (!dice_throw(dice, &rolling->cup, working, &result.total, &error))
		die(&error);
	if (working)
		buffer_puts(out, " = ");
	number_add(out, result.total);
	rolling_end_line(rolling, result);
}

static void roll_rounds(Rolling *rolling, Dice *const *dice, size_t count)
{
	if (count == 1 && !rolling->verbose && !rolling->log && !rolling->cup.thrown_count) {
		totals_print(dice[0], &rolling->rng, rolling->count, &rolling->out);
		return;
	}
	for (int64_t round = 0; rolling_has_round(rolling, round); round++)
		for (size_t i = 0; i < count; i++)
			roll_once(rolling, dice[i]);
}

ExitStatus roll_operands(const Args *args)
{
	Expressions expressions = expressions_read(args);
	Rolling rolling;
	rolling_begin(&rolling, args);
	roll_rounds(&rolling, expressions.dice, expressions.count);
	expressions_free(&expressions);
	return rolling_finish(&rolling);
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

/* Answers each line as it is typed, and goes on after a bad one. Returns whether all were good. */
static bool roll_typed_lines(Rolling *rolling)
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
	rolling_begin(&rolling, args);
	if (isatty(STDIN_FILENO)) {
		bool faultless = roll_typed_lines(&rolling);
		return rolling_finish(&rolling) == EXIT_OK && faultless ? EXIT_OK : EXIT_BAD_INPUT;
	}
	Input input = input_read(NULL);
	for (int pass = 0; pass < 2; pass++)
		for (Lines lines = lines_of(input.source); lines_next(&lines);)
			if (!roll_line(pass ? &rolling : NULL, lines.line, &error))
				die(&error);
	input_free(&input);
	return rolling_finish(&rolling);
}
