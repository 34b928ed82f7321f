#include "import/document.h"

#include "import/aligned.h"
#include "import/blocks.h"
#include "import/grid_table.h"
#include "import/json.h"
#include "import/layout.h"
#include "import/lists.h"
#include "import/modifiers.h"
#include "import/run_rows.h"
#include "import/runs.h"
#include "table/table.h"

typedef struct {
	Importer *importer;
	Lines lines;
	int tried_as_aligned; /* up to this line */
	bool takes_prose;     /* a run of rows within a sentence is a table too */
} Search;

/* A table that has just been taken may have its name below it, or a note that is not the next
 * one's. */
static void look_below(Search *search)
{
	Titles *titles = &search->importer->titles;
	Lines ahead = search->lines;
	while (lines_next(&ahead) && is_blank_line(ahead.line.text))
		continue;
	Span text = span_trim(ahead.line.text);
	if (is_block_id(text))
		titles->id = text;
	else if (ahead.line.line > search->lines.line.line && !is_heading(text) &&
	         !table_comes_next(ahead))
		titles->below = (Origin){ahead.line.file, ahead.line.line, text};
}

static bool read_grid(Importer *importer, Grid *grid, bool filled)
{
	bool sound = grid_read_table(importer, grid, filled);
	grid_free(grid);
	return sound;
}

static bool refuse_page_source(Importer *importer, Lines block)
{
	Table table;
	importer_begin_text(importer, block);
	lines_next(&block);
	error_set(importer->builder.error, BAD_INPUT,
	          "this is the source of a page; copy the table from the page as it is shown");
	error_locate(importer->builder.error, block.line, NULL);
	return importer_put(importer, false, &table);
}

/* A folded table has a second set of keys on its first line, after a gap. */
static bool may_be_folded(Lines block)
{
	Span rest = lines_next(&block) ? block.line.text : (Span){0};
	take_to_gap(&rest);
	return rest.length > 0;
}

static bool is_folded(const Grid *grid)
{
	Layout layout = layout_of(grid, (Span){0});
	return layout.shape == ONE_KEY_SET &&
	       layout_next_fold(&layout, layout.key_column) < layout.width;
}

/* "1.", "2." with no die named may be only the steps of a rule. */
static bool is_numbered_list(Lines block, const Table *table)
{
	Span first;
	return lines_next_text(&block, &first) && span_starts(first, "1.") &&
	       (!table || (table->inferred && table->key_count == (size_t)dice_most(table->die)));
}

/* A results table that is copied from a PDF may come out as a key, then each cell on a line. */
static bool check_not_cell_to_a_line(Lines block, Error *error)
{
	Keys keys;
	for (Span text, last = {0}; lines_next_text(&block, &text); last = text) {
		if (keys_read(text, &keys) && keys.text.length)
			return true;
		if (span_equal(text, last))
			return fail_at(error, block.line, NULL,
			               "each cell is on a line of its own; put a row on one line, with '|' "
			               "between its cells");
	}
	return true;
}

static bool read_keyed(Importer *importer, Lines block)
{
	Error ignored;
	Grid grid = {0};
	if (may_be_folded(block) && grid_add_spaced(&grid, block, &ignored) && is_folded(&grid))
		return read_grid(importer, &grid, true);
	grid_free(&grid);
	Table table;
	importer_begin_text(importer, block);
	bool sound = check_no_dates(block, importer->builder.error) &&
	             check_not_cell_to_a_line(block, importer->builder.error) &&
	             rows_read(&importer->builder, block) && runs_split(importer) &&
	             importer_finish(importer, (Span){0}, &table);
	importer->incidental = is_numbered_list(block, sound ? &table : NULL);
	return importer_put(importer, sound, &table);
}

/* Notes a line that opens no table; or only its start, if a table's rows begin within it. */
static void pass_line(Search *search)
{
	Lines start = search->lines;
	lines_next(&search->lines);
	Origin line = search->lines.line;
	Run run = run_on_next_line(start);
	size_t offset = run.offset;
	if (run.found && offset > indent_of(line.text) && !is_heading(line.text) &&
	    (search->takes_prose || run.opens_a_line)) {
		line.text.length = offset;
		search->lines = start;
		search->lines.rest = span_from(start.rest, offset);
	}
	titles_note(&search->importer->titles, line);
}

