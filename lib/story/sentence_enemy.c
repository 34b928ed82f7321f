/* Sentences about the enemy as he is first met. */
#include "story/sentence_parts.h"
#include "world/world.h"

static const Force *force_here(const Teller *teller)
{
	return teller->position ? force_at(teller->position, teller->record->at) : &no_force;
}

static void fill_target(Teller *teller, const ContactRecord *contact)
{
	const Unit *target =
		contact->against.brigade ? position_unit(teller->position, contact->against) : NULL;
	if (target)
		name_the_unit(teller->scenario, target, slot(teller, SLOT_AGAINST));
	fill(teller, SLOT_WHERE, location_label(contact->where).text);
	name_troops(teller->scenario, contact->troops, slot(teller, SLOT_TROOPS));
}

static void tell_no_enemy(Teller *teller)
{
	const Record *record = teller->record;
	if (record->at && has_enemy(teller->position, record->at)) {
		say(teller, "no-more-enemy");
		return;
	}
	if (record->contact.at_crossing) {
		say(teller, record->at ? "unguarded" : "unguarded-by-hand");
		return;
	}
	if (record->at)
		say(teller, teller->unit ? "scouted" : "scouted-unseen");
	say_row(teller);
}

static void advise_placing(Teller *teller, const ContactRecord *contact)
{
	Troops ahead = contact->troops;
	ahead.infantry -= contact->by_field;
	if (troops_count(ahead))
		name_troops(teller->scenario, ahead, slot(teller, SLOT_TROOPS));
	if (contact->ambush == AMBUSH_COLUMN)
		say(teller, "place-column");
	else if (contact->at_crossing)
		say(teller, contact->range.value ? "place-guards" : "place-guards-close");
	else if (contact->range.given)
		say(teller, contact->range.value ? "place" : "place-point-blank");
	else
		say(teller, "place-anywhere");
	if (contact->by_field && troops_count(ahead)) {
		name_so_many(teller->scenario, NOUN_ENEMY_INFANTRY, contact->by_field,
		             slot(teller, SLOT_TROOPS));
		say(teller, "place-by-field");
	}
	say_next(teller, "next-followup");
}

void tell_contact(Teller *teller)
{
	const Record *record = teller->record;
	const ContactRecord *contact = &record->contact;
	bool from_behind = contact->ambush == AMBUSH_COLUMN;
	if (contact->none) {
		tell_no_enemy(teller);
		return;
	}
	fill_target(teller, contact);
	buffer_printf(slot(teller, SLOT_RANGE), "%d\"", contact->range.value);
	buffer_printf(slot(teller, SLOT_COUNT), "%d", contact->by_field);

	if (record->at)
		say(teller, !teller->unit ? "contact-unseen" : from_behind ? "contact-behind" : "contact");
	say_row(teller);
	if (contact->by_field)
		say(teller, "by-field");
	if (contact->against.brigade)
		say(teller, record->ruling == NO_NEXT_UNIT ? "no-next-unit" : "against");
	if (teller->advises) {
		advise_placing(teller, contact);
		return;
	}
	if (contact->at_crossing && !from_behind)
		say(teller, "guards");
	if (contact->range.given)
		say(teller, contact->range.value ? "range" : "point-blank");
}

void tell_strike(Teller *teller)
{
	const ContactRecord *strike = &teller->record->contact;
	fill_target(teller, strike);
	say_row(teller);
	if (!strike->none)
		say(teller, "strike");
	else if (teller->record->ruling == NO_TARGET)
		say(teller, "no-target");
}

void tell_followup(Teller *teller)
{
	const FollowupRecord *followup = &teller->record->followup;
	const Troops *before = &force_here(teller)->troops;
	const Troops *added = &followup->troops;
	name_troops(teller->scenario, *added, slot(teller, SLOT_TROOPS));
	name_troops(teller->scenario, troops_sum(*before, *added), slot(teller, SLOT_FORCE));
	fill(teller, SLOT_SIDE, hand_words.word[followup->flank]);

	if (!teller->advises)
		say(teller, "followup");
	say_row(teller);
	if (followup->flank)
		say(teller, "flank");
	if (teller->advises && followup->withdraws)
		say(teller, "remove");
	else if (teller->advises && troops_count(*added))
		say(teller, "add");
	if (teller->record->at)
		say(teller, followup->withdraws    ? "force-gone"
		            : troops_count(*added) ? "force-now"
		                                   : "force-same");
	if (followup->again && !followup->withdraws)
		say(teller, teller->advises ? "next-again" : "again");
}
