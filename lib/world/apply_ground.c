/* Terrain is added and never removed. */
#include "world/apply_parts.h"
#include "world/due.h"

/* The facts of Position.ground_hash. */
enum { FACT_KNOWN, FACT_FEATURE, FACT_WAY = FACT_FEATURE + MAX_FEATURES };

void open_entries(Position *position)
{
	const Board *board = &position->scenario.board;
	for (int i = 0; i < board->entries.count; i++)
		position->ground[board->entries.square[i]].way[WEST] =
			board_entry_way(board, board->entries.square[i]);
}

void add_feature(Position *position, Square square, Span name)
{
	int index = scenario_find(&position->scenario, KIND_FEATURE, name);
	if (index < 0 || square == NOWHERE)
		return;
	position->ground[square].features |= (uint8_t)(1U << index);
	position->ground_hash += hash_of_fact(square, FACT_FEATURE + index);
	position->terrain_version++;
}

static void draw_way(Position *position, Square square, Compass edge, Way way)
{
	if (edge == NO_COMPASS || square == NOWHERE)
		return;
	Ground *here = &position->ground[square];
	here->drawn[edge] = true;
	if (way > here->way[edge]) {
		here->way[edge] = way;
		position->ground_hash += hash_of_fact(square, FACT_WAY + (int)(way * COMPASS_SLOTS + edge));
	}
	Square beyond = square_toward(square, edge);
	if (board_has(&position->scenario.board, beyond))
		position->ground[beyond].way[compass_opposite(edge)] = here->way[edge];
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

static void reveal(Position *position, Square square, UnitId finder, bool guarded)
{
	Ground *ground = &position->ground[square];
	if (!ground->known && guarded && !ground->contact_rolled)
		position->sightings[position->sighting_count++] = (Sighting){square, finder};
	if (!ground->known) {
		position->ground_hash += hash_of_fact(square, FACT_KNOWN);
		trigger_fire(position, ON_SCOUTING, square, finder);
	}
	ground->known = true;
	ground->rolled_turn = position->turn;
}

void apply_arrival(Position *position, const Arrival *arrival)
{
	bool known = position->ground[arrival->square].known;
	if (known && arrival->way == NO_WAY)
		return;
	if (!known && board_site(&position->scenario.board, arrival->square) == PLAIN_RIVER) {
		position->terrain_version++;
		reveal(position, arrival->square, arrival->unit, false);
	}
	if (position->mode == MODE_TABLETOP || arrival_need(position, arrival) == KIND_NONE)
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

void apply_bend(Position *position, const Record *record, Square square)
{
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
	if (ground->bend_count < MAX_BENDS)
		ground->bends[ground->bend_count++] = bend;
	reveal(position, square, record->unit, true);
	prune_arrivals(position, square);
}

static bool is_high(Shore shore)
{
	return shore == SHORE_HILL || shore == SHORE_RIDGE;
}

void apply_river(Position *position, const Record *record, Square square)
{
	const River *river = &record->river;
	Ground *ground = &position->ground[square];
	Compass inward = board_toward_centre(&position->scenario.board, square);
	if (square == NOWHERE) {
		/* Each look-up replaces the last. */
		position->sighting_count = 0;
		ground->known = ground->contact_rolled = false;
	}
	ground->river = *river;
	ground->is_crossing = river->state != ABSENT;
	ground->has_field = river->near == SHORE_FIELD || river->far == SHORE_FIELD;
	ground->has_hill = is_high(river->near) || is_high(river->far);
	ground->has_road = record->kind == KIND_BRIDGE;

	if (river->state == ABSENT)
		draw_way(position, square, inward, ROAD);
	else if (record->kind == KIND_BRIDGE)
		position->bridge = square;
	if (river->track == TRACK_TO_BRIDGE)
		draw_way(position, square, inward, TRAIL);
	reveal(position, square, record->unit, ground->is_crossing && !river->unguarded);
	if (ground->is_crossing && position->scenario.trigger_count) {
		GoalKind crossing = record->kind == KIND_BRIDGE ? GOAL_BRIDGE
		                    : square_row(square) == 1   ? GOAL_NORTH_FORD
		                                                : GOAL_SOUTH_FORD;
		trigger_on_finding(position, span_of(goal_words.word[crossing]), square, record->unit);
	}
	prune_arrivals(position, square);
}
