/*
 * Our own format: `set` lines, and `table` lines that each own the lines down to the next. Bars on
 * a `table` line name its columns, and a later `table` line of the same name may add more.
 */
#include "table/internal.h"

enum { LONGEST_SAVED_QUOTATION = 120 };

typedef enum { LINE_BLANK /* or a comment */, LINE_SET, LINE_TABLE, LINE_ROW } LineKind;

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
		return (Statement){.kind = LINE_BLANK};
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
	Span text;
	Repeats repeats;
	bool keeps_broken;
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
	Span text = reader->text;
	return (uintptr_t)origin->text.at - (uintptr_t)text.at < text.length;
}

static bool check_name(Reader *reader, Statement statement, const Origin *earlier)
{
	Origin here = reader->lines.line;
	if (!is_name(statement))
		return builder_fail(&reader->builder, here, statement.name.at,
		                    "expected a name of letters, digits and hyphens, as in '%s'",
		                    statement.kind == LINE_SET ? "set turns 36" : "table weather d6");
	if (earlier && is_in_source(reader, earlier) && reader->repeats == REPEATS_REFUSED)
		return builder_fail(&reader->builder, here, statement.name.at,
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

typedef struct {
	Span name[MAX_TABLE_COLUMNS];
	size_t count;
} ColumnNames;

static void read_column_names(Reader *reader, Span text, ColumnNames *names)
{
	for (names->count = 0; text.length && names->count < MAX_TABLE_COLUMNS; names->count++) {
		const char *at = text.at;
		names->name[names->count] = cell_take(reader->builder.book, &text, "|");
		if (!names->name[names->count].length)
			builder_fail(&reader->builder, reader->lines.line, at,
			             "this column has no name; give it one");
	}
	if (text.length)
		builder_fail(&reader->builder, reader->lines.line, text.at,
		             "over the limit of %d columns; split the table", MAX_TABLE_COLUMNS);
}

/* Fills the row's cells, and leaves as its text those that are not empty. A bar may open it. */
static void read_cells(Reader *reader, Row *row, Span *cells, size_t count)
{
	TableBuilder *builder = &reader->builder;
	Span rest = span_from(row->text, span_starts(row->text, "|"));
	for (size_t i = 0; i < count; i++) {
		if (!rest.length && (i + 1 < count || last_of(row->text) != '|'))
			builder_fail(builder, row->origin, NULL,
			             "this row has too few cells; give it %zu, with '|' between them", count);
		cells[i] = cell_take(builder->book, &rest, "|");
	}
	if (rest.length)
		builder_fail(builder, row->origin, NULL,
		             "this row has more than %zu cells; write \\| for a bar that is only text",
		             count);
	row->text = cells_join(builder->book, cells, count, " | ");
}

static void divide_rows(Reader *reader, const ColumnNames *names)
{
	Table *table = &reader->builder.table;
	Span *cells = allocate(table->row_count, names->count * sizeof *cells);
	for (size_t i = 0; i < table->row_count; i++)
		read_cells(reader, &table->rows[i], cells + i * names->count, names->count);
	builder_divide(&reader->builder, names->name, names->count, cells);
	free(cells);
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

/* Gives the table the columns that are named, and puts any that `earlier` has before them. */
static void make_columns(Reader *reader, const ColumnNames *names, const Table *earlier)
{
	TableBuilder *builder = &reader->builder;
	if (names->count > 1 && builder_check_size(builder, names->count))
		divide_rows(reader, names);
	if (builder->table.fault || (names->count > 1 && !earlier))
		return;
	Table added = builder->table, whole = earlier ? *earlier : (Table){0};
	if (whole.column_count + names->count > MAX_TABLE_COLUMNS) {
		builder->table.column_count = 0;
		builder_check_size(builder, whole.column_count + names->count);
		return;
	}
	added.column_name = names->name[0];
	for (size_t i = 0; i < names->count; i++)
		table_add_column(builder->book, &whole, names->count > 1 ? added.columns[i] : added);
	builder->table = whole;
}

static void read_table(Reader *reader, Statement statement)
{
	TableBuilder *builder = &reader->builder;
	Table *table = &builder->table;
	Error error;
	Span rest = statement.rest, die, header;
	if (span_split(span_take_until(&rest, '#'), '|', &die, &header))
		header = span_from(statement.rest, die.length + 1);
	ColumnNames names;
	read_column_names(reader, header, &names);
	const Table *old = book_own_table(builder->book, statement.name);
	bool adds = adds_columns(reader, old, &names);
	if (!adds)
		check_name(reader, statement, old ? &old->origin : NULL);
	die = span_trim(die);
	table->inferred = !die.length;
	if (die.length && !table->fault &&
	    !(table->die = book_parse_dice(builder->book, die, table->origin, &error)))
		table->fault = book_keep_error(builder->book, &error);
	builder_add_lines(builder, take_body(&reader->lines));
	if (builder_finish(builder) && names.count)
		make_columns(reader, &names, adds ? old : NULL);
}

/* A fault fails it, unless the reader keeps it as a broken table. Going over a limit always does.
 */
static bool read_statement(Reader *reader, Statement statement, Error *error)
{
	TableBuilder *builder = &reader->builder;
	Book *book = builder->book;
	Origin line = reader->lines.line;
	builder_begin(builder, line, statement.name);
	if (statement.kind == LINE_SET) {
		const Setting *old = book_setting(book, statement.name);
		Setting setting = {line, statement.name, bare_value(statement.rest, reader->repeats), 0};
		if (check_name(reader, statement, old ? &old->origin : NULL))
			return book_put_setting(book, setting, old, error);
	} else if (statement.kind == LINE_TABLE) {
		read_table(reader, statement);
	} else {
		builder_fail(builder, line, NULL,
		             "this line is in no table; put 'table NAME' above a row, 'set' before a "
		             "setting, or '#' before a comment");
	}
	Table table = builder_result(builder);
	if (table.fault && !reader->keeps_broken) {
		*error = *table.fault;
		return false;
	}
	if (statement.kind != LINE_TABLE)
		take_body(&reader->lines);
	/* What has no name of its own goes by the number of its line. */
	if (statement.kind != LINE_TABLE || !is_table_name(table.name))
		table.name = book_printf(book, "line-%d", line.line);
	return book_put_table(book, table, (Span){0}, error);
}

bool book_read_lines(Book *book, Lines lines, Repeats repeats, bool keeps_broken, Error *error)
{
	Reader reader = {lines.rest, repeats, keeps_broken, lines, {.book = book}};
	bool sound = true;
	book->is_saved |= repeats == REPEATS_REPLACE;
	for (Span text; sound && lines_next_text(&reader.lines, &text);)
		sound = read_statement(&reader, statement_of(text, false), error);
	builder_free(&reader.builder);
	return sound;
}

bool book_read(Book *book, Source source, Repeats repeats, Error *error)
{
	return book_read_lines(book, lines_of(source), repeats, false, error);
}

bool book_read_tolerantly(Book *book, Source source, Error *error)
{
	return book_read_lines(book, lines_of(source), REPEATS_REFUSED, true, error);
}

bool is_own_format(Source source)
{
	Lines lines = lines_of(source);
	Span text;
	if (!lines_next_text(&lines, &text))
		return false;
	Statement first = statement_of(text, true);
	if (first.kind == LINE_ROW)
		return false;
	/* "Table 3" and "TABLE OF WINDS" are titles. */
	bool lower_case = text.at[0] >= 'a';
	if (!first.name.length || !is_table_name(first.name) || is_digit(first.name.at[0]))
		return lower_case && (dice_resembles(first.rest) || span_starts(first.rest, "|"));
	if (lower_case || (first.rest.length && (first.kind == LINE_SET || dice_resembles(first.rest))))
		return true;
	take_body(&lines);
	return !first.rest.length && lines.rest.length;
}
