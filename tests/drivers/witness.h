/*
 * A listener for invariants.c that checks what is true of a game under any rules. It keeps its own
 * account from the records alone, so that a slip in the position cannot hide itself.
 */
#ifndef WITNESS_H
#define WITNESS_H

#include "rules/rules.h"
#include "world/world.h"

/* A unit may turn back once or twice as its column sorts itself out. */
enum { MOST_VISITS = 3, REMEMBERED_STEPS = 32 };

typedef struct {
	UnitId id, mustered_as;
	int strength;
	Location location;
	int moved_turn, steps_this_turn, delayed_until;
	bool ran_gauntlet;
	int step_count; /* since the last news */
	Location steps[REMEMBERED_STEPS];
} UnitEntry;

typedef struct {
	PieceId id;
	const MarkerKind *kind;
	Location location;
	bool is_met, has_seen_us;
	int arrives, moved_turn, acted_turn;
} PieceEntry;

typedef struct {
	const Position *position; /* only to learn what a detached unit was called */
	BoardSize size;
	int river_column; /* 0 for none */
	bool is_denied, has_ended;
	int turn, turns;
	int unit_count, kind_count, piece_count;
	UnitEntry units[MAX_UNITS];
	unsigned char slot[MAX_BRIGADES + 1][BTY_NUMBER + 1];
	MarkerKind kinds[MAX_MARKER_KINDS];
	PieceEntry pieces[MAX_FORCES];
	struct {
		int enemy;
		bool seized, crossing, has_no_crossing, has_bridge_guard;
	} squares[SQUARE_SLOTS];
	int busy_turn[MAX_BRIGADES + 1]; /* the last in which each brigade did something; [0] for any */
	bool escorts[MAX_BRIGADES + 1];
	const char *broken;
} Account;

static void insist(Account *account, bool holds, const char *rule)
{
	if (!holds && !account->broken)
		account->broken = rule;
}

static UnitEntry *unit_entry(Account *account, UnitId id)
{
	const Unit *unit = position_unit(account->position, id);
	UnitId first = unit ? unit->mustered_as : id;
	UnitEntry *entry = &account->units[account->slot[first.brigade][first.number]];
	entry->id = id.brigade ? id : entry->id;
	return entry;
}

static void note_busy(Account *account, int brigade, int until)
{
	account->busy_turn[brigade] = max_int(account->busy_turn[brigade], until);
	account->busy_turn[0] = max_int(account->busy_turn[0], until);
}

static bool is_a_place(const Account *account, Location location)
{
	int column = square_column(location.square), row = square_row(location.square);
	return column >= 1 && column <= account->size.columns && row >= 1 &&
	       row <= account->size.rows &&
	       (location.bank == NEAR_BANK || column == account->river_column);
}

static bool is_east_of_river(const Account *account, Location location)
{
	return location.bank == FAR_BANK ||
	       (account->river_column && square_column(location.square) > account->river_column);
}

static bool changes_bank(const Account *account, Location from, Location to)
{
	return is_east_of_river(account, from) != is_east_of_river(account, to);
}

static bool is_one_step(const Account *account, Location from, Location to)
{
	return changes_bank(account, from, to) ? from.square == to.square
	                                       : square_bearing(from.square, to.square) != NO_COMPASS;
}

static int distance_to_us(const Account *account, Square square)
{
	int least = INT_MAX;
	for (const UnitEntry *unit = account->units; unit < account->units + account->unit_count;
	     unit++)
		if (unit->location.square)
			least = min_int(least, square_distance(unit->location.square, square));
	return least;
}

/* Scouts hold nobody. */
static bool we_are_at(const Account *account, Location location)
{
	for (const UnitEntry *unit = account->units; unit < account->units + account->unit_count;
	     unit++) {
		const Brigade *brigade =
			brigade_with(account->position, unit_mustered_as(account->position, unit->mustered_as));
		if (location_equal(unit->location, location) && !brigade->scouts &&
		    account->turn >= brigade->fights_from)
			return true;
	}
	return false;
}

/* A square holds one piece that has been met, at most. */
static PieceEntry *met_piece_in(Account *account, Square square, const PieceEntry *except)
{
	for (PieceEntry *piece = account->pieces; piece < account->pieces + account->piece_count;
	     piece++)
		if (piece != except && piece->is_met && piece->location.square == square)
			return piece;
	return NULL;
}

static void forget_piece(Account *account, PieceEntry *piece)
{
	if (piece)
		*piece = account->pieces[--account->piece_count];
}

static void clear_square(Account *account, Square square)
{
	account->squares[square].enemy = 0;
	account->squares[square].has_bridge_guard = false;
	forget_piece(account, met_piece_in(account, square, NULL));
}

