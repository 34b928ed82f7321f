/* The effects that the rows of each table may have: reading them, and checking the table. */
#include "scenario/scenario.h"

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
#define REROLL EFFECT("reroll", reroll, AS_WORD(rerolls)), EFFECT("if", condition, FORM_CONDITION)
#define ADD EFFECT("add", addition.amount, AS(addition), .least = -MAX_COUNTED, .most = MAX_COUNTED)
#define ONCE EFFECT("once", once, AS_FLAG("yes"))
#define UP_TO(high) .type = &number_or_dice, .most = (high)
#define STRENGTH UP_TO(MAX_TROOPS / 4)
#define MUSTERED AS_COUNT(MAX_TROOPS / 4)
#define INCHES AS_MAYBE(0, MAX_INCHES)
#define RIVER \
	EFFECT("offset", crossing.river.offset, AS_MAYBE(0, SQUARE_INCHES)), \
	EFFECT("width", crossing.river.width, AS_MAYBE(1, SQUARE_INCHES)), \
	EFFECT("clear", crossing.river.clear, INCHES), \
	EFFECT("near", crossing.river.near, AS_WORD(shore_words)), \
	EFFECT("far", crossing.river.far, AS_WORD(shore_words)), \
	EFFECT("track", crossing.river.track, AS_WORD(track_words)), \
	EFFECT("guard", crossing.river.unguarded, AS_FLAG("none"))
#define TROOPS(of) \
	EFFECT("infantry", of.infantry, STRENGTH), \
	EFFECT("cavalry", of.cavalry, STRENGTH), \
	EFFECT("guns", of.guns, STRENGTH)
#define ENEMY EFFECT("enemy", contact.none, AS_FLAG("none")), TROOPS(contact.troops)

