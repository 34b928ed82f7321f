/* The enemy who is rolled once for each square when it is first seen, and what backs him up. */
#include "rules/internal.h"

/* ---- Contact ---- */

static const Unit *next_on_board(const Brigade *brigade, const Unit *finder)
{
	bool behind = false;
	for (int i = 0; i < brigade->unit_count; i++) {
		const Unit *unit = brigade_unit(brigade, i);
		if (behind && unit_on_board(unit))
			return unit;
		behind |= unit == finder;
	}
	return NULL;
}

/* Ground that the player asked for names no finder: he is whoever is foremost there on record. */
static const Unit *finder_of(const Position *position, const Record *record)
{
	if (record->at == NOWHERE)
		return record->unit.brigade ? position_unit(position, record->unit) : NULL;
	if (record->unit.brigade)
		return position_unit(position, record->unit);
	for (int number = 1; number <= position->brigade_count; number++) {
		const Brigade *brigade = &position->brigades[number - 1];
		for (int i = 0; i < brigade->unit_count; i++)
			if (brigade_unit(brigade, i)->location.square == record->at)
				return brigade_unit(brigade, i);
	}
	return NULL;
}

static void fall_on_column(const Position *position, Record *record)
{
	const Unit *finder = finder_of(position, record);
	if (!finder)
		return;
	record->unit = finder->id;
	const Unit *target = next_on_board(position_brigade(position, finder->id.brigade), finder);
	if (!target) {
		record->ruling = NO_NEXT_UNIT;
		target = finder;
	}
	if (unit_on_board(target)) {
		record->contact.against = target->id;
		record->contact.where = target->location;
	}
}

static const Effects *roll_with_danger(Umpire *umpire, Danger danger, Record *record)
{
	bool at_crossing = record->contact.at_crossing;
	Maybe second;
	umpire_begin(umpire, record);
	const Effects *effects = umpire_roll(umpire, TABLE_CONTACT, at_crossing, &record->roll);
	if (!danger)
		return effects;
	const Effects *other = umpire_roll(umpire, TABLE_CONTACT, at_crossing, &second);
	if ((second.value < record->roll.value) == (danger == LOWER_DANGER)) {
		record->roll = second;
		effects = other;
	}
	umpire->card = effects->card;
	umpire->addition = effects->addition;
	return effects;
}

static void roll_contact(Umpire *umpire, Sighting sighting)
{
	static const Ground unknown = {0};
	const Ground *ground = umpire->position ? &umpire->position->ground[sighting.square] : &unknown;
	Record record;
	record_init(&record, KIND_CONTACT, sighting.square, sighting.finder);
	ContactRecord *contact = &record.contact;
	Danger danger = danger_in(umpire->position, sighting.square);
	contact->at_crossing = ground->is_crossing || umpire->overrides.crossing;
	if (danger == NO_DANGER) {
		contact->none = true;
		record.ruling = SAFE_GROUND;
		umpire_record(umpire, &record, NULL);
		return;
	}

	const Effects *effects = roll_with_danger(umpire, danger, &record);
	contact->troops = effects->contact.troops;
	if (ground->has_field || umpire->overrides.field)
		contact->by_field = effects->contact.field_infantry;
	contact->troops.infantry += contact->by_field;
	contact->none = !troops_count(contact->troops);
	if (!contact->none) {
		contact->range = effects->contact.range;
		contact->ambush = effects->contact.ambush;
	}
	if (contact->ambush == AMBUSH_COLUMN)
		fall_on_column(umpire->position, &record);
	umpire_record(umpire, &record, effects->row);
}

static void settle(Umpire *umpire)
{
	while (umpire->position->sighting_count)
		roll_contact(umpire, umpire->position->sightings[0]);
}

static bool roll_at(Umpire *umpire, Square square, Error *error)
{
	const Position *position = umpire->position;
	const Ground *ground = &position->ground[square];
	Label label = square_label(square);
	Kind terrain = arrival_need(position, &(Arrival){.square = square});
	Sighting sighting = {.square = square};
	if (terrain != KIND_NONE)
		return fail(error, "%s has not been seen; roll %s %s first", label.text, kind_name(terrain),
		            label.text);
	if (ground->contact_rolled)
		return fail(error, "%s has had its one contact roll; followup %s rolls for more",
		            label.text, label.text);
	if (board_is_river(&position->scenario.board, square) &&
	    (!ground->is_crossing || ground->river.unguarded))
		return fail(error, "the river at %s takes no enemy roll; march on", label.text);
	for (int i = 0; i < position->sighting_count; i++)
		if (position->sightings[i].square == square)
			sighting = position->sightings[i];
	roll_contact(umpire, sighting);
	return true;
}

static void look_up(Umpire *umpire)
{
	roll_contact(umpire, (Sighting){0});
}

static int due(const Position *position, Due *list, int most)
{
	int count = 0;
	for (int i = 0; i < position->sighting_count; i++)
		count = due_add(list, count, most, KIND_CONTACT, position->sightings[i].square);
	return count;
}

const Phase contact_phase = {"contact", false, due, settle, roll_at, look_up};

/* ---- Follow-up ---- */

static void roll_followup(Umpire *umpire, Square square)
{
	const Force *force = umpire->position ? force_at(umpire->position, square) : &no_force;
	Record record;
	record_init(&record, KIND_FOLLOWUP, square, NO_UNIT);
	Troops *added = &record.followup.troops;

	umpire_begin(umpire, &record);
	const Effects *effects = umpire_roll(umpire, TABLE_FOLLOWUP, false, &record.roll);
	record.followup = effects->followup.record;
	record.followup.flank = umpire_hand(umpire, record.followup.flank, SIDE_OF_FLANK);
	if (effects->followup.copy_first)
		*added = troops_sum(*added, force->first);
	umpire_record(umpire, &record, effects->row);
}

static void settle_followups(Umpire *umpire)
{
	const Position *position = umpire->position;
	/* A force that has rolled is no longer due, and one that withdraws leaves the list. */
	for (int i = 0; i < position->force_count;) {
		if (followup_due(position, &position->forces[i]))
			roll_followup(umpire, position->forces[i].location.square);
		else
			i++;
	}
}

static bool followup_at(Umpire *umpire, Square square, Error *error)
{
	if (!check_enemy_in(umpire->position, square, error))
		return false;
	if (force_at(umpire->position, square)->turn.followed_up)
		return fail(error, "the enemy in %s has had his follow-up this turn; begin the next first",
		            square_label(square).text);
	roll_followup(umpire, square);
	return true;
}

static void look_up_followup(Umpire *umpire)
{
	roll_followup(umpire, NOWHERE);
}

static int followups_due(const Position *position, Due *list, int most)
{
	int count = 0;
	for (int i = 0; i < position->force_count; i++)
		if (followup_due(position, &position->forces[i]))
			count = due_add(list, count, most, KIND_FOLLOWUP, position->forces[i].location.square);
	return count;
}

const Phase followup_phase = {"followup",       false,       followups_due,
                              settle_followups, followup_at, look_up_followup};
