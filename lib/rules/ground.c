/* The bend, ford and bridge tables, the rulings that keep the road honest, and trails that meet. */
#include "rules/internal.h"

static Exits roll_exits(Umpire *umpire, const Effects *effects, const Bend *bend)
{
	if (effects->bend.trail_ends && bend->way == TRAIL)
		return (Exits){NO_COMPASS, NO_COMPASS};
	if (effects->bend.veer == VEER_FORK)
		return (Exits){EAST, TO_CENTRE};
	if (bend->heading != EAST)
		return (Exits){EAST, NO_COMPASS};
	if (effects->bend.veer != VEER_EITHER)
		return (Exits){.own = (Compass)effects->bend.veer};
	return (Exits){.own = umpire_hand(umpire, ON_EITHER, SIDE_OF_TURN) == ON_LEFT ? NORTH : SOUTH};
}

static Ruling rule_on_fork(const Board *board, Square square, Bend *bend)
{
	if (bend->exits.branch != TO_CENTRE)
		return NO_RULING;
	bend->exits.branch = board_toward_centre(board, square);
	if (bend->exits.branch != compass_opposite(bend->heading))
		return NO_RULING;
	bend->exits.branch = NO_COMPASS;
	return NO_FORK;
}

/* Taken literally, the table would bring the road to the bridge in only 28% of games. */
static Ruling rule_on_road(const Board *board, Record *record, Compass onward)
{
	Exits *exits = &record->bend.exits;
	Square square = record->at, next = square_toward(square, exits->own);
	Compass inward = board_toward_centre(board, square);
	bool is_by_river =
		board->bridge_rows[0] && board_is_river(board, square_toward(square, onward));

	if (is_by_river && !board_in_bridge_rows(board, square)) {
		if (exits->own == inward)
			return record->ruling;
		*exits = (Exits){inward, exits->branch ? onward : NO_COMPASS};
		return ROAD_TO_BRIDGE;
	}
	if (is_by_river ? board_in_bridge_rows(board, next)
	                : board_has(board, next) || exits->own == onward)
		return record->ruling;
	exits->own = onward;
	return is_by_river ? ROAD_TO_BRIDGE : ROAD_ON_BOARD;
}

/* The table is written for a way that leads east. One that leads west reads it as in a mirror. */
static bool leads_west(const Position *position, Arrival arrival)
{
	bool runs_along = arrival.way && (arrival.heading == EAST || arrival.heading == WEST);
	return (runs_along ? arrival.heading : forward_of(&position->scenario.board)) == WEST;
}

static Compass mirrored(Compass heading)
{
	return heading == EAST || heading == WEST ? compass_opposite(heading) : heading;
}

void roll_bend(Umpire *umpire, Arrival arrival)
{
	const Overrides *overrides = &umpire->overrides;
	Record record = new_record(KIND_BEND, arrival.square, arrival.unit);
	Bend *bend = &record.bend;
	bend->picked_up = !arrival.way && !overrides->way && !overrides->heading;
	bend->way = overrides->way ? overrides->way : arrival.way ? arrival.way : TRAIL;
	bend->heading = overrides->heading ? overrides->heading : arrival.way ? arrival.heading : EAST;
	bool is_mirrored = record.at && leads_west(umpire->position, arrival);
	if (is_mirrored)
		bend->heading = !arrival.way && !overrides->heading ? EAST : mirrored(bend->heading);

	umpire_begin(umpire, &record);
	const Effects *effects = umpire_roll(umpire, TABLE_BEND, false, &record.roll);
	bend->exits = roll_exits(umpire, effects, bend);
	bend->field = umpire_hand(umpire, effects->bend.field, SIDE_OF_FIELD);
	bend->hill = umpire_hand(umpire, effects->bend.hill, SIDE_OF_HILL);
	if (bend->field && !bend->exits.own)
		bend->field = AT_END;

	if (record.at != NOWHERE) {
		const Board *board = &umpire->position->scenario.board;
		if (is_mirrored) {
			bend->heading = mirrored(bend->heading);
			bend->exits.own = mirrored(bend->exits.own);
		}
		record.ruling = rule_on_fork(board, record.at, bend);
		if (bend->way == ROAD)
			record.ruling = rule_on_road(board, &record, is_mirrored ? WEST : EAST);
	}
	umpire_record(umpire, &record, effects->row);
}

