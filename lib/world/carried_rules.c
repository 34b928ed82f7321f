/*
 * A log carries its rules as rule lines, but its declarations as records, so that it can be
 * replayed without reading a table. A line that only the muster reads, such as "set turns 30", has
 * its outcome in a record too. If an edit sets the two at odds, the record stands and the line
 * draws a warning.
 */
#include "world/world.h"

Source replay_rules(const Replay *replay)
{
	return (Source){replay->log.name, buffer_span(&replay->rules)};
}

/* An edited log may hold a change that these rules cannot read. It is passed over. */
Settings settings_in_force(const Position *position, const Rules *rules)
{
	Settings set = rules->set;
	for (int i = 0; i < position->events.change_count; i++) {
		const Change *change = &position->events.changes[i];
		Settings changed = set;
		Error ignored;
		if (settings_change(&changed, change->name, change->value, (Origin){0}, &ignored))
			set = changed;
	}
	return set;
}

/* The settings that muster has flags for. */
static bool has_flag(Span name)
{
	return span_is(name, "board") || span_is(name, "entries") || span_starts(name, "turns");
}

static bool game_agrees(const Position *position, const MusterSettings *set, Span name)
{
	const Board *board = &position->scenario.board;
	Board asked = board_make(&(GameRecord){.board = {board->columns, board->rows},
	                                       .entries = set->entries,
	                                       .river = set->river,
	                                       .crossings = set->crossings});
	if (span_is(name, "board"))
		return set->board.columns == board->columns && set->board.rows == board->rows;
	if (span_is(name, "entries"))
		return memcmp(&asked.entries, &board->entries, sizeof asked.entries) == 0;
	if (span_is(name, "river"))
		return asked.river_column == board->river_column;
	if (span_is(name, "crossings"))
		return memcmp(asked.sites, board->sites, sizeof asked.sites) == 0;
	if (span_is(name, "brigades"))
		return set->brigades <= position->brigade_count &&
		       (!position_brigade(position, set->brigades + 1) ||
		        position->brigades[set->brigades].parent);
	if (span_is(name, "general") || span_is(name, "reach"))
		return (set->general > 0) == position->general.exists &&
		       (!set->general || set->reach == position->general.reach);
	if (span_is(name, "fog") || span_is(name, "fights"))
		return span_is(name, "fog") ? set->fog == position->fog
		                            : set->as_printed == position->as_printed;
	return !span_starts(name, "turns") ||
	       muster_turns(set, board->columns) == position->mustered_turns;
}

/* The name that a line sets, if it is a setting. */
static Span name_set_by(Span line)
{
	return span_is(span_take_word(&line), "set") ? span_take_word(&line) : (Span){0};
}

bool carry_rules(const Position *position, const Rules *rules, Source file, Buffer *log,
                 Error *error)
{
	bool follows_text = false, has_begun = false;
	for (Lines lines = lines_of(file); lines_next(&lines);) {
		Span line = lines.line.text, name = name_set_by(line);
		if (line.length + sizeof "rule" > MAX_LINE_BYTES)
			return fail_at(error, lines.line, NULL, "the line is too long for a log; split it");
		bool is_replaced = position && is_game(position) &&
		                   (declared_kind(name) ||
		                    (has_flag(name) && !game_agrees(position, &rules->muster, name)));
		/* A table that such a line ended is ended by a blank one. */
		has_begun |= line.length > 0;
		if (has_begun && (!is_replaced || follows_text))
			record_write(&(Record){.kind = KIND_RULE, .text = is_replaced ? (Span){0} : line},
			             (Span){0}, log);
		follows_text = !name.length && span_trim(line).length && span_trim(line).at[0] != '#';
	}
	return true;
}

static Span next_line_always_carried(Lines *lines)
{
	while (lines_next(lines)) {
		Span line = span_trim(lines->line.text), name = name_set_by(line);
		if (line.length && !declared_kind(name) && !has_flag(name))
			return line;
	}
	return (Span){0};
}

bool replay_carries(const Replay *replay, const Source *files, int count)
{
	Lines log = lines_of(replay_rules(replay));
	for (int i = 0; i < count; i++) {
		Lines file = lines_of(files[i]);
		for (Span line; (line = next_line_always_carried(&file)).length;)
			if (!span_equal(line, next_line_always_carried(&log)))
				return false;
	}
	return !next_line_always_carried(&log).length;
}

static bool column_agrees(const Position *position, const Brigade *brigade, const Column *column)
{
	int serial = -1;
	for (int i = 0; i < column->count; i++) {
		const Unit *unit = &brigade->units[column->units[i].number - 1];
		if (!unit->id.brigade || unit->serial < serial ||
		    unit->type != column_type(&position->scenario, &column->units[i]))
			return false;
		serial = unit->serial;
	}
	return column->count == brigade->unit_count;
}

static bool name_agrees(Span set, Span recorded)
{
	return recorded.length ? is_same_name(set, recorded) : span_is(set, "none");
}

static bool start_agrees(Start start, const struct MusteredBrigade *mustered)
{
	if (start.later != mustered->record.awaited)
		return false;
	if (start.road_column)
		return square_column(mustered->start.square) == start.road_column;
	return !start.location.square || location_equal(start.location, mustered->start);
}

static bool has_detached(const Position *position, int number)
{
	for (int i = 0; i < position->brigade_count; i++)
		if (position->brigades[i].exists && position->brigades[i].parent == number)
			return true;
	return false;
}

