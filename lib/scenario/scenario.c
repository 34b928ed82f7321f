#include "scenario/scenario.h"

/* Where a Scenario keeps the declarations of one kind. */
typedef struct {
	size_t count, items, item_size;
	int most;
} List;

#define LIST(count, items) \
	{ \
		offsetof(Scenario, count), offsetof(Scenario, items), sizeof(((Scenario *)0)->items[0]), \
			(int)COUNT_OF(((Scenario *)0)->items) \
	}

static const List lists[] = {
	[KIND_WORD] = LIST(word_count, words),
	[KIND_COUNTER] = LIST(counter_count, counters),
	[KIND_TYPE] = LIST(type_count, types),
	[KIND_FEATURE] = LIST(feature_count, features),
	[KIND_PLACE] = LIST(place_count, places),
	[KIND_WAY] = LIST(way_count, ways),
	[KIND_MARKER] = LIST(marker_count, markers),
	[KIND_TRIGGER] = LIST(trigger_count, triggers),
	[KIND_OBJECTIVE] = LIST(objective_count, objectives),
};

static int count_of(const Scenario *scenario, Kind kind)
{
	return *(const int *)((const char *)scenario + lists[kind].count);
}

static size_t offset_of(Kind kind, int index)
{
	return lists[kind].items + (size_t)index * lists[kind].item_size;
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
	for (int i = 0, count = name.length ? count_of(scenario, kind) : 0; i < count; i++)
		if (span_equal(name_of(scenario, kind, i), name))
			return i;
	return -1;
}

bool scenario_need(const Scenario *scenario, Kind kind, Span name, Error *error)
{
	Nearest nearest = {.slip = name};
	if (scenario_find(scenario, kind, name) >= 0)
		return true;
	for (int i = 0; i < count_of(scenario, kind); i++)
		nearest_offer(&nearest, name_of(scenario, kind, i));
	error_set(error, BAD_INPUT, "there is no %s '%.*s'", kind_name(kind), SPAN_ARG(name));
	if (!nearest_suggest(&nearest, error))
		error_append(error, "; declare it with 'set %s-%.*s ...'",
		             kind == KIND_TRIGGER ? "when" : kind_name(kind), SPAN_ARG(name));
	return false;
}

bool scenario_check_room(const Scenario *scenario, const Record *declaration, Error *error)
{
	Kind kind = declaration->kind;
	return count_of(scenario, kind) < lists[kind].most ||
	       scenario_find(scenario, kind, declaration->declared) >= 0 ||
	       fail(error, "over the limit of %d %ss; remove one", lists[kind].most, kind_name(kind));
}

static void complete_type(UnitType *type, int index)
{
	static const UnitSymbol symbols[ARM_SLOTS] = {[FOOT] = FOOT_SYMBOL,
	                                              [HORSE] = HORSE_SYMBOL,
	                                              [GUNS] = GUNS_SYMBOL,
	                                              [WAGONS] = WAGONS_SYMBOL};
	if (index <= plain_type(WAGONS))
		type->arm = (Arm)(FOOT + index);
	if (!type->arm)
		type->arm = FOOT;
	if (!type->symbol)
		type->symbol = symbols[type->arm];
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
		index = (*(int *)((char *)scenario + lists[kind].count))++;
	memcpy((char *)scenario + offset_of(kind, index), &declaration->declared,
	       lists[kind].item_size);

	if (kind == KIND_TYPE)
		complete_type(&scenario->types[index], index);
	if (kind == KIND_TRIGGER)
		scenario->occasions |= 1U << declaration->trigger.when;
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
	memcpy(&held.declared, (const char *)scenario + offset_of(kind, index), lists[kind].item_size);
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

/* The noun whose word is used if the scenario gives none for this one; or NOUN_COUNT. */
static Noun stand_in(Noun noun)
{
	switch (noun) {
	case NOUN_ENEMY_INFANTRY:
		return NOUN_COMPANY;
	case NOUN_ENEMY_GUN:
		return NOUN_GUN;
	case NOUN_INFANTRY:
	case NOUN_SHORT_INFANTRY:
		return NOUN_ENEMY_INFANTRY;
	case NOUN_CAVALRY:
	case NOUN_SHORT_CAVALRY:
		return NOUN_ENEMY_CAVALRY;
	case NOUN_SHORT_BRIGADE:
		return NOUN_BRIGADE;
	default:
		return NOUN_COUNT;
	}
}

Span scenario_noun(const Scenario *scenario, Noun noun, int count)
{
	static const char *const usual[NOUN_COUNT][2] = {
		[NOUN_COMPANY] = {"company", "companies"},
		[NOUN_TROOP] = {"troop", "troops"},
		[NOUN_GUN] = {"gun", "guns"},
		[NOUN_WAGON] = {"wagon", "wagons"},
		[NOUN_REGIMENT] = {"regiment", "regiments"},
		[NOUN_SQUADRON] = {"squadron", "squadrons"},
		[NOUN_BATTERY] = {"battery", "batteries"},
		[NOUN_TRAIN] = {"train", "trains"},
		[NOUN_BRIGADE] = {"brigade", "brigades"},
		[NOUN_DIVISION] = {"division", "divisions"},
		[NOUN_ENEMY_CAVALRY] = {"troop of cavalry", "troops of cavalry"},
		[NOUN_DUSK] = {"dusk", "dusk"},
		[NOUN_FORMED] = {"formed", "formed"},
		[NOUN_WOODS] = {"woods", "woods"},
		[NOUN_ROAD] = {"road", "roads"},
		[NOUN_TRAIL] = {"trail", "trails"},
		[NOUN_FIELD] = {"field", "fields"},
		[NOUN_HILL] = {"hill", "hills"},
		[NOUN_RIVER] = {"river", "rivers"},
		[NOUN_BRIDGE] = {"bridge", "bridges"},
		[NOUN_FORD] = {"ford", "fords"},
		[NOUN_ENEMY_INFANTRY] = {"company", "companies"},
		[NOUN_ENEMY_GUN] = {"gun", "guns"},
		[NOUN_DUST] = {"dust", "dust"},
		[NOUN_INFANTRY] = {"infantry", "infantry"},
		[NOUN_CAVALRY] = {"cavalry", "cavalry"},
		[NOUN_SHORT_INFANTRY] = {"co.", "cos."},
		[NOUN_SHORT_CAVALRY] = {"cav.", "cav."},
		[NOUN_SHORT_BRIGADE] = {"Bde", "Bdes"},
	};
	Noun next = noun;
	do {
		int index = scenario_find(scenario, KIND_WORD, span_of(noun_words.word[next]));
		if (index >= 0) {
			const Wording *word = &scenario->words[index];
			return count != 1 && word->many.length ? word->many : word->one;
		}
		next = stand_in(next);
	} while (next != NOUN_COUNT);
	return span_of(usual[noun][count != 1]);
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

Compass place_edge(Span name)
{
	Span point, rest;
	span_split(name, '-', &point, &rest);
	int edge = span_is(rest, "edge") ? words_find(&compass_words, point) : -1;
	return edge < 0 ? NO_COMPASS : (Compass)edge;
}

GoalKind place_crossing(Span name)
{
	int kind = words_find(&goal_words, name);
	return kind >= GOAL_BRIDGE && kind <= GOAL_SOUTH_FORD ? (GoalKind)kind : NO_GOAL;
}

Area board_clip(const Board *board, Area area)
{
	Area whole = area_between(square_at(1, 1), square_at(board->columns, board->rows));
	for (size_t column = 0; column < COUNT_OF(area.rows); column++)
		area.rows[column] &= whole.rows[column];
	return area;
}
