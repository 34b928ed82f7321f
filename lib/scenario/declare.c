/* A scenario's declarations: how it keeps them, and how a rules file writes them. */
#include "scenario/scenario.h"

static const struct {
	const char *prefix; /* of its name in a rules file */
	int bare_fields;    /* how many after the name may be written there without their keys */
	ListLayout list;
} kinds[] = {
	[KIND_WORD] = {"word-", 0, LIST_IN(Scenario, word_count, words)},
	[KIND_COUNTER] = {"counter-", 1, LIST_IN(Scenario, counter_count, counters)},
	[KIND_TYPE] = {"type-", 1, LIST_IN(Scenario, type_count, types)},
	[KIND_FEATURE] = {"feature-", 1, LIST_IN(Scenario, feature_count, features)},
	[KIND_PLACE] = {"place-", 1, LIST_IN(Scenario, place_count, places)},
	[KIND_WAY] = {"way-", 2, LIST_IN(Scenario, way_count, ways)},
	[KIND_MARKER] = {"marker-", 1, LIST_IN(Scenario, marker_count, markers)},
	[KIND_TRIGGER] = {"when-", 3, LIST_IN(Scenario, trigger_count, triggers)},
	[KIND_OBJECTIVE] = {"objective-", 3, LIST_IN(Scenario, objective_count, objectives)},
};

static size_t offset_of(Kind kind, int index)
{
	return kinds[kind].list.items + (size_t)index * kinds[kind].list.item_size;
}

static Span name_of(const Scenario *scenario, Kind kind, int index)
{
	return *(const Span *)((const char *)scenario + offset_of(kind, index));
}

void scenario_begin(Scenario *scenario, Board board)
{
	scenario->board = board;
	scenario->exit = board_has_far_road(&board) ? SOUTH : EAST;
	for (Arm arm = FOOT; arm < ARM_SLOTS; arm++)
		scenario_declare(scenario,
		                 &(Record){.kind = KIND_TYPE, .declared = span_of(arm_words.word[arm])});
	scenario->objectives[scenario->objective_count++] =
		(Objective){.name = span_of("exit"), .aim = AIM_EXIT, .edge = scenario->exit};
	scenario->objective_is_implied = true;
}

int scenario_find(const Scenario *scenario, Kind kind, Span name)
{
	for (int i = 0, count = name.length ? list_count(scenario, &kinds[kind].list) : 0; i < count;
	     i++)
		if (span_equal(name_of(scenario, kind, i), name))
			return i;
	return -1;
}

bool scenario_need(const Scenario *scenario, Kind kind, Span name, Error *error)
{
	Nearest nearest = {.slip = name};
	if (scenario_find(scenario, kind, name) >= 0)
		return true;
	for (int i = 0; i < list_count(scenario, &kinds[kind].list); i++)
		nearest_offer(&nearest, name_of(scenario, kind, i));
	error_set(error, BAD_INPUT, "there is no %s '%.*s'", kind_name(kind), SPAN_ARG(name));
	if (!nearest_suggest(&nearest, error))
		error_append(error, "; declare it with 'set %s%.*s ...'", kinds[kind].prefix,
		             SPAN_ARG(name));
	return false;
}

bool scenario_need_all(const Scenario *scenario, Kind kind, Span names, Origin origin, Error *error)
{
	while (names.length) {
		Span name = span_take_until(&names, ',');
		if (!scenario_need(scenario, kind, name, error))
			return fail_here(error, origin, name.at);
	}
	return true;
}

bool scenario_check_room(const Scenario *scenario, const Record *declaration, Error *error)
{
	Kind kind = declaration->kind;
	const ListLayout *list = &kinds[kind].list;
	int count = list_count(scenario, list);
	return (size_t)count * list->item_size < list->size ||
	       scenario_find(scenario, kind, declaration->declared) >= 0 ||
	       fail(error, "over the limit of %d %ss; remove one", count, kind_name(kind));
}

static void complete_type(UnitType *type, int index)
{
	if (index <= plain_type(WAGONS))
		type->arm = (Arm)(FOOT + index);
	if (!type->arm)
		type->arm = FOOT;
	if (!type->symbol)
		type->symbol = (UnitSymbol)type->arm;
}

void scenario_declare(Scenario *scenario, const Record *declaration)
{
	Kind kind = declaration->kind;
	if (kind == KIND_OBJECTIVE && scenario->objective_is_implied) {
		scenario->objective_count = 0;
		scenario->objective_is_implied = false;
	}
	int index = scenario_find(scenario, kind, declaration->declared);
	if (index < 0)
		index = (*(int *)((char *)scenario + kinds[kind].list.count))++;
	memcpy((char *)scenario + offset_of(kind, index), &declaration->declared,
	       kinds[kind].list.item_size);

	if (kind == KIND_TYPE)
		complete_type(&scenario->types[index], index);
	if (kind == KIND_TRIGGER)
		scenario->triggers_on[declaration->trigger.when] |= UINT32_C(1) << index;
	if (kind == KIND_OBJECTIVE && declaration->objective.edge)
		scenario->exit = declaration->objective.edge;
	else if (kind == KIND_OBJECTIVE && declaration->objective.aim == AIM_EXIT)
		scenario->exit_place = declaration->objective.place;
}

