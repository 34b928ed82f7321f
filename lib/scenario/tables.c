/* Reading the effects of a game's table, and checking that it can be rolled. */
#include "scenario/effects.h"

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
	const Vocabulary *vocabulary = vocabulary_of(id);
	int first = 0;
	if (effects->reroll == REROLL_ALWAYS)
		return true;
	if (vocabulary->needs_first)
		memcpy(&first, (const char *)effects + vocabulary->effects->offset, sizeof first);
	if (vocabulary->needs_first && !first)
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
			    !field_read(field_find(vocabulary_of(TABLE_OF_EVENTS)->effects, key),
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
		if (!fields_read(vocabulary_of(TABLE_OF_EVENTS)->effects, "an event", &word, origin, part,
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

static bool brings_a_secret(const Effects *part)
{
	return part && (part->event.record.secret || part->event.marker.length ||
	                troops_count(part->event.troops) || brings_a_secret(part->more));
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
	loaded->has_secrets |= brings_a_secret(effects);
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
	*loaded =
		(RuleTable){.table = table,
	                .effects = arena_take(arena, table->row_count * sizeof(Effects)),
	                .die = strpbrk(dice_text(table->die), " ,:=") ? "die" : dice_text(table->die),
	                .needs_no_die = id >= TABLE_SLOTS && table->row_count == 1};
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
	for (size_t i = 0; i < table->row_count; i++) {
		if (!check_row(loaded, id, &loaded->effects[i], error)) {
			error_locate(error, table->rows[i].origin, NULL);
			return false;
		}
	}
	/* An event may be only a remark. */
	return (id == TABLE_OF_EVENTS || is_of_names(id) || table->is_column ||
	        check_has_effects(table, error)) &&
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
				SPAN_ARG(span_head(own->column_name, 60))));
}
