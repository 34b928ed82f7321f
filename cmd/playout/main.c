/* playout - play a position out many times, and give the chances */
#include "playout.h"

static const OptionHelp options[] = {
	{OPT_COUNT, "play COUNT games; 10000 by default, or 100 if anyone commands"},
	{OPT_FROM, "start at this run of the study, to split it among machines"},
	{OPT_JOBS, "use N processes; the output is the same"},
	{OPT_EACH, "print each game's end record, with its seed, instead of the chances"},
	{OPT_SUMMARISE, "read what --each has printed, and give the chances"},
	{OPT_ADVISED, "put the adviser in command, instead of the standing orders"},
	{OPT_BY_MARGINS, "command by taking whichever choice leaves most to spare"},
	PROGRAM_OPTIONS,
	{OPT_LOGS, "keep each game's whole log in this folder"},
	{OPT_FINISH, "play the log's own game to its end, and print the log"},
	{OPT_REMUSTER, "roll the muster afresh for each game, to judge a plan or a scenario"},
	{OPT_SCENARIO, "with no log, play this scenario"},
	{OPT_RULES, "with no log, use the house rules in FILE"},
	{OPT_SEED, "roll the same way each time"},
	{OPT_END, NULL},
};

static const Tool tool = {
	.name = "playout",
	.operands = "[FILE...]",
	.most_operands = ANY_NUMBER,
	.summary = "Play a position out many times under its standing orders, and give the chances.\n"
			   "Several logs are compared on the same seeds. With none, play a fresh game.",
	.options = options,
	.examples = "  playout game.log                  what are my chances?\n"
				"  playout --rules mine.rules        is my scenario fair?\n"
				"  playout --advised game.log        and if I play it well?\n"
				"  playout road.log fords.log        which plan is better?\n"
				"  playout --scenario command --commander ./a.awk --commander ./b.awk\n"
				"  playout --each -n 100 -s 1        a line a game, with its seed\n"
				"  playout --finish -s 1862          one whole game\n",
};

static ExitStatus finish_game(const Args *args)
{
	bool fresh = wants_fresh_game(args), remuster = args_has(args, OPT_REMUSTER);
	Error error;
	if (args->operand_count > 1 || args->commanders.count > 1)
		die_usage("--finish plays one game; name one log, and one commander at most");
	Entrant entrant = entrant_open(args, args->operands[0], remuster);
	Umpire *umpire = &entrant.session->umpire;
	uint64_t seed = args_has(args, OPT_SEED) ? args_seed(args) : umpire->position->seed.value;
	if (!fresh && !umpire->position->verdict && (seed != umpire->position->seed.value || remuster))
		reseed(umpire, seed, remuster);
	if (!game_advance(umpire, &entrant.plan.policy, &error))
		die(&error);
	return session_finish(entrant.session);
}

int main(int argc, char **argv)
{
	static const Option of_a_study[] = {OPT_COUNT, OPT_FROM, OPT_JOBS, OPT_EACH, OPT_LOGS, OPT_END};
	static const Option of_playing[] = {OPT_FINISH, OPT_ADVISED,    OPT_REMUSTER,
	                                    OPT_SEED,   OPT_BY_MARGINS, OPT_COMMANDER,
	                                    OPT_ENEMY,  OPT_WITH,       OPT_END};
	Args args = args_parse(&tool, argc, argv);
	args_exclude(&args, OPT_FINISH, args_first_given(&args, of_a_study));
	args_exclude(&args, OPT_SUMMARISE, args_first_given(&args, of_a_study));
	args_exclude(&args, OPT_SUMMARISE, args_first_given(&args, of_playing));
	args_exclude(&args, OPT_BY_MARGINS, OPT_ADVISED);
	args_exclude(&args, OPT_BY_MARGINS, OPT_COMMANDER);
	if (args_has(&args, OPT_SUMMARISE))
		return playout_summarise(&args);
	if (args_has(&args, OPT_FINISH))
		return finish_game(&args);
	return playout_study(&args);
}
