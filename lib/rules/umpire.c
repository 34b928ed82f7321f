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
	umpire->settings_version = position->settings_version;
}

void umpire_attach(Umpire *umpire, const Rules *rules, Position *position)
{
	umpire->habit_count = umpire->rules == rules ? umpire->habit_count : 0;
	umpire->rules = rules;
	umpire->position = position;
	umpire->atlas.made = 0;
	take_settings(umpire);
}

/* The name and not the enum, so that a new kind of record changes no die. */
static uint64_t kind_key(uint64_t seed, Kind kind)
{
	uint64_t name = 0;
	for (const char *c = kind_name(kind); *c; c++)
		name = name << 8 | (unsigned char)*c;
	return rng_mix(seed, name);
}

static uint64_t seed_of(const Umpire *umpire)
{
	const Position *position = umpire->position;
	return position && position->seed.given ? position->seed.value : umpire->seed;
}

static uint64_t name_key(Span name)
{
	uint64_t key = 0;
	for (size_t i = 0; i < name.length; i++)
		key = key * 131 + (unsigned char)to_lower(name.at[i]);
	return key;
}

/*
 * Most dice are keyed by their kind, their square, and how many such came before. A piece that
 * moves is keyed by its id and the turn, so that it goes the same way wherever our troops have
 * been.
 */
