/* What kind of file it is, and the search for tables among the lines of a document. */
#include "import/internal.h"

/* Each line is tried in several ways, so a file far too long is refused before the search. */
enum { MAX_PASTED_LINES = 5 * MAX_TABLE_ROWS };

/* A file with more lines that are not text is no file of tables. */
enum { MAX_BAD_LINES = 20 };

#define IS_JSON "this is JSON; export the table as CSV, or copy it as it is shown"
#define IS_PAGE_SOURCE "this is the source of a page; copy the table from the page as it is shown"

#define file_fail(importer, origin, ...) \
	book_fail((importer)->builder.book, &(importer)->fault, origin, NULL, __VA_ARGS__)

static Span without_comments(Span text)
{
	for (;;) {
		text = skip_any(text, " \t\n");
		if (span_starts(text, "/*"))
			text = span_from(text_from(text, "*/"), 2);
		else if (span_starts(text, "//"))
			span_take_until(&text, '\n');
		else
			return text;
	}
}

/* Brackets and a string, with a colon after it, or a comma and more of the same. */
static bool opens_json(Span text)
{
	enum { LONGEST_OPENING = 400 };
	text = span_head(text, LONGEST_OPENING);
	if (!starts_any(text, "[", "{"))
		return false;
	text = without_comments(skip_any(text, "[{0123456789, \t\n"));
	if (!span_starts(text, "\""))
		return false;
	text = span_from(text, 1);
	span_take_until(&text, '"');
	return span_starts(span_trim(text), ":") ||
	       (span_starts(text, ",") && span_starts(skip_any(text, ", \t\n0123456789[]{"), "\""));
}

/* JSON is in brackets from end to end, and holds nothing but numbers before its first string. */
static bool is_json(Source source)
{
	Span text = without_comments(source.text);
	if (ends_any(span_of(source.name), ".json") && (span_starts(text, "{") || opens_json(text)))
		return true;
	while (text.length && strchr(" \t\n", last_of(text)))
		text.length--;
	if (!starts_any(text, "[", "{") || !ends_any(text, "]", "}"))
		return false;
	Span rest = skip_any(text, "[]{}0123456789., \t\n");
	return rest.length ? rest.at[0] == '"' : span_has(text, ',') || text.length == 2;
}

/* If the lines open with JSON, as in a document's code fence, moves past it and returns true. */
static bool json_skip(Lines *lines)
{
	Lines ahead = *lines;
	Span line;
	if (!next_line(&ahead, &line) || !line.length)
		return false;
	/* A script has "weather = [" before it. */
	bool is_assigned = strchr("[{", last_of(line)) && span_has(line, '=');
	const char *start = is_assigned ? line.at + line.length - 1 : line.at;
	if (!opens_json(span_from(lines->rest, (size_t)(start - lines->rest.at))))
		return false;
	size_t opened = 0, closed = 0;
	do {
		opened += count_any(ahead.line.text, "[{");
		closed += count_any(ahead.line.text, "]}");
		*lines = ahead;
	} while (opened > closed && lines_next(&ahead) && !span_starts(ahead.line.text, "```"));
	return true;
}

/* Takes the source of a table in HTML or in a wiki's "{|", which we do not read. */
static bool refuse_page_source(Importer *importer, Lines *lines)
{
	if (!starts_any(peek_line(*lines), "<table", "<tr", "{|"))
		return false;
	importer_begin_text(importer, *lines);
	lines_next(lines);
	builder_fail(&importer->builder, lines->line, NULL, IS_PAGE_SOURCE);
	importer_put(importer);
	while (peek_line(*lines).length)
		lines_next(lines);
	return true;
}

/* Under a table may stand its name, or a note that is not the next one's. */
static void look_below(Titles *titles, Lines lines)
{
	Span text;
	next_filled_line(&lines, &text);
	if (is_block_id(text))
		titles->id = text;
	else if (!is_heading(text) && !table_comes_next(lines))
		titles->below = (Origin){lines.line.file, lines.line.line, text};
}

