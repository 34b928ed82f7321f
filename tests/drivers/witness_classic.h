/*
 * A listener for invariants.c that holds a classic game to the numbers of its rulebook: the ways,
 * the times and the verdict. Like witness.h, it goes by the records alone.
 */
#ifndef WITNESS_CLASSIC_H
#define WITNESS_CLASSIC_H

#include "world/world.h"

typedef struct {
	int mustered, strength;
	Location location, came_from;
	int moved_turn, fought_turn;
} SeenUnit;

typedef struct {
	bool known, field, hill, road, crossing, bars_guns, owes_contact, guarded;
	BridgeState bridge;
	Way way[COMPASS_SLOTS];
	int enemy, rounds;
} SeenSquare;

typedef struct {
	int columns, rows, turn, turns, bridges;
	int unit_count, known_count, step_count;
	UnitId ids[MAX_UNITS];
	SeenUnit units[MAX_BRIGADES + 1][BTY_NUMBER + 1];
	Square known[MAX_SQUARES];
	SeenSquare squares[SQUARE_SLOTS];
	MoveRecord steps[MAX_UNITS]; /* this turn's */
	const char *broken;
} Witness;

static void require(Witness *seen, bool holds, const char *rule)
{
	if (!holds && !seen->broken)
		seen->broken = rule;
}

static SeenUnit *unit_of(Witness *seen, UnitId id)
{
	return &seen->units[id.brigade][id.number];
}

static bool on_board(const Witness *seen, Square square)
{
	return square_column(square) >= 1 && square_column(square) <= seen->columns &&
	       square_row(square) >= 1 && square_row(square) <= seen->rows;
}

static bool in_bridge_row(const Witness *seen, Square square)
{
	return square_row(square) == seen->rows / 2 || square_row(square) == seen->rows / 2 + 1;
}

static void reveal(Witness *seen, Square square, bool guarded)
{
	if (seen->squares[square].known)
		return;
	seen->squares[square].known = true;
	seen->squares[square].owes_contact = guarded;
	seen->known[seen->known_count++] = square;
}

static void draw(Witness *seen, Square square, Compass edge, Way way)
{
	if (!edge || way <= seen->squares[square].way[edge])
		return;
	seen->squares[square].way[edge] = way;
	seen->squares[square_toward(square, edge)].way[compass_opposite(edge)] = way;
}

static void see_bend(Witness *seen, Square at, const Bend *bend)
{
	SeenSquare *square = &seen->squares[at];
	Square next = square_toward(at, bend->exits.own);
	require(seen, !(bend->picked_up && square->known), "known ground is not rolled across country");
	require(seen, bend->exits.own != WEST && bend->exits.branch != WEST, "no way heads west");
	if (bend->way == ROAD) {
		require(seen, !square->road, "the road bends once in a square");
		require(seen, bend->exits.own && on_board(seen, next), "the road stays on the board");
		require(seen, !seen->squares[next].road, "the road never turns back on itself");
		require(seen, square_column(next) < seen->columns || in_bridge_row(seen, next),
		        "the road meets the river in a bridge row");
	}
	reveal(seen, at, true);
	draw(seen, at, bend->exits.own, bend->way);
	draw(seen, at, bend->exits.branch, TRAIL);
	square->road |= bend->way == ROAD;
	square->field |= bend->field != NO_HAND;
	square->hill |= bend->hill != NO_HAND;
}

static void see_river(Witness *seen, const Record *record)
{
	const River *river = &record->river;
	SeenSquare *square = &seen->squares[record->at];
	Compass inward = square_row(record->at) <= seen->rows / 2 ? SOUTH : NORTH;
	require(seen, !square->known, "a river square is rolled once");
	square->bridge = river->state;
	square->crossing = river->state != ABSENT;
	square->bars_guns = river->bars_guns;
	square->field = river->near == SHORE_FIELD;
	square->hill = river->far == SHORE_HILL || river->far == SHORE_RIDGE;
	reveal(seen, record->at, square->crossing && !river->bars_guns);
	if (river->state == ABSENT || river->track == TRACK_TO_BRIDGE)
		draw(seen, record->at, inward, river->state == ABSENT ? ROAD : TRAIL);
	if (record->kind != KIND_BRIDGE)
		return;
	seen->bridges += square->crossing;
	bool both_known = seen->squares[square_toward(record->at, inward)].known;
	require(seen, both_known ? seen->bridges == 1 : seen->bridges <= 1, "there is one bridge");
}

static void see_enemy(Witness *seen, const Record *record)
{
	const ContactRecord *contact = &record->contact;
	if (record->kind == KIND_CONTACT) {
		require(seen, seen->squares[record->at].owes_contact, "one contact roll a square at most");
		seen->squares[record->at].owes_contact = false;
		seen->squares[record->at].guarded = !contact->none && contact->ambush != AMBUSH_COLUMN;
	}
	Square where = contact->where.square ? contact->where.square : record->at;
	seen->squares[where].enemy += troops_count(contact->troops);
}

