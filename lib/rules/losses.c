/* What losses lead to: a regiment is spent, the enemy breaks, or we fall back. */
#include "rules/internal.h"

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

/* Falling back from a fight: the way that we came, or straight away from an enemy who attacked. */

static bool enemy_holds(const Position *position, Square square)
{
	for (const Force *force = position->forces; force < position->forces + position->force_count;
	     force++)
		if (force->location.square == square && holds_ground(position, force))
			return true;
	return false;
}

/* Scouted ground is needed, since no new ground can be rolled so late in the turn. */
static Location away_from(const Position *position, const Unit *unit, Compass away)
{
	const Compass headings[] = {away, compass_left(away), compass_right(away)};
	for (size_t i = 0; i < COUNT_OF(headings); i++) {
		Link link = link_from(position, unit->location, headings[i]);
		if (link_is_open(position, link, false) && !is_crossing_going(link.by) &&
		    position->ground[link.to.square].known && !enemy_holds(position, link.to.square))
			return link.to;
	}
	return NO_LOCATION;
}

Location line_of_retreat(const Position *position, const Unit *unit, Square enemy_came_from)
{
	Location back = unit->came_from;
	Compass away = square_bearing(enemy_came_from, unit->location.square);
	if (away)
		return away_from(position, unit, away);
	bool over_river = back.square && is_across(position, back) != unit->is_across;
	return over_river || (back.square && enemy_holds(position, back.square)) ? NO_LOCATION : back;
}

Square attacked_from(const Position *position, Square square)
{
	const Force *force = force_at(position, square);
	return force->fight.attacks ? force->came_from.square : NOWHERE;
}

bool fall_back(Umpire *umpire, const Unit *unit, Square enemy_came_from)
{
	const Position *position = umpire->position;
	Location back = line_of_retreat(position, unit, enemy_came_from);
	Square square = unit->location.square;
	if (!back.presence)
		return false;
	Compass heading = back.square ? square_bearing(square, back.square)
	                              : board_entry_edge(&position->scenario.board, square);
	Record record = {.kind = KIND_MOVE, .unit = unit->id};
	record.move = (MoveRecord){.from = unit->location, .to = back, .withdraws = true};
	record.move.by = link_from(position, unit->location, heading).by;
	umpire_record(umpire, &record, NULL);

	/* The turn's discoveries are over, so ground that is seen only now is taken to be clear. */
	if (position->fights_begun && position->sighting_count)
		umpire_record(
			umpire,
			&(Record){KIND_CONTACT, back.square, .ruling = SAFE_GROUND, .contact.none = true},
			NULL);
	return true;
}

void withdraw_from(Umpire *umpire, Square square, Square enemy_came_from)
{
	const Position *position = umpire->position;
	for (const Unit *unit = NULL; (unit = next_unit(position, unit));)
		if (unit->location.square == square && !position->brigades[unit->id.brigade - 1].pinned)
			fall_back(umpire, unit, enemy_came_from);
}
