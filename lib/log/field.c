#include "log/field.h"

static void say_what_is_expected(const Field *field, Span value, Error *error)
{
	if (field->type == &word_type || field->type == &unusual_word_type)
		words_suggest(field->words, value, error);
	else if (field->type == &flag_type)
		error_append(error, "; write %s=%s, or leave it out", field->key, field->flag);
	else if (field->type->expected)
		error_append(error, "; it takes %s", field->type->expected);
	else
		error_append(error, "; it takes a whole number from %d to %d", field->least, field->most);
}

static bool refuse_value(const Field *field, Span value, Origin origin, Error *error)
{
	error_set(error, BAD_INPUT, "%s cannot be '%.*s'", field->key, SPAN_ARG(span_head(value, 60)));
	say_what_is_expected(field, value, error);
	error_locate(error, origin, value.at);
	return false;
}

bool field_read(const Field *field, Span value, Origin origin, void *base, Error *error)
{
	return field->type->read(field, value, (char *)base + field->offset) ||
	       refuse_value(field, value, origin, error);
}

const Field *field_find(const Field *fields, Span key)
{
	for (const Field *field = fields; field && field->key; field++)
		if (span_is(key, field->key))
			return field;
	return NULL;
}

static bool refuse_key(const Field *fields, const char *owner, Span key, Origin origin,
                       Error *error)
{
	Nearest nearest = {.slip = key};
	error_set(error, BAD_INPUT, "%s has no '%.*s'", owner, SPAN_ARG(span_head(key, 60)));
	error_locate(error, origin, key.at);
	for (const Field *field = fields; field->key; field++)
		nearest_offer(&nearest, span_of(field->key));
	if (!nearest_suggest(&nearest, error))
		for (const Field *field = fields; field->key; field++)
			error_append(error, "%s%s", field == fields ? "; it has: " : ", ", field->key);
	return false;
}

/* The value after "key=" at `at`, or NULL unless the key is spelt just as a writer spells it. */
static const char *after_key(const char *at, const char *end, const Field *field)
{
	size_t length = field->key_length;
	if ((size_t)(end - at) <= length || at[length] != '=')
		return NULL;
	for (size_t i = 0; i < length; i++)
		if (at[i] != field->key[i])
			return NULL;
	return at + length + 1;
}

/* Which fields of a list have been read, and which it requires: a bit each. */
typedef struct {
	uint32_t seen, required;
} Tally;

/* Reads the fields that stand just as they were written, as nearly all do. */
static Tally read_exact(const Field *fields, Span *text, void *base)
{
	Tally tally = {0};
	const char *at = text->length ? text->at : "", *end = at + text->length;
	at += at < end && *at == ' ';
	for (uint32_t bit = 1; fields->key; fields++, bit <<= 1) {
		const char *value = after_key(at, end, fields), *stop = value;
		tally.required |= fields->need == REQUIRED ? bit : 0;
		if (!value)
			continue;
		while (stop < end && (unsigned char)*stop > ' ')
			stop++;
		Span word = {value, (size_t)(stop - value)};
		if (!fields->type->read(fields, word, (char *)base + fields->offset))
			continue;
		tally.seen |= bit;
		at = stop + (stop < end);
		*text = (Span){stop, (size_t)(end - stop)};
	}
	return tally;
}

bool fields_read(const Field *fields, const char *owner, Span *text, Origin origin, void *base,
                 Error *error)
{
	Tally tally = read_exact(fields, text, base);
	for (Span rest; (rest = span_trim(*text)).length && rest.at[0] != '#';) {
		Span word = span_take_word(text), key, value;
		if (!span_split(word, '=', &key, &value))
			return fail_at(error, origin, word.at,
			               "'%.*s' is not key=value; a field holds no blanks, and words for the "
			               "reader go after ' # '",
			               SPAN_ARG(span_head(word, 60)));
		value.length -= value.length > 1 && value.at[value.length - 1] == ',';
		const Field *field = field_find(fields, key);
		if (!field && span_starts(key, "x-"))
			continue;
		if (!field)
			return refuse_key(fields, owner, key, origin, error);
		uint32_t bit = UINT32_C(1) << (field - fields);
		if (tally.seen & bit)
			return fail_at(error, origin, key.at, "%s is given twice; remove one", field->key);
		if (!field_read(field, value, origin, base, error))
			return false;
		tally.seen |= bit;
	}
	for (uint32_t missing = tally.required & ~tally.seen; missing; missing >>= 1, fields++)
		if (missing & 1)
			return fail_at(error, origin, text->at, "%s needs %s=; add it", owner, fields->key);
	return true;
}

void fields_write(const Field *fields, const void *base, Buffer *out)
{
	for (const Field *field = fields; field->key; field++) {
		size_t start = out->length;
		buffer_putc(out, ' ');
		buffer_puts(out, field->key);
		buffer_putc(out, '=');
		size_t value_start = out->length;
		field->type->write(field, (const char *)base + field->offset, out);
		if (out->length == value_start)
			out->length = start;
	}
}
