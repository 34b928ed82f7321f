#include "rules/day.h"

#include <limits.h>

#include "rules/event.h"
#include "rules/losses.h"
#include "rules/movement.h"
#include "rules/verdict.h"
#include "text/text.h"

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
		effects = modified;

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
	if (game_has_run_out(umpire)) {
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
	if (position->turn == umpire->set.strike_turn)
		roll_strike(umpire);
	if (position->mode == MODE_TABLETOP)
		feed_tabletop(umpire);
	else
		move_division(umpire);
}