static void bring_troops(Account *account, PieceEntry *piece, int count)
{
	piece->is_met = true;
	account->squares[piece->location.square].enemy += count;
	if (!count || met_piece_in(account, piece->location.square, piece))
		forget_piece(account, piece);
}

static void follow_unit(Account *account, const Position *position, UnitEntry *unit,
                        const MoveRecord *move)
{
	Location from = move->from, to = move->to;
	const PieceEntry *enemy = met_piece_in(account, from.square, NULL);
	const Ground *ground = &position->ground[to.square];
	bool can_cross =
		account->squares[to.square].crossing || (ground->is_mapped && ground->is_crossing);
	insist(account, unit->strength && location_equal(unit->location, from),
	       "a unit is in one place");
	insist(account, !to.square || is_a_place(account, to), "a unit stays on the board");
	insist(account,
	       !ground->is_impassable ||
	           location_equal(to, position_unit(position, unit->id)->step.to) || move->withdraws,
	       "nobody sets out for ground that cannot be entered");
	if (from.square && to.square)
		insist(account,
		       is_one_step(account, from, to) && (can_cross || !changes_bank(account, from, to)),
		       "a unit steps to the next square, or over a crossing");
	if (account->turn && !move->withdraws) {
		bool is_scout = position_brigade(position, unit->id.brigade)->scouts &&
		                position_unit(position, unit->id)->arm == HORSE;
		bool rides_on = is_scout && move->by != BY_COUNTRY && unit->steps_this_turn < 2;
		insist(account, unit->moved_turn < account->turn || rides_on,
		       "a unit takes one step a turn, and scouts two by a way");
		insist(account, unit->delayed_until < account->turn, "a delayed unit waits");
		insist(account,
		       !enemy || enemy->location.bank != from.bank || unit->ran_gauntlet || is_scout,
		       "nobody leaves the enemy but by withdrawing, or under fire");
	}
	int visits = 1;
	for (int i = 0; i < min_int(unit->step_count, REMEMBERED_STEPS); i++)
		visits += location_equal(unit->steps[i], to);
	insist(account, visits <= MOST_VISITS, "no unit goes round in circles");
	unit->steps[unit->step_count++ % REMEMBERED_STEPS] = to;
	unit->location = to;
	unit->steps_this_turn = unit->moved_turn == account->turn ? unit->steps_this_turn + 1 : 1;
	unit->moved_turn = account->turn;
	unit->ran_gauntlet = false;
	note_busy(account, unit->id.brigade, account->turn);
}

static void charge_unit(Account *account, UnitId id, int lost)
{
	UnitEntry *unit = unit_entry(account, id);
	if (!id.brigade || !lost)
		return;
	insist(account, lost > 0 && lost <= unit->strength, "a unit loses no more than it has");
	unit->strength -= lost;
	if (!unit->strength)
		unit->location = NO_LOCATION;
}

static void follow_fight(Account *account, const Record *record)
{
	const FightRecord *fight = &record->fight;
	int *enemy = &account->squares[record->at].enemy;
	if (record->kind == KIND_FIGHT)
		insist(account, *enemy && unit_entry(account, record->unit)->location.square == record->at,
		       "a fight has two sides");
	else if (fight->stance == BYPASS)
		unit_entry(account, record->unit)->ran_gauntlet = true;
	charge_unit(account, record->unit, fight->lost);
	for (int i = 0; i < account->unit_count; i++)
		if (account->units[i].location.square == record->at)
			note_busy(account, account->units[i].id.brigade, account->turn);
	note_busy(account, 0, account->turn);
	insist(account, fight->enemy_lost <= *enemy, "the enemy loses no more than he has");
	*enemy -= fight->enemy_lost;
	insist(account, *enemy || fight->enemy || !fight->enemy_lost, "a force of nobody is destroyed");
	if (fight->enemy != STAYS)
		clear_square(account, record->at);
}

static void follow_new_marker(Account *account, const EnemyRecord *deed)
{
	const MarkerKind *kind = account->kinds;
	while (!span_equal(kind->name, deed->id.kind))
		kind++;
	insist(account, is_a_place(account, deed->where), "a marker appears on the board");
	account->pieces[account->piece_count++] = (PieceEntry){.id = deed->id,
	                                                       .kind = kind,
	                                                       .location = deed->where,
	                                                       .arrives = deed->ready,
	                                                       .moved_turn = account->turn,
	                                                       .acted_turn = account->turn};
}

