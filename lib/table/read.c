/*
 * Our own format: `set` lines, and `table` lines that each own the lines down to the next. Bars on
 * a `table` line name its columns, and a later `table` line of the same name may add more.
 */
#include "table/read.h"

#include <stdlib.h>

#include "table/columns.h"
#include "table/rows.h"

enum { LONGEST_SAVED_QUOTATION = 120 };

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
	if (to_lower(line.at[0]) != 's' && to_lower(line.at[0]) != 't')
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
	TableBuilder builder;
} Reader;

/* A setting may be named after a unit, such as 1/2. */
static bool is_name(Statement statement)
{
	Span before, after;
	if (statement.kind == LINE_SET && span_split(statement.name, '/', &before, &after))
		return is_table_name(before) && is_table_name(after);
	return is_table_name(statement.name);
}

static bool is_in_source(const Reader *reader, const Origin *origin)
{
	Span text = reader->source.text;
	return (uintptr_t)origin->text.at - (uintptr_t)text.at < text.length;
}

static bool check_name(Reader *reader, Statement statement, const Origin *earlier)
{
	Origin here = reader->lines.line;
	if (!is_name(statement))
		return fail_at(reader->builder.error, here, statement.name.at,
		               "expected a name of letters, digits and hyphens, as in '%s'",
		               statement.kind == LINE_SET ? "set turns 36" : "table weather d6");
	if (earlier && is_in_source(reader, earlier) && reader->repeats == REPEATS_REFUSED)
		return fail_at(reader->builder.error, here, statement.name.at,
		               "'%.*s' is already defined on line %d; remove or rename one of them",
		               SPAN_ARG(statement.name), earlier->line);
	return true;
}

/* A comment opens with a '#' that has a blank on each side. */
static Span without_comment(Span value)
{
	for (size_t i = 1; i < value.length; i++)
		if (value.at[i] == '#' && is_blank(value.at[i - 1]) &&
		    (i + 1 == value.length || is_blank(value.at[i + 1])))
			return span_trim(span_head(value, i));
	return value;
}

static bool is_in_curly_quotes(Span value)
{
	size_t inside = strlen("“");
	while (inside < value.length && !span_starts(span_from(value, inside), "”"))
		inside++;
	return span_starts(value, "“") && inside > strlen("“") && inside + strlen("”") == value.length;
}

/*
 * People write `set turns = 30  # a short day`, and put names in quotes. A '#' within the quotes
 * is text, unless that would make a saved log's name too long: it was a comment when it was saved.
 */
static Span bare_value(Span value, Repeats repeats)
{
	Span quoted, after;
	if (span_starts(value, "="))
		value = span_trim(span_from(value, 1));
	Span bare = without_comment(value);
	if (is_in_curly_quotes(bare))
		return span_trim(span_from(span_head(bare, bare.length - strlen("”")), strlen("“")));
	if (!span_starts(value, "\"") || !span_split(span_from(value, 1), '"', &quoted, &after) ||
	    !quoted.length || without_comment(after).length)
		return bare;
	bool was_cut = bare.at + bare.length < after.at;
	quoted = span_trim(quoted);
	bool too_long = repeats == REPEATS_REPLACE && quoted.length > LONGEST_SAVED_QUOTATION;
	return was_cut && too_long ? bare : quoted;
}

bool value_needs_quotes(Span value)
{
	return bare_value(value, REPEATS_REFUSED).length != value.length;
}

