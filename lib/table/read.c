/* Our own format: `set` lines, and `table` lines that each own the lines down to the next. */
#include <string.h>

#include "table/draft.h"

typedef enum { LINE_BLANK, LINE_COMMENT, LINE_SET, LINE_TABLE, LINE_ROW } LineKind;

typedef struct {
	LineKind kind;
	Span name, rest;
} Statement;

/*
 * Letter case is free, yet "Set upon by wolves" is a fair row of a list. So straight after a row,
 * a capitalised word is a keyword only if what follows the name is a number, dice or nothing.
 */
static Statement statement_of(Span line, bool after_row)
{
	line = span_trim(line);
	if (!line.length || line.at[0] == '#')
		return (Statement){.kind = line.length ? LINE_COMMENT : LINE_BLANK};
	Statement row = {.kind = LINE_ROW};
	if (line.length < 3 || (to_lower(line.at[2]) != 't' && to_lower(line.at[2]) != 'b'))
		return row;
	Span word = span_take_word(&line);
	bool is_set = span_is(word, "set");
	if (!is_set && !span_is(word, "table"))
		return row;
	Span name = span_take_word(&line), rest = span_trim(line);
	bool capitalised = word.at[0] < 'a' && word.at[1] >= 'a';
	if (after_row && capitalised && (rest.length ? !is_digit(rest.at[0]) : is_set) &&
	    !dice_resembles(rest))
		return row;
	return (Statement){is_set ? LINE_SET : LINE_TABLE, name, rest};
}

typedef struct {
	Source source;
	Repeats repeats;
	Lines lines;
	Draft draft;
} Reader;

/* A setting may be named after a unit, such as 1/2. */
static bool is_name(Statement statement)
{
	Span before, after;
	if (statement.kind == LINE_SET && span_split(statement.name, '/', &before, &after))
		return is_table_name(before) && is_table_name(after);
	return is_table_name(statement.name);
}

static bool check_name(Reader *reader, Statement statement, const Origin *earlier)
{
	Origin here = reader->lines.line;
	Span text = reader->source.text;
	if (!is_name(statement))
		return fail_at(reader->draft.error, here, statement.name.at,
		               "expected a name of letters, digits and hyphens, as in '%s'",
		               statement.kind == LINE_SET ? "set turns 36" : "table weather d6");
	bool repeated = earlier && (uintptr_t)earlier->text.at - (uintptr_t)text.at < text.length;
	if (repeated && reader->repeats == REPEATS_REFUSED)
		return fail_at(reader->draft.error, here, statement.name.at,
		               "'%.*s' is already defined on line %d; remove or rename one of them",
		               SPAN_ARG(statement.name), earlier->line);
	return true;
}

/* People write `set turns = 30  # a short day`, and put names in quotes. */
static Span bare_value(Span value)
{
	if (span_starts(value, "="))
		value = span_trim(span_from(value, 1));
	for (size_t i = 1; i < value.length; i++)
		if (value.at[i] == '#' && is_blank(value.at[i - 1]) &&
		    (i + 1 == value.length || is_blank(value.at[i + 1])))
			value = span_trim(span_head(value, i));
	if (value.length > 2 && value.at[0] == '"' &&
	    memchr(value.at + 1, '"', value.length - 1) == value.at + value.length - 1)
		value = span_trim((Span){value.at + 1, value.length - 2});
	return value;
}

static bool read_setting(Reader *reader, Statement statement)
{
	Draft *draft = &reader->draft;
	const Setting *old = book_setting(draft->book, statement.name);
	Setting setting = {reader->lines.line, statement.name, bare_value(statement.rest), 0};
	return check_name(reader, statement, old ? &old->origin : NULL) &&
	       book_put_setting(draft->book, setting, draft->error);
}

/* Takes the lines down to the next `set` or `table`, without the comments that lead up to it. */
static Lines take_body(Lines *lines)
{
	Lines body = *lines;
	size_t length = 0;
	bool after_row = true;
	for (Lines ahead = *lines; lines_next(&ahead); *lines = ahead) {
		LineKind kind = statement_of(ahead.line.text, after_row).kind;
		if (kind == LINE_SET || kind == LINE_TABLE)
			break;
		after_row = kind == LINE_ROW;
		length = after_row ? body.rest.length - ahead.rest.length : length;
	}
	body.rest.length = length;
	return body;
}

static bool read_table(Reader *reader, Statement statement)
{
	Draft *draft = &reader->draft;
	Origin origin = reader->lines.line;
	const Table *old = book_table(draft->book, statement.name);
	if (!check_name(reader, statement, old ? &old->origin : NULL))
		return false;
	Span die_text = span_trim(span_take_until(&statement.rest, '#'));
	Dice *die = NULL;
	if (die_text.length && !(die = book_parse_dice(draft->book, die_text, origin, draft->error)))
		return false;
	draft_begin(draft, origin, statement.name, die);
	return draft_read_rows(draft, take_body(&reader->lines)) && draft_finish(draft);
}

bool book_read(Book *book, Source source, Repeats repeats, Error *error)
{
	Reader reader = {source, repeats, lines_of(source), {book, error, .has_effects = true}};
	bool sound = true;
	while (sound && lines_next(&reader.lines)) {
		Statement statement = statement_of(reader.lines.line.text, false);
		if (statement.kind == LINE_SET)
			sound = read_setting(&reader, statement);
		else if (statement.kind == LINE_TABLE)
			sound = read_table(&reader, statement);
		else if (statement.kind == LINE_ROW)
			sound =
				fail_at(error, reader.lines.line, NULL,
			            "this line is in no table; put 'table NAME' above a row, 'set' before a "
			            "setting, or '#' before a comment");
	}
	draft_free(&reader.draft);
	return sound;
}

bool is_own_format(Source source)
{
	Lines lines = lines_of(source);
	Statement first = {LINE_BLANK, {0}, {0}};
	while (first.kind <= LINE_COMMENT && lines_next(&lines))
		first = statement_of(lines.line.text, true);
	if (first.kind != LINE_SET && first.kind != LINE_TABLE)
		return false;
	/* "Table 3" and "TABLE OF WINDS" are titles. */
	bool lower_case = span_trim(lines.line.text).at[0] >= 'a';
	if (!is_table_name(first.name) || is_digit(first.name.at[0]))
		return lower_case && dice_resembles(first.rest);
	if (lower_case || (first.rest.length && (first.kind == LINE_SET || dice_resembles(first.rest))))
		return true;
	take_body(&lines);
	return !first.rest.length && lines.rest.length;
}
