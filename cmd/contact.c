/* contact - roll for the enemy */
#include "sys/sys.h"

static const OptionHelp options[] = {
	{OPT_CROSSING, "this is a ford or the bridge"},
	{OPT_FIELD, "there is a field in the square"},
	TABLE_TOOL_OPTIONS,
};

static const Tool tool = {
	.name = "contact",
	.operands = "[SQUARE]",
	.most_operands = 1,
	.is_filter = true,
	.takes_dice = true,
	.summary = "Roll for the enemy in ground that has just been seen.",
	.options = options,
	.examples = "  contact                            one look-up\n"
				"  contact --crossing                 at a ford or the bridge\n"
				"  contact 17                         with a die that you threw\n"
				"  seq 20 | contact -q                the whole table\n"
				"  contact <game.log | keep game.log  every roll that a game owes\n",
};

int main(int argc, char **argv)
{
	Args args = args_parse(&tool, argc, argv);
	args.overrides.crossing = args_has(&args, OPT_CROSSING);
	args.overrides.field = args_has(&args, OPT_FIELD);
	return phase_tool_run(&args, &contact_phase);
}
