/* bend - roll the ground ahead */
#include "sys/sys.h"

static const OptionHelp options[] = {
	{OPT_HEADING, "the way is heading east (the default), north or south"},
	{OPT_ROAD, "the way is the road (the default)"},
	{OPT_TRAIL, "the way is a trail"},
	TABLE_TOOL_OPTIONS,
};

static const Tool tool = {
	.name = "bend",
	.operands = "[SQUARE]",
	.most_operands = 1,
	.is_filter = true,
	.takes_dice = true,
	.summary = "Roll how a road or trail bends, and what lies beside it.",
	.options = options,
	.examples = "  bend                               one look-up, on the road heading east\n"
				"  bend --trail --heading north -d 5  with a die that you threw\n"
				"  bend | contact | followup          the first step of a walk\n"
				"  bend C2 <game.log | keep game.log  one square of a game\n",
};

int main(int argc, char **argv)
{
	Args args = args_parse(&tool, argc, argv);
	args_exclude(&args, OPT_ROAD, OPT_TRAIL);
	args.overrides.heading = (Compass)args_word(&args, OPT_HEADING, &compass_words, NO_COMPASS);
	args.overrides.way = args_has(&args, OPT_ROAD)    ? ROAD
	                     : args_has(&args, OPT_TRAIL) ? TRAIL
	                                                  : NO_WAY;
	return phase_tool_run(&args, &bend_phase);
}
