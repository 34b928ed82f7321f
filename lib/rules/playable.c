#include <stdio.h>

#include "rules/internal.h"

static bool blame(Origin origin, const char *at, Error *error)
{
	error_locate(error, origin, at);
	return false;
}

/* Points at a brigade's own setting, such as column-2; or if it has none, at the general one. */
static bool blame_setting(const Rules *rules, const char *stem, int brigade, const char *at,
                          Error *error)
{
	char name[sizeof "column-1"];
	snprintf(name, sizeof name, "%s-%d", stem, brigade);
	const Setting *setting = book_setting(&rules->book, span_of(name));
	if (!setting)
		setting = book_setting(&rules->book, span_of(stem));
	return setting && blame(setting->origin, at ? at : setting->value.at, error);
}

static bool check_start(const Board *board, Start start, Error *error)
{
	Square square = square_at(start.road_column, 1);
	if (!start.road_column)
		return board_check_location(board, start.location, error);
	return board_check_square(board, square, error) &&
	       (!board_is_river(board, square) ||
	        fail(error,
	             "the road is not followed to the river; name a square, or a column further west"));
}

static bool check_brigade(const Umpire *umpire, int number, Error *error)
{
	const Rules *rules = umpire->rules;
	const Scenario *scenario = &umpire->position->scenario;
	const BrigadeSettings *own = &rules->muster.brigade[number - 1];
	const Column *column = muster_column(&rules->muster, number);
	if (own->entry && !board_check_entry(&scenario->board, own->entry, error)) {
		error_append(error, "; correct the settings for brigade %d", number);
		return blame_setting(rules, "entry", number, NULL, error);
	}
	if (own->goal.kind && !scenario_check_goal(scenario, own->goal, error)) {
		error_append(error, "; correct the settings for brigade %d", number);
		return blame_setting(rules, "goal", number, NULL, error);
	}
	bool is_mutual =
		own->goal.brigade && rules->muster.brigade[own->goal.brigade - 1].goal.brigade == number;
	if (own->goal.brigade > rules->muster.brigades || is_mutual) {
		fail(error, "brigade %d cannot escort brigade %d; name another", number, own->goal.brigade);
		return blame_setting(rules, "goal", number, NULL, error);
	}
	if (!check_start(&scenario->board, own->start, error))
		return blame_setting(rules, "start", number, NULL, error);
	for (int i = 0; i < column->count; i++)
		if (column->units[i].type.length &&
		    !scenario_need(scenario, KIND_TYPE, column->units[i].type, error))
			return blame_setting(rules, "column", number, column->units[i].type.at, error);
	return true;
}

static bool check_names(const Scenario *scenario, Kind kind, Span names, Origin origin,
                        Error *error)
{
	while (names.length) {
		Span name = span_take_until(&names, ',');
		if (!scenario_need(scenario, kind, name, error))
			return blame(origin, name.at, error);
	}
	return true;
}

static bool check_where(const Scenario *scenario, const Trigger *trigger, const Effects *row,
                        Error *error)
{
	const EventEffects *effects = &row->event;
	Origin origin = row->row->origin;
	Area area;
	if (effects->at.length &&
	    !(area_parse(effects->at, &area) ? board_check_area(&scenario->board, &area, error)
	                                     : scenario_check_place(scenario, effects->at, error)))
		return blame(origin, effects->at.at, error);
	int marker = scenario_find(scenario, KIND_MARKER, effects->marker);
	bool has_no_square = trigger->when <= EVERY_TURNS || trigger->when == ON_REPORTS;
	if (marker >= 0 && scenario->markers[marker].role != GUARD && !effects->at.length &&
	    has_no_square)
		return fail_at(error, origin, effects->marker.at,
		               "say where this marker appears, as in: at=G1:G4");
	if (effects->arrives && marker < 0)
		return fail_at(error, origin, row->row->effects.at,
		               "arrives= is for a marker; add marker=NAME");
	return !effects->record.closes ||
	       board_check_entry(&scenario->board, effects->record.closes, error) ||
	       blame(origin, row->row->effects.at, error);
}

static bool check_row(const Umpire *umpire, const Trigger *trigger, const Effects *row,
                      Error *error)
{
	const Scenario *scenario = &umpire->position->scenario;
	const MusterSettings *muster = &umpire->rules->muster;
	const EventEffects *effects = &row->event;
	const EventRecord *event = &effects->record;
	Origin origin = row->row->origin;
	Settings scratch = umpire->set;
	for (Span changes = event->changes, name, value; changes.length;) {
		span_split(span_take_until(&changes, ','), ':', &name, &value);
		if (!settings_change(&scratch, name, value, origin, error))
			return false;
	}
	if (event->turns && !event->changes.length && !event->closes)
		return fail_at(
			error, origin, row->row->effects.at,
			"for= says how long set= or closes= lasts; add one of them, or write delay= to hold a unit back");
	if (event->brings &&
	    (event->brings > muster->brigades || !muster->brigade[event->brings - 1].start.later))
		return fail_at(
			error, origin, row->row->effects.at,
			"brigade %d is not awaited; count it in 'set brigades', and add 'set start-%d later'",
			event->brings, event->brings);
	return check_names(scenario, KIND_FEATURE, event->feature, origin, error) &&
	       check_names(scenario, KIND_TRIGGER, event->cancels, origin, error) &&
	       check_names(scenario, KIND_MARKER, effects->marker, origin, error) &&
	       check_names(scenario, KIND_PLACE, effects->finds, origin, error) &&
	       check_names(scenario, KIND_TYPE, effects->of, origin, error) &&
	       check_where(scenario, trigger, row, error);
}

