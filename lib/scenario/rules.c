/* Loading rules: the built-in ones, and a scenario's or a log's over them. */
#include "scenario/scenario.h"

enum {
	MOST_DECLARATIONS = NOUN_COUNT + MAX_COUNTERS + MAX_TYPES + MAX_FEATURES + MAX_PLACES +
	                    MAX_WAYS + MAX_MARKER_KINDS + MAX_TRIGGERS + MAX_OBJECTIVES + 1
};

typedef struct {
	Rules *rules;
	bool from_log;
	const Scenario *mustered; /* by that log, or NULL */
	Error *error;
} Loader;

void rules_warn(Rules *rules, const Error *warning)
{
	if (rules->warning_count == MOST_WARNINGS)
		return;
	rules->warnings[rules->warning_count] = *warning;
	error_make_warning(&rules->warnings[rules->warning_count++]);
}

/* Called with the error set: keeps it as a warning if the rules are those of a saved game. */
static bool forgive(Loader loader)
{
	if (loader.from_log)
		rules_warn(loader.rules, loader.error);
	return loader.from_log;
}

static bool declare(Loader loader, Declaration declaration)
{
	Rules *rules = loader.rules;
	const Record *record = &declaration.record;
	if (loader.mustered && scenario_find(loader.mustered, record->kind, record->declared) >= 0)
		return true;
	if (!rules->declarations)
		rules->declarations = allocate(MOST_DECLARATIONS, sizeof(Declaration));
	if (!scenario_check_room(&rules->scenario, record, loader.error))
		return fail_here(loader.error, declaration.origin, NULL);
	scenario_declare(&rules->scenario, record);
	rules->declarations[rules->declaration_count++] = declaration;
	return true;
}

static bool declare_unless_known(Loader loader, Record record, Origin origin)
{
	return scenario_find(&loader.rules->scenario, record.kind, record.declared) >= 0 ||
	       declare(loader, (Declaration){record, origin});
}

static bool is_opening(Span name)
{
	return span_starts(name, "opening-");
}

const Opening *opening_named(const Rules *rules, Span name)
{
	for (int i = 0; i < rules->opening_count; i++)
		if (span_equal(rules->openings[i].name, name))
			return &rules->openings[i];
	return NULL;
}

static bool read_opening(Loader loader, const Setting *setting)
{
	Rules *rules = loader.rules;
	Opening opening = {.name = span_from(setting->name, strlen("opening-")),
	                   .origin = setting->origin};
	if (span_is(setting->value, "none"))
		return true;
	if (!span_split(setting->value, ':', &opening.title, &opening.orders) ||
	    !is_declared_name(opening.name))
		return fail_at(loader.error, setting->origin, setting->value.at,
		               "an opening is a title, a colon and its orders, as in: set opening-road All "
		               "by the road: 2 road; 3 road");
	if (rules->opening_count == MAX_OPENINGS)
		return fail_at(loader.error, setting->origin, NULL,
		               "over the limit of %d openings; remove one", MAX_OPENINGS);
	rules->openings[rules->opening_count++] = opening;
	return true;
}

static bool read_setting(Loader loader, const Setting *setting, bool is_ours)
{
	Rules *rules = loader.rules;
	Declaration declaration = {.origin = setting->origin};
	if (is_opening(setting->name))
		return read_opening(loader, setting);
	if (!is_ours && declared_kind(setting->name))
		return declaration_read(setting, &declaration.record, loader.error) &&
		       (!declaration.record.kind || declare(loader, declaration));
	if (!settings_read(&rules->set, &rules->muster, setting, loader.error))
		return false;
	if (is_ours || setting_check_sense(&rules->set, setting, loader.error))
		return true;
	error_append(loader.error, "%s", loader.from_log ? ". Until then it is played as written" : "");
	return forgive(loader);
}

static bool load_table(Loader loader, RuleTable *loaded, TableId id, const Table *table)
{
	if (table->column_count > 1) {
		fail_at(loader.error, table->origin, NULL,
		        "only the fight table can have columns, which the odds choose; give this one none");
		if (!forgive(loader))
			return false;
	}
	return rule_table_load(loaded, id, table, &loader.rules->book.arena, loader.error);
}

