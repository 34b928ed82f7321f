#include "sys/sys.h"

static void check_log_size(size_t bytes)
{
	if (bytes >= MAX_INPUT_BYTES)
		die_input("the log would pass the limit of %d MB; begin a new one", MAX_INPUT_BYTES >> 20);
}

static void write_record(void *context, const Umpire *umpire, const Record *record, const Row *row)
{
	Session *session = context;
	if (record->kind != KIND_GAME)
		session_write_rules(session);
	Span sentence = sentence_for(&session->teller, umpire, record, row);
	if (!session->quiet) {
		record_write(record, sentence, &session->added);
	} else if (sentence.length) {
		buffer_add(&session->added, sentence);
		buffer_putc(&session->added, '\n');
	}
	if (umpire->position)
		check_log_size(session->added.length);
}

void session_write_rules(Session *session)
{
	Error error;
	for (int i = 0; session->writes_rules && !session->quiet && i < session->house_count; i++)
		if (!carry_rules(session->umpire.position, &session->rules, session->house[i],
		                 &session->added, &error))
			die(&error);
	session->writes_rules = false;
}

bool session_throw(Session *session, Span dice)
{
	Thrown *thrown = &session->umpire.thrown;
	thrown->count = thrown->used = 0;
	while (dice.length) {
		Span item = span_take_until(&dice, ',');
		do {
			if (thrown->count == MAX_THROWN || !number_int(span_take_word(&item), -INT_MAX, INT_MAX,
			                                               &thrown->face[thrown->count++]))
				return false;
		} while (span_trim(item).length);
	}
	return thrown->count > 0;
}

static void read_rules_files(Session *session)
{
	const char *name = session->args->value[OPT_SCENARIO];
	BuiltinScenario scenario = {0};
	Error error;
	if (name && !builtin_scenario_named(span_of(name), &scenario, &error))
		die(&error);
	if (scenario.own_rules.length) {
		session->house[session->house_count++] = scenario.source;
		session->scenario = scenario.name;
	}
	size_t total = session->house[0].text.length;
	for (int i = 0; i < session->args->rules_count; i++) {
		Input *file = &session->house_files[i];
		*file = input_read(session->args->rules[i]);
		session->house[session->house_count++] = file->source;
		total += file->source.text.length + 1;
		if (total > MAX_RULES_BYTES)
			die_input("%s: the house rules are over the limit of %d MB; remove some",
			          file->source.name, MAX_RULES_BYTES >> 20);
	}
}

static Session *begin(const Args *args, Position *position)
{
	Session *session = allocate(1, sizeof *session);
	const char *dice = args->value[OPT_DICE];
	session->args = args;
	session->quiet = args_has(args, OPT_QUIET);
	session->umpire.position = position;
	session->umpire.listener = write_record;
	session->umpire.context = session;
	if (args_has(args, OPT_SEED) || !position || !position->seed.given)
		session->umpire.seed = args_seed(args);
	session->umpire.writes_seed = args_has(args, OPT_SEED);
	if (dice && !session_throw(session, span_of(dice)))
		die_usage("--dice takes up to %d numbers, as in 3,5, not '%s'", MAX_THROWN, dice);
	read_rules_files(session);
	return session;
}

static void attach_rules(Session *session, bool has_house_rules)
{
	Error error;
	if (has_house_rules && !phrases_check(&session->rules, &error))
		die(&error);
	umpire_attach(&session->umpire, &session->rules, session->umpire.position);
}

static void load_rules_files(Session *session)
{
	Error error;
	for (int i = 0; i < session->args->rules_count; i++)
		if (input_is_empty(&session->house_files[i]))
			die_input("%s is empty; 'roll --show contact' prints a table to start from",
			          session->house_files[i].source.name);
	if (!rules_load_files(&session->rules, session->house, session->house_count, &error))
		die(&error);
	attach_rules(session, session->house_count > 0);
}

Session *session_new_log(const Args *args)
{
	Position *position = position_new();
	Session *session = begin(args, position);
	load_rules_files(session);
	session->writes_rules = true;
	return session;
}

static void read_option(const char *text, Field field, void *member)
{
	Error error;
	if (text && !field_read(&field, span_of(text), (Origin){0}, member, &error))
		die_usage("--%s", error.message);
}

Session *session_muster(const Args *args)
{
	Setup setup = {
		.turns = (int)args_number(args, OPT_TURNS, 1, MAX_TURNS, 0),
		.tabletop = args_has(args, OPT_TABLETOP),
	};
	read_option(args->value[OPT_BOARD], (Field){.key = "board", AS(board_type)}, &setup.board);
	read_option(args->value[OPT_ENTRIES], (Field){.key = "entries", AS(entries_type)},
	            &setup.entries);

	Session *session = session_new_log(args);
	Error error;
	setup.scenario = session->scenario;
	if (!muster(&session->umpire, setup, &error)) {
		error.blame = args_has(args, OPT_ENTRIES) ? BAD_USAGE : BAD_INPUT;
		if (args_has(args, OPT_BOARD) && session->scenario.length && !args->rules_count)
			error_append(
				&error,
				"; the scenario is written for its own board, so leave out --board, or edit a copy from --show");
		die(&error);
	}
	if (!check_likely_slips(&session->umpire, setup.turns > 0, &error)) {
		error_make_warning(&error);
		warn(&error);
	}
	return session;
}