static void follow_piece_move(Account *account, PieceEntry *piece, const EnemyRecord *deed)
{
	Square from = piece->location.square;
	insist(account, location_equal(deed->from, piece->location), "a piece is in one place");
	insist(account, is_a_place(account, deed->to) && is_one_step(account, deed->from, deed->to),
	       "a piece steps to the next square");
	insist(account,
	       !changes_bank(account, deed->from, deed->to) || !account->squares[from].has_no_crossing,
	       "a piece crosses only where there is a crossing");
	insist(account, account->turn - piece->moved_turn >= max_int(piece->kind->pace, 1),
	       "a piece keeps its pace");
	insist(account, piece->kind->role == PATROL || !we_are_at(account, piece->location),
	       "no piece walks out of a fight");
	piece->location = deed->to;
	piece->moved_turn = account->turn;
	if (!piece->is_met)
		return;
	int troops = account->squares[from].enemy;
	account->squares[from].enemy = 0;
	account->squares[from].has_bridge_guard = false;
	bring_troops(account, piece, troops);
}

static bool is_beside_seized_hill(const Account *account, Square square)
{
	bool seized = account->squares[square].seized;
	for (Compass point = EAST; point <= WEST; point++)
		seized |= account->squares[square_toward(square, point)].seized;
	return seized;
}

static void follow_deed(Account *account, PieceEntry *piece, const EnemyRecord *deed)
{
	const MarkerKind *kind = piece->kind;
	Square here = piece->location.square;
	if (deed->does == IS_ORDERED)
		return;
	insist(account, account->turn >= piece->arrives, "dust does nothing");
	piece->acted_turn = account->turn;
	if (deed->does == MOVES) {
		follow_piece_move(account, piece, deed);
	} else if (deed->does == MEETS) {
		insist(
			account,
			!piece->is_met && kind->role != PATROL &&
				(!distance_to_us(account, here) || account->is_denied),
			"a marker is met once, by troops in its square or in a place denied, and a patrol never");
		bring_troops(account, piece, troops_count(deed->troops));
	} else if (deed->does == SEES_US) {
		insist(account,
		       !distance_to_us(account, deed->saw) &&
		           square_distance(here, deed->saw) <= (kind->sight.given ? kind->sight.value : 1),
		       "a patrol sees only what is there, and near");
		piece->has_seen_us = true;
	} else if (deed->does >= REPORTS) {
		insist(account, deed->does != REPORTS || piece->has_seen_us, "a report is of a sighting");
		insist(account, deed->does != DRIVEN_OFF || is_beside_seized_hill(account, here),
		       "only a seized hill drives a patrol off");
		if (piece->is_met)
			clear_square(account, here);
		else
			forget_piece(account, piece);
	}
}

static void follow_enemy(Account *account, const EnemyRecord *deed)
{
	PieceEntry *piece = account->pieces, *end = piece + account->piece_count;
	while (piece < end &&
	       !(piece->id.number == deed->id.number && span_equal(piece->id.kind, deed->id.kind)))
		piece++;
	if (deed->does == APPEARS && troops_count(deed->troops))
		account->squares[deed->where.square].enemy += troops_count(deed->troops);
	else if (deed->does == APPEARS)
		follow_new_marker(account, deed);
	else if (piece < end)
		follow_deed(account, piece, deed);
	else
		insist(account, false, "a piece that has gone does nothing");
}

static void follow_event(Account *account, const Record *record)
{
	const EventRecord *event = &record->event;
	UnitEntry *unit = unit_entry(account, record->unit);
	account->turns = max_int(account->turns + event->day.value, max_int(account->turn, 1));
	charge_unit(account, record->unit, event->lost);
	unit->strength += event->regained;
	if (!event->delay)
		return;
	unit->delayed_until = max_int(unit->delayed_until, account->turn) + event->delay;
	note_busy(account, 0, unit->delayed_until);
}

static void follow_contact(Account *account, const Record *record)
{
	const ContactRecord *contact = &record->contact;
	Square where = contact->where.square ? contact->where.square : record->at;
	account->squares[where].enemy += troops_count(contact->troops);
	account->squares[where].has_bridge_guard |=
		contact->at_crossing && !contact->none && contact->ambush != AMBUSH_COLUMN;
}

/* Once a turn is settled, the position must tell the same tale as the records. */
static void compare_position(Account *account, const Position *position)
{
	int enemy = 0;
	for (const UnitEntry *unit = account->units; unit < account->units + account->unit_count;
	     unit++) {
		const Unit *held = next_unit(position, NULL);
		while (!unit_id_equal(held->mustered_as, unit->mustered_as))
			held = next_unit(position, held);
		insist(account, held->strength == unit->strength, "losses and survivors equal the muster");
		insist(account, location_equal(held->location, unit->location),
		       "a unit stays where it was put");
	}
	for (const PieceEntry *piece = account->pieces; piece < account->pieces + account->piece_count;
	     piece++) {
		const Force *held = position_piece(position, piece->id);
		insist(account, held && location_equal(held->location, piece->location),
		       "a piece stays where it was put");
		if (piece->is_met || piece->arrives > account->turn || position->verdict ||
		    account->has_ended)
			continue;
		insist(account, piece->acted_turn == account->turn, "every marker acts in every turn");
		insist(account, piece->kind->role == PATROL || !we_are_at(account, piece->location),
		       "a marker among our troops is met");
	}
	for (int i = 0; i < position->force_count; i++) {
		const Force *force = &position->forces[i];
		enemy += troops_count(force->troops);
		insist(account,
		       is_marker(force) ||
		           troops_count(force->troops) == account->squares[force->location.square].enemy,
		       "the enemy's strength adds up");
	}
	for (Square square = 0; square < square_at(account->size.columns + 1, 0); square++)
		enemy -= account->squares[square].enemy;
	insist(account, !enemy, "no enemy comes or goes without a record");
}

