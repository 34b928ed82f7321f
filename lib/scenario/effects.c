#include "scenario/scenario.h"

static const char *const table_names[TABLE_COUNT] = {
	"bend",      "left-or-right", "meet",      "ford",      "bridge",     "fire",
	"contact",   "followup",      "strike",    "fight",     "regiment",   "battery",
	"morale",    "tactics-1",     "tactics-2", "tactics-3", "tactics-4",  "tactics-5",
	"tactics-6", "tactics-7",     "tactics-8", "tactics-9", "tactics-10",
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

/* clang-format off */
#define EFFECT(key, member, ...) FIELD(key, Effects, member, OPTIONAL, __VA_ARGS__)
#define REROLL EFFECT("reroll", reroll, AS_WORD(rerolls))
#define ONCE EFFECT("once", once, AS_FLAG("yes"))
#define STRENGTH AS_COUNT(MAX_TROOPS / 4)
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
	REROLL, {0},
};
static const Field side[] = {EFFECT("side", side, AS_WORD(flank_words)), REROLL, {0}};
static const Field meet[] = {EFFECT("result", meeting, AS_WORD(meeting_words)), REROLL, {0}};
static const Field ford[] = {
	RIVER,
	EFFECT("barred", crossing.river.bars_guns, AS_FLAG("guns")),
	REROLL, {0},
};
static const Field bridge[] = {
	EFFECT("state", crossing.river.state, AS_WORD(bridges)),
	RIVER,
	EFFECT("if-known", crossing.if_known, AS_MAYBE(-INT_MAX, INT_MAX)),
	REROLL, {0},
};
static const Field fire[] = {EFFECT("state", fire, AS_WORD(fires)), REROLL, {0}};
static const Field contact[] = {
	ENEMY,
	EFFECT("field-infantry", contact.field_infantry, STRENGTH),
	EFFECT("range", contact.range, INCHES),
	EFFECT("ambush", contact.ambush, AS_WORD(ambush_words)),
	REROLL, {0},
};
static const Field followup[] = {
	EFFECT("infantry", followup.record.troops.infantry, STRENGTH),
	EFFECT("cavalry", followup.record.troops.cavalry, STRENGTH),
	EFFECT("guns", followup.record.troops.guns, STRENGTH),
	EFFECT("flank", followup.record.flank, AS_WORD(flanks)),
	EFFECT("withdraws", followup.record.withdraws, AS_FLAG("yes")),
	EFFECT("again", followup.record.again, AS_FLAG("yes")),
	EFFECT("copy", followup.copy_first, AS_FLAG("first")),
	REROLL, {0},
};
static const Field strike[] = {ENEMY, EFFECT("unmodified", contact.unmodified, AS_FLAG("yes")), {0}};
static const Field fight[] = {
	EFFECT("lost", fight.lost, STRENGTH),
	EFFECT("enemy-lost", fight.enemy_lost, STRENGTH),
	EFFECT("enemy", fight.enemy, AS_WORD(fate_words)),
	EFFECT("withdraws", fight.withdraws, AS_FLAG("yes")),
	{0},
};
static const Field regiment[] = {EFFECT("companies", unit.companies, STRENGTH), REROLL, {0}};
static const Field battery[] = {EFFECT("guns", unit.guns, STRENGTH), REROLL, {0}};
static const Field morale[] = {EFFECT("morale", unit.morale, AS_WORD(morale_words)), REROLL, {0}};
static const Field tactics[] = {
	EFFECT("tactic", tactics.tactic, AS_WORD(tactic_words)),
	EFFECT("source", tactics.reconstructed, AS_FLAG("reconstructed")),
	REROLL, {0},
};
static const Field event[] = {
	EFFECT("set", event.record.changes, AS(changes_type)),
	EFFECT("closes", event.record.closes, AS(square_type)),
	EFFECT("for", event.record.turns, AS_COUNT(MAX_TURNS)),
	EFFECT("day", event.record.day, AS_SIGNED(MAX_TURNS)),
	EFFECT("lost", event.record.lost, STRENGTH),
	EFFECT("delay", event.record.delay, AS_COUNT(MAX_STEP_TURNS)),
	EFFECT("of", event.of, AS(names_type)),
	EFFECT("at", event.at, AS(text_type)),
	EFFECT("feature", event.record.feature, AS(name_type)),
	EFFECT("marker", event.marker, AS(name_type)),
	EFFECT("arrives", event.arrives, AS_COUNT(MAX_STEP_TURNS)),
	EFFECT("infantry", event.troops.infantry, STRENGTH),
	EFFECT("cavalry", event.troops.cavalry, STRENGTH),
	EFFECT("guns", event.troops.guns, STRENGTH),
	EFFECT("brings", event.record.brings, AS_COUNT(MAX_BRIGADES)),
	EFFECT("finds", event.finds, AS(name_type)),
	EFFECT("cancels", event.record.cancels, AS(name_type)),
	EFFECT("then", event.then, AS(name_type)),
	EFFECT("verdict", event.record.verdict, AS_WORD(verdict_words)),
	ONCE, REROLL, {0},
};
static const Field strength[] = {ENEMY, ONCE, REROLL, {0}};
/* clang-format on */

