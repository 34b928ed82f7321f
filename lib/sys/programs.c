/*
 * Running other programs, and taking what they print into the game. A player's filter reads the
 * whole log and adds to it. His commander reads its side's records at each of that side's
 * decisions, and prints orders.
 */
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <time.h>

#include "sys/sys.h"

extern char **environ;

enum { STREAMS = 3, COMMANDER_SECONDS = 10, MAX_ORDERS_BYTES = 64 * 1024 };

typedef struct {
	const char *command;
	char **words; /* only for one of our own tools, whose path is the command */
	Span input;
	Buffer *output, *complaints; /* with no `complaints`, it shares our standard error */
	size_t most_bytes;
	int seconds; /* 0 for as long as it likes */

	int64_t deadline;
	pid_t child;
	struct pollfd pipes[STREAMS]; /* our ends of its standard streams */
} Run;

/* The name of a program is run as it stands, and anything else is a command for the shell. */
static int spawn(Run *run, const posix_spawn_file_actions_t *actions,
                 const posix_spawnattr_t *attributes)
{
	struct stat status;
	char *command = (char *)run->command;
	if (run->words)
		return posix_spawnp(&run->child, command, actions, attributes, run->words, environ);
	if (stat(command, &status) != 0 || !S_ISREG(status.st_mode) || access(command, X_OK) != 0)
		return posix_spawnp(&run->child, "sh", actions, attributes,
		                    (char *[]){"sh", "-c", command, NULL}, environ);
	int cause =
		posix_spawn(&run->child, command, actions, attributes, (char *[]){command, NULL}, environ);
	return cause != ENOEXEC ? cause
	                        : posix_spawnp(&run->child, "sh", actions, attributes,
	                                       (char *[]){"sh", "--", command, NULL}, environ);
}

/*
 * One that has a time limit gets a process group, so that all of it can be stopped. Ctrl-Z may not
 * stop a tool of ours, or we would wait for it with the terminal in our hands.
 */
static void set_attributes(const Run *run, posix_spawnattr_t *attributes)
{
	sigset_t usual, blocked;
	sigemptyset(&usual);
	sigaddset(&usual, SIGPIPE);
	sigaddset(&usual, SIGXFSZ);
	sigemptyset(&blocked);
	sigaddset(&blocked, SIGTSTP);
	posix_spawnattr_init(attributes);
	posix_spawnattr_setsigdefault(attributes, &usual);
	posix_spawnattr_setsigmask(attributes, &blocked);
	posix_spawnattr_setflags(attributes, (short)(POSIX_SPAWN_SETSIGDEF |
	                                             (run->seconds ? POSIX_SPAWN_SETPGROUP : 0) |
	                                             (run->words ? POSIX_SPAWN_SETSIGMASK : 0)));
}

/* Returns 0, or the number of the error. */
static int start(Run *run)
{
	posix_spawn_file_actions_t actions;
	posix_spawnattr_t attributes;
	int theirs[STREAMS], wanted = run->complaints ? STREAMS : STREAMS - 1, opened = 0;
	set_attributes(run, &attributes);
	posix_spawn_file_actions_init(&actions);
	for (int fd = 0; fd < STREAMS; fd++)
		run->pipes[fd].fd = -1;
	for (int ends[2]; opened < wanted && open_pipe(ends); opened++) {
		bool is_input = opened == STDIN_FILENO;
		theirs[opened] = ends[!is_input];
		run->pipes[opened] =
			(struct pollfd){.fd = ends[is_input], .events = is_input ? POLLOUT : POLLIN};
		fcntl(ends[is_input], F_SETFL, O_NONBLOCK);
		posix_spawn_file_actions_adddup2(&actions, theirs[opened], opened);
	}
	int cause = opened < wanted ? errno : 0;
	/* A tool would take an empty pipe for the sign of a failure. */
	if (!run->input.length)
		posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
	cause = cause ? cause : spawn(run, &actions, &attributes);
	while (opened)
		close(theirs[--opened]);
	posix_spawn_file_actions_destroy(&actions);
	posix_spawnattr_destroy(&attributes);
	return cause;
}

