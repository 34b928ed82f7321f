/* A game that is to be played out, and the playing of it once. */
#include "playout.h"

/* With a scenario named, no log is looked for on standard input. */
bool wants_fresh_game(const Args *args)
{
	return !args->operand_count && (has_no_log_on_input(args) || args_has(args, OPT_SCENARIO));
}

static LogFile read_log(const char *path)
{
	if (path)
		return logfile_read(path);
	Input input = input_read(NULL);
	if (input_is_empty(&input))
		die_input(
			"the input is empty, so an earlier stage has failed. For a fresh game, as under GNU "
			"parallel, add </dev/null or name a --scenario. If '>' has emptied a saved game, "
			"FILE~ is the backup that keep left");
	return logfile_fold(input);
}

void entrant_open(Entrant *entrant, const Args *args, const char *path, bool remuster)
{
	Session *session = entrant->session =
		wants_fresh_game(args) ? session_muster(args) : session_on_log(args, read_log(path));
	Plan *plan = &entrant->plan;
	Error error;
	logfile_warn(&session->rules);
	*plan = (Plan){session->umpire.position, &session->rules, remuster,
	               .has_enemy_commander = args_has(args, OPT_ENEMY)};
	if (!plan_check(plan, &error)) {
		if (error.blame == BAD_USAGE)
			error_append(&error, "; leave out --remuster");
		error_locate(&error, (Origin){.file = session->log.input.source.name}, NULL);
		die(&error);
	}
	entrant->programs = programs_of(session);
	plan->policy = programs_policy(&entrant->programs, STOP_AT_END);
	plan->policy.advising = args_has(args, OPT_ADVISED)      ? BY_CHANCES
	                        : args_has(args, OPT_BY_MARGINS) ? BY_MARGINS
	                                                         : NOT_ADVISED;
	plan->policy.adviser = plan->policy.advising ? adviser_new() : NULL;
}

void entrant_close(Entrant *entrant)
{
	for (int day = 0; entrant->days && day < entrant->session->campaign.day_count; day++)
		rules_free(&entrant->days[day]);
	free(entrant->days);
	adviser_free(entrant->plan.policy.adviser);
	programs_free(&entrant->programs);
	buffer_free(&entrant->name);
}

static bool needs_log(const Args *args)
{
	return args_has(args, OPT_WITH) || args_has(args, OPT_LOGS);
}

/* A study knows no more than the general does, so it starts from his picture. */
void entrant_prepare(Entrant *entrant)
{
	Session *session = entrant->session;
	Plan *plan = &entrant->plan;
	if (plan->start->fog && !plan->remuster && needs_log(session->args))
		die_usage(
			"under fog a game is played out from what the general knows, which is no whole log; for --with or --logs, begin before the first turn, with --remuster");
	if (!plan->remuster)
		plan->start = session_view(session, OUR_SIDE).judge->position;
	if (session->campaign.day_count)
		entrant->days = allocate((size_t)session->campaign.day_count, sizeof(Rules));
	for (int day = 0; day < session->campaign.day_count; day++)
		session_load_day(session, day, &entrant->days[day]);
}

typedef struct {
	Prose prose;
	Buffer text;
	const Session *campaign; /* whose day is yet to have its rules written */
	int day;
} Scribe;

static void write_down(void *context, const Umpire *umpire, const Record *record, const Row *row)
{
	Scribe *scribe = context;
	if (scribe->campaign && record->kind != KIND_GAME) {
		Source files[MAX_SECTIONS + 1];
		const Campaign *campaign = &scribe->campaign->campaign;
		write_rules(umpire, files, campaign_rules(campaign, scribe->day, files), campaign,
		            &scribe->text);
		scribe->campaign = NULL;
	}
	write_told(&scribe->prose, umpire, record, row, &scribe->text);
}

static bool keep_log(const char *name, int day, const Scribe *scribe, Error *error)
{
	Buffer path = {0};
	buffer_printf(&path, day ? "%s-day-%d.log" : "%s.log", name, day);
	bool is_kept = save_new(buffer_string(&path), buffer_span(&scribe->text), error) == SAVE_DONE;
	buffer_free(&path);
	return is_kept;
}

/* Each day has the seed that muster --after would give it. */
static bool play_campaign(Entrant *entrant, Simulator simulator, Scribe *scribe, uint64_t seed,
                          const char *log_name, Result *result, Error *error)
{
	const Campaign *campaign = &entrant->session->campaign;
	Position *yesterday = position_new();
	Plan plan = entrant->plan;
	bool is_sound = true;
	int lost = 0, scored = 0, number = 0;
	for (int day = 0; is_sound && day >= 0;
	     day = campaign_day(campaign, campaign->days[day].record.next[result->end.verdict])) {
		Setup setup = {.scenario = entrant->session->scenario,
		               .day = campaign->days[day].record,
		               .yesterday = day ? yesterday : NULL};
		plan.rules = &entrant->days[day];
		scribe->campaign = entrant->session;
		scribe->day = day;
		scribe->text.length = 0;
		is_sound = simulator_play_day(simulator, &plan, setup, seed, &result->end, error) &&
		           (!log_name || keep_log(log_name, number + 1, scribe, error));
		position_copy(yesterday, simulator.playout->position);
		result->days_played |= UINT32_C(1) << day;
		result->days_won |= (uint32_t)(result->end.verdict == VICTORY) << day;
		lost += result->end.lost;
		scored += result->end.score.value;
		number++;
		seed = run_seed(seed, 1);
	}
	result->end = (EndRecord){result->end.campaign, .lost = lost, .score = just(scored / number)};
	free(yesterday);
	return is_sound;
}

bool entrant_play(Entrant *entrant, Simulator simulator, uint64_t seed, const char *log_name,
                  Result *result, Error *error)
{
	Scribe scribe = {0};
	Umpire *playout = simulator.playout;
	*result = (Result){0};
	playout->listener = needs_log(entrant->session->args) ? write_down : NULL;
	playout->context = &scribe;
	if (playout->listener)
		scribe.text = session_text(entrant->session);
	entrant->programs.head = (Span){0};
	entrant->programs.tail = &scribe.text;
	bool is_sound = entrant->days
	                    ? play_campaign(entrant, simulator, &scribe, seed, log_name, result, error)
	                    : simulator_play(simulator, &entrant->plan, seed, &result->end, error) &&
	                          (!log_name || keep_log(log_name, 0, &scribe, error));
	programs_free(&entrant->programs);
	if (playout->listener)
		prose_free(&scribe.prose);
	buffer_free(&scribe.text);
	return is_sound;
}

Args without_seed(const Args *args)
{
	Args rest = *args;
	rest.value[OPT_SEED] = NULL;
	return rest;
}
