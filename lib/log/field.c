/* Reading and writing key=value, and each of the forms that a value can take. */
#include "log/log.h"

/* Enums are read and written as ints. */
_Static_assert(sizeof(Compass) == sizeof(int), "enums must be the size of int");

static bool read_clock(Span text, int *minutes)
{
	int hour, minute;
	if (!number_int(span_take_until(&text, ':'), 0, 23, &hour) || text.length != 2 ||
	    !number_int(text, 0, 59, &minute))
		return false;
	*minutes = hour * 60 + minute;
	return true;
}

/* Takes an item off a list that is kept as text. What it names is checked by whoever uses it. */
static bool take_item(Form form, Span *list)
{
	if (form == FORM_CONDITION)
		return comparison_take(list, &(Comparison){0});
	Span item = span_take_until(list, ',');
	if (form == FORM_CHANGES)
		return is_declared_name(span_take_until(&item, ':')) && item.length;
	return is_declared_name(item);
}

static bool read_text(Form form, Span text, Span *member)
{
	bool is_list = form >= FORM_NAMES && !(form == FORM_NAMES && unit_parse(text, &(UnitId){0}));
	for (Span rest = text; is_list && rest.length;)
		if (!take_item(form, &rest))
			return false;
	*member = text;
	return form == FORM_NAME ? is_declared_name(text) : text.length > 0;
}

static bool read_value(const Field *field, Span text, void *member)
{
	switch (field->form) {
	case FORM_COMPOUND:
		return field->type->read(field, text, member);
	case FORM_INT:
	case FORM_COUNT:
	case FORM_BRIGADE:
		return number_int(text, field->least, field->most, member);
	case FORM_MAYBE:
	case FORM_SIGNED:
		((Maybe *)member)->given = true;
		return number_int(text, field->least, field->most, &((Maybe *)member)->value);
	case FORM_TOTAL:
		return number_signed(text, -INT64_MAX, INT64_MAX, member);
	case FORM_SEED:
		((Seed *)member)->given = true;
		return number_unsigned(text, &((Seed *)member)->value);
	case FORM_WORD:
	case FORM_UNUSUAL_WORD:
		return (*(int *)member = words_find(field->words, text)) >= 0;
	case FORM_FLAG:
		*(bool *)member = span_is(text, field->flag);
		return *(bool *)member || (span_is(text, "no") && strcmp(field->flag, "yes") == 0);
	case FORM_CLOCK:
		return read_clock(text, member);
	case FORM_SQUARE:
		return square_parse(text, member);
	case FORM_LOCATION:
		return location_parse(text, member);
	case FORM_UNIT:
		return unit_parse(text, member);
	case FORM_GOAL:
		return goal_parse(text, member);
	case FORM_AREA:
		return area_parse(text, member);
	default:
		return read_text(field->form, text, member);
	}
}

static void write_number(const Field *field, Maybe number, Buffer *out)
{
	if (number.given && number.value > 0 && field->form == FORM_SIGNED)
		buffer_putc(out, '+');
	if (number.given)
		number_add(out, number.value);
}

static void write_word(const Field *field, int index, Buffer *out)
{
	if (index < field->words->count && field->words->word[index] &&
	    (index || field->form == FORM_WORD))
		buffer_puts(out, field->words->word[index]);
}

/* Adds nothing if the value is one that is left out. */
static void write_value(const Field *field, const void *member, Buffer *out)
{
	Form form = field->form;
	if (form == FORM_COMPOUND)
		field->type->write(member, out);
	else if (form <= FORM_BRIGADE)
		write_number(field, (Maybe){form == FORM_INT || *(const int *)member, *(const int *)member},
		             out);
	else if (form == FORM_MAYBE || form == FORM_SIGNED)
		write_number(field, *(const Maybe *)member, out);
	else if (form == FORM_TOTAL)
		number_add(out, *(const int64_t *)member);
	else if (form == FORM_SEED && ((const Seed *)member)->given)
		buffer_printf(out, "%" PRIu64, ((const Seed *)member)->value);
	else if (form == FORM_WORD || form == FORM_UNUSUAL_WORD)
		write_word(field, *(const int *)member, out);
	else if (form == FORM_FLAG && *(const bool *)member)
		buffer_puts(out, field->flag);
	else if (form == FORM_CLOCK)
		buffer_puts(out, clock_label(*(const int *)member).text);
	else if (form == FORM_SQUARE)
		buffer_puts(out, square_label(*(const Square *)member).text);
	else if (form == FORM_LOCATION)
		buffer_puts(out, location_label(*(const Location *)member).text);
	else if (form == FORM_UNIT && ((const UnitId *)member)->brigade)
		buffer_puts(out, unit_label(*(const UnitId *)member).text);
	else if (form == FORM_GOAL)
		goal_write(*(const Goal *)member, out);
	else if (form == FORM_AREA)
		area_write(member, out);
	else if (form >= FORM_TEXT)
		buffer_add_joined(out, *(const Span *)member, '_', '_');
}

