#include "play/study.h"

#include "play/game.h"
#include "play/playout.h"

bool simulator_open(Simulator *simulator)
{
	*simulator = (Simulator){playout_new(), adviser_new()};
	return simulator->playout && simulator->adviser;
}

void simulator_close(Simulator *simulator)
{
	playout_free(simulator->playout);
	adviser_free(simulator->adviser);
}

EndRecord simulator_play(Simulator simulator, const Plan *plan, uint64_t seed)
{
	Umpire *playout = simulator.playout;
	playout_begin(playout, plan->rules, plan->start, seed, plan->remuster);
	game_advance(playout, (Policy){STOP_AT_END, plan->advised ? simulator.adviser : NULL});
	EndRecord end = position_tally(playout->position);
	end.verdict = playout->position->verdict;
	return end;
}

bool plan_check(const Plan *plan, Error *error)
{
	if (!is_game(plan->start))
		return fail(error, "a walk has no troops to play out; begin a game with muster");
	if (plan->start->mode == MODE_TABLETOP)
		return fail(error,
		            "in a tabletop game you move and fight, so there is nothing to play out; "
		            "try the same rules in an ordinary game");
	if (plan->remuster && (plan->start->turn || plan->start->verdict))
		return fail_usage(error, "the game has begun, and cannot be mustered again");
	return true;
}
