/* Our own troops: their muster, moves and losses. */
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
void transfer(Position *position, UnitId id, int brigade)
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
	for (const Unit *unit = NULL;
	     position->ground[square].units_here && (unit = next_unit(position, unit));)
		if (unit->location.square == square)
			unit_of(position, unit->id)->step = (Step){0};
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
	if (move->to.square && move->to.square != unit->location.square &&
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
