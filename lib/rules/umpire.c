/* The umpire: his settings, his dice, and the records that pass through his hands. */
#include "rules/internal.h"

/* A leader guesses that unknown ground has a way that leads on, and none that leads aside. */
static StepTimes times_of_type(const Settings *set, const UnitType *type, Compass forward)
{
	StepTimes times = {.least_passage = MAYBE_PASSAGE, .has_wheels = type->arm >= GUNS};
	for (Going by = 0; by < GOING_COUNT; by++)
		times.by[by] =
			(type->time[by] ? type->time[by] : set->time[type->arm][by]) + set->delay[by];
	for (Compass heading = EAST; heading <= WEST; heading++)
		times.unscouted[heading] = heading == forward ? set->time_unknown : times.by[BY_COUNTRY];
	return times;
}

/* He marches as foot, or at a pace of 1 as horse, and never faster than his pace. */
static StepTimes times_of_marker(const Settings *set, const MarkerKind *kind)
{
	int pace = max_int(1, kind->pace);
	StepTimes times = {.least_passage = SURE_PASSAGE};
	for (Going by = 0; by < GOING_COUNT; by++)
		times.by[by] = max_int(pace, set->time[pace == 1 ? HORSE : FOOT][by] + set->delay[by]);
	for (Compass heading = EAST; heading <= WEST; heading++)
		times.unscouted[heading] = pace;
	return times;
}

/* These are in parts of a turn, which has ride_way times ride_country of them. */
static StepTimes times_of_rider(const Settings *set)
{
	StepTimes times = {.least_passage = SURE_PASSAGE};
	for (Going by = 0; by < GOING_COUNT; by++)
		times.by[by] = by == BY_COUNTRY ? set->ride_way : set->ride_country;
	for (Compass heading = EAST; heading <= WEST; heading++)
		times.unscouted[heading] = set->ride_way;
	return times;
}

static void take_settings(Umpire *umpire)
{
	const Position *position = umpire->position;
	Settings *set = &umpire->set;
	*set = position ? settings_in_force(position, umpire->rules) : umpire->rules->set;
	if (!position)
		return;
	const Scenario *scenario = &position->scenario;
	for (int i = 0; i < scenario->type_count; i++)
		umpire->times[i] = times_of_type(set, &scenario->types[i], forward_of(&scenario->board));
	for (int i = 0; i < scenario->marker_count; i++)
		umpire->enemy_times[i] = times_of_marker(set, &scenario->markers[i]);
	umpire->rider_times = times_of_rider(set);
	umpire->atlas.made = 0;
	umpire->settings_version = position->settings_version;
}

/* The name and not the enum, so that a new kind of record changes no die. */
static uint64_t kind_key(Kind kind)
{
	uint64_t key = 0;
	for (const char *c = kind_name(kind); *c; c++)
		key = key << 8 | (unsigned char)*c;
	return key;
}

void umpire_attach(Umpire *umpire, const Rules *rules, Position *position)
{
	umpire->habit_count = umpire->rules == rules ? umpire->habit_count : 0;
	umpire->rules = rules;
	umpire->position = position;
	for (Kind kind = KIND_COUNT - 1; kind && !umpire->kind_keys[KIND_RULE]; kind--)
		umpire->kind_keys[kind] = kind_key(kind);
	take_settings(umpire);
}

static uint64_t name_key(Span name)
{
	uint64_t key = 0;
	for (size_t i = 0; i < name.length; i++)
		key = key * 131 + (unsigned char)to_lower(name.at[i]);
	return key;
}

static int times_rolled(const Position *position, Span table)
{
	int index = scenario_find(&position->scenario, KIND_TRIGGER, table);
	return index < 0 ? 0 : position->events.triggers[index].rolled;
}

/*
 * Most dice are keyed by their kind, their square, and how many such came before. A piece that
 * moves is keyed by its id and the turn, so that it goes the same way wherever our troops have
 * been.
 */
