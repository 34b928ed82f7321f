/* The day: the clock, the enemy commander's one chance to strike first, and the verdict. */
#include <limits.h>

#include "game/due.h"
#include "rules/movement.h"
#include "rules/steps.h"
#include "text/number.h"

static int distance_to_friends(const Position *position, const Unit *unit)
{
	int least = INT_MAX;
	for (const Unit *other = NULL; (other = next_unit(position, other));)
		if (other != unit && unit_on_board(other))
			least = min_int(least, square_distance(unit->place.square, other->place.square));
	return least;
}

static const Unit *most_isolated(const Position *position)
{
	const Unit *target = NULL;
	int furthest = -1;
	for (const Unit *unit = NULL; (unit = next_unit(position, unit));) {
		if (unit->place.bank != NEAR_BANK)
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
		effects = modified;

	bool strikes = troops_count(effects->contact.troops) > 0;
	const Unit *target = strikes ? most_isolated(position) : NULL;
	strike->none = !target;
	if (target) {
		strike->troops = effects->contact.troops;
		strike->against = target->id;
		strike->where = target->place;
	} else if (strikes) {
		record.ruling = NO_TARGET;
	}
	umpire_record(umpire, &record, effects->row);
}

static bool anyone_is_left(const Position *position)
{
	for (const Unit *unit = NULL; (unit = next_unit(position, unit));)
		if (unit_on_board(unit) || unit->place.bank == OFF_BOARD)
			return true;
	return false;
}

static void give_verdict(Umpire *umpire)
{
	const Settings *set = &umpire->rules->set;
	Record record = {.kind = KIND_END, .end = position_tally(umpire->position)};
	EndRecord *end = &record.end;
	end->verdict = DEFEAT;
	if (end->mustered && at_least(end->formed, end->mustered, set->victory))
		end->verdict = VICTORY;
	else if (end->mustered && at_least(end->formed + end->across, end->mustered, set->draw))
		end->verdict = DRAW;
	umpire_record(umpire, &record, NULL);
}

static void begin_turn(Umpire *umpire)
{
	const Position *position = umpire->position;
	if (position->turn >= position->turns || !anyone_is_left(position)) {
		give_verdict(umpire);
		return;
	}
	Record record = {.kind = KIND_TURN};
	record.turn = (TurnRecord){position->turn + 1, rules_clock(umpire->rules, position->turn + 1)};
	umpire_record(umpire, &record, NULL);
	if (position->turn == umpire->rules->set.strike_turn)
		roll_strike(umpire);
	if (position->mode == MODE_TABLETOP)
		feed_tabletop(umpire);
	else
		move_division(umpire);
}

bool check_game_goes_on(const Position *position, Error *error)
{
	if (!is_game(position))
		return fail(error,
		            "this log has no game record, and so no troops; begin a game with muster");
	if (position->verdict)
		return fail(error, "the game has ended in a %s; begin another with muster, or keep --undo",
		            verdict_words.word[position->verdict]);
	return true;
}

bool march(Umpire *umpire, Error *error)
{
	Due due;
	if (!check_game_goes_on(umpire->position, error))
		return false;
	if (due_list(umpire->position, &due, 1))
		return fail(error, "%s is still due in %s; run %s before the next turn",
		            kind_name(due.kind), square_label(due.square).text, due_tool(due.kind));
	begin_turn(umpire);
	return true;
}

void play_to_end(Umpire *umpire)
{
	const Position *position = umpire->position;
	while (!position->verdict) {
		Due due;
		if (!due_list(position, &due, 1)) {
			begin_turn(umpire);
			continue;
		}
		bend_steps.settle(umpire);
		ford_steps.settle(umpire);
		bridge_steps.settle(umpire);
		contact_steps.settle(umpire);
		followup_steps.settle(umpire);
		tactics_steps.settle(umpire);
		fight_settle(umpire);
	}
}