static const struct Vocabulary {
	Need first; /* whether every row must have the first of its effects */
	const Field *effects;
} vocabularies[] = {
	[TABLE_BEND] = {REQUIRED, FIELDS(
		EFFECT("turn", bend.veer, AS_WORD(turns)),
		EFFECT("field", bend.field, AS_WORD(fields)),
		EFFECT("hill", bend.hill, AS_WORD(hills)),
		EFFECT("trail", bend.trail_ends, AS_FLAG("ends")),
		ADD, ONCE, REROLL)},
	[TABLE_LEFT_OR_RIGHT] = {REQUIRED, FIELDS(EFFECT("side", side, AS_WORD(flank_words)), REROLL)},
	[TABLE_MEET] = {REQUIRED, FIELDS(EFFECT("result", meeting, AS_WORD(meeting_words)), REROLL)},
	[TABLE_FORD] = {OPTIONAL, FIELDS(
		RIVER,
		EFFECT("barred", crossing.river.bars_guns, AS_FLAG("guns")),
		ADD, ONCE, REROLL)},
	[TABLE_BRIDGE] = {REQUIRED, FIELDS(
		EFFECT("state", crossing.river.state, AS_WORD(bridges)),
		RIVER,
		EFFECT("if-known", crossing.if_known, AS_MAYBE(-INT_MAX, INT_MAX)),
		ADD, ONCE, REROLL)},
	[TABLE_FIRE] = {REQUIRED, FIELDS(EFFECT("state", fire, AS_WORD(fire_words)), REROLL)},
	[TABLE_CONTACT] = {OPTIONAL, FIELDS(
		ENEMY,
		EFFECT("field-infantry", contact.field_infantry, STRENGTH),
		EFFECT("range", contact.range, INCHES),
		EFFECT("ambush", contact.ambush, AS_WORD(ambush_words)),
		ADD, ONCE, REROLL)},
	[TABLE_FOLLOWUP] = {OPTIONAL, FIELDS(
		TROOPS(followup.record.troops),
		EFFECT("flank", followup.record.flank, AS_WORD(flanks)),
		EFFECT("withdraws", followup.record.withdraws, AS_FLAG("yes")),
		EFFECT("again", followup.record.again, AS_FLAG("yes")),
		EFFECT("copy", followup.copy_first, AS_FLAG("first")),
		ADD, ONCE, REROLL)},
	[TABLE_STRIKE] = {OPTIONAL, FIELDS(
		ENEMY, EFFECT("unmodified", contact.unmodified, AS_FLAG("yes")))},
	[TABLE_FIGHT] = {OPTIONAL, FIELDS(
		EFFECT("lost", fight.lost, STRENGTH),
		EFFECT("enemy-lost", fight.enemy_lost, STRENGTH),
		EFFECT("enemy", fight.enemy, AS_WORD(fate_words)),
		EFFECT("withdraws", fight.withdraws, AS_FLAG("yes")),
		ADD)},
	[TABLE_REGIMENT] = {REQUIRED, FIELDS(EFFECT("companies", unit.companies, MUSTERED), REROLL)},
	[TABLE_BATTERY] = {REQUIRED, FIELDS(EFFECT("guns", unit.guns, MUSTERED), REROLL)},
	[TABLE_MORALE] = {REQUIRED, FIELDS(
		EFFECT("morale", unit.morale, AS_WORD(morale_words)), REROLL)},
	[TABLE_TACTICS] = {REQUIRED, FIELDS(
		EFFECT("tactic", tactics.tactic, AS_WORD(tactic_words)),
		EFFECT("source", tactics.reconstructed, AS_FLAG("reconstructed")),
		REROLL)},
	[TABLE_TEMPER] = {OPTIONAL, FIELDS(
		EFFECT("temper", officer.temper, FORM_NAME),
		EFFECT("fight", officer.habits[IN_FIGHT], FORM_TEXT),
		EFFECT("fire", officer.habits[AT_FIRE], FORM_TEXT),
		EFFECT("hill", officer.habits[ON_HILL], FORM_TEXT),
		EFFECT("after", officer.habits[AFTER_FIGHT], FORM_TEXT),
		EFFECT("hopeless", officer.habits[WHEN_HOPELESS], FORM_TEXT),
		ONCE, REROLL)},
	[TABLE_OVERNIGHT] = {OPTIONAL, FIELDS(
		EFFECT("returns", night.returns, AS(amount_type)),
		EFFECT("seasons", night.seasons, AS_FLAG("yes")),
		EFFECT("officer", night.replaces_officer, AS_FLAG("replaced")),
		REROLL)},
	[TABLE_OFFICER_NAME] = {OPTIONAL, FIELDS(REROLL)},
	[TABLE_OF_EVENTS] = {OPTIONAL, FIELDS(
		EFFECT("set", event.record.changes, FORM_CHANGES),
		EFFECT("closes", event.record.closes, FORM_SQUARE),
		EFFECT("for", event.record.turns, UP_TO(MAX_TURNS)),
		EFFECT("day", event.record.day.value, UP_TO(MAX_TURNS), .least = -MAX_TURNS),
		EFFECT("lost", event.record.lost, STRENGTH),
		EFFECT("delay", event.record.delay, UP_TO(MAX_STEP_TURNS)),
		EFFECT("of", event.of, FORM_TEXT),
		EFFECT("at", event.at, FORM_TEXT),
		EFFECT("feature", event.record.feature, FORM_NAME),
		EFFECT("marker", event.marker, FORM_NAME),
		EFFECT("arrives", event.arrives, UP_TO(MAX_STEP_TURNS)),
		TROOPS(event.troops),
		EFFECT("brings", event.record.brings, AS_COUNT(MAX_BRIGADES)),
		EFFECT("finds", event.finds, FORM_NAME),
		EFFECT("cancels", event.record.cancels, FORM_NAME),
		EFFECT("then", event.then, FORM_NAME),
		EFFECT("verdict", event.record.verdict, AS_WORD(verdict_words)),
		EFFECT("regain", event.record.regained, STRENGTH),
		EFFECT("morale", event.record.morale, AS_WORD(morale_words)),
		EFFECT("modifier", event.record.modifier, UP_TO(MAX_MODIFIER), .least = -MAX_MODIFIER),
		EFFECT("order", event.order, FORM_TEXT),
		EFFECT("shuffle", event.record.shuffles, AS_FLAG("yes")),
		EFFECT("secret", event.record.secret, AS_FLAG("yes")),
		ADD, ONCE, REROLL)},
	[TABLE_OF_STRENGTHS] = {OPTIONAL, FIELDS(ENEMY, ADD, ONCE, REROLL)},
};
/* clang-format on */

static const struct Vocabulary *vocabulary_of(TableId id)
{
	bool is_of_tactics = id > TABLE_TACTICS && id < TABLE_COUNT;
	bool is_of_names = id > TABLE_OFFICER_NAME && id < TABLE_SLOTS;
	return &vocabularies[is_of_tactics ? TABLE_TACTICS : is_of_names ? TABLE_OFFICER_NAME : id];
}

static bool check_crossing(const RuleTable *loaded, const Effects *effects, Error *error)
{
	const River *river = &effects->crossing.river;
	Maybe if_known = effects->crossing.if_known;
	if (river->state != ABSENT)
		return (river->offset.given && river->width.given) ||
		       fail(error, "a crossing needs offset= and width=; add them");
	int64_t face;
	bool is_a_face = if_known.given && table_thrown(loaded->table, if_known.value, &face);
	const Effects *instead = is_a_face ? rule_table_row(loaded, face) : NULL;
	return (instead && !instead->reroll && instead->crossing.river.state != ABSENT) ||
	       fail(error, "state=absent needs if-known= to name a face that has the bridge");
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
		const Field *field = field_find(known, span_from(before, start));
		if (field)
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
	       fail_at(error, table->origin, NULL,
	               "no row of this table does anything; give effects in braces, as the "
	               "built-in table %.*s has",
	               SPAN_ARG(table->name));
}

