/* What a well-formed record can still get wrong. Past this, apply() and every view are safe. */
#include "world/internal.h"

enum {
	NAMING_FORMS =
		1 << FORM_SQUARE | 1 << FORM_LOCATION | 1 << FORM_UNIT | 1 << FORM_BRIGADE | 1 << FORM_GOAL
};

/* Whatever the kind, every square that it names is on the board, and every unit is mustered. */
static bool check_field(const Position *position, const Field *field, const Record *record,
                        Error *error)
{
	const Board *board = &position->scenario.board;
	const void *member = (const char *)record + field->offset;
	/* These name troops who may not be in the game: a courier may seek some that are no more. */
	bool is_exempt =
		record->kind == KIND_UNIT || record->kind == KIND_CARRIED || record->kind == KIND_COURIER;
	switch (field->form) {
	case FORM_SQUARE:
		return !*(const Square *)member ||
		       board_check_square(board, *(const Square *)member, error);
	case FORM_LOCATION:
		return board_check_location(board, *(const Location *)member, error);
	case FORM_UNIT:
		return is_exempt || !((const UnitId *)member)->brigade ||
		       position_need_unit(position, *(const UnitId *)member, error);
	case FORM_BRIGADE:
		return is_exempt || !*(const int *)member ||
		       position_need_brigade(position, *(const int *)member, error);
	default:
		return scenario_check_goal(&position->scenario, *(const Goal *)member, error);
	}
}

static bool check_game(const Position *position, const Record *record, Error *error)
{
	if (is_game(position))
		return fail(error, "a second game record; keep each game in a log of its own");
	if (position->has_history)
		return fail(error, "the game record comes too late; move it to the top");
	return board_check_layout(&record->game, &(const char *){NULL}, error);
}

static bool check_unit(const Position *position, const Record *record, Error *error)
{
	const UnitRecord *muster = &record->muster;
	Label label = unit_label(record->unit);
	bool battery = record->unit.number == BTY_NUMBER;
	bool remustered = position->reseeded && position->turn == 0;
	if (!position_need_brigade(position, record->unit.brigade, error))
		return false;
	if (position_unit(position, record->unit) && !remustered)
		return fail(error, "unit %s is mustered twice; remove one", label.text);
	if (muster->type.length && muster->strength && !muster->guns && !muster->companies)
		return scenario_need(&position->scenario, KIND_TYPE, muster->type, error);
	if (muster->type.length || muster->strength)
		return fail(error, "unit %s needs both type= and strength=, and no companies= or guns=",
		            label.text);
	if (battery != (muster->guns > 0) || battery == (muster->companies > 0))
		return fail(error, "unit %s needs %s= of 1 or more, and no %s=", label.text,
		            battery ? "guns" : "companies", battery ? "companies" : "guns");
	return true;
}

