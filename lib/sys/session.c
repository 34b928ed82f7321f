/* One run of a tool that adds to a log: opening it, writing down what happens, and printing it. */
#include "sys/sys.h"

bool check_log_size(size_t bytes, Error *error)
{
	return bytes < MAX_INPUT_BYTES ||
	       fail(error, "the log would pass the limit of %d MB; begin a new one",
	            MAX_INPUT_BYTES >> 20);
}

void session_write_rules(Session *session, const Umpire *umpire)
{
	Error error;
	if (!session->writes_rules || (session->quiet && !umpire->position))
		return;
	session->writes_rules = false;
	for (int i = 0; i < session->house_count; i++)
		if (!carry_rules(umpire->position, umpire->rules, session->house[i], &session->added,
		                 &error))
			die(&error);
	for (Span rest = buffer_span(&session->campaign.text); rest.length;)
		record_write(&(Record){.kind = KIND_CAMPAIGN, .text = span_take_until(&rest, '\n')},
		             (Span){0}, &session->added);
}

/* A look-up that is not going into a pipe is for reading, so its sentence comes first. */
static void write_record(void *context, const Umpire *umpire, const Record *record, const Row *row)
{
	Session *session = context;
	Error error;
	if (record->kind != KIND_GAME)
		session_write_rules(session, umpire);
	if (umpire->position || !(session->quiet || session->is_read_at_once)) {
		write_told(&session->prose, umpire, record, row, &session->added);
		if (umpire->position && !check_log_size(session->added.length, &error))
			die(&error);
		return;
	}
	Buffer words = {0};
	sentence_add(sentence_for(&session->prose, umpire, record, row), INSTRUCTION, &words);
	if (session->quiet) {
		buffer_printf(&session->added, "%s%s", buffer_string(&words), words.length ? "\n" : "");
	} else {
		utf8_wrap(&session->added, buffer_span(&words), 0, WRAP_WIDTH);
		buffer_puts(&session->added, "  ");
		record_write(record, (Span){0}, &session->added);
	}
	buffer_free(&words);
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
	const char *name = session->args.value[OPT_SCENARIO];
	BuiltinScenario scenario = {0};
	Error error;
	if (name && !builtin_scenario_named(span_of(name), &scenario, &error))
		die(&error);
	if (scenario.own_rules.length) {
		session->house[session->house_count++] = scenario.source;
		session->scenario = scenario.name;
	}
	size_t total = session->house[0].text.length;
	for (int i = 0; i < session->args.rules.count; i++) {
		Input *file = &session->house_files[i];
		*file = input_read(session->args.rules.value[i]);
		session->house[session->house_count++] = file->source;
		total += file->source.text.length + 1;
		if (total > MAX_RULES_BYTES)
			die_input("%s: the house rules are over the limit of %d MB; remove some",
			          file->source.name, MAX_RULES_BYTES >> 20);
	}
}

