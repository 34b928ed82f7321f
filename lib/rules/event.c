/* The event phase: searches for hidden places, and the scenario's tables of events. */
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
	Record record = {KIND_FIND, pending.square, pending.unit, .find.place = place->name};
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

/* Whether a row's of= takes in a unit: by its id, its brigade's number or its type. */
static bool is_among(const Position *position, Span list, const Unit *unit)
{
	char brigade[] = {(char)('0' + unit->id.brigade), '\0'};
	return !list.length || list_has(list, span_of(unit_label(unit->mustered_as).text)) ||
	       list_has(list, span_of(brigade)) || list_has(list, unit_type_of(position, unit)->name);
}

static bool names_troops(Span of)
{
	return of.length && is_digit(of.at[0]);
}

/* Troops who are named are reached wherever they are, and any others only on the board. */
static bool may_befall(const Position *position, const EventEffects *effects, const Area *area,
                       const Unit *unit)
{
	const EventRecord *event = &effects->record;
	bool is_anywhere =
		!effects->at.length && (!area_next(area, NOWHERE) || names_troops(effects->of));
	bool only_regains = event->regained && !event->lost && !event->delay && !event->morale;
	return (unit_on_board(unit) || ((!position->turn || names_troops(effects->of)) &&
	                                unit_is_in_play(unit) && is_anywhere)) &&
	       !brigade_with(position, unit)->awaited &&
	       !(only_regains && unit->strength == unit->mustered) &&
	       (!event->modifier || has_enemy(position, unit->location.square)) &&
	       (is_anywhere || area_has(area, unit->location.square)) &&
	       is_among(position, effects->of, unit);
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
	bool harms = event->lost || event->delay || event->regained || event->morale;
	bool needs_square = event->modifier || event->feature.length || troops_count(effects->troops);
	const Unit *unit = NULL;
	if (harms || (effects->order.length && effects->of.length) ||
	    (needs_square && !record->at && !effects->at.length)) {
		unit = unit_concerned(umpire, effects, &area, record->unit);
		record->unit = unit ? unit->id : NO_UNIT;
	}
	if (unit)
		record->at = unit->location.square;
	else if (effects->at.length)
		record->at = umpire_pick(umpire, &area);

	event->lost = unit ? min_int(event->lost, unit->strength) : 0;
	event->delay = unit ? event->delay : 0;
	event->regained = unit ? min_int(event->regained, unit->mustered - unit->strength) : 0;
	event->morale = unit ? event->morale : NO_MORALE;
	event->modifier = record->at && has_enemy(position, record->at) ? event->modifier : 0;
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
	int changes = position->events.change_count + list_length(effects->record.changes);
	if (effects->marker.length && count_markers(position) == MAX_MARKERS)
		return MARKER_LIMIT;
	if (position->events.pending_count == MAX_PENDING)
		return EVENT_LIMIT;
	return changes > MAX_CHANGES ? CHANGE_LIMIT : NO_RULING;
}

/* A delay or a change of morale is for the whole of a brigade that is named, and for each unit. */
static void befall_the_rest(Umpire *umpire, const EventEffects *effects, const Record *first)
{
	const Position *position = umpire->position;
	Area area = event_area(position, effects->at, NOWHERE);
	for (const Unit *unit = NULL;
	     (first->event.delay || first->event.morale) && (unit = next_unit(position, unit));) {
		if (unit_id_equal(unit->id, first->unit) || !may_befall(position, effects, &area, unit))
			continue;
		Record record = {.kind = KIND_EVENT, .at = unit->location.square, .unit = unit->id};
		record.event = (EventRecord){first->event.table, .delay = first->event.delay,
		                             .morale = first->event.morale, .secret = first->event.secret,
		                             .is_more = true};
		umpire_record(umpire, &record, NULL);
	}
}

/* One that cannot be obeyed just now comes to nothing, as does a change of crossing half way over.
 */
static void give_events_order(Umpire *umpire, Span words)
{
	Orders orders;
	Error ignored;
	if (!words.length || !orders_read(words, umpire->position, &orders, &ignored))
		return;
	for (Order *order = orders.order; order < orders.order + orders.count; order++) {
		order->ruling = BY_EVENT;
		order->is_his = order->enemy.addressed;
		const Brigade *brigade = position_brigade(umpire->position, order->brigade);
		if (!order->other_crossing || !brigade || !brigade->crossing)
			give_order(umpire, order, &ignored);
	}
}