static void drive_off(SeenSquare *square)
{
	square->enemy = square->rounds = 0;
	square->guarded = false;
}

static void see_fight(Witness *seen, const Record *record)
{
	const FightRecord *fight = &record->fight;
	SeenSquare *square = &seen->squares[record->at];
	SeenUnit *first = unit_of(seen, record->unit);
	require(seen, square->enemy && first->location.square == record->at, "a fight has two sides");
	require(seen, fight->lost >= 0 && fight->enemy_lost >= 0, "strength never rises");
	require(seen, fight->lost <= first->strength && fight->enemy_lost <= square->enemy,
	        "nobody loses more than he has");
	require(seen, ++square->rounds < 10, "no fight lasts ten rounds");
	for (int i = 0; i < seen->unit_count; i++) {
		SeenUnit *unit = unit_of(seen, seen->ids[i]);
		if (unit->location.square != record->at)
			continue;
		require(seen, unit->fought_turn < seen->turn, "nobody fights twice in a turn");
		unit->fought_turn = seen->turn;
	}
	first->strength -= fight->lost;
	if (!first->strength)
		first->location = NO_LOCATION;
	square->enemy -= fight->enemy_lost;
	if (fight->enemy != STAYS)
		drive_off(square);
}

/* The best going between two places, or GOING_COUNT if no step leads from one to the other. */
static Going going_between(const Witness *seen, Location from, Location to)
{
	const SeenSquare *here = &seen->squares[from.square];
	Compass heading = square_bearing(from.square, to.square);
	if (from.presence == OFF_BOARD && on_near_bank(to) && seen->squares[to.square].way[WEST])
		return square_column(to.square) == 1 ? (Going)seen->squares[to.square].way[WEST]
		                                     : GOING_COUNT;
	if (on_near_bank(from) && on_near_bank(to) && heading)
		return (Going)here->way[heading];
	if (from.square && from.square == to.square && from.bank != to.bank)
		return here->bridge ? BY_BRIDGE : BY_FORD;
	if (from.bank == FAR_BANK && to.bank == FAR_BANK && heading)
		return BY_ROAD;
	if (from.bank == FAR_BANK && to.presence == FORMED && square_row(from.square) == seen->rows)
		return BY_ROAD;
	return GOING_COUNT;
}

static void check_step(Witness *seen, const SeenUnit *unit, bool guns, const MoveRecord *move)
{
	static const int turns[2][GOING_COUNT] = {{3, 1, 1, 1, 2}, {4, 2, 1, 1, 2}};
	const SeenSquare *here = &seen->squares[move->from.square];
	Going best = going_between(seen, move->from, move->to);
	require(seen, best != GOING_COUNT, "a step leads to the next location");
	/* A way may be drawn while a step across country is under way. */
	require(seen, best > BY_ROAD ? move->by == best : move->by <= best, "a step takes a real way");
	require(seen, seen->turn - unit->moved_turn >= turns[guns][move->by], "a step takes its time");
	require(seen, !here->enemy, "nobody leaves the enemy but by withdrawing");
	if (best == BY_BRIDGE || best == BY_FORD)
		require(seen,
		        here->crossing && (best == BY_FORD || here->bridge == STANDING) &&
		            !(guns && here->bars_guns),
		        "units cross only at a known crossing that they can use");

	int room = best == BY_ROAD && move->from.presence != OFF_BOARD ? 2 : 1;
	for (const MoveRecord *step = seen->steps; step < seen->steps + seen->step_count; step++)
		room -= location_equal(step->from, move->from) && location_equal(step->to, move->to);
	require(seen, room > 0, "no edge passes more than it may");
	if (!seen->broken)
		seen->steps[seen->step_count++] = *move;
}

static void see_move(Witness *seen, UnitId id, const MoveRecord *move)
{
	SeenUnit *unit = unit_of(seen, id);
	Square to = move->to.square;
	require(seen, unit->strength && location_equal(unit->location, move->from),
	        "a unit is in one place");
	if (move->withdraws)
		require(seen,
		        unit->fought_turn == seen->turn && location_equal(move->to, unit->came_from) &&
		            (move->to.bank == FAR_BANK) == (move->from.bank == FAR_BANK) &&
		            !seen->squares[to].enemy,
		        "a unit withdraws after a fight, the way it came, to a safe place on its own bank");
	else
		check_step(seen, unit, id.number == BTY_NUMBER, move);
	unit->came_from = unit->location;
	unit->location = move->to;
	unit->moved_turn = seen->turn;
	bool is_ford = square_row(to) == 1 || square_row(to) == seen->rows;
	if (square_column(to) == seen->columns && !is_ford && !in_bridge_row(seen, to))
		reveal(seen, to, false);
}

