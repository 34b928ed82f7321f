/* Sentences about the ground, what to put on the table, and a scenario's places and events. */
#include "story/internal.h"

void tell_step(Prose *prose, const Record *record)
{
	bool along_bank = board_is_river(&prose->position->scenario.board, record->move.from.square);
	fill_way(prose, record->move.by);
	say(prose, record->move.by == BY_COUNTRY ? "step-country" : along_bank ? "step-bank" : "step");
}

void tell_meet(Prose *prose, const Record *record)
{
	fill(prose, SLOT_BEHIND, compass_words.word[compass_opposite(record->meet.heading)]);
	say(prose, "meet");
	say_row(prose);
}

static void tell_exits(Prose *prose, const Bend *bend)
{
	Exits exits = bend->exits;
	fill(prose, SLOT_EXIT, exit_words.word[exits.own]);
	fill(prose, SLOT_BRANCH,
	     exits.branch == TO_CENTRE ? "toward the centre line" : exit_words.word[exits.branch]);
	fill(prose, SLOT_HAND, exits.own == compass_left(bend->heading) ? "left" : "right");
	if (!exits.own)
		say(prose, "ends");
	else if (exits.branch)
		say(prose, bend->way == ROAD ? "forks-road" : "forks");
	else if (exits.own == bend->heading)
		say(prose, "straight");
	else
		say(prose, prose->advises ? "turns-by-hand" : "turns");
}

static void tell_scenery(Prose *prose, const Bend *bend)
{
	if (bend->field == AT_END) {
		say(prose, "field-end");
	} else if (bend->field) {
		fill(prose, SLOT_SIDE, hand_words.word[bend->field]);
		say_mark(prose, ',');
		say(prose, bend->field == ON_BOTH ? "field-both" : "field");
	}
	if (bend->hill) {
		fill(prose, SLOT_SIDE, hand_words.word[bend->hill]);
		say_mark(prose, ',');
		say(prose, bend->hill != IN_FORK ? "hill"
		           : bend->exits.branch  ? "hill-fork"
		                                 : "hill-no-fork");
	}
}

/* A building changes nothing in the game, so the prose rolls it. The record keeps it for maps. */
static void tell_row_and_building(Prose *prose)
{
	static const char call[] = "[building]";
	const Table *table = book_table(&prose->umpire->rules->book, span_of("building"));
	const Row *rolled = prose->row;
	Row row = rolled ? *rolled : (Row){0};
	Buffer text = {0};
	for (size_t at = 0; table && at < row.text.length && !text.length; at++) {
		const Row *building = span_starts(span_from(row.text, at), call)
		                          ? table_row(table, dice_roll(table->die, &prose->rng))
		                          : NULL;
		if (!building || memchr(building->text.at, '[', building->text.length))
			continue;
		prose->building = building->text;
		buffer_printf(&text, "%.*s%.*s%.*s", (int)at, row.text.at, SPAN_ARG(building->text),
		              SPAN_ARG(span_from(row.text, at + strlen(call))));
		row.text = buffer_span(&text);
		prose->row = &row;
	}
	say_row(prose);
	prose->row = rolled;
	buffer_free(&text);
}

void tell_bend(Prose *prose, const Record *record)
{
	const Bend *bend = &record->bend;
	fill_way(prose, (Going)bend->way);
	fill_heading(prose, bend->heading);
	if (record->at == NOWHERE)
		say(prose, "bend-by-hand");
	else if (bend->picked_up)
		say(prose, prose->unit ? "bend-picked-up" : "bend-picked-up-unseen");
	else
		say(prose, prose->unit ? "bend" : "bend-unseen");
	tell_exits(prose, bend);
	tell_scenery(prose, bend);
	say_mark(prose, '.');
	tell_row_and_building(prose);

	if (record->at &&
	    !board_has(&prose->position->scenario.board, square_toward(record->at, bend->exits.own)))
		say(prose, "off-board");
	if (!record->at || !prose->position->ground[record->at].contact_rolled)
		say_next(prose, bend->field && record->at == NOWHERE ? "next-field" : "next-contact");
}

static void tell_measures(Prose *prose, const River *river)
{
	static const char *const shores[] = {"{woods}", "open ground", "{fields}", "a bare {hill}",
	                                     "a long bare ridge"};
	static const char *const tracks[] = {NULL, "track-to-bridge", "track-round-right",
	                                     "track-splits"};
	buffer_printf(slot(prose, SLOT_OFFSET), "%d\"", river->offset.value);
	buffer_printf(slot(prose, SLOT_WIDTH), "%d\"", river->width.value);
	buffer_printf(slot(prose, SLOT_CLEAR), "%d\"", river->clear.value);
	wording_add(prose->scenario, slot(prose, SLOT_NEAR), "%s", shores[river->near]);
	wording_add(prose->scenario, slot(prose, SLOT_FAR), "%s", shores[river->far]);
	say(prose, "river-measures");
	if (river->clear.given) {
		say_mark(prose, ',');
		say(prose, "river-clear");
	}
	if (river->near || river->far) {
		say_mark(prose, ',');
		say(prose, river->near == river->far ? "river-both-shores" : "river-shores");
	}
	say_mark(prose, '.');
	if (river->track)
		say(prose, tracks[river->track]);
	if (river->bars_guns)
		say(prose, "barred");
}