/* A bit for each table that a roll on this one can lead to by then=. */
static uint32_t tables_called(const Rules *rules, int start)
{
	uint32_t called = 0, followed = 0;
	for (int table = start; table >= 0;) {
		const RuleTable *loaded = &rules->event_tables[table];
		followed |= UINT32_C(1) << table;
		for (size_t i = 0; i < loaded->table->row_count; i++) {
			int next = scenario_find(&rules->scenario, KIND_TRIGGER, loaded->effects[i].event.then);
			called |= next < 0 ? 0 : UINT32_C(1) << next;
		}
		for (table = MAX_TRIGGERS - 1; table >= 0 && !((called & ~followed) >> table & 1);)
			table--;
	}
	return called;
}

/* A table that is called for has only the square that its caller's trigger gives. */
static bool check_rows(const Umpire *umpire, int index, Error *error)
{
	const Rules *rules = umpire->rules;
	uint32_t reached = tables_called(rules, index) | UINT32_C(1) << index;
	for (int table = 0; table < rules->scenario.trigger_count; table++) {
		const RuleTable *loaded = &rules->event_tables[table];
		for (size_t i = 0; reached >> table & 1 && i < loaded->table->row_count; i++)
			if (!check_row(umpire, &rules->scenario.triggers[index], &loaded->effects[i], error))
				return false;
	}
	return true;
}

static bool check_events_end(const Rules *rules, int index, Error *error)
{
	const Trigger *trigger = &rules->scenario.triggers[index];
	uint32_t reached = tables_called(rules, index);
	bool is_endless = !trigger->times && !trigger->until &&
	                  (trigger->when == EVERY_TURNS || trigger->when == ON_BREAKING);
	for (int table = 0; table < rules->scenario.trigger_count; table++) {
		const RuleTable *loaded = &rules->event_tables[table];
		for (size_t i = 0; (table == index || reached >> table & 1) && i < loaded->table->row_count;
		     i++) {
			const EventEffects *effects = &loaded->effects[i].event;
			const Row *row = &loaded->table->rows[i];
			if (span_equal(effects->then, trigger->name))
				return fail_at(
					error, row->origin, effects->then.at,
					"'%.*s' leads back to itself, and might never end; remove this then=",
					SPAN_ARG(trigger->name));
			if (is_endless && effects->record.day.value > 0)
				return fail_at(
					error, row->origin, row->effects.at,
					"this lengthens the day again and again, and it might never end; add "
					"times= or until= to 'set when-%.*s'",
					SPAN_ARG(trigger->name));
		}
	}
	return true;
}

static bool is_brought(const Rules *rules, int brigade)
{
	for (int table = 0; table < rules->scenario.trigger_count; table++)
		for (size_t i = 0; i < rules->event_tables[table].table->row_count; i++)
			if (rules->event_tables[table].effects[i].event.record.brings == brigade)
				return true;
	return false;
}

/* An order that named such a place could no longer mean what it usually does. */
static bool check_place_names(const Rules *rules, Error *error)
{
	for (int i = 0; i < rules->declaration_count; i++) {
		const Declaration *line = &rules->declarations[i];
		Span name = line->record.declared;
		if (line->record.kind == KIND_PLACE && is_order_phrase(name))
			return fail_at(
				error, line->origin, name.at,
				"'%.*s' is an order already; give the place another name, and this one as its title=",
				SPAN_ARG(name));
	}
	return true;
}

bool check_scenario_parts(const Umpire *umpire, Error *error)
{
	const Rules *rules = umpire->rules;
	if (!check_place_names(rules, error))
		return false;
	for (int index = 0; index < rules->scenario.trigger_count; index++) {
		if (!check_rows(umpire, index, error) || !check_events_end(rules, index, error))
			return false;
	}
	for (int number = 1; number <= rules->muster.brigades; number++) {
		if (!check_brigade(umpire, number, error))
			return false;
		if (rules->muster.brigade[number - 1].start.later && !is_brought(rules, number)) {
			fail(error,
			     "no event brings this brigade; add {brings=%d} to a row of a table with a trigger",
			     number);
			return blame_setting(rules, "start", number, NULL, error);
		}
	}
	return true;
}
