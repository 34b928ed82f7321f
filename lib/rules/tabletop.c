/* On a tabletop the player says what has happened, and it is taken down as said. */
#include "rules/internal.h"

/* ---- Steps ---- */

static Compass way_ahead(const Position *position, Location from)
{
	const Board *board = &position->scenario.board;
	const Ground *ground = &position->ground[from.square];
	Compass across = position->home_bank == NEAR_BANK ? EAST : WEST;
	if (board_is_river(board, from.square)) {
		Compass inward = board_toward_centre(board, from.square);
		if (is_across(position, from))
			return from.bank == FAR_BANK && board_has_far_road(board) ? position->scenario.exit
			                                                          : across;
		return ground->is_crossing ? across : ground->way[inward] ? inward : NO_COMPASS;
	}
	if (ground->road_exit || !ground->bend_count)
		return ground->road_exit;
	return ground->bends[ground->bend_count - 1].exits.own;
}

/* The best way out of a square on the map but for the way in; none if two are as good. */
static Compass known_way_ahead(const Position *position, Location from, Location came_from)
{
	const Board *board = &position->scenario.board;
	const Way *ways = position->ground[from.square].known_way;
	Compass back = came_from.square ? square_bearing(from.square, came_from.square) : NO_COMPASS;
	Compass best = NO_COMPASS;
	bool is_tied = false;
	if (!back)
		back = board_entry_way(board, from.square) ? board_entry_edge(board, from.square)
		                                           : compass_opposite(forward_of(board));
	for (Compass edge = EAST; edge <= WEST; edge++) {
		if (edge == back || ways[edge] < ways[best])
			continue;
		is_tied = ways[edge] == ways[best];
		best = edge;
	}
	return is_tied ? NO_COMPASS : best;
}

/* One step toward `heading`; or with none, along the way that runs through the square. */
static bool find_step(const Position *position, Location from, Location came_from, Compass heading,
                      Location *to, Error *error)
{
	const Board *board = &position->scenario.board;
	Label label = location_label(from);
	if (!from.square)
		return fail(error, "only what is on the table can step; give a place, as in: 1/2 at C2");
	Destination exit = exit_destination(position);
	*to = (Location){.presence = FORMED};
	if (!heading && position->scenario.exit_place.length && destination_has(board, &exit, from))
		return true;
	if (!heading && !(heading = way_ahead(position, from)) &&
	    !(heading = known_way_ahead(position, from, came_from)))
		return fail(error, "no way %s out of %s; give a direction or a square",
		            position->ground[from.square].known ? "leads" : "has been rolled", label.text);
	Location next = link_from(position, from, heading).to;
	*to = next.square ? next : *to;
	return next.square ||
	       (heading == position->scenario.exit && destination_has(board, &exit, from)) ||
	       fail(error, "%s of %s is off the board; choose another direction",
	            compass_words.word[heading], label.text);
}

/* What a move of one step was made over. Of a longer one, nothing is known. */
static Going going_between(const Position *position, Location from, Location to)
{
	Compass heading = to.presence == FORMED ? position->scenario.exit : link_heading(from, to);
	if (!from.square || !heading)
		return BY_COUNTRY;
	Link link = link_from(position, from, heading);
	return link.to.square == to.square && link.to.bank == to.bank ? link.by : BY_COUNTRY;
}

/* ---- Our own troops ---- */

static bool changes_condition(const Order *order)
{
	return troops_count(order->gained) || order->morale || order->fitness;
}

static bool seize_hill(Umpire *umpire, Square square, UnitId unit, Error *error)
{
	const Position *position = umpire->position;
	const Ground *ground = &position->ground[square];
	if (!square)
		return fail(error, "%s is not on the table; say where, as in: C2 seized",
		            unit_label(unit).text);
	if (!board_check_square(&position->scenario.board, square, error))
		return false;
	if (!can_seize(position, square))
		return fail(error, "%s %s", square_label(square).text,
		            ground->seized  ? "has been seized already"
		            : ground->known ? "has no hill to seize; mapdraw shows the hills"
		                            : "has not been seen; roll its ground first");
	umpire_record(umpire, &(Record){.kind = KIND_SEIZE, .at = square, .unit = unit}, NULL);
	return true;
}

/* Men who come back may be enough to make a spent regiment fit again. */
static void record_condition(Umpire *umpire, const Unit *unit, const Order *order)
{
	Record record = {.kind = KIND_CONDITION, .unit = unit->id};
	record.condition =
		(ConditionRecord){troops_count(order->gained), order->morale, order->fitness};
	Unit after = *unit;
	after.strength += record.condition.regained;
	after.spent = false;
	if (unit->spent && record.condition.regained && !order->fitness &&
	    !would_be_spent(&umpire->set, &after, 0))
		record.condition.fitness = RALLIED;
	umpire_record(umpire, &record, NULL);
}

