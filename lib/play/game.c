#include "play/game.h"

#include <stdlib.h>

#include "rules/rules.h"

bool game_open(Game *game, Source log, Error *error)
{
	Replay *replay = &game->replay;
	*game = (Game){0};
	if (!replay_begin(replay, log, error) || !replay_all(replay, error) ||
	    !replay_check_playable(replay, error) || !replay_load_rules(replay, &game->rules, error))
		return false;
	umpire_attach(&game->umpire, &game->rules, replay->position);
	return true;
}

void game_close(Game *game)
{
	rules_free(&game->rules);
	replay_free(&game->replay);
}

/* The orders are tried on a copy first, so that none is recorded unless all can be. */
bool game_order(Umpire *umpire, Span words, Error *error)
{
	Position *copy = position_new();
	if (!copy)
		return fail(error, "out of memory");
	position_copy(copy, umpire->position);
	Umpire trial = {.seed = umpire->seed};
	umpire_attach(&trial, umpire->rules, copy);
	bool sound = give_orders(&trial, words, error);
	free(copy);
	return sound && give_orders(umpire, words, error);
}

void game_advance(Umpire *umpire, Policy policy)
{
	const Position *position = umpire->position;
	Decision decision;
	settle_discoveries(umpire);
	while (!position->verdict) {
		if (policy.adviser && !position->fights_begun)
			adviser_command(policy.adviser, umpire);
		settle_fights(umpire);
		begin_turn(umpire);
		settle_discoveries(umpire);
		if (policy.stop == STOP_EACH_TURN ||
		    (policy.stop == STOP_TO_DECIDE && decisions_open(umpire, &decision, 1)))
			return;
	}
}
