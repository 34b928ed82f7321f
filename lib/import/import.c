#include "import/import.h"

#include "import/document.h"
#include "import/json.h"
#include "import/markup.h"
#include "import/sheet.h"
#include "import/weights.h"
#include "table/table.h"

/* Each line is tried in several ways, so a file far too long is refused before the search. */
enum { MAX_PASTED_LINES = 5 * MAX_TABLE_ROWS };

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
	importer->written = lines_of(source);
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