static const struct Vocabulary {
	const Field *effects;
	bool needs_first;
} vocabularies[] = {
	[TABLE_BEND] = {bend, true},         [TABLE_LEFT_OR_RIGHT] = {side, true},
	[TABLE_MEET] = {meet, true},         [TABLE_FORD] = {ford, false},
	[TABLE_BRIDGE] = {bridge, true},     [TABLE_FIRE] = {fire, true},
	[TABLE_CONTACT] = {contact, false},  [TABLE_FOLLOWUP] = {followup, false},
	[TABLE_STRIKE] = {strike, false},    [TABLE_FIGHT] = {fight, false},
	[TABLE_REGIMENT] = {regiment, true}, [TABLE_BATTERY] = {battery, true},
	[TABLE_MORALE] = {morale, true},     [TABLE_TACTICS] = {tactics, true},
	[TABLE_OF_EVENTS] = {event, false},  [TABLE_OF_STRENGTHS] = {strength, false},
};

static const struct Vocabulary *vocabulary_of(TableId id)
{
	return &vocabularies[id > TABLE_TACTICS && id < TABLE_COUNT ? TABLE_TACTICS : id];
}

static bool check_crossing(const RuleTable *loaded, const Effects *effects, Error *error)
{
	const RiverEffects *crossing = &effects->crossing;
	if (crossing->river.state != ABSENT)
		return (crossing->river.offset.given && crossing->river.width.given) ||
		       fail(error, "a crossing needs offset= and width=; add them");
	int64_t face;
	const Effects *instead = NULL;
	if (crossing->if_known.given && table_thrown(loaded->table, crossing->if_known.value, &face))
		instead = rule_table_row(loaded, face);
	if (!instead || instead->reroll || instead->crossing.river.state == ABSENT)
		return fail(error, "state=absent needs if-known= to name a face that has the bridge");
	return true;
}

/* Braces anywhere but at the end of a row are only text, and the row would quietly do nothing. */
static bool check_braces(const Row *row, Error *error)
{
	int depth = 0;
	for (const char *c = row->text.at; c && c < row->text.at + row->text.length; c++) {
		depth += (*c == '[') - (*c == ']');
		if (depth <= 0 && (*c == '{' || *c == '}'))
			return fail_at(error, row->origin, c,
			               "effects go in one pair of braces at the very end of the row; put any "
			               "words or full stop before them, and a comment on a line of its own");
	}
	return true;
}

/* An event may have no effects, so one whose braces were forgotten would pass for a remark. */
static bool check_no_bare_effect(const Row *row, const Field *known, Error *error)
{
	Span text = row->text;
	for (Span before; span_split(text, '=', &before, &text);) {
		size_t start = before.length;
		while (start && is_letter(before.at[start - 1]))
			start--;
		for (const Field *field = known; field->key; field++)
			if (span_is(span_from(before, start), field->key))
				return fail_at(error, row->origin, before.at + start,
				               "this would be told, and not done; put effects in braces at the end "
				               "of the row, as in: {%s=...}",
				               field->key);
	}
	return true;
}

static bool check_has_effects(const Table *table, Error *error)
{
	for (size_t i = 0; i < table->row_count; i++)
		if (table->rows[i].effects.length)
			return true;
	return table->row_count == 1 ||
	       fail_at(
			   error, table->origin, NULL,
			   "no row of this table does anything; give effects in braces, as the built-in table %.*s has",
			   SPAN_ARG(table->name));
}