bool scenario_has(const Scenario *scenario, const Record *declaration)
{
	Kind kind = declaration->kind;
	int index = scenario_find(scenario, kind, declaration->declared);
	if (index < 0)
		return false;
	Record asked = *declaration, held = {.kind = kind};
	memcpy(&held.declared, (const char *)scenario + offset_of(kind, index),
	       kinds[kind].list.item_size);
	if (kind == KIND_TYPE)
		complete_type(&asked.type, index);
	if (kind == KIND_PLACE)
		asked.place.squares = board_clip(&scenario->board, asked.place.squares);
	Buffer a = {0}, b = {0};
	record_write(&asked, (Span){0}, &a);
	record_write(&held, (Span){0}, &b);
	bool is_same = span_equal(buffer_span(&a), buffer_span(&b));
	buffer_free(&a);
	buffer_free(&b);
	return is_same;
}

Span scenario_noun(const Scenario *scenario, Noun noun, int count)
{
	static const struct {
		const char *one, *many;
		Maybe stand_in; /* the noun whose word is used if the scenario gives none for this one */
	} usual[NOUN_COUNT] = {
		[NOUN_COMPANY] = {"company", "companies", {0}},
		[NOUN_TROOP] = {"troop", "troops", {0}},
		[NOUN_GUN] = {"gun", "guns", {0}},
		[NOUN_WAGON] = {"wagon", "wagons", {0}},
		[NOUN_REGIMENT] = {"regiment", "regiments", {0}},
		[NOUN_SQUADRON] = {"squadron", "squadrons", {0}},
		[NOUN_BATTERY] = {"battery", "batteries", {0}},
		[NOUN_TRAIN] = {"train", "trains", {0}},
		[NOUN_BRIGADE] = {"brigade", "brigades", {0}},
		[NOUN_DIVISION] = {"division", "divisions", {0}},
		[NOUN_ENEMY_CAVALRY] = {"troop of cavalry", "troops of cavalry", {0}},
		[NOUN_DUSK] = {"dusk", "dusk", {0}},
		[NOUN_FORMED] = {"formed", "formed", {0}},
		[NOUN_WOODS] = {"woods", "woods", {0}},
		[NOUN_ROAD] = {"road", "roads", {0}},
		[NOUN_TRAIL] = {"trail", "trails", {0}},
		[NOUN_FIELD] = {"field", "fields", {0}},
		[NOUN_HILL] = {"hill", "hills", {0}},
		[NOUN_RIVER] = {"river", "rivers", {0}},
		[NOUN_BRIDGE] = {"bridge", "bridges", {0}},
		[NOUN_FORD] = {"ford", "fords", {0}},
		[NOUN_ENEMY_INFANTRY] = {"company", "companies", {true, NOUN_COMPANY}},
		[NOUN_ENEMY_GUN] = {"gun", "guns", {true, NOUN_GUN}},
		[NOUN_DUST] = {"dust", "dust", {0}},
		[NOUN_INFANTRY] = {"infantry", "infantry", {true, NOUN_ENEMY_INFANTRY}},
		[NOUN_CAVALRY] = {"cavalry", "cavalry", {true, NOUN_ENEMY_CAVALRY}},
		[NOUN_SHORT_INFANTRY] = {"co.", "cos.", {true, NOUN_ENEMY_INFANTRY}},
		[NOUN_SHORT_CAVALRY] = {"cav.", "cav.", {true, NOUN_ENEMY_CAVALRY}},
		[NOUN_SHORT_BRIGADE] = {"Bde", "Bdes", {true, NOUN_BRIGADE}},
	};
	for (Maybe next = just(noun); next.given; next = usual[next.value].stand_in) {
		int index = scenario_find(scenario, KIND_WORD, span_of(noun_words.word[next.value]));
		const Wording *word = &scenario->words[max_int(index, 0)];
		if (index >= 0)
			return count != 1 && word->many.length ? word->many : word->one;
	}
	return span_of(count == 1 ? usual[noun].one : usual[noun].many);
}

int mustered_type(const Scenario *scenario, const UnitRecord *unit)
{
	if (unit->type.length)
		return scenario_find(scenario, KIND_TYPE, unit->type);
	return plain_type(unit->guns ? GUNS : FOOT);
}

bool list_has(Span list, Span name)
{
	while (list.length)
		if (span_equal(span_take_until(&list, ','), name))
			return true;
	return false;
}