/* It is fired by its guards, and troops who begin the day on it have none to face. */
static const Effects *roll_bridge(Umpire *umpire, Record *record)
{
	const Position *position = umpire->position;
	const RuleTable *table = rules_table(umpire->rules, TABLE_BRIDGE);
	bool we_hold = record->unit.brigade && umpire_moves(position) && !position->turn;
	Square other =
		record->at ? board_other_bridge_site(&position->scenario.board, record->at) : NOWHERE;
	const Effects *effects = umpire_roll(umpire, TABLE_BRIDGE, true, &record->roll);
	for (int i = 0; we_hold && effects->crossing.river.state == BURNING && i < MAX_THROWS; i++)
		effects = umpire_roll(umpire, TABLE_BRIDGE, true, &record->roll);
	bool is_last_site = record->at && (!other || position->ground[other].known);
	if (effects->crossing.river.state != ABSENT || !(is_last_site || umpire->overrides.other_known))
		return effects;
	int64_t face = 0;
	table_thrown(table->table, effects->crossing.if_known.value, &face);
	record->ruling = OTHER_KNOWN;
	return rule_table_row(table, face);
}

static void roll_river(Umpire *umpire, Kind kind, Arrival arrival)
{
	Record record = new_record(kind, arrival.square, arrival.unit);
	record.river = (River){.state = ABSENT, .unguarded = true};
	if (kind == KIND_BRIDGE && umpire->position && umpire->position->bridge) {
		record.ruling = ONE_BRIDGE;
		umpire_record(umpire, &record, NULL);
		return;
	}
	umpire_begin(umpire, &record);
	const Effects *effects = kind == KIND_BRIDGE
	                             ? roll_bridge(umpire, &record)
	                             : umpire_roll(umpire, TABLE_FORD, true, &record.roll);
	if (effects->crossing.river.state != ABSENT)
		record.river = effects->crossing.river;
	umpire_record(umpire, &record, effects->row);
}

/* A trail that comes to a known square rolls to meet, and bends only if it runs alongside. */
static void arrive(Umpire *umpire, Arrival arrival)
{
	if (is_in_river(umpire->position, arrival.square)) {
		roll_river(umpire, ground_kind(umpire->position, arrival.square), arrival);
		return;
	}
	if (arrival_need(umpire->position, &arrival) == KIND_MEET) {
		Record record = new_record(KIND_MEET, arrival.square, arrival.unit);
		umpire_begin(umpire, &record);
		const Effects *effects = umpire_roll(umpire, TABLE_MEET, false, &record.roll);
		record.meet.heading = arrival.heading;
		record.meet.result = effects->meeting;
		umpire_record(umpire, &record, effects->row);
		if (effects->meeting == JOINS)
			return;
	}
	roll_bend(umpire, arrival);
}

static void take_step(Umpire *umpire)
{
	const Position *position = umpire->position;
	Arrival step;
	if (!walk_next(position, &step))
		return;
	if (!is_in_river(position, step.square)) {
		roll_bend(umpire, step);
		return;
	}
	MoveRecord move = {.from = location_in(position->scout), .by = (Going)step.way};
	umpire_record(umpire, &(Record){KIND_STEP, step.square, .move = move}, NULL);
}

/* ---- Ground that figures have walked into, or that the player asks for ---- */