static int by_odds(const void *one, const void *other)
{
	Ratio a = ((const RuleTable *)one)->odds, b = ((const RuleTable *)other)->odds;
	return a.over * b.under - b.over * a.under;
}

/* A saved game whose columns name no odds is played by the effects that close each row. */
static bool load_fight_table(Loader loader, const Table *table)
{
	Rules *rules = loader.rules;
	size_t count = table->column_count > 1 ? table->column_count : 0, done = 0;
	RuleTable *columns = arena_take(&rules->book.arena, (count + 1) * sizeof *columns);
	while (done < count &&
	       rule_table_load_column(&columns[done], table, done, &rules->book.arena, loader.error))
		done++;
	if (done < count && !forgive(loader))
		return false;
	rules->fight_columns = columns;
	rules->fight_column_count = done && done == count ? (int)count : 1;
	if (rules->fight_column_count == 1 &&
	    !rule_table_load(columns, TABLE_FIGHT, table, &rules->book.arena, loader.error))
		return false;
	qsort(columns, (size_t)rules->fight_column_count, sizeof *columns, by_odds);
	rules->tables[TABLE_FIGHT] = *columns;
	return true;
}

bool rules_load_table(Rules *rules, TableId id, Error *error)
{
	const Table *table = book_own_table(&rules->book, span_of(table_words.word[id]));
	return !table || rules->tables[id].table ||
	       load_table((Loader){.rules = rules, .error = error}, &rules->tables[id], id, table);
}

const RuleTable *rules_table(const Rules *rules, TableId id)
{
	static RuleTable ours[TABLE_SLOTS];
	static Arena arena;
	if (rules->tables[id].table)
		return &rules->tables[id];
	if (!ours[id].die) {
		const Table *table = builtin_table(span_of(table_words.word[id]));
		ours[id].die = "";
		if (table)
			rule_table_load(&ours[id], id, table, &arena, &(Error){0});
	}
	return &ours[id];
}

const Declaration *next_declared(const Rules *rules, Kind kind, const Declaration *previous)
{
	for (int i = previous ? (int)(previous - rules->declarations) + 1 : 0;
	     i < rules->declaration_count; i++)
		if (rules->declarations[i].record.kind == kind)
			return &rules->declarations[i];
	return NULL;
}

bool next_event_part(const Rules *rules, EventCursor *cursor)
{
	if (cursor->part && (cursor->part = cursor->part->more))
		return true;
	for (; cursor->table < rules->scenario.trigger_count; cursor->table++, cursor->row = 0) {
		const RuleTable *table = &rules->event_tables[cursor->table];
		if (table->table && cursor->row < table->table->row_count) {
			cursor->part = &table->effects[cursor->row++];
			return true;
		}
	}
	return false;
}

static bool load_own_table(Loader loader, RuleTable *loaded, TableId kind, Span name, Origin origin)
{
	const Book *book = &loader.rules->book;
	const Table *table = book_table(book, name);
	Nearest nearest = {.slip = name};
	if ((unsigned)words_find(&table_words, name) < TABLE_COUNT)
		return fail_at(loader.error, origin, name.at,
		               "the game rolls '%.*s' itself; give this table another name",
		               SPAN_ARG(name));
	if (table)
		return load_table(loader, loaded, kind, table);
	book_offer_names(book, &nearest);
	fail_at(loader.error, origin, name.at, "there is no table '%.*s'", SPAN_ARG(name));
	if (!nearest_suggest(&nearest, loader.error))
		error_append(loader.error, "; add it, beginning with 'table %.*s d6'", SPAN_ARG(name));
	return false;
}

/* A log's declaration has no line among its rules, so a table that is missing is only a warning. */
static bool load_table_for(Loader loader, Kind kind, Span name, Span table, RuleTable *loaded)
{
	const Rules *rules = loader.rules;
	TableId id = kind == KIND_TRIGGER ? TABLE_OF_EVENTS : TABLE_OF_STRENGTHS;
	for (const Declaration *line = NULL; (line = next_declared(rules, kind, line));)
		if (span_equal(line->record.declared, name))
			return load_own_table(loader, loaded, id, table, line->origin);
	return load_own_table(loader, loaded, id, table, (Origin){0}) ||
	       (!loaded->table && forgive(loader));
}