/* It is a figure only when the fire table has one plain die, so that its faces can be counted. */
void fill_chance_to_save(Prose *prose)
{
	const RuleTable *fire = rules_table(prose->umpire->rules, TABLE_FIRE);
	int saves = 0, faces = 0;
	for (int face = 1; face <= fire->sides; face++) {
		const Effects *effects = rule_table_row(fire, face);
		faces += !effects->reroll;
		saves += !effects->reroll && effects->fire == STANDING;
	}
	if (faces)
		buffer_printf(slot(prose, SLOT_CHANCE), "%d%%", 100 * saves / faces);
	else
		fill(prose, SLOT_CHANCE, "fair");
}

static void advise_after_river(Prose *prose, const River *river)
{
	bool by_hand = prose->record->at == NOWHERE;
	bool has_field = river->near == SHORE_FIELD || river->far == SHORE_FIELD;
	if (river->unguarded)
		say_instruction(prose, "next-unguarded");
	else if (by_hand)
		say_next(prose, has_field ? "next-crossing-field" : "next-crossing");
	else
		say_next(prose, "next-contact");
	if (by_hand && river->state == ABSENT)
		say_instruction(prose, "next-other-bridge");
	if (river->state == BURNING)
		say_instruction(prose, prose->position && player_moves(prose->position) ? "next-fight"
		                                                                        : "next-fire");
}

void tell_river(Prose *prose, const Record *record)
{
	const River *river = &record->river;
	if (record->at != NOWHERE)
		say(prose, !prose->unit                             ? "river-unseen"
		           : prose->unit->location.bank == FAR_BANK ? "river-far"
		                                                    : "river");
	say_row(prose);
	if (river->state == ABSENT)
		say(prose, record->ruling == ONE_BRIDGE ? "one-bridge" : "absent");
	else
		tell_measures(prose, river);
	if (river->state == BURNING) {
		fill_chance_to_save(prose);
		say_aside(prose, RECKONING, "burning");
	}
	advise_after_river(prose, river);
}

void tell_fire(Prose *prose, const Record *record)
{
	say(prose, record->ruling == NOT_ATTACKED ? "fire-abandoned" : "fire");
	say_row(prose);
	if (record->fire == BURNT && force_at(prose->position, record->at)->holds_crossing &&
	    !force_at(prose->position, record->at)->role)
		say(prose, "guards-leave");
}

void tell_find(Prose *prose, const Record *record)
{
	const FindRecord *find = &record->find;
	name_place(prose->scenario, find->place, slot(prose, SLOT_PLACE));
	say(prose, !find->found ? "not-found" : prose->unit ? "found" : "found-unseen");
}

static void tell_harm(Prose *prose, const EventRecord *event)
{
	name_strength(prose->scenario, prose->unit, event->lost, slot(prose, SLOT_LOST));
	fill_turns(prose, SLOT_DELAY, event->delay);
	if (event->lost)
		say(prose, "unit-loses");
	if (event->lost && (event->spent || event->lost >= prose->unit->strength))
		say(prose, event->spent ? "spent" : "removed");
	else if (event->delay)
		say(prose, "delayed");
}

/* Under fog its total would tell of what has been added in secret. */
static void tell_counter(Prose *prose, const EventRecord *event)
{
	int counter = scenario_find(prose->scenario, KIND_COUNTER, event->counter);
	name_add(event->counter, slot(prose, SLOT_WHAT));
	buffer_printf(slot(prose, SLOT_MODIFIER), "%+d", event->added);
	fill_number(prose, SLOT_TOTAL, counter_plus(prose->position, counter, event->added));
	say_aside(prose, RECKONING, prose->position->fog ? "counter" : "counter-now");
}

void tell_event(Prose *prose, const Record *record)
{
	const Position *position = prose->position;
	const EventRecord *event = &record->event;
	int feature = scenario_find(prose->scenario, KIND_FEATURE, event->feature);
	fill_clock(prose, SLOT_CLOCK, position->turn + event->turns + 1);
	fill_clock(prose, SLOT_DUSK, max_int(position->turns + event->day.value, position->turn) + 1);
	fill(prose, SLOT_TO, square_label(event->closes).text);
	if (!event->is_more)
		say_row(prose);
	if (prose->unit && (event->lost || event->delay))
		tell_harm(prose, event);
	if (prose->unit && (event->regained || event->morale)) {
		name_strength(prose->scenario, prose->unit, event->regained, slot(prose, SLOT_COUNT));
		fill_number(prose, SLOT_TOTAL, prose->unit->strength + event->regained);
		fill(prose, SLOT_MORALE, morale_words.word[event->morale]);
		say(prose, event->regained ? "regained" : "morale-now");
	}
	buffer_printf(slot(prose, SLOT_MODIFIER), "%+d", event->modifier);
	if (event->modifier && record->at)
		say(prose, "fight-modified");
	if (event->counter.length && event->added)
		tell_counter(prose, event);
	if (event->closes)
		say(prose, event->turns ? "entry-closed" : "entry-closed-for-good");
	if (event->day.value)
		say(prose, "new-dusk");
	fill_brigade(prose, event->brings);
	if (event->brings)
		say(prose, "brigade-arrives");
	if (feature >= 0) {
		name_feature(&prose->scenario->features[feature], slot(prose, SLOT_WHAT));
		say_instruction(prose, "place-feature");
	}
	if (record->ruling >= MARKER_LIMIT && record->ruling <= CHANGE_LIMIT)
		say(prose, ruling_words.word[record->ruling]);
}
