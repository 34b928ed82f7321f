/*
 * Runs are dealt out in blocks, round the workers in turn. Each worker has a pipe, and reading the
 * pipes in the same turn gives the runs in order, so no result depends on the number of jobs.
 */
#include <sys/wait.h>

#include "playout.h"

enum { BLOCK_RESULTS = 128 };

typedef struct {
	int runs; /* that were played; if there should have been more, the error says why */
	bool has_failed;
	Error error;
	Result results[BLOCK_RESULTS];
} Block;

static int block_runs(const Work *work)
{
	return work->is_slow ? 1 : BLOCK_RESULTS / work->entrant_count;
}

static int block_count(const Work *work)
{
	return (work->runs - 1) / block_runs(work) + 1;
}

static void play_block(const Work *work, Simulator simulator, int index, Block *block)
{
	int skipped = index * block_runs(work),
		wanted = min_int(block_runs(work), work->runs - skipped);
	Result *result = block->results;
	Buffer name = {0};
	for (block->runs = 0, block->has_failed = false; block->runs < wanted && !block->has_failed;
	     block->runs += !block->has_failed) {
		int run = work->first_run + skipped + block->runs;
		for (int i = 0; i < work->entrant_count && !block->has_failed; i++, result++) {
			name.length = 0;
			if (work->log_folder)
				buffer_printf(&name, work->entrant_count > 1 ? "%s/run-%d-%c" : "%s/run-%d",
				              work->log_folder, run, 'a' + i);
			block->has_failed = !entrant_play(
				&work->entrants[i], simulator, run_seed(work->seed, run),
				work->log_folder ? buffer_string(&name) : NULL, result, &block->error);
			result->end.run = run;
		}
	}
	buffer_free(&name);
}

static void hand_over(const Work *work, const Block *block)
{
	const Result *results = block->results;
	for (int i = 0; i < block->runs; i++, results += work->entrant_count)
		work->take(work->context, results);
	if (block->has_failed)
		die(&block->error);
}

static _Noreturn void be_worker(const Work *work, Simulator simulator, int first_block, int jobs,
                                int pipe_fd)
{
	Block block = {0};
	close(STDOUT_FILENO);
	for (int index = first_block; index < block_count(work) && !block.has_failed; index += jobs) {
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
		pid_t child = open_pipe(ends) ? fork() : -1;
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
	Simulator simulator = simulator_open(work->entrants->plan.rules);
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
	simulator_close(simulator);
}
