#include "rules/internal.h"

/* The squares that a row's at= names; or else the one where its trigger fired, if any. */
static Area event_area(const Position *position, Span at, Square fired_in)
{
	Area area;
	if (!at.length)
		return area_of(fired_in);
	if (area_parse(at, &area))
		return board_clip(&position->scenario.board, area);
	return place_area(position, at);
}

/* The last square where it can be has it, so that a place is always found in the end. */
static void search_square(Umpire *umpire, Pending pending)
{
	const Position *position = umpire->position;
	const Place *place = &position->scenario.places[pending.which];
	int left = area_count(&position->events.places[pending.which]);
	Record record = {
		.kind = KIND_FIND, .at = pending.square, .unit = pending.unit, .find.place = place->name};
	if (left > 1) {
		umpire_begin(umpire, &record);
		record.roll = just(umpire_die(umpire, min_int(place->find, left)));
	} else {
		record.ruling = LAST_SQUARE;
	}
	record.find.found = record.roll.value <= 1;
	umpire_record(umpire, &record, NULL);
}

static void reveal_place(Umpire *umpire, Span name)
{
	const Position *position = umpire->position;
	int index = scenario_find(&position->scenario, KIND_PLACE, name);
	if (index < 0 || position->events.found_turn[index] >= 0)
		return;
	Record record = {.kind = KIND_FIND, .find = {name, true}};
	umpire_begin(umpire, &record);
	record.at = umpire_pick(umpire, &position->events.places[index]);
	if (record.at)
		umpire_record(umpire, &record, NULL);
}

static bool may_befall(const Position *position, const EventEffects *effects, const Area *area,
                       const Unit *unit)
{
	bool is_anywhere = !effects->at.length && !area_next(area, NOWHERE);
	return (unit_on_board(unit) || (!position->turn && unit_is_in_play(unit) && is_anywhere)) &&
	       !position->brigades[unit->id.brigade - 1].awaited &&
	       (is_anywhere || area_has(area, unit->location.square)) &&
	       (!effects->of.length || list_has(effects->of, unit_type_of(position, unit)->name));
}

/* The unit that fired the trigger, if the row can befall it; or else one that it can, by a die. */
static const Unit *unit_concerned(Umpire *umpire, const EventEffects *effects, const Area *area,
                                  UnitId cause)
{
	const Position *position = umpire->position;
	const Unit *candidates[MAX_UNITS], *unit = position_unit(position, cause);
	int count = 0;
	if (unit && may_befall(position, effects, area, unit))
		return unit;
	for (unit = NULL; (unit = next_unit(position, unit));)
		if (may_befall(position, effects, area, unit))
			candidates[count++] = unit;
	return count ? candidates[umpire_die(umpire, count) - 1] : NULL;
}

/* Says on the record whom the row befalls and where, and leaves out what then cannot happen. */
static void aim_event(Umpire *umpire, const EventEffects *effects, Record *record)
{
	const Position *position = umpire->position;
	EventRecord *event = &record->event;
	Area area = event_area(position, effects->at, record->at);
	bool harms = event->lost || event->delay;
	bool needs_square = event->feature.length || troops_count(effects->troops);
	const Unit *unit = NULL;
	if (harms || (needs_square && !record->at && !effects->at.length)) {
		unit = unit_concerned(umpire, effects, &area, record->unit);
		record->unit = unit ? unit->id : (UnitId){0};
	}
	if (unit)
		record->at = unit->location.square;
	else if (effects->at.length)
		record->at = umpire_pick(umpire, &area);

	event->lost = unit ? min_int(event->lost, unit->strength) : 0;
	event->delay = unit ? event->delay : 0;
	event->spent = unit && event->lost && would_be_spent(&umpire->set, unit, event->lost);
	if (!record->at || scenario_find(&position->scenario, KIND_FEATURE, event->feature) < 0)
		event->feature = (Span){0};
	if (!board_entry_way(&position->scenario.board, event->closes))
		event->closes = NOWHERE;
	if (!position_brigade(position, event->brings))
		event->brings = 0;
}

/* A position has room for only so much, and the player is told when a scenario fills it. */
static Ruling limit_reached(const Position *position, const EventEffects *effects)
{
	int changes = position->events.change_count;
	for (Span rest = effects->record.changes; rest.length; span_take_until(&rest, ','))
		changes++;
	if (effects->marker.length && count_markers(position) == MAX_MARKERS)
		return MARKER_LIMIT;
	if (position->events.pending_count == MAX_PENDING)
		return EVENT_LIMIT;
	return changes > MAX_CHANGES ? CHANGE_LIMIT : NO_RULING;
}

/* Returns the table that the row calls for next, if any. */
static Span roll_event(Umpire *umpire, Span name, Pending cause)
{
	const Position *position = umpire->position;
	const RuleTable *table = rules_event_table(umpire->rules, name);
	Record record = {
		.kind = KIND_EVENT, .at = cause.square, .unit = cause.unit, .event.table = name};
	if (!table) {
		umpire_record(umpire, &record, NULL);
		return (Span){0};
	}
	umpire_begin(umpire, &record);
	int trigger = scenario_find(&position->scenario, KIND_TRIGGER, name);
	uint64_t drawn = trigger < 0 ? 0 : position->events.triggers[trigger].drawn;
	const Effects *row = umpire_draw(umpire, table, drawn, &record.roll);
	const EventEffects *effects = &row->event;
	record.event = effects->record;
	record.event.table = name;
	record.ruling = limit_reached(position, effects);
	aim_event(umpire, effects, &record);
	umpire_record(umpire, &record, row->row);

	int marker = scenario_find(&position->scenario, KIND_MARKER, effects->marker);
	bool finds_its_post =
		marker >= 0 && position->scenario.markers[marker].role == GUARD && !effects->at.length;
	reveal_place(umpire, effects->finds);
	if (marker >= 0)
		place_marker(umpire, marker, finds_its_post ? NOWHERE : record.at, effects->arrives);
	if (troops_count(effects->troops) && record.at)
		place_troops(umpire, record.at, effects->troops);
	if (record.event.verdict)
		give_verdict(umpire, record.event.verdict);
	return effects->then;
}

void settle_events(Umpire *umpire, int turn)
{
	const Position *position = umpire->position;
	for (const Pending *next; !position->verdict && (next = pending_by(position, turn));) {
		Pending pending = *next;
		if (pending.kind == KIND_FIND) {
			search_square(umpire, pending);
			continue;
		}
		/* The muster refuses tables that call each other in a circle; an edited log may not. */
		Span table = position->scenario.triggers[pending.which].name;
		for (int calls = 0; table.length && !position->verdict && calls < MAX_TRIGGERS; calls++)
			table = roll_event(umpire, table, pending);
	}
}

static void settle(Umpire *umpire)
{
	settle_events(umpire, umpire->position->turn);
}

static int due(const Position *position, Due *list, int most)
{
	int count = 0;
	for (int i = 0; i < position->events.pending_count; i++) {
		const Pending *pending = &position->events.pending[i];
		if (pending->turn <= position->turn)
			count = due_add(list, count, most, pending->kind, pending->square);
	}
	return count;
}

const Phase event_phase = {"event", true, due, settle, NULL, NULL};
