/* The ford and bridge tables. */
#include "rules/internal.h"

static void roll_ford(Umpire *umpire, Square square, UnitId finder)
{
	Record record = {.kind = KIND_FORD, .at = square, .unit = finder};
	umpire_begin(umpire, &record);
	const Effects *effects = umpire_roll(umpire, TABLE_FORD, true, &record.roll);
	record.river = effects->crossing.river;
	umpire_record(umpire, &record, effects->row);
}

/* It is fired by its guards, and troops who begin the day on it have none to face. */
static bool we_hold(const Position *position, UnitId finder)
{
	return finder.brigade && umpire_moves(position) && !position->turn;
}

static void roll_bridge(Umpire *umpire, Square square, UnitId finder)
{
	static const River plain = {.state = ABSENT, .unguarded = true};
	const Position *position = umpire->position;
	Record record = {.kind = KIND_BRIDGE, .at = square, .unit = finder, .river = plain};
	if (position && position->bridge) {
		record.ruling = ONE_BRIDGE;
		umpire_record(umpire, &record, NULL);
		return;
	}

	bool other_known =
		umpire->overrides.other_known ||
		(position && square &&
	     position->ground[board_other_bridge_site(&position->scenario.board, square)].known);
	umpire_begin(umpire, &record);
	const Effects *effects = umpire_roll(umpire, TABLE_BRIDGE, true, &record.roll);
	for (int tries = 0; effects->crossing.river.state == BURNING && we_hold(position, finder) &&
	                    tries < MAX_THROWS;
	     tries++)
		effects = umpire_roll(umpire, TABLE_BRIDGE, true, &record.roll);
	if (effects->crossing.river.state == ABSENT && other_known) {
		const RuleTable *table = &umpire->rules->tables[TABLE_BRIDGE];
		int64_t face = 0;
		table_thrown(table->table, effects->crossing.if_known.value, &face);
		effects = rule_table_row(table, face);
		record.ruling = OTHER_KNOWN;
	}
	if (effects->crossing.river.state != ABSENT)
		record.river = effects->crossing.river;
	umpire_record(umpire, &record, effects->row);
}

static void roll_site(Umpire *umpire, Site site, Square square, UnitId finder)
{
	(site == FORD_SITE ? roll_ford : roll_bridge)(umpire, square, finder);
}

static void settle(Umpire *umpire, Site site)
{
	const Position *position = umpire->position;
	for (Arrival arrival; tabletop_arrival(umpire, site, &arrival);)
		roll_site(umpire, site, arrival.square, arrival.unit);
	for (int i = 0; i < position->arrival_count;) {
		const Arrival *arrival = &position->arrivals[i];
		if (board_site(&position->scenario.board, arrival->square) == site)
			roll_site(umpire, site, arrival->square, arrival->unit);
		else
			i++;
	}
}

static bool roll_at(Umpire *umpire, Site site, Square square, Error *error)
{
	const Position *position = umpire->position;
	UnitId finder = {0};
	if (!board_check_site(&position->scenario.board, square, site, error))
		return false;
	if (position->ground[square].known)
		return fail(error, "the river at %s has been rolled already; mapdraw shows it",
		            square_label(square).text);
	for (int i = position->arrival_count; i--;)
		if (position->arrivals[i].square == square)
			finder = position->arrivals[i].unit;
	roll_site(umpire, site, square, finder);
	return true;
}

static void settle_fords(Umpire *umpire)
{
	settle(umpire, FORD_SITE);
}

static bool ford_at(Umpire *umpire, Square square, Error *error)
{
	return roll_at(umpire, FORD_SITE, square, error);
}

static void look_up_ford(Umpire *umpire)
{
	roll_ford(umpire, NOWHERE, (UnitId){0});
}

static void settle_bridges(Umpire *umpire)
{
	settle(umpire, BRIDGE_SITE);
}

static bool bridge_at(Umpire *umpire, Square square, Error *error)
{
	return roll_at(umpire, BRIDGE_SITE, square, error);
}

static void look_up_bridge(Umpire *umpire)
{
	roll_bridge(umpire, NOWHERE, (UnitId){0});
}

static int due_at(const Position *position, Site site, Kind kind, Due *list, int most)
{
	int count = 0;
	for (int i = 0; i < position->arrival_count; i++)
		if (board_site(&position->scenario.board, position->arrivals[i].square) == site)
			count = due_add(list, count, most, kind, position->arrivals[i].square);
	return count;
}

static int fords_due(const Position *position, Due *list, int most)
{
	return due_at(position, FORD_SITE, KIND_FORD, list, most);
}

static int bridges_due(const Position *position, Due *list, int most)
{
	return due_at(position, BRIDGE_SITE, KIND_BRIDGE, list, most);
}

const Phase ford_phase = {"ford", false, fords_due, settle_fords, ford_at, look_up_ford};
const Phase bridge_phase = {"bridge",       false,     bridges_due,
                            settle_bridges, bridge_at, look_up_bridge};
