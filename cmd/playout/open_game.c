/* The game that is to be played out. */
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

Session *open_game(const Args *args, const char *path)
{
	Error error;
	if (!wants_fresh_game(args)) {
		Session *session = session_on_log(args, read_log(path));
		logfile_warn(&session->rules);
		return session;
	}
	Session *session = session_new_log(args);
	if (!muster(&session->umpire, (Setup){.scenario = session->scenario}, &error))
		die(&error);
	return session;
}

Plan plan_of(const Session *session, bool remuster)
{
	Plan plan = {session->umpire.position, &session->rules, remuster,
	             args_has(session->args, OPT_ADVISED)};
	Error error;
	if (!plan_check(&plan, &error)) {
		if (error.blame == BAD_USAGE)
			error_append(&error, "; leave out --remuster");
		error_locate(&error, (Origin){.file = session->log.input.source.name}, NULL);
		die(&error);
	}
	return plan;
}

Args without_seed(const Args *args)
{
	Args rest = *args;
	rest.value[OPT_SEED] = NULL;
	return rest;
}