/* Reads the table that the lines open with, or else passes one line. */
static bool read_next(Search *search)
{
	Importer *importer = search->importer;
	Lines *lines = &search->lines, block;
	int start = lines->line.line;
	Grid grid = {0};
	if ((block = take_page_source(lines)).rest.length)
		return refuse_page_source(importer, block);
	if (json_skip(lines))
		return true;
	if (modifiers_skip(&importer->titles, lines))
		return true;
	if ((block = take_piped_block(lines, importer->column)).rest.length) {
		look_below(search);
		return read_grid(importer, &grid, grid_add_piped(&grid, importer, block));
	}
	if (start >= search->tried_as_aligned &&
	    aligned_take(importer, lines, &grid, &search->tried_as_aligned)) {
		look_below(search);
		return read_grid(importer, &grid, true);
	}
	if ((block = take_keyed_block(&importer->titles, lines)).rest.length) {
		look_below(search);
		return read_keyed(importer, block);
	}
	if ((block = take_bulleted_block(lines)).rest.length) {
		look_below(search);
		return list_read(importer, block);
	}
	if (lines->line.line == start)
		pass_line(search);
	return true;
}

static bool search_document(Importer *importer, Source source, bool takes_prose)
{
	Search search = {importer, lines_of(source), 0, takes_prose};
	while (search.lines.rest.length)
		if (!read_next(&search))
			return false;
	importer->titles = (Titles){0};
	return true;
}

/*
 * Whether there are runs of rows in the prose. They do not count if they stand among the short
 * lines of a list, where "Ambush: 1-3 = left, 4-6 = right" is one row.
 */
static bool has_runs_in_prose(Source source)
{
	enum { FEW_ITEMS = 3 };
	size_t runs = 0, items = 0, items_in_paragraph = 0;
	bool run_in_paragraph = false;
	for (Lines lines = lines_of(source); lines.rest.length;) {
		Run run = run_on_next_line(lines);
		lines_next(&lines);
		Span text = span_trim(lines.line.text);
		bool is_run = run.found;
		bool is_item = !is_run && text.length && text.length < LONGEST_TITLE &&
		               is_capital(text.at[0]) && last_of(text) != ':' &&
		               !memchr(text.at, '=', text.length);
		if (run.is_wrapped)
			return true;
		runs += is_run;
		items += is_item;
		items_in_paragraph = text.length ? items_in_paragraph + is_item : 0;
		run_in_paragraph = text.length && (run_in_paragraph || is_run);
		if (run_in_paragraph && items_in_paragraph + is_item >= FEW_ITEMS)
			return false;
	}
	return runs && items < (size_t)2 * FEW_ITEMS * runs;
}

/* "Fog    1-3" */
static bool has_keys_at_right(Source source)
{
	Keys keys;
	for (Lines lines = lines_of(source); lines_next(&lines);) {
		Span text = span_trim(lines.line.text);
		size_t start = text.length;
		while (start && !is_blank(text.at[start - 1]))
			start--;
		if (start > 1 && is_blank(text.at[start - 2]) && keys_fill(span_from(text, start), &keys) &&
		    keys.key[0].low < keys.key[0].high)
			return true;
	}
	return false;
}

/* The weaker kinds of table are looked for only where there is none of a surer kind. */
bool document_read(Importer *importer, Source source)
{
	Grid grid = {0};
	if (!search_document(importer, source, false) ||
	    (!importer->found && has_runs_in_prose(source) && !search_document(importer, source, true)))
		return false;
	if (importer->found)
		return true;
	if (!check_no_json(source, importer->builder.error))
		return false;
	if (!has_keys_at_right(source))
		return lists_read_file(importer, source);
	bool filled = grid_add_spaced(&grid, lines_of(source), importer->builder.error);
	return read_grid(importer, &grid, filled);
}
