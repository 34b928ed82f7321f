/* tactics - choose a tactic by the solitaire tables */
#include "sys/phase_tool.h"

static const OptionHelp options[] = {
	{OPT_LEADER, "the side has a leader (with two sides, the attacker has)"},
	{OPT_ENEMY_LEADER, "its opponent has a leader"},
	{OPT_FLANK, "a flank can be turned"},
	{OPT_WITHDRAW, "withdrawal is plausible"},
	{OPT_BOTH, "choose for both sides and give the modifier (the default with a log)"},
	{OPT_SIDE, "choose only for the attacker or the defender"},
	TABLE_TOOL_OPTIONS,
};

static const Tool tool = {
	.name = "tactics",
	.operands = "[SQUARE]",
	.most_operands = 1,
	.summary = "Choose a tactic for one side or both, by the solitaire tables.",
	.options = options,
	.examples = "  tactics --withdraw                no leader, and free to leave\n"
				"  tactics --leader --flank          a leader with room to move\n"
				"  tactics --both --leader           attacker, defender and the modifier\n",
};

int main(int argc, char **argv)
{
	Args args = args_parse(&tool, argc, argv);
	args_exclude(&args, OPT_BOTH, OPT_SIDE);
	Overrides overrides = {
		.leader = args_has(&args, OPT_LEADER),
		.enemy_leader = args_has(&args, OPT_ENEMY_LEADER),
		.flank = args_has(&args, OPT_FLANK),
		.withdraw = args_has(&args, OPT_WITHDRAW),
		.both = args_has(&args, OPT_BOTH),
		.side = (Side)args_word(&args, OPT_SIDE, &side_words, NO_SIDE),
	};
	return phase_tool_run(&args, &tactics_phase, overrides);
}
