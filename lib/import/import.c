#include "import/import.h"

#include "import/document.h"
#include "import/json.h"
#include "import/markup.h"
#include "import/pages.h"
#include "import/sheet.h"
#include "import/weights.h"
#include "table/table.h"

/* Each line is tried in several ways, so a file far too long is refused before the search. */
enum { MAX_PASTED_LINES = 5 * MAX_TABLE_ROWS };

/* A file with more lines that are not text is no file of tables. */
enum { MAX_BAD_LINES = 20 };

static bool check_kind_of_file(Source source, Error *error)
{
	Origin file = {.file = source.name};
	Span start = {0};
	for (Lines lines = lines_of(source); !start.length && lines_next(&lines);)
		start = span_trim(lines.line.text);
	if (!check_whole_not_json(source, error))
		return false;
	if (span_starts(start, "<?xml") || span_starts(start, "<!doctype") ||
	    span_starts(start, "<html"))
		return fail_at(error, file, NULL,
		               "this is the source of a page; copy the table from the page as it is shown");
	if (span_starts(start, "!import-table"))
		return fail_at(
			error, file, NULL,
			"this is a script for Roll20; copy the table's rows, and give each its keys");
	for (Lines lines = lines_of(source); lines_next(&lines);)
		if (lines.line.line > MAX_PASTED_LINES)
			return fail_at(error, lines.line, NULL, "over the limit of %d lines; split the file",
			               MAX_PASTED_LINES);
	return true;
}

static bool read_foreign(Importer *importer, Source source)
{
	if (is_hex_describe(source))
		return hex_describe_read(importer, source);
	char separator = sheet_separator(source, importer->column);
	if (separator)
		return sheet_read(importer, source, separator);
	return document_read(importer, pages_mend(importer, markup_remove(importer, source)));
}

static bool read_tables(Book *book, Source source, Span column, Error *error)
{
	if (is_own_format(source))
		return book_read_tolerantly(book, source, error);
	Importer importer = {.builder = {book, error, .pasted = true}, .column = column};
	bool sound = check_kind_of_file(source, error) && read_foreign(&importer, source);
	builder_free(&importer.builder);
	return sound;
}

/* Enough of a bad line is kept that it still stands in its table. */
static void add_harmless(Buffer *out, Span line)
{
	for (line = utf8_head(line, MAX_LINE_BYTES / 2); line.length;) {
		uint32_t c = utf8_take(&line);
		utf8_add(out, is_control(c) && c != '\t' ? '?' : c);
	}
}

/* The fault goes to the last table that begins at or above the line, or else to the first. */
static bool spoil_table_at(Book *book, Origin line, Error *error)
{
	Table *owner = NULL;
	for (Table *table = book->tables; table < book->tables + book->table_count; table++) {
		int at = table->origin.line;
		if (table->origin.file == line.file &&
		    (!owner ||
		     (owner->origin.line > line.line ? at < owner->origin.line
		                                     : at > owner->origin.line && at <= line.line)))
			owner = table;
	}
	line_check(line, error);
	return owner && (owner->fault = book_keep_error(book, error)) != NULL;
}

bool import_tables(Book *book, Source source, Span column, Error *error)
{
	Origin bad[MAX_BAD_LINES];
	size_t count = 0;
	Buffer text = {0};
	for (Lines lines = lines_of(source); lines_next(&lines);) {
		if (line_check(lines.line, error))
			continue;
		if (count == MAX_BAD_LINES)
			return line_check(bad[0], error);
		bad[count++] = lines.line;
	}
	if (!count)
		return read_tables(book, source, column, error);
	for (Lines lines = lines_of(source); lines_next(&lines); buffer_putc(&text, '\n'))
		if (line_check(lines.line, error))
			buffer_add(&text, lines.line.text);
		else
			add_harmless(&text, lines.line.text);
	source.text = book_take_text(book, &text);
	bool sound = read_tables(book, source, column, error) || line_check(bad[0], error);
	while (sound && count)
		sound = spoil_table_at(book, bad[--count], error);
	return sound;
}
