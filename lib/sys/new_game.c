/* Beginning a log: a game, a campaign's first day, or the day that follows another. */
#include "sys/sys.h"

static void read_option(const char *text, Field field, void *member)
{
	Error error;
	if (text && !field_read(&field, span_of(text), (Origin){0}, member, &error))
		die_usage("--%s", error.message);
}

static void load_night_tables(Rules *rules)
{
	Error error;
	if (!rules_load_table(rules, TABLE_OVERNIGHT, &error) ||
	    !rules_load_table(rules, TABLE_HONOUR, &error))
		die(&error);
}

void session_load_day(const Session *session, int day, Rules *rules)
{
	Source files[MAX_SECTIONS + 1];
	Error error;
	if (!rules_load_files(rules, files, campaign_rules(&session->campaign, day, files), &error) ||
	    !phrases_check(rules, &error))
		die(&error);
	load_night_tables(rules);
}

/* A slip in the last day should not wait until the others have been played. */
static void check_later_days(const Session *session)
{
	Umpire *trial = trial_umpire();
	Rules *rules = allocate(1, sizeof *rules);
	Error error;
	for (int day = 0; day < session->campaign.day_count; day++) {
		session_load_day(session, day, rules);
		position_clear(trial->position);
		umpire_attach(trial, rules, trial->position);
		if (!muster(trial, (Setup){0}, &error))
			die(&error);
		rules_free(rules);
	}
	free(rules);
}

static void read_yesterday(Session *session, Setup *setup)
{
	const char *name = session->args.value[OPT_AFTER];
	session->yesterday = logfile_read(name);
	const Position *yesterday = setup->yesterday = session->yesterday.replay.position;
	if (!is_game(yesterday) || !yesterday->verdict)
		die_input("%s: the day is not over; play it to its verdict, and then muster the next",
		          session->yesterday.input.source.name);
	setup->tabletop |= player_moves(yesterday);
	if (!args_has(&session->args, OPT_SEED))
		session->umpire.seed = run_seed(yesterday->seed.value, 1);
}

/* With no rules named, those of the campaign that yesterday's log carries say what follows. */
static Span follow_campaign(Session *session, const Position *yesterday)
{
	const LogFile *log = &session->yesterday;
	Span next = yesterday->day.next[yesterday->verdict];
	if (!next.length)
		die_with(
			EXIT_GAME_OVER,
			yesterday->day.name.length
				? "%s: the campaign is over"
				: "%s: no day follows this game; to take its troops into another, add --scenario or --rules",
			log->input.source.name);
	session->scenario = yesterday->scenario.name;
	session->house[session->house_count++] =
		(Source){"the log's campaign", buffer_span(&log->replay.campaign)};
	return next;
}

static void choose_day(Session *session, Span name, Setup *setup)
{
	Campaign *campaign = &session->campaign;
	Error error;
	if (!campaign_read(campaign, session->house, session->house_count, &error))
		die(&error);
	int day = name.length ? campaign_day(campaign, name) : 0;
	if (day < 0)
		die_input(
			"the log's campaign lines have no day '%.*s'; restore them, or give the next day with --scenario or --rules",
			SPAN_ARG(name));
	if (!campaign->day_count)
		return;
	if (!name.length)
		check_later_days(session);
	setup->day = campaign->days[day].record;
	session->house_count = campaign_rules(campaign, day, session->house);
}

Session *session_muster(const Args *args)
{
	Setup setup = {
		.turns = (int)args_number(args, OPT_TURNS, 1, MAX_TURNS, 0),
		.tabletop = args_has(args, OPT_TABLETOP),
		.same_ground = args_has(args, OPT_SAME_GROUND),
	};
	read_option(args->value[OPT_BOARD], (Field){.key = "board", AS(board_type)}, &setup.board);
	read_option(args->value[OPT_ENTRIES], (Field){.key = "entries", AS(entries_type)},
	            &setup.entries);
	if (setup.same_ground && !args_has(args, OPT_AFTER))
		die_usage("--same-ground keeps the map of an earlier day; name its log with --after");

	Session *session = session_begin(args, position_new());
	Error error;
	if (args_has(args, OPT_AFTER))
		read_yesterday(session, &setup);
	bool follows = setup.yesterday && !args_has(args, OPT_SCENARIO) && !args->rules.count;
	choose_day(session, follows ? follow_campaign(session, setup.yesterday) : (Span){0}, &setup);
	session_load_rules(session);
	if (setup.yesterday)
		load_night_tables(&session->rules);
	session->writes_rules = true;
	setup.scenario = session->scenario;
	if (!muster(&session->umpire, setup, &error)) {
		error.blame = args_has(args, OPT_ENTRIES) || (setup.same_ground && error.blame == BAD_USAGE)
		                  ? BAD_USAGE
		                  : BAD_INPUT;
		if (args_has(args, OPT_BOARD) && session->scenario.length && !args->rules.count)
			error_append(
				&error,
				"; the scenario is written for its own board, so leave out --board, or edit a copy from --show");
		die(&error);
	}
	if (!setup.yesterday && !check_likely_slips(&session->umpire, setup.turns > 0, &error)) {
		error_make_warning(&error);
		warn(&error);
	}
	return session;
}