static bool check_row(const RuleTable *loaded, TableId id, const Effects *effects, Error *error)
{
	const struct Vocabulary *vocabulary = vocabulary_of(id);
	const void *first = (const char *)effects + vocabulary->effects->offset;
	if (effects->reroll == REROLL_ALWAYS)
		return true;
	if (vocabulary->first == REQUIRED && !*(const int *)first)
		return fail(error, "each row of %s needs %s= in its braces; add it", table_words.word[id],
		            vocabulary->effects->key);
	if (id == TABLE_TEMPER && !effects->officer.temper.length)
		return fail(error, "each row of temper needs temper= in its braces; add it");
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

/* Of an event's effects, those whose list is one part for each item. */
static bool is_listed_in_parts(Span key)
{
	static const char *const keys[] = {"marker", "then",    "finds", "cancels", "brings",
	                                   "closes", "feature", "add",   "order"};
	return words_find(&(Words)WORDS(keys), key) >= 0;
}

static bool add_part(Effects **last, Arena *arena, Error *error)
{
	Effects *part = arena_take(arena, sizeof *part);
	*part = (Effects){.row = (*last)->row, .card = (*last)->card + 1};
	*last = (*last)->more = part;
	return part->card < MOST_PARTS ||
	       fail_at(error, part->row->origin, NULL,
	               "over the limit of %d parts in a row; roll the rest with then=", MOST_PARTS);
}

/* Each later item of a list becomes a part of its own, with the same where and how long. */
static bool read_lists(Span text, Effects **last, Arena *arena, Error *error)
{
	const Effects *first = *last;
	Origin origin = first->row->origin;
	for (Span word, key, items; (word = span_take_word(&text)).length;) {
		span_split(word, '=', &key, &items);
		for (span_take_until(&items, ','); items.length && is_listed_in_parts(key);) {
			if (!add_part(last, arena, error) ||
			    !field_read(field_find(vocabularies[TABLE_OF_EVENTS].effects, key),
			                span_take_until(&items, ','), origin, *last, error))
				return false;
			EventEffects *part = &(*last)->event;
			part->record.secret = first->event.record.secret;
			part->record.turns = part->record.closes ? first->event.record.turns : 0;
			part->arrives = part->marker.length ? first->event.arrives : 0;
			if (part->marker.length || part->record.feature.length || part->record.brings)
				part->at = first->event.at;
		}
	}
	return true;
}

/* The words as they stand, with each list cut to its first item. */
static bool read_first_items(Span text, Effects *part, Error *error)
{
	Origin origin = part->row->origin;
	for (Span word, key, items; (word = span_take_word(&text)).length;) {
		if (span_split(word, '=', &key, &items) && is_listed_in_parts(key))
			word.length = key.length + 1 + span_take_until(&items, ',').length;
		for (Span rest = text, later, other; (later = span_take_word(&rest)).length;)
			if (span_split(later, '=', &other, &items) && span_equal(key, other))
				return fail_at(
					error, origin, later.at,
					"%.*s is given twice; give a list with commas, or put a ';' before this",
					SPAN_ARG(key));
		if (!fields_read(vocabularies[TABLE_OF_EVENTS].effects, "an event", &word, origin, part,
		                 error))
			return false;
	}
	return true;
}

/* A ';' begins another part. Until the row has been read, `card` counts its parts. */
static bool read_event(Effects *row, Arena *arena, Error *error)
{
	Effects *last = row;
	for (Span text = row->row->effects; text.length;) {
		Span words = span_take_until(&text, ';');
		Effects *part = last;
		if (!read_first_items(words, part, error) || !read_lists(words, &last, arena, error) ||
		    (span_trim(text).length && !add_part(&last, arena, error)))
			return false;
		if (part != row && (part->once || part->reroll || part->condition.length))
			return fail_at(
				error, row->row->origin, span_trim(words).at,
				"once=, reroll= and if= are for the whole row; move them before the first ';'");
	}
	return true;
}

bool is_noticed(const Effects *row)
{
	for (; row; row = row->more) {
		const EventRecord *event = &row->event.record;
		if (event->changes.length || event->closes || event->day.value || event->lost ||
		    event->delay || event->feature.length || event->brings || event->verdict ||
		    event->regained || event->morale || event->modifier || row->event.finds.length)
			return true;
	}
	return false;
}

static bool read_row(RuleTable *loaded, TableId id, Effects *effects, Arena *arena, Error *error)
{
	const Field *known = vocabulary_of(id)->effects;
	const Row *row = effects->row;
	Span text = row->effects;
	if (!check_braces(row, error) ||
	    (id >= TABLE_SLOTS && !check_no_bare_effect(row, known, error)))
		return false;
	if (id != TABLE_OF_EVENTS)
		return fields_read(known, id < TABLE_SLOTS ? table_words.word[id] : "a marker's strength",
		                   &text, row->origin, effects, error);
	bool is_read = read_event(effects, arena, error);
	for (const Effects *part = effects; part; part = part->more)
		loaded->has_secrets |= part->event.record.secret || part->event.marker.length ||
		                       troops_count(part->event.troops);
	return is_read;
}

static bool check_die(const Table *table, Error *error)
{
	enum { LARGEST_FACE = 1000000, MOST_THROWS = 1000 };
	if (!table_check_rollable(table, error))
		return false;
	if (dice_least(table->die) < -LARGEST_FACE || dice_most(table->die) > LARGEST_FACE)
		return fail_at(error, table->origin, NULL,
		               "the die of a game table must stay within %d; use a smaller one",
		               LARGEST_FACE);
	return dice_reach(table->die)->throws <= MOST_THROWS ||
	       fail_at(error, table->origin, NULL,
	               "over the limit of %d dice for one roll on a game table; use fewer",
	               MOST_THROWS);
}

bool rule_table_load(RuleTable *loaded, TableId id, const Table *table, Arena *arena, Error *error)
{
	int cards = 0;
	if (!check_die(table, error))
		return false;
	*loaded = (RuleTable){table, .effects = arena_take(arena, table->row_count * sizeof(Effects))};
	loaded->die = strpbrk(dice_text(table->die), " ,:=") ? "die" : dice_text(table->die);
	loaded->needs_no_die = id >= TABLE_SLOTS && table->row_count == 1;
	index_faces(loaded);
	for (size_t i = 0; i < table->row_count; i++) {
		Effects *effects = &loaded->effects[i];
		*effects = (Effects){.row = &table->rows[i]};
		if (!read_row(loaded, id, effects, arena, error))
			return false;
		effects->card = effects->once ? ++cards : 0;
		loaded->is_choosy |= effects->once || effects->condition.length;
		if (cards > MAX_CARDS)
			return fail_at(error, effects->row->origin, NULL,
			               "over the limit of %d cards in a table; split it", MAX_CARDS);
	}
	for (size_t i = 0; i < table->row_count; i++)
		if (!check_row(loaded, id, &loaded->effects[i], error))
			return fail_here(error, table->rows[i].origin, NULL);
	/* An event may be only a remark. */
	return (id == TABLE_OF_EVENTS || (id >= TABLE_OFFICER_NAME && id < TABLE_SLOTS) ||
	        table->is_column || check_has_effects(table, error)) &&
	       check_some_row_stands(loaded, error);
}

/* "2:1", "1-2", "4:1 or more" */
static bool read_odds(Span name, Ratio *odds)
{
	while (name.length && !is_digit(name.at[0]))
		name = span_from(name, 1);
	Span over = take_digits(&name);
	name = span_trim(name);
	size_t mark = span_starts(name, ":") || span_starts(name, "/") ? 1
	              : span_starts(name, "to")                        ? 2
	                                                               : dash_length(name);
	name = span_trim(span_from(name, mark));
	return mark && number_int(over, 1, MAX_TROOPS, &odds->over) &&
	       number_int(take_digits(&name), 1, MAX_TROOPS, &odds->under);
}

/* The braces that close a whole row are those of its last cell. */
bool rule_table_load_column(RuleTable *loaded, const Table *table, size_t column, Arena *arena,
                            Error *error)
{
	Table *own = arena_copy(arena, &table->columns[column], sizeof *own);
	own->rows = arena_copy(arena, own->rows, own->row_count * sizeof(Row));
	for (size_t i = 0; table->cells && i < own->row_count; i++) {
		Row *row = &own->rows[i];
		row->effects = column + 1 == table->column_count ? table->rows[i].effects : (Span){0};
		row->text = span_is(row->text, EMPTY_CELL) ? (Span){0} : row->text;
		if (!row_split_effects(row, error))
			return false;
	}
	return rule_table_load(loaded, TABLE_FIGHT, own, arena, error) &&
	       (read_odds(own->column_name, &loaded->odds) ||
	        fail_at(
				error, table->origin, NULL,
				"the odds choose a column, so '%.*s' cannot be chosen; name it by ours to his, as in 2:1",
				SLIP_ARG(own->column_name)));
}
