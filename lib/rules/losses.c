#include "rules/losses.h"

#include "text/text.h"

bool would_be_spent(const Settings *set, const Unit *unit, int lost)
{
	int left = unit->strength - lost;
	Ratio fresh = {set->spent_at.under, set->spent_at.over};
	return left && left < unit->mustered && unit_is_regiment(unit) && !unit->spent &&
	       at_least(unit->mustered, left, fresh);
}

void charge_losses(const Settings *set, const Unit *unit, Record *record)
{
	FightRecord *fight = &record->fight;
	record->unit = unit->id;
	fight->lost = min_int(fight->lost, unit->strength);
	fight->spent = fight->lost && would_be_spent(set, unit, fight->lost);
}

bool would_break(const Settings *set, const Force *force, int lost)
{
	int left = troops_count(force->troops) - lost;
	return at_least(force->arrived - left, force->arrived, set->enemy_breaks_at);
}

int losses_to_break(const Settings *set, const Force *force)
{
	int lost = 1;
	while (lost < troops_count(force->troops) && !would_break(set, force, lost))
		lost++;
	return lost;
}

void judge_losses(Umpire *umpire)
{
	const Position *position = umpire->position;
	for (const Unit *unit = NULL; (unit = next_unit(position, unit));) {
		if (unit->rallied || !would_be_spent(&umpire->set, unit, 0))
			continue;
		Record record = {
			.kind = KIND_LOSS, .at = unit->location.square, .unit = unit->id, .fight.spent = true};
		umpire_record(umpire, &record, NULL);
	}
	for (int i = position->force_count; i-- && position->mode == MODE_GAME;) {
		const Force *force = &position->forces[i];
		if (!force->turn.hurt || !would_break(&umpire->set, force, 0))
			continue;
		Record record = {.kind = KIND_LOSS, .at = force->location.square, .fight.enemy = BROKE};
		umpire_record(umpire, &record, NULL);
	}
}
