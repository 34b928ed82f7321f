/* The `set KIND-NAME` lines of a rules file, which declare the parts of a scenario. */
#include "scenario/scenario.h"

enum { MOST_FIELDS = 16, MAX_WORD_BYTES = 60 };

static const struct Family {
	const char *prefix;
	Kind kind;
	int bare_fields; /* how many after the name may be written without their keys */
} families[] = {
	{"word-", KIND_WORD, 0},           {"type-", KIND_TYPE, 1},     {"feature-", KIND_FEATURE, 1},
	{"place-", KIND_PLACE, 1},         {"marker-", KIND_MARKER, 1}, {"when-", KIND_TRIGGER, 3},
	{"objective-", KIND_OBJECTIVE, 3}, {"way-", KIND_WAY, 2},       {"counter-", KIND_COUNTER, 1},
};

static const struct Family *family_of(Span name)
{
	for (size_t i = 0; i < COUNT_OF(families); i++)
		if (span_starts(name, families[i].prefix))
			return &families[i];
	return NULL;
}

Kind declared_kind(Span setting_name)
{
	const struct Family *family = family_of(setting_name);
	return family ? family->kind : KIND_NONE;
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
	Span rest = *text, key, value;
	Span word = span_take_word(&rest);
	if (span_split(word, '=', &key, &value))
		return (Span){0};
	*text = rest;
	return word;
}

/* A trigger takes a number or a place, and an objective an edge or a place. */
static bool is_for_next_field(const Field *field, Span word)
{
	if (field->type == &count_type)
		return !is_digit(word.at[0]);
	return field->type == &word_type && field->words == &compass_words &&
	       words_find(&compass_words, word) < 0;
}

static bool read_fields(const Setting *setting, const struct Family *family, Record *record,
                        Error *error)
{
	const Field *field = record_types[family->kind].fields + 1,
				*last_bare = field + family->bare_fields - 1;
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

	Span rest = text, stray;
	while (!(stray = take_bare_word(&rest)).length && span_take_word(&rest).length)
		continue;
	if (stray.length && stray.at[0] != '#')
		return fail_at(error, setting->origin, stray.at,
		               "'%.*s' is not key=value; write '_' for a blank in a title, and leave no "
		               "blank beside '=' or ','",
		               SPAN_ARG(span_head(stray, 60)));
	return fields_read(keyed, kind_name(family->kind), &text, setting->origin, record, error);
}

bool declaration_read(const Setting *setting, Record *record, Error *error)
{
	const struct Family *family = family_of(setting->name);
	*record = (Record){.kind = family->kind};
	Span name = span_from(setting->name, strlen(family->prefix));
	if (!field_read(record_types[family->kind].fields, name, setting->origin, record, error))
		return false;
	if (family->kind == KIND_WORD)
		return read_wording(setting, &record->word, error);
	if (!span_is(setting->value, "none")) {
		bool is_read = read_fields(setting, family, record, error);
		if (family->kind == KIND_TRIGGER && !record->trigger.when)
			record->trigger.when = AS_SOON_AS;
		return is_read;
	}
	/* A trigger's table is still in the rules, and is still checked. */
	if (family->kind == KIND_TRIGGER)
		record->trigger.when = NEVER;
	else
		record->kind = KIND_NONE;
	return true;
}
