/* order - give an order */
#include "sys/sys.h"

static const OptionHelp options[] = {
	{OPT_AS, "give it as the enemy, to one of his pieces"},
	{OPT_QUIET, "print only the new sentences"},
	{OPT_END, NULL},
};

static const Tool tool = {
	.name = "order",
	.operands = "BRIGADE|all|SQUARE WORD...",
	.most_operands = ANY_NUMBER,
	.is_filter = true,
	.summary = "Give an order, and add it to the log on standard input.",
	.options = options,
	.examples = "  order 2 ford <game.log | keep game.log\n"
				"  order 2 bridge      a goal: bridge, ford, north ford, south ford or a square\n"
				"  order 2 village     or a named place; or exit, enemy, or 'escort 1'\n"
				"  order 3 east        one step, across country if need be\n"
				"  order 1 hold        stay put, until 'march' or a new goal\n"
				"  order all cautious  seize the hills on the way; 'normal' to press on\n"
				"  order 1 turn flank  a tactic for the next round, or 'withdraw'\n"
				"  order C2 storm      one fight's stance; or engage, bombard, outflank, bypass\n"
				"  order all storm     the stance for every fight from now on\n"
				"  order 1 via C3      go by way of a square; or 'seize', or 'close up'\n"
				"  order opening road  one of the scenario's plans, before the first turn\n"
				"  order 1 next 1/bty  call a unit that is off the board to the front\n"
				"  order 2 road        come on by the road, the north trail or the south trail\n"
				"  order 1 2 hold      to several at once; or: 1 ford 2 hold\n"
				"  order 1/2 detach    make a unit a command of its own; later, '4 rejoin'\n"
				"  order 4 scout H2    go and look, and do not fight\n"
				"  order general C3    the general rides there; or 'with 2'\n"
				"  order --as enemy reserve-1 H2   for a second player; or hold, or march\n"
				"on a tabletop, to record what has happened:\n"
				"  order 1/2 at C2     where a unit stands; or 'formed'\n"
				"  order 1 east        the column moves up; or 'ahead', along its way\n"
				"  order 1/2 lost 2    or regained 1, green, seasoned, veteran, spent, rallied\n"
				"  order enemy C2 D2   he has moved; or west, lost 2, gains 3, gone\n"
				"  order C2 seized     the hill is ours\n",
};

int main(int argc, char **argv)
{
	Args args = args_parse(&tool, argc, argv);
	if (!args.operand_count)
		die_usage("say whom to order and what to do, as in: order 2 ford <game.log");

	Session *session = session_on_log(&args, logfile_read(NULL));
	Buffer words = join_operands(&args, 0);
	Error error, warning;
	bool moves_all = check_all_can_step(session->umpire.position, buffer_span(&words), &warning);
	Side giver = args_side(&args);
	if (!giver)
		die_usage("the umpire gives no orders; leave out --as, or say --as enemy");
	if (giver == OUR_SIDE)
		session_view(session, giver);
	if (!game_order(&session->umpire, giver, buffer_span(&words), &error))
		die(&error);
	if (!moves_all)
		warn(&warning);
	buffer_free(&words);
	return session_finish(session);
}
