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
	return setting && !is_builtin_text(setting->value) &&
	       blame(setting->origin, at ? at : setting->value.at, error);
}

static bool check_can_stand(const Position *position, Square square, Error *error)
{
	return !position->ground[square].is_impassable ||
	       fail(error,
	            "%s cannot be entered, so nobody can begin or come on there; name another square",
	            square_label(square).text);
}

static bool check_start(const Position *position, Start start, Error *error)
{
	const Board *board = &position->scenario.board;
	Square square = square_at(start.road_column, 1);
	if (!start.road_column)
		return board_check_location(board, start.location, error) &&
		       check_can_stand(position, start.location.square, error);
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
	if (!check_start(umpire->position, own->start, error))
		return blame_setting(rules, "start", number, NULL, error);
	if (own->pinned && !own->start.location.square && !own->start.road_column) {
		fail(error, "only troops on the board can be pinned; add 'set start-%d' and a square",
		     number);
		return blame_setting(rules, "pinned", number, NULL, error);
	}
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
	bool has_no_square =
		trigger->when <= EVERY_TURNS || trigger->when == ON_REPORTS || trigger->when == AS_SOON_AS;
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

static bool check_whom(const Umpire *umpire, const Effects *part, Error *error)
{
	const MusterSettings *muster = &umpire->rules->muster;
	const EventRecord *event = &part->event.record;
	Origin origin = part->row->origin;
	if (part->event.of.length && !event->lost && !event->delay && !event->regained &&
	    !event->morale && !event->modifier && !event->feature.length &&
	    !troops_count(part->event.troops))
		return fail_at(error, origin, part->event.of.at,
		               "of= says whom something befalls; add lost=, delay=, regain= or morale=");
	for (Span list = part->event.of; list.length;) {
		Span name = span_take_until(&list, ',');
		UnitId id = {0};
		if (!unit_parse(name, &id) && !number_int(name, 1, MAX_BRIGADES, &id.brigade)) {
			if (!check_names(&umpire->position->scenario, KIND_TYPE, name, origin, error))
				return false;
		} else if (id.brigade > muster->brigades ||
		           (id.number && !column_has(muster_column(muster, id.brigade), id.number))) {
			return fail_at(error, origin, name.at,
			               "no %.*s is mustered; name a unit, a brigade or a type that is",
			               SPAN_ARG(name));
		}
	}
	return true;
}

/* Whether it can be obeyed depends on the moment, but it must be words that could be. */
static bool check_events_order(const Umpire *umpire, Occasion when, Span words, Origin origin,
                               Error *error)
{
	const Position *position = umpire->position;
	Orders orders = {0};
	bool is_sound = !words.length || orders_read(words, position, &orders, error);
	for (const Order *order = orders.order; is_sound && order < orders.order + orders.count;
	     order++)
		is_sound =
			(order->brigade <= umpire->rules->muster.brigades ||
		     fail(error, "no brigade %d is mustered; name one that is", order->brigade)) &&
			(order->enemy.addressed
		         ? check_is_for_a_piece(order, error)
		         : !order_has_word_that(order, REPORTS_NEWS) ||
		               fail(error,
		                    "that is no order; for a loss or a gain, write lost= or regain=")) &&
			(order->enemy.addressed || when != AT_MUSTER ||
		     fail(
				 error,
				 "the plan comes after the muster, and would overrule this order; give it in 'turn 1'")) &&
			board_check_location(&position->scenario.board, order->location, error) &&
			scenario_check_goal(&position->scenario, order->goal, error);
	error->blame = BAD_INPUT;
	return is_sound || blame(origin, words.at, error);
}

static bool check_part(const Umpire *umpire, const Trigger *trigger, const Effects *part,
                       Error *error)
{
	const Scenario *scenario = &umpire->position->scenario;
	const MusterSettings *muster = &umpire->rules->muster;
	const EventEffects *effects = &part->event;
	const EventRecord *event = &effects->record;
	Origin origin = part->row->origin;
	Settings scratch = umpire->set;
	for (Span changes = event->changes, name, value; changes.length;) {
		span_split(span_take_until(&changes, ','), ':', &name, &value);
		if (!settings_change(&scratch, name, value, origin, error))
			return false;
	}
	if (event->turns && !event->changes.length && !event->closes)
		return fail_at(
			error, origin, part->row->effects.at,
			"for= says how long set= or closes= lasts; add one of them, or write delay= to hold a unit back");
	if (event->brings &&
	    (event->brings > muster->brigades || !muster->brigade[event->brings - 1].start.later))
		return fail_at(
			error, origin, part->row->effects.at,
			"brigade %d is not awaited; count it in 'set brigades', and add 'set start-%d later'",
			event->brings, event->brings);
	return check_names(scenario, KIND_FEATURE, event->feature, origin, error) &&
	       check_names(scenario, KIND_TRIGGER, event->cancels, origin, error) &&
	       check_names(scenario, KIND_COUNTER, part->addition.counter, origin, error) &&
	       check_names(scenario, KIND_MARKER, effects->marker, origin, error) &&
	       check_names(scenario, KIND_PLACE, effects->finds, origin, error) &&
	       check_whom(umpire, part, error) && check_where(scenario, trigger, part, error) &&
	       check_events_order(umpire, trigger->when, effects->order, origin, error);
}

/* A bit for a table, and for each that a roll on it can lead to by then=. */
static uint32_t tables_reached(const Rules *rules, int start)
{
	uint32_t reached = UINT32_C(1) << start;
	for (uint32_t before = 0; before != reached;) {
		before = reached;
		for (EventCursor at = {0}; next_event_part(rules, &at);) {
			int next = scenario_find(&rules->scenario, KIND_TRIGGER, at.part->event.then);
			reached |= next >= 0 && reached >> at.table & 1 ? UINT32_C(1) << next : 0;
		}
	}
	return reached;
}

/* A table that is called for has only the square that its caller's trigger gives. */
static bool check_events(const Umpire *umpire, int index, Error *error)
{
	const Rules *rules = umpire->rules;
	const Trigger *trigger = &rules->scenario.triggers[index];
	uint32_t reached = tables_reached(rules, index);
	bool is_endless = !trigger->times && !trigger->until &&
	                  (trigger->when == EVERY_TURNS || trigger->when == ON_BREAKING);
	for (EventCursor at = {0}; next_event_part(rules, &at);) {
		const EventEffects *effects = &at.part->event;
		const Row *row = at.part->row;
		if (!(reached >> at.table & 1))
			continue;
		if (!check_part(umpire, trigger, at.part, error))
			return false;
		if (span_equal(effects->then, trigger->name))
			return fail_at(error, row->origin, effects->then.at,
			               "'%.*s' leads back to itself, and might never end; remove this then=",
			               SPAN_ARG(trigger->name));
		if (is_endless && effects->record.day.value > 0)
			return fail_at(
				error, row->origin, row->effects.at,
				"this lengthens the day again and again, and it might never end; add times= or until= to 'set when-%.*s'",
				SPAN_ARG(trigger->name));
	}
	return true;
}

static bool check_counters_named(const Umpire *umpire, const RuleTable *table, Error *error)
{
	for (size_t i = 0; table->table && i < table->table->row_count; i++) {
		Span culprit;
		if (!scenario_check_condition(&umpire->position->scenario, table->effects[i].condition,
		                              &culprit, error))
			return blame(table->effects[i].row->origin, culprit.at, error);
		if (!check_names(&umpire->position->scenario, KIND_COUNTER,
		                 table->effects[i].addition.counter, table->effects[i].row->origin, error))
			return false;
	}
	return true;
}

static bool check_tables(const Umpire *umpire, Error *error)
{
	const Rules *rules = umpire->rules;
	const RuleTable *tempers = &rules->tables[TABLE_TEMPER];
	bool is_sound = true;
	for (int i = 0; is_sound && i < TABLE_SLOTS; i++)
		is_sound = check_counters_named(umpire, &rules->tables[i], error);
	for (int i = 0; is_sound && i < rules->fight_column_count; i++)
		is_sound = check_counters_named(umpire, &rules->fight_columns[i], error);
	for (int i = 0; is_sound && i < rules->scenario.marker_count; i++)
		is_sound = check_counters_named(umpire, &rules->strength_tables[i], error);
	for (int i = 0; is_sound && i < rules->scenario.trigger_count; i++)
		is_sound = check_counters_named(umpire, &rules->event_tables[i], error) &&
		           check_events(umpire, i, error);
	for (size_t i = 0; is_sound && tempers->table && i < tempers->table->row_count * HABIT_COUNT;
	     i++) {
		const Effects *row = &tempers->effects[i / HABIT_COUNT];
		for (Span habit = row->officer.habits[i % HABIT_COUNT]; is_sound && habit.length;) {
			Span words = span_take_until(&habit, ',');
			is_sound = habit_read(umpire->position, words, &(Order){0}, error) ||
			           blame(row->row->origin, words.at, error);
			error->blame = BAD_INPUT;
		}
	}
	return is_sound;
}

static bool is_brought(const Rules *rules, int brigade)
{
	for (EventCursor at = {0}; next_event_part(rules, &at);)
		if (at.part->event.record.brings == brigade)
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
	const Board *board = &umpire->position->scenario.board;
	int general = rules->muster.general;
	if (!check_place_names(rules, error) || !check_tables(umpire, error) ||
	    !check_nothing_is_idle(umpire, error))
		return false;
	if (general > rules->muster.brigades ||
	    (general && rules->muster.brigade[general - 1].start.later)) {
		fail(error, "brigade %d is not there as the day begins; give the general another", general);
		return blame_setting(rules, "general", 0, NULL, error);
	}
	for (int i = 0; i < board->entries.count; i++)
		if (!check_can_stand(umpire->position, board->entries.square[i], error))
			return blame_setting(rules, "entries", 0, NULL, error);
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
