/* Terrain is added and never removed. */
#include "world/internal.h"

void note_new_going(Position *position, Square square)
{
	position->terrain_version++;
	position->ground[square].version = ++position->going_version;
	position->changed[position->going_version % MOST_CHANGED] = (uint16_t)square;
}

void clear_ground(Position *position)
{
	const Board *board = &position->scenario.board;
	position->ground[NOWHERE] = blank_ground;
	for (int column = 1; column <= board->columns; column++)
		memset(&position->ground[square_at(column, 1)], 0, (size_t)board->rows * sizeof(Ground));
	for (int i = 0; i < board->entries.count; i++) {
		Square entry = board->entries.square[i];
		position->ground[entry].way[board_entry_edge(board, entry)] = board_entry_way(board, entry);
		note_new_going(position, entry);
	}
	position->home_bank = river_side(board, board_entry_location(board, board->entries.square[0]));
}

void add_feature(Position *position, Square square, Span name)
{
	int index = scenario_find(&position->scenario, KIND_FEATURE, name);
	Ground *ground = &position->ground[square];
	if (index < 0 || square == NOWHERE || ground->features >> index & 1)
		return;
	const Feature *feature = &position->scenario.features[index];
	ground->features |= (uint16_t)(1U << index);
	ground->is_impassable |= feature->is_impassable;
	ground->delay += feature->delay;
	ground->off_road += feature->off_road;
	ground->cover += feature->cover;
	ground->has_hill |= feature->symbol == HILL_SYMBOL;
	ground->has_field |= feature->symbol == FIELD_SYMBOL;
	note_new_going(position, square);
}

static void draw_way(Position *position, Square square, Compass edge, Way way)
{
	if (edge == NO_COMPASS || square == NOWHERE)
		return;
	Ground *here = &position->ground[square];
	here->drawn[edge] = true;
	if (way <= here->way[edge])
		return;
	here->way[edge] = way;
	note_new_going(position, square);
	Square beyond = square_toward(square, edge);
	if (board_has(&position->scenario.board, beyond)) {
		position->ground[beyond].way[compass_opposite(edge)] = here->way[edge];
		note_new_going(position, beyond);
	}
}

/* What is found at one site for the bridge settles the other. */
static void note_bridge_site(Position *position, Square square, bool has_bridge)
{
	position->bridge = has_bridge ? square : position->bridge;
	note_new_going(position, board_other_bridge_site(&position->scenario.board, square));
}

static void put_on_map(Position *position, Square square)
{
	position->ground[square].known = position->ground[square].is_mapped = true;
	note_new_going(position, square);
}

static void lay_known_crossing(Position *position, Square square)
{
	enum { USUAL_INCHES = 3 };
	Ground *ground = &position->ground[square];
	ground->is_crossing = true;
	ground->river = (River){
		.offset = just(USUAL_INCHES), .width = just(USUAL_INCHES), .clear = just(USUAL_INCHES)};
	if (board_site(&position->scenario.board, square) == BRIDGE_SITE) {
		ground->river.state = STANDING;
		ground->has_road = true;
		note_bridge_site(position, square, true);
	}
}

/* One of two sites for the bridge is left to be rolled, unless a known way crosses there. */
void lay_known_square(Position *position, Square square)
{
	Ground *ground = &position->ground[square];
	Site site = board_site(&position->scenario.board, square);
	Passage passage = site == LAND ? NO_PASSAGE : passage_at(position, square, false);
	bool is_crossed = ground->known_way[EAST] && ground->known_way[WEST];
	if (ground->known || (passage == MAYBE_PASSAGE && !is_crossed))
		return;
	if (passage)
		lay_known_crossing(position, square);
	else if (site == BRIDGE_SITE)
		ground->river.state = ABSENT;
	put_on_map(position, square);
}

static void draw_known_way(Position *position, Square square, Compass edge, Way way)
{
	Ground *ground = &position->ground[square];
	ground->known_way[edge] = (Way)max_int(ground->known_way[edge], way);
	ground->has_road |= way == ROAD;
	draw_way(position, square, edge, way);
}

