/*
 * typist [PROMPT KEYS]... -- COMMAND... - run a command on a real terminal.
 *
 * Waits for each prompt to appear and then types its keys. Prints all that the terminal showed, and
 * exits as the command did, or with 125 if a prompt never came.
 */
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include "text/text.h"

enum { PATIENCE_MS = 60 * 1000, EXIT_NO_PROMPT = 125 };

static _Noreturn void run_on(const char *terminal, char **command)
{
	setsid();
	int fd = open(terminal, O_RDWR);
#ifdef TIOCSCTTY
	ioctl(fd, TIOCSCTTY, 0);
#endif
	for (int standard = 0; standard < 3; standard++)
		dup2(fd, standard);
	close(fd);
	signal(SIGINT, SIG_DFL);
	execvp(command[0], command);
	_exit(127);
}

/* False once the terminal has closed, or has been silent for too long. */
static bool read_more(int terminal, Buffer *screen)
{
	char chunk[4096];
	struct pollfd wanted = {.fd = terminal, .events = POLLIN};
	ssize_t got = poll(&wanted, 1, PATIENCE_MS) == 1 ? read(terminal, chunk, sizeof chunk) : 0;
	for (ssize_t i = 0; i < got; i++)
		if (chunk[i] != '\r')
			buffer_putc(screen, chunk[i]);
	return got > 0;
}

static bool converse(int terminal, char **script, char **end, Buffer *screen)
{
	for (size_t seen = 0; script + 1 < end; script += 2, seen = screen->length) {
		while (!strstr(buffer_string(screen) + seen, script[0]))
			if (!read_more(terminal, screen))
				return false;
		if (write(terminal, script[1], strlen(script[1])) < 0)
			return false;
	}
	return true;
}

int main(int argc, char **argv)
{
	char **separator = argv + 1;
	while (*separator && strcmp(*separator, "--") != 0)
		separator++;
	int terminal = posix_openpt(O_RDWR | O_NOCTTY);
	if (separator + 1 >= argv + argc || terminal < 0 || grantpt(terminal) || unlockpt(terminal)) {
		fputs("usage: typist [PROMPT KEYS]... -- COMMAND...\n", stderr);
		return 2;
	}
	const char *name = ptsname(terminal);
	pid_t child = name ? fork() : -1;
	if (child < 0)
		return 2;
	if (child == 0) {
		close(terminal);
		run_on(name, separator + 1);
	}

	Buffer screen = {0};
	bool answered = converse(terminal, argv + 1, separator, &screen);
	while (answered && read_more(terminal, &screen))
		continue;
	fputs(buffer_string(&screen), stdout);
	buffer_free(&screen);
	if (!answered)
		kill(child, SIGKILL);
	int status = 0;
	waitpid(child, &status, 0);
	if (!answered)
		return EXIT_NO_PROMPT;
	return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}
