/* Our own troops: their muster, moves and losses, and the orders that they are given. */
#include "world/internal.h"

static inline void count_in(Position *position, const Unit *unit, int change)
{
	Ground *ground = &position->ground[unit->location.square];
	if (!unit_on_board(unit))
		return;
	ground->units_here += change;
	ground->of_brigade[unit->id.brigade - 1] += change;
	if (unit->location.bank == FAR_BANK)
		ground->units_across += change;
}

static inline void put(Position *position, Unit *unit, Location location)
{
	Brigade *brigade = brigade_of(position, unit->id);
	brigade->units_in_play -= unit_is_in_play(unit);
	count_in(position, unit, -1);
	unit->location = location;
	unit->is_across = is_across(position, location);
	unit->step = (Step){0};
	count_in(position, unit, +1);
	brigade->units_in_play += unit_is_in_play(unit);
}

/* Those whom it passes close up. */
void move_in_column(Position *position, UnitId id, int place)
{
	Brigade *brigade = brigade_of(position, id);
	Unit *unit = unit_of(position, id);
	while (unit->place != place) {
		int next = unit->place + (place > unit->place ? 1 : -1), passed = brigade->column[next];
		brigade->column[unit->place] = passed;
		brigade->units[passed - 1].place = unit->place;
		unit->place = next;
	}
	brigade->column[place] = id.number;
}

void send_to_rear(Position *position, UnitId id)
{
	move_in_column(position, id, brigade_of(position, id)->unit_count - 1);
}

void apply_brigade(Position *position, const Record *record)
{
	const BrigadeRecord *mustered = &record->brigade;
	Brigade *brigade = &position->brigades[mustered->number - 1];
	brigade->exists = true;
	brigade->name = mustered->name;
	brigade->entry = mustered->entry;
	brigade->goal = mustered->goal;
	brigade->awaited = brigade->mustered_awaited = mustered->awaited;
	brigade->pinned = brigade->mustered_pinned = mustered->pinned;
	brigade->scouts = brigade->mustered_scouts = mustered->scouts;
	position->brigade_count = max_int(position->brigade_count, mustered->number);
}

/* The link in the list of all units that leads to this one, or to where it belongs. */
static UnitId *link_to(Position *position, UnitId id)
{
	UnitId *link = &position->first_unit;
	while (link->brigade &&
	       (link->brigade == id.brigade ? link->number < id.number : link->brigade < id.brigade))
		link = &unit_of(position, *link)->following;
	return link;
}

static void enrol(Position *position, UnitId id)
{
	Brigade *brigade = brigade_of(position, id);
	UnitId *link = link_to(position, id);
	unit_of(position, id)->following = *link;
	unit_of(position, id)->place = brigade->unit_count;
	*link = id;
	brigade->column[brigade->unit_count++] = id.number;
}

void apply_unit(Position *position, const Record *record)
{
	const UnitRecord *muster = &record->muster;
	Unit *unit = unit_of(position, record->unit);
	if (!unit->id.brigade) {
		enrol(position, record->unit);
		unit->serial = position->unit_count++;
		unit->mustered_as = record->unit;
	}
	unit->id = record->unit;
	unit->name = muster->name;
	unit->type = mustered_type(&position->scenario, muster);
	unit->arm = position->scenario.types[unit->type].arm;
	unit->mustered = unit->strength = muster->companies + muster->guns + muster->strength;
	position->has_wagons |= unit->arm == WAGONS;
	unit->morale = muster->morale;
	unit->spent = false;
	unit->delayed_until = 0;
	unit->came_from = (Location){.presence = OFF_BOARD};
	put(position, unit, unit->came_from);
}

static void rename_unit(UnitId *mention, UnitId old, UnitId new)
{
	if (unit_id_equal(*mention, old))
		*mention = new;
}

/* Makes a unit one of another brigade, under the same number. */
static void transfer(Position *position, UnitId id, int brigade)
{
	Unit *old = unit_of(position, id), moved = *old;
	*link_to(position, id) = old->following;
	put(position, old, NO_LOCATION);
	send_to_rear(position, id);
	brigade_of(position, id)->unit_count--;
	*old = (Unit){0};

	Location location = moved.location;
	moved.id.brigade = brigade;
	moved.location = NO_LOCATION;
	*unit_of(position, moved.id) = moved;
	enrol(position, moved.id);
	put(position, unit_of(position, moved.id), location);

	for (int i = 0; i < position->arrival_count; i++)
		rename_unit(&position->arrivals[i].unit, id, moved.id);
	for (int i = 0; i < position->sighting_count; i++)
		rename_unit(&position->sightings[i].finder, id, moved.id);
	for (int i = 0; i < position->events.pending_count; i++)
		rename_unit(&position->events.pending[i].unit, id, moved.id);
	for (int i = 0; i < position->force_count; i++)
		rename_unit(&position->forces[i].fight.screen, id, moved.id);
}