static bool check_unit(const Unit *unit, const Order *order, Error *error)
{
	Label label = unit_label(unit->id);
	int regained = troops_count(order->gained);
	if (!unit->strength && !regained)
		return fail(error, "%s has been removed; sitrep lists who is left", label.text);
	if (order->lost > unit->strength)
		return fail(error, "%s cannot lose %d: it has %d", label.text, order->lost, unit->strength);
	if (regained > unit->mustered - unit->strength)
		return fail(error, "%s cannot regain %d: it has lost %d", label.text, regained,
		            unit->mustered - unit->strength);
	if (order->unit && order->fitness && !unit_is_regiment(unit))
		return fail(error, "%s is not of a kind that can be spent; record its losses", label.text);
	return true;
}

/* `to` has no bank if the unit stays where it is. */
static bool record_unit(Umpire *umpire, const Unit *unit, const Order *order, Location to,
                        Error *error)
{
	Order own = *order;
	if (!check_unit(unit, order, error))
		return false;
	if (order->lost || order->gone)
		record_loss(umpire, unit, unit->location.square, order->gone ? unit->strength : order->lost,
		            NO_RULING);
	own.fitness = unit_is_regiment(unit) ? order->fitness : NO_FITNESS;
	if (changes_condition(&own) && (unit->strength || troops_count(own.gained)))
		record_condition(umpire, unit, &own);
	if (to.presence && unit->strength)
		record_move(
			umpire, unit,
			(MoveRecord){.to = to, .by = going_between(umpire->position, unit->location, to)});
	return true;
}

/*
 * A brigade steps as a column: each unit goes where the one ahead of it stood. A gap of more than
 * a square ends the column.
 */
static bool record_brigade(Umpire *umpire, const Brigade *brigade, const Order *order, Error *error)
{
	bool steps = order->step || order->ahead;
	const Unit *column[BRIGADE_SLOTS];
	int count = 0;
	/* Units that do not step are recorded by their numbers, and not in their order of march. */
	for (int i = 0; i < (steps ? brigade->unit_count : BRIGADE_SLOTS); i++) {
		const Unit *unit = steps ? brigade_unit(brigade, i) : &brigade->units[i];
		if (order->unit ? unit->id.number == order->unit : unit_on_board(unit))
			column[count++] = unit;
	}
	if (!count)
		return fail(error, "none of those units is on the table; name one, as in: 1/2 at C2");

	const Unit *leader = column[0];
	Location to = order->stands_at;
	if (steps &&
	    !find_step(umpire->position, leader->location, leader->came_from, order->step, &to, error))
		return false;
	for (int i = 0; i < count; i++) {
		Location from = column[i]->location;
		bool is_cut_off = steps && i && (!to.square || square_distance(from.square, to.square) > 1);
		bool stays = is_cut_off || (steps && location_equal(from, to));
		if (!record_unit(umpire, column[i], order, stays ? (Location){0} : to, error))
			return false;
		if (steps)
			to = is_cut_off ? (Location){0} : from;
	}
	return !order->seize || seize_hill(umpire, leader->location.square, leader->id, error);
}

static bool record_own_troops(Umpire *umpire, const Order *order, Error *error)
{
	const Position *position = umpire->position;
	if (order->unit && !position_need_unit(position, (UnitId){order->brigade, order->unit}, error))
		return false;
	if (order->brigade)
		return position_need_brigade(position, order->brigade, error) &&
		       record_brigade(umpire, position_brigade(position, order->brigade), order, error);

	/* What is said of all is said of those that it can be true of. */
	bool recorded = fail(error, "nobody is on the table; march brings them on");
	for (int i = 1; i <= position->brigade_count; i++)
		recorded |= position_brigade(position, i) &&
		            record_brigade(umpire, position_brigade(position, i), order, error);
	return recorded;
}

/* ---- The enemy ---- */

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
	const Force *found = NULL, *end = forces_end(position);
	int count = 0;
	for (const Force *piece = position->forces; piece < end; piece++)
		if (is_meant(position, meant, piece) && !count++)
			found = piece;
	if (count == 1)
		return found;
	if (position->force_count)
		error_set(error, BAD_INPUT, "%s; name one of",
		          count ? "that could be more than one piece" : "no such enemy is on the table");
	else
		error_set(error, BAD_INPUT, "no enemy is on the table; to add some: enemy C2 gains 3");
	for (const Force *piece = position->forces; piece < end; piece++)
		error_append(error, "%s %.*s-%d (in %s)", piece == position->forces ? "" : ",",
		             SPAN_ARG(piece->id.kind), piece->id.number,
		             location_label(piece->location).text);
	return NULL;
}