static bool refuse_value(const Field *field, Span value, Origin origin, Error *error)
{
	static const char *const usual[] = {
		[FORM_TOTAL] = "a whole number",
		[FORM_SEED] = "a whole number from 0 to 18446744073709551615",
		[FORM_CLOCK] = "a time such as 06:20",
		[FORM_SQUARE] = "a square such as C2",
		[FORM_LOCATION] = "a square such as C2, a far bank such as H2e, off or formed",
		[FORM_UNIT] = "a unit such as 1/2 or 1/bty",
		[FORM_GOAL] =
			"bridge, north-ford, south-ford, exit, enemy, a square, a named place, or escort-2",
		[FORM_AREA] = "squares such as C2, a block such as E1:G4, or columns such as A:C",
		[FORM_TEXT] = "some text",
		[FORM_NAME] = "a name of up to 32 letters, digits and hyphens",
		[FORM_NAMES] = "names with commas between them",
		[FORM_CHANGES] = "settings and their values, such as delay-trail:1,time-ford:3",
		[FORM_CONDITION] = "comparisons with no blanks, such as alarm>=3 or alarm=0,turn<10",
	};
	const char *expected = field->type ? field->type->expected : usual[field->form];
	error_set(error, BAD_INPUT, "%s cannot be '%.*s'", field->key, SLIP_ARG(value));
	if (field->form == FORM_WORD || field->form == FORM_UNUSUAL_WORD)
		words_suggest(field->words, value, error);
	else if (field->form == FORM_FLAG)
		error_append(error, "; write %s=%s, or leave it out", field->key, field->flag);
	else if (expected)
		error_append(error, "; it takes %s", expected);
	else
		error_append(error, "; it takes a whole number from %d to %d%s", field->least, field->most,
		             field->type ? ", or dice such as d3" : "");
	return fail_here(error, origin, value.at);
}

bool field_read(const Field *field, Span value, Origin origin, void *base, Error *error)
{
	return read_value(field, value, (char *)base + field->offset) ||
	       refuse_value(field, value, origin, error);
}

const Field *field_find(const Field *fields, Span key)
{
	for (const Field *field = fields; field->key_length; field++)
		if (key.length == field->key_length && to_lower(key.at[0]) == field->key[0] &&
		    span_is(key, field->key))
			return field;
	return NULL;
}

static bool refuse_key(const Field *fields, const char *owner, Span key, Origin origin,
                       Error *error)
{
	Nearest nearest = {.slip = key};
	fail_at(error, origin, key.at, "%s has no '%.*s'", owner, SLIP_ARG(key));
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
	size_t same = 0;
	if ((size_t)(end - at) <= field->key_length || at[field->key_length] != '=')
		return false;
	while (at[same] == field->key[same])
		same++;
	return same == field->key_length;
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
		               SLIP_ARG(word));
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
		while (field->key_length && !begins_with_key(at, end, field))
			field++;
		for (stop = at + field->key_length + 1; stop < end && (unsigned char)*stop > ' ';)
			stop++;
		if (!field->key_length &&
		    !look_up_key(fields, owner, span_between(at, stop), origin, &field, error))
			return false;
		if (!field)
			continue;
		uint64_t bit = UINT64_C(1) << (field - fields);
		if (seen & bit)
			return fail_at(error, origin, at, "%s is given twice; remove one", field->key);
		Span value = span_between(at + field->key_length + 1, stop);
		value.length -= stop[-1] == ',' && value.length > 1;
		if (!read_value(field, value, (char *)base + field->offset))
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
		write_value(field, (const char *)base + field->offset, out);
		if (out->length == value_start)
			out->length = start;
	}
}
