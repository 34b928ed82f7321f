/*
 * upset-keep STEP UPSET FILE [undo] - keep, with something going wrong at one step of the save.
 *
 * The steps are the calls that touch the disk, counted from 1. UPSET is "fail", which makes the
 * call fail, or a shell command to run just before it. Exits 99 if the save has fewer steps.
 *
 * The file system offers what macOS does, less any of these that $LACKING names: locks, links,
 * full-sync and fsync.
 */
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "sys/sys.h"

#ifndef F_FULLFSYNC
#define F_FULLFSYNC 51
#endif

enum { EXIT_NO_SUCH_STEP = 99 };

static long steps_left;
static const char *upset;

static bool step(void)
{
	if (--steps_left != 0)
		return true;
	if (strcmp(upset, "fail") != 0)
		return system(upset) != -1;
	errno = EIO;
	return false;
}

static bool write_in_halves(int fd, Span bytes)
{
	return step() && write_all(fd, span_head(bytes, bytes.length / 2)) && step() &&
	       write_all(fd, span_from(bytes, bytes.length / 2));
}

static bool offers(const char *feature, int refusal)
{
	const char *lacking = getenv("LACKING");
	if (!lacking || !strstr(lacking, feature))
		return true;
	errno = refusal;
	return false;
}

static bool allows(int command)
{
	if (command == F_FULLFSYNC)
		return offers("full-sync", ENOTSUP) && step();
	return command != F_SETLKW || offers("locks", ENOLCK);
}

/* The real save.c is compiled here with its calls wrapped, and stands in for the library's. */
#define mkstemp(name) (step() ? mkstemp(name) : -1)
#define fcntl(fd, command, argument) \
	(!allows(command) ? -1 : (command) == F_FULLFSYNC ? (fsync)(fd) : fcntl(fd, command, argument))
#define fsync(fd) (offers("fsync", EINVAL) && step() ? fsync(fd) : -1)
#define link(from, to) (offers("links", EPERM) && step() ? link(from, to) : -1)
#define rename(from, to) (step() ? rename(from, to) : -1)
#define write_all write_in_halves
/* NOLINTBEGIN(bugprone-suspicious-include) */
#include "sys/save.c"
#undef write_all
#define main keep_main
int main(int argc, char **argv);
#include "../../cmd/keep.c"
#undef main
/* NOLINTEND(bugprone-suspicious-include) */

int main(int argc, char **argv)
{
	output_begin("keep");
	if (argc < 4)
		die_usage("usage: upset-keep STEP UPSET FILE [undo]");
	steps_left = strtol(argv[1], NULL, 10);
	upset = argv[2];
	ExitStatus status = argc > 4 ? keep_undo(argv[3], 0) : keep_input(argv[3], OUR_SIDE, TELL_NEWS);
	return steps_left > 0 ? EXIT_NO_SUCH_STEP : (int)status;
}