/* A way that ends at an entry, or that runs straight at an edge, goes on off the board. */
static void lead_off_board(Position *position, Square end, Compass heading, Way way)
{
	const Board *board = &position->scenario.board;
	if (board_entry_way(board, end))
		heading = board_entry_edge(board, end);
	if (heading && !board_has(board, square_toward(end, heading)))
		draw_known_way(position, end, heading, way);
}

void lay_known_way(Position *position, const KnownWay *way)
{
	const uint16_t *path = way->path.square;
	int last = way->path.count - 1, inward = last > 0;
	for (int i = 0; i < last; i++) {
		draw_known_way(position, path[i], square_bearing(path[i], path[i + 1]), way->way);
		draw_known_way(position, path[i + 1], square_bearing(path[i + 1], path[i]), way->way);
	}
	lead_off_board(position, path[0], square_bearing(path[inward], path[0]), way->way);
	lead_off_board(position, path[last], square_bearing(path[last - inward], path[last]), way->way);
	for (int i = 0; i <= last; i++)
		lay_known_square(position, path[i]);
}

/* Drops the arrivals that need nothing more, and the first that was waiting at `served`. */
static void prune_arrivals(Position *position, Square served)
{
	int kept = 0;
	for (int i = 0; i < position->arrival_count; i++) {
		const Arrival *arrival = &position->arrivals[i];
		if (arrival->square == served)
			served = NOWHERE;
		else if (arrival_need(position, arrival) != KIND_NONE)
			position->arrivals[kept++] = *arrival;
	}
	position->arrival_count = kept;
	position->terrain_version++;
}

static void scout(Position *position, Square square, UnitId finder, bool guarded)
{
	Ground *ground = &position->ground[square];
	if (ground->is_scouted)
		return;
	ground->is_scouted = true;
	if (guarded && !ground->contact_rolled)
		position->sightings[position->sighting_count++] = (Sighting){square, finder};
	trigger_fire(position, ON_SCOUTING, square, finder);
}

static void reveal(Position *position, Square square, UnitId finder, bool guarded)
{
	scout(position, square, finder, guarded);
	position->ground[square].known = true;
	position->ground[square].rolled_turn = position->turn;
	note_new_going(position, square);
}

/* Yesterday's ground is on the map, though its enemy is rolled again when troops come to it. */
static void reveal_as_recorded(Position *position, const Record *record, bool guarded)
{
	if (record->ruling != SAME_GROUND && position->picture != ENEMY_SIDE)
		reveal(position, record->at, record->unit, guarded);
	else
		put_on_map(position, record->at);
}

static void announce_crossing(Position *position, Square square, UnitId finder)
{
	for (GoalKind kind = GOAL_BRIDGE; kind <= GOAL_SOUTH_FORD; kind++)
		if (position->scenario.trigger_count &&
		    goal_square(position, (Goal){.kind = kind}) == square)
			trigger_on_finding(position, span_of(goal_words.word[kind]), square, finder);
}

/* Ground that is on the map holds nothing to roll but its enemy. */
static void enter_mapped_ground(Position *position, Square square, UnitId finder)
{
	Ground *ground = &position->ground[square];
	scout(position, square, finder,
	      (ground->is_crossing && !ground->river.unguarded) || !is_in_river(position, square));
	ground->rolled_turn = position->turn;
	if (ground->is_crossing)
		announce_crossing(position, square, finder);
}

