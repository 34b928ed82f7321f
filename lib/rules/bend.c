/* The bend table, the rulings that keep the road honest, and trails that meet. */
#include "rules/internal.h"

static Exits roll_exits(Umpire *umpire, const BendEffects *effects, const Bend *bend)
{
	if (effects->trail_ends && bend->way == TRAIL)
		return (Exits){NO_COMPASS, NO_COMPASS};
	if (effects->veer == VEER_FORK)
		return (Exits){EAST, TO_CENTRE};
	if (bend->heading != EAST)
		return (Exits){EAST, NO_COMPASS};
	if (effects->veer == VEER_EITHER)
		return (Exits){umpire_hand(umpire, ON_EITHER, SIDE_OF_TURN) == ON_LEFT ? NORTH : SOUTH,
		               NO_COMPASS};
	return (Exits){(Compass)effects->veer, NO_COMPASS};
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
static Ruling rule_on_road(const Board *board, Square square, Compass onward, Exits *exits)
{
	Square next = square_toward(square, exits->own);
	Compass inward = board_toward_centre(board, square);
	bool is_by_river =
		board->bridge_rows[0] && board_is_river(board, square_toward(square, onward));

	if (is_by_river && !board_in_bridge_rows(board, square)) {
		if (exits->own == inward)
			return NO_RULING;
		*exits = (Exits){inward, exits->branch ? onward : NO_COMPASS};
		return ROAD_TO_BRIDGE;
	}
	if (is_by_river ? board_in_bridge_rows(board, next)
	                : board_has(board, next) || exits->own == onward)
		return NO_RULING;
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
	Record record;
	record_init(&record, KIND_BEND, arrival.square, arrival.unit);
	Bend *bend = &record.bend;
	bend->picked_up = !arrival.way && !overrides->way && !overrides->heading;
	bend->way = overrides->way ? overrides->way : arrival.way ? arrival.way : TRAIL;
	bend->heading = overrides->heading ? overrides->heading : arrival.way ? arrival.heading : EAST;
	bool is_mirrored = record.at && leads_west(umpire->position, arrival);
	if (is_mirrored)
		bend->heading = !arrival.way && !overrides->heading ? EAST : mirrored(bend->heading);

	umpire_begin(umpire, &record);
	const Effects *effects = umpire_roll(umpire, TABLE_BEND, false, &record.roll);
	bend->exits = roll_exits(umpire, &effects->bend, bend);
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
		Ruling on_road = bend->way == ROAD ? rule_on_road(board, record.at,
		                                                  is_mirrored ? WEST : EAST, &bend->exits)
		                                   : NO_RULING;
		record.ruling = on_road ? on_road : record.ruling;
	}
	umpire_record(umpire, &record, effects->row);
}