/* Once all is settled, the position must tell the same tale as the records. */
static void check_settled(Witness *seen, const Position *position)
{
	for (int i = 0; i < seen->unit_count; i++) {
		const SeenUnit *unit = unit_of(seen, seen->ids[i]);
		const SeenSquare *square = &seen->squares[unit->location.square];
		const Unit *held = position_unit(position, seen->ids[i]);
		require(seen, held->strength == unit->strength, "losses and survivors equal the muster");
		require(seen, location_equal(held->location, unit->location),
		        "a unit stays where it was put");
		require(seen, !unit->location.square || square->known, "everyone stands in a known square");
		require(seen, !square->enemy || unit->fought_turn == seen->turn, "every round is fought");
	}
	for (int i = 0; i < seen->known_count; i++) {
		const SeenSquare *square = &seen->squares[seen->known[i]];
		const Ground *held = &position->ground[seen->known[i]];
		bool same = held->known && held->has_field == square->field &&
		            held->has_hill == square->hill && held->is_crossing == square->crossing;
		for (Compass edge = EAST; edge <= WEST; edge++)
			same &= held->way[edge] == square->way[edge];
		require(seen, same, "terrain is never removed");
		require(seen, !square->owes_contact, "ground that is seen has its contact roll");
		require(seen, square->bridge != BURNING, "a fire is settled in the turn of discovery");
		require(seen, troops_count(force_at(position, seen->known[i])->troops) == square->enemy,
		        "the enemy stays put");
	}
}

static void see_end(Witness *seen, const EndRecord *end)
{
	int mustered = 0, left = 0, formed = 0, across = 0;
	bool anyone = false;
	for (int i = 0; i < seen->unit_count; i++) {
		const SeenUnit *unit = unit_of(seen, seen->ids[i]);
		if (seen->ids[i].number == BTY_NUMBER)
			continue;
		anyone |= unit->strength && unit->location.presence != FORMED;
		mustered += unit->mustered;
		left += unit->strength;
		formed += unit->location.presence == FORMED ? unit->strength : 0;
		across += unit->location.bank == FAR_BANK ? unit->strength : 0;
	}
	Verdict verdict = 5 * formed >= 4 * mustered              ? VICTORY
	                  : 3 * (formed + across) >= 2 * mustered ? DRAW
	                                                          : DEFEAT;
	require(seen, seen->turn == seen->turns || !anyone, "a game ends at dusk, or with nobody left");
	require(seen, end->mustered == mustered && end->lost + left == mustered,
	        "losses and survivors equal the muster");
	require(seen, end->formed == formed && end->across == across && end->verdict == verdict,
	        "the verdict follows from the count");
}

static void see_game(Witness *seen, const GameRecord *game)
{
	seen->columns = game->board.columns;
	seen->rows = game->board.rows;
	seen->turns = 12 + 3 * seen->columns;
	for (int i = 0; i < game->entries.count; i++)
		seen->squares[game->entries.square[i]].way[WEST] = i ? TRAIL : ROAD;
}

static void see_unit(Witness *seen, UnitId id, int strength)
{
	seen->ids[seen->unit_count++] = id;
	*unit_of(seen, id) = (SeenUnit){
		.mustered = strength, .strength = strength, .location = (Location){.presence = OFF_BOARD}};
}

static void see_record(Witness *seen, const Position *position, const Record *record)
{
	SeenSquare *square = &seen->squares[record->at];
	Kind kind = record->kind;
	if (seen->broken)
		return;
	if (kind == KIND_TURN || kind == KIND_END)
		check_settled(seen, position);

	if (kind == KIND_MOVE) {
		see_move(seen, record->unit, &record->move);
	} else if (kind == KIND_TURN) {
		require(seen, record->turn.number == ++seen->turn, "turns follow one another");
		require(seen, seen->turn <= seen->turns, "every game ends");
		seen->step_count = 0;
	} else if (kind == KIND_BEND) {
		see_bend(seen, record->at, &record->bend);
	} else if (kind == KIND_FORD || kind == KIND_BRIDGE) {
		see_river(seen, record);
	} else if (kind == KIND_CONTACT || kind == KIND_STRIKE) {
		see_enemy(seen, record);
	} else if (kind == KIND_FOLLOWUP) {
		square->enemy += troops_count(record->followup.troops);
		if (record->followup.withdraws)
			drive_off(square);
	} else if (kind == KIND_FIGHT) {
		see_fight(seen, record);
	} else if (kind == KIND_FIRE) {
		square->bridge = record->fire;
		if (record->fire == BURNT && square->guarded)
			drive_off(square);
	} else if (kind == KIND_UNIT) {
		see_unit(seen, record->unit, record->muster.companies + record->muster.guns);
	} else if (kind == KIND_GAME) {
		see_game(seen, &record->game);
	} else if (kind == KIND_END) {
		see_end(seen, &record->end);
	}
}

#endif
