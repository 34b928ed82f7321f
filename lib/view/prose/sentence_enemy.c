/* Sentences about the enemy, and about fighting him. */
#include <stdio.h>

#include "rules/engagement.h"
#include "view/names.h"
#include "view/prose/sentence.h"

static const Force *force_here(const Teller *teller)
{
	return &teller->position->ground[teller->record->at].force;
}

static void fill_target(Teller *teller, const ContactRecord *contact)
{
	const Unit *target = position_unit(teller->position, contact->against);
	if (target)
		name_the_unit(target, slot(teller, SLOT_AGAINST));
	fill(teller, SLOT_WHERE, place_label(contact->where).text);
	name_troops(contact->troops, slot(teller, SLOT_TROOPS));
}

static void tell_no_enemy(Teller *teller)
{
	const Record *record = teller->record;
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
	if (contact->ambush == AMBUSH_COLUMN)
		say(teller, "place-column");
	else if (contact->at_crossing)
		say(teller, contact->range.value ? "place-guards" : "place-guards-close");
	else if (contact->range.given)
		say(teller, contact->range.value ? "place" : "place-point-blank");
	else
		say(teller, "place-anywhere");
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
	name_troops(*added, slot(teller, SLOT_TROOPS));
	name_troops((Troops){before->infantry + added->infantry, before->cavalry + added->cavalry,
	                     before->guns + added->guns},
	            slot(teller, SLOT_FORCE));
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

void tell_tactics(Teller *teller)
{
	const Record *record = teller->record;
	const TacticsRecord *tactics = &record->tactics;
	if (tactics->side == DEFENDER)
		buffer_add(slot(teller, SLOT_ARMY), teller->rules->set.enemy_side);
	fill(teller, SLOT_ROLE, side_words.word[tactics->side]);
	name_tactic(tactics->tactic, slot(teller, SLOT_TACTIC));
	buffer_printf(slot(teller, SLOT_TABLE), "%d", tactics->table);
	buffer_printf(slot(teller, SLOT_MODIFIER), tactics->modifier.value ? "%+d" : "%d",
	              tactics->modifier.value);

	if (record->ruling == ORDER_NOT_LEGAL)
		say(teller, "tactic-not-legal");
	if (record->at)
		say(teller, "tactic-for");
	else if (teller->overrides->both || teller->overrides->side ||
	         teller->position->mode == MODE_WALK)
		say(teller, "tactic-for-side");
	say_row(teller);
	if (tactics->ordered)
		say(teller, "tactic-ordered");
	else
		say(teller, tactics->reconstructed ? "tactic-reconstructed" : "tactic-table");
	if (tactics->modifier.given || tactics->no_combat)
		say(teller, tactics->no_combat ? "no-combat" : "modifier");
}

static void say_about(Teller *teller, const char *subject, const char *word)
{
	char name[48];
	snprintf(name, sizeof name, "%s-%s", subject, word);
	say(teller, name);
}

static void tell_condition(Teller *teller)
{
	const FightRecord *fight = &teller->record->fight;
	if (fight->spent)
		say(teller, "spent");
	else if (teller->unit && fight->lost >= teller->unit->strength)
		say(teller, "removed");
}

void tell_loss(Teller *teller)
{
	name_strength(teller->unit, teller->record->fight.lost, slot(teller, SLOT_LOST));
	say(teller, "unit-loses");
	tell_condition(teller);
}

static void tell_losses(Teller *teller, const FightRecord *fight)
{
	name_troops(troops_lost(force_here(teller)->troops, fight->enemy_lost),
	            slot(teller, SLOT_TROOPS));
	if (fight->recorded && fight->lost) {
		tell_loss(teller);
	} else if (fight->lost) {
		name_strength(teller->unit, fight->lost, slot(teller, SLOT_LOST));
		say(teller, fight->enemy_lost ? "both-lose" : "we-lose");
		tell_condition(teller);
		return;
	}
	if (fight->enemy_lost)
		say(teller, "he-loses");
}

void tell_fight(Teller *teller)
{
	const FightRecord *fight = &teller->record->fight;
	const Tactic *tactic = force_here(teller)->tactic;
	if (fight->recorded) {
		say(teller, "fight-recorded");
	} else {
		bool across =
			engagement_in(teller->position, &teller->rules->set, teller->record->at).across_river;
		say(teller, across ? "fight-across" : "fight");
		say_about(teller, "we", tactic_words.word[tactic[ATTACKER]]);
		say_mark(teller, ',');
		say_about(teller, "they", tactic_words.word[tactic[DEFENDER]]);
	}
	if (fight->no_combat)
		say(teller, "no-blows");
	say_row(teller);
	tell_losses(teller, fight);
	if (fight->enemy != STAYS)
		say_about(teller, "enemy", fate_words.word[fight->enemy]);
	if (fight->withdraws)
		say(teller, "we-fall-back");
}