void cancel_steps_in(Position *position, Square square)
{
	for (int i = 0; i < position->brigade_count; i++) {
		Unit *unit = position->brigades[i].units;

		for (int left = position->ground[square].of_brigade[i]; left; unit++) {
			left -= unit->location.square == square;
			unit->step = unit->location.square == square ? (Step){0} : unit->step;
		}
	}
}

void apply_setout(Position *position, const Record *record)
{
	const MoveRecord *move = &record->move;
	unit_of(position, record->unit)->step = (Step){move->to, move->by, move->ready};
}

static void note_arrival(Position *position, const Unit *unit, const MoveRecord *move)
{
	const Board *board = &position->scenario.board;
	Arrival arrival = {.square = move->to.square, .unit = unit->id};
	arrival.heading = unit_on_board(unit)
	                      ? square_bearing(unit->location.square, move->to.square)
	                      : compass_opposite(board_entry_edge(board, move->to.square));
	if ((move->by == BY_TRAIL || move->by == BY_ROAD) && !move->withdraws && arrival.heading)
		arrival.way = (Way)move->by;
	apply_arrival(position, &arrival);
}

/* What a move means for the unit's brigade, seen before the unit has made it. */
static void note_progress(Position *position, Brigade *brigade, const Unit *unit,
                          const MoveRecord *move)
{
	bool leaves = move->to.presence == FORMED;
	if (unit_is_in_play(unit) && !unit->is_across && (leaves || is_across(position, move->to))) {
		if (!position->first_crossing.given && position->scenario.board.has_river)
			position->first_crossing = just(position->turn);
		if (goal_is_crossing(brigade->goal) &&
		    move->to.square == goal_square(position, brigade->goal))
			brigade->crossing = move->to.square;
	}
	if (leaves && brigade->goal.kind == GOAL_EXIT)
		brigade->crossing = unit->location.square;
	if (move->withdraws) {
		brigade->withdrew_from = unit->location.square;
		brigade->withdrew_turn = position->turn;
	}
	if ((!brigade->detour && !brigade->closing_up && !brigade->seizing) ||
	    unit != brigade_leader(brigade))
		return;
	brigade->closing_up = brigade->seizing = false;
	if (move->to.square == brigade->detour || unit->location.square == brigade->detour)
		brigade->detour = NOWHERE;
}

void apply_move(Position *position, const Record *record)
{
	const MoveRecord *move = &record->move;
	Unit *unit = unit_of(position, record->unit);
	if (!unit->strength)
		return;
	note_progress(position, brigade_of(position, record->unit), unit, move);
	const Ground *ground = &position->ground[move->to.square];
	/* Most moves are over old ground, by a way that has nothing left to roll. */
	bool is_old =
		ground->is_scouted && (move->by == BY_ROAD ? ground->has_road : move->by != BY_TRAIL);
	if (!is_old && move->to.square && move->to.square != unit->location.square &&
	    position->picture != ENEMY_SIDE)
		note_arrival(position, unit, move);
	/* Whoever moves in attacks. */
	if (ground->force && !ground->units_here)
		force_in(position, move->to.square)->fight.attacks = false;
	/* A unit that starts on the board came from nowhere, and so cannot fall back off it. */
	bool deploys =
		!position->turn && unit->location.presence == OFF_BOARD && move->by == BY_COUNTRY;
	unit->came_from = deploys ? NO_LOCATION : unit->location;
	unit->moved_turn = position->turn;
	position->ground[unit->location.square].track =
		square_bearing(unit->location.square, move->to.square);
	if (move->to.presence == FORMED && position->general.exists)
		position->general.location = general_location(position);
	put(position, unit, move->to);
	if (has_trigger(position, ON_ENTERING) && !move->withdraws)
		trigger_fire(position, ON_ENTERING, move->to.square, unit->id);
}

