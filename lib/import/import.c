#include "import/import.h"

#include "import/document.h"
#include "import/markup.h"
#include "import/sheet.h"
#include "import/weights.h"
#include "table/read.h"

/* Each line is tried in several ways, so a file far too long is refused before the search. */
enum { MAX_PASTED_LINES = 5 * MAX_TABLE_ROWS };

static Span skip_any(Span text, const char *characters)
{
	while (text.length && strchr(characters, text.at[0]))
		text = span_from(text, 1);
	return text;
}

/* JSON is in brackets from end to end, and holds nothing but numbers before its first string. */
static bool is_json(Span text)
{
	text = skip_any(text, " \t\n");
	while (text.length && strchr(" \t\n", text.at[text.length - 1]))
		text.length--;
	if (!text.length || !strchr("[{", text.at[0]) || !strchr("]}", text.at[text.length - 1]))
		return false;
	Span rest = skip_any(text, "[]{}0123456789., \t\n");
	return rest.length ? rest.at[0] == '"' : memchr(text.at, ',', text.length) || text.length == 2;
}

static bool check_kind_of_file(Source source, Error *error)
{
	Origin file = {.file = source.name};
	Span start = skip_any(source.text, " \t\n");
	if (is_json(source.text) || (source_is_named(source, ".json") && span_starts(start, "{")))
		return fail_at(error, file, NULL,
		               "this is JSON; export the table as CSV, or copy it as it is shown");
	if (span_starts(start, "<?xml") || span_starts(start, "<!doctype") ||
	    span_starts(start, "<html"))
		return fail_at(error, file, NULL,
		               "this is the source of a page; copy the table from the page as it is shown");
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
	return markup_remove(importer, &source) && document_read(importer, source);
}

bool import_tables(Book *book, Source source, Span column, Error *error)
{
	if (is_own_format(source))
		return book_read_tolerantly(book, source, error);
	Importer importer = {.builder = {book, error, .pasted = true}, .column = column};
	bool sound = check_kind_of_file(source, error) && read_foreign(&importer, source);
	builder_free(&importer.builder);
	return sound;
}