static uint64_t subject_key(const Umpire *umpire, const Record *record, uint64_t key)
{
	const Position *position = umpire->position;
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
		if (!record->at && !record->event.is_more) {
			int index = scenario_find(&position->scenario, KIND_TRIGGER, record->event.table);
			earlier = index < 0 ? 0 : (uint64_t)position->events.triggers[index].rolled;
		}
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

uint64_t umpire_key(const Umpire *umpire, const Record *record)
{
	return subject_key(umpire, record, kind_key(seed_of(umpire), record->kind));
}

void umpire_begin(Umpire *umpire, Record *record)
{
	struct KindKey *kept = &umpire->kind_keys[record->kind];
	if (kept->seed != seed_of(umpire) || !kept->key)
		*kept = (struct KindKey){seed_of(umpire), kind_key(seed_of(umpire), record->kind)};
	umpire->key = subject_key(umpire, record, kept->key);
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
static bool take_players_die(Umpire *umpire, const RuleTable *table, int sides, int64_t *face)
{
	DieRequest request = {&umpire->subject, table, table ? dice_least(table->table->die) : 1,
	                      table ? dice_most(table->table->die) : sides,
	                      .earlier = umpire->dice.count};
	Thrown *thrown = &umpire->thrown;
	Error refusal;
	if (umpire->misthrown)
		return false;
	if (thrown->used < thrown->count) {
		umpire->misthrown =
			!read_face(&request, thrown->face[thrown->used++], face, &umpire->misthrow);
		return !umpire->misthrown;
	}
	for (int number; umpire->asker(umpire->context, umpire, &request, &number);) {
		if (read_face(&request, number, face, &refusal))
			return true;
		request.refusal = &refusal;
	}
	return false;
}

/* A table's die; or with no table, a plain one of so many sides. */
static inline int64_t throw_die(Umpire *umpire, const RuleTable *table, int sides)
{
	Rng rng = rng_seeded(umpire->key += RNG_STEP);
	Throws *dice = &umpire->dice;
	int64_t face;
	bool by_player =
		umpire_takes_players_dice(umpire) && take_players_die(umpire, table, sides, &face);
	if (!by_player)
		face = sides ? 1 + rng_below_32(&rng, (uint32_t)sides) : dice_roll(table->table->die, &rng);
	/* After a very long run of rolling again, the list keeps its start and the die that stood. */
	dice->count += dice->count < MAX_THROWS;
	dice->throws[dice->count - 1] =
		(struct Throw){table ? table->die : NULL, table ? 0 : sides, face, by_player};
	return face;
}

static const Effects *roll_dice_among(Umpire *umpire, const Effects *effects)
{
	Effects *rolled = &umpire->rolled[umpire->rolled_count ^= 1];
	*rolled = *effects;
	for (int i = 0; i < effects->dice_count; i++) {
		const EffectDice *dice = &effects->dice[i];
		int total = dice->plus;
		for (int left = dice->count; left; left--)
			total += umpire_die(umpire, dice->sides);
		*(int *)(void *)((char *)rolled + dice->offset) = dice->is_negative ? -total : total;
	}
	rolled->dice_count = 0;
	return rolled;
}

const Effects *umpire_roll_numbers(Umpire *umpire, const Effects *effects)
{
	if (effects->dice_count)
		effects = roll_dice_among(umpire, effects);
	if (effects->addition.counter.length)
		umpire->addition = effects->addition;
	return effects;
}

static bool passes(const Umpire *umpire, const RuleTable *table, const Effects *row, Sieve sieve)
{
	return !(sieve.drawn & card_bit(row->card)) &&
	       (!sieve.fits || sieve.fits(umpire, table, row)) &&
	       (!umpire->position || condition_holds(umpire->position, row->condition));
}

const Effects *umpire_roll_face(Umpire *umpire, const RuleTable *table, bool at_crossing,
                                Maybe *face)
{
	while (!table->needs_no_die) {
		int64_t total = throw_die(umpire, table, table->sides);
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
	bool is_sieved = table->is_choosy || sieve.fits, any_is_left = !is_sieved;
	for (size_t i = 0; !any_is_left && i < table->table->row_count; i++)
		any_is_left = table->effects[i].reroll != REROLL_ALWAYS &&
		              passes(umpire, table, &table->effects[i], sieve);
	for (int tries = 0; any_is_left && tries < MOST_TRIES; tries++) {
		const Effects *row = umpire_roll_face(umpire, table, sieve.at_crossing, face);
		if (is_sieved && !passes(umpire, table, row, sieve))
			continue;
		umpire->card = row->card ? row->card : umpire->card;
		return umpire_roll_numbers(umpire, row);
	}
	return NULL;
}

const Effects *umpire_roll_table(Umpire *umpire, const RuleTable *table, Sieve sieve, Maybe *face)
{
	const Effects *row = table->is_choosy ? umpire_draw(umpire, table, sieve, face) : NULL;
	if (!row && table->is_choosy)
		row = umpire_draw(umpire, table, (Sieve){.at_crossing = sieve.at_crossing}, face);
	return row ? row
	           : umpire_roll_numbers(umpire,
	                                 umpire_roll_face(umpire, table, sieve.at_crossing, face));
}

const Effects *umpire_roll(Umpire *umpire, TableId id, bool at_crossing, Maybe *face)
{
	const RuleTable *table = rules_table(umpire->rules, id);
	if (!table->is_choosy)
		return umpire_roll_numbers(umpire, umpire_roll_face(umpire, table, at_crossing, face));
	Drawn drawn = umpire->position ? umpire->position->events.drawn[umpire->kind] : 0;
	return umpire_roll_table(umpire, table, (Sieve){drawn, at_crossing, NULL}, face);
}

int umpire_die(Umpire *umpire, int sides)
{
	return sides == 1 ? 1 : (int)throw_die(umpire, NULL, sides);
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
	EventRecord event = {span_of(kind_name(kind)), .counter = addition.counter,
	                     .added = addition.amount, .secret = umpire->position->fog,
	                     .is_more = true};
	umpire_record(umpire, &(Record){KIND_EVENT, .event = event}, NULL);
}

static void show_record(Umpire *umpire, Record *record, const Row *row)
{
	if (umpire->writes_seed && !(umpire->position && umpire->position->seed.given))
		record->seed = (Seed){true, umpire->seed};
	umpire->writes_seed = false;
	for (Side side = OUR_SIDE; side < SIDE_SLOTS; side++)
		if (umpire->pictures[side])
			umpire->watch(umpire->pictures[side], umpire, record);
	if (umpire->listener)
		umpire->listener(umpire->context, umpire, record, row);
}

void umpire_record(Umpire *umpire, Record *record, const Row *row)
{
	Position *position = umpire->position;
	bool is_rolled = record->dice == &umpire->dice;
	record->card = is_rolled ? umpire->card : record->card;
	if (umpire->listener || umpire->watch)
		show_record(umpire, record, row);
	if (!position) {
		umpire->look_ups[counter_of(record)]++;
		return;
	}
	apply(position, record);
	if (position->settings_version != umpire->settings_version)
		take_settings(umpire);
	if (umpire->addition.counter.length && is_rolled)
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
