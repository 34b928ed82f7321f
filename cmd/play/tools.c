#include <spawn.h>
#include <sys/wait.h>

#include "play.h"

extern char **environ; /* NOLINT(readability-redundant-declaration): POSIX puts it in no header */

enum { MOST_WORDS = 256, STREAMS = 3 };

/* Cuts the text into words in place. False if there are too many. */
static bool split(char *text, char *words[MOST_WORDS + 1])
{
	char *rest = NULL;
	int count = 0;
	for (char *word = strtok_r(text, " \t", &rest); word; word = strtok_r(NULL, " \t", &rest)) {
		if (count == MOST_WORDS)
			return false;
		words[count++] = word;
	}
	words[count] = NULL;
	return count > 0;
}

/* Returns 0, or the number of the error. */
static int run_on(const char *program, char **words, FILE *const streams[STREAMS], int *status)
{
	const char *slash = strrchr(program, '/');
	Buffer path = {0};
	posix_spawn_file_actions_t actions;
	posix_spawnattr_t attributes;
	sigset_t blocked;
	pid_t child;
	int cause = posix_spawn_file_actions_init(&actions);
	if (cause || (cause = posix_spawnattr_init(&attributes)))
		return cause;
	/* If Ctrl-Z stopped the tool, we would wait for it with the terminal in our hands. */
	sigemptyset(&blocked);
	sigaddset(&blocked, SIGTSTP);
	posix_spawnattr_setsigmask(&attributes, &blocked);
	posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGMASK);
	for (int fd = 0; fd < STREAMS && !cause; fd++)
		cause = posix_spawn_file_actions_adddup2(&actions, fileno(streams[fd]), fd);
	buffer_printf(&path, "%.*s%s", slash ? (int)(slash - program) + 1 : 0, program, words[0]);
	if (!cause)
		cause = posix_spawnp(&child, buffer_string(&path), &actions, &attributes, words, environ);
	while (!cause && waitpid(child, status, 0) < 0)
		cause = errno == EINTR ? 0 : errno;
	posix_spawn_file_actions_destroy(&actions);
	posix_spawnattr_destroy(&attributes);
	buffer_free(&path);
	return cause;
}

static void read_back(FILE *stream, Buffer *out)
{
	char chunk[4096];
	lseek(fileno(stream), 0, SEEK_SET);
	for (ssize_t got; (got = read(fileno(stream), chunk, sizeof chunk)) > 0;)
		buffer_add(out, (Span){chunk, (size_t)got});
}

/* Files and not pipes, so that neither side can block the other. */
bool tool_run(OpenGame *game, Span command, Span input, Buffer *out, Buffer *complaints)
{
	FILE *const streams[STREAMS] = {input.length ? tmpfile() : fopen("/dev/null", "r"), tmpfile(),
	                                tmpfile()};
	Buffer text = {0};
	char *words[MOST_WORDS + 1];
	int status = 0, cause;
	buffer_add(&text, command);
	buffer_putc(&text, '\0');
	if (!streams[0] || !streams[1] || !streams[2] || !write_all(fileno(streams[0]), input) ||
	    lseek(fileno(streams[0]), 0, SEEK_SET) < 0)
		cause = errno;
	else if (!split(text.data, words))
		cause = E2BIG;
	else
		cause = run_on(game->program, words, streams, &status);

	if (cause) {
		Span name = span_take_word(&command);
		buffer_printf(complaints, "cannot run %.*s: %s\n", SPAN_ARG(name), strerror(cause));
	} else {
		read_back(streams[1], out);
		read_back(streams[2], complaints);
	}
	for (int i = 0; i < STREAMS; i++)
		if (streams[i])
			fclose(streams[i]);
	buffer_free(&text);
	return !cause && WIFEXITED(status) && WEXITSTATUS(status) == 0;
}
