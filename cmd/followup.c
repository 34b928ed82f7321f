/* followup - roll what else is there */
#include "sys/sys.h"

static const OptionHelp options[] = {
	TABLE_TOOL_OPTIONS,
};

static const Tool tool = {
	.name = "followup",
	.operands = "[SQUARE]",
	.most_operands = 1,
	.is_filter = true,
	.takes_dice = true,
	.summary = "Roll what else is there, behind an enemy that you have met.",
	.options = options,
	.examples = "  followup                           one look-up\n"
				"  followup -d 1,5                    with dice that you threw\n"
				"  contact | followup                 only if there is an enemy\n",
};

int main(int argc, char **argv)
{
	Args args = args_parse(&tool, argc, argv);
	return phase_tool_run(&args, &followup_phase);
}
