/* A game in hand: opening it, playing on, and taking a step back. */
#include "play/internal.h"

bool game_open(Game *game, Source log, Error *error)
{
	Replay *replay = &game->replay;
	*game = (Game){0};
	replay_begin(replay, log);
	if (!replay_all(replay, error) || !replay_check_playable(replay, error) ||
	    !replay_load_rules(replay, &game->rules, error))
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

/* ---- Undo ---- */

static bool is_by_the_player(const Position *position, const Record *record)
{
	if (record->kind == KIND_ORDER)
		return !record->ruling;
	if (position->mode != MODE_TABLETOP || record->kind < KIND_TURN)
		return false;
	if (record->kind == KIND_MOVE)
		return record->move.by == BY_COUNTRY && position->turn;
	return record->kind == KIND_TURN || record->kind == KIND_END ||
	       (record->kind >= KIND_BEND && record->kind <= KIND_FIGHT &&
	        !(record->kind == KIND_TACTICS && record->tactics.side == ENEMY_SIDE)) ||
	       record->kind == KIND_LOSS;
}

static bool ends_the_deciding(Kind kind)
{
	return kind == KIND_TACTICS || kind == KIND_FIGHT || kind == KIND_FIRE || kind == KIND_TURN ||
	       kind == KIND_END;
}

bool undo_point(Source log, size_t *kept, Error *error)
{
	Replay replay;
	bool was_asked = false, has_decided = false;
	size_t remark = 0; /* where the last record begins, if it is a remark */
	*kept = 0;
	replay_begin(&replay, log);
	while (replay_next(&replay, error)) {
		const Position *position = replay.position;
		const Record *record = &replay.record;
		size_t start = (size_t)(replay.lines.line.text.at - log.text.at);
		if (record->kind == KIND_NONE)
			continue;
		if (is_by_the_player(position, record) ||
		    (((was_asked && record->kind != KIND_END) || remark) &&
		     ends_the_deciding(record->kind)))
			*kept = start;
		remark = record->kind == KIND_NOTE ? start : 0;
		has_decided = record->kind != KIND_TURN && (has_decided || ends_the_deciding(record->kind));
		was_asked = position->mode == MODE_GAME && !has_decided;
	}
	*kept = remark ? remark : *kept;
	replay_free(&replay);
	return !replay.failed;
}

/* ---- What there is to roll on a tabletop ---- */

/*
 * The way by which troops have come into unrolled ground goes first, even if it is across country.
 */
static int ways_to_roll(const Position *position, Square square, Arrival ways[COMPASS_SLOTS])
{
	int count = ways_into(position, square, ways);
	if (position->ground[square].known || !position->ground[square].units_here)
		return count;
	const Unit *unit = next_unit(position, NULL);
	while (unit->location.square != square)
		unit = next_unit(position, unit);
	Arrival taken = tabletop_way_in(position, unit);
	for (int i = 1; i < count; i++)
		if (ways[i].heading == taken.heading)
			ways[i] = ways[0];
	ways[0] = taken;
	return count ? count : 1;
}

static int add_ground(const Position *position, Square square, Task *list, int count)
{
	Arrival ways[COMPASS_SLOTS];
	int way_count = ways_to_roll(position, square, ways);
	bool is_river = board_is_river(&position->scenario.board, square);
	/* The river is rolled once, however many ways lead to it. */
	if (is_river && way_count > 1)
		way_count = 1;
	for (int i = 0; i < way_count && count < MOST_TASKS; i++) {
		Kind need = arrival_need(position, &ways[i]);
		list[count++] = (Task){TASK_GROUND,
		                       {need, square, kind_name(need == KIND_MEET ? KIND_BEND : need)},
		                       ways[i],
		                       way_count > 1};
	}
	return count;
}

int tabletop_tasks(const Position *position, Task list[MOST_TASKS])
{
	enum { MOST_OWED = 16 };
	Due owed[MOST_OWED];
	int count = due_list(position, owed, MOST_OWED);
	for (int i = 0; i < count; i++)
		list[i] = (Task){.kind = TASK_OWED, .due = owed[i]};
	for (int i = 0; i < position->force_count; i++)
		if (!is_marker(&position->forces[i]))
			list[count++] =
				(Task){.kind = TASK_FIGHT, .due.square = position->forces[i].location.square};
	for (Square square = 0; square < SQUARE_SLOTS; square++)
		if (board_has(&position->scenario.board, square))
			count = add_ground(position, square, list, count);
	return count;
}
