/* The scenario's declarations, and what its events do. */
#include "world/internal.h"

static void lay_place(Position *position, int index)
{
	const Place *place = &position->scenario.places[index];
	Area *area = &position->events.places[index];
	*area = board_clip(&position->scenario.board, place->squares);
	position->events.found_turn[index] = place->find ? -1 : 0;
	for (Square square = NOWHERE; !place->find && (square = area_next(area, square));) {
		add_feature(position, square, place->feature);
		if (place->is_known)
			lay_known_square(position, square);
	}
}

void apply_declaration(Position *position, const Record *record)
{
	scenario_declare(&position->scenario, record);
	position->settings_version++;
	int index = scenario_find(&position->scenario, record->kind, record->declared);
	if (record->kind == KIND_PLACE)
		lay_place(position, index);
	if (record->kind == KIND_COUNTER)
		position->events.counters[index] = record->counter.value;
	if (record->kind == KIND_WAY)
		lay_known_way(position, &record->way);
	if (record->kind == KIND_TRIGGER)
		trigger_at_muster(position);
}

void apply_find(Position *position, const Record *record)
{
	int index = scenario_find(&position->scenario, KIND_PLACE, record->find.place);
	Area *area = &position->events.places[index];
	position->terrain_version++;
	trigger_settled(position, KIND_FIND, index, record->find.found ? NOWHERE : record->at);
	if (!record->find.found) {
		area_remove(area, record->at);
		return;
	}
	*area = area_of(record->at);
	position->events.found_turn[index] = position->turn;
	add_feature(position, record->at, position->scenario.places[index].feature);
	trigger_on_finding(position, record->find.place, record->at, record->unit);
}

static void drop_change(Position *position, int index)
{
	Events *events = &position->events;
	memmove(&events->changes[index], &events->changes[index + 1],
	        (size_t)(--events->change_count - index) * sizeof(Change));
	position->settings_version++;
}

void expire_changes(Position *position)
{
	const Events *events = &position->events;
	for (int i = events->change_count; i--;)
		if (events->changes[i].until && events->changes[i].until < position->turn)
			drop_change(position, i);
}

/* An earlier change to the same setting is kept only if it will show again when this one ends. */
static void add_change(Position *position, Change change)
{
	Events *events = &position->events;
	for (int i = events->change_count; i--;) {
		const Change *earlier = &events->changes[i];
		bool outlasts = change.until && (!earlier->until || earlier->until > change.until);
		if (!outlasts && span_equal(earlier->name, change.name))
			drop_change(position, i);
	}
	if (events->change_count == MAX_CHANGES)
		drop_change(position, 0);
	events->changes[events->change_count++] = change;
	position->settings_version++;
}

static void befall_unit(Position *position, const Record *record)
{
	const EventRecord *event = &record->event;
	Unit *unit = unit_of(position, record->unit);
	take_loss(position, record->unit, event->lost, event->spent);
	regain(position, record->unit, event->regained);
	unit->spent &= !event->regained;
	position->has_new_losses |= event->lost || event->regained; /* so that it is judged again */
	if (event->morale)
		unit->morale = event->morale;
	if (event->delay) {
		unit->delayed_until =
			min_int(max_int(unit->delayed_until, position->turn) + event->delay, MAX_TURNS);
		unit->step = (Step){0};
	}
}

static void settle_triggers(Position *position, const Record *record)
{
	const EventRecord *event = &record->event;
	int own = scenario_find(&position->scenario, KIND_TRIGGER, event->table);
	int cancelled = scenario_find(&position->scenario, KIND_TRIGGER, event->cancels);
	if (own >= 0) {
		Drawn *drawn = &position->events.triggers[own].drawn;
		*drawn = event->shuffles ? 0 : *drawn | card_bit(record->card);
	}
	if (own >= 0 && !event->is_more) {
		position->events.triggers[own].rolled++;
		trigger_settled(position, KIND_EVENT, own, NOWHERE);
	}
	if (cancelled >= 0) {
		position->events.triggers[cancelled].cancelled = true;
		trigger_settled(position, KIND_EVENT, cancelled, NOWHERE);
	}
}