static bool load_scenario_tables(Loader loader)
{
	Rules *rules = loader.rules;
	const Scenario *scenario = &rules->scenario;
	for (int i = 0; i < scenario->trigger_count; i++) {
		Span name = scenario->triggers[i].name;
		if (!load_table_for(loader, KIND_TRIGGER, name, name, &rules->event_tables[i]))
			return false;
		/* A table that a row calls for with then= needs no trigger of its own: it is given one. */
		for (EventCursor at = {.table = i}; next_event_part(rules, &at);) {
			Record called = {KIND_TRIGGER, .trigger = {at.part->event.then, .when = NEVER}};
			if (called.declared.length &&
			    !declare_unless_known(loader, called, at.part->row->origin))
				return false;
		}
	}
	/* A table that can lead to a secret has one itself, or its being told would give that away. */
	for (bool has_spread = true; has_spread;) {
		has_spread = false;
		for (EventCursor at = {0}; next_event_part(rules, &at);) {
			const RuleTable *next = rules_event_table(rules, at.part->event.then);
			if (next && next->has_secrets && !rules->event_tables[at.table].has_secrets)
				has_spread = rules->event_tables[at.table].has_secrets = true;
		}
	}
	for (int i = 0; i < scenario->marker_count; i++) {
		const MarkerKind *marker = &scenario->markers[i];
		if (marker->strength.length &&
		    !load_table_for(loader, KIND_MARKER, marker->name, marker->strength,
		                    &rules->strength_tables[i]))
			return false;
	}
	return true;
}

/* Any scenario may name a hill or a field without declaring it. */
static bool declare_if_plain_feature(Loader loader, Span name, Origin origin)
{
	int symbol = words_find(&feature_symbol_words, name);
	Record record = {KIND_FEATURE, .feature = {name, .symbol = (FeatureSymbol)symbol}};
	return (symbol != HILL_SYMBOL && symbol != FIELD_SYMBOL) ||
	       declare_unless_known(loader, record, origin);
}

static bool declare_plain_features(Loader loader)
{
	const Rules *rules = loader.rules;
	for (const Declaration *line = NULL; (line = next_declared(rules, KIND_PLACE, line));)
		if (!declare_if_plain_feature(loader, line->record.place.feature, line->origin))
			return false;
	for (EventCursor at = {0}; next_event_part(rules, &at);)
		if (!declare_if_plain_feature(loader, at.part->event.record.feature, at.part->row->origin))
			return false;
	return true;
}

/* A slip in a table's name would otherwise leave the built-in one in force, and say nothing. */
static bool check_table_is_rolled(const Rules *rules, const Table *table, Error *error)
{
	Nearest nearest = {.slip = table->name};
	bool has_effects = false;
	for (size_t i = 0; i < table->row_count; i++)
		has_effects |= table->rows[i].effects.length > 0;
	bool is_rolled =
		words_find(&table_words, table->name) >= 0 || rules_event_table(rules, table->name);
	for (int i = 0; i < rules->scenario.marker_count; i++)
		is_rolled |= rules->strength_tables[i].table == table;
	if (!has_effects || is_rolled)
		return true;
	fail_at(error, table->origin, table->name.at,
	        "the game rolls no table '%.*s', so its effects would do nothing",
	        SLIP_ARG(table->name));
	for (int i = 0; i < table_words.count; i++)
		nearest_offer(&nearest, span_of(table_words.word[i]));
	if (!nearest_suggest(&nearest, error))
		error_append(
			error,
			"; give it a trigger, as in 'set when-%.*s turn 5', or the name of one of the game's own tables",
			SLIP_ARG(table->name));
	return false;
}

