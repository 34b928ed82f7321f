/*
 * stopwatch RUNS COMMAND... [-- COMMAND...]...
 *
 * Runs the commands in turn, RUNS times over, so that a busy spell slows them all alike. Prints for
 * each its best wall time in milliseconds, and its peak memory in kilobytes. On shared cores a
 * median jumps between two speeds. They read and write /dev/null, unless STOPWATCH_INPUT or
 * STOPWATCH_OUTPUT names a file.
 */
#include <fcntl.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "sys/sys.h"
#include "text/text.h"

extern char **environ;

enum { MAX_COMMANDS = 8, MAX_RUNS = 5000 };

static double milliseconds(void)
{
	struct timespec now;
	clock_gettime(CLOCK_MONOTONIC, &now);
	return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static double time_once(char **command)
{
	const char *input = getenv("STOPWATCH_INPUT");
	const char *output = getenv("STOPWATCH_OUTPUT");
	posix_spawn_file_actions_t actions;
	posix_spawn_file_actions_init(&actions);
	posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, input ? input : "/dev/null", O_RDONLY,
	                                 0);
	posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, output ? output : "/dev/null",
	                                 O_WRONLY | O_CREAT | O_TRUNC, 0666);
	pid_t child;
	int status;
	double start = milliseconds();
	if (posix_spawnp(&child, command[0], &actions, NULL, command, environ) != 0 ||
	    waitpid(child, &status, 0) < 0 || status != 0)
		die_input("%s failed", command[0]);
	double time = milliseconds() - start;
	posix_spawn_file_actions_destroy(&actions);
	return time;
}

/* POSIX gives only the peak of all children, so a process that has no other runs the command. */
static void print_peak_memory(char **command)
{
	fflush(stdout);
	pid_t child = fork();
	if (child == 0) {
		struct rusage usage;
		time_once(command);
		getrusage(RUSAGE_CHILDREN, &usage);
#ifdef __APPLE__
		usage.ru_maxrss /= 1024; /* it counts bytes */
#endif
		printf("%ld\n", usage.ru_maxrss);
		_exit(fflush(stdout) != 0);
	}
	int status;
	if (child < 0 || waitpid(child, &status, 0) < 0 || status != 0)
		die_input("cannot measure the memory of %s", command[0]);
}

int main(int argc, char **argv)
{
	double best[MAX_COMMANDS] = {0};
	char **commands[MAX_COMMANDS] = {argv + 2};
	int runs, count = 1;
	output_begin("stopwatch");
	if (argc < 3 || !number_int(span_of(argv[1]), 1, MAX_RUNS, &runs))
		die_usage("usage: stopwatch RUNS COMMAND... [-- COMMAND...]...");
	for (int i = 3; i < argc - 1 && count < MAX_COMMANDS; i++) {
		if (strcmp(argv[i], "--") == 0) {
			argv[i++] = NULL;
			commands[count++] = argv + i;
		}
	}
	for (int run = 0; run < runs; run++) {
		for (int i = 0; i < count; i++) {
			double time = time_once(commands[i]);
			best[i] = run && best[i] < time ? best[i] : time;
		}
	}
	for (int i = 0; i < count; i++) {
		printf("%.3f ", best[i]);
		print_peak_memory(commands[i]);
	}
	return 0;
}
