/* ford - roll a ford */
#include "sys/sys.h"

static const OptionHelp options[] = {
	TABLE_TOOL_OPTIONS,
};

static const Tool tool = {
	.name = "ford",
	.operands = "[SQUARE]",
	.most_operands = 1,
	.is_filter = true,
	.takes_dice = true,
	.summary = "Roll the river and its banks at a ford.",
	.options = options,
	.examples = "  ford                               one look-up\n"
				"  ford | contact                     a ford, and who guards it\n"
				"  ford H1 <game.log | keep game.log  one square of a game\n",
};

int main(int argc, char **argv)
{
	Args args = args_parse(&tool, argc, argv);
	return phase_tool_run(&args, &ford_phase);
}
