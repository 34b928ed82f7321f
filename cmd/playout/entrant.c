/* A game that is to be played out, and the playing of it once. */
#include "playout.h"

bool wants_fresh_game(const Args *args)
{
	return !args->operand_count && (has_no_log_on_input(args) || args_has(args, OPT_SCENARIO));
}

static LogFile read_log(const char *path)
{
	const char *hint =
		". For a fresh game, as under GNU parallel, add </dev/null or name a --scenario";
	return path ? logfile_read(path) : logfile_replay(input_read_piped(hint));
}

Entrant entrant_open(const Args *args, const char *path, bool remuster)
{
	/* Here --seed does not claim to be the log's. */
	Args unseeded = *args;
	unseeded.value[OPT_SEED] = NULL;
	Session *session =
		wants_fresh_game(args) ? session_muster(args) : session_on_log(&unseeded, read_log(path));
	Plan plan = {session->umpire.position, &session->rules, remuster,
	             .has_enemy_commander = args_has(args, OPT_ENEMY)};
	Error error;
	logfile_warn(&session->rules);
	if (!plan_check(&plan, &error)) {
		if (error.blame == BAD_USAGE)
			error_append(&error, "; leave out --remuster");
		error_locate(&error, (Origin){.file = session->log.input.source.name}, NULL);
		die(&error);
	}
	plan.policy = session_policy(session, STOP_AT_END);
	return (Entrant){session, plan, .muster_length = session->added.length};
}

static bool needs_log(const Args *args)
{
	return args_has(args, OPT_WITH) || args_has(args, OPT_LOGS);
}

/* A study knows no more than the general does, so it starts from his picture. */
Entrant entrant_open_for_study(const Args *args, const char *path)
{
	bool remuster = args_has(args, OPT_REMUSTER) || wants_fresh_game(args);
	Entrant entrant = entrant_open(args, path, remuster);
	Session *session = entrant.session;
	if (entrant.plan.start->fog && !remuster && needs_log(args))
		die_usage(
			"under fog a game is played out from what the general knows, which is no whole log; for --with or --logs, begin before the first turn, with --remuster");
	if (!remuster)
		entrant.plan.start = session_view(session, OUR_SIDE).judge->position;
	if (session->campaign.day_count)
		entrant.days = allocate((size_t)session->campaign.day_count, sizeof(Rules));
	for (int day = 0; day < session->campaign.day_count; day++)
		session_load_day(session, day, &entrant.days[day]);
	return entrant;
}

static bool keep_log(const Session *session, const char *name, int day, Error *error)
{
	Path path = path_printf(day ? "%s-day-%d.log" : "%s.log", name, day);
	Buffer text = session_text(session);
	bool is_kept = save_new(path.text, buffer_span(&text), error) == SAVE_DONE;
	buffer_free(&text);
	return is_kept;
}

/* Each day has the seed that muster --after would give it. */
static bool play_campaign(const Entrant *entrant, Simulator simulator, uint64_t seed,
                          const char *log_name, Result *result, Error *error)
{
	Session *session = entrant->session;
	const Campaign *campaign = &session->campaign;
	Position *yesterday = position_new();
	Plan plan = entrant->plan;
	bool is_sound = true;
	int lost = 0, scored = 0, number = 0;
	for (int day = 0; is_sound && day >= 0;
	     day = campaign_day(campaign, campaign->days[day].record.next[result->end.verdict])) {
		Setup setup = {.scenario = session->scenario,
		               .day = campaign->days[day].record,
		               .yesterday = day ? yesterday : NULL};
		plan.rules = &entrant->days[day];
		session->house_count = campaign_rules(campaign, day, session->house);
		session->writes_rules = true;
		session->added.length = 0;
		is_sound = simulator_play_day(simulator, &plan, setup, seed, &result->end, error) &&
		           (!log_name || keep_log(session, log_name, number + 1, error));
		position_copy(yesterday, simulator.playout->position);
		result->days_played |= UINT32_C(1) << day;
		result->days_won |= (uint32_t)(result->end.verdict == VICTORY) << day;
		lost += result->end.lost;
		scored += result->end.score.value;
		number++;
		seed = run_seed(seed, 1);
	}
	result->end = (EndRecord){result->end.campaign, .lost = lost, .score = just(scored / number)};
	position_free(yesterday);
	return is_sound;
}

/* The session writes down each game in turn, if anyone is to read it. */
bool entrant_play(const Entrant *entrant, Simulator simulator, uint64_t seed, const char *log_name,
                  Result *result, Error *error)
{
	Session *session = entrant->session;
	*result = (Result){0};
	simulator.playout->listener = needs_log(&session->args) ? session->umpire.listener : NULL;
	simulator.playout->context = session;
	session_rewind(session, entrant->muster_length);
	if (entrant->days)
		return play_campaign(entrant, simulator, seed, log_name, result, error);
	return simulator_play(simulator, &entrant->plan, seed, &result->end, error) &&
	       (!log_name || keep_log(session, log_name, 0, error));
}