/* A capitalised "Set" straight after a row begins another row, though a setting may be meant. */
static bool check_no_setting_is_a_row(const Book *book, Source file, Error *error)
{
	for (Lines lines = lines_of(file); lines_next(&lines);) {
		Span rest = lines.line.text, word = span_take_word(&rest), name = span_take_word(&rest);
		const Setting *read = span_is(word, "set") ? book_setting(book, name) : NULL;
		if (!span_is(word, "set") || (read && read->origin.text.at == lines.line.text.at))
			continue;
		Setting meant = {lines.line, name, span_trim(rest), 0};
		if (is_opening(name) || declared_kind(name) ||
		    settings_read(&(Settings){0}, &(MusterSettings){0}, &meant, error))
			return fail_at(
				error, lines.line, word.at,
				"this may be a setting or a row of the table above; write 'set' in small letters for a setting, or begin a row with '- '");
	}
	return true;
}

static bool read_house_rules(Loader loader, Source source)
{
	Book *book = &loader.rules->book;
	if (loader.from_log)
		return book_read(book, source, REPEATS_REPLACE, loader.error);
	return check_no_conflict(source, loader.error) &&
	       book_read(book, source, REPEATS_REFUSED, loader.error) &&
	       check_no_setting_is_a_row(book, source, loader.error);
}

static bool load(Loader loader, const Source *house, int house_count)
{
	Rules *rules = loader.rules;
	Book *book = &rules->book;
	Error *error = loader.error;
	bool has_house_rules = false;
	*rules = (Rules){0};
	book_read_builtin_settings(book);
	for (int i = 0; i < house_count; i++) {
		has_house_rules |= house[i].text.length > 0;
		if (house[i].text.length && !read_house_rules(loader, house[i]))
			return false;
	}
	if (loader.mustered)
		rules->scenario = *loader.mustered;
	else
		scenario_begin(&rules->scenario, (Board){0});
	for (size_t i = 0; i < book->setting_count; i++) {
		bool is_ours = true;
		for (int file = 0; file < house_count; file++)
			is_ours &= book->settings[i].origin.file != house[file].name;
		if (!read_setting(loader, &book->settings[i], is_ours))
			return false;
	}
	if (!load_scenario_tables(loader) || (!loader.from_log && !declare_plain_features(loader)))
		return false;
	for (size_t i = 0; has_house_rules && i < book->table_count; i++)
		if (!check_table_is_rolled(rules, &book->tables[i], error))
			return false;
	if (has_house_rules && !book_check_nesting(book, NULL, error))
		return false;
	for (TableId id = 0; id < TABLE_COUNT; id++) {
		const Table *table = book_own_table(book, span_of(table_words.word[id]));
		if (table && !(id == TABLE_FIGHT ? load_fight_table(loader, table)
		                                 : load_table(loader, &rules->tables[id], id, table)))
			return false;
	}
	return (!rules->muster.general || (rules_load_table(rules, TABLE_TEMPER, error) &&
	                                   rules_load_table(rules, TABLE_OFFICER_NAME, error))) &&
	       (loader.from_log || (rules_load_table(rules, TABLE_REGIMENT_NAME, error) &&
	                            rules_load_table(rules, TABLE_BATTERY_NAME, error)));
}

bool rules_load_files(Rules *rules, const Source *files, int count, Error *error)
{
	return load((Loader){rules, false, NULL, error}, files, count);
}

bool rules_load_carried(Rules *rules, Source carried, const Scenario *mustered, Error *error)
{
	return load((Loader){rules, true, mustered, error}, &carried, 1);
}

void rules_free(Rules *rules)
{
	free(rules->declarations);
	book_free(&rules->book);
}

const RuleTable *rules_event_table(const Rules *rules, Span trigger)
{
	int index = scenario_find(&rules->scenario, KIND_TRIGGER, trigger);
	return index < 0 || !rules->event_tables[index].table ? NULL : &rules->event_tables[index];
}

const RuleTable *rules_strength_table(const Rules *rules, Span marker)
{
	int index = scenario_find(&rules->scenario, KIND_MARKER, marker);
	return index < 0 || !rules->strength_tables[index].table ? NULL
	                                                         : &rules->strength_tables[index];
}

int settings_clock(const Settings *set, int turn)
{
	return (set->dawn + (turn - 1) * set->turn_minutes) % MINUTES_A_DAY;
}

int settings_day(const Settings *set, int turn)
{
	return (set->dawn + (turn - 1) * set->turn_minutes) / MINUTES_A_DAY + 1;
}
