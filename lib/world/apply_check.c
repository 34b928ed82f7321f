/* What a well-formed record can still get wrong. Past this, apply() and every view are safe. */
#include "world/apply.h"

static bool check_optional_square(const Position *position, Square square, Error *error)
{
	return square == NOWHERE || board_check_square(&position->scenario.board, square, error);
}

static bool check_optional_unit(const Position *position, UnitId id, Error *error)
{
	return !id.brigade || position_need_unit(position, id, error);
}

static bool check_game(const Position *position, const GameRecord *game, Error *error)
{
	if (is_game(position))
		return fail(error, "a second game record; keep each game in a log of its own");
	if (position->has_history)
		return fail(error, "the game record comes too late; move it to the top");
	const char *setting;
	return board_check_layout(game, &setting, error);
}

static bool check_brigade(const Position *position, const BrigadeRecord *brigade, Error *error)
{
	if (position_brigade(position, brigade->number))
		return fail(error, "brigade %d is mustered twice; remove one", brigade->number);
	return board_check_entry(&position->scenario.board, brigade->entry, error) &&
	       scenario_check_goal(&position->scenario, brigade->goal, error);
}

static bool check_unit(const Position *position, const Record *record, Error *error)
{
	Label label = unit_label(record->unit);
	bool battery = record->unit.number == BTY_NUMBER;
	bool remustered = position->reseeded && position->turn == 0;
	if (!position_need_brigade(position, record->unit.brigade, error))
		return false;
	if (position_unit(position, record->unit) && !remustered)
		return fail(error, "unit %s is mustered twice; remove one", label.text);
	if (record->muster.type.length || record->muster.strength)
		return (record->muster.type.length && record->muster.strength && !record->muster.guns &&
		        !record->muster.companies)
		           ? scenario_need(&position->scenario, KIND_TYPE, record->muster.type, error)
		           : fail(error,
		                  "unit %s needs both type= and strength=, and no companies= or guns=",
		                  label.text);
	if (battery != (record->muster.guns > 0) || battery == (record->muster.companies > 0))
		return fail(error, "unit %s needs %s= of 1 or more, and no %s=", label.text,
		            battery ? "guns" : "companies", battery ? "companies" : "guns");
	return true;
}

static bool check_order(const Position *position, const OrderRecord *order, Error *error)
{
	if (order->next.brigade && order->next.brigade != order->brigade)
		return fail(error, "unit %s is not in brigade %d; correct one of them",
		            unit_label(order->next).text, order->brigade);
	return position_need_brigade(position, order->brigade, error) &&
	       (!order->entry || board_check_entry(&position->scenario.board, order->entry, error)) &&
	       scenario_check_goal(&position->scenario, order->goal, error) &&
	       check_optional_square(position, order->step, error) &&
	       check_optional_unit(position, order->next, error);
}

/* A turn may be missing. The views count on there being no more turns than numbers for them. */
static bool check_turn(const Position *position, int number, Error *error)
{
	return number > position->turn ||
	       fail(error, "turn %d comes after turn %d; number the turns in rising order", number,
	            position->turn);
}

static bool check_walk_goes_on(const Position *position, const Record *record, Error *error)
{
	if (is_game(position) || position->turn < MAX_TURNS || !record_begins_turn(position, record))
		return true;
	return fail(error, "the walk is over the limit of %d steps; begin another", MAX_TURNS);
}

static bool check_river(const Position *position, const Record *record, Error *error)
{
	const River *river = &record->river;
	bool is_bridge = record->kind == KIND_BRIDGE;
	if (river->state != ABSENT && !(river->offset.given && river->width.given))
		return fail(error, "%s needs offset= and width=; add them", kind_name(record->kind));
	if (record->at == NOWHERE)
		return true;
	if (!board_check_site(&position->scenario.board, record->at,
	                      is_bridge ? BRIDGE_SITE : FORD_SITE, error))
		return false;

	Square other = board_other_bridge_site(&position->scenario.board, record->at);
	if (is_bridge && river->state != ABSENT && position->bridge)
		return fail(error, "two bridges: there is one at %s already; make one of them state=absent",
		            square_label(position->bridge).text);
	if (position->ground[record->at].known)
		return fail(error, "the river at %s is rolled twice; remove one",
		            square_label(record->at).text);
	if (is_bridge && river->state == ABSENT && position->ground[other].known && !position->bridge)
		return fail(error, "no bridge: it is absent from %s too; make one of them state=standing",
		            square_label(other).text);
	return true;
}

static bool check_enemy(const Position *position, const Record *record, Error *error)
{
	const ContactRecord *contact = &record->contact;
	if (contact->none == (troops_count(contact->troops) > 0))
		return fail(error, "%s needs either enemy=none or some infantry, cavalry or guns",
		            kind_name(record->kind));
	bool needs_place = contact->where.presence || (record->kind == KIND_STRIKE && !contact->none);
	if (needs_place && contact->where.square == NOWHERE)
		return fail(error, "%s needs where= to name a square", kind_name(record->kind));
	if (record->at != NOWHERE && position->ground[record->at].contact_rolled)
		return fail(error, "the enemy in %s is rolled twice; remove one",
		            square_label(record->at).text);
	return board_check_location(&position->scenario.board, contact->where, error) &&
	       check_optional_unit(position, contact->against, error);
}

