/* Spreadsheets saved as text. The separator is whichever most often stands next to keys. */
#include <string.h>

#include "table/grid.h"

static bool is_named_csv(Source source)
{
	Span name = span_of(source.name);
	return name.length > 4 && span_is(span_from(name, name.length - 4), ".csv");
}

/* Whether the line is a key and then a separator. "1,2 Fog" is not, unless the file says CSV. */
static bool opens_with_field(Span line, char separator, bool surely_fields)
{
	Keys keys;
	Span field, rest;
	while (line.length && (line.at[0] == separator || strchr(" ='", line.at[0])))
		line = span_from(line, 1);
	if (span_starts(line, "\"")) {
		span_split(span_from(line, 1), '"', &field, &rest);
		return rest.length && rest.at[0] == separator && keys_fill(field, &keys);
	}
	if (!span_split(line, separator, &field, &rest))
		return false;
	field = span_trim(field);
	bool lists_keys = separator == ',' && keys_read(span_trim(rest), &keys) && !surely_fields;
	return !lists_keys && (keys_fill(field, &keys) ||
	                       (is_key_heading(field) && field.length < 12 && !span_starts(rest, " ")));
}

static bool closes_with_key(Span line, char separator)
{
	Keys keys;
	Span last = line;
	for (Span rest = line, field; span_split(rest, separator, &field, &rest);)
		last = rest;
	return last.at != line.at && !span_starts(last, " ") && keys_fill(span_trim(last), &keys);
}

/* Keys set out with blanks, as in "Roll  1,2  3,4", have commas of their own. */
static bool is_record(Span line, char separator, bool surely_fields)
{
	Span rest = line, first = span_trim(span_take_until(&rest, separator));
	for (size_t i = 1; i < first.length; i++)
		if (first.at[i - 1] == ' ' && first.at[i] == ' ')
			return false;
	return opens_with_field(line, separator, surely_fields) || closes_with_key(line, separator);
}

/* The separator that parts the keys from the text on most lines, or 0. */
char sheet_separator(Source source)
{
	char best = 0;
	size_t most = 0;
	bool has_rows_of_text = false;
	for (const char *separator = "\t;,"; *separator; separator++) {
		size_t fields = 0, others = 0;
		bool surely = is_named_csv(source);
		Keys keys;
		for (Lines lines = lines_of(source); lines_next(&lines);) {
			Span line = lines.line.text;
			if (is_record(line, *separator, surely)) {
				surely |= !fields++ && is_key_heading(line);
			} else {
				others += keys_read(span_trim(line), &keys) || span_starts(span_trim(line), "|");
			}
		}
		has_rows_of_text |= others > 0;
		/* Tabs are also how text is laid out, which wraps and has prose about it. */
		bool fits = *separator == '\t' ? !others && !memchr(source.text.at, '#', source.text.length)
		                               : fields > others;
		if (fits && fields > most && (fields > 1 || surely)) {
			best = *separator;
			most = fields;
		}
	}
	if (!best && !has_rows_of_text && is_named_csv(source))
		return ',';
	return best;
}

/* Whether a line that follows empty ones begins another table, and not more of this one. */
static bool begins_table(Lines ahead, char separator)
{
	Span line = ahead.line.text;
	Keys keys;
	Span field = span_trim(span_take_until(&line, separator));
	return field.length && !keys_read(field, &keys) && !span_starts(field, "\"");
}

static bool is_empty_record(Span line, char separator)
{
	while (line.length && (line.at[0] == separator || is_blank(line.at[0])))
		line = span_from(line, 1);
	return !line.length;
}

/* A sheet may hold several tables, one under another. What follows the last is a note. */
bool sheet_read(Paste *paste, char separator)
{
	Lines start = lines_of(paste->source), before = start, ahead = start;
	bool has_rows = false, after_gap = false, in_quotes = false;
	for (; lines_next(&ahead); before = ahead) {
		Span line = ahead.line.text;
		if (has_rows && after_gap && !in_quotes && begins_table(ahead, separator) &&
		    !closes_with_key(line, separator)) {
			start.rest.length -= before.rest.length;
			if (!grid_read_lines(paste, start, separator))
				return false;
			start = before;
			has_rows = false;
		}
		for (size_t i = 0; i < line.length; i++)
			in_quotes ^= line.at[i] == '"';
		after_gap = is_empty_record(line, separator);
		has_rows |= (opens_with_field(line, separator, true) && !is_key_heading(line)) ||
		            closes_with_key(line, separator);
	}
	return (paste->found && !has_rows) || grid_read_lines(paste, start, separator);
}