static bool check_row(const RuleTable *loaded, TableId id, const Effects *effects, Error *error)
{
	const struct Vocabulary *vocabulary = vocabulary_of(id);
	int first = 0;
	if (effects->reroll == REROLL_ALWAYS)
		return true;
	if (vocabulary->needs_first)
		memcpy(&first, (const char *)effects + vocabulary->effects->offset, sizeof first);
	if (vocabulary->needs_first && !first)
		return fail(error, "each row of %s needs %s= in its braces; add it", table_names[id],
		            vocabulary->effects->key);
	if (id == TABLE_FORD || id == TABLE_BRIDGE)
		return check_crossing(loaded, effects, error);
	if (id == TABLE_CONTACT || id == TABLE_STRIKE || id == TABLE_OF_STRENGTHS)
		return !effects->contact.none || !troops_count(effects->contact.troops) ||
		       fail(error, "enemy=none cannot go with troops; remove one or the other");
	return true;
}

/* Rolling again must end. A table whose rows that stand are out of its die's reach would not. */
static bool check_some_row_stands(const RuleTable *loaded, Error *error)
{
	enum { TRIES = 1000 };
	Rng rng = rng_seeded(0);
	for (int i = 0; i < TRIES; i++) {
		const Effects *effects = rule_table_row(loaded, dice_roll(loaded->table->die, &rng));
		if (effects && !effects->reroll)
			return true;
	}
	return fail_at(error, loaded->table->origin, NULL,
	               "this table is nearly always rolled again; take reroll= off a likely row");
}

static void index_faces(RuleTable *loaded)
{
	const Table *table = loaded->table;
	int64_t sides = dice_sides(table->die);
	if (sides > MOST_SHARED_SIDES || table->row_count > UCHAR_MAX)
		return;
	for (int face = 1; face <= sides; face++) {
		if (!table_row(table, face))
			return;
		loaded->row_of_face[face] = (unsigned char)(table_row(table, face) - table->rows);
	}
	loaded->sides = (int)sides;
}

bool rule_table_load(RuleTable *loaded, TableId id, const Table *table, Error *error)
{
	enum { LARGEST_FACE = 1000000, MOST_THROWS = 1000 };
	const Field *known = vocabulary_of(id)->effects;
	const char *die = dice_text(table->die);
	const char *owner = id < TABLE_COUNT        ? table_names[id]
	                    : id == TABLE_OF_EVENTS ? "an event"
	                                            : "a marker's strength";
	*loaded = (RuleTable){.table = table,
	                      .effects = allocate(table->row_count, sizeof(Effects)),
	                      .die = die,
	                      .needs_no_die = id >= TABLE_COUNT && table->row_count == 1};
	if (!table_check_rollable(table, error))
		return false;
	if (dice_least(table->die) < -LARGEST_FACE || dice_most(table->die) > LARGEST_FACE)
		return fail_at(error, table->origin, NULL,
		               "the die of a game table must stay within %d; use a smaller one",
		               LARGEST_FACE);
	if (dice_reach(table->die)->throws > MOST_THROWS)
		return fail_at(error, table->origin, NULL,
		               "over the limit of %d dice for one roll on a game table; use fewer",
		               MOST_THROWS);
	index_faces(loaded);
	if (strpbrk(die, " ,:="))
		loaded->die = "die";

	for (size_t i = 0; i < table->row_count; i++) {
		const Row *row = &table->rows[i];
		Span text = row->effects;
		loaded->effects[i].row = row;
		if (!check_braces(row, error) ||
		    (id >= TABLE_COUNT && !check_no_bare_effect(row, known, error)) ||
		    !fields_read(known, owner, &text, row->origin, &loaded->effects[i], error))
			return false;
	}
	for (size_t i = 0; i < table->row_count; i++) {
		if (!check_row(loaded, id, &loaded->effects[i], error)) {
			error_locate(error, table->rows[i].origin, NULL);
			return false;
		}
	}
	/* An event may be only a remark. */
	return (id == TABLE_OF_EVENTS || check_has_effects(table, error)) &&
	       check_some_row_stands(loaded, error);
}
