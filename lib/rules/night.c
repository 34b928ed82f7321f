/* Between two days: who comes back, who is seasoned, and who has earned a name. */
#include "rules/internal.h"

static bool is_taken(const Position *position, Span name)
{
	bool taken = false;
	for (const Unit *unit = NULL; (unit = next_unit(position, unit));)
		taken |= is_same_name(name, unit->name);
	for (int i = 0; i < position->carried_count; i++)
		taken |= is_same_name(name, position->carried[i].unit.name) ||
		         is_same_name(name, position->carried[i].unit.honour);
	for (int i = 0; i < MAX_BRIGADES; i++)
		taken |= is_same_name(name, position->officers[i].name) ||
		         is_same_name(name, position->officers[i].replaces);
	return taken;
}

/* A name is no part of the play, so its dice are not the player's, and are not shown. */
Span roll_name(Umpire *umpire, TableId id)
{
	const Table *table = rules_table(umpire->rules, id)->table;
	if (!table)
		return (Span){0};
	Rng rng = rng_seeded(rng_mix(umpire->key, id));
	size_t first = rng_below_32(&rng, (uint32_t)table->row_count);
	for (size_t i = 0; i < table->row_count; i++)
		if (!is_taken(umpire->position, table->rows[(first + i) % table->row_count].text))
			return table->rows[(first + i) % table->row_count].text;
	return (Span){0};
}

static const CarriedRecord *carried_as(const Position *position, UnitId id)
{
	for (int i = 0; i < position->carried_count; i++)
		if (unit_id_equal(position->carried[i].id, id))
			return &position->carried[i].unit;
	return NULL;
}

const CarriedRecord *carried_unit(const Position *position, UnitId id, int type)
{
	const CarriedRecord *carried = carried_as(position, id);
	return carried && span_equal(carried->type, position->scenario.types[type].name) ? carried
	                                                                                 : NULL;
}

static const Unit *most_distinguished(const Umpire *umpire, const Position *yesterday)
{
	const Unit *best = NULL;
	for (const Unit *unit = NULL; (unit = next_unit(yesterday, unit));) {
		const CarriedRecord *before = carried_unit(yesterday, unit->mustered_as, unit->type);
		if (unit->strength && unit->beaten >= umpire->set.honour_at &&
		    !(before && before->honour.length) && (!best || unit->beaten > best->beaten))
			best = unit;
	}
	return best;
}

static void record_carried(Umpire *umpire, Record *record, const Row *row)
{
	const MusterSettings *muster = &umpire->rules->muster;
	const Scenario *scenario = &umpire->position->scenario;
	const Column *column = muster_column(muster, record->unit.brigade);
	record->carried.rests = record->carried.strength;
	for (int i = 0; record->unit.brigade <= muster->brigades && i < column->count; i++)
		record->carried.rests &= column->units[i].number != record->unit.number ||
		                         column_type(scenario, &column->units[i]) !=
		                             scenario_find(scenario, KIND_TYPE, record->carried.type);
	umpire_record(umpire, record, row);
}

/* Only the day's own losses can come back, and none to a unit that was destroyed. */
static void carry_unit(Umpire *umpire, const Position *yesterday, const Unit *unit,
                       bool is_honoured)
{
	const CarriedRecord *before = carried_unit(yesterday, unit->mustered_as, unit->type);
	Record record = {.kind = KIND_CARRIED, .unit = unit->mustered_as};
	CarriedRecord *carried = &record.carried;
	const Row *row = NULL;
	*carried = (CarriedRecord){.type = unit_type_of(yesterday, unit)->name, .name = unit->name};
	carried->full = before ? before->full : unit->mustered;
	carried->strength = unit->strength;
	carried->morale = unit->morale;
	carried->honour = before ? before->honour : (Span){0};
	int lost = unit->mustered - unit->strength;
	bool may_season = unit->has_won && unit->morale == GREEN;
	umpire_begin(umpire, &record);
	if (unit->strength && (lost || may_season)) {
		const Effects *effects = umpire_roll(umpire, TABLE_OVERNIGHT, false, NULL);
		Amount returns = effects->night.returns;
		carried->returned = returns.under
		                        ? (2 * lost * returns.over + returns.under) / (2 * returns.under)
		                        : min_int(lost, returns.over);
		carried->strength += carried->returned;
		carried->is_newly_seasoned = may_season && effects->night.seasons;
		carried->morale = carried->is_newly_seasoned ? SEASONED : carried->morale;
		row = effects->row;
	}
	if (is_honoured) {
		carried->honour = roll_name(umpire, TABLE_HONOUR);
		carried->is_newly_honoured = carried->honour.length > 0;
	}
	record_carried(umpire, &record, row);
}

/* A unit that took no part in the day keeps its place, even against one that had its number. */
void carry_units(Umpire *umpire, const Position *yesterday)
{
	const Unit *honoured = most_distinguished(umpire, yesterday);
	for (int slot = 0; slot < MAX_UNITS; slot++) {
		UnitId id = {slot / BRIGADE_SLOTS + 1, slot % BRIGADE_SLOTS + 1};
		const Unit *unit = unit_mustered_as(yesterday, id);
		const CarriedRecord *resting = carried_as(yesterday, id);
		if (unit && (!resting || carried_unit(yesterday, id, unit->type))) {
			carry_unit(umpire, yesterday, unit, unit == honoured);
		} else if (resting) {
			Record record = {.kind = KIND_CARRIED, .unit = id, .carried = *resting};
			record.carried.returned = 0;
			record.carried.is_newly_seasoned = record.carried.is_newly_honoured = false;
			record_carried(umpire, &record, NULL);
		}
	}
}
