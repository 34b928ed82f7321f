#include "rules/settings.h"

#include "log/field.h"
#include "text/number.h"

enum { MAX_STEP_TURNS = 99, MAX_MODIFIER = 99, MAX_NAME_BYTES = 120 };

static bool read_ratio(const Field *field, Span text, void *member)
{
	(void)field;
	Ratio *ratio = member;
	Span over, under;
	if (text.length && text.at[text.length - 1] == '%') {
		over = span_head(text, text.length - 1);
		under = span_of("100");
	} else if (!span_split(text, '/', &over, &under) && !span_split(text, ':', &over, &under)) {
		under = span_of("1");
	}
	return number_int(span_trim(over), 0, MAX_TROOPS, &ratio->over) &&
	       number_int(span_trim(under), 1, MAX_TROOPS, &ratio->under);
}

static bool read_unit_number(Span word, int *number)
{
	*number = BATTERY;
	return span_is(word, "bty") || number_int(word, 1, MAX_REGIMENTS, number);
}

static bool read_column(const Field *field, Span text, void *member)
{
	(void)field;
	Column *column = member;
	bool listed[BATTERY + 1] = {false};
	column->count = 0;
	for (Span word; (word = span_take_word(&text)).length;) {
		int number;
		if (!read_unit_number(word, &number) || listed[number])
			return false;
		listed[number] = true;
		column->number[column->count++] = number;
	}
	return column->count > 0;
}

static bool read_versus(const Field *field, Span text, void *member)
{
	(void)field;
	Versus *versus = member;
	for (Tactic tactic = SKIRMISH; tactic < TACTIC_SLOTS; tactic++) {
		Span word = span_take_word(&text);
		Maybe *cell = &versus->against[tactic];
		*cell = (Maybe){.given = !span_is(word, "NC")};
		if (cell->given && !number_int(word, -MAX_MODIFIER, MAX_MODIFIER, &cell->value))
			return false;
	}
	return !span_trim(text).length;
}

static bool read_name(const Field *field, Span text, void *member)
{
	(void)field;
	*(Span *)member = text;
	return text.length > 0 && text.length <= MAX_NAME_BYTES;
}

static bool read_turns(const Field *field, Span text, void *member)
{
	*(int *)member = 0;
	return span_is(text, "auto") || int_type.read(field, text, member);
}

static bool read_entries(const Field *field, Span text, void *member)
{
	*(Entries *)member = (Entries){0};
	return span_is(text, "auto") || entries_type.read(field, text, member);
}

static const ValueType ratio = {read_ratio, NULL, "a fraction such as 4/5, or 80%"};
static const ValueType column = {read_column, NULL,
                                 "regiments 1 to 9 and bty, each once, such as: 1 2 bty 3 4"};
static const ValueType versus = {read_versus, NULL, "eight modifiers, each a number or NC"};
static const ValueType name = {read_name, NULL, "some text, of 120 bytes at most"};
static const ValueType turns = {read_turns, NULL, "auto, or a number from 1 to 9999"};
static const ValueType entries = {read_entries, NULL,
                                  "auto, or squares of column A, the road's first: A2,A1,A4"};

/* clang-format off */
#define SET(key, member, ...) FIELD(key, Settings, member, OPTIONAL, __VA_ARGS__)
#define TIME AS_INT(1, MAX_STEP_TURNS)
#define AMOUNT AS_INT(0, MAX_TROOPS)
#define SOME AS_INT(1, MAX_TROOPS)
#define MODIFIER AS_INT(-MAX_MODIFIER, MAX_MODIFIER)

