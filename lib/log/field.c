#include "log/log.h"

static void say_what_is_expected(const Field *field, Span value, Error *error)
{
	if (field->type == &word_type || field->type == &unusual_word_type)
		words_suggest(field->words, value, error);
	else if (field->type == &flag_type)
		error_append(error, "; write %s=%s, or leave it out", field->key, field->flag);
	else if (field->type->expected)
		error_append(error, "; it takes %s", field->type->expected);
	else
		error_append(error, "; it takes a whole number from %d to %d%s", field->least, field->most,
		             field->type->write ? "" : ", or dice such as d3");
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

/* Whether the text begins "key=", spelt just as a writer spells it. */
static bool begins_with_key(const char *at, const char *end, const Field *field)
{
	size_t length = field->key_length;
	if (at[0] != field->key[0] || (size_t)(end - at) <= length || at[length] != '=')
		return false;
	while (--length && at[length] == field->key[length])
		continue;
	return !length;
}

/* For a word that is not as a tool would write it. *found is NULL for a key of the player's own. */
static bool look_up_key(const Field *fields, const char *owner, Span word, Origin origin,
                        const Field **found, Error *error)
{
	Span key, value;
	if (!span_split(word, '=', &key, &value))
		return fail_at(error, origin, word.at,
		               "'%.*s' is not key=value; a field holds no blanks, and words for the "
		               "reader go after ' # '",
		               SPAN_ARG(span_head(word, 60)));
	*found = field_find(fields, key);
	return *found || span_starts(key, "x-") || refuse_key(fields, owner, key, origin, error);
}

/* Every field of every log comes this way, and nearly all stand in the order of their list. */
bool fields_read(const Field *fields, const char *owner, Span *text, Origin origin, void *base,
                 Error *error)
{
	const char *at = text->length ? text->at : "", *end = at + text->length, *stop = at;
	uint64_t seen = 0;
	for (const Field *next = fields;; at = stop) {
		while (at < end && is_blank(*at))
			at++;
		if (at == end || *at == '#')
			break;
		const Field *field = next;
		while (field->key && !begins_with_key(at, end, field))
			field++;
		for (stop = at + field->key_length + 1; stop < end && !is_blank(*stop);)
			stop++;
		if (!field->key &&
		    !look_up_key(fields, owner, span_between(at, stop), origin, &field, error))
			return false;
		if (!field)
			continue;
		uint64_t bit = UINT64_C(1) << (field - fields);
		if (seen & bit)
			return fail_at(error, origin, at, "%s is given twice; remove one", field->key);
		Span value = span_between(at + field->key_length + 1, stop);
		value.length -= stop[-1] == ',' && value.length > 1;
		if (!field->type->read(field, value, (char *)base + field->offset))
			return refuse_value(field, value, origin, error);
		seen |= bit;
		next = field + 1;
	}
	*text = text->length ? span_between(stop, end) : *text;
	for (; fields->key; fields++, seen >>= 1)
		if (fields->need == REQUIRED && !(seen & 1))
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