Session *session_begin(const Args *args, Position *position)
{
	Session *session =
		memset(reallocate(NULL, 1, sizeof *session), 0, offsetof(Session, umpire.atlas.charts));
	const char *dice = args->thrown[0] ? args->thrown : args->value[OPT_DICE];
	session->args = *args;
	session->quiet = args_has(args, OPT_QUIET);
	session->umpire.position = position;
	session->umpire.listener = write_record;
	session->umpire.context = session;
	session->umpire.overrides = args->overrides;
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

void session_load_rules(Session *session)
{
	Error error;
	for (int i = 0; i < session->args.rules.count; i++)
		if (input_is_empty(&session->house_files[i]))
			die_input("%s is empty; 'roll --show contact' prints a table to start from",
			          session->house_files[i].source.name);
	if (!rules_load_files(&session->rules, session->house, session->house_count, &error))
		die(&error);
	attach_rules(session, session->house_count > 0);
}

Session *session_by_hand(const Args *args)
{
	Session *session = session_begin(args, NULL);
	session->is_read_at_once = isatty(STDOUT_FILENO);
	session_load_rules(session);
	return session;
}

Session *session_on_log(const Args *args, LogFile log)
{
	const Position *position = log.replay.position;
	Source carried = replay_rules(&log.replay);
	Session *session = session_begin(args, log.replay.position);
	session->log = log;
	Error error;
	if (!replay_check_playable(&log.replay, &error))
		die(&error);
	if (args_has(args, OPT_SEED) && position->seed.given &&
	    position->seed.value != session->umpire.seed)
		die_usage("the log has its own seed, %" PRIu64 "; leave out --seed", position->seed.value);
	if (args->rules.count && !is_game(position) && !carried.text.length) {
		session_load_rules(session);
		session->writes_rules = true;
		return session;
	}
	if (args_has(args, OPT_SCENARIO))
		die_usage("the log has its own scenario; leave out --scenario, or name no log");
	if (args->rules.count && !replay_carries(&log.replay, session->house, session->house_count))
		die_usage("the log carries the rules that it was begun with; leave out --rules, or give "
		          "them to muster for a new game");
	logfile_load_rules(&session->log, &session->rules);
	attach_rules(session, carried.text.length > 0);
	return session;
}

void copy_log(const LogFile *log, size_t bytes_to_follow)
{
	Span bytes = input_as_copied(&log->input);
	Error error;
	if (!check_log_size(bytes.length + bytes_to_follow, &error))
		die(&error);
	output_write(bytes);
	if (bytes_to_follow && !log->replay.lines.ended)
		output_write(span_of("\n"));
}

static bool has_log(const Session *session)
{
	return session->log.replay.position != NULL;
}

void session_check(const Session *session)
{
	Error error;
	if (session->prose.failed)
		die(&session->prose.error);
	if (!umpire_check_thrown(&session->umpire, &error)) {
		error.blame = BAD_USAGE;
		if (has_log(session) && !session->umpire.thrown.used && session->args.tool->most_operands)
			error_append(&error, ", or name the square to roll for");
		die(&error);
	}
}

Buffer session_text(const Session *session)
{
	Buffer text = {0};
	buffer_add(&text, session->log.input.source.text);
	end_last_line(&text);
	buffer_add(&text, buffer_span(&session->added));
	return text;
}

View session_view(Session *session, Side side)
{
	if (needs_picture(session->umpire.position, side) && !session->pictures[side]) {
		Buffer text = session_text(session);
		Source log = {"", {arena_copy(&session->texts, text.data, text.length), text.length}};
		buffer_free(&text);
		session->pictures[side] = picture_of_log(side, &session->rules, log, NULL, NULL);
		umpire_keep_picture(&session->umpire, side, session->pictures[side]);
	}
	return view_of(&session->umpire, side);
}

/* At the end of a pipeline that makes one step of a walk, all of that step is new to the reader. */
static size_t length_already_read(const Session *session)
{
	const Position *position = session->umpire.position;
	Span log = session->log.input.source.text;
	struct stat in;
	bool is_piped = fstat(STDIN_FILENO, &in) == 0 && S_ISFIFO(in.st_mode);
	return is_piped && !is_game(position) && position->turn <= 1 && !position->combats ? 0
	                                                                                   : log.length;
}

static void leave_only_sentences(Session *session)
{
	Buffer text = session_text(session);
	Replay replay = {.position = session->umpire.position, .log = {"", buffer_span(&text)}};
	Error ignored;
	bool is_hidden = session->umpire.position->fog;
	if (is_hidden) {
		replay_begin(&replay, replay.log);
		replay_all(&replay, &ignored);
	}
	buffer_free(&session->added);
	session->added =
		news_since(&replay, length_already_read(session),
	               is_hidden ? args_side(&session->args) : NO_SIDE, TELL_BARE_SENTENCES);
	if (is_hidden)
		replay_free(&replay);
	buffer_free(&text);
}

ExitStatus session_finish(Session *session)
{
	const Position *position = session->umpire.position;
	session_check(session);
	if (session->quiet && position)
		leave_only_sentences(session);
	else if (position && is_game(position))
		refuse_second_game();
	if (has_log(session) && !session->quiet)
		copy_log(&session->log, session->added.length);
	ExitStatus status = output_finish(&session->added);
	session_free(session);
	return status;
}

void session_rewind(Session *session, size_t length)
{
	session->added.length = length;
	arena_free(&session->filtered);
	for (Rules *rules; (rules = session->filtered_rules); free(rules)) {
		session->filtered_rules = rules->earlier;
		rules_free(rules);
	}
}

void session_free(Session *session)
{
	session_rewind(session, 0);
	free(session->adviser);
	buffer_free(&session->added);
	prose_free(&session->prose);
	rules_free(&session->rules);
	picture_free(session->pictures[OUR_SIDE]);
	picture_free(session->pictures[ENEMY_SIDE]);
	arena_free(&session->texts);
	campaign_free(&session->campaign);
	logfile_free(&session->yesterday);
	for (int i = 0; i < session->args.rules.count; i++)
		input_free(&session->house_files[i]);
	if (!has_log(session))
		position_free(session->umpire.position);
	logfile_free(&session->log);
	free(session);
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

static void warn_of_unrolled_ground(const Position *position)
{
	Due ground[MAX_UNITS];
	int count = unrolled_ground_list(position, ground);
	Error warning;
	error_set(&warning, BAD_INPUT, "warning: troops stand in ground that has not been rolled; run");
	for (int i = 0; i < count; i++)
		error_append(&warning, "%s %s %s", i ? "," : "", ground[i].tool,
		             square_label(ground[i].square).text);
	if (count)
		warn(&warning);
}

void session_march(Session *session)
{
	const Position *position = session->umpire.position;
	Error error;
	if (!due_list(position, &(Due){0}, 1))
		warn_of_unrolled_ground(position);
	if (!march(&session->umpire, &error))
		die(&error);
}
