/* Running a player's programs, and taking what they print into the game. */
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <time.h>

#include "sys/sys.h"

extern char **environ;

typedef struct {
	const char *command;
	size_t most_bytes;
	int seconds; /* 0 for as long as it likes */
	pid_t child;
	struct pollfd pipes[2]; /* from it, and to it */
} Run;

/* The name of a program is run as it stands, and anything else is a command for the shell. */
static int spawn(Run *run, const posix_spawn_file_actions_t *actions,
                 const posix_spawnattr_t *attributes)
{
	struct stat status;
	char *command = (char *)run->command;
	if (stat(command, &status) != 0 || !S_ISREG(status.st_mode) || access(command, X_OK) != 0)
		return posix_spawnp(&run->child, "sh", actions, attributes,
		                    (char *[]){"sh", "-c", command, NULL}, environ);
	int cause =
		posix_spawn(&run->child, command, actions, attributes, (char *[]){command, NULL}, environ);
	return cause != ENOEXEC ? cause
	                        : posix_spawnp(&run->child, "sh", actions, attributes,
	                                       (char *[]){"sh", "--", command, NULL}, environ);
}

/* One that has a time limit gets a process group, so that all of it can be stopped. */
static bool start(Run *run, Error *error)
{
	int to[2], from[2];
	posix_spawn_file_actions_t actions;
	posix_spawnattr_t attributes;
	sigset_t usual;
	if (!open_pipe(to) || !open_pipe(from))
		return fail(error, "cannot be started: %s", strerror(errno));
	sigemptyset(&usual);
	sigaddset(&usual, SIGPIPE);
	sigaddset(&usual, SIGXFSZ);
	posix_spawnattr_init(&attributes);
	posix_spawnattr_setsigdefault(&attributes, &usual);
	posix_spawnattr_setflags(
		&attributes, (short)(POSIX_SPAWN_SETSIGDEF | (run->seconds ? POSIX_SPAWN_SETPGROUP : 0)));
	posix_spawn_file_actions_init(&actions);
	posix_spawn_file_actions_adddup2(&actions, to[0], STDIN_FILENO);
	posix_spawn_file_actions_adddup2(&actions, from[1], STDOUT_FILENO);
	int cause = spawn(run, &actions, &attributes);
	posix_spawn_file_actions_destroy(&actions);
	posix_spawnattr_destroy(&attributes);
	close(to[0]);
	close(from[1]);
	fcntl(to[1], F_SETFL, O_NONBLOCK);
	run->pipes[0] = (struct pollfd){.fd = from[0], .events = POLLIN};
	run->pipes[1] = (struct pollfd){.fd = to[1], .events = POLLOUT};
	return !cause || fail(error, "cannot be started: %s", strerror(cause));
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

static bool check_in_time(const Run *run, int64_t deadline, Error *error)
{
	if (keyboard_is_interrupted())
		return fail(error, "was interrupted");
	return !run->seconds || milliseconds_now() < deadline ||
	       fail(error, "has not finished within the limit of %d seconds", run->seconds);
}

static bool exchange(Run *run, Span input, Buffer *output, int64_t deadline, Error *error)
{
	enum { PAUSE_MILLISECONDS = 100, READ_SIZE = 4096 };
	while (run->pipes[0].fd >= 0) {
		if (!check_in_time(run, deadline, error))
			return false;
		if (poll(run->pipes, COUNT_OF(run->pipes), PAUSE_MILLISECONDS) <= 0)
			continue;
		if (run->pipes[1].revents) {
			ssize_t sent = write(run->pipes[1].fd, input.at, input.length);
			input = span_from(input, sent >= 0                           ? (size_t)sent
			                         : errno == EAGAIN || errno == EINTR ? 0
			                                                             : input.length);
			if (!input.length)
				close_end(&run->pipes[1]);
		}
		buffer_reserve(output, READ_SIZE);
		ssize_t got = run->pipes[0].revents ? read(run->pipes[0].fd, output->data + output->length,
		                                           output->capacity - output->length - 1)
		                                    : -1;
		if (!got)
			close_end(&run->pipes[0]);
		output->length += got > 0 ? (size_t)got : 0;
		if (output->length > run->most_bytes)
			return run->seconds
			           ? fail(error, "has printed more than the limit of %zu KB",
			                  run->most_bytes >> 10)
			           : fail(error, "has printed more than the limit of %zu MB for one file",
			                  run->most_bytes >> 20);
	}
	return true;
}

/* It has closed its output, so it is nearly always about to end. */
static bool await(Run *run, int64_t deadline, Error *error)
{
	int status = 0;
	for (long pause = 20L * 1000; waitpid(run->child, &status, WNOHANG) == 0;
	     pause += pause < 5L * 1000 * 1000 ? pause / 2 : 0) {
		if (!check_in_time(run, deadline, error))
			return false;
		nanosleep(&(struct timespec){.tv_nsec = pause}, NULL);
	}
	run->child = 0;
	if (WIFSIGNALED(status))
		return fail(error, "has failed, by signal %d", WTERMSIG(status));
	return !WEXITSTATUS(status) || fail(error, "has failed, with status %d", WEXITSTATUS(status));
}

static bool run_program(Run run, Span input, Buffer *output, Error *error)
{
	int64_t deadline = milliseconds_now() + INT64_C(1000) * run.seconds;
	struct sigaction before;
	run.pipes[0].fd = run.pipes[1].fd = -1;
	sigaction(SIGPIPE, &(struct sigaction){.sa_handler = SIG_IGN}, &before);
	bool is_started = start(&run, error),
		 is_read = is_started && exchange(&run, input, output, deadline, error);
	close_end(&run.pipes[0]);
	close_end(&run.pipes[1]);
	bool is_done = is_read && await(&run, deadline, error);
	if (is_started && run.child) {
		kill(run.seconds ? -run.child : run.child, SIGKILL);
		waitpid(run.child, NULL, 0);
	}
	sigaction(SIGPIPE, &before, NULL);
	return is_done;
}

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
	int count = decisions_open(view, open, MOST_DECISIONS);
	if (!count && (side == OUR_SIDE || umpire->position->turn))
		return true;
	Buffer records = {0}, printed = {0}, decoded = {0};
	Source orders = {0};
	sitrep_write_records(view, open, count, NULL, &records);
	bool is_sound = run_program((Run){command, MAX_ORDERS_BYTES, .seconds = COMMANDER_SECONDS},
	                            buffer_span(&records), &printed, error) &&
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

/* A filter has added house rules, so the whole log's are read again. */
static bool reload_rules(Programs *programs, Umpire *umpire, Span whole, Error *error)
{
	Replay replay;
	Rules *rules = allocate(1, sizeof *rules);
	replay_begin(
		&replay,
		(Source){"the log", {arena_copy(&programs->kept, whole.at, whole.length), whole.length}});
	bool is_read = replay_all(&replay, error);
	Buffer text = replay.rules;
	replay.rules = (Buffer){arena_copy(&programs->kept, text.data, text.length), text.length, 0};
	is_read = is_read && replay_load_rules(&replay, rules, error) && phrases_check(rules, error);
	replay.rules = text;
	replay_free(&replay);
	/* The position may still point into the rules before, so those are kept too. */
	rules->earlier = programs->rules;
	programs->rules = rules;
	if (is_read)
		umpire_attach(umpire, rules, umpire->position);
	return is_read;
}

/* The lines go into the log as they stand, so the umpire's listener is not told of them. */
static bool take_lines(Programs *programs, Umpire *umpire, Lines *lines, Span whole, Error *error)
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
		buffer_printf(programs->tail, "%.*s\n", SPAN_ARG(lines->line.text));
	}
	umpire->listener = listener;
	return is_sound && (!has_rules || reload_rules(programs, umpire, whole, error));
}

