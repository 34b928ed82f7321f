/* Many games of each plan, counted or printed one by one. */
#include <time.h>

#include "playout.h"

enum {
	DEFAULT_RUNS = 10 * 1000,
	DEFAULT_SLOW_RUNS = 100,
	MAX_RUNS = 1000 * 1000 * 1000,
	FLUSH_BYTES = 32 * 1024
};

typedef struct {
	Chances chances;
	int runs;
	bool each;
	Buffer out;

	Entrant entrants[MAX_PLANS];
	Args args[MAX_PLANS];
	Paths paths; /* of the first entrant's campaigns */
	bool is_slow;

	bool shows_progress;
	bool progress_shown;
	time_t progress_time;
} Study;

static void show_progress(Study *study, bool done)
{
	struct timespec now;
	clock_gettime(CLOCK_MONOTONIC, &now);
	bool is_time = study->progress_time && now.tv_sec > study->progress_time;
	if (!study->progress_time || is_time)
		study->progress_time = now.tv_sec;
	if (done ? !study->progress_shown : !is_time)
		return;
	Buffer line = {0};
	if (done)
		buffer_printf(&line, "\r%*s\r", (int)sizeof "100% of 1000000000 games", "");
	else
		buffer_printf(&line, "\r%d%% of %d games", (int)(100 * study->chances.games / study->runs),
		              study->runs);
	write_all(STDERR_FILENO, buffer_span(&line));
	buffer_free(&line);
	study->progress_shown = true;
}

static void take_run(void *context, const Result *results)
{
	enum { RUNS_BETWEEN_CLOCKS = 256 };
	Study *study = context;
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
	if (study->shows_progress && (study->is_slow || chances->games % RUNS_BETWEEN_CLOCKS == 1))
		show_progress(study, false);
}

/* It is named by its log; or, where commanders are compared, by its commander. */
static void add_entrant(Study *study, const Args *args, const char *path, const char *commander)
{
	int index = study->chances.plan_count++;
	Tally *tally = &study->chances.tallies[index];
	Entrant *entrant = &study->entrants[index];
	study->args[index] = without_seed(args);
	study->args[index].value[OPT_COMMANDER] = commander;
	entrant_open(entrant, &study->args[index], path,
	             args_has(args, OPT_REMUSTER) || wants_fresh_game(args));
	entrant_prepare(entrant);
	utf8_add_printable(&entrant->name, span_of(args->commanders.count > 1 ? commander
	                                           : path                     ? path
	                                                                      : ""));
	tally->name = buffer_string(&entrant->name);
	tally->rules = entrant->plan.rules;
	tally->has_river = entrant->plan.start->scenario.board.has_river && !entrant->days;
}

/* Sessions point into the study, so it is not moved. */
static Study *study_new(const Args *args)
{
	Study *study = allocate(1, sizeof *study);
	int count = max_int(1, max_int(args->operand_count, args->commanders.count));
	if (count > MAX_PLANS)
		die_usage("%d %s are too many to compare; give %d at most", count,
		          count == args->operand_count ? "logs" : "commanders", MAX_PLANS);
	if (args->commanders.count > 1 &&
	    (args->operand_count > 1 || (!args->operand_count && !wants_fresh_game(args))))
		die_usage("commanders are compared in one game; name one log, or a --scenario");
	study->is_slow = args_has(args, OPT_ADVISED) || args_has(args, OPT_BY_MARGINS) ||
	                 args->commanders.count || args_has(args, OPT_ENEMY) || args->filters.count;
	study->chances.seed = args_seed(args);
	study->chances.first_run = (int)args_number(args, OPT_FROM, 1, MAX_RUNS, 1);
	study->runs = (int)args_number(args, OPT_COUNT, 1, MAX_RUNS,
	                               study->is_slow || args_has(args, OPT_LOGS) ? DEFAULT_SLOW_RUNS
	                                                                          : DEFAULT_RUNS);
	study->each = args_has(args, OPT_EACH);
	study->shows_progress = isatty(STDERR_FILENO) && !(study->each && isatty(STDOUT_FILENO));
	for (int i = 0; i < count; i++)
		add_entrant(
			study, args,
			args->operand_count ? args->operands[min_int(i, args->operand_count - 1)] : NULL,
			args->commanders.count > 1 ? args->commanders.value[i] : args->value[OPT_COMMANDER]);
	return study;
}

static void study_free(Study *study)
{
	for (int i = 0; i < study->chances.plan_count; i++) {
		entrant_close(&study->entrants[i]);
		session_free(study->entrants[i].session);
	}
	free(study->paths.paths);
	free(study);
}

ExitStatus playout_study(const Args *args)
{
	int jobs = (int)args_number(args, OPT_JOBS, 1, MAX_JOBS, 1);
	const char *folder = args->value[OPT_LOGS];
	Study *study = study_new(args);
	if (folder && mkdir(folder, 0777) != 0 && errno != EEXIST)
		die_input("%s: cannot make the folder: %s", folder, strerror(errno));
	work_through(&(Work){
		.entrants = study->entrants,
		.is_slow = study->is_slow,
		.log_folder = folder,
		.entrant_count = study->chances.plan_count,
		.seed = study->chances.seed,
		.first_run = study->chances.first_run,
		.runs = study->runs,
		.jobs = jobs,
		.take = take_run,
		.context = study,
	});
	show_progress(study, true);
	if (!study->each)
		chances_write(&study->chances, &study->out);
	if (!study->each && study->entrants->days)
		paths_write(&study->paths, &study->entrants->session->campaign, &study->out);
	ExitStatus status = output_finish(&study->out);
	study_free(study);
	return status;
}