/* A unit that had been removed comes back off the board, and must come on again. */
void regain(Position *position, UnitId id, int count)
{
	Unit *unit = unit_of(position, id);
	if (!unit->strength && count)
		put(position, unit, (Location){.presence = OFF_BOARD});
	unit->strength = min_int(unit->strength + count, unit->mustered);
}

void apply_condition(Position *position, const Record *record)
{
	const ConditionRecord *condition = &record->condition;
	Unit *unit = unit_of(position, record->unit);
	regain(position, record->unit, condition->regained);
	if (condition->morale)
		unit->morale = condition->morale;
	if (condition->fitness == SPENT && !unit->spent)
		send_to_rear(position, unit->id);
	if (condition->fitness) {
		unit->spent = condition->fitness == SPENT;
		unit->rallied = !unit->spent;
	}
}

void take_loss(Position *position, UnitId id, int lost, bool spent)
{
	Unit *unit = unit_of(position, id);
	lost = min_int(lost, unit->strength);
	unit->strength -= lost;
	unit->rallied &= !lost;
	if (spent && !unit->spent) {
		unit->spent = true;
		send_to_rear(position, id);
	}
	if (lost && !unit->strength) {
		trigger_fire(position, ON_LOSING, unit->location.square, NO_UNIT);
		put(position, unit, NO_LOCATION);
	}
}

/* ---- Orders to a brigade, for one fight and to the general; and their couriers ---- */

static bool changes_goal(const Brigade *brigade, Goal goal)
{
	return goal.kind && !goal_equal(goal, brigade->goal);
}

/* An order cancels the steps that it bears on. One that changes nothing costs nothing. */
static void cancel_steps(Brigade *brigade, const OrderRecord *order)
{
	bool rerouted = changes_goal(brigade, order->goal) ||
	                (gives_course(order) && order->step != brigade->detour);
	bool requeued = (order->entry && order->entry != brigade->entry) || order->next.brigade;
	const Unit *halted = order->seize || order->close_up ? brigade_leader(brigade) : NULL;
	for (Unit *unit = brigade->units; unit < brigade->units + BRIGADE_SLOTS; unit++)
		if (order->hold || (halted && unit == halted) ||
		    (rerouted && unit_on_board(unit) && unit_is_in_column(brigade, unit)) ||
		    (requeued && unit->location.presence == OFF_BOARD))
			unit->step = (Step){0};
}

static void set_course(Position *position, Brigade *brigade, const Record *record)
{
	const OrderRecord *order = &record->order;
	if (gives_course(order))
		brigade->turned_by = changes_goal(brigade, order->goal) ? record->ruling : NO_RULING;
	if (changes_goal(brigade, order->goal)) {
		brigade->goal = order->goal;
		brigade->crossing = NOWHERE;
		if (!record->ruling || record->ruling == BY_TEMPER)
			brigade->rerouted_turn = position->turn;
	}
	if (order->goal.kind) {
		if (brigade->scouts && !order->scout && position->turn)
			brigade->fights_from = position->turn + 1;
		brigade->scouts = order->scout || brigade->mustered_scouts;
		brigade->rejoining = order->rejoin;
		brigade->has_despaired |= record->ruling == BY_TEMPER;
	}
	if (gives_course(order)) {
		brigade->holds = order->hold;
		brigade->holds_until = order->hold_turns ? position->turn + order->hold_turns : 0;
		brigade->detour = order->step;
		brigade->seizing = brigade->closing_up = false;
		brigade->ordered_turn = position->turn;
		if (!record->ruling)
			brigade->latest_course = order->courier ? order->courier : position->couriers_sent + 1;
	}
	if (order->seize || order->close_up) {
		brigade->seizing |= order->seize;
		brigade->closing_up |= order->close_up;
		brigade->ordered_turn = position->turn;
	}
}

static void order_one_fight(Position *position, Square square, const OrderRecord *order,
                            Ruling ruling)
{
	Force *force = force_in(position, square);
	if (order->fire)
		position->fire_order = order->fire;
	if (!force)
		return;
	if (order->tactic)
		force->fight.ordered = order->tactic;
	if (order->stance)
		force->fight.stance = order->stance;
	if (order->stance && order->stance != BYPASS)
		force->fight.screen = NO_UNIT;
	force->fight.is_generals |= order->stance && ruling != BY_TEMPER;
	force->turn.ordered |= order->tactic || order->stance;
}

