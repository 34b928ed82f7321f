#include "rules/study.h"

#include <stdlib.h>

#include "rules/steps.h"

Player *player_new(Plan plan)
{
	Player *player = calloc(1, sizeof *player);
	Position *position = position_new();
	if (!player || !position) {
		free(player);
		free(position);
		return NULL;
	}
	player->plan = plan;
	player->umpire.position = position;
	player->umpire.rules = plan.rules;
	return player;
}

void player_free(Player *player)
{
	free(player->umpire.position);
	free(player);
}

EndRecord player_play(Player *player, uint64_t seed)
{
	Umpire *umpire = &player->umpire;
	position_copy(umpire->position, player->plan.start);
	reseed(umpire, seed, player->plan.remuster);
	play_to_end(umpire);
	EndRecord end = position_tally(umpire->position);
	end.verdict = umpire->position->verdict;
	return end;
}

uint64_t run_seed(uint64_t study_seed, int run)
{
	return rng_mix(study_seed, (uint64_t)run) % UINT64_C(1000000000000000);
}

bool study_check(Plan plan, Error *error)
{
	if (!is_game(plan.start))
		return fail(error, "a walk has no troops to play out; begin a game with muster");
	if (plan.start->mode == MODE_TABLETOP)
		return fail(error,
		            "in a tabletop game you move and fight, so there is nothing to play out; "
		            "try the same rules in a game begun without --tabletop");
	if (plan.remuster && (plan.start->turn || plan.start->verdict))
		return fail_usage(error,
		                  "the game has begun, and cannot be mustered again; leave out --remuster");
	return true;
}