static void record_action(Umpire *umpire, EnemyRecord action)
{
	action.recorded = true;
	umpire_record(umpire, &(Record){.kind = KIND_ENEMY, .enemy = action}, NULL);
}

static bool record_his_loss(Umpire *umpire, const Force *force, int lost, Error *error)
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
	EnemyRecord action = {.id = {span_of("force"), position->forces_rolled + 1},
	                      .does = APPEARS,
	                      .where = order->enemy.location,
	                      .troops = order->gained};
	if (!action.where.square || has_piece_in(position, action.where.square)) {
		const Force *piece = find_piece(position, &order->enemy, error);
		if (!piece)
			return false;
		action.id = piece->id;
		action.where = piece->location;
		action.does = is_marker(piece) ? MEETS : APPEARS;
	}
	record_action(umpire, action);
	return true;
}

static bool record_enemy(Umpire *umpire, const Order *order, Error *error)
{
	const Position *position = umpire->position;
	bool moves = order->stands_at.presence || order->step;
	bool gains = troops_count(order->gained) > 0;
	if (order->morale || order->fitness || order->seize || order->ahead || (gains && moves) ||
	    (order->gone && (gains || moves)) || !(moves || gains || order->lost || order->gone))
		return fail_usage(error, "say what the enemy has done: at D2, west, lost 2, gains 3 or "
		                         "gone");
	if (!board_check_location(&position->scenario.board, order->enemy.location, error))
		return false;
	if (gains)
		return record_gain(umpire, order, error);

	const Force *piece = find_piece(position, &order->enemy, error);
	if (!piece)
		return false;
	PieceId id = piece->id;
	Location from = piece->location, to = order->stands_at;
	if (order->step && !find_step(position, from, piece->came_from, order->step, &to, error))
		return false;
	if (order->lost && !record_his_loss(umpire, piece, order->lost, error))
		return false;
	if (!position_piece(position, id))
		return true;
	if (to.square)
		record_action(umpire,
		              (EnemyRecord){id, MOVES, from, to, .by = going_between(position, from, to)});
	else if (moves || order->gone)
		record_action(umpire, (EnemyRecord){.id = id, .does = LEAVES, .where = from});
	return true;
}

/* ---- Any news ---- */

static bool says_only_seized(const Order *order)
{
	return order->seize && !order->stands_at.presence && !order->step && !order->ahead &&
	       !order->gone && !order->lost && !changes_condition(order);
}

bool tabletop_record(Umpire *umpire, const Order *given, Error *error)
{
	const Position *position = umpire->position;
	Order order = *given;
	if (!player_moves(position) && order.enemy.addressed)
		return fail(error, "to command the enemy, say: order --as enemy, and then the piece and "
		                   "its square");
	if (!player_moves(position))
		return fail(error, "places and losses are recorded only in a tabletop game; "
		                   "here, give a goal (1 C2) or a fight's result (fight C2 won)");
	if (order_has_word_that(&order, COMMANDS))
		return fail_usage(error, "record that in an order of its own, as in: 1/2 at C2");
	if (order.location.presence)
		order.stands_at = order.location;
	if (!board_check_location(&position->scenario.board, order.stands_at, error))
		return false;
	if (order.enemy.addressed)
		return record_enemy(umpire, &order, error);
	if (!order.fight)
		return record_own_troops(umpire, &order, error);
	if (!says_only_seized(&order))
		return fail_usage(error, "say who, as in: 1/2 at C2, or enemy %s at C2",
		                  square_label(order.fight).text);
	return seize_hill(umpire, order.fight, NO_UNIT, error);
}

static const Unit *first_on_board(const Brigade *brigade)
{
	for (int i = 0; i < brigade->unit_count; i++)
		if (unit_on_board(brigade_unit(brigade, i)))
			return brigade_unit(brigade, i);
	return NULL;
}

bool check_all_can_step(const Position *position, Span words, Error *warning)
{
	Orders orders;
	Error why;
	if (!player_moves(position) || !orders_read(words, position, &orders, &why))
		return true;
	for (const Order *order = orders.order; order < orders.order + orders.count; order++) {
		if (order->brigade || order->enemy.addressed || !(order->ahead || order->step))
			continue;
		for (int i = 0; i < position->brigade_count; i++) {
			const Unit *head = first_on_board(&position->brigades[i]);
			if (head && !find_step(position, head->location, head->came_from, order->step,
			                       &(Location){0}, &why))
				return fail(warning, "warning: %.*s %d has not moved: %s", BRIGADE(position), i + 1,
				            why.message);
		}
	}
	return true;
}