static bool refuse_choice(Square square, const Arrival *ways, int count, Error *error)
{
	error_set(error, BAD_USAGE, "%d ways lead into %s:", count, square_label(square).text);
	error->cure = NEEDS_HEADING;
	for (int i = 0; i < count; i++)
		error_append(error, "%s the %s heading %s", i ? ", and" : "", way_words.word[ways[i].way],
		             compass_words.word[ways[i].heading]);
	return false;
}

/* The way by which figures have come into unrolled ground, if their record shows one. */
static Arrival way_taken(const Position *position, Square square)
{
	Arrival ways[COMPASS_SLOTS];
	int count = position->ground[square].known ? 0 : ways_into(position, square, ways);
	for (const Unit *unit = NULL; (unit = next_unit(position, unit));) {
		Compass heading =
			unit->came_from.square
				? square_bearing(unit->came_from.square, square)
				: compass_opposite(board_entry_edge(&position->scenario.board, square));
		for (int i = 0; unit->location.square == square && i < count; i++)
			if (ways[i].heading == heading)
				return ways[i];
	}
	return (Arrival){.square = square};
}

int unrolled_ground_list(const Position *position, Due list[MAX_UNITS])
{
	Area listed = {0};
	int count = 0;
	for (const Unit *unit = NULL; player_moves(position) && (unit = next_unit(position, unit));) {
		Square square = unit->location.square;
		Kind need = ground_kind(position, square);
		if (!position->verdict && is_in_unrolled_ground(position, unit) &&
		    !area_has(&listed, square))
			list[count++] = (Due){need, square, kind_name(need)};
		area_add(&listed, square);
	}
	return count;
}

Arrival tabletop_way_in(const Position *position, Square square, UnitId unit)
{
	Arrival ways[COMPASS_SLOTS], taken = way_taken(position, square);
	if (!taken.way && ways_into(position, square, ways))
		taken = ways[0];
	taken.unit = unit;
	return taken;
}

bool check_ways_are_plain(const Umpire *umpire, Error *error)
{
	const Position *position = umpire->position;
	if (!player_moves(position) || !umpire_takes_players_dice(umpire) || umpire->overrides.heading)
		return true;
	for (const Unit *unit = NULL; (unit = next_unit(position, unit));) {
		Square square = unit->location.square;
		Arrival ways[COMPASS_SLOTS];
		int count = is_in_unrolled_ground(position, unit) ? ways_into(position, square, ways) : 0;
		if (count > 1 && !is_in_river(position, square) && !way_taken(position, square).way)
			return refuse_choice(square, ways, count, error);
	}
	return true;
}

/* A way that the player adds to known ground must come in where none like it does. */
static bool check_way_is_new(const Ground *ground, Square square, const Overrides *overrides,
                             Error *error)
{
	Compass edge = compass_opposite(overrides->heading ? overrides->heading : EAST);
	bool is_laid = ground->drawn[edge] && (!overrides->way || overrides->way == ground->way[edge]);
	for (const Bend *bend = ground->bends; bend < ground->bends + ground->bend_count; bend++)
		is_laid |= ground->drawn[edge] && bend->way == overrides->way &&
		           bend->heading == compass_opposite(edge);
	if (!overrides->heading && !overrides->way) {
		error_set(
			error, BAD_INPUT,
			"%s is known, and no new way leads into it; to add one, give its heading, and say whether it is a road or a trail",
			square_label(square).text);
		error->cure = NEEDS_HEADING;
		return false;
	}
	return !is_laid ||
	       fail(error, "the %s at the %s edge of %s has been rolled already; mapdraw shows it",
	            way_words.word[overrides->way ? overrides->way : ground->way[edge]],
	            compass_words.word[edge], square_label(square).text);
}

static const Arrival *arrival_in(const Position *position, Square square)
{
	for (int i = 0; i < position->arrival_count; i++)
		if (position->arrivals[i].square == square)
			return &position->arrivals[i];
	return NULL;
}

