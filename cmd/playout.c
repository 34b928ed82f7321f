/* playout - play a position out many times, and give the chances */
#include "sys/playout_tool.h"

static const OptionHelp options[] = {
	{OPT_COUNT, "play COUNT games; 10000 by default"},
	{OPT_FROM, "start at this run of the study, to split it among machines"},
	{OPT_JOBS, "use N processes; the output is the same"},
	{OPT_EACH, "print each game's end record, with its seed, instead of the chances"},
	{OPT_FINISH, "play the log's own game to its end, and print the log"},
	{OPT_REMUSTER, "roll the division afresh for each game, to judge a plan or a scenario"},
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
				"  playout --rules mine.txt          is my scenario fair?\n"
				"  playout road.log fords.log        which plan is better?\n"
				"  playout --each -n 100 -s 1        a line a game, with its seed\n"
				"  playout --finish -s 1862          one whole game\n",
};

int main(int argc, char **argv)
{
	static const Option of_a_study[] = {OPT_COUNT, OPT_FROM, OPT_JOBS, OPT_EACH};
	Args args = args_parse(&tool, argc, argv);
	for (size_t i = 0; i < COUNT_OF(of_a_study); i++)
		args_exclude(&args, OPT_FINISH, of_a_study[i]);
	if (args_has(&args, OPT_FINISH))
		return playout_finish(&args);
	return playout_study(&args);
}
