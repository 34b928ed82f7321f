/* The filters that roll one phase of a turn: in a log, or as look-ups with none. */
#include "sys/sys.h"

enum { MAX_LOOKUPS = 1000 * 1000 * 1000, FLUSH_BYTES = 32 * 1024 };

/* Adds the flags that would give what the rules have asked for. */
static _Noreturn void die_with_cure(Error *error)
{
	if (error->cure == NEEDS_HEADING)
		error_append(error,
		             " (--heading east, --heading north or --heading south; --road or --trail)");
	die(error);
}

static bool has_options(const Args *args)
{
	for (Option option = 0; option < OPTION_COUNT; option++)
		if (args_has(args, option))
			return true;
	return args->thrown[0];
}

/* Most stages of most turns only copy, and loading the tables would be half of their work. */
ExitStatus session_settle(const Args *args, LogFile log, const Phase *phase)
{
	const Position *position = log.replay.position;
	bool has_work = !phase_is_idle(position, phase);
	Error error;
	if (!replay_check_playable(&log.replay, &error))
		die(&error);
	/* The muster has checked one of our scenarios, and march and keep check it again. */
	bool has_own_rules = log.replay.rules.length && !position->scenario.name.length;
	if (!has_work && !has_options(args) && !has_own_rules) {
		copy_log(&log, 0);
		logfile_free(&log);
		return output_finish(&(Buffer){0});
	}
	Session *session = session_on_log(args, log);
	if (phase->kind == KIND_BEND && !check_ways_are_plain(&session->umpire, &error))
		die_with_cure(&error);
	if (has_work)
		phase_settle(&session->umpire, phase);
	return session_finish(session);
}

static ExitStatus roll_at(const Args *args, const Phase *phase, LogFile log)
{
	Session *session = session_on_log(args, log);
	Umpire *umpire = &session->umpire;
	Square square = session_square(session, args->operands[0]);
	Error error;
	if ((umpire->position->verdict && !check_game_goes_on(umpire->position, &error)) ||
	    !phase->roll_at(umpire, square, &error))
		die_with_cure(&error);
	return session_finish(session);
}

static ExitStatus look_up(const Args *args, const Phase *phase)
{
	int64_t count = args_number(args, OPT_COUNT, 1, MAX_LOOKUPS, 1);
	Session *session = session_by_hand(args);
	const Thrown *thrown = &session->umpire.thrown;
	/* A single look-up in a pipe may be the start of a walk, which carries its rules. */
	session->writes_rules = !args_has(args, OPT_COUNT) && !isatty(STDOUT_FILENO);
	while (count--) {
		phase->look_up(&session->umpire);
		/* Once the player's dice are used up, nothing can fail later. */
		if (session->added.length > FLUSH_BYTES && thrown->used == thrown->count) {
			session_check(session);
			output_flush(&session->added);
		}
	}
	return session_finish(session);
}

static ExitStatus look_up_numbers(const Args *args, const Phase *phase, Input input)
{
	if (args_has(args, OPT_DICE) || args->thrown[0])
		die_usage("the numbers on standard input are your dice; leave out --dice");
	Session *session = session_by_hand(args);
	for (Lines lines = lines_of(input.source); lines_next(&lines);) {
		Span line = lines.line.text;
		Span dice = span_trim(span_take_until(&line, '#'));
		Error error;
		if (!dice.length)
			continue;
		if (!session_throw(session, dice))
			die_at(lines.line, "not a die roll; give numbers alone, or a log alone");
		phase->look_up(&session->umpire);
		if (!umpire_check_thrown(&session->umpire, &error)) {
			error_locate(&error, lines.line, NULL);
			die(&error);
		}
	}
	input_free(&input);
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

LogFile phase_tool_read(const Args *args)
{
	if (args_has(args, OPT_COUNT) || has_no_log_on_input(args))
		return (LogFile){0};
	Input input = input_read_piped("; for one look-up, add -n 1");
	return holds_numbers(input.source) ? (LogFile){.input = input} : logfile_replay(input);
}

ExitStatus phase_tool_run_on(const Args *args, const Phase *phase, LogFile fed)
{
	const char *tool = args->tool->name, *operand = args->operands[0];
	if (fed.replay.position)
		return operand ? roll_at(args, phase, fed) : session_settle(args, fed, phase);
	if (operand && square_parse(span_of(operand), &(Square){0}))
		die_usage("a square needs a log: %s %s <game.log", tool, operand);
	if (operand)
		die_usage(
			"'%s' is not a square; a log goes on standard input (%s <game.log) or after vedette -f",
			operand, tool);
	return fed.input.bytes.length ? look_up_numbers(args, phase, fed.input) : look_up(args, phase);
}

ExitStatus phase_tool_run(const Args *args, const Phase *phase)
{
	return phase_tool_run_on(args, phase, phase_tool_read(args));
}