/* A trail that comes to a known square rolls to meet, and bends only if it runs alongside. */
static void arrive(Umpire *umpire, Arrival arrival)
{
	if (arrival_need(umpire->position, &arrival) == KIND_MEET) {
		Record record;
		record_init(&record, KIND_MEET, arrival.square, arrival.unit);
		umpire_begin(umpire, &record);
		const Effects *effects = umpire_roll(umpire, TABLE_MEET, false, &record.roll);
		record.meet = (MeetRecord){arrival.heading, effects->meeting};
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
	if (!board_is_river(&position->scenario.board, step.square)) {
		roll_bend(umpire, step);
		return;
	}
	Record record = {.kind = KIND_STEP, .at = step.square};
	record.move = (MoveRecord){.from = location_in(position->scout), .by = (Going)step.way};
	umpire_record(umpire, &record, NULL);
}

static void settle(Umpire *umpire)
{
	const Position *position = umpire->position;
	if (position->mode == MODE_WALK) {
		take_step(umpire);
		return;
	}
	for (Arrival arrival; tabletop_arrival(umpire, LAND, &arrival);)
		roll_bend(umpire, arrival);
	/* Each record takes its arrival off the list, and perhaps later ones. */
	for (int i = 0; i < position->arrival_count;) {
		if (board_is_river(&position->scenario.board, position->arrivals[i].square))
			i++;
		else
			arrive(umpire, position->arrivals[i]);
	}
}

static bool refuse_choice(Square square, const Arrival *ways, int count, Error *error)
{
	error_set(error, BAD_USAGE, "%d ways lead into %s:", count, square_label(square).text);
	error->cure = NEEDS_HEADING;
	for (int i = 0; i < count; i++)
		error_append(error, "%s the %s heading %s", i ? ", and" : "", way_words.word[ways[i].way],
		             compass_words.word[ways[i].heading]);
	return false;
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

bool check_ways_are_plain(const Umpire *umpire, Error *error)
{
	const Position *position = umpire->position;
	for (const Unit *unit = NULL; player_moves(position) && umpire_takes_players_dice(umpire) &&
	                              (unit = next_unit(position, unit));) {
		Square square = unit->location.square;
		Arrival ways[COMPASS_SLOTS];
		int count = is_in_unrolled_ground(position, unit) &&
		                    !board_is_river(&position->scenario.board, square)
		                ? ways_into(position, square, ways)
		                : 0;
		if (count > 1 && !way_taken(position, square).way && !umpire->overrides.heading)
			return refuse_choice(square, ways, count, error);
	}
	return true;
}

static bool roll_at(Umpire *umpire, Square square, Error *error)
{
	const Position *position = umpire->position;
	const Overrides *overrides = &umpire->overrides;
	if (!board_check_site(&position->scenario.board, square, LAND, error))
		return false;
	for (int i = 0; i < position->arrival_count; i++) {
		if (position->arrivals[i].square == square) {
			arrive(umpire, position->arrivals[i]);
			return true;
		}
	}

	Arrival ways[COMPASS_SLOTS];
	int count = 0;
	for (int i = 0, all = ways_into(position, square, ways); i < all; i++)
		if (overrides->heading ? overrides->heading == ways[i].heading
		                       : !overrides->way || overrides->way == ways[i].way)
			ways[count++] = ways[i];
	Arrival taken = way_taken(position, square);
	for (int i = 0; count > 1 && i < count; i++)
		if (taken.way && ways[i].heading == taken.heading) {
			ways[0] = taken;
			count = 1;
		}
	if (count > 1)
		return refuse_choice(square, ways, count, error);
	if (!count && position->ground[square].known &&
	    !check_way_is_new(&position->ground[square], square, overrides, error))
		return false;
	arrive(umpire, count ? ways[0] : (Arrival){.square = square});
	return true;
}

static void look_up(Umpire *umpire)
{
	roll_bend(umpire, (Arrival){.heading = EAST, .way = ROAD});
}

static int due(const Position *position, Due *list, int most)
{
	int count = 0;
	for (int i = 0; i < position->arrival_count; i++) {
		const Arrival *arrival = &position->arrivals[i];
		if (!board_is_river(&position->scenario.board, arrival->square))
			count = due_add(list, count, most, arrival_need(position, arrival), arrival->square);
	}
	return count;
}

const Phase bend_phase = {"bend", false, due, settle, roll_at, look_up};

/* ---- Ground that figures have walked into ---- */

int unrolled_ground_list(const Position *position, Due list[MAX_UNITS])
{
	Area listed = {0};
	int count = 0;
	for (const Unit *unit = NULL; position->mode == MODE_TABLETOP && !position->verdict &&
	                              (unit = next_unit(position, unit));) {
		Square square = unit->location.square;
		if (!is_in_unrolled_ground(position, unit) || area_has(&listed, square))
			continue;
		Kind need = arrival_need(position, &(Arrival){.square = square});
		list[count++] = (Due){need, square, kind_name(need)};
		area_add(&listed, square);
	}
	return count;
}

Arrival tabletop_way_in(const Position *position, const Unit *unit)
{
	Arrival ways[COMPASS_SLOTS], taken = way_taken(position, unit->location.square);
	int count = ways_into(position, unit->location.square, ways);
	taken = taken.way || !count ? taken : ways[0];
	taken.unit = unit->id;
	return taken;
}

bool tabletop_arrival(const Umpire *umpire, Site site, Arrival *arrival)
{
	const Position *position = umpire->position;
	if (position->mode != MODE_TABLETOP || !umpire_takes_players_dice(umpire))
		return false;
	for (const Unit *unit = NULL; (unit = next_unit(position, unit));) {
		if (is_in_unrolled_ground(position, unit) &&
		    board_site(&position->scenario.board, unit->location.square) == site) {
			*arrival = tabletop_way_in(position, unit);
			return true;
		}
	}
	return false;
}