static bool check_order(const Position *position, const Record *record, Error *error)
{
	const OrderRecord *order = &record->order;
	if (order->next.brigade && order->next.brigade != order->brigade)
		return fail(error, "unit %s is not in brigade %d; correct one of them",
		            unit_label(order->next).text, order->brigade);
	if (record->kind == KIND_COURIER && !record->ruling &&
	    (!order->courier || position->courier_count == MAX_COURIERS))
		return fail(error, "a courier needs courier= to number him, and at most %d ride at once",
		            MAX_COURIERS);
	if (record->kind == KIND_ORDER && order->detach.brigade &&
	    (order->detach.brigade != order->brigade || !order->becomes ||
	     position_brigade(position, order->becomes)))
		return fail(error, "detach= takes a unit of this brigade, and becomes= a number that is "
		                   "free; correct them");
	if (record->ruling == REJOINED &&
	    !(position_brigade(position, order->brigade) &&
	      position_brigade(position, position->brigades[order->brigade - 1].parent)))
		return fail(error, "brigade %d is no detachment, and has nothing to rejoin; remove this",
		            order->brigade);
	return !order->entry || board_check_entry(&position->scenario.board, order->entry, error);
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
	return record->at == NOWHERE || !position->ground[record->at].contact_rolled ||
	       fail(error, "the enemy in %s is rolled twice; remove one",
	            square_label(record->at).text);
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

static bool check_piece(const Position *position, const Record *record, Error *error)
{
	const EnemyRecord *enemy = &record->enemy;
	const Force *piece = position_piece(position, enemy->id);
	if (enemy->does == APPEARS)
		return check_new_piece(position, enemy, error);
	if (enemy->does >= IS_SEEN)
		return (position->picture && enemy->where.square &&
		        scenario_find(&position->scenario, KIND_MARKER, enemy->id.kind) >= 0) ||
		       fail(error, "a sighting of a marker belongs only in a side's picture; remove it");
	if (!piece)
		return fail(error, "there is no %.*s-%d on the board; correct the id",
		            SPAN_ARG(enemy->id.kind), enemy->id.number);
	if (enemy->does == MEETS && !is_marker(piece))
		return fail(error, "%.*s-%d is met twice; remove one", SPAN_ARG(enemy->id.kind),
		            enemy->id.number);
	return enemy->does != MOVES || enemy->to.square ||
	       fail(error, "enemy that moves needs to= to name a square");
}

static bool check_losses(const Record *record, Error *error)
{
	const FightRecord *fight = &record->fight;
	bool is_his = fight->enemy_lost || fight->enemy;
	if (is_his && !record->at)
		return fail(error, "the enemy's loss needs at= to name its square; add it");
	return record->unit.brigade || (record->kind == KIND_LOSS ? is_his : !fight->lost) ||
	       fail(error, "%s needs unit= to say who lost; add it", kind_name(record->kind));
}

/* What a kind needs, besides the checks of its fields. */
static bool check_kind(const Position *position, const Record *record, Error *error)
{
	const Scenario *scenario = &position->scenario;
	const Board *board = &scenario->board;
	const EventRecord *event = &record->event;
	const GeneralRecord *general = &record->general;
	switch (record->kind) {
	case KIND_GAME:
		return check_game(position, record, error);
	case KIND_RESEED:
		return !record->remusters || !position->turn ||
		       fail(error, "a game that has begun cannot be mustered again; remove remuster=");
	case KIND_CARRIED:
		return (position->carried_count < MAX_UNITS &&
		        record->carried.strength <= record->carried.full) ||
		       fail(error, "each unit is carried once, and no stronger than full=; correct this "
		                   "one");
	case KIND_BRIGADE:
		if (position_brigade(position, record->brigade.number))
			return fail(error, "brigade %d is mustered twice; remove one", record->brigade.number);
		return board_check_entry(board, record->brigade.entry, error);
	case KIND_UNIT:
		return check_unit(position, record, error);
	case KIND_GENERAL:
		return (position->general.exists ? general->with || general->goal || general->where.square
		                                 : general->with && !position->turn) ||
		       fail(error, "the general is mustered with= a brigade, and then needs with=, goal= "
		                   "or where=");
	case KIND_COURIER:
	case KIND_ORDER:
		return check_order(position, record, error);
	case KIND_TURN: /* One may be missing, but views count on no more turns than numbers. */
		return record->turn.number > position->turn ||
		       fail(error, "turn %d comes after turn %d; number the turns in rising order",
		            record->turn.number, position->turn);
	case KIND_FIND:
		return scenario_need(scenario, KIND_PLACE, record->find.place, error);
	case KIND_EVENT:
		return (!event->closes || board_check_entry(board, event->closes, error)) &&
		       scenario_need_all(scenario, KIND_COUNTER, event->counter, (Origin){0}, error) &&
		       scenario_need_all(scenario, KIND_FEATURE, event->feature, (Origin){0}, error);
	case KIND_ENEMY:
		return check_piece(position, record, error);
	case KIND_STEP:
		return !is_game(position) ||
		       fail(error, "step belongs in a walk, not in a game; remove it");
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
	case KIND_LOSS:
		return check_losses(record, error);
	default:
		return record->kind != KIND_FIRE || board_check_site(board, record->at, BRIDGE_SITE, error);
	}
}

bool apply_check(const Position *position, const Record *record, Error *error)
{
	Kind kind = record->kind;
	if (((kind > KIND_GAME && kind < KIND_STEP) || kind == KIND_END) && !is_game(position))
		return fail(error, "%s belongs in a game, and no game record stands above it; see muster",
		            kind_name(kind));
	if (is_declaration(kind) && (position->brigade_count || position->force_count))
		return fail(error, "%s comes too late; move it above the first brigade", kind_name(kind));
	if (is_declaration(kind))
		return scenario_check(&position->scenario, record, (Origin){0}, error);
	if (!check_kind(position, record, error))
		return false;
	for (const Field *field = record_types[kind].fields; field && field->key; field++)
		if (NAMING_FORMS >> field->form & 1 && !check_field(position, field, record, error))
			return false;
	return is_game(position) || position->turn < MAX_TURNS ||
	       !record_begins_turn(position, record) ||
	       fail(error, "the walk is over the limit of %d steps; begin another", MAX_TURNS);
}
