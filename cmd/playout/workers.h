/* Plays a study's runs on several processes, and hands them over in order. Exits on an error. */
#ifndef PLAYOUT_WORKERS_H
#define PLAYOUT_WORKERS_H

#include "play/play.h"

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
