/* Whether all that a scenario's brigades and tables name exists, and each line can take effect. */
#include <stdio.h>

#include "rules/internal.h"

/* Whatever the designer has given that the thing's other fields leave with nothing to do. */
static const char *idle_field(const Record *record)
{
	const MarkerKind *marker = &record->marker;
	const Trigger *trigger = &record->trigger;
	if (record->kind == KIND_MARKER && marker->role == PATROL)
		return marker->goals.length      ? "goal"
		       : marker->strength.length ? "strength"
		       : marker->hunts.length    ? "hunts"
		       : marker->leader          ? "leader"
		       : marker->surprise        ? "surprise"
		       : marker->stubborn        ? "stubborn"
		                                 : NULL;
	if (record->kind == KIND_MARKER)
		return marker->home                                                       ? "home"
		       : marker->role == RAID && marker->goals.length                     ? "goal"
		       : marker->role != RAID && marker->hunts.length && !marker->plunder ? "hunts"
		                                                                          : NULL;
	if (record->kind == KIND_TRIGGER && (trigger->when == AT_MUSTER || trigger->when == NEVER))
		return trigger->from        ? "from"
		       : trigger->until     ? "until"
		       : trigger->times > 1 ? "times"
		       : trigger->sooner    ? "sooner"
		                            : NULL;
	if (record->kind == KIND_TRIGGER)
		return trigger->sooner && trigger->when != IN_TURN ? "sooner" : NULL;
	if (record->kind == KIND_FEATURE && record->feature.is_impassable)
		return record->feature.off_road ? "off-road" : record->feature.cover ? "cover" : NULL;
	if (record->kind == KIND_PLACE)
		return record->place.find && record->place.is_known ? "known" : NULL;
	return record->kind == KIND_TYPE && record->type.many.length && !record->type.one.length
	           ? "many"
	           : NULL;
}

static const char *find_key(Span line, const char *key)
{
	for (Span word, name, value; (word = span_take_word(&line)).length;)
		if (span_split(word, '=', &name, &value) && span_is(name, key))
			return word.at;
	return NULL;
}

/* A later file may take away the troops that an earlier one speaks of, and that is no slip. */
static bool is_overlaid(const Book *book, const Setting *setting, const char *name)
{
	const Setting *other = book_setting(book, span_of(name));
	return other && !is_builtin_text(other->value) && other->origin.file != setting->origin.file;
}

static bool check_troops_exist(const Rules *rules, const Setting *setting, Error *error)
{
	Span whose = setting->name;
	UnitId id;
	span_take_until(&whose, '-');
	if (is_builtin_text(setting->value) || !setting_is_for_muster(setting->name) ||
	    !unit_or_brigade_parse(whose, &id))
		return true;
	char column[] = "column-0";
	column[sizeof column - 2] = (char)('0' + id.brigade);
	if (id.brigade > rules->muster.brigades)
		return is_overlaid(&rules->book, setting, "brigades") ||
		       fail_at(error, setting->origin, whose.at,
		               "there are only %d brigades; add 'set brigades %d', or remove this",
		               rules->muster.brigades, id.brigade);
	return !id.number || column_has(muster_column(&rules->muster, id.brigade), id.number) ||
	       is_overlaid(&rules->book, setting, column) ||
	       is_overlaid(&rules->book, setting, "column") ||
	       fail_at(error, setting->origin, whose.at,
	               "there is no such unit; add it to 'set %s', or remove this", column);
}

/* An order that named a place such as "hold" could no longer mean what it usually does. */
static bool check_declarations(const Rules *rules, Error *error)
{
	for (int i = 0; i < rules->declaration_count; i++) {
		const Declaration *line = &rules->declarations[i];
		const char *key = idle_field(&line->record);
		Span name = line->record.declared;
		if (line->record.kind == KIND_PLACE && is_order_phrase(name))
			return fail_at(
				error, line->origin, name.at,
				"'%.*s' is an order already; give the place another name, and this one as its title=",
				SPAN_ARG(name));
		if (key)
			return fail_at(error, line->origin, find_key(line->origin.text, key),
			               "%s= does nothing for this %s; remove it", key,
			               kind_name(line->record.kind));
	}
	return true;
}