static void close_end(struct pollfd *end)
{
	if (end->fd >= 0)
		close(end->fd);
	end->fd = -1;
}

static int64_t milliseconds_now(void)
{
	struct timespec now;
	clock_gettime(CLOCK_MONOTONIC, &now);
	return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

static bool check_in_time(const Run *run, Error *error)
{
	if (keyboard_is_interrupted())
		return fail(error, "was interrupted");
	return !run->seconds || milliseconds_now() < run->deadline ||
	       fail(error, "has not finished within the limit of %d seconds", run->seconds);
}

/* A program need not read all that it is given. */
static void feed(struct pollfd *end, Span *input)
{
	ssize_t sent = write(end->fd, input->at, input->length);
	if (sent > 0)
		*input = span_from(*input, (size_t)sent);
	if (!input->length || (sent < 0 && errno != EAGAIN && errno != EINTR))
		close_end(end);
}

static bool exchange(Run *run, Error *error)
{
	enum { PAUSE_MILLISECONDS = 100 };
	struct pollfd *pipes = run->pipes;
	while (pipes[STDOUT_FILENO].fd >= 0 || pipes[STDERR_FILENO].fd >= 0) {
		if (!check_in_time(run, error))
			return false;
		if (poll(pipes, STREAMS, PAUSE_MILLISECONDS) <= 0)
			continue;
		if (pipes[STDIN_FILENO].revents)
			feed(&pipes[STDIN_FILENO], &run->input);
		for (int fd = STDOUT_FILENO; fd < STREAMS; fd++)
			if (pipes[fd].revents &&
			    !read_more(pipes[fd].fd, fd == STDOUT_FILENO ? run->output : run->complaints))
				close_end(&pipes[fd]);
		if (run->output->length > run->most_bytes)
			return fail(error, "has printed more than the limit of %zu %s",
			            run->most_bytes >> (run->seconds ? 10 : 20),
			            run->seconds ? "KB" : "MB for one file");
	}
	return true;
}

/* It has closed its output, so it is nearly always about to end. */
static bool await(Run *run, Error *error)
{
	int status = 0;
	for (long pause = 20L * 1000; waitpid(run->child, &status, WNOHANG) == 0;
	     pause += pause < 5L * 1000 * 1000 ? pause / 2 : 0) {
		if (!check_in_time(run, error))
			return false;
		nanosleep(&(struct timespec){.tv_nsec = pause}, NULL);
	}
	run->child = 0;
	if (WIFSIGNALED(status))
		return fail(error, "has failed, by signal %d", WTERMSIG(status));
	return !WEXITSTATUS(status) || fail(error, "has failed, with status %d", WEXITSTATUS(status));
}

static bool run_program(Run run, Error *error)
{
	struct sigaction before;
	run.deadline = milliseconds_now() + INT64_C(1000) * run.seconds;
	sigaction(SIGPIPE, &(struct sigaction){.sa_handler = SIG_IGN}, &before);
	int cause = start(&run);
	if (cause && run.words)
		buffer_printf(run.complaints, "cannot run %s: %s\n", run.words[0], strerror(cause));
	bool is_read =
		cause ? fail(error, "cannot be started: %s", strerror(cause)) : exchange(&run, error);
	for (int fd = 0; fd < STREAMS; fd++)
		close_end(&run.pipes[fd]);
	bool is_done = is_read && await(&run, error);
	if (!cause && run.child) {
		kill(run.seconds ? -run.child : run.child, SIGKILL);
		waitpid(run.child, NULL, 0);
	}
	sigaction(SIGPIPE, &before, NULL);
	return is_done;
}

bool run_tool(const char *beside, Buffer *command, Span input, Buffer *out, Buffer *complaints)
{
	const char *slash = strrchr(beside, '/');
	char **words = allocate(command->length + 1, sizeof *words), *rest;
	Error ignored;
	buffer_putc(command, '\0');
	words[0] = strtok_r(command->data, " \t", &rest);
	for (size_t i = 0; words[i]; i++)
		words[i + 1] = strtok_r(NULL, " \t", &rest);
	Path path = path_printf("%.*s%s", slash ? (int)(slash - beside) + 1 : 0, beside, words[0]);
	bool is_done = run_program(
		(Run){path.text, words, input, out, complaints, .most_bytes = SIZE_MAX}, &ignored);
	free(words);
	return is_done;
}

/* ---- A player's programs in a game ---- */

/* Puts the seed, the turn, the program and any line of its output before the message. */
static bool blame(const Umpire *umpire, const char *command, Origin line, Error *error)
{
	Error cause = *error;
	error_set(error, BAD_INPUT, "seed %" PRIu64 ", turn %d: '%.*s'", umpire->position->seed.value,
	          umpire->position->turn, SPAN_ARG(utf8_head(span_of(command), 80)));
	if (line.line)
		error_append(error, ", line %d:", line.line);
	error_append(error, " %s; nothing was saved from this step", cause.message);
	error_locate(error, (Origin){.text = line.text}, NULL);
	return false;
}

static bool ask_commander(Umpire *umpire, Side side, const char *command, Error *error)
{
	Decision open[MOST_DECISIONS];
	View view = view_of(umpire, side);
	int count = decisions_for_program(view, open, MOST_DECISIONS);
	if (!count && (side == OUR_SIDE || umpire->position->turn))
		return true;
	Buffer records = {0}, printed = {0}, decoded = {0};
	Source orders = {0};
	sitrep_write_records(view, open, count, false, &records);
	Run run = {command, .input = buffer_span(&records), .output = &printed,
	           .most_bytes = MAX_ORDERS_BYTES, .seconds = COMMANDER_SECONDS};
	bool is_sound = run_program(run, error) &&
	                source_decode(&orders, "its orders", buffer_span(&printed), &decoded, error);
	Lines lines = lines_of(orders);
	while (is_sound && lines_next(&lines)) {
		Span rest = lines.line.text, words = span_trim(span_take_until(&rest, '#'));
		is_sound = !words.length || give_orders(umpire, side, words, error);
	}
	is_sound = is_sound || blame(umpire, command, lines.line, error);
	buffer_free(&records);
	buffer_free(&printed);
	buffer_free(&decoded);
	return is_sound;
}

/* The position and the rules point into what they were read from. */
static Span keep(Session *session, Span text)
{
	return (Span){arena_copy(&session->filtered, text.at, text.length), text.length};
}

/* A filter has added house rules, so the whole log's are read again. */
static bool reload_rules(Session *session, Umpire *umpire, Span whole, Error *error)
{
	Replay replay;
	Rules *rules = allocate(1, sizeof *rules);
	replay_begin(&replay, (Source){"the log", keep(session, whole)});
	bool is_read = replay_all(&replay, error);
	Replay lasting = replay;
	lasting.rules.data = arena_copy(&session->filtered, replay.rules.data, replay.rules.length);
	is_read = is_read && replay_load_rules(&lasting, rules, error) && phrases_check(rules, error);
	replay_free(&replay);
	/* The position may still point into the rules before, so those are kept too. */
	rules->earlier = session->filtered_rules;
	session->filtered_rules = rules;
	if (is_read)
		umpire_attach(umpire, rules, umpire->position);
	return is_read;
}

/* The lines go into the log as they stand, so the umpire's listener is not told of them. */
static bool take_lines(Session *session, Umpire *umpire, Lines *lines, Span whole, Error *error)
{
	Listener *listener = umpire->listener;
	bool is_sound = true, has_rules = false;
	umpire->listener = NULL;
	while (is_sound && lines_next(lines)) {
		Record record;
		Span sentence;
		is_sound = record_read(lines->line, &record, &sentence, error) &&
		           apply_check(umpire->position, &record, error);
		if (is_sound)
			umpire_record(umpire, &record, NULL);
		has_rules |= record.kind == KIND_RULE;
		buffer_printf(&session->added, "%.*s\n", SPAN_ARG(lines->line.text));
	}
	umpire->listener = listener;
	return is_sound && (!has_rules || reload_rules(session, umpire, whole, error));
}

static bool run_filter(Session *session, Umpire *umpire, const char *command, Error *error)
{
	Buffer log = {0}, printed = {0}, decoded = {0};
	Source added = {0};
	buffer_add(&log, input_as_copied(&session->log.input));
	end_last_line(&log);
	buffer_add(&log, buffer_span(&session->added));
	Run run = {command, .input = buffer_span(&log), .output = &printed,
	           .most_bytes = MAX_INPUT_BYTES};
	bool is_sound = run_program(run, error);
	/* A bare copy may lack the last newline. */
	size_t shared = log.length - (printed.length + 1 == log.length);
	is_sound =
		is_sound &&
		((printed.length >= shared && memcmp(printed.data, log.data, shared) == 0) ||
	     fail(error, "must copy the log byte for byte, line ends and all, before it adds to it"));
	Span whole = buffer_span(&printed);
	is_sound =
		is_sound && source_decode(&added, "its lines", span_from(whole, shared), &decoded, error);
	Lines lines = lines_of((Source){added.name, keep(session, added.text)});
	is_sound = (is_sound && take_lines(session, umpire, &lines, whole, error)) ||
	           blame(umpire, command, lines.line, error);
	if (is_sound && is_game(umpire->position))
		settle_discoveries(umpire);
	buffer_free(&log);
	buffer_free(&printed);
	buffer_free(&decoded);
	return is_sound;
}

static bool after_news(void *context, Umpire *umpire, Error *error)
{
	Session *session = context;
	const Args *args = &session->args;
	for (int i = 0; umpire->position->turn && i < args->filters.count; i++)
		if (!run_filter(session, umpire, args->filters.value[i], error))
			return false;
	return !args_has(args, OPT_ENEMY) || umpire->position->verdict ||
	       ask_commander(umpire, ENEMY_SIDE, args->value[OPT_ENEMY], error);
}

static bool before_fights(void *context, Umpire *umpire, Error *error)
{
	const Session *session = context;
	return ask_commander(umpire, OUR_SIDE, session->args.value[OPT_COMMANDER], error);
}

Policy session_policy(Session *session, Stopping stop)
{
	const Args *args = &session->args;
	const Position *position = session->umpire.position;
	bool commands_us = args_has(args, OPT_COMMANDER), commands_enemy = args_has(args, OPT_ENEMY);
	Advising advising = args_has(args, OPT_ADVISED)      ? BY_CHANCES
	                    : args_has(args, OPT_BY_MARGINS) ? BY_MARGINS
	                                                     : NOT_ADVISED;
	args_exclude(args, OPT_COMMANDER, OPT_ADVISED);
	if ((commands_us || commands_enemy) && !umpire_moves(position))
		die_usage(
			"a program can command only in an ordinary game; on a tabletop or a walk, you decide everything");
	if (commands_enemy && !position->scenario.marker_count)
		die_usage(
			"this scenario's enemy never moves, so there is nothing to command; leave out --enemy");
	session_view(session, OUR_SIDE);
	if (commands_enemy)
		session_view(session, ENEMY_SIDE);
	if (advising && !session->adviser)
		session->adviser = adviser_new();
	return (Policy){stop,    after_news, commands_us ? before_fights : NULL,
	                session, advising,   session->adviser};
}