static bool check_declaration(const Position *position, const Record *record, Error *error)
{
	Span culprit;
	if (position->brigade_count || position->force_count)
		return fail(error, "%s comes too late; move it above the first brigade",
		            kind_name(record->kind));
	return scenario_check(&position->scenario, record, &culprit, error);
}

static bool check_event(const Position *position, const EventRecord *event, Error *error)
{
	const Scenario *scenario = &position->scenario;
	return (!event->closes || board_check_entry(&scenario->board, event->closes, error)) &&
	       (!event->brings || position_need_brigade(position, event->brings, error)) &&
	       (!event->feature.length || scenario_need(scenario, KIND_FEATURE, event->feature, error));
}

static bool check_new_piece(const Position *position, const EnemyRecord *enemy, Error *error)
{
	if (!enemy->where.square)
		return fail(error, "enemy that appears needs where= to name a square");
	if (troops_count(enemy->troops))
		return true;
	if (position_piece(position, enemy->id))
		return fail(error, "%.*s-%d is on the board already; give this one another number",
		            SPAN_ARG(enemy->id.kind), enemy->id.number);
	if (count_markers(position) == MAX_MARKERS)
		return fail(error, "over the limit of %d markers at once; remove one", MAX_MARKERS);
	return scenario_need(&position->scenario, KIND_MARKER, enemy->id.kind, error);
}

static bool check_piece(const Position *position, const EnemyRecord *enemy, Error *error)
{
	const Board *board = &position->scenario.board;
	const Force *piece = position_piece(position, enemy->id);
	if (!board_check_location(board, enemy->where, error) ||
	    !board_check_location(board, enemy->to, error) ||
	    !board_check_location(board, enemy->toward, error) ||
	    !check_optional_square(position, enemy->goal, error) ||
	    !check_optional_square(position, enemy->saw, error) ||
	    (enemy->threatens && !position_need_brigade(position, enemy->threatens, error)))
		return false;
	if (enemy->does == APPEARS)
		return check_new_piece(position, enemy, error);
	if (!piece)
		return fail(error, "there is no %.*s-%d on the board; correct the id",
		            SPAN_ARG(enemy->id.kind), enemy->id.number);
	if (enemy->does == MEETS && !is_marker(piece))
		return fail(error, "%.*s-%d is met twice; remove one", SPAN_ARG(enemy->id.kind),
		            enemy->id.number);
	return enemy->does != MOVES || enemy->to.square ||
	       fail(error, "enemy that moves needs to= to name a square");
}

static bool needs_game(Kind kind)
{
	return (kind > KIND_GAME && kind <= KIND_ENEMY) || kind == KIND_END;
}

bool apply_check(const Position *position, const Record *record, Error *error)
{
	const Board *board = &position->scenario.board;
	if (needs_game(record->kind) && !is_game(position))
		return fail(error, "%s belongs in a game, and no game record stands above it; see muster",
		            kind_name(record->kind));
	if (!check_optional_square(position, record->at, error) ||
	    !check_walk_goes_on(position, record, error))
		return false;
	if (record->kind != KIND_UNIT && !check_optional_unit(position, record->unit, error))
		return false;

	if (is_declaration(record->kind))
		return check_declaration(position, record, error);

	switch (record->kind) {
	case KIND_RESEED:
		return !record->remusters || !position->turn ||
		       fail(error, "a game that has begun cannot be mustered again; remove remuster=");
	case KIND_FIND:
		return scenario_need(&position->scenario, KIND_PLACE, record->find.place, error);
	case KIND_EVENT:
		return check_event(position, &record->event, error);
	case KIND_ENEMY:
		return check_piece(position, &record->enemy, error);
	case KIND_LOSS:
		if (record->fight.enemy_lost || record->fight.enemy)
			return record->at ||
			       fail(error, "the enemy's loss needs at= to name its square; add it");
		return record->unit.brigade || fail(error, "loss needs unit=; add it");
	case KIND_GAME:
		return check_game(position, &record->game, error);
	case KIND_BRIGADE:
		return check_brigade(position, &record->brigade, error);
	case KIND_UNIT:
		return check_unit(position, record, error);
	case KIND_ORDER:
		return check_order(position, &record->order, error);
	case KIND_TURN:
		return check_turn(position, record->turn.number, error);
	case KIND_STEP:
		if (is_game(position))
			return fail(error, "step belongs in a walk, not in a game; remove it");
		return board_check_location(board, record->move.from, error);
	case KIND_SETOUT:
	case KIND_MOVE:
		return board_check_location(board, record->move.from, error) &&
		       board_check_location(board, record->move.to, error);
	case KIND_MEET:
	case KIND_BEND:
		return record->at == NOWHERE || board_check_site(board, record->at, LAND, error);
	case KIND_FORD:
	case KIND_BRIDGE:
		return check_river(position, record, error);
	case KIND_STRIKE:
	case KIND_CONTACT:
		return check_enemy(position, record, error);
	case KIND_FIGHT:
		return record->unit.brigade || !record->fight.lost ||
		       fail(error, "fight needs unit= to say who lost; add it");
	case KIND_FIRE:
		return board_check_site(board, record->at, BRIDGE_SITE, error);
	default:
		return true;
	}
}
