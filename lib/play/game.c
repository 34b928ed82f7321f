/* A game in hand: giving orders, playing on or to the end, and taking a step back. */
#include "play/internal.h"

/* They are tried on a copy of what their giver knows, lest only some of them be recorded. */
bool game_order(Umpire *umpire, Side giver, Span words, Error *error)
{
	bool knows_enough = giver == ENEMY_SIDE || player_moves(umpire->position);
	Umpire *trial = trial_umpire();
	position_copy(trial->position,
	              view_of(umpire, knows_enough ? NO_SIDE : OUR_SIDE).judge->position);
	umpire_attach(trial, umpire->rules, trial->position);
	return give_orders(trial, giver, words, error) && give_orders(umpire, giver, words, error);
}

static bool call(Hook *hook, Umpire *umpire, const Policy *policy, Error *error)
{
	return !hook || umpire->position->verdict || hook(policy->context, umpire, error);
}

bool game_finish_turn(Umpire *umpire, const Policy *policy, Error *error)
{
	const Position *position = umpire->position;
	if (!position->turn && !call(policy->after_news, umpire, policy, error))
		return false;
	if (!position->fights_begun && !call(policy->before_fights, umpire, policy, error))
		return false;
	if (policy->advising && !position->fights_begun)
		adviser_command(policy->adviser, policy->advising, umpire);
	settle_fights(umpire);
	return true;
}

bool game_advance(Umpire *umpire, const Policy *policy, Error *error)
{
	Decision decision;
	settle_discoveries(umpire);
	while (!umpire->position->verdict) {
		if (!game_finish_turn(umpire, policy, error))
			return false;
		begin_turn(umpire);
		settle_discoveries(umpire);
		if (!call(policy->after_news, umpire, policy, error))
			return false;
		if (policy->stop == STOP_EACH_TURN ||
		    (policy->stop == STOP_TO_DECIDE &&
		     decisions_open(view_of(umpire, OUR_SIDE), &decision, 1)))
			break;
	}
	return true;
}

/* ---- Whole games, one after another, each under a plan ---- */

Simulator simulator_open(const Rules *rules)
{
	return (Simulator){playout_new(),
	                   {NULL, picture_new(OUR_SIDE, rules), picture_new(ENEMY_SIDE, rules)}};
}

void simulator_close(Simulator simulator)
{
	position_free(simulator.playout->position);
	free(simulator.playout);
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

/* ---- Undo ---- */

bool is_players_order(const Record *record)
{
	if (record->kind == KIND_GENERAL)
		return !record->general.where.square && !record->general.reach.given;
	return !record->ruling &&
	       (record->kind == KIND_COURIER || (record->kind == KIND_ORDER && !record->order.courier));
}

static bool is_by_the_player(const Position *position, const Record *record)
{
	if (is_players_order(record))
		return true;
	if (record->kind == KIND_ENEMY)
		return record->enemy.recorded || record->enemy.does == IS_ORDERED;
	if (!player_moves(position) || record->kind < KIND_TURN)
		return record->kind == KIND_ROLL ||
		       (!is_game(position) && record->kind >= KIND_STEP && record->kind <= KIND_TACTICS &&
		        counter_of(record) != KIND_COUNT);
	if (record->kind == KIND_MOVE)
		return position->turn &&
		       (record->move.from.presence != OFF_BOARD || record->move.by == BY_COUNTRY);
	return record->kind == KIND_TURN || record->kind == KIND_SEIZE || record->kind == KIND_END ||
	       (record->kind >= KIND_BEND && record->kind <= KIND_ROLL && record->kind != KIND_FIRE &&
	        counter_of(record) != KIND_COUNT);
}

/* One command moves a whole column, and one fight's result may hold the losses of several units. */
static bool goes_on_from(const Record *record, const Record *before)
{
	if (record->kind == KIND_MOVE && before->kind == KIND_MOVE)
		return record->unit.brigade == before->unit.brigade &&
		       record->unit.number != before->unit.number && before->move.from.square &&
		       (location_equal(record->move.to, before->move.from) ||
		        location_equal(record->move.to, before->move.to));
	return (record->kind == KIND_LOSS && before->kind == KIND_FIGHT) ||
	       (record->kind == KIND_BEND && before->kind == KIND_MEET);
}

bool ends_the_deciding(Kind kind)
{
	return kind == KIND_TACTICS || kind == KIND_FIGHT || kind == KIND_FIRE || kind == KIND_TURN ||
	       kind == KIND_END;
}

bool undo_point(Source log, size_t *kept, Error *error)
{
	Replay replay;
	bool was_asked = false, has_decided = false;
	size_t remark = 0; /* where the last record begins, if it is a remark */
	Record before = {0};
	*kept = 0;
	replay_begin(&replay, log);
	while (replay_next(&replay, error)) {
		const Position *position = replay.position;
		const Record *record = &replay.record;
		size_t start = (size_t)(replay.lines.line.text.at - log.text.at);
		if (record->kind == KIND_NONE)
			continue;
		if ((is_by_the_player(position, record) && !goes_on_from(record, &before)) ||
		    (((was_asked && record->kind != KIND_END) || remark) &&
		     ends_the_deciding(record->kind)))
			*kept = start;
		before = *record;
		remark = record->kind == KIND_NOTE ? start : 0;
		has_decided = record->kind != KIND_TURN && (has_decided || ends_the_deciding(record->kind));
		was_asked = position->mode == MODE_GAME && !has_decided;
	}
	*kept = remark ? remark : *kept;
	replay_free(&replay);
	return !replay.failed;
}

static bool has_line(Span text, Span line)
{
	for (Lines lines = lines_of((Source){.text = text}); lines_next(&lines);)
		if (span_equal(lines.line.text, line))
			return true;
	return false;
}

/* A log that was doubled has its notes twice, so one that is kept already is not added. */
void undo_keep_notes(Span log, size_t kept, Buffer *notes)
{
	size_t start = notes->length;
	bool takes_more = false;
	for (Lines lines = lines_of((Source){.text = span_from(log, kept)}); lines_next(&lines);) {
		Record record;
		Span sentence;
		Error ignored;
		bool is_read = record_read(lines.line, &record, &sentence, &ignored);
		if (!is_read || record.kind != KIND_NOTE)
			takes_more |= !is_read || record.kind;
		else if (!has_line(span_head(log, kept), lines.line.text))
			buffer_printf(notes, "%.*s\n", SPAN_ARG(lines.line.text));
	}
	notes->length = takes_more ? notes->length : start;
}

/* ---- What there is to roll on a tabletop ---- */

/* The way by which troops have come into unrolled ground goes first, even if across country. */
static int ways_to_roll(const Position *position, Square square, Arrival ways[COMPASS_SLOTS])
{
	int count = ways_into(position, square, ways);
	if (position->ground[square].known || !position->ground[square].units_here)
		return count;
	Arrival taken = tabletop_way_in(position, square, NO_UNIT);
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
	/* The river is rolled once, however many ways lead to it. */
	if (is_in_river(position, square) && way_count > 1)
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
