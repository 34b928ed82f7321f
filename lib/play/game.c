/* A game in hand: giving orders, playing on, and taking a step back. */
#include "play/internal.h"

/* The orders are tried on a copy of what their giver knows, so that none is recorded unless all can
 * be. */
bool game_order(Umpire *umpire, Side giver, Span words, Error *error)
{
	bool knows_enough = giver == ENEMY_SIDE || player_moves(umpire->position);
	Umpire *trial = playout_new();
	position_copy(trial->position,
	              view_of(umpire, knows_enough ? NO_SIDE : OUR_SIDE).judge->position);
	umpire_attach(trial, umpire->rules, trial->position);
	bool sound = give_orders(trial, giver, words, error);
	playout_free(trial);
	return sound && give_orders(umpire, giver, words, error);
}

static bool call(Hook *hook, Umpire *umpire, const Policy *policy, Error *error)
{
	return !hook || umpire->position->verdict || hook(policy->context, umpire, error);
}

bool game_begin_turn(Umpire *umpire, const Policy *policy, Error *error)
{
	begin_turn(umpire);
	settle_discoveries(umpire);
	return call(policy->after_news, umpire, policy, error);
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
		if (!game_finish_turn(umpire, policy, error) || !game_begin_turn(umpire, policy, error))
			return false;
		if (policy->stop == STOP_EACH_TURN ||
		    (policy->stop == STOP_TO_DECIDE &&
		     decisions_open(view_of(umpire, OUR_SIDE), &decision, 1)))
			break;
	}
	return true;
}

/* ---- Undo ---- */

static bool is_by_the_player(const Position *position, const Record *record)
{
	if (record->kind == KIND_ORDER || record->kind == KIND_COURIER)
		return !record->ruling && (record->kind == KIND_COURIER || !record->order.courier);
	if (record->kind == KIND_GENERAL)
		return !record->general.where.square && !record->general.reach.given;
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
	Record before = blank_record;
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