uint64_t umpire_key(const Umpire *umpire, const Record *record)
{
	const Position *position = umpire->position;
	uint64_t seed = position && position->seed.given ? position->seed.value : umpire->seed;
	uint64_t key = rng_mix(seed, umpire->kind_keys[record->kind]);
	if (!position)
		return rng_mix(key, (uint64_t)umpire->look_ups[counter_of(record)] << 32 |
		                        (record->kind == KIND_TACTICS ? record->tactics.side : 0));

	uint64_t earlier = position->ground[record->at].rolled[counter_of(record)];
	int where = square_column(record->at) << 8 | square_row(record->at);
	int who = 0;
	switch (record->kind) {
	case KIND_TACTICS:
		who = (int)record->tactics.side;
		break;
	case KIND_OFFICER:
		who = record->officer.brigade;
		earlier = 0;
		break;
	case KIND_CARRIED:
	case KIND_UNIT:
		who = record->unit.brigade << 4 | record->unit.number;
		earlier = 0;
		break;
	case KIND_FIND:
		key = rng_mix(key, name_key(record->find.place));
		break;
	case KIND_EVENT:
		key = rng_mix(key, name_key(record->event.table));
		if (!record->at && !record->event.is_more)
			earlier = (uint64_t)times_rolled(position, record->event.table);
		who = record->event.is_more;
		break;
	case KIND_ENEMY:
		key = rng_mix(key, name_key(record->enemy.id.kind) + (uint64_t)record->enemy.id.number);
		earlier = record->enemy.does == MEETS ? 0 : (uint64_t)position->turn;
		who = record->enemy.does == MEETS;
		break;
	default:
		break;
	}
	return rng_mix(key, earlier << 32 | (uint64_t)where << 16 | (uint64_t)who);
}

void umpire_begin(Umpire *umpire, Record *record)
{
	umpire->key = umpire_key(umpire, record);
	umpire->dice.count = umpire->card = 0;
	umpire->addition.counter.length = 0;
	umpire->kind = record->kind;
	record->dice = &umpire->dice;
	if (umpire->asker)
		umpire->subject = *record;
}

/* Turns the number that the player threw into a total, if it could have fallen. */
static bool read_face(const DieRequest *request, int number, int64_t *face, Error *error)
{
	const RuleTable *table = request->table;
	if (!table) {
		*face = number;
		return (number >= 1 && number <= request->most) ||
		       fail(error, "%d is out of range for a d%" PRId64 "; give 1 to %" PRId64, number,
		            request->most, request->most);
	}
	return (table_thrown(table->table, number, face) && rule_table_row(table, *face)) ||
	       fail(error,
	            "%d is out of range for %.*s, which is rolled with %s; give %" PRId64
	            " to %" PRId64,
	            number, SPAN_ARG(table->table->name), dice_text(table->table->die), request->least,
	            request->most);
}

bool umpire_takes_players_dice(const Umpire *umpire)
{
	return umpire->asker || umpire->thrown.used < umpire->thrown.count;
}

/* The next of the dice that the player gave beforehand, or else his answer when asked. */
static bool take_players_die(Umpire *umpire, DieRequest request, int64_t *face)
{
	Thrown *thrown = &umpire->thrown;
	Error refusal;
	if (umpire->misthrown)
		return false;
	if (thrown->used < thrown->count) {
		umpire->misthrown =
			!read_face(&request, thrown->face[thrown->used++], face, &umpire->misthrow);
		return !umpire->misthrown;
	}
	request.record = &umpire->subject;
	request.earlier = umpire->dice.count;
	for (int number; umpire->asker(umpire->context, umpire, &request, &number);) {
		if (read_face(&request, number, face, &refusal))
			return true;
		request.refusal = &refusal;
	}
	return false;
}

/* After a very long run of rolling again, the list keeps its start and the die that stood. */
static int64_t note_throw(Throws *dice, const char *die, int sides, int64_t face, bool by_player)
{
	dice->count += dice->count < MAX_THROWS;
	dice->throws[dice->count - 1] = (struct Throw){die, sides, face, by_player};
	return face;
}