Session *session_by_hand(const Args *args)
{
	Session *session = begin(args, NULL);
	load_rules_files(session);
	return session;
}

static void refuse_unplayable(const LogFile *log)
{
	Error error;
	if (!replay_check_playable(&log->replay, &error))
		die(&error);
}

Session *session_on_log(const Args *args, LogFile log)
{
	const Position *position = log.replay.position;
	Source carried = replay_rules(&log.replay);
	Session *session = begin(args, log.replay.position);
	session->has_log = true;
	session->log = log;
	refuse_unplayable(&log);

	if (args_has(args, OPT_SEED) && position->seed.given &&
	    position->seed.value != session->umpire.seed)
		die_usage("the log has its own seed, %" PRIu64 "; leave out --seed", position->seed.value);
	if (args->rules_count && !is_game(position) && !carried.text.length) {
		load_rules_files(session);
		session->writes_rules = true;
		return session;
	}
	if (args_has(args, OPT_SCENARIO))
		die_usage("the log has its own scenario; leave out --scenario, or name no log");
	if (args->rules_count && !replay_carries(&log.replay, session->house, session->house_count))
		die_usage("the log carries the rules that it was begun with; leave out --rules, or give "
		          "them to muster for a new game");
	logfile_load_rules(&session->log, &session->rules);
	attach_rules(session, carried.text.length > 0);
	return session;
}

void copy_log(const LogFile *log, size_t bytes_to_follow)
{
	Span bytes = input_as_copied(&log->input);
	check_log_size(bytes.length + bytes_to_follow);
	output_write(bytes);
	if (bytes_to_follow && !log->replay.lines.ended)
		output_write(span_of("\n"));
}

static bool has_options(const Args *args)
{
	for (Option option = 0; option < OPTION_COUNT; option++)
		if (args_has(args, option))
			return true;
	return false;
}

/* Most stages of most turns only copy, and loading the tables would be half of their work. */
ExitStatus session_settle(const Args *args, LogFile log, const Phase *phase, Overrides overrides)
{
	const Position *position = log.replay.position;
	bool has_work = !phase_is_idle(position, phase);
	refuse_unplayable(&log);
	/* The muster has checked one of our scenarios, and march and keep check it again. */
	bool has_own_rules = log.replay.rules.length && !position->scenario.name.length;
	if (!has_work && !has_options(args) && !has_own_rules) {
		copy_log(&log, 0);
		ExitStatus status = output_finish(&(Buffer){0});
		logfile_free(&log);
		return status;
	}
	Session *session = session_on_log(args, log);
	session->umpire.overrides = overrides;
	if (has_work)
		phase_settle(&session->umpire, phase);
	return session_finish(session);
}

void session_check(const Session *session)
{
	Error error;
	if (session->teller.failed)
		die(&session->teller.error);
	if (!umpire_check_thrown(&session->umpire, &error)) {
		error.blame = BAD_USAGE;
		if (session->has_log && !session->umpire.thrown.used && session->args->tool->most_operands)
			error_append(&error, ", or name the square to roll for");
		die(&error);
	}
}

void session_flush(Session *session)
{
	session_check(session);
	output_flush(&session->added);
}

ExitStatus session_finish(Session *session)
{
	session_check(session);
	if (!session->quiet && session->umpire.position && is_game(session->umpire.position))
		refuse_second_game();
	if (session->has_log && !session->quiet)
		copy_log(&session->log, session->added.length);
	ExitStatus status = output_finish(&session->added);
	session_free(session);
	return status;
}

void session_free(Session *session)
{
	buffer_free(&session->added);
	teller_free(&session->teller);
	rules_free(&session->rules);
	for (int i = 0; i < session->args->rules_count; i++)
		input_free(&session->house_files[i]);
	if (session->has_log)
		logfile_free(&session->log);
	else
		free(session->umpire.position);
	free(session);
}

Buffer join_operands(const Args *args, int first)
{
	Buffer words = {0};
	for (int i = first; i < args->operand_count; i++)
		buffer_printf(&words, "%s%s", i > first ? " " : "", args->operands[i]);
	return words;
}

Square session_square(const Session *session, const char *operand)
{
	Location location;
	Error error;
	if (!location_parse(span_of(operand), &location) || !location.square)
		die_usage("'%s' is not a square; give a letter and a number, such as C2", operand);
	if (!board_check_location(&session->umpire.position->scenario.board, location, &error)) {
		error.blame = BAD_USAGE;
		die(&error);
	}
	return location.square;
}