/* Whatever may give a unit good cause to go back the way it came. */
static bool is_news(const Account *account, const Record *record, const UnitEntry *unit)
{
	if (record->kind == KIND_MOVE)
		return account->escorts[unit->id.brigade] && !account->escorts[record->unit.brigade];
	if (record->kind == KIND_ENEMY)
		return record->enemy.does != WAITS;
	return record->kind != KIND_TURN && record->kind != KIND_SETOUT;
}

static void follow_record(Account *account, const Position *position, const Record *record)
{
	Error error;
	account->position = position;
	insist(account, !account->has_ended, "nothing follows the end");
	insist(account, apply_check(position, record, &error), "every record can be read back");
	if (account->broken)
		return;
	for (int i = 0; i < account->unit_count; i++)
		if (is_news(account, record, &account->units[i]))
			account->units[i].step_count = 0;

	switch (record->kind) {
	case KIND_GAME:
		account->size = record->game.board;
		account->river_column =
			record->game.river ? max_int(0, record->game.river) : record->game.board.columns;
		account->turns = record->game.turns;
		break;
	case KIND_MARKER:
		account->kinds[account->kind_count++] = record->marker;
		break;
	case KIND_OBJECTIVE:
		account->is_denied |= record->objective.aim == AIM_DENY;
		break;
	case KIND_UNIT:
		account->slot[record->unit.brigade][record->unit.number] =
			(unsigned char)account->unit_count++;
		*unit_entry(account, record->unit) = (UnitEntry){
			.id = record->unit,
			.mustered_as = record->unit,
			.strength = record->muster.companies + record->muster.guns + record->muster.strength,
			.location = (Location){.presence = OFF_BOARD}};
		break;
	case KIND_TURN:
		compare_position(account, position);
		insist(account, record->turn.number == ++account->turn, "turns follow one another");
		insist(account, account->turn <= account->turns, "every game ends");
		break;
	case KIND_END:
		account->has_ended = true;
		compare_position(account, position);
		break;
	case KIND_BRIGADE:
		account->escorts[record->brigade.number] = record->brigade.goal.kind == GOAL_ESCORT;
		break;
	case KIND_ORDER:
		if (record->order.goal.kind)
			account->escorts[record->order.brigade] = record->order.goal.kind == GOAL_ESCORT;
		note_busy(account, record->order.brigade, account->turn);
		note_busy(account, record->order.becomes, account->turn);
		break;
	case KIND_SETOUT:
		note_busy(account, record->unit.brigade, record->move.ready);
		break;
	case KIND_MOVE:
		follow_unit(account, position, unit_entry(account, record->unit), &record->move);
		break;
	case KIND_SEIZE:
		account->squares[record->at].seized = true;
		note_busy(account, record->unit.brigade, account->turn);
		break;
	case KIND_FORD:
	case KIND_BRIDGE:
		account->squares[record->at].crossing = record->river.state != ABSENT;
		account->squares[record->at].has_no_crossing = record->river.state == ABSENT;
		break;
	case KIND_FIRE:
		account->squares[record->at].crossing = record->fire != BURNT;
		account->squares[record->at].has_no_crossing = record->fire == BURNT;
		if (record->fire == BURNT && account->squares[record->at].has_bridge_guard &&
		    !met_piece_in(account, record->at, NULL))
			clear_square(account, record->at);
		break;
	case KIND_EVENT:
		follow_event(account, record);
		break;
	case KIND_ENEMY:
		follow_enemy(account, &record->enemy);
		break;
	case KIND_STRIKE:
	case KIND_CONTACT:
		follow_contact(account, record);
		break;
	case KIND_FOLLOWUP:
		account->squares[record->at].enemy += troops_count(record->followup.troops);
		if (record->followup.withdraws)
			clear_square(account, record->at);
		break;
	case KIND_FIGHT:
	case KIND_LOSS:
		follow_fight(account, record);
		break;
	default:
		break;
	}
}

#endif
