#include "sys/sys.h"

enum { MAX_LOOKUPS = 1000 * 1000 * 1000, FLUSH_BYTES = 32 * 1024 };

static ExitStatus look_up(const Args *args, const Phase *phase, Overrides overrides)
{
	int64_t count = args_number(args, OPT_COUNT, 1, MAX_LOOKUPS, 1);
	Session *session = session_by_hand(args);
	const Thrown *thrown = &session->umpire.thrown;
	session->umpire.overrides = overrides;
	/* A single look-up in a pipe may be the start of a walk, which carries its rules. */
	session->writes_rules = !args_has(args, OPT_COUNT) && !isatty(STDOUT_FILENO);
	while (count--) {
		phase->look_up(&session->umpire);
		if (session->added.length > FLUSH_BYTES && thrown->used == thrown->count)
			session_flush(session);
	}
	return session_finish(session);
}

/* No record begins with a digit or a sign, so the first word decides. */
static bool holds_numbers(Source source)
{
	for (Lines lines = lines_of(source); lines_next(&lines);) {
		Span line = span_trim(lines.line.text);
		if (line.length && line.at[0] != '#')
			return is_digit(line.at[0]) || line.at[0] == '-' || line.at[0] == '+';
	}
	return false;
}

static ExitStatus look_up_numbers(const Args *args, const Phase *phase, Overrides overrides,
                                  Input input)
{
	if (args_has(args, OPT_DICE) || args->thrown[0])
		die_usage("the numbers on standard input are your dice; leave out --dice");
	Session *session = session_by_hand(args);
	session->umpire.overrides = overrides;
	for (Lines lines = lines_of(input.source); lines_next(&lines);) {
		Span line = lines.line.text;
		Span dice = span_trim(span_take_until(&line, '#'));
		Error error;
		if (!dice.length)
			continue;
		if (session_throw(session, dice)) {
			phase->look_up(&session->umpire);
			if (umpire_check_thrown(&session->umpire, &error))
				continue;
		} else {
			error_set(&error, BAD_INPUT, "not a die roll; give numbers alone, or a log alone");
		}
		error_locate(&error, lines.line, NULL);
		die(&error);
	}
	input_free(&input);
	return session_finish(session);
}

static ExitStatus roll_at(const Args *args, const Phase *phase, Overrides overrides, LogFile log)
{
	Session *session = session_on_log(args, log);
	Umpire *umpire = &session->umpire;
	Square square = session_square(session, args->operands[0]);
	Error error;
	umpire->overrides = overrides;
	if ((umpire->position->verdict && !check_game_goes_on(umpire->position, &error)) ||
	    !phase->roll_at(umpire, square, &error))
		die_with_cure(&error);
	return session_finish(session);
}

static void refuse_operand(const Args *args)
{
	const char *tool = args->tool->name;
	Square square;
	if (args->operand_count && square_parse(span_of(args->operands[0]), &square))
		die_usage("a square needs a log: %s %s <game.log", tool, args->operands[0]);
	if (args->operand_count)
		die_usage(
			"'%s' is not a square; a log goes on standard input (%s <game.log) or after vedette -f",
			args->operands[0], tool);
}

Feed phase_tool_read(const Args *args)
{
	if (args_has(args, OPT_COUNT) || has_no_log_on_input(args))
		return (Feed){.kind = FED_NOTHING};
	Input input = input_read(NULL);
	if (input_is_empty(&input))
		die_input(
			"the input is empty, so an earlier stage has failed; for one look-up, say %s -n 1. "
			"If '>' has emptied a saved game, FILE~ is the backup that keep left",
			args->tool->name);
	if (holds_numbers(input.source))
		return (Feed){.kind = FED_NUMBERS, .log.input = input};
	return (Feed){FED_LOG, logfile_fold(input)};
}

ExitStatus phase_tool_run_on(const Args *args, const Phase *phase, Overrides overrides, Feed feed)
{
	if (feed.kind == FED_LOG)
		return args->operand_count ? roll_at(args, phase, overrides, feed.log)
		                           : session_settle(args, feed.log, phase, overrides);
	refuse_operand(args);
	return feed.kind == FED_NUMBERS ? look_up_numbers(args, phase, overrides, feed.log.input)
	                                : look_up(args, phase, overrides);
}

ExitStatus phase_tool_run(const Args *args, const Phase *phase, Overrides overrides)
{
	return phase_tool_run_on(args, phase, overrides, phase_tool_read(args));
}
