/* How each kind of declaration is spelt, in a log and in a rules file. */
#include "log/log.h"

/* clang-format off */
/* In a rules file, words with no key fill a declaration's first fields after its name. */
#define NAME NEEDS("name", declared, AS(name_type))
#define TITLE(of) HAS("title", of.title, AS(text_type))
#define STEP_TURNS AS_COUNT(MAX_STEP_TURNS)
#define STEP_TIME AS_SOME(MAX_STEP_TURNS)
#define TURN AS_COUNT(MAX_TURNS)

const Field word_fields[] = {
	NAME,
	NEEDS("one", word.one, AS(text_type)),
	HAS("many", word.many, AS(text_type)),
	{0},
};

const Field counter_fields[] = {
	NAME,
	NEEDS("value", counter.value, AS_INT(-MAX_COUNTED, MAX_COUNTED)),
	{0},
};

const Field type_fields[] = {
	NAME,
	HAS("arm", type.arm, AS_WORD(arm_words)),
	HAS("symbol", type.symbol, AS_WORD(unit_symbol_words)),
	TITLE(type),
	HAS("one", type.one, AS(text_type)),
	HAS("many", type.many, AS(text_type)),
	HAS("strength", type.strength, AS(range_type)),
	HAS("worth", type.worth, AS_MAYBE(0, MAX_MODIFIER)),
	HAS("road", type.time[BY_ROAD], STEP_TIME),
	HAS("trail", type.time[BY_TRAIL], STEP_TIME),
	HAS("country", type.time[BY_COUNTRY], STEP_TIME),
	HAS("bridge", type.time[BY_BRIDGE], STEP_TIME),
	HAS("ford", type.time[BY_FORD], STEP_TIME),
	{0},
};

const Field feature_fields[] = {
	NAME,
	NEEDS("symbol", feature.symbol, AS_WORD(feature_symbol_words)),
	TITLE(feature),
	HAS("delay", feature, AS(delay_type)),
	HAS("off-road", feature.off_road, STEP_TURNS),
	HAS("cover", feature.cover, AS_EITHER_WAY(MAX_MODIFIER)),
	{0},
};

const Field place_fields[] = {
	NAME,
	NEEDS("squares", place.squares, AS(area_type)),
	HAS("find", place.find, AS_SOME(MAX_TROOPS)),
	HAS("feature", place.feature, AS(name_type)),
	HAS("contact", place.danger, AS_WORD(danger_words)),
	HAS("known", place.is_known, AS_FLAG("yes")),
	TITLE(place),
	{0},
};

const Field way_fields[] = {
	NAME,
	NEEDS("way", way.way, AS_WORD(way_words)),
	NEEDS("squares", way.path, AS(path_type)),
	TITLE(way),
	{0},
};

const Field marker_fields[] = {
	NAME,
	NEEDS("role", marker.role, AS_WORD(role_words)),
	TITLE(marker),
	HAS("pace", marker.pace, STEP_TIME),
	HAS("sight", marker.sight, AS_MAYBE(0, MAX_INCHES)),
	HAS("goal", marker.goals, AS(names_type)),
	HAS("strength", marker.strength, AS(name_type)),
	HAS("hunts", marker.hunts, AS(names_type)),
	HAS("plunder", marker.plunder, AS_COUNT(MAX_TROOPS)),
	HAS("wander", marker.wander, AS(wander_type)),
	HAS("home", marker.home, AS_WORD(compass_words)),
	HAS("leader", marker.leader, AS_FLAG("yes")),
	HAS("surprise", marker.surprise, AS_FLAG("yes")),
	HAS("stubborn", marker.stubborn, AS_FLAG("yes")),
	{0},
};

const Field trigger_fields[] = {
	NAME,
	HAS("when", trigger.when, AS_WORD(occasion_words)),
	HAS("n", trigger.number, TURN),
	HAS("place", trigger.place, AS(name_type)),
	HAS("from", trigger.from, TURN),
	HAS("until", trigger.until, AS_SOME(MAX_TURNS)),
	HAS("times", trigger.times, AS_SOME(MAX_TURNS)),
	HAS("sooner", trigger.sooner, TURN),
	HAS("if", trigger.condition, AS(condition_type)),
	HAS("shuffle", trigger.shuffles, AS_FLAG("yes")),
	{0},
};

const Field objective_fields[] = {
	NAME,
	NEEDS("aim", objective.aim, AS_WORD(aim_words)),
	HAS("edge", objective.edge, AS_WORD(compass_words)),
	HAS("place", objective.place, AS(name_type)),
	HAS("of", objective.of, AS(names_type)),
	HAS("victory", objective.victory, AS(amount_type)),
	HAS("draw", objective.draw, AS(amount_type)),
	HAS("by", objective.by, AS_SOME(MAX_TURNS)),
	{0},
};
/* clang-format on */