static int64_t throw_die(Umpire *umpire, const RuleTable *table)
{
	const Dice *die = table->table->die;
	Rng rng = rng_seeded(umpire->key += RNG_STEP);
	if (umpire_takes_players_dice(umpire)) {
		DieRequest request = {.table = table, .least = dice_least(die), .most = dice_most(die)};
		int64_t thrown;
		if (take_players_die(umpire, request, &thrown))
			return note_throw(&umpire->dice, table->die, 0, thrown, true);
	}
	int64_t face =
		table->sides ? 1 + rng_below_32(&rng, (uint32_t)table->sides) : dice_roll(die, &rng);
	return note_throw(&umpire->dice, table->die, 0, face, false);
}

const Effects *umpire_roll_numbers(Umpire *umpire, const Effects *effects)
{
	if (effects->addition.counter.length)
		umpire->addition = effects->addition;
	if (!effects->dice_count)
		return effects;
	Effects *rolled = &umpire->rolled[umpire->rolled_count ^= 1];
	*rolled = *effects;
	for (const EffectDice *dice = effects->dice; dice < effects->dice + effects->dice_count;
	     dice++) {
		int total = dice->plus;
		for (int i = 0; i < dice->count; i++)
			total += umpire_die(umpire, dice->sides);
		*(int *)(void *)((char *)rolled + dice->offset) = dice->is_negative ? -total : total;
	}
	rolled->dice_count = 0;
	umpire->addition.amount =
		rolled->addition.counter.length ? rolled->addition.amount : umpire->addition.amount;
	return rolled;
}

static bool passes(const Umpire *umpire, const Effects *row, Sieve sieve)
{
	return !(sieve.drawn & card_bit(row->card)) &&
	       !(sieve.only_unnoticed && is_noticed(row) && !row->event.record.secret) &&
	       (!umpire->position || condition_holds(umpire->position, row->condition));
}

static const Effects *roll_once_or_more(Umpire *umpire, const RuleTable *table, bool at_crossing,
                                        Maybe *face)
{
	while (!table->needs_no_die) {
		int64_t total = throw_die(umpire, table);
		const Effects *effects = rule_table_row(table, total);
		if (!effects || effects->reroll == REROLL_ALWAYS || (effects->reroll && at_crossing))
			continue;
		if (face)
			*face = just((int)total);
		return effects;
	}
	return table->effects;
}

/* The rows that are left may be out of the die's reach, so the tries are counted. */
const Effects *umpire_draw(Umpire *umpire, const RuleTable *table, Sieve sieve, Maybe *face)
{
	enum { MOST_TRIES = 5000 };
	bool is_sieved = table->is_choosy || sieve.only_unnoticed, any_is_left = !is_sieved;
	for (size_t i = 0; !any_is_left && i < table->table->row_count; i++)
		any_is_left =
			table->effects[i].reroll != REROLL_ALWAYS && passes(umpire, &table->effects[i], sieve);
	for (int tries = 0; any_is_left && tries < MOST_TRIES; tries++) {
		const Effects *row = roll_once_or_more(umpire, table, sieve.at_crossing, face);
		if (is_sieved && !passes(umpire, row, sieve))
			continue;
		umpire->card = row->card ? row->card : umpire->card;
		return umpire_roll_numbers(umpire, row);
	}
	return NULL;
}

const Effects *umpire_roll_table(Umpire *umpire, const RuleTable *table, Sieve sieve, Maybe *face)
{
	const Effects *row = umpire_draw(umpire, table, sieve, face);
	if (!row)
		row = umpire_draw(umpire, table, (Sieve){.at_crossing = sieve.at_crossing}, face);
	return row ? row
	           : umpire_roll_numbers(umpire,
	                                 roll_once_or_more(umpire, table, sieve.at_crossing, face));
}

const Effects *umpire_roll_face(Umpire *umpire, const RuleTable *table, Maybe *face)
{
	return roll_once_or_more(umpire, table, false, face);
}

const Effects *umpire_roll(Umpire *umpire, TableId id, bool at_crossing, Maybe *face)
{
	Drawn drawn = umpire->position ? umpire->position->events.drawn[umpire->kind] : 0;
	return umpire_roll_table(umpire, &umpire->rules->tables[id], (Sieve){drawn, at_crossing, false},
	                         face);
}

