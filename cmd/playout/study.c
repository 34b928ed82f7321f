/* Many games of each plan, counted or printed one by one. */
#include <time.h>

#include "playout.h"

enum {
	DEFAULT_RUNS = 10 * 1000,
	DEFAULT_ADVISED_RUNS = 100,
	MAX_RUNS = 1000 * 1000 * 1000,
	FLUSH_BYTES = 32 * 1024
};

typedef struct {
	Chances chances;
	int runs;
	bool each;
	Buffer out;

	Session *sessions[MAX_PLANS];
	Plan plans[MAX_PLANS];
	Buffer names[MAX_PLANS];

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

static void take_run(void *context, const EndRecord *ends)
{
	enum { RUNS_BETWEEN_CLOCKS = 256 };
	Study *study = context;
	Chances *chances = &study->chances;
	chances_add(chances, ends);
	for (int i = 0; study->each && i < chances->plan_count; i++)
		chances_write_game(&study->plans[i].start->scenario, &ends[i],
		                   run_seed(chances->seed, ends->run),
		                   chances->plan_count > 1 ? chances->tallies[i].name : "", &study->out);
	if (study->out.length > FLUSH_BYTES)
		output_flush(&study->out);
	if (study->shows_progress &&
	    (study->plans->advised || chances->games % RUNS_BETWEEN_CLOCKS == 1))
		show_progress(study, false);
}

static void add_plan(Study *study, const Args *args, const char *path)
{
	int index = study->chances.plan_count++;
	Tally *tally = &study->chances.tallies[index];
	study->sessions[index] = open_game(args, path);
	utf8_add_printable(&study->names[index], span_of(path ? path : ""));
	tally->name = buffer_string(&study->names[index]);
	study->plans[index] =
		plan_of(study->sessions[index], args_has(args, OPT_REMUSTER) || wants_fresh_game(args));
	tally->rules = study->plans[index].rules;
	tally->has_river = study->plans[index].start->scenario.board.has_river;
}

/* `plain` is the command line without its seed, and must outlive the study. */
static Study *study_new(const Args *args, const Args *plain)
{
	Study *study = allocate(1, sizeof *study);
	if (args->operand_count > MAX_PLANS)
		die_usage("%d logs are too many to compare; give %d at most", args->operand_count,
		          MAX_PLANS);
	study->chances.seed = args_seed(args);
	study->chances.first_run = (int)args_number(args, OPT_FROM, 1, MAX_RUNS, 1);
	study->runs =
		(int)args_number(args, OPT_COUNT, 1, MAX_RUNS,
	                     args_has(args, OPT_ADVISED) ? DEFAULT_ADVISED_RUNS : DEFAULT_RUNS);
	study->each = args_has(args, OPT_EACH);
	study->shows_progress = isatty(STDERR_FILENO) && !(study->each && isatty(STDOUT_FILENO));
	for (int i = 0; i < args->operand_count; i++)
		add_plan(study, plain, args->operands[i]);
	if (!args->operand_count)
		add_plan(study, plain, NULL);
	return study;
}

static void study_free(Study *study)
{
	for (int i = 0; i < study->chances.plan_count; i++) {
		session_free(study->sessions[i]);
		buffer_free(&study->names[i]);
	}
	free(study);
}

ExitStatus playout_study(const Args *args)
{
	int jobs = (int)args_number(args, OPT_JOBS, 1, MAX_JOBS, 1);
	Args plain = without_seed(args);
	Study *study = study_new(args, &plain);
	work_through(&(Work){
		.plans = study->plans,
		.plan_count = study->chances.plan_count,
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
	ExitStatus status = output_finish(&study->out);
	study_free(study);
	return status;
}
