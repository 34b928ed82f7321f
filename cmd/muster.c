/* muster - begin a log: the board, the division and its order of march */
#include "sys/sys.h"

static const OptionHelp options[] = {
	{OPT_SCENARIO, "begin this scenario, instead of the classic game"},
	{OPT_AFTER, "the next day of a campaign; or with a scenario, take these troops into it"},
	{OPT_SAME_GROUND, "with --after, keep the map"},
	{OPT_LIST, "list the scenarios"},
	{OPT_SHOW, "print the scenario as a rules file, to edit"},
	{OPT_BOARD, "columns by rows, from 3x4 to 24x9; 8x4 is standard"},
	{OPT_ENTRIES, "where the road enters, then each trail: A2,A1,A4"},
	{OPT_TURNS, "the length of the day"},
	{OPT_TABLETOP, "you move the figures and fight; the tools roll and remember"},
	{OPT_DICE, "use dice that you threw: each unit's strength, then its morale"},
	{OPT_QUIET, "print only the new sentences"},
	{OPT_RULES, "use the house rules in FILE; the log then carries them"},
	{OPT_SEED, "roll the same way each time"},
	{OPT_END, NULL},
};

static const Tool tool = {
	.name = "muster",
	.operands = "",
	.summary = "Begin a log: the board, the division and its order of march.",
	.options = options,
	.examples = "  muster --seed 1862 | keep game.log\n"
				"  muster --scenario command | keep game.log\n"
				"  muster --after day1.log | keep day2.log\n"
				"  muster --scenario train --show >mine.rules\n"
				"  muster --tabletop --board 6x4 | keep table.log\n"
				"  muster --rules mine.rules | keep game.log\n",
};

/* The classic game, which is the first of them, is listed last. */
static ExitStatus list_scenarios(void)
{
	BuiltinScenario scenario;
	Buffer out = {0};
	for (int i = 1, is_last = false; !is_last; i++) {
		is_last = !builtin_scenario(i, &scenario) && builtin_scenario(0, &scenario);
		buffer_printf(&out, "%-11.*s %.*s\n", SPAN_ARG(scenario.name), SPAN_ARG(scenario.summary));
	}
	return output_finish(&out);
}

static ExitStatus show_scenario(const char *name)
{
	BuiltinScenario scenario;
	Error error;
	builtin_scenario(0, &scenario);
	if (name && !builtin_scenario_named(span_of(name), &scenario, &error))
		die(&error);
	output_write(scenario.source.text);
	return output_finish(&(Buffer){0});
}

int main(int argc, char **argv)
{
	Args args = args_parse(&tool, argc, argv);
	for (const OptionHelp *other = options; other->option; other++) {
		if (other->option != OPT_LIST)
			args_exclude(&args, OPT_LIST, other->option);
		if (other->option != OPT_SHOW && other->option != OPT_SCENARIO)
			args_exclude(&args, OPT_SHOW, other->option);
	}
	if (args_has(&args, OPT_LIST))
		return list_scenarios();
	if (args_has(&args, OPT_SHOW))
		return show_scenario(args.value[OPT_SCENARIO]);
	return session_finish(session_muster(&args));
}