/* A brigade's own setting, such as column-2; or else that of all; or NULL. */
static const Setting *setting_of(const Rules *rules, Span stem, int brigade)
{
	char name[MAX_DECLARED_NAME];
	snprintf(name, sizeof name, "%.*s-%d", SPAN_ARG(stem), brigade);
	const Setting *own = book_setting(&rules->book, span_of(name));
	return own ? own : book_setting(&rules->book, stem);
}

bool blame_setting(const Rules *rules, const char *names, int brigade, Error *error)
{
	for (Span rest = span_of(names), name; (name = span_take_word(&rest)).length;) {
		const Setting *setting = setting_of(rules, name, brigade);
		if (setting && !is_builtin_text(setting->value))
			return fail_here(error, setting->origin, setting->value.at);
	}
	return false;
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
	        fail(error, "the road is not followed to the river; name a square, or a column further "
	                    "west"));
}

static bool check_brigade(const Umpire *umpire, int number, Error *error)
{
	const Rules *rules = umpire->rules;
	const Scenario *scenario = &umpire->position->scenario;
	const BrigadeSettings *own = &rules->muster.brigade[number - 1];
	const Column *column = muster_column(&rules->muster, number);
	bool has_bad_entry = own->entry && !board_check_entry(&scenario->board, own->entry, error);
	if (has_bad_entry || !scenario_check_goal(scenario, own->goal, error)) {
		error_append(error, "; correct the settings for brigade %d", number);
		return blame_setting(rules, has_bad_entry ? "entry" : "goal", number, error);
	}
	bool is_mutual =
		own->goal.brigade && rules->muster.brigade[own->goal.brigade - 1].goal.brigade == number;
	if (own->goal.brigade > rules->muster.brigades || is_mutual) {
		fail(error, "brigade %d cannot escort brigade %d; name another", number, own->goal.brigade);
		return blame_setting(rules, "goal", number, error);
	}
	if (!check_start(umpire->position, own->start, error))
		return blame_setting(rules, "start", number, error);
	if (own->pinned && !own->start.location.square && !own->start.road_column) {
		fail(error, "only troops on the board can be pinned; add 'set start-%d' and a square",
		     number);
		return blame_setting(rules, "pinned", number, error);
	}
	const Setting *setting = setting_of(rules, span_of("column"), number);
	for (int i = 0; i < column->count; i++)
		if (!scenario_need_all(scenario, KIND_TYPE, column->units[i].type, setting->origin, error))
			return false;
	bool is_brought = !own->start.later;
	for (EventCursor at = {0}; !is_brought && next_event_part(rules, &at);)
		is_brought = at.part->event.record.brings == number;
	return is_brought ||
	       fail(error,
	            "no event brings this brigade; add {brings=%d} to a row of a table with a trigger",
	            number) ||
	       blame_setting(rules, "start", number, error);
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
		return fail_here(error, origin, effects->at.at);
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
	       fail_here(error, origin, row->row->effects.at);
}

