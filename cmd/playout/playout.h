/* The parts of playout. These functions exit on an error. */
#ifndef PLAYOUT_PLAYOUT_H
#define PLAYOUT_PLAYOUT_H

#include "sys/sys.h"

/* A log, standard input, or with neither a game that is mustered afresh. */
bool wants_fresh_game(const Args *args);
Session *open_game(const Args *args, const char *path);
Plan plan_of(const Session *session, bool remuster);

/* Here --seed does not claim to be the log's, so the session is shown a command line without it. */
Args without_seed(const Args *args);

/* Plays each log, or a fresh game, many times over, and prints the chances or each game's end. */
ExitStatus playout_study(const Args *args);

/* Reads the ends that --each has printed, and prints their chances. */
ExitStatus playout_summarise(const Args *args);

/* Plays a study's runs on several processes, and hands them over in order. Exits on an error. */

enum { MAX_JOBS = 256 };

typedef struct {
	const Plan *plans;
	int plan_count;
	uint64_t seed;
	int first_run, runs;
	int jobs;

	/* Called once for each run, with a result for each plan. */
	void (*take)(void *context, const EndRecord *ends);
	void *context;
} Work;

void work_through(const Work *work);

#endif
