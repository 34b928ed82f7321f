/* The effects that the rows of each table may have. */
#include "scenario/effects.h"

static const char *const table_names[TABLE_SLOTS] = {
	"bend",      "left-or-right", "meet",          "ford",         "bridge",     "fire",
	"contact",   "followup",      "strike",        "fight",        "regiment",   "battery",
	"morale",    "tactics-1",     "tactics-2",     "tactics-3",    "tactics-4",  "tactics-5",
	"tactics-6", "tactics-7",     "tactics-8",     "tactics-9",    "tactics-10", "temper",
	"overnight", "officer-name",  "regiment-name", "battery-name", "honour",
};
const Words table_words = WORDS(table_names);

#define LOCAL_WORDS(name, ...) \
	static const char *const name##_list[] = {__VA_ARGS__}; \
	static const Words name = WORDS(name##_list)

LOCAL_WORDS(rerolls, NULL, "always", "crossing");
LOCAL_WORDS(turns, NULL, "east", "south", "north", "either", "fork");
LOCAL_WORDS(fields, NULL, "left", "right", "both", "end", NULL, "either");
LOCAL_WORDS(hills, NULL, "left", "right", NULL, NULL, "fork", "either");
LOCAL_WORDS(flanks, NULL, "left", "right", NULL, NULL, NULL, "either");
LOCAL_WORDS(bridges, NULL, "standing", "burning", NULL, "absent");
LOCAL_WORDS(fires, NULL, "standing", NULL, "burnt");

/* "2", "-1", "d3" or "2d6+1". The member is an int of an Effects, which is told of any dice. */
static bool read_number_or_dice(const Field *field, Span text, void *member)
{
	Effects *effects = (Effects *)(void *)((char *)member - field->offset);
	EffectDice dice = {field->offset, 1, .is_negative = span_starts(text, "-")};
	Span rest = span_from(text, dice.is_negative || span_starts(text, "+")),
		 count = take_digits(&rest);
	if (!span_starts(rest, "d"))
		return number_int(text, field->least, field->most, member);
	rest = span_from(rest, 1);
	if (effects->dice_count == MOST_EFFECT_DICE ||
	    (count.length && !number_int(count, 1, MAX_THROWS / MOST_EFFECT_DICE, &dice.count)) ||
	    !number_int(take_digits(&rest), 1, MAX_TROOPS, &dice.sides) ||
	    (rest.length &&
	     (dice.is_negative || !number_int(rest, -dice.count, MAX_TROOPS, &dice.plus))))
		return false;
	int most = (dice.is_negative ? -1 : 1) * (dice.count * dice.sides + dice.plus);
	*(int *)member = most;
	effects->dice[effects->dice_count++] = dice;
	return most >= field->least && most <= field->most;
}

static const ValueType number_or_dice = {read_number_or_dice, NULL, NULL};

/* "alarm:1", "supply:-d3" */
static bool read_addition(const Field *field, Span text, void *member)
{
	Effects *effects = (Effects *)(void *)((char *)member - field->offset);
	Span *counter = &effects->addition.counter;
	return span_split(text, ':', counter, &text) && is_declared_name(*counter) &&
	       read_number_or_dice(field, text, member);
}

static const ValueType addition = {read_addition, NULL,
                                   "a counter and a number, as in alarm:1 or supply:-d3"};

/* clang-format off */
#define EFFECT(key, member, ...) FIELD(key, Effects, member, OPTIONAL, __VA_ARGS__)
#define REROLL EFFECT("reroll", reroll, AS_WORD(rerolls)), EFFECT("if", condition, AS(condition_type))
#define ADD EFFECT("add", addition.amount, AS(addition), .least = -MAX_COUNTED, .most = MAX_COUNTED)
#define ONCE EFFECT("once", once, AS_FLAG("yes"))
#define UP_TO(high) .type = &number_or_dice, .most = (high)
#define STRENGTH UP_TO(MAX_TROOPS / 4)
#define INCHES AS_MAYBE(0, MAX_INCHES)
#define RIVER \
	EFFECT("offset", crossing.river.offset, AS_MAYBE(0, SQUARE_INCHES)), \
	EFFECT("width", crossing.river.width, AS_MAYBE(1, SQUARE_INCHES)), \
	EFFECT("clear", crossing.river.clear, INCHES), \
	EFFECT("near", crossing.river.near, AS_WORD(shore_words)), \
	EFFECT("far", crossing.river.far, AS_WORD(shore_words)), \
	EFFECT("track", crossing.river.track, AS_WORD(track_words)), \
	EFFECT("guard", crossing.river.unguarded, AS_FLAG("none"))
#define ENEMY \
	EFFECT("enemy", contact.none, AS_FLAG("none")), \
	EFFECT("infantry", contact.troops.infantry, STRENGTH), \
	EFFECT("cavalry", contact.troops.cavalry, STRENGTH), \
	EFFECT("guns", contact.troops.guns, STRENGTH)

/* In each list, the first effect is the one that a row cannot do without, if there is one. */
static const Field bend[] = {
	EFFECT("turn", bend.veer, AS_WORD(turns)),
	EFFECT("field", bend.field, AS_WORD(fields)),
	EFFECT("hill", bend.hill, AS_WORD(hills)),
	EFFECT("trail", bend.trail_ends, AS_FLAG("ends")),
	ADD, ONCE, REROLL, {0},
};
static const Field side[] = {EFFECT("side", side, AS_WORD(flank_words)), REROLL, {0}};
static const Field meet[] = {EFFECT("result", meeting, AS_WORD(meeting_words)), REROLL, {0}};
static const Field ford[] = {
	RIVER,
	EFFECT("barred", crossing.river.bars_guns, AS_FLAG("guns")),
	ADD, ONCE, REROLL, {0},
};
static const Field bridge[] = {
	EFFECT("state", crossing.river.state, AS_WORD(bridges)),
	RIVER,
	EFFECT("if-known", crossing.if_known, AS_MAYBE(-INT_MAX, INT_MAX)),
	ADD, ONCE, REROLL, {0},
};
static const Field fire[] = {EFFECT("state", fire, AS_WORD(fires)), REROLL, {0}};
static const Field contact[] = {
	ENEMY,
	EFFECT("field-infantry", contact.field_infantry, STRENGTH),
	EFFECT("range", contact.range, INCHES),
	EFFECT("ambush", contact.ambush, AS_WORD(ambush_words)),
	ADD, ONCE, REROLL, {0},
};
static const Field followup[] = {
	EFFECT("infantry", followup.record.troops.infantry, STRENGTH),
	EFFECT("cavalry", followup.record.troops.cavalry, STRENGTH),
	EFFECT("guns", followup.record.troops.guns, STRENGTH),
	EFFECT("flank", followup.record.flank, AS_WORD(flanks)),
	EFFECT("withdraws", followup.record.withdraws, AS_FLAG("yes")),
	EFFECT("again", followup.record.again, AS_FLAG("yes")),
	EFFECT("copy", followup.copy_first, AS_FLAG("first")),
	ADD, ONCE, REROLL, {0},
};
static const Field strike[] = {ENEMY, EFFECT("unmodified", contact.unmodified, AS_FLAG("yes")), {0}};
static const Field fight[] = {
	EFFECT("lost", fight.lost, STRENGTH),
	EFFECT("enemy-lost", fight.enemy_lost, STRENGTH),
	EFFECT("enemy", fight.enemy, AS_WORD(fate_words)),
	EFFECT("withdraws", fight.withdraws, AS_FLAG("yes")),
	ADD, {0},
};
static const Field regiment[] = {EFFECT("companies", unit.companies, AS_COUNT(MAX_TROOPS / 4)), REROLL, {0}};
static const Field battery[] = {EFFECT("guns", unit.guns, AS_COUNT(MAX_TROOPS / 4)), REROLL, {0}};
static const Field morale[] = {EFFECT("morale", unit.morale, AS_WORD(morale_words)), REROLL, {0}};
static const Field tactics[] = {
	EFFECT("tactic", tactics.tactic, AS_WORD(tactic_words)),
	EFFECT("source", tactics.reconstructed, AS_FLAG("reconstructed")),
	REROLL, {0},
};
static const Field event[] = {
	EFFECT("set", event.record.changes, AS(changes_type)),
	EFFECT("closes", event.record.closes, AS(square_type)),
	EFFECT("for", event.record.turns, UP_TO(MAX_TURNS)),
	EFFECT("day", event.record.day.value, UP_TO(MAX_TURNS), .least = -MAX_TURNS),
	EFFECT("lost", event.record.lost, STRENGTH),
	EFFECT("delay", event.record.delay, UP_TO(MAX_STEP_TURNS)),
	EFFECT("of", event.of, AS(text_type)),
	EFFECT("at", event.at, AS(text_type)),
	EFFECT("feature", event.record.feature, AS(name_type)),
	EFFECT("marker", event.marker, AS(name_type)),
	EFFECT("arrives", event.arrives, UP_TO(MAX_STEP_TURNS)),
	EFFECT("infantry", event.troops.infantry, STRENGTH),
	EFFECT("cavalry", event.troops.cavalry, STRENGTH),
	EFFECT("guns", event.troops.guns, STRENGTH),
	EFFECT("brings", event.record.brings, AS_COUNT(MAX_BRIGADES)),
	EFFECT("finds", event.finds, AS(name_type)),
	EFFECT("cancels", event.record.cancels, AS(name_type)),
	EFFECT("then", event.then, AS(name_type)),
	EFFECT("verdict", event.record.verdict, AS_WORD(verdict_words)),
	EFFECT("regain", event.record.regained, STRENGTH),
	EFFECT("morale", event.record.morale, AS_WORD(morale_words)),
	EFFECT("modifier", event.record.modifier, UP_TO(MAX_MODIFIER), .least = -MAX_MODIFIER),
	EFFECT("order", event.order, AS(text_type)),
	EFFECT("shuffle", event.record.shuffles, AS_FLAG("yes")),
	EFFECT("secret", event.record.secret, AS_FLAG("yes")),
	ADD, ONCE, REROLL, {0},
};
static const Field strength[] = {ENEMY, ADD, ONCE, REROLL, {0}};
static const Field temper[] = {
	EFFECT("temper", officer.temper, AS(name_type)),
	EFFECT("fight", officer.habits[IN_FIGHT], AS(text_type)),
	EFFECT("fire", officer.habits[AT_FIRE], AS(text_type)),
	EFFECT("hill", officer.habits[ON_HILL], AS(text_type)),
	EFFECT("after", officer.habits[AFTER_FIGHT], AS(text_type)),
	EFFECT("hopeless", officer.habits[WHEN_HOPELESS], AS(text_type)),
	ONCE, REROLL, {0},
};
static const Field overnight[] = {
	EFFECT("returns", night.returns, AS(amount_type)),
	EFFECT("seasons", night.seasons, AS_FLAG("yes")),
	EFFECT("officer", night.replaces_officer, AS_FLAG("replaced")),
	REROLL, {0},
};
static const Field name[] = {REROLL, {0}};
/* clang-format on */

static const Vocabulary vocabularies[] = {
	[TABLE_BEND] = {bend, true},
	[TABLE_LEFT_OR_RIGHT] = {side, true},
	[TABLE_MEET] = {meet, true},
	[TABLE_FORD] = {ford, false},
	[TABLE_BRIDGE] = {bridge, true},
	[TABLE_FIRE] = {fire, true},
	[TABLE_CONTACT] = {contact, false},
	[TABLE_FOLLOWUP] = {followup, false},
	[TABLE_STRIKE] = {strike, false},
	[TABLE_FIGHT] = {fight, false},
	[TABLE_REGIMENT] = {regiment, true},
	[TABLE_BATTERY] = {battery, true},
	[TABLE_MORALE] = {morale, true},
	[TABLE_TACTICS] = {tactics, true},
	[TABLE_TEMPER] = {temper, false},
	[TABLE_OVERNIGHT] = {overnight, false},
	[TABLE_OFFICER_NAME] = {name, false},
	[TABLE_OF_EVENTS] = {event, false},
	[TABLE_OF_STRENGTHS] = {strength, false},
};

const Vocabulary *vocabulary_of(TableId id)
{
	bool is_of_tactics = id > TABLE_TACTICS && id < TABLE_COUNT;
	return &vocabularies[is_of_tactics ? TABLE_TACTICS : is_of_names(id) ? TABLE_OFFICER_NAME : id];
}
