#include "play/internal.h"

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

/* One that is settled comes first, for it may have ended the game while the others were open. */
static Span objective_missed(const Umpire *playout)
{
	const Position *position = playout->position;
	Span missed = {0};
	for (int i = 0; i < position->scenario.objective_count && position->verdict != VICTORY; i++) {
		Standing standing = objective_standing(playout, i);
		if (standing.earned == position->verdict && standing.closed)
			return position->scenario.objectives[i].name;
		if (standing.earned == position->verdict && !missed.length)
			missed = position->scenario.objectives[i].name;
	}
	return missed;
}

EndRecord simulator_play(Simulator simulator, const Plan *plan, uint64_t seed)
{
	Umpire *playout = simulator.playout;
	playout_begin(playout, plan->rules, plan->start, seed, plan->remuster);
	game_advance(playout, (Policy){STOP_AT_END, plan->advised ? simulator.adviser : NULL});
	EndRecord end = position_tally(playout->position);
	end.verdict = playout->position->verdict;
	if (playout->position->scenario.objective_count > 1)
		end.missed = objective_missed(playout);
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
	if (plan->remuster && plan->start->turn)
		return fail_usage(error, "the game has begun, and cannot be mustered again");
	return true;
}
