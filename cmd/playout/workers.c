/*
 * Runs are dealt out in blocks, round the workers in turn. Each worker has a pipe, and reading the
 * pipes in the same turn gives the runs in order, so no result depends on the number of jobs.
 */
#include <sys/wait.h>

#include "playout.h"

enum { BLOCK_RESULTS = 128 };

typedef struct {
	int runs;
	EndRecord ends[BLOCK_RESULTS];
} Block;

/* An advised game takes as long as thousands of others. */
static int block_runs(const Work *work)
{
	return work->plans->advised ? 1 : BLOCK_RESULTS / work->plan_count;
}

static int block_count(const Work *work)
{
	return (work->runs - 1) / block_runs(work) + 1;
}

static void play_block(const Work *work, Simulator simulator, int index, Block *block)
{
	int skipped = index * block_runs(work);
	EndRecord *end = block->ends;
	block->runs = min_int(block_runs(work), work->runs - skipped);
	for (int i = 0; i < block->runs; i++) {
		int run = work->first_run + skipped + i;
		for (int plan = 0; plan < work->plan_count; plan++, end++) {
			*end = simulator_play(simulator, &work->plans[plan], run_seed(work->seed, run));
			end->run = run;
		}
	}
}

static void hand_over(const Work *work, const Block *block)
{
	const EndRecord *ends = block->ends;
	for (int i = 0; i < block->runs; i++, ends += work->plan_count)
		work->take(work->context, ends);
}

static _Noreturn void be_worker(const Work *work, Simulator simulator, int first_block, int jobs,
                                int pipe_fd)
{
	Block block = {0};
	close(STDOUT_FILENO);
	for (int index = first_block; index < block_count(work); index += jobs) {
		play_block(work, simulator, index, &block);
		if (!write_all(pipe_fd, (Span){(const char *)&block, sizeof block}))
			break;
	}
	_exit(EXIT_OK);
}

static void read_block(int fd, Block *block)
{
	for (size_t have = 0; have < sizeof *block;) {
		ssize_t got = read(fd, (char *)block + have, sizeof *block - have);
		if (got == 0 || (got < 0 && errno != EINTR))
			die_input("a worker has died; try again with fewer --jobs");
		have += got > 0 ? (size_t)got : 0;
	}
}

static void start_workers(const Work *work, Simulator simulator, int jobs, int *pipes)
{
	for (int job = 0; job < jobs; job++) {
		int ends[2];
		pid_t child = pipe(ends) == 0 ? fork() : -1;
		if (child < 0)
			die_input("cannot start %d jobs: %s; ask for fewer", jobs, strerror(errno));
		pipes[job] = ends[0];
		if (child == 0) {
			/* With no reader left but the parent, a worker ends when the parent does. */
			for (int earlier = 0; earlier <= job; earlier++)
				close(pipes[earlier]);
			be_worker(work, simulator, job, jobs, ends[1]);
		}
		close(ends[1]);
	}
}

void work_through(const Work *work)
{
	int jobs = min_int(work->jobs, block_count(work));
	int pipes[MAX_JOBS];
	Block block;
	Simulator simulator;
	simulator_open(&simulator);
	if (jobs > 1)
		start_workers(work, simulator, jobs, pipes);
	for (int index = 0; index < block_count(work); index++) {
		if (jobs > 1)
			read_block(pipes[index % jobs], &block);
		else
			play_block(work, simulator, index, &block);
		hand_over(work, &block);
	}
	for (int job = 0; jobs > 1 && job < jobs; job++) {
		close(pipes[job]);
		wait(NULL);
	}
	simulator_close(&simulator);
}