static bool run_filter(Programs *programs, Umpire *umpire, const char *command, Error *error)
{
	Buffer log = {0}, printed = {0}, decoded = {0};
	Source added = {0};
	buffer_add(&log, programs->head);
	if (log.length && !strchr("\r\n", log.data[log.length - 1]))
		buffer_putc(&log, '\n');
	buffer_add(&log, buffer_span(programs->tail));
	bool is_sound = run_program((Run){command, MAX_INPUT_BYTES, .seconds = 0}, buffer_span(&log),
	                            &printed, error);
	/* A bare copy may lack the last newline. */
	size_t shared = log.length - (printed.length + 1 == log.length);
	is_sound =
		is_sound &&
		((printed.length >= shared && memcmp(printed.data, log.data, shared) == 0) ||
	     fail(error, "must copy the log byte for byte, line ends and all, before it adds to it"));
	Span whole = buffer_span(&printed);
	is_sound =
		is_sound && source_decode(&added, "its lines", span_from(whole, shared), &decoded, error);
	added.text.at = arena_copy(&programs->kept, added.text.at, added.text.length);
	Lines lines = lines_of(added);
	is_sound = (is_sound && take_lines(programs, umpire, &lines, whole, error)) ||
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
	Programs *programs = context;
	for (int i = 0; umpire->position->turn && i < programs->filters->count; i++)
		if (!run_filter(programs, umpire, programs->filters->value[i], error))
			return false;
	return !programs->enemy || umpire->position->verdict ||
	       ask_commander(umpire, ENEMY_SIDE, programs->enemy, error);
}

static bool before_fights(void *context, Umpire *umpire, Error *error)
{
	return ask_commander(umpire, OUR_SIDE, ((Programs *)context)->commander, error);
}

Programs programs_named(const Args *args, const Position *position, Span head, Buffer *tail)
{
	Programs programs = {args->value[OPT_COMMANDER], args->value[OPT_ENEMY], &args->filters, head,
	                     .tail = tail};
	args_exclude(args, OPT_COMMANDER, OPT_ADVISED);
	if ((programs.commander || programs.enemy) && !umpire_moves(position))
		die_usage(
			"a program can command only in an ordinary game; on a tabletop or a walk, you decide everything");
	if (programs.enemy && !position->scenario.marker_count)
		die_usage(
			"this scenario's enemy never moves, so there is nothing to command; leave out --enemy");
	return programs;
}

Programs programs_of(Session *session)
{
	Programs programs = programs_named(session->args, session->umpire.position,
	                                   input_as_copied(&session->log.input), &session->added);
	session_view(session, OUR_SIDE);
	if (programs.enemy)
		session_view(session, ENEMY_SIDE);
	return programs;
}

Policy programs_policy(Programs *programs, Stopping stop)
{
	return (Policy){stop, after_news, programs->commander ? before_fights : NULL,
	                .context = programs};
}

void programs_free(Programs *programs)
{
	for (Rules *rules = programs->rules, *earlier; rules; rules = earlier) {
		earlier = rules->earlier;
		rules_free(rules);
		free(rules);
	}
	programs->rules = NULL;
	arena_free(&programs->kept);
}