static bool read_setting(Reader *reader, Statement statement)
{
	TableBuilder *builder = &reader->builder;
	const Setting *old = book_setting(builder->book, statement.name);
	Span value = bare_value(statement.rest, reader->repeats);
	Setting setting = {reader->lines.line, statement.name, value, 0};
	return check_name(reader, statement, old ? &old->origin : NULL) &&
	       book_put_setting(builder->book, setting, old, builder->error);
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

/* Takes the text up to the next bar. "\|" is a bar that parts nothing. */
static Span take_cell(Reader *reader, Span *rest)
{
	Buffer text = {0};
	for (Span part; span_split(*rest, '|', &part, rest) || part.length;) {
		bool escaped = part.length && part.at[part.length - 1] == '\\' && rest->at[-1] == '|';
		buffer_add(&text, span_head(part, part.length - escaped));
		if (!escaped)
			break;
		buffer_putc(&text, '|');
	}
	return span_trim(book_take_text(reader->builder.book, &text));
}

typedef struct {
	Span name[MAX_TABLE_COLUMNS];
	size_t count;
} ColumnNames;

static bool read_column_names(Reader *reader, Span text, ColumnNames *names)
{
	for (names->count = 0; text.length; names->count++) {
		const char *at = text.at;
		if (names->count == MAX_TABLE_COLUMNS)
			return fail_at(reader->builder.error, reader->lines.line, at,
			               "over the limit of %d columns; split the table", MAX_TABLE_COLUMNS);
		names->name[names->count] = take_cell(reader, &text);
		if (!names->name[names->count].length)
			return fail_at(reader->builder.error, reader->lines.line, at,
			               "this column has no name; give it one");
	}
	return true;
}

/* Fills the row's cells, and leaves as its text those that are not empty. A bar may open it. */
static bool read_cells(Reader *reader, Row *row, Span *cells, size_t count)
{
	TableBuilder *builder = &reader->builder;
	Span rest = span_from(row->text, span_starts(row->text, "|"));
	for (size_t i = 0; i < count; i++) {
		if (!rest.length &&
		    (i + 1 < count || !row->text.length || row->text.at[row->text.length - 1] != '|'))
			return fail_at(builder->error, row->origin, NULL,
			               "this row has too few cells; give it %zu, with '|' between them", count);
		cells[i] = take_cell(reader, &rest);
	}
	if (rest.length)
		return fail_at(builder->error, row->origin, NULL,
		               "this row has more than %zu cells; write \\| for a bar that is only text",
		               count);
	row->text = cells_join(builder->book, cells, count);
	return true;
}

static bool divide_rows(Reader *reader, Table *table, const ColumnNames *names)
{
	TableBuilder *builder = &reader->builder;
	if (!table_check_size(table, names->count, builder->error))
		return false;
	Span *cells = allocate(table->row_count, names->count * sizeof *cells);
	bool sound = true;
	for (size_t i = 0; sound && i < table->row_count; i++)
		sound = read_cells(reader, &table->rows[i], cells + i * names->count, names->count);
	sound = sound &&
	        table_divide(builder->book, table, names->name, names->count, cells, builder->error);
	free(cells);
	return sound;
}

/* Whether a `table` line names only columns that the earlier table of its name lacks. */
static bool adds_columns(const Reader *reader, const Table *earlier, const ColumnNames *names)
{
	if (!earlier || !earlier->column_count || !is_in_source(reader, &earlier->origin))
		return false;
	for (size_t i = 0; i < earlier->column_count; i++)
		for (size_t j = 0; j < names->count; j++)
			if (span_equal(earlier->columns[i].column_name, names->name[j]))
				return false;
	return names->count > 0;
}

/* Gives a table the columns that are named, and puts any that `earlier` has before them. */
static bool make_columns(Reader *reader, Table *table, const ColumnNames *names,
                         const Table *earlier)
{
	Book *book = reader->builder.book;
	Error *error = reader->builder.error;
	if (names->count > 1 && !divide_rows(reader, table, names))
		return false;
	if (names->count > 1 && !earlier)
		return true;
	Table added = *table;
	added.column_name = names->name[0];
	*table = earlier ? *earlier : (Table){0};
	for (size_t i = 0; i < names->count; i++)
		if (!table_add_column(book, table, names->count > 1 ? added.columns[i] : added, error))
			return false;
	return true;
}

static bool read_table(Reader *reader, Statement statement)
{
	TableBuilder *builder = &reader->builder;
	Origin origin = reader->lines.line;
	Span rest = statement.rest, die_text, header = {0};
	if (span_split(span_take_until(&rest, '#'), '|', &die_text, &header))
		header = span_from(statement.rest, die_text.length + 1);
	ColumnNames names;
	if (!read_column_names(reader, header, &names))
		return false;
	const Table *old = book_table(builder->book, statement.name);
	bool adds = adds_columns(reader, old, &names);
	if (!adds && !check_name(reader, statement, old ? &old->origin : NULL))
		return false;
	Dice *die = NULL;
	die_text = span_trim(die_text);
	if (die_text.length &&
	    !(die = book_parse_dice(builder->book, die_text, origin, builder->error)))
		return false;
	Table table;
	builder_begin(builder, origin, statement.name, die);
	return rows_read(builder, take_body(&reader->lines)) && builder_finish(builder, &table) &&
	       (!names.count || make_columns(reader, &table, &names, adds ? old : NULL)) &&
	       book_put_table(builder->book, &table, builder->error);
}

/* What has no name of its own goes by the number of its line. */
static bool keep_as_broken(Reader *reader, Origin origin, Statement statement)
{
	TableBuilder *builder = &reader->builder;
	Span name = statement.name;
	if (statement.kind != LINE_TABLE || !is_table_name(name)) {
		Buffer numbered = {0};
		buffer_printf(&numbered, "line-%d", origin.line);
		name = book_take_text(builder->book, &numbered);
	}
	Table table = book_make_broken(builder->book, origin, name, builder->error);
	take_body(&reader->lines);
	return book_put_table(builder->book, &table, builder->error);
}

typedef enum { FAULT_STOPS_READING, FAULT_BREAKS_TABLE } OnFault;

static bool read_statements(Book *book, Source source, Repeats repeats, OnFault on_fault,
                            Error *error)
{
	Reader reader = {source, repeats, lines_of(source), {.book = book, .error = error}};
	bool sound = true;
	while (sound && lines_next(&reader.lines)) {
		Origin line = reader.lines.line;
		Statement statement = statement_of(line.text, false);
		if (statement.kind == LINE_SET)
			sound = read_setting(&reader, statement);
		else if (statement.kind == LINE_TABLE)
			sound = read_table(&reader, statement);
		else if (statement.kind == LINE_ROW)
			sound =
				fail_at(error, line, NULL,
			            "this line is in no table; put 'table NAME' above a row, 'set' before a "
			            "setting, or '#' before a comment");
		if (!sound && on_fault == FAULT_BREAKS_TABLE && book->setting_count < MAX_SETTINGS)
			sound = keep_as_broken(&reader, line, statement);
	}
	builder_free(&reader.builder);
	return sound;
}

bool book_read(Book *book, Source source, Repeats repeats, Error *error)
{
	return read_statements(book, source, repeats, FAULT_STOPS_READING, error);
}

bool book_read_tolerantly(Book *book, Source source, Error *error)
{
	return read_statements(book, source, REPEATS_REFUSED, FAULT_BREAKS_TABLE, error);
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
		return lower_case && (dice_resembles(first.rest) || span_starts(first.rest, "|"));
	if (lower_case || (first.rest.length && (first.kind == LINE_SET || dice_resembles(first.rest))))
		return true;
	take_body(&lines);
	return !first.rest.length && lines.rest.length;
}