int umpire_die(Umpire *umpire, int sides)
{
	if (sides == 1)
		return 1;
	Rng rng = rng_seeded(umpire->key += RNG_STEP);
	int64_t thrown;
	if (umpire_takes_players_dice(umpire) &&
	    take_players_die(umpire, (DieRequest){.least = 1, .most = sides}, &thrown))
		return (int)note_throw(&umpire->dice, NULL, sides, thrown, true);
	return (int)note_throw(&umpire->dice, NULL, sides, 1 + rng_below_32(&rng, (uint32_t)sides),
	                       false);
}

Square umpire_pick(Umpire *umpire, const Area *area)
{
	int count = area_count(area);
	Square square = NOWHERE;
	for (int face = count ? umpire_die(umpire, count) : 0; face; face--)
		square = area_next(area, square);
	return square;
}

Hand umpire_hand(Umpire *umpire, Hand hand, SideOf what)
{
	umpire->side_of = what;
	return hand == ON_EITHER ? umpire_roll(umpire, TABLE_LEFT_OR_RIGHT, false, NULL)->side : hand;
}

/* Any table's row may add to a counter. Unless it is an event's, that takes a second record. */
static void record_addition(Umpire *umpire, Kind kind)
{
	Addition addition = umpire->addition;
	umpire->addition = (Addition){0};
	if (kind == KIND_EVENT ||
	    scenario_find(&umpire->position->scenario, KIND_COUNTER, addition.counter) < 0)
		return;
	Record record = {.kind = KIND_EVENT};
	record.event =
		(EventRecord){span_of(kind_name(kind)), .counter = addition.counter,
	                  .added = addition.amount, .secret = umpire->position->fog, .is_more = true};
	umpire_record(umpire, &record, NULL);
}

void umpire_record(Umpire *umpire, Record *record, const Row *row)
{
	Position *position = umpire->position;
	if (umpire->writes_seed && !(position && position->seed.given))
		record->seed = (Seed){true, umpire->seed};
	umpire->writes_seed = false;
	if (record->dice == &umpire->dice)
		record->card = umpire->card;
	for (Side side = OUR_SIDE; side < SIDE_SLOTS; side++)
		if (umpire->watchers[side])
			umpire->watchers[side]->watch(umpire->watchers[side], umpire, record);
	if (umpire->listener)
		umpire->listener(umpire->context, umpire, record, row);
	if (!position) {
		umpire->look_ups[counter_of(record)]++;
		return;
	}
	apply(position, record);
	if (position->settings_version != umpire->settings_version)
		take_settings(umpire);
	if (record->dice == &umpire->dice && umpire->addition.counter.length)
		record_addition(umpire, record->kind);
}

bool umpire_check_thrown(const Umpire *umpire, Error *error)
{
	const Thrown *thrown = &umpire->thrown;
	if (umpire->misthrown) {
		*error = umpire->misthrow;
		return false;
	}
	if (thrown->count && !thrown->used)
		return fail(
			error,
			"the thrown %d is left over, for no roll is due from this tool; leave the die out",
			thrown->face[0]);
	if (thrown->used < thrown->count)
		return fail(error, "the thrown %d is left over: %d %s needed; leave it out",
		            thrown->face[thrown->used], thrown->used,
		            thrown->used == 1 ? "die was" : "dice were");
	return true;
}

void give_verdict(Umpire *umpire, Verdict verdict)
{
	Record record = {.kind = KIND_END, .end = position_tally(umpire->position)};
	const DayRecord *day = &umpire->position->day;
	record.end.verdict = verdict;
	record.end.score = just(score_earned(umpire->position, &umpire->set, verdict));
	int total = day->scored + record.end.score.value;
	if (day->name.length && !day->next[verdict].length)
		record.end.campaign = total >= day->number * umpire->set.campaign_victory ? VICTORY
		                      : total >= day->number * umpire->set.campaign_draw  ? DRAW
		                                                                          : DEFEAT;
	umpire_record(umpire, &record, NULL);
}