static const Field general[] = {
	SET("title", title, AS(name)),
	SET("our-side", our_side, AS(name)),
	SET("enemy-side", enemy_side, AS(name)),
	SET("board", board, AS(board_type)),
	SET("entries", entries, AS(entries)),
	SET("turns", turns, AS(turns), .least = 1, .most = MAX_TURNS),
	SET("turns-base", turns_base, AMOUNT),
	SET("turns-a-column", turns_a_column, AS_INT(0, MAX_STEP_TURNS)),
	SET("dawn", dawn, AS(clock_type)),
	SET("turn-minutes", turn_minutes, AS_INT(1, MINUTES_A_DAY)),
	SET("brigades", brigades, AS_INT(1, MAX_BRIGADES)),
	SET("column", column, AS(column)),
	SET("victory", victory, AS(ratio)),
	SET("draw", draw, AS(ratio)),

	SET("time-road", time[FOOT][BY_ROAD], TIME),
	SET("time-trail", time[FOOT][BY_TRAIL], TIME),
	SET("time-country", time[FOOT][BY_COUNTRY], TIME),
	SET("time-bridge", time[FOOT][BY_BRIDGE], TIME),
	SET("time-ford", time[FOOT][BY_FORD], TIME),
	SET("guns-time-road", time[GUNS][BY_ROAD], TIME),
	SET("guns-time-trail", time[GUNS][BY_TRAIL], TIME),
	SET("guns-time-country", time[GUNS][BY_COUNTRY], TIME),
	SET("guns-time-bridge", time[GUNS][BY_BRIDGE], TIME),
	SET("guns-time-ford", time[GUNS][BY_FORD], TIME),
	SET("time-unknown", time_unknown, TIME),
	SET("pass-road", pass_road, SOME),
	SET("pass-other", pass_other, SOME),
	SET("reorder-turns", reorder_turns, AMOUNT),
	SET("reorder-units", reorder_units, SOME),

	SET("leader-units", leader_units, SOME),
	SET("enemy-leader-companies", enemy_leader_companies, SOME),
	SET("withdraw-odds", withdraw_odds, AS(ratio)),
	SET("regiments-deployed", regiments_deployed, AS_INT(1, MAX_UNITS)),
	SET("guns-on-trail", guns_on_trail, SOME),
	SET("guns-on-road", guns_on_road, SOME),
	SET("gun-strength", gun_strength, SOME),
	SET("odds-1", odds[0], AS(ratio)),
	SET("odds-2", odds[1], AS(ratio)),
	SET("odds-3", odds[2], AS(ratio)),
	SET("modifier-green", morale_modifier[GREEN], MODIFIER),
	SET("modifier-seasoned", morale_modifier[SEASONED], MODIFIER),
	SET("modifier-veteran", morale_modifier[VETERAN], MODIFIER),
	SET("modifier-spent", spent_modifier, MODIFIER),
	SET("modifier-hill", modifier[MOD_HILL], MODIFIER),
	SET("modifier-river", modifier[MOD_RIVER], MODIFIER),
	SET("modifier-flank", modifier[MOD_FLANK], MODIFIER),
	SET("modifier-surprise", modifier[MOD_SURPRISE], MODIFIER),
	SET("modifier-seized", modifier[MOD_SEIZED], MODIFIER),
	SET("first-round-loss", first_round_loss, AMOUNT),
	SET("spent-at", spent_at, AS(ratio)),
	SET("enemy-breaks-at", enemy_breaks_at, AS(ratio)),
	SET("enemy-rounds", enemy_rounds, SOME),
	SET("crossing-rounds", crossing_rounds, SOME),
	SET("strike-turn", strike_turn, AS_INT(0, MAX_TURNS)),

	SET("versus-skirmish", versus[SKIRMISH], AS(versus)),
	SET("versus-attack-en-echelon", versus[ATTACK_EN_ECHELON], AS(versus)),
	SET("versus-stand-fast", versus[STAND_FAST], AS(versus)),
	SET("versus-withdraw", versus[WITHDRAW], AS(versus)),
	SET("versus-frontal-assault", versus[FRONTAL_ASSAULT], AS(versus)),
	SET("versus-commit-reserve", versus[COMMIT_RESERVE], AS(versus)),
	SET("versus-turn-flank", versus[TURN_FLANK], AS(versus)),
	SET("versus-refuse-flank", versus[REFUSE_FLANK], AS(versus)),
};

/* These are followed by a brigade's number: column-2. A name may be a unit's: name-2/bty. */
static const Field of_a_brigade[] = {
	FIELD("name", BrigadeSettings, name, OPTIONAL, AS(name)),
	FIELD("column", BrigadeSettings, column, OPTIONAL, AS(column)),
	FIELD("entry", BrigadeSettings, entry, OPTIONAL, AS(square_type)),
	FIELD("goal", BrigadeSettings, goal, OPTIONAL, AS(goal_type)),
};
static const Field of_a_unit = {.key = "name", AS(name)};
/* clang-format on */

static const Field *find(const Field *fields, size_t count, Span key)
{
	for (size_t i = 0; i < count; i++)
		if (key.length == fields[i].key_length && span_is(key, fields[i].key))
			return &fields[i];
	return NULL;
}

static bool refuse_name(const Setting *setting, Error *error)
{
	Nearest nearest = {.slip = setting->name};
	for (size_t i = 0; i < COUNT_OF(general); i++)
		nearest_offer(&nearest, span_of(general[i].key));
	error_set(error, BAD_INPUT, "unknown setting '%.*s'", SPAN_ARG(span_head(setting->name, 60)));
	error_locate(error, setting->origin, setting->name.at);
	if (!nearest_suggest(&nearest, error))
		error_append(error, "; 'roll --show settings' lists them");
	return false;
}

bool settings_read(Settings *settings, const Setting *setting, Error *error)
{
	Span stem, whose;
	UnitId unit;
	int brigade;
	const Field *field;
	void *base = settings;
	span_split(setting->name, '-', &stem, &whose);

	if (span_is(stem, "name") && unit_parse(whose, &unit)) {
		field = &of_a_unit;
		base = &settings->brigade[unit.brigade - 1].unit_names[unit.number - 1];
	} else if ((field = find(of_a_brigade, COUNT_OF(of_a_brigade), stem)) != NULL &&
	           number_int(whose, 1, MAX_BRIGADES, &brigade)) {
		base = &settings->brigade[brigade - 1];
	} else {
		field = find(general, COUNT_OF(general), setting->name);
	}
	if (!field)
		return refuse_name(setting, error);
	return field_read(field, setting->value, setting->origin, base, error);
}
