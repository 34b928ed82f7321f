/*
 * Many games of each plan, counted or printed one by one. Runs are dealt out in blocks, round the
 * workers in turn. Each worker has a pipe, and reading the pipes in the same turn gives the runs in
 * order, so no result depends on the number of jobs.
 */
#include <sys/wait.h>
#include <time.h>

#include "playout.h"

enum { DEFAULT_RUNS = 10 * 1000, DEFAULT_SLOW_RUNS = 100, MAX_RUNS = 1000 * 1000 * 1000 };
enum { MAX_JOBS = 256, BLOCK_RESULTS = 128, FLUSH_BYTES = 32 * 1024 };

typedef struct {
	Entrant entrants[MAX_PLANS];
	Buffer names[MAX_PLANS];
	const char *log_folder; /* or NULL */
	int runs, block_runs, block_count, jobs;
	bool each;

	Chances chances;
	Paths paths; /* of the first entrant's campaigns */
	Buffer out;

	bool shows_progress, has_shown_progress;
	time_t progress_time;
} Study;

typedef struct {
	int runs; /* that were played; if there should have been more, the error says why */
	bool has_failed;
	Error error;
	Result results[BLOCK_RESULTS]; /* for each run, one for each entrant */
} Block;

static bool play_run(const Study *study, Simulator simulator, int run, Result *results,
                     Error *error)
{
	const char *folder = study->log_folder;
	int count = study->chances.plan_count;
	for (int i = 0; i < count; i++) {
		Path name;
		if (folder)
			name = path_printf(count > 1 ? "%s/run-%d-%c" : "%s/run-%d", folder, run, 'a' + i);
		if (!entrant_play(&study->entrants[i], simulator, run_seed(study->chances.seed, run),
		                  folder ? name.text : NULL, &results[i], error))
			return false;
		results[i].end.run = run;
	}
	return true;
}

static void play_block(const Study *study, Simulator simulator, int index, Block *block)
{
	int skipped = index * study->block_runs, first = study->chances.first_run + skipped;
	int wanted = min_int(study->block_runs, study->runs - skipped);
	Result *results = block->results;
	for (block->runs = 0; block->runs < wanted; block->runs++, results += study->chances.plan_count)
		if (!play_run(study, simulator, first + block->runs, results, &block->error))
			break;
	block->has_failed = block->runs < wanted;
}