/* A folded table has a second set of keys on its first line, after a gap. */
static bool read_if_folded(Importer *importer, Lines block)
{
	Grid grid = {.book = importer->builder.book};
	Span rest = peek_line(block);
	take_to_gap(&rest);
	if (!rest.length)
		return false;
	grid_add_spaced(&grid, block);
	Layout layout = layout_of(&grid, (Span){0});
	bool is_folded = !grid.fault && layout.shape == ONE_KEY_SET &&
	                 layout_next_fold(&layout, layout.key_column) < layout.width;
	if (is_folded)
		grid_read_table(importer, &grid);
	grid_free(&grid);
	return is_folded;
}

/* A results table that is copied from a PDF may come out as a key, then each cell on a line. */
static void check_not_cell_to_a_line(TableBuilder *builder, Lines block)
{
	Keys keys;
	for (Span text, last = {0}; lines_next_text(&block, &text); last = text) {
		if (keys_read(text, &keys) && keys.text.length)
			return;
		if (span_equal(text, last))
			builder_fail(builder, block.line, NULL,
			             "each cell is on a line of its own; put a row on one line, with '|' "
			             "between its cells");
	}
}

static void read_keyed(Importer *importer, Lines block)
{
	TableBuilder *builder = &importer->builder;
	const Table *table = &builder->table;
	if (read_if_folded(importer, block))
		return;
	importer_begin_text(importer, block);
	check_no_dates(builder, block);
	check_not_cell_to_a_line(builder, block);
	builder_add_lines(builder, block);
	runs_split(importer);
	bool sound = importer_finish(importer, (Span){0});
	/* "1.", "2." with no die named may be only the steps of a rule. */
	importer->incidental =
		span_starts(peek_line(block), "1.") &&
		(!sound || (table->inferred && table->key_count == (size_t)dice_most(table->die)));
	importer_put(importer);
}

typedef struct {
	Lines lines;
	int tried_as_aligned; /* up to this line */
	bool takes_prose;     /* a run of rows within a sentence is a table too */
} Search;

/* Notes a line that opens no table; or only its start, if a table's rows begin within it. */
static void pass_line(Titles *titles, Search *search)
{
	Lines start = search->lines;
	lines_next(&search->lines);
	Origin line = search->lines.line;
	Run run = run_on_next_line(start);
	if (run.found && run.offset > indent_of(line.text) && !is_heading(line.text) &&
	    (search->takes_prose || run.opens_a_line)) {
		line.text.length = run.offset;
		search->lines = start;
		search->lines.rest = span_from(start.rest, run.offset);
	}
	titles_note(titles, line);
}

/* Reads the table that the lines open with, or else passes one line. */
static void read_next(Importer *importer, Search *search)
{
	Titles *titles = &importer->titles;
	Lines *lines = &search->lines;
	int start = lines->line.line;
	Grid grid = {.book = importer->builder.book};
	if (refuse_page_source(importer, lines) || json_skip(lines) || modifiers_skip(titles, lines))
		return;
	Lines block = take_piped_block(lines, importer->column);
	grid_add_piped(&grid, block, importer->styles);
	if (block.rest.length || (start >= search->tried_as_aligned &&
	                          aligned_take(importer, lines, &grid, &search->tried_as_aligned))) {
		look_below(titles, *lines);
		grid_read_table(importer, &grid);
		grid_free(&grid);
	} else if ((block = take_keyed_block(titles, lines)).rest.length) {
		look_below(titles, *lines);
		read_keyed(importer, block);
	} else if ((block = take_bulleted_block(lines)).rest.length) {
		look_below(titles, *lines);
		list_read(importer, block);
	} else if (lines->line.line == start) {
		pass_line(titles, search);
	}
}

/* Returns whether it found any table. */
static bool search_document(Importer *importer, Source source, bool takes_prose)
{
	Search search = {lines_of(source), 0, takes_prose};
	while (search.lines.rest.length && !importer->fault)
		read_next(importer, &search);
	importer->titles = (Titles){0};
	return importer->found > 0;
}