static bool brigade_agrees(const Replay *replay, const MusterSettings *set, int number, Span name)
{
	const Brigade *brigade = position_brigade(replay->position, number);
	const struct MusteredBrigade *mustered = &replay->mustered[number - 1];
	const BrigadeSettings *own = &set->brigade[number - 1];
	Span whose = name, stem = span_take_until(&whose, '-');
	UnitId id = {number, 0};
	unit_or_brigade_parse(whose, &id);
	/* A night, or a detachment, changes a brigade from what its settings say. */
	if (!brigade || id.brigade != number || brigade->parent || replay->position->day.number > 1 ||
	    has_detached(replay->position, number))
		return true;
	if (span_is(stem, "column"))
		return (!whose.length && own->column.count) ||
		       column_agrees(replay->position, brigade, muster_column(set, number));
	if (id.number)
		return !position_unit(replay->position, id) ||
		       name_agrees(own->unit_names[id.number - 1], brigade->units[id.number - 1].name);
	if (span_is(stem, "name"))
		return name_agrees(own->name, brigade->name);
	if (span_is(stem, "pinned") || span_is(stem, "scouts"))
		return own->pinned == mustered->record.pinned && own->scouts == mustered->record.scouts;
	if (span_is(stem, "entry"))
		return own->entry == mustered->record.entry;
	if (span_is(stem, "goal"))
		return goal_equal(own->goal, mustered->record.goal);
	return !span_is(stem, "start") || start_agrees(own->start, mustered);
}

static bool setting_agrees(const Replay *replay, const Rules *rules, const Setting *setting)
{
	Span name = setting->name;
	const Scenario *scenario = &replay->position->scenario;
	Record asked;
	if (declared_kind(name) && declaration_read(setting, &asked, &(Error){0}))
		return asked.kind ? scenario_has(scenario, &asked)
		                  : scenario_find(scenario, declared_kind(name), asked.declared) < 0;
	if (!setting_is_for_muster(name) ||
	    (has_flag(name) && setting->origin.line < replay->muster_line &&
	     format_copies_overruled_lines(replay->format)))
		return true;
	for (int number = 1; number <= MAX_BRIGADES; number++)
		if (!brigade_agrees(replay, &rules->muster, number, name))
			return false;
	return game_agrees(replay->position, &rules->muster, name);
}

/* Whether this is "victory" or "draw", and every objective has one of its own. */
static bool is_overruled_share(const Scenario *scenario, Span name)
{
	bool is_draw = span_is(name, "draw");
	bool is_overruled = is_draw || span_is(name, "victory");
	for (const Objective *objective = scenario->objectives;
	     objective < scenario->objectives + scenario->objective_count; objective++)
		is_overruled &=
			is_about_a_place(objective) || (is_draw ? objective->draw : objective->victory).given;
	return is_overruled;
}

static void warn_of_idle_line(Rules *rules, Span name, Origin origin)
{
	Error warning;
	fail_at(&warning, origin, name.at,
	        "%.*s is read only at the muster, so this line does nothing; edit the record that the "
	        "muster wrote for it, or give it to muster for a new game",
	        SPAN_ARG(name));
	rules_warn(rules, &warning);
}

static void warn_of_idle_lines(const Replay *replay, Rules *rules)
{
	for (size_t i = 0; i < rules->book.setting_count; i++) {
		const Setting *setting = &rules->book.settings[i];
		bool is_late = setting->origin.line > replay->muster_line;
		if (setting->origin.file == replay->log.name &&
		    (!setting_agrees(replay, rules, setting) ||
		     (is_late && is_overruled_share(&replay->position->scenario, setting->name))))
			warn_of_idle_line(rules, setting->name, setting->origin);
	}
	for (TableId id = TABLE_REGIMENT; id <= TABLE_MORALE; id++) {
		const Table *table = rules->tables[id].table;
		if (table && table->origin.file == replay->log.name &&
		    table->origin.line > replay->muster_line)
			warn_of_idle_line(rules, table->name, table->origin);
	}
}

/* The muster refuses a division of guns alone, but a saved log may have one. */
static void warn_if_only_guns(const Replay *replay, Rules *rules)
{
	const Position *position = replay->position;
	const Setting *setting = book_setting(
		&rules->book, span_of(rules->muster.brigade->column.count ? "column-1" : "column"));
	Error warning;
	for (const Unit *unit = NULL; (unit = next_unit(position, unit));)
		if (unit_is_regiment(unit))
			return;
	if (!position->scenario.objective_is_implied || setting->origin.file != replay->log.name)
		return;
	fail_at(
		&warning, setting->origin, setting->value.at,
		"only foot and horse count toward victory, and there are none; this game cannot be won");
	rules_warn(rules, &warning);
}

bool replay_load_rules(const Replay *replay, Rules *rules, Error *error)
{
	const Position *position = replay->position;
	Error ignored;
	if (!rules_load_carried(rules, replay_rules(replay),
	                        is_game(position) ? &position->scenario : NULL, error)) {
		if (replay_check_playable(replay, &ignored))
			return false;
		rules_free(rules);
		return rules_load_files(rules, NULL, 0, error);
	}
	if (replay->warning.message[0])
		rules_warn(rules, &replay->warning);
	if (replay->muster_line && replay->rules.length && position->picture != ENEMY_SIDE) {
		warn_if_only_guns(replay, rules);
		warn_of_idle_lines(replay, rules);
	}
	return true;
}

bool replay_check_playable(const Replay *replay, Error *error)
{
	return format_check_playable(replay->format, error) ||
	       fail_here(error, (Origin){.file = replay->log.name}, NULL);
}
