#include "rules/tabletop_enemy.h"

#include "rules/tabletop_ground.h"

static bool is_meant(const Position *position, const EnemyMeant *meant, const Force *piece)
{
	Square square = meant->location.square;
	/* In a square that has both, the troops are meant and not a marker. */
	if (square)
		return has_enemy(position, square) ? piece == force_at(position, square)
		                                   : piece->location.square == square;
	return (!meant->id.kind.length || span_equal(piece->id.kind, meant->id.kind)) &&
	       (!meant->id.number || piece->id.number == meant->id.number);
}

static const Force *find_piece(const Position *position, const EnemyMeant *meant, Error *error)
{
	const Force *found = NULL, *end = position->forces + position->force_count;
	int count = 0;
	for (const Force *piece = position->forces; piece < end; piece++)
		if (is_meant(position, meant, piece) && !count++)
			found = piece;
	if (count == 1)
		return found;
	if (!position->force_count) {
		error_set(error, BAD_INPUT, "no enemy is on the table; to add some: enemy C2 gains 3");
		return NULL;
	}
	error_set(error, BAD_INPUT, "%s; name one of",
	          count ? "that could be more than one piece" : "no such enemy is on the table");
	for (const Force *piece = position->forces; piece < end; piece++)
		error_append(error, "%s %.*s-%d (in %s)", piece == position->forces ? "" : ",",
		             SPAN_ARG(piece->id.kind), piece->id.number,
		             location_label(piece->location).text);
	return NULL;
}

static void record_deed(Umpire *umpire, EnemyRecord deed)
{
	deed.recorded = true;
	umpire_record(umpire, &(Record){.kind = KIND_ENEMY, .enemy = deed}, NULL);
}

static bool record_loss(Umpire *umpire, const Force *force, int lost, Error *error)
{
	int strength = troops_count(force->troops);
	if (lost > strength)
		return fail(error, "the enemy in %s cannot lose %d: he has %d",
		            location_label(force->location).text, lost, strength);
	Record record = {.kind = KIND_LOSS, .at = force->location.square};
	record.fight = (FightRecord){.enemy_lost = lost, .enemy = lost == strength ? DESTROYED : STAYS};
	umpire_record(umpire, &record, NULL);
	return true;
}

static bool has_piece_in(const Position *position, Square square)
{
	for (int i = 0; i < position->force_count; i++)
		if (position->forces[i].location.square == square)
			return true;
	return false;
}

/* Troops that are given to a marker take its place. */
static bool record_gain(Umpire *umpire, const Order *order, Error *error)
{
	const Position *position = umpire->position;
	EnemyRecord deed = {.id = {span_of("force"), position->forces_rolled + 1},
	                    .does = APPEARS,
	                    .where = order->enemy.location,
	                    .troops = order->gained};
	if (!deed.where.square || has_piece_in(position, deed.where.square)) {
		const Force *piece = find_piece(position, &order->enemy, error);
		if (!piece)
			return false;
		deed.id = piece->id;
		deed.where = piece->location;
		deed.does = is_marker(piece) ? MEETS : APPEARS;
	}
	record_deed(umpire, deed);
	return true;
}

bool tabletop_record_enemy(Umpire *umpire, const Order *order, Error *error)
{
	const Position *position = umpire->position;
	bool moves = order->stands_at.presence || order->step;
	bool gains = troops_count(order->gained) > 0;
	if (order->morale || order->fitness || order->seize || order->ahead || (gains && moves) ||
	    (order->gone && (gains || moves)) || !(moves || gains || order->lost || order->gone))
		return fail_usage(error,
		                  "say what the enemy has done: at D2, west, lost 2, gains 3 or gone");
	if (!board_check_location(&position->scenario.board, order->enemy.location, error))
		return false;
	if (gains)
		return record_gain(umpire, order, error);

	const Force *piece = find_piece(position, &order->enemy, error);
	if (!piece)
		return false;
	PieceId id = piece->id;
	Location from = piece->location, to = order->stands_at;
	if (order->step && !tabletop_step(position, from, order->step, &to, error))
		return false;
	if (order->lost && !record_loss(umpire, piece, order->lost, error))
		return false;
	if (!position_piece(position, id))
		return true;
	if (to.square)
		record_deed(umpire, (EnemyRecord){.id = id, .does = MOVES, .from = from, .to = to});
	else if (moves || order->gone)
		record_deed(umpire, (EnemyRecord){.id = id, .does = LEAVES, .where = from});
	return true;
}
