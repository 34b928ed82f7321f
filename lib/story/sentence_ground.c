/* Sentences about the ground: what was rolled, and what to put on the table. */
#include "story/sentence_parts.h"
#include "text/text.h"
#include "world/world.h"

static void fill_inches(Teller *teller, Slot which, Maybe inches)
{
	buffer_printf(slot(teller, which), "%d\"", inches.value);
}

void tell_step(Teller *teller)
{
	const Record *record = teller->record;
	bool along_bank = board_is_river(&teller->position->scenario.board, record->move.from.square);
	name_going(teller->scenario, record->move.by, slot(teller, SLOT_WAY));
	say(teller, record->move.by == BY_COUNTRY ? "step-country" : along_bank ? "step-bank" : "step");
}

void tell_meet(Teller *teller)
{
	fill(teller, SLOT_BEHIND, compass_words.word[compass_opposite(teller->record->meet.heading)]);
	say(teller, "meet");
	say_row(teller);
}

static void tell_exits(Teller *teller, const Bend *bend)
{
	Exits exits = bend->exits;
	fill(teller, SLOT_EXIT, exit_words.word[exits.own]);
	fill(teller, SLOT_BRANCH,
	     exits.branch == TO_CENTRE ? "toward the centre line" : exit_words.word[exits.branch]);
	fill(teller, SLOT_HAND, exits.own == compass_left(bend->heading) ? "left" : "right");
	if (!exits.own)
		say(teller, "ends");
	else if (exits.branch)
		say(teller, bend->way == ROAD ? "forks-road" : "forks");
	else if (exits.own == bend->heading)
		say(teller, "straight");
	else
		say(teller, teller->advises ? "turns-by-hand" : "turns");
}

static void tell_scenery(Teller *teller, const Bend *bend)
{
	if (bend->field == AT_END) {
		say(teller, "field-end");
	} else if (bend->field) {
		fill(teller, SLOT_SIDE, hand_words.word[bend->field]);
		say_mark(teller, ',');
		say(teller, bend->field == ON_BOTH ? "field-both" : "field");
	}
	if (bend->hill) {
		fill(teller, SLOT_SIDE, hand_words.word[bend->hill]);
		say_mark(teller, ',');
		say(teller, bend->hill != IN_FORK ? "hill"
		            : bend->exits.branch  ? "hill-fork"
		                                  : "hill-no-fork");
	}
}

void tell_bend(Teller *teller)
{
	const Record *record = teller->record;
	const Bend *bend = &record->bend;
	name_going(teller->scenario, (Going)bend->way, slot(teller, SLOT_WAY));
	fill(teller, SLOT_HEADING, compass_words.word[bend->heading]);
	if (record->at == NOWHERE)
		say(teller, "bend-by-hand");
	else if (bend->picked_up)
		say(teller, teller->unit ? "bend-picked-up" : "bend-picked-up-unseen");
	else
		say(teller, teller->unit ? "bend" : "bend-unseen");
	tell_exits(teller, bend);
	tell_scenery(teller, bend);
	say_mark(teller, '.');
	say_row(teller);

	if (record->at &&
	    !board_has(&teller->position->scenario.board, square_toward(record->at, bend->exits.own)))
		say(teller, "off-board");
	if (teller->advises && !(record->at && teller->position->ground[record->at].contact_rolled))
		say_next(teller, bend->field && record->at == NOWHERE ? "next-field" : "next-contact");
}

static void tell_measures(Teller *teller, const River *river)
{
	static const char *const shores[] = {"{woods}", "open ground", "{fields}", "a bare {hill}",
	                                     "a long bare ridge"};
	static const char *const tracks[] = {NULL, "track-to-bridge", "track-round-right",
	                                     "track-splits"};
	fill_inches(teller, SLOT_OFFSET, river->offset);
	fill_inches(teller, SLOT_WIDTH, river->width);
	fill_inches(teller, SLOT_CLEAR, river->clear);
	wording_add(teller->scenario, slot(teller, SLOT_NEAR), "%s", shores[river->near]);
	wording_add(teller->scenario, slot(teller, SLOT_FAR), "%s", shores[river->far]);
	say(teller, "river-measures");
	if (river->clear.given) {
		say_mark(teller, ',');
		say(teller, "river-clear");
	}
	if (river->near || river->far) {
		say_mark(teller, ',');
		say(teller, river->near == river->far ? "river-both-shores" : "river-shores");
	}
	say_mark(teller, '.');
	if (river->track)
		say(teller, tracks[river->track]);
	if (river->bars_guns)
		say(teller, "barred");
}

/* Said only when the fire table has one plain die, so that its faces can be counted. */
static void tell_chance_to_save(Teller *teller)
{
	const RuleTable *fire = &teller->umpire->rules->tables[TABLE_FIRE];
	int sides, saves = 0;
	bool countable = fire->die[0] == 'd' && dice_least(fire->table->die) == 1 &&
	                 number_int(span_of(fire->die + 1), 1, 100, &sides);
	for (int face = 1; countable && face <= sides; face++) {
		const Effects *effects = rule_table_row(fire, face);
		countable = effects && !effects->reroll;
		saves += countable && effects->fire == STANDING;
	}
	if (countable)
		buffer_printf(slot(teller, SLOT_CHANCE), "%d%%", 100 * saves / sides);
	else
		fill(teller, SLOT_CHANCE, "fair");
	say(teller, "burning");
}

static void advise_after_river(Teller *teller, const River *river)
{
	bool by_hand = teller->record->at == NOWHERE;
	bool has_field = river->near == SHORE_FIELD || river->far == SHORE_FIELD;
	if (river->unguarded)
		say(teller, "next-unguarded");
	else if (by_hand)
		say_next(teller, has_field ? "next-crossing-field" : "next-crossing");
	else
		say_next(teller, "next-contact");
	if (by_hand && river->state == ABSENT)
		say(teller, "next-other-bridge");
	if (river->state == BURNING)
		say(teller, teller_in(teller, MODE_TABLETOP) ? "next-fight" : "next-fire");
}

void tell_river(Teller *teller)
{
	const Record *record = teller->record;
	const River *river = &record->river;
	if (record->at != NOWHERE)
		say(teller, !teller->unit                             ? "river-unseen"
		            : teller->unit->location.bank == FAR_BANK ? "river-far"
		                                                      : "river");
	say_row(teller);
	if (river->state == ABSENT)
		say(teller, record->ruling == ONE_BRIDGE ? "one-bridge" : "absent");
	else
		tell_measures(teller, river);
	if (river->state == BURNING)
		tell_chance_to_save(teller);
	if (teller->advises)
		advise_after_river(teller, river);
}

void tell_fire(Teller *teller)
{
	const Record *record = teller->record;
	say(teller, record->ruling == NOT_ATTACKED ? "fire-abandoned" : "fire");
	say_row(teller);
	if (record->fire == BURNT && force_at(teller->position, record->at)->holds_crossing &&
	    !force_at(teller->position, record->at)->role)
		say(teller, "guards-leave");
}