void apply_event(Position *position, const Record *record)
{
	const EventRecord *event = &record->event;
	int until = event->turns ? min_int(position->turn + event->turns, MAX_TURNS) : 0;
	int counter = scenario_find(&position->scenario, KIND_COUNTER, event->counter);
	Force *force = record->at ? force_in(position, record->at) : NULL;
	settle_triggers(position, record);
	if (counter >= 0)
		position->events.counters[counter] = counter_plus(position, counter, event->added);
	if (force)
		force->fight.modifier =
			clamp_int(force->fight.modifier + event->modifier, -MAX_MODIFIER, MAX_MODIFIER);
	if (event->verdict)
		position->decreed = event->verdict;
	for (Span rest = event->changes; rest.length;) {
		Change change = {.until = until};
		span_split(span_take_until(&rest, ','), ':', &change.name, &change.value);
		add_change(position, change);
	}
	if (event->closes) {
		int *closed = &position->ground[event->closes].closed_until;
		*closed = max_int(*closed, until ? until : MAX_TURNS);
	}
	if (event->day.given)
		position->turns =
			clamp_int(position->turns + event->day.value, max_int(position->turn, 1), MAX_TURNS);
	if (event->brings) {
		Brigade *brigade = &position->brigades[event->brings - 1];
		if (brigade->awaited && board_entry_way(&position->scenario.board, record->at))
			brigade->entry = record->at;
		brigade->awaited = false;
	}
	add_feature(position, record->at, event->feature);
	if (record->unit.brigade)
		befall_unit(position, record);
	/* What is added later in the turn than its events is seen to as the next one begins. */
	if (counter >= 0 && scenario_find(&position->scenario, KIND_TRIGGER, event->table) >= 0)
		trigger_fire(position, AS_SOON_AS, NOWHERE, NO_UNIT);
}

/* A unit that was spent went to the rear, so the column goes back to the order of its muster. */
static void stand_down(Position *position, Brigade *brigade)
{
	bool any_spent = false;
	brigade->awaited = brigade->mustered_awaited;
	brigade->pinned = brigade->mustered_pinned;
	brigade->units_in_play = brigade->unit_count;
	for (const Unit *unit = NULL; (unit = next_in_brigade(brigade, unit));) {
		any_spent |= unit->spent;
		unit_of(position, unit->id)->location = (Location){.presence = OFF_BOARD};
		unit_of(position, unit->id)->name = (Span){0};
	}
	for (int i = 1; any_spent && i < brigade->unit_count; i++)
		for (int j = i;
		     j && brigade_unit(brigade, j)->serial < brigade_unit(brigade, j - 1)->serial; j--)
			move_in_column(position, brigade_unit(brigade, j)->id, j - 1);
}

/* The scenario and the player's orders stay. The unit records that follow put the units back. */
void forget_muster(Position *position)
{
	clear_ground(position);
	position->events = (Events){0};
	position->turns = position->mustered_turns;
	position->arrival_count = position->sighting_count = position->force_count = 0;
	position->contacts = position->forces_rolled = position->enemy_met = 0;
	position->arms_met = (Troops){0};
	position->is_catching_up = false;
	if (position->day.number <= 1)
		memset(position->officers, 0, sizeof position->officers);
	position->bridge = NOWHERE;
	position->verdict = position->decreed = NO_VERDICT;
	position->settings_version++;
	position->terrain_version++;
	for (int i = 0; i < position->brigade_count; i++)
		stand_down(position, &position->brigades[i]);
	for (int i = 0; i < position->scenario.counter_count; i++)
		position->events.counters[i] = position->scenario.counters[i].value;
	for (int i = 0; i < position->scenario.place_count; i++)
		lay_place(position, i);
	for (int i = 0; i < position->scenario.way_count; i++)
		lay_known_way(position, &position->scenario.ways[i]);
	trigger_at_muster(position);
}