int list_length(Span list)
{
	int length = 0;
	for (; list.length; span_take_until(&list, ','))
		length++;
	return length;
}

bool has_aim(const Scenario *scenario, Aim aim)
{
	for (int i = 0; i < scenario->objective_count; i++)
		if (scenario->objectives[i].aim == aim)
			return true;
	return false;
}

Compass place_edge(Span name)
{
	Span point = span_take_until(&name, '-');
	int edge = span_is(name, "edge") ? words_find(&compass_words, point) : -1;
	return edge < 0 ? NO_COMPASS : (Compass)edge;
}

GoalKind place_crossing(Span name)
{
	for (GoalKind kind = GOAL_BRIDGE; kind <= GOAL_SOUTH_FORD; kind++)
		if (span_is(name, goal_words.word[kind]))
			return kind;
	return NO_GOAL;
}

/* ---- The `set KIND-NAME` lines of a rules file ---- */

enum { MOST_FIELDS = 16, MAX_WORD_BYTES = 60 };

Kind declared_kind(Span name)
{
	for (Kind kind = KIND_WORD; name.length && is_declaration(kind); kind++)
		if (to_lower(name.at[0]) == kinds[kind].prefix[0] && span_starts(name, kinds[kind].prefix))
			return kind;
	return KIND_NONE;
}

/* Strength is counted in these, so each needs its plural. */
static bool is_a_measure(Span name)
{
	int noun = words_find(&noun_words, name);
	return (noun >= NOUN_COMPANY && noun <= NOUN_WAGON) ||
	       (noun >= NOUN_ENEMY_INFANTRY && noun <= NOUN_ENEMY_GUN);
}

/* "man, men" */
static bool read_wording(const Setting *setting, Wording *word, Error *error)
{
	span_split(setting->value, ',', &word->one, &word->many);
	word->one = span_trim(word->one);
	word->many = span_trim(word->many);
	if (!word->one.length || word->one.length > MAX_WORD_BYTES ||
	    word->many.length > MAX_WORD_BYTES || (!word->many.length && is_a_measure(word->name)))
		return fail_at(error, setting->origin, setting->value.at,
		               "give a word and its plural, of %d bytes at most, as in: man, men",
		               MAX_WORD_BYTES);
	return true;
}

/* Takes the next word off *text if it has no key. */
static Span take_bare_word(Span *text)
{
	Span rest = *text, word = span_take_word(&rest);
	if (span_has(word, '='))
		return (Span){0};
	*text = rest;
	return word;
}

/* A trigger takes a number or a place, and an objective an edge or a place. */
static bool is_for_next_field(const Field *field, Span word)
{
	if (field->form == FORM_COUNT)
		return !is_digit(word.at[0]);
	return field->form == FORM_WORD && field->words == &compass_words &&
	       words_find(&compass_words, word) < 0;
}

static bool read_fields(const Setting *setting, Record *record, Error *error)
{
	const Field *field = record_types[record->kind].fields + 1;
	const Field *last_bare = field + kinds[record->kind].bare_fields - 1;
	Field keyed[MOST_FIELDS + 1] = {0};
	size_t count = 0;
	Span text = setting->value;
	for (Span word; field <= last_bare && (word = take_bare_word(&text)).length; field++) {
		if (field < last_bare && is_for_next_field(field, word))
			keyed[count++] = *field++;
		if (!field_read(field, word, setting->origin, record, error))
			return false;
	}
	for (; field->key; field++)
		keyed[count++] = *field;

	Span rest = text, stray = span_take_word(&rest);
	while (span_has(stray, '='))
		stray = span_take_word(&rest);
	if (stray.length && stray.at[0] != '#')
		return fail_at(error, setting->origin, stray.at,
		               "'%.*s' is not key=value; write '_' for a blank in a title, and leave no "
		               "blank beside '=' or ','",
		               SLIP_ARG(stray));
	return fields_read(keyed, kind_name(record->kind), &text, setting->origin, record, error);
}

bool declaration_read(const Setting *setting, Record *record, Error *error)
{
	Kind kind = declared_kind(setting->name);
	*record = (Record){.kind = kind};
	Span name = span_from(setting->name, strlen(kinds[kind].prefix));
	if (!field_read(record_types[kind].fields, name, setting->origin, record, error))
		return false;
	if (kind == KIND_WORD)
		return read_wording(setting, &record->word, error);
	bool is_withdrawn = span_is(setting->value, "none");
	if (!is_withdrawn && !read_fields(setting, record, error))
		return false;
	/* A withdrawn trigger's table is still in the rules, and is still checked. */
	if (kind == KIND_TRIGGER && !record->trigger.when)
		record->trigger.when = is_withdrawn ? NEVER : AS_SOON_AS;
	else if (is_withdrawn)
		record->kind = KIND_NONE;
	return true;
}
