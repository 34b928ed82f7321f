#include "log/field.h"

static void say_what_is_expected(const Field *field, Span value, Error *error)
{
	if (field->words)
		words_suggest(field->words, value, error);
	else if (field->flag)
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

/* Takes "key=" off the text if it is spelt just as a writer would spell it, as nearly all are. */
static bool take_exact_key(Span *text, const char *key)
{
	size_t i = 1;
	if (!text->length || text->at[0] != ' ')
		return false;
	for (; i < text->length && *key && text->at[i] == *key; key++)
		i++;
	if (*key || i + 1 >= text->length || text->at[i] != '=' || is_blank(text->at[i + 1]))
		return false;
	*text = (Span){text->at + i + 1, text->length - i - 1};
	return true;
}

static const Field *find(const Field *fields, Span key)
{
	for (const Field *field = fields; field->key; field++)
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

/* Reads the fields that stand in the list's own order, and returns the set of them. */
static uint32_t read_exact(const Field *fields, Span *text, void *base)
{
	uint32_t seen = 0;
	uint32_t bit = 1;
	for (const Field *field = fields; field->key; field++, bit <<= 1) {
		Span rest = *text;
		if (!take_exact_key(&rest, field->key))
			continue;
		if (!field->type->read(field, span_take_word(&rest), (char *)base + field->offset))
			break;
		*text = rest;
		seen |= bit;
	}
	return seen;
}

bool fields_read(const Field *fields, const char *owner, Span *text, Origin origin, void *base,
                 Error *error)
{
	uint32_t seen = read_exact(fields, text, base);
	for (Span rest = *text, word; (word = span_take_word(&rest)).length && word.at[0] != '#';
	     *text = rest) {
		Span key, value;
		if (!span_split(word, '=', &key, &value))
			return fail_at(error, origin, word.at,
			               "'%.*s' is not key=value; a field holds no blanks, and words for the "
			               "reader go after ' # '",
			               SPAN_ARG(span_head(word, 60)));
		value.length -= value.length > 1 && value.at[value.length - 1] == ',';
		const Field *field = find(fields, key);
		if (!field && span_starts(key, "x-"))
			continue;
		if (!field)
			return refuse_key(fields, owner, key, origin, error);
		uint32_t bit = UINT32_C(1) << (field - fields);
		if (seen & bit)
			return fail_at(error, origin, key.at, "%s is given twice; remove one", field->key);
		if (!field_read(field, value, origin, base, error))
			return false;
		seen |= bit;
	}
	for (const Field *field = fields; field->key; field++, seen >>= 1)
		if (field->need == REQUIRED && !(seen & 1))
			return fail_at(error, origin, text->at, "%s needs %s=; add it", owner, field->key);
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
