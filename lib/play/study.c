/* Playing whole games one after another, each under a plan. */
#include "play/internal.h"

Simulator simulator_open(const Rules *rules)
{
	return (Simulator){playout_new(),
	                   {NULL, picture_new(OUR_SIDE, rules), picture_new(ENEMY_SIDE, rules)}};
}

void simulator_close(Simulator simulator)
{
	playout_free(simulator.playout);
	picture_free(simulator.pictures[OUR_SIDE]);
	picture_free(simulator.pictures[ENEMY_SIDE]);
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

/* Under standing orders nobody looks at the game, and it needs no picture. */
static void keep_pictures(Simulator simulator, const Plan *plan, const Position *known,
                          bool has_fog)
{
	bool is_needed[SIDE_SLOTS] = {
		[OUR_SIDE] = has_fog && (plan->policy.advising || plan->policy.before_fights),
		[ENEMY_SIDE] = plan->has_enemy_commander};
	for (Side side = OUR_SIDE; side < SIDE_SLOTS; side++) {
		if (is_needed[side])
			picture_restart(simulator.pictures[side], plan->rules, known);
		umpire_keep_picture(simulator.playout, side,
		                    is_needed[side] ? simulator.pictures[side] : NULL);
	}
}

static bool play_to_end(Umpire *playout, const Plan *plan, EndRecord *end, Error *error)
{
	if (!game_advance(playout, &plan->policy, error))
		return false;
	*end = position_tally(playout->position);
	end->verdict = playout->position->verdict;
	end->score = playout->position->end.score;
	end->campaign = playout->position->end.campaign;
	if (playout->position->scenario.objective_count > 1)
		end->missed = objective_missed(playout);
	return true;
}

bool simulator_play(Simulator simulator, const Plan *plan, uint64_t seed, EndRecord *end,
                    Error *error)
{
	keep_pictures(simulator, plan, plan->start, plan->start->fog);
	playout_begin(simulator.playout, plan->rules, plan->start, seed, plan->remuster);
	return play_to_end(simulator.playout, plan, end, error);
}

bool simulator_play_day(Simulator simulator, const Plan *plan, Setup setup, uint64_t seed,
                        EndRecord *end, Error *error)
{
	Umpire *playout = simulator.playout;
	position_clear(playout->position);
	keep_pictures(simulator, plan, playout->position, plan->rules->muster.fog);
	umpire_attach(playout, plan->rules, playout->position);
	playout->seed = seed;
	return muster(playout, setup, error) && play_to_end(playout, plan, end, error);
}

bool plan_check(const Plan *plan, Error *error)
{
	if (!is_game(plan->start))
		return fail(error, "a walk has no troops to play out; begin a game with muster");
	if (player_moves(plan->start))
		return fail(error,
		            "in a tabletop game you move and fight, so there is nothing to play out; "
		            "try the same rules in an ordinary game");
	if (plan->remuster && plan->start->turn)
		return fail_usage(error, "the game has begun, and cannot be mustered again");
	return true;
}
