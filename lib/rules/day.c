/* The day: the start of each turn, and the end of the game. */
#include "rules/internal.h"

/*
 * To preserve something keeps no game going, unless there is nothing else to do or it has a
 * deadline.
 */
static bool objectives_are_settled(const Umpire *umpire)
{
	const Scenario *scenario = &umpire->position->scenario;
	int open = 0, closed = 0;
	for (int i = 0; scenario->objective_is_implied && i < umpire->position->brigade_count; i++) {
		const Brigade *brigade = &umpire->position->brigades[i];
		const Unit *leader = brigade->awaited ? NULL : brigade_leader(brigade);
		if (leader && unit_is_counted(umpire->position, leader))
			return false;
	}
	for (int i = 0; i < scenario->objective_count; i++) {
		Standing standing = objective_standing(umpire, i);
		if (standing.closed && standing.earned == DEFEAT)
			return true;
		closed += standing.closed;
		open += !standing.closed &&
		        (scenario->objectives[i].aim != AIM_PRESERVE || scenario->objectives[i].by);
	}
	return closed && !open;
}

static bool any_brigade_is_in_play(const Position *position)
{
	for (int i = 0; i < position->brigade_count; i++)
		if (brigade_is_in_play(&position->brigades[i]))
			return true;
	return false;
}

bool game_has_run_out(const Umpire *umpire)
{
	const Position *position = umpire->position;
	return position->turn >= position->turns ||
	       (umpire->horizon && position->turn >= umpire->horizon) ||
	       !any_brigade_is_in_play(position) || objectives_are_settled(umpire);
}

static int distance_to_friends(const Position *position, const Unit *unit)
{
	int least = INT_MAX;
	for (const Unit *other = NULL; (other = next_unit(position, other));)
		if (other != unit && unit_on_board(other))
			least = min_int(least, square_distance(unit->location.square, other->location.square));
	return least;
}

static const Unit *most_isolated(const Position *position)
{
	const Unit *target = NULL;
	int furthest = -1;
	for (const Unit *unit = NULL; (unit = next_unit(position, unit));) {
		if (!unit_on_board(unit) || unit->is_across)
			continue;
		int distance = distance_to_friends(position, unit);
		if (!target || distance > furthest ||
		    (distance == furthest && unit->serial > target->serial)) {
			target = unit;
			furthest = distance;
		}
	}
	return target;
}

/* The enemy commander's one chance to strike first. */
static void roll_strike(Umpire *umpire)
{
	const Position *position = umpire->position;
	Record record = {.kind = KIND_STRIKE};
	ContactRecord *strike = &record.contact;

	umpire_begin(umpire, &record);
	const Effects *effects = umpire_roll(umpire, TABLE_STRIKE, false, &record.roll);
	strike->total = just(record.roll.value + position->cavalry_got_away);
	const Effects *modified =
		rule_table_row(&umpire->rules->tables[TABLE_STRIKE], strike->total.value);
	if (modified && troops_count(modified->contact.troops) && !modified->contact.unmodified)
		effects = umpire_roll_numbers(umpire, modified);

	bool strikes = troops_count(effects->contact.troops) > 0;
	const Unit *target = strikes ? most_isolated(position) : NULL;
	strike->none = !target;
	if (target) {
		strike->troops = effects->contact.troops;
		strike->against = target->id;
		strike->where = target->location;
	} else if (strikes) {
		record.ruling = NO_TARGET;
	}
	umpire_record(umpire, &record, effects->row);
}

void begin_turn(Umpire *umpire)
{
	const Position *position = umpire->position;
	if (position->has_new_losses)
		judge_losses(umpire);
	if (position->turn >= position->present && game_has_run_out(umpire)) {
		/* What the last fights brought about would otherwise never be told. */
		settle_events(umpire, position->turn + 1);
		if (!position->verdict)
			give_verdict(umpire, verdict_now(umpire));
		return;
	}
	Record record;
	record_init(&record, KIND_TURN, NOWHERE, NO_UNIT);
	record.turn =
		(TurnRecord){position->turn + 1, settings_clock(&umpire->set, position->turn + 1)};
	umpire_record(umpire, &record, NULL);
	if (position->turn == umpire->set.strike_turn && !position->is_catching_up)
		roll_strike(umpire);
	if (position->general.exists)
		brigadiers_look_about(umpire);
	(player_moves(position) ? feed_tabletop : move_division)(umpire);
	if (position->general.exists)
		ride(umpire);
	if (umpire_moves(position))
		scouts_ride_on(umpire);
}