static _Noreturn void be_worker(const Study *study, Simulator simulator, int job, int pipe_fd)
{
	Block block = {0};
	close(STDOUT_FILENO);
	for (int index = job; index < study->block_count && !block.has_failed; index += study->jobs) {
		play_block(study, simulator, index, &block);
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

static void start_workers(const Study *study, Simulator simulator, int *pipes)
{
	for (int job = 0; job < study->jobs; job++) {
		int ends[2];
		pid_t child = open_pipe(ends) ? fork() : -1;
		if (child < 0)
			die_input("cannot start %d jobs: %s; ask for fewer", study->jobs, strerror(errno));
		pipes[job] = ends[0];
		if (child == 0) {
			/* With no reader left but the parent, a worker ends when the parent does. */
			for (int earlier = 0; earlier <= job; earlier++)
				close(pipes[earlier]);
			be_worker(study, simulator, job, ends[1]);
		}
		close(ends[1]);
	}
}

/* Once a second, so a quick study shows none. */
static void show_progress(Study *study)
{
	struct timespec now;
	clock_gettime(CLOCK_MONOTONIC, &now);
	if (study->progress_time && now.tv_sec > study->progress_time) {
		fprintf(stderr, "\r%d%% of %d games", (int)(100 * study->chances.games / study->runs),
		        study->runs);
		study->has_shown_progress = true;
	}
	study->progress_time = now.tv_sec;
}

static void take_run(Study *study, const Result *results)
{
	Chances *chances = &study->chances;
	EndRecord ends[MAX_PLANS] = {0};
	for (int i = 0; i < chances->plan_count; i++)
		ends[i] = results[i].end;
	chances_add(chances, ends);
	paths_add(&study->paths, results->days_played, results->days_won, ends->verdict);
	for (int i = 0; study->each && i < chances->plan_count; i++)
		chances_write_game(&study->entrants[i].plan.start->scenario, &ends[i],
		                   run_seed(chances->seed, ends->run),
		                   chances->plan_count > 1 ? chances->tallies[i].name : "", &study->out);
	if (study->out.length > FLUSH_BYTES)
		output_flush(&study->out);
}

static void play_all(Study *study)
{
	int pipes[MAX_JOBS] = {0};
	Block block;
	Simulator simulator = simulator_open(study->entrants->plan.rules);
	if (study->jobs > 1)
		start_workers(study, simulator, pipes);
	for (int index = 0; index < study->block_count; index++) {
		if (study->jobs > 1)
			read_block(pipes[index % study->jobs], &block);
		else
			play_block(study, simulator, index, &block);
		for (int run = 0, first = 0; run < block.runs; run++, first += study->chances.plan_count)
			take_run(study, &block.results[first]);
		if (block.has_failed)
			die(&block.error);
		if (study->shows_progress)
			show_progress(study);
	}
	if (study->has_shown_progress)
		fprintf(stderr, "\r%*s\r", (int)sizeof "100% of 1000000000 games", "");
	for (int job = 0; study->jobs > 1 && job < study->jobs; job++) {
		close(pipes[job]);
		wait(NULL);
	}
	simulator_close(simulator);
}

/* It is named by its log; or, where commanders are compared, by its commander. */
static void add_entrant(Study *study, Args args)
{
	int index = study->chances.plan_count++;
	const char *path = args.operands[args.operand_count > 1 ? index : 0], *name = path ? path : "";
	if (args.commanders.count > 1)
		name = args.value[OPT_COMMANDER] = args.commanders.value[index];
	Entrant *entrant = &study->entrants[index];
	Tally *tally = &study->chances.tallies[index];
	*entrant = entrant_open_for_study(&args, path);
	utf8_add_printable(&study->names[index], span_of(name));
	tally->name = buffer_string(&study->names[index]);
	tally->rules = entrant->plan.rules;
	tally->has_river = entrant->plan.start->scenario.board.has_river && !entrant->days;
}

static void set_up(Study *study, const Args *args)
{
	int jobs = (int)args_number(args, OPT_JOBS, 1, MAX_JOBS, 1);
	int count = max_int(1, max_int(args->operand_count, args->commanders.count));
	if (count > MAX_PLANS)
		die_usage("%d %s are too many to compare; give %d at most", count,
		          count == args->operand_count ? "logs" : "commanders", MAX_PLANS);
	if (args->commanders.count > 1 &&
	    (args->operand_count > 1 || (!args->operand_count && !wants_fresh_game(args))))
		die_usage("commanders are compared in one game; name one log, or a --scenario");
	/* Such a game takes as long as thousands under standing orders. */
	bool is_slow = args_has(args, OPT_ADVISED) || args_has(args, OPT_BY_MARGINS) ||
	               args->commanders.count || args_has(args, OPT_ENEMY) || args->filters.count;
	study->log_folder = args->value[OPT_LOGS];
	study->chances.seed = args_seed(args);
	study->chances.first_run = (int)args_number(args, OPT_FROM, 1, MAX_RUNS, 1);
	study->runs = (int)args_number(args, OPT_COUNT, 1, MAX_RUNS,
	                               is_slow || study->log_folder ? DEFAULT_SLOW_RUNS : DEFAULT_RUNS);
	study->block_runs = is_slow ? 1 : BLOCK_RESULTS / count;
	study->block_count = (study->runs - 1) / study->block_runs + 1;
	study->jobs = min_int(jobs, study->block_count);
	study->each = args_has(args, OPT_EACH);
	study->shows_progress = isatty(STDERR_FILENO) && !(study->each && isatty(STDOUT_FILENO));
	for (int i = 0; i < count; i++)
		add_entrant(study, *args);
}

ExitStatus playout_study(const Args *args)
{
	static Study study;
	set_up(&study, args);
	if (study.log_folder)
		make_folder(study.log_folder);
	play_all(&study);
	if (!study.each)
		chances_write(&study.chances, &study.out);
	if (!study.each && study.entrants->days)
		paths_write(&study.paths, &study.entrants->session->campaign, &study.out);
	return output_finish(&study.out);
}
