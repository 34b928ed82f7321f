#include "rules/umpire.h"

#include <inttypes.h>

#include "game/apply.h"

/* The name and not the enum, so that a new kind of record changes no die. */
static uint64_t kind_key(Kind kind)
{
	uint64_t key = 0;
	for (const char *c = kind_name(kind); *c; c++)
		key = key << 8 | (unsigned char)*c;
	return key;
}

uint64_t umpire_key(const Umpire *umpire, const Record *record)
{
	const Position *position = umpire->position;
	uint64_t earlier = earlier_records(position, record);
	int who = record->kind == KIND_TACTICS ? (int)record->tactics.side : 0;
	if (record->kind == KIND_UNIT) {
		who = record->unit.brigade << 4 | record->unit.number;
		earlier = 0;
	}
	int where = square_column(record->at) << 8 | square_row(record->at);
	uint64_t seed = position->seed.given ? position->seed.value : umpire->seed;
	return rng_mix(rng_mix(seed, kind_key(record->kind)),
	               earlier << 32 | (uint64_t)where << 16 | (uint64_t)who);
}

void umpire_begin(Umpire *umpire, Record *record)
{
	umpire->key = umpire_key(umpire, record);
	umpire->dice.count = 0;
	record->dice = &umpire->dice;
}

static bool take_thrown(Umpire *umpire, const RuleTable *table, int64_t *face)
{
	Thrown *thrown = &umpire->thrown;
	if (thrown->used == thrown->count || umpire->misthrown)
		return false;
	int number = thrown->face[thrown->used++];
	if (table_thrown(table->table, number, face) && rule_table_row(table, *face))
		return true;
	umpire->misthrown = true;
	error_set(&umpire->misthrow, BAD_INPUT,
	          "%d is out of range for %.*s, which is rolled with %s; give %" PRId64 " to %" PRId64,
	          number, SPAN_ARG(table->table->name), dice_text(table->table->die),
	          dice_least(table->table->die), dice_most(table->table->die));
	return false;
}

static int64_t throw_die(Umpire *umpire, const RuleTable *table)
{
	Throws *dice = &umpire->dice;
	struct Throw throw = {.die = table->die};
	Rng rng = rng_seeded(umpire->key += RNG_STEP);
	throw.by_player = take_thrown(umpire, table, &throw.face);
	if (!throw.by_player)
		throw.face = dice_roll(table->table->die, &rng);
	/* After a very long run of rolling again, the list keeps its start and the die that stood. */
	dice->count += dice->count < MAX_THROWS;
	dice->throws[dice->count - 1] = throw;
	return throw.face;
}

const Effects *umpire_roll(Umpire *umpire, TableId id, bool at_crossing, Maybe *face)
{
	const RuleTable *table = &umpire->rules->tables[id];
	for (;;) {
		int64_t total = throw_die(umpire, table);
		const Effects *effects = rule_table_row(table, total);
		if (!effects || effects->reroll == REROLL_ALWAYS || (effects->reroll && at_crossing))
			continue;
		if (face)
			*face = just((int)total);
		return effects;
	}
}

Hand umpire_hand(Umpire *umpire, Hand hand)
{
	return hand == ON_EITHER ? umpire_roll(umpire, TABLE_LEFT_OR_RIGHT, false, NULL)->side : hand;
}

void umpire_record(Umpire *umpire, Record *record, const Row *row)
{
	if (umpire->seed_rides && !umpire->position->seed.given)
		record->seed = (Seed){true, umpire->seed};
	if (umpire->listener)
		umpire->listener(umpire->context, umpire, record, row);
	apply(umpire->position, record);
}

bool umpire_check_thrown(const Umpire *umpire, Error *error)
{
	const Thrown *thrown = &umpire->thrown;
	if (umpire->misthrown) {
		*error = umpire->misthrow;
		return false;
	}
	if (thrown->count && !thrown->used)
		return fail(error,
		            "the thrown %d is left over, for no roll is due from this tool; name "
		            "the square to roll for, or leave the die out",
		            thrown->face[0]);
	if (thrown->used < thrown->count)
		return fail(error, "the thrown %d is left over: %d %s needed; leave it out",
		            thrown->face[thrown->used], thrown->used,
		            thrown->used == 1 ? "die was" : "dice were");
	return true;
}