static bool bend_at(Umpire *umpire, Square square, Error *error)
{
	const Position *position = umpire->position;
	const Overrides *overrides = &umpire->overrides;
	if (!board_check_site(&position->scenario.board, square, LAND, error))
		return false;
	if (arrival_in(position, square)) {
		arrive(umpire, *arrival_in(position, square));
		return true;
	}

	Arrival ways[COMPASS_SLOTS];
	int count = 0;
	for (int i = 0, all = ways_into(position, square, ways); i < all; i++)
		if (overrides->heading ? overrides->heading == ways[i].heading
		                       : !overrides->way || overrides->way == ways[i].way)
			ways[count++] = ways[i];
	Arrival taken = way_taken(position, square);
	int chosen = count > 1 ? -1 : 0;
	for (int i = 0; taken.way && i < count; i++)
		chosen = ways[i].heading == taken.heading ? i : chosen;
	if (chosen < 0)
		return refuse_choice(square, ways, count, error);
	if (!count && position->ground[square].known &&
	    !check_way_is_new(&position->ground[square], square, overrides, error))
		return false;
	arrive(umpire, count ? ways[chosen] : (Arrival){.square = square});
	return true;
}

static bool river_at(Umpire *umpire, Site site, Square square, Error *error)
{
	const Position *position = umpire->position;
	if (!board_check_site(&position->scenario.board, square, site, error))
		return false;
	if (position->ground[square].known)
		return fail(error, "the river at %s has been rolled already; mapdraw shows it",
		            square_label(square).text);
	const Arrival *arrival = arrival_in(position, square);
	arrive(umpire, arrival ? *arrival : (Arrival){.square = square});
	return true;
}

/* ---- The three phases ---- */

/*
 * On a tabletop, the ground that a unit stands in waits for the player's own dice, or for its
 * square to be named, so that a whole turn's pipeline rolls none behind his back.
 */
static void settle(Umpire *umpire, Kind kind)
{
	const Position *position = umpire->position;
	for (const Unit *unit = NULL; player_moves(position) && (unit = next_unit(position, unit));)
		if (umpire_takes_players_dice(umpire) && is_in_unrolled_ground(position, unit) &&
		    ground_kind(position, unit->location.square) == kind)
			arrive(umpire, tabletop_way_in(position, unit->location.square, unit->id));
	/* Each record takes its arrival off the list, and perhaps later ones. */
	for (int i = 0; i < position->arrival_count;) {
		if (ground_kind(position, position->arrivals[i].square) == kind)
			arrive(umpire, position->arrivals[i]);
		else
			i++;
	}
}

static void settle_bends(Umpire *umpire)
{
	if (is_game(umpire->position))
		settle(umpire, KIND_BEND);
	else
		take_step(umpire);
}

static void settle_fords(Umpire *umpire)
{
	settle(umpire, KIND_FORD);
}

static void settle_bridges(Umpire *umpire)
{
	settle(umpire, KIND_BRIDGE);
}

static bool ford_at(Umpire *umpire, Square square, Error *error)
{
	return river_at(umpire, FORD_SITE, square, error);
}

static bool bridge_at(Umpire *umpire, Square square, Error *error)
{
	return river_at(umpire, BRIDGE_SITE, square, error);
}

static void look_up_bend(Umpire *umpire)
{
	roll_bend(umpire, (Arrival){.heading = EAST, .way = ROAD});
}

static void look_up_ford(Umpire *umpire)
{
	roll_river(umpire, KIND_FORD, (Arrival){0});
}

static void look_up_bridge(Umpire *umpire)
{
	roll_river(umpire, KIND_BRIDGE, (Arrival){0});
}

const Phase bend_phase = {KIND_BEND, false, settle_bends, bend_at, look_up_bend};
const Phase ford_phase = {KIND_FORD, false, settle_fords, ford_at, look_up_ford};
const Phase bridge_phase = {KIND_BRIDGE, false, settle_bridges, bridge_at, look_up_bridge};