/* A new standing stance is also the stance of each fight that the brigade is in. */
static void order_all_fights(Position *position, Brigade *brigade, const OrderRecord *order)
{
	if (order->tactic)
		brigade->tactic = order->tactic;
	if (!order->stance)
		return;
	brigade->stance = order->stance;
	for (const Unit *unit = NULL; (unit = next_in_brigade(brigade, unit));)
		if (unit_on_board(unit))
			order_one_fight(position, unit->location.square,
			                &(OrderRecord){.stance = order->stance}, NO_RULING);
}

/* A detachment stands where it is, unless its order says more. */
static Brigade *detach(Position *position, const OrderRecord *order)
{
	const Brigade *parent = &position->brigades[order->brigade - 1];
	Brigade *made = &position->brigades[order->becomes - 1];
	*made = (Brigade){.exists = true,
	                  .parent = parent->parent ? parent->parent : order->brigade,
	                  .name = position_unit(position, order->detach)->name,
	                  .entry = parent->entry,
	                  .goal = parent->goal,
	                  .holds = true,
	                  .stance = parent->stance,
	                  .ordered_turn = position->turn,
	                  .heard = parent->heard};
	position->brigade_count = max_int(position->brigade_count, order->becomes);
	transfer(position, order->detach, order->becomes);
	return made;
}

static void rejoin(Position *position, int number)
{
	Brigade *detachment = &position->brigades[number - 1];
	if (position->general.with == number)
		position->general.with = detachment->parent;
	while (detachment->unit_count)
		transfer(position, brigade_unit(detachment, 0)->id, detachment->parent);
	for (Brigade *other = position->brigades; other < position->brigades + MAX_BRIGADES; other++)
		if (other->goal.brigade == number)
			other->goal = position->brigades[detachment->parent - 1].goal;
	*detachment = (Brigade){0};
}

static void dismiss_courier(Position *position, int number)
{
	int kept = 0;
	for (int i = 0; i < position->courier_count; i++)
		if (position->couriers[i].order.courier != number)
			position->couriers[kept++] = position->couriers[i];
	position->courier_count = kept;
}

void apply_courier(Position *position, const Record *record)
{
	if (record->ruling) {
		dismiss_courier(position, record->order.courier);
		return;
	}
	position->is_advised = record->order.advised;
	position->couriers_sent = max_int(position->couriers_sent, record->order.courier);
	position->couriers[position->courier_count++] =
		(Courier){record->order, record->at, position->turn, general_location(position).square};
}

/* Before the march he is wherever he chooses to be. */
void apply_general(Position *position, const Record *record)
{
	const GeneralRecord *told = &record->general;
	General *general = &position->general;
	if (told->where.square) {
		general->location = told->where;
		general->has_joined = told->has_joined;
		return;
	}
	general->location = general_location(position);
	general->has_joined =
		told->with && (!position->turn || (general->has_joined && told->with == general->with));
	general->exists = true;
	general->reach = told->reach.given ? told->reach.value : general->reach;
	general->with = told->with;
	general->goal = told->goal;
	general->ordered_turn = position->turn;
	general->location = general_location(position);
	position->is_advised = told->advised;
}

void apply_order(Position *position, const Record *record)
{
	const OrderRecord *order = &record->order;
	Brigade *brigade = &position->brigades[order->brigade - 1];
	if (!record->ruling && !order->courier)
		position->is_advised = order->advised;
	dismiss_courier(position, order->courier);
	if (record->ruling == REJOINED) {
		rejoin(position, order->brigade);
		return;
	}
	if (order->detach.brigade)
		brigade = detach(position, order);
	cancel_steps(brigade, order);
	set_course(position, brigade, record);
	if (order->entry)
		brigade->entry = order->entry;
	if (order->pace)
		brigade->cautious = order->pace == PACE_CAUTIOUS;
	if (record->at)
		order_one_fight(position, record->at, order, record->ruling);
	else
		order_all_fights(position, brigade, order);
	const Unit *front =
		order->next.brigade ? brigade_next_to_enter(brigade_of(position, order->next)) : NULL;
	if (front)
		move_in_column(position, order->next, front->place);
	if (order->delay.value) {
		int *closed = &position->ground[brigade->entry].closed_until;
		*closed = min_int(max_int(*closed, position->turn) + order->delay.value, MAX_TURNS);
	}
}
