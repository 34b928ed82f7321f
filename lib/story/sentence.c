#include "story/sentence.h"

#include "story/sentence_parts.h"
#include "text/text.h"
#include "world/world.h"

static void tell_reseed(Teller *teller)
{
	say(teller, "reseed");
}

static void tell_seize(Teller *teller)
{
	say(teller, teller->unit ? "seize" : "seized");
}

static void (*const tellers[KIND_COUNT])(Teller *) = {
	[KIND_GAME] = tell_game,           [KIND_RESEED] = tell_reseed,
	[KIND_BRIGADE] = tell_brigade,     [KIND_UNIT] = tell_unit,
	[KIND_ORDER] = tell_order,         [KIND_TURN] = tell_turn,
	[KIND_STRIKE] = tell_strike,       [KIND_SETOUT] = tell_setout,
	[KIND_MOVE] = tell_move,           [KIND_SEIZE] = tell_seize,
	[KIND_STEP] = tell_step,           [KIND_MEET] = tell_meet,
	[KIND_BEND] = tell_bend,           [KIND_FORD] = tell_river,
	[KIND_BRIDGE] = tell_river,        [KIND_CONTACT] = tell_contact,
	[KIND_FOLLOWUP] = tell_followup,   [KIND_TACTICS] = tell_tactics,
	[KIND_FIGHT] = tell_fight,         [KIND_LOSS] = tell_loss,
	[KIND_FIRE] = tell_fire,           [KIND_END] = tell_end,
	[KIND_OBJECTIVE] = tell_objective, [KIND_FIND] = tell_find,
	[KIND_EVENT] = tell_event,         [KIND_ENEMY] = tell_enemy,
	[KIND_CONDITION] = tell_condition,
};

static void fill_common_slots(Teller *teller)
{
	fill(teller, SLOT_AT, square_label(teller->record->at).text);
	if (!teller->unit)
		return;
	name_the_unit(teller->scenario, teller->unit, slot(teller, SLOT_UNIT));
	name_the_brigade(teller->position, teller->unit->id.brigade, slot(teller, SLOT_BRIGADE));
	name_strength(teller->scenario, teller->unit, teller->unit->strength,
	              slot(teller, SLOT_STRENGTH));
	fill(teller, SLOT_ID, unit_label(teller->unit->id).text);
	fill(teller, SLOT_MORALE, morale_words.word[teller->unit->morale]);
}

/* A player who threw a die should hear why another one stood. */
static void tell_reroll(Teller *teller)
{
	const Record *record = teller->record;
	const Throws *dice = record->dice;
	if ((record->kind != KIND_CONTACT && record->kind != KIND_TACTICS) || !dice ||
	    dice->count < 2 || !dice->throws[0].by_player || dice->throws[dice->count - 1].by_player ||
	    dice->throws[0].face == record->roll.value)
		return;
	number_add(slot(teller, SLOT_THROWN), dice->throws[0].face);
	number_add(slot(teller, SLOT_FACE), record->roll.value);
	say(teller, "rolled-again");
}

Span sentence_for(Teller *teller, const Umpire *umpire, const Record *record, const Row *row)
{
	const uint64_t prose_stream = 0x70726f7365; /* "prose" */
	teller_begin(teller, umpire);
	teller->record = record;
	teller->row = row;
	teller->unit = record->unit.brigade ? position_unit(umpire->position, record->unit) : NULL;
	teller->rng = rng_seeded(rng_mix(umpire_key(umpire, record), prose_stream));
	fill_common_slots(teller);
	tell_reroll(teller);
	if (tellers[record->kind])
		tellers[record->kind](teller);
	return span_trim(utf8_head(buffer_span(&teller->sentence), MAX_SENTENCE_BYTES));
}