static bool check_whom(const Umpire *umpire, const Effects *part, Error *error)
{
	const MusterSettings *muster = &umpire->rules->muster;
	const EventRecord *event = &part->event.record;
	Origin origin = part->row->origin;
	if (part->event.of.length && !event->lost && !event->delay && !event->regained &&
	    !event->morale && !event->modifier && !event->feature.length && !part->event.order.length &&
	    !troops_count(part->event.troops))
		return fail_at(error, origin, part->event.of.at,
		               "of= says whom something befalls; add lost=, delay=, regain= or morale=");
	for (Span list = part->event.of; list.length;) {
		Span name = span_take_until(&list, ',');
		UnitId id;
		if (!unit_or_brigade_parse(name, &id)) {
			if (!scenario_need_all(&umpire->position->scenario, KIND_TYPE, name, origin, error))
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
static bool check_could_be_obeyed(const Umpire *umpire, const Order *order, Occasion when,
                                  Error *error)
{
	const Scenario *scenario = &umpire->position->scenario;
	bool is_his = order->enemy.addressed;
	if (order->brigade > umpire->rules->muster.brigades)
		return fail(error, "no brigade %d is mustered; name one that is", order->brigade);
	if (!is_his && order_has_word_that(order, REPORTS_NEWS))
		return fail(error, "that is no order; for a loss or a gain, write lost= or regain=");
	if (!is_his && when == AT_MUSTER)
		return fail(error, "the plan comes after the muster, and would overrule this order; give "
		                   "it in 'turn 1'");
	return (!is_his || check_is_for_a_piece(order, error)) &&
	       board_check_location(&scenario->board, order->location, error) &&
	       scenario_check_goal(scenario, order->goal, error);
}

static bool check_events_order(const Umpire *umpire, Occasion when, Span words, Origin origin,
                               Error *error)
{
	Orders orders;
	bool is_sound = orders_read(words, umpire->position, &orders, error);
	for (int i = 0; is_sound && i < orders.count; i++)
		is_sound = check_could_be_obeyed(umpire, &orders.order[i], when, error);
	error->blame = BAD_INPUT;
	return is_sound || fail_here(error, origin, words.at);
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
	if (part->reroll == REROLL_AT_CROSSING)
		return fail_at(
			error, origin, find_key(part->row->effects, "reroll"),
			"an event is never at a crossing; write reroll=always, or give a condition with if=");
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
	return scenario_need_all(scenario, KIND_FEATURE, event->feature, origin, error) &&
	       scenario_need_all(scenario, KIND_TRIGGER, event->cancels, origin, error) &&
	       scenario_need_all(scenario, KIND_COUNTER, part->addition.counter, origin, error) &&
	       scenario_need_all(scenario, KIND_MARKER, effects->marker, origin, error) &&
	       scenario_need_all(scenario, KIND_PLACE, effects->finds, origin, error) &&
	       check_whom(umpire, part, error) && check_where(scenario, trigger, part, error) &&
	       (!effects->order.length ||
	        check_events_order(umpire, trigger->when, effects->order, origin, error));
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

static bool check_habit(const Position *position, Span choices, Origin origin, Error *error)
{
	while (choices.length) {
		Span words = span_take_until(&choices, ',');
		if (!habit_read(position, words, &(Order){0}, error)) {
			error->blame = BAD_INPUT;
			return fail_here(error, origin, words.at);
		}
	}
	return true;
}

/* What the rows of any table may name: counters, and a brigadier's orders. */
static bool check_rows(const Umpire *umpire, const RuleTable *table, Error *error)
{
	const Scenario *scenario = &umpire->position->scenario;
	bool has_habits = table == &umpire->rules->tables[TABLE_TEMPER];
	for (size_t i = 0; table->table && i < table->table->row_count; i++) {
		const Effects *row = &table->effects[i];
		Origin origin = row->row->origin;
		if (!scenario_check_condition(scenario, row->condition, origin, error) ||
		    !scenario_need_all(scenario, KIND_COUNTER, row->addition.counter, origin, error))
			return false;
		for (Habit habit = 0; has_habits && habit < HABIT_COUNT; habit++)
			if (!check_habit(umpire->position, row->officer.habits[habit], origin, error))
				return false;
	}
	return true;
}

static bool check_tables(const Umpire *umpire, Error *error)
{
	const Rules *rules = umpire->rules;
	bool is_sound = true;
	for (int i = 0; is_sound && i < TABLE_SLOTS; i++)
		is_sound = check_rows(umpire, &rules->tables[i], error);
	for (int i = 0; is_sound && i < rules->fight_column_count; i++)
		is_sound = check_rows(umpire, &rules->fight_columns[i], error);
	for (int i = 0; is_sound && i < rules->scenario.marker_count; i++)
		is_sound = check_rows(umpire, &rules->strength_tables[i], error);
	for (int i = 0; is_sound && i < rules->scenario.trigger_count; i++)
		is_sound =
			check_rows(umpire, &rules->event_tables[i], error) && check_events(umpire, i, error);
	return is_sound;
}

bool check_scenario_parts(const Umpire *umpire, Error *error)
{
	const Rules *rules = umpire->rules;
	const Board *board = &umpire->position->scenario.board;
	int general = rules->muster.general;
	if (!check_declarations(rules, error) || !check_tables(umpire, error))
		return false;
	for (size_t i = 0; i < rules->book.setting_count; i++)
		if (!check_troops_exist(rules, &rules->book.settings[i], error))
			return false;
	if (general > rules->muster.brigades ||
	    (general && rules->muster.brigade[general - 1].start.later)) {
		fail(error, "brigade %d is not there as the day begins; give the general another", general);
		return blame_setting(rules, "general", 0, error);
	}
	for (int i = 0; i < board->entries.count; i++)
		if (!check_can_stand(umpire->position, board->entries.square[i], error))
			return blame_setting(rules, "entries", 0, error);
	for (int number = 1; number <= rules->muster.brigades; number++)
		if (!check_brigade(umpire, number, error))
			return false;
	return true;
}