void apply_arrival(Position *position, const Arrival *arrival)
{
	const Ground *ground = &position->ground[arrival->square];
	if (ground->is_mapped && !ground->is_scouted)
		enter_mapped_ground(position, arrival->square, arrival->unit);
	if (!ground->known && board_site(&position->scenario.board, arrival->square) == PLAIN_RIVER)
		reveal(position, arrival->square, arrival->unit, false);
	if (player_moves(position) || arrival_need(position, arrival) == KIND_NONE)
		return;

	/* Only in an edited log can a unit arrive twice unsettled. The later arrival counts. */
	int slot = 0;
	while (slot < position->arrival_count &&
	       !unit_id_equal(position->arrivals[slot].unit, arrival->unit))
		slot++;
	position->arrivals[slot] = *arrival;
	position->arrival_count += slot == position->arrival_count;
}

void apply_meet(Position *position, const Record *record)
{
	Ground *ground = &position->ground[record->at];
	Compass edge = compass_opposite(record->meet.heading);
	if (record->meet.result == ALONGSIDE) {
		ground->alongside[edge] = true;
		return;
	}
	ground->joined[edge] = true;
	draw_way(position, record->at, edge, TRAIL);
	prune_arrivals(position, record->at);
}

void apply_bend(Position *position, const Record *record)
{
	Square square = record->at;
	Ground *ground = &position->ground[square];
	Bend bend = record->bend;
	Compass way_in = compass_opposite(bend.heading);
	if (bend.exits.branch == TO_CENTRE)
		bend.exits.branch = board_toward_centre(&position->scenario.board, square);
	if (bend.exits.branch == bend.exits.own || (bend.exits.branch == way_in && !bend.picked_up))
		bend.exits.branch = NO_COMPASS;

	if (!bend.picked_up)
		draw_way(position, square, way_in, bend.way);
	draw_way(position, square, bend.exits.own, bend.way);
	draw_way(position, square, bend.exits.branch, TRAIL);
	ground->alongside[way_in] = false;
	ground->has_field |= bend.field != NO_HAND;
	ground->has_hill |= bend.hill != NO_HAND;
	if (bend.way == ROAD) {
		ground->has_road = true;
		ground->road_exit = bend.exits.own;
	}
	if (record->building.length && !ground->building.length) {
		ground->building = record->building;
		ground->building_bend = ground->bend_count;
	}
	if (ground->bend_count < MAX_BENDS)
		ground->bends[ground->bend_count++] = bend;
	reveal_as_recorded(position, record, true);
	prune_arrivals(position, square);
}

static bool is_high(Shore shore)
{
	return shore == SHORE_HILL || shore == SHORE_RIDGE;
}

void apply_river(Position *position, const Record *record)
{
	Square square = record->at;
	const River *river = &record->river;
	Ground *ground = &position->ground[square];
	Compass inward = board_toward_centre(&position->scenario.board, square);
	if (square == NOWHERE) {
		/* Each look-up replaces the last. */
		position->sighting_count = 0;
		ground->known = ground->is_scouted = ground->contact_rolled = false;
		ground->has_field = ground->has_hill = false;
	}
	ground->river = *river;
	ground->is_crossing = river->state != ABSENT;
	ground->has_field |= river->near == SHORE_FIELD || river->far == SHORE_FIELD;
	ground->has_hill |= is_high(river->near) || is_high(river->far);
	ground->has_road = record->kind == KIND_BRIDGE;

	if (river->state == ABSENT)
		draw_way(position, square, inward, ROAD);
	if (record->kind == KIND_BRIDGE)
		note_bridge_site(position, square, ground->is_crossing);
	/* Where there is land on both sides, the way that crosses goes on over it. */
	if (ground->is_crossing && !board_has_far_road(&position->scenario.board)) {
		draw_way(position, square, WEST, record->kind == KIND_BRIDGE ? ROAD : TRAIL);
		draw_way(position, square, EAST, record->kind == KIND_BRIDGE ? ROAD : TRAIL);
	}
	if (river->track == TRACK_TO_BRIDGE)
		draw_way(position, square, inward, TRAIL);
	reveal_as_recorded(position, record, ground->is_crossing && !river->unguarded);
	if (square && ground->is_crossing && !ground->is_mapped)
		announce_crossing(position, square, record->unit);
	prune_arrivals(position, square);
}
