/* bridge - roll for the bridge */
#include "sys/sys.h"

static const OptionHelp options[] = {
	{OPT_OTHER_KNOWN, "the other bridge square is known to have no bridge"},
	TABLE_TOOL_OPTIONS,
};

static const Tool tool = {
	.name = "bridge",
	.operands = "[SQUARE]",
	.most_operands = 1,
	.is_filter = true,
	.takes_dice = true,
	.summary = "Roll the river at a square that may hold the bridge.",
	.options = options,
	.examples = "  bridge                             one look-up\n"
				"  bridge --other-known               the second square, after a 4 or 5\n"
				"  bridge | contact                   the bridge, and who guards it\n",
};

int main(int argc, char **argv)
{
	Args args = args_parse(&tool, argc, argv);
	args.overrides.other_known = args_has(&args, OPT_OTHER_KNOWN);
	return phase_tool_run(&args, &bridge_phase);
}
