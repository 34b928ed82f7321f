/* Every setting of a rules file, and how its value is read. */
#include "scenario/scenario.h"

enum { MAX_NAME_BYTES = 120, MAX_STORM_ROUNDS = 9 };

static bool read_ratio(const Field *field, Span text, void *member)
{
	Ratio *ratio = member;
	Span over, under;
	if (span_is(text, "never") && field->offset == offsetof(Settings, spent_at))
		text = span_of("0");
	if (text.length && text.at[text.length - 1] == '%') {
		over = span_head(text, text.length - 1);
		under = span_of("100");
	} else if (!span_split(text, '/', &over, &under) && !span_split(text, ':', &over, &under)) {
		under = span_of("1");
	}
	return number_int(span_trim(over), 0, MAX_TROOPS, &ratio->over) &&
	       number_int(span_trim(under), 1, MAX_TROOPS, &ratio->under);
}

static bool read_column(const Field *field, Span text, void *member)
{
	(void)field;
	Column *column = member;
	bool listed[BRIGADE_SLOTS + 1] = {false};
	column->count = 0;
	for (Span word; (word = span_take_word(&text)).length;) {
		struct ColumnEntry unit = {.number = BTY_NUMBER};
		Span number;
		if (span_split(word, ':', &number, &unit.type) && !is_declared_name(unit.type))
			return false;
		if ((!span_is(number, "bty") && !number_int(number, 1, MAX_UNIT_DIGIT, &unit.number)) ||
		    listed[unit.number])
			return false;
		listed[unit.number] = true;
		column->units[column->count++] = unit;
	}
	return column->count > 0;
}

static bool read_start(const Field *field, Span text, void *member)
{
	(void)field;
	Start *start = member;
	*start = (Start){.later = span_is(text, "later")};
	if (text.length == 1 && is_letter(text.at[0]))
		start->road_column = to_upper(text.at[0]) - 'A' + 1;
	return start->later || span_is(text, "off") ||
	       (location_parse(text, &start->location) && start->location.square) ||
	       (start->road_column && start->road_column <= MAX_COLUMNS);
}

static bool read_yes_or_no(const Field *field, Span text, void *member)
{
	(void)field;
	*(bool *)member = span_is(text, "yes");
	return *(bool *)member || span_is(text, "no") || span_is(text, "none");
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
	return span_is(text, "auto") || number_int(text, 1, field->most, member);
}

static bool read_general(const Field *field, Span text, void *member)
{
	*(int *)member = 0;
	return span_is(text, "none") || span_is(text, "no") || number_int(text, 1, field->most, member);
}

static bool read_fights(const Field *field, Span text, void *member)
{
	*(bool *)member = span_is(text, field->flag);
	return *(bool *)member || span_is(text, "house");
}

static bool read_entries(const Field *field, Span text, void *member)
{
	*(Entries *)member = (Entries){0};
	return span_is(text, "auto") || entries_type.read(field, text, member);
}

static bool read_crossings(const Field *field, Span text, void *member)
{
	(void)field;
	static const Field keys[] = {
		FIELD("bridge", Crossings, bridge, OPTIONAL, AS(bridge_rows_type)),
		FIELD("fords", Crossings, fords, OPTIONAL, AS(ford_rows_type)),
		{0},
	};
	Error ignored;
	bool is_given = !span_is(text, "auto");
	*(Crossings *)member = (Crossings){.bridge.given = is_given, .fords.given = is_given};
	return !is_given || span_is(text, "none") ||
	       fields_read(keys, "crossings", &text, (Origin){.text = text}, member, &ignored);
}

static const ValueType crossings = {
	read_crossings, NULL, "auto, none, or the numbers of rows, as in: bridge=2,3 fords=1,4"};
static const ValueType ratio = {read_ratio, NULL, "a fraction such as 4/5, or 80%"};
static const ValueType column = {
	read_column, NULL,
	"units 1 to 9 and bty, each once, and each with its type unless it is foot, such as: 1:horse 2 bty 3:wagons"};
static const ValueType start = {
	read_start, NULL,
	"off, later, a square such as C2, a far bank such as D2e, or a column such as C for the road there"};
static const ValueType yes_or_no = {read_yes_or_no, NULL, "yes or no"};
static const ValueType versus = {read_versus, NULL, "eight modifiers, each a number or NC"};
static const ValueType name = {read_name, NULL, "some text, of 120 bytes at most"};
static const ValueType turns = {read_turns, NULL, "auto, or a number from 1 to 9999"};
static const ValueType his_brigade = {read_general, NULL,
                                      "the number of the brigade that he begins with, or none"};
static const ValueType fights = {read_fights, NULL, "house or as-printed"};
static const ValueType entries = {
	read_entries, NULL, "auto, or up to 9 squares on the edge, the road's first: A2,A1,A4"};

/* clang-format off */
#define SET(key, member, ...) FIELD(key, Settings, member, OPTIONAL, __VA_ARGS__)
#define TIME AS_INT(1, MAX_STEP_TURNS)
#define AMOUNT AS_INT(0, MAX_TROOPS)
#define SOME AS_INT(1, MAX_TROOPS)
#define MODIFIER AS_INT(-MAX_MODIFIER, MAX_MODIFIER)