/*
 * Whether there are runs of rows in the prose. They do not count if they stand among the short
 * lines of a list, where "Ambush: 1-3 = left, 4-6 = right" is one row.
 */
static bool has_runs_in_prose(Source source)
{
	enum { LIST_IN_PARAGRAPH = 3, LIST_IN_FILE = 6 }; /* the fewest items that show one, to a run */
	size_t runs = 0, items = 0, items_in_paragraph = 0;
	bool run_in_paragraph = false;
	for (Lines lines = lines_of(source); lines.rest.length; lines_next(&lines)) {
		Run run = run_on_next_line(lines);
		Span text = peek_line(lines);
		bool is_item = !run.found && text.length && text.length < LONGEST_TITLE &&
		               is_capital(text.at[0]) && last_of(text) != ':' && !span_has(text, '=');
		if (run.is_wrapped)
			return true;
		runs += run.found;
		items += is_item;
		items_in_paragraph = text.length ? items_in_paragraph + is_item : 0;
		run_in_paragraph = text.length && (run_in_paragraph || run.found);
		if (run_in_paragraph && items_in_paragraph + is_item >= LIST_IN_PARAGRAPH)
			return false;
	}
	return items < LIST_IN_FILE * runs;
}

/* "Fog    1-3" */
static bool has_keys_at_right(Lines lines)
{
	Keys keys;
	for (Span text; next_line(&lines, &text);) {
		Span last = trailing(text, is_unblank);
		if (last.length + 1 < text.length && is_blank(last.at[-2]) && keys_fill(last, &keys) &&
		    keys.key[0].low < keys.key[0].high)
			return true;
	}
	return false;
}

/* The weaker kinds of table are looked for only where there is none of a surer kind. */
static void read_document(Importer *importer, Source source)
{
	Grid grid = {.book = importer->builder.book};
	importer->styles = markup_remove(grid.book, &source);
	source.text = pages_mend(grid.book, source);
	if (search_document(importer, source, false) ||
	    (has_runs_in_prose(source) && search_document(importer, source, true)))
		return;
	/* JSON is refused by name, so that it is not rolled as a list. */
	for (Lines lines = lines_of(source), at = lines; !importer->fault && lines_next(&lines);
	     at = lines)
		if (json_skip(&at))
			file_fail(importer, lines.line, IS_JSON);
	if (has_keys_at_right(lines_of(source))) {
		grid_add_spaced(&grid, lines_of(source));
		grid_read_table(importer, &grid);
		grid_free(&grid);
	} else {
		lists_read_file(importer, source);
	}
}

static bool check_kind_of_file(Importer *importer, Source source)
{
	Origin file = {.file = source.name};
	Span start = skip_any(source.text, " \t\n");
	if (is_json(source))
		return file_fail(importer, file, IS_JSON);
	if (starts_any(start, "<?xml", "<!doctype", "<html"))
		return file_fail(importer, file, IS_PAGE_SOURCE);
	if (span_starts(start, "!import-table"))
		return file_fail(
			importer, file,
			"this is a script for Roll20; copy the table's rows, and give each its keys");
	for (Lines lines = lines_of(source); lines_next(&lines);)
		if (lines.line.line > MAX_PASTED_LINES)
			return file_fail(importer, lines.line, "over the limit of %d lines; split the file",
			                 MAX_PASTED_LINES);
	return true;
}

static bool read_tables(Book *book, Source source, Span column, Error *error)
{
	if (is_own_format(source))
		return book_read_tolerantly(book, source, error);
	Importer importer = {.builder = {book, .pasted = true}, .column = column};
	if (check_kind_of_file(&importer, source) && !hex_describe_read(&importer, source) &&
	    !sheet_read(&importer, source))
		read_document(&importer, source);
	builder_free(&importer.builder);
	if (importer.fault)
		*error = *importer.fault;
	return !importer.fault;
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
