/*
 * What mail and version control do to a file. The first line that such a log fails at is seldom
 * the one at fault, and its message would send the player to mend the wrong thing.
 */
#include "log/log.h"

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

static bool is_field(Span word)
{
	Span key, value;
	return span_split(word, '=', &key, &value);
}

/* A record with a slip in its kind still has a record's shape: a word, and then a field. */
static bool could_begin_a_line(Span line)
{
	Span first = span_take_word(&line), second = span_take_word(&line);
	if (!first.length || first.at[0] == '#' || span_starts(first, "x-") ||
	    (kind_named(first) && !record_types[kind_named(first)].fields))
		return true;
	return !is_field(first) && (is_field(second) || (kind_named(first) && span_is(second, "#")));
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
	for (Span rest = sentence; rest.length && memchr(rest.at, '=', rest.length);) {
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
