/* A line is a kind, its fields, " # " and a sentence; or else "rule" and any text. */
#include "log/log.h"

/* The edition rises when a built-in table or number would mislead an older Vedette's game. */
enum { FORMAT = 3, EDITION = 1 };

/* Every line of a log comes here, so the last kind found for each hash of a word is tried first. */
Kind kind_named(Span word)
{
	static unsigned char found[128];
	if (!word.length)
		return KIND_NONE;
	unsigned char *last =
		&found[((size_t)word.at[0] * 5 + (size_t)word.at[word.length - 1] * 3 + word.length * 11) %
	           sizeof found];
	if (*last && span_is(word, kind_name(*last)))
		return *last;
	for (*last = KIND_END; *last > KIND_OWN; --*last)
		if (span_is(word, kind_name(*last)))
			return *last;
	return *last = KIND_NONE;
}

static bool is_a_sentence(Span line)
{
	line = span_trim(line);
	return line.at[line.length - 1] == '.' && !span_has(line, '=') && !span_has(line, '#');
}

static bool refuse_kind(Span word, Origin line, Error *error)
{
	Nearest nearest = {.slip = word};
	for (Kind kind = KIND_RULE; kind < KIND_COUNT; kind++)
		nearest_offer(&nearest, span_of(kind_name(kind)));
	fail_at(error, line, word.at, "unknown record '%.*s'", SLIP_ARG(word));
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

/* Of a game record's fields, before they are read: a later format may have some that we lack. */
static bool format_check_readable(Span fields, Origin line, Error *error)
{
	for (Span word; (word = span_take_word(&fields)).length && word.at[0] != '#';) {
		Span value = word, key = span_take_until(&value, '=');
		uint64_t number;
		if (span_is(key, "format") && number_unsigned(value, &number) && number > FORMAT)
			return fail_at(error, line, value.at,
			               "this log is in format %.*s, and this Vedette reads up to format %d; "
			               "install a newer one",
			               SPAN_ARG(value), FORMAT);
	}
	return true;
}

bool record_read(Origin line, Record *record, Span *sentence, Error *error)
{
	Span rest = line.text, word = span_take_word(&rest);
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

/*
 * All that is known of formats and editions other than today's. Every format is read by the same
 * schema, for each has only added kinds and fields to the one before.
 *
 *   1  The game of the first release.
 *   2  Declarations, events and enemy pieces. A declaration stands twice, as a rule line and as a
 *      record, and a rule line is copied even where one of muster's flags has overruled it.
 *   3  Neither of those lines is copied. Command, fog, counters and campaigns.
 */

Format format_of_today(void)
{
	return (Format){FORMAT, EDITION};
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

/*
 * What mail and version control do to a file. The first line that such a log fails at is seldom
 * the one at fault, and its message would send the player to mend the wrong thing.
 */

enum {
	MARKER_LENGTH = 7,
	NARROWEST_WRAP = 40, /* columns, as are the next two */
	WIDEST_WRAP = 140,
	RAGGED_MARGIN = 16 /* by which a line may be broken early, to even out a paragraph */
};

static bool is_conflict_marker(Span line)
{
	Span word = span_head(span_take_word(&line), MARKER_LENGTH);
	return span_is(word, "<<<<<<<") || span_is(word, ">>>>>>>");
}

bool check_no_conflict(Source file, Error *error)
{
	for (Lines lines = lines_of(file); lines_next(&lines);)
		if (is_conflict_marker(lines.line.text))
			return fail_at(error, lines.line, NULL,
			               "this is a conflict marker, left by a merge of two versions; keep just "
			               "one of them, as with 'git checkout --ours FILE' or '--theirs'");
	return true;
}

/* A record with a slip in its kind still has a record's shape: a word, and then a field. */
static bool could_begin_a_line(Span line)
{
	Span first = span_take_word(&line), second = span_take_word(&line);
	if (!first.length || first.at[0] == '#' || span_starts(first, "x-") ||
	    (kind_named(first) && !record_types[kind_named(first)].fields))
		return true;
	return !span_has(first, '=') &&
	       (span_has(second, '=') || (kind_named(first) && span_is(second, "#")));
}

static size_t widest_line(Source log)
{
	size_t widest = 0;
	for (Lines lines = lines_of(log); lines_next(&lines);)
		if (utf8_width(lines.line.text) > widest)
			widest = utf8_width(lines.line.text);
	return widest;
}

/*
 * A record was broken if the next line is no record, and begins with a word that would not have
 * fitted. One such line that begins with a kind or a capital is more likely to be a slip.
 */
static bool check_not_wrapped(Source log, int last_line, Error *error)
{
	size_t margin = widest_line(log), above = 0;
	Origin first_break = {0};
	int evidence = 0;
	for (Lines lines = lines_of(log); margin <= WIDEST_WRAP && lines_next(&lines);) {
		Span rest = lines.line.text, first = span_take_word(&rest);
		size_t joined = above + 1 + utf8_width(first);
		if (above && lines.ended && joined > NARROWEST_WRAP && joined + RAGGED_MARGIN > margin &&
		    !could_begin_a_line(lines.line.text)) {
			first_break = evidence ? first_break : lines.line;
			evidence += kind_named(first) || first.at[0] != to_lower(first.at[0]) ? 1 : 2;
		}
		above = kind_named(first) ? utf8_width(lines.line.text) : 0;
	}
	return evidence < 2 || first_break.line > last_line ||
	       fail_at(error, first_break, NULL,
	               "this is the rest of the line above, so the log has been re-wrapped, as "
	               "e-mail does; send it as an attachment, or join each record's lines");
}

static bool check_not_quoted(Origin line, Error *error)
{
	for (Span rest = line.text, before; span_split(rest, '=', &before, &rest);)
		if (span_starts(rest, "3D"))
			return fail_at(error, line, rest.at - 1,
			               "e-mail has re-wrapped this log, and spelt each '=' as '=3D'; save it "
			               "from the mail program, or send it as an attachment");
	return !span_starts(line.text, ">") ||
	       fail_at(error, line, line.text.at,
	               "e-mail has quoted this log; take the '>' off each line, or send it as an "
	               "attachment");
}

void explain_damage(Source log, Origin failed, Error *error)
{
	if (check_no_conflict(log, error) && check_not_quoted(failed, error))
		check_not_wrapped(log, failed.line + 1, error);
}

bool check_not_joined(Origin line, Span sentence, Error *error)
{
	for (Span rest = sentence; span_has(rest, '=');) {
		Span word = span_take_word(&rest), ignored;
		Origin tail = {.text = span_between(word.at, rest.at + rest.length)};
		Record record;
		if (kind_named(word) > KIND_CAMPAIGN && record_read(tail, &record, &ignored, error))
			return fail_at(error, line, word.at,
			               "a record has been joined to this sentence, as when a log is "
			               "re-wrapped; begin a new line here");
	}
	return true;
}
