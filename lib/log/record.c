/* A line is a kind, its fields, " # " and a sentence; or else "rule" and any text. */
#include "log/log.h"

const Record blank_record = {.kind = KIND_NONE};

Kind kind_named(Span word)
{
	int initial = word.length ? to_lower(word.at[0]) : ' ';
	for (Kind kind = KIND_RULE; kind < KIND_COUNT; kind++)
		if (kind_name(kind)[0] == initial && span_is(word, kind_name(kind)))
			return kind;
	return KIND_NONE;
}

static bool is_a_sentence(Span line)
{
	Span before, after;
	line = span_trim(line);
	return line.at[line.length - 1] == '.' && !span_split(line, '=', &before, &after) &&
	       !span_split(line, '#', &before, &after);
}

static bool refuse_kind(Span word, Origin line, Error *error)
{
	Nearest nearest = {.slip = word};
	for (Kind kind = KIND_RULE; kind < KIND_COUNT; kind++)
		nearest_offer(&nearest, span_of(kind_name(kind)));
	error_set(error, BAD_INPUT, "unknown record '%.*s'", SPAN_ARG(span_head(word, 60)));
	error_locate(error, line, word.at);
	if (span_is(word, "set") || span_is(word, "table"))
		error_append(error, "; this looks like a rules file, so give it with --rules");
	else if (is_a_sentence(line.text))
		error_append(error, "; this looks like a sentence, so leave -q to the last tool of a "
		                    "pipeline, or begin a comment with '#'");
	else if (!nearest_suggest(&nearest, error))
		error_append(error, "; begin a comment with '#', and a record of your own with 'x-'");
	return false;
}

static Span words_of_comment(Span line)
{
	line = span_trim(line);
	while (line.length && line.at[0] == '#')
		line = span_from(line, 1);
	return span_trim(line);
}

bool record_read(Origin line, Record *record, Span *sentence, Error *error)
{
	Span rest = line.text;
	Span word = span_take_word(&rest);
	*record = blank_record;
	*sentence = (Span){0};
	if (!word.length)
		return true;
	if (span_starts(word, "x-")) {
		*record = (Record){.kind = KIND_OWN, .text = span_trim(line.text)};
		while (rest.length && !span_starts(span_trim(rest), "#"))
			span_take_word(&rest);
		*sentence = words_of_comment(rest);
		return true;
	}
	if (word.at[0] == '#') {
		record->kind = KIND_NOTE;
		*sentence = words_of_comment(line.text);
		return true;
	}

	Kind kind = record->kind = kind_named(word);
	if (!kind)
		return refuse_kind(word, line, error);
	if (!record_types[kind].fields) {
		record->text = span_from(rest, 1);
		return true;
	}
	if (kind == KIND_GAME && !format_check_readable(rest, line, error))
		return false;
	if (!fields_read(record_types[kind].fields, kind_name(kind), &rest, line, record, error))
		return false;
	*sentence = span_trim(span_from(span_trim(rest), 1));
	return true;
}

void record_write(const Record *record, Span sentence, Buffer *out)
{
	buffer_puts(out, kind_name(record->kind));
	if (record_types[record->kind].fields) {
		fields_write(record_types[record->kind].fields, record, out);
	} else if (record->text.length) {
		buffer_putc(out, ' ');
		buffer_add(out, record->text);
	}
	if (sentence.length) {
		buffer_puts(out, " # ");
		buffer_add(out, sentence);
	}
	buffer_putc(out, '\n');
}

bool record_write_field(const Record *record, Span key, Buffer *out)
{
	const Field *field = field_find(record_types[record->kind].fields, key);
	if (field)
		field->type->write(field, (const char *)record + field->offset, out);
	return field != NULL;
}

/*
 * All that is known of formats and editions other than today's. Every format is read by the same
 * schema, for each has only added kinds and fields to the one before.
 *
 *   1  The game of the first release.
 *   2  Declarations, events and enemy pieces. A declaration stands twice, as a rule line and as a
 *      record, and a rule line is copied even where one of muster's flags has overruled it.
 *   3  Neither of those lines is copied. Command, fog, counters and campaigns.
 */

/* The edition rises when a built-in table or number would mislead an older Vedette's game. */
enum { FORMAT = 3, EDITION = 1 };

Format format_of_today(void)
{
	return (Format){FORMAT, EDITION};
}

bool format_check_readable(Span fields, Origin line, Error *error)
{
	for (Span word; (word = span_take_word(&fields)).length && word.at[0] != '#';) {
		Span key, value;
		uint64_t number;
		span_split(word, '=', &key, &value);
		if (span_is(key, "format") && number_unsigned(value, &number) && number > FORMAT)
			return fail_at(error, line, value.at,
			               "this log is in format %.*s, and this Vedette reads up to format %d; "
			               "install a newer one",
			               SPAN_ARG(value), FORMAT);
	}
	return true;
}

bool format_check_playable(Format format, Error *error)
{
	return format.edition <= EDITION ||
	       fail(error,
	            "this game was begun under edition %d of the rules, and this Vedette has edition "
	            "%d; it can be shown, but to play on, install a newer one",
	            format.edition, EDITION);
}

/* The text before the first of these. */
static Span text_before(Span text, const char *const *marks, size_t count)
{
	for (size_t at = 0; at < text.length; at++)
		for (size_t i = 0; i < count; i++)
			if (text.at[at] == marks[i][0] && span_starts(span_from(text, at), marks[i]))
				return span_head(text, at);
	return text;
}

/*
 * Before format 3, only the sentence said which building had been rolled, and nothing marked the
 * instructions with which it ended.
 */
void format_migrate(Format format, Record *record, Span *sentence)
{
	static const char *const stands[] = {"field stands "};
	static const char *const instructions[] = {". Roll ",     ". Place ", ". Add ",
	                                           ". You move ", ".) Roll ", "! Roll "};
	if (format.number >= 3 || record->kind < KIND_GAME || record->kind > KIND_FOLLOWUP ||
	    record->kind == KIND_EVENT)
		return;
	Span rest = span_from(*sentence, text_before(*sentence, stands, 1).length + strlen(*stands));
	if (record->kind == KIND_BEND && !record->building.length)
		record->building = span_take_until(&rest, '.');
	size_t told = text_before(*sentence, instructions, COUNT_OF(instructions)).length;
	while (told < sentence->length && sentence->at[told] != ' ')
		told++;
	sentence->length = told;
}

bool format_copies_overruled_lines(Format format)
{
	return format.number < 3;
}