#define FACES AS_INT(0, 6)
#define MUSTER(key, member, ...) FIELD(key, MusterSettings, member, OPTIONAL, __VA_ARGS__)
#define TIMES(prefix, member, ...) \
	SET(prefix "road", member[BY_ROAD], __VA_ARGS__), \
	SET(prefix "trail", member[BY_TRAIL], __VA_ARGS__), \
	SET(prefix "country", member[BY_COUNTRY], __VA_ARGS__), \
	SET(prefix "bridge", member[BY_BRIDGE], __VA_ARGS__), \
	SET(prefix "ford", member[BY_FORD], __VA_ARGS__)

static const Field of_the_muster[] = {
	MUSTER("board", board, AS(board_type)),
	MUSTER("entries", entries, AS(entries)),
	MUSTER("river", river, AS(river_type)),
	MUSTER("crossings", crossings, AS(crossings)),
	MUSTER("turns", turns, AS(turns), .most = MAX_TURNS),
	MUSTER("turns-base", turns_base, AMOUNT),
	MUSTER("turns-a-column", turns_a_column, AS_INT(0, MAX_STEP_TURNS)),
	MUSTER("brigades", brigades, AS_INT(1, MAX_BRIGADES)),
	MUSTER("column", column, AS(column)),
	MUSTER("general", general, AS(his_brigade), .most = MAX_BRIGADES),
	MUSTER("reach", reach, AS_INT(0, MAX_INCHES)),
	MUSTER("fog", fog, AS(yes_or_no)),
	MUSTER("fights", as_printed, AS(fights), .flag = "as-printed"),
	{0},
};

static const Field in_play[] = {
	SET("title", title, AS(name)),
	SET("our-side", our_side, AS(name)),
	SET("enemy-side", enemy_side, AS(name)),
	SET("our-colour", our_colour, AS_WORD(colour_words)),
	SET("enemy-colour", enemy_colour, AS_WORD(colour_words)),
	SET("dawn", dawn, FORM_CLOCK),
	SET("turn-minutes", turn_minutes, AS_INT(1, MINUTES_A_DAY)),
	SET("victory", victory, AS(ratio)),
	SET("draw", draw, AS(ratio)),

	TIMES("time-", time[FOOT], TIME),
	TIMES("guns-time-", time[GUNS], TIME),
	TIMES("horse-time-", time[HORSE], TIME),
	TIMES("wagons-time-", time[WAGONS], TIME),
	TIMES("delay-", delay, AS_INT(0, MAX_STEP_TURNS)),
	SET("time-enemy", time_enemy, AS_INT(0, MAX_STEP_TURNS)),
	SET("cautious-range", cautious_range, AMOUNT),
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

	SET("stances", stances, AS(yes_or_no)),
	SET("storm-rounds", storm_rounds, AS_INT(1, MAX_STORM_ROUNDS)),
	SET("modifier-storm", modifier[MOD_STORM], MODIFIER),
	SET("modifier-outflank", modifier[MOD_OUTFLANK], MODIFIER),
	SET("outflank-units", outflank_units, SOME),
	SET("bombard-hits", bombard_hits, FACES),
	SET("bombard-guns", bombard_guns, AS_INT(0, MAX_THROWS)),
	SET("bombard-risk", bombard_risk, FACES),
	SET("bombard-risk-guns", bombard_risk_guns, FACES),
	SET("bypass-risk", bypass_risk, FACES),
	SET("fire-loss", fire_loss, AMOUNT),
	SET("threat-report", threat_report, AMOUNT),
	SET("threat-unit", threat_unit, AMOUNT),
	SET("ask-at-forks", ask_at_forks, AS(yes_or_no)),
	SET("ask-above", ask_above, AMOUNT),
	SET("ask-within", ask_within, AMOUNT),
	SET("ask-every", ask_every, AMOUNT),
	SET("ask-after-losing", ask_after_losing, AMOUNT),

	SET("ride-way", ride_way, AS_INT(1, 9)),
	SET("ride-country", ride_country, AS_INT(1, 9)),
	SET("astray", astray, FACES),
	SET("astray-turns", astray_turns, TIME),
	SET("sight", sight, AMOUNT),
	SET("sight-hill", sight_hill, AMOUNT),
	SET("sight-dust", sight_dust, AMOUNT),
	SET("earshot", earshot, AMOUNT),
	SET("scouts-pass", scouts_pass, AMOUNT),
	SET("hopeless-odds", hopeless_odds, AS(ratio)),

	SET("campaign-victory", campaign_victory, AS_INT(0, MAX_SCORE)),
	SET("campaign-draw", campaign_draw, AS_INT(0, MAX_SCORE)),
	SET("lighten-per", lighten_per, AMOUNT),
	SET("honour-at", honour_at, SOME),

	SET("versus-skirmish", versus[SKIRMISH], AS(versus)),
	SET("versus-attack-en-echelon", versus[ATTACK_EN_ECHELON], AS(versus)),
	SET("versus-stand-fast", versus[STAND_FAST], AS(versus)),
	SET("versus-withdraw", versus[WITHDRAW], AS(versus)),
	SET("versus-frontal-assault", versus[FRONTAL_ASSAULT], AS(versus)),
	SET("versus-commit-reserve", versus[COMMIT_RESERVE], AS(versus)),
	SET("versus-turn-flank", versus[TURN_FLANK], AS(versus)),
	SET("versus-refuse-flank", versus[REFUSE_FLANK], AS(versus)),
	{0},
};

