/* The enemy who is rolled once for each square when it is first seen, and what backs him up. */
#include "rules/internal.h"

/* ---- Contact ---- */

/* Ground that the player asked for names no finder: he is whoever is foremost there on record. */
static const Unit *finder_of(const Position *position, const Record *record)
{
	if (record->unit.brigade)
		return position_unit(position, record->unit);
	for (int i = 0; record->at && i < position->brigade_count; i++)
		for (const Unit *unit = NULL; (unit = next_in_brigade(&position->brigades[i], unit));)
			if (unit->location.square == record->at)
				return unit;
	return NULL;
}

static void fall_on_column(const Position *position, Record *record)
{
	const Unit *finder = finder_of(position, record);
	if (!finder)
		return;
	record->unit = finder->id;
	const Unit *target = finder;
	while ((target = next_in_brigade(brigade_with(position, finder), target)) &&
	       !unit_on_board(target))
		continue;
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

void declare_safe(Umpire *umpire, Square square)
{
	Record record = {KIND_CONTACT, square, .ruling = SAFE_GROUND, .contact.none = true};
	if (!umpire->position->ground[square].contact_rolled)
		umpire_record(umpire, &record, NULL);
}

static void roll_contact(Umpire *umpire, Sighting sighting)
{
	const Ground *ground =
		umpire->position ? &umpire->position->ground[sighting.square] : &blank_ground;
	Record record = new_record(KIND_CONTACT, sighting.square, sighting.finder);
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
	if (is_in_river(position, square) && (!ground->is_crossing || ground->river.unguarded))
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

const Phase contact_phase = {KIND_CONTACT, false, settle, roll_at, look_up};

/* ---- Follow-up ---- */

static void roll_followup(Umpire *umpire, Square square)
{
	const Force *force = umpire->position ? force_at(umpire->position, square) : &no_force;
	Record record = new_record(KIND_FOLLOWUP, square, NO_UNIT);

	umpire_begin(umpire, &record);
	const Effects *effects = umpire_roll(umpire, TABLE_FOLLOWUP, false, &record.roll);
	record.followup = effects->followup.record;
	record.followup.flank = umpire_hand(umpire, record.followup.flank, SIDE_OF_FLANK);
	if (effects->followup.copy_first)
		record.followup.troops = troops_sum(record.followup.troops, force->first);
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

bool check_enemy_in(const Position *position, Square square, Error *error)
{
	const char *lead = "he stands in ";
	if (has_enemy(position, square))
		return true;
	if (position->fog && !position->picture)
		return fail(error, "no enemy is known to be in %s; sitrep lists those who are",
		            square_label(square).text);
	error_set(error, BAD_INPUT, "there is no enemy in %s; ", square_label(square).text);
	if (position->force_count == count_markers(position))
		error_append(error, umpire_moves(position) ? "wait until the troops meet some"
		                                           : "roll contact to find some");
	for (int i = 0; i < position->force_count; i++) {
		if (is_marker(&position->forces[i]))
			continue;
		error_append(error, "%s%s", lead, square_label(position->forces[i].location.square).text);
		lead = ", ";
	}
	return false;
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

const Phase followup_phase = {KIND_FOLLOWUP, false, settle_followups, followup_at,
                              look_up_followup};