/* `record` has been begun, and has its table, its cause and whether it is secret. */
static void bring_about(Umpire *umpire, const Effects *part, Record *record)
{
	const Position *position = umpire->position;
	const EventEffects effects = part->event;
	EventRecord begun = record->event;
	record->event = effects.record;
	record->event.table = begun.table;
	record->event.is_more = begun.is_more;
	record->event.secret = position->fog && (begun.secret || effects.record.secret);
	record->event.day.given = effects.record.day.value;
	if (scenario_find(&position->scenario, KIND_COUNTER, part->addition.counter) >= 0) {
		record->event.counter = part->addition.counter;
		record->event.added = part->addition.amount;
	}
	record->ruling = limit_reached(position, &effects);
	aim_event(umpire, &effects, record);
	umpire_record(umpire, record, begun.is_more ? NULL : part->row);
	if (names_troops(effects.of))
		befall_the_rest(umpire, &effects, record);

	int marker = scenario_find(&position->scenario, KIND_MARKER, effects.marker);
	bool finds_its_post =
		marker >= 0 && position->scenario.markers[marker].role == GUARD && !effects.at.length;
	reveal_place(umpire, effects.finds);
	if (marker >= 0)
		place_marker(umpire, marker, finds_its_post ? NOWHERE : record->at, effects.arrives);
	if (troops_count(effects.troops) && record->at &&
	    !is_fixed(position, heard_from(position, record->at)))
		place_troops(umpire, record->at, effects.troops);
	give_events_order(umpire, effects.order);
	if (record->event.verdict)
		give_verdict(umpire, record->event.verdict);
}

static bool brings_a_piece_that_was_seen(const Position *position, const Effects *row)
{
	for (const Effects *part = row; part; part = part->more) {
		int kind = scenario_find(&position->scenario, KIND_MARKER, part->event.marker);
		if (kind >= 0 && position->events.markers_owed[kind])
			return true;
	}
	return false;
}

/*
 * A trial game rolls a secret afresh, but only among the rows that could have come up: one that we
 * would not have noticed, that explains a piece which we have seen, and that puts no guard where we
 * have since found none.
 */
static bool fits_what_is_known(const Umpire *umpire, const RuleTable *table, const Effects *row)
{
	const Position *position = umpire->position;
	if (is_noticed(row) && !row->event.record.secret)
		return false;
	if (brings_a_piece_that_was_seen(position, row))
		return true;
	for (size_t i = 0; i < table->table->row_count; i++)
		if (brings_a_piece_that_was_seen(position, &table->effects[i]))
			return false;
	int kind = scenario_find(&position->scenario, KIND_MARKER, row->event.marker);
	return kind < 0 || !guard_would_have_been_found(umpire, &position->scenario.markers[kind]);
}

/*
 * A row that we would not notice is kept from us if any row of its table is, since even silence
 * would tell which had come up. `calls` is how many more tables this firing may roll.
 */
static void roll_event(Umpire *umpire, int trigger, Pending cause, bool follows_secret, int *calls)
{
	const Position *position = umpire->position;
	const Trigger *declared = &position->scenario.triggers[trigger];
	Span name = declared->name;
	const RuleTable *table = rules_event_table(umpire->rules, name);
	const Record begun = {KIND_EVENT, cause.square, cause.unit, .event.table = name};
	Record record = begun;
	bool keeps_secrets =
		table && (table->has_secrets || follows_secret || declared->when == ON_REPORTS);
	Sieve sieve = {.drawn = position->events.triggers[trigger].drawn};
	if (keeps_secrets && position->is_catching_up && !cause.unit.brigade)
		sieve.fits = fits_what_is_known;
	umpire_begin(umpire, &record);
	const Effects *part = table ? umpire_draw(umpire, table, sieve, &record.roll) : NULL;
	if (!part && sieve.drawn && declared->shuffles) {
		EventRecord shuffle = {name, .shuffles = true, .secret = keeps_secrets && position->fog,
		                       .is_more = true};
		umpire_record(umpire, &(Record){KIND_EVENT, .event = shuffle}, NULL);
		sieve.drawn = 0;
		part = table ? umpire_draw(umpire, table, sieve, &record.roll) : NULL;
	}
	bool is_secret =
		part ? part->event.record.secret || (keeps_secrets && !is_noticed(part)) : keeps_secrets;
	record.event.secret = is_secret && position->fog;
	if (!part) {
		record.ruling = table ? NO_ROW_LEFT : NO_RULING;
		umpire_record(umpire, &record, NULL);
	}
	while (part && !position->verdict) {
		const Effects *more = part->more;
		int next = scenario_find(&position->scenario, KIND_TRIGGER, part->event.then);
		bring_about(umpire, part, &record);
		if (next >= 0 && !position->verdict && !position->events.triggers[next].cancelled &&
		    condition_holds(position, position->scenario.triggers[next].condition) && --*calls > 0)
			roll_event(umpire, next, cause, is_secret, calls);
		if (!more)
			break;
		record = begun;
		record.event.is_more = true;
		record.event.secret = is_secret;
		umpire_begin(umpire, &record);
		part = umpire_roll_numbers(umpire, more);
	}
}

void settle_events(Umpire *umpire, int turn)
{
	const Events *events = &umpire->position->events;
	for (int i = 0; i < events->pending_count && !umpire->position->verdict;) {
		Pending pending = events->pending[i];
		i = pending.turn > turn ? i + 1 : 0; /* what is rolled may change the list */
		/* The muster refuses tables that call each other in a circle; an edited log may not. */
		if (pending.turn <= turn && pending.kind == KIND_EVENT)
			roll_event(umpire, pending.which, pending, false, &(int){2 * MAX_TRIGGERS});
		else if (pending.turn <= turn)
			search_square(umpire, pending);
	}
}

static void settle(Umpire *umpire)
{
	settle_events(umpire, umpire->position->turn);
}

const Phase event_phase = {KIND_EVENT, true, settle, NULL, NULL};