/* These are followed by a brigade's number: column-2. A name may be a unit's: name-2/bty. */
static const Field of_a_brigade[] = {
	FIELD("name", BrigadeSettings, name, OPTIONAL, AS(name)),
	FIELD("column", BrigadeSettings, column, OPTIONAL, AS(column)),
	FIELD("entry", BrigadeSettings, entry, OPTIONAL, FORM_SQUARE),
	FIELD("start", BrigadeSettings, start, OPTIONAL, AS(start)),
	FIELD("goal", BrigadeSettings, goal, OPTIONAL, FORM_GOAL),
	FIELD("pinned", BrigadeSettings, pinned, OPTIONAL, AS(yes_or_no)),
	FIELD("scouts", BrigadeSettings, scouts, OPTIONAL, AS(yes_or_no)),
	{0},
};
static const Field of_a_unit[] = {
	FIELD("name", BrigadeSettings, unit_names, OPTIONAL, AS(name)), {0}};
/* clang-format on */

static bool refuse_name(Span slip, Origin origin, Error *error)
{
	Nearest nearest = {.slip = slip};
	for (const Field *field = in_play; field->key; field++)
		nearest_offer(&nearest, span_of(field->key));
	for (const Field *field = of_the_muster; field->key; field++)
		nearest_offer(&nearest, span_of(field->key));
	fail_at(error, origin, slip.at, "unknown setting '%.*s'", SLIP_ARG(slip));
	if (!nearest_suggest(&nearest, error))
		error_append(error, "; 'vedette help settings' lists them");
	return false;
}

/* The field of a muster setting, and how far into a MusterSettings its owner lies. */
static const Field *find_for_muster(Span key, size_t *owner)
{
	Span whose = key, stem = span_take_until(&whose, '-');
	UnitId id;
	*owner = 0;
	if (!unit_or_brigade_parse(whose, &id))
		return field_find(of_the_muster, key);
	*owner = offsetof(MusterSettings, brigade) + (size_t)(id.brigade - 1) * sizeof(BrigadeSettings);
	if (!id.number)
		return field_find(of_a_brigade, stem);
	*owner += (size_t)(id.number - 1) * sizeof(Span);
	return field_find(of_a_unit, stem);
}

bool setting_is_for_muster(Span key)
{
	return find_for_muster(key, &(size_t){0}) != NULL;
}

bool settings_read(Settings *settings, MusterSettings *muster, const Setting *setting, Error *error)
{
	size_t owner;
	const Field *field = field_find(in_play, setting->name);
	if (field)
		return field_read(field, setting->value, setting->origin, settings, error);
	if (!(field = find_for_muster(setting->name, &owner)))
		return refuse_name(setting->name, setting->origin, error);
	return field_read(field, setting->value, setting->origin, (char *)muster + owner, error);
}

static bool check_sense(const Settings *settings, const Field *field, Origin origin, Span value,
                        Error *error)
{
	if (!field || field->type != &ratio || field->offset == offsetof(Settings, hopeless_odds))
		return true;
	const Ratio *given = (const Ratio *)((const char *)settings + field->offset);
	if (strstr(field->key, "odds"))
		return given->over >= given->under ||
		       fail_at(error, origin, value.at,
		               "%s gives the stronger side first, and must be 1/1 or more; write it as 3/2",
		               field->key);
	return given->over <= given->under ||
	       fail_at(error, origin, value.at,
	               "%s is a share, and cannot be more than all; write a fraction such as 4/5, "
	               "or a percentage with its sign, such as 80%%",
	               field->key);
}

bool setting_check_sense(const Settings *settings, const Setting *setting, Error *error)
{
	return check_sense(settings, field_find(in_play, setting->name), setting->origin,
	                   setting->value, error);
}

bool settings_change(Settings *settings, Span key, Span value, Origin origin, Error *error)
{
	const Field *field = field_find(in_play, key);
	if (!field && setting_is_for_muster(key))
		return fail_at(error, origin, key.at, "%.*s is fixed at the muster; %s", SPAN_ARG(key),
		               span_starts(key, "turns")
		                   ? "to lengthen or shorten the day, write day=+2 or day=-2"
		                   : "an event cannot change it");
	if (!field)
		return refuse_name(key, origin, error);
	return field_read(field, value, origin, settings, error) &&
	       check_sense(settings, field, origin, value, error);
}

int column_type(const Scenario *scenario, const struct ColumnEntry *entry)
{
	if (entry->type.length)
		return scenario_find(scenario, KIND_TYPE, entry->type);
	return usual_type(entry->number);
}
