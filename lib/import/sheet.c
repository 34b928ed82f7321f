/* Spreadsheets saved as text. They have no markup: every cell is as it was typed. */
#include "import/internal.h"

enum { LONGEST_KEY_HEADER = 11 }; /* "Roll (2d10)"; a longer one is the start of a sentence */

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
	if (!keys_fill(field, &keys))
		return is_key_heading(field) && field.length <= LONGEST_KEY_HEADER &&
		       !span_starts(rest, " ");
	int64_t last = last_key(&keys).high;
	return separator != ',' || surely_fields || !keys_read(span_trim(rest), &keys) ||
	       (keys.key[0].low && keys.key[0].low <= last);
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
	return !text_from(first, "  ").length &&
	       (opens_with_field(line, separator, surely_fields) || closes_with_key(line, separator));
}

/* Moves to the next line, passing over those that a quoted cell of the last one runs on through. */
static bool next_record(Lines *lines, char separator)
{
	bool in_quotes = false;
	do {
		Span line = lines->line.text;
		for (size_t i = 0; i < line.length; i++) {
			if (line.at[i] != '"')
				continue;
			if (in_quotes && span_starts(span_from(line, i), "\"\""))
				i++;
			else
				in_quotes = !in_quotes && (!i || line.at[i - 1] == separator);
		}
		if (!lines_next(lines))
			return false;
	} while (in_quotes);
	return true;
}

/* How the lines of a file look, if they are cut at one separator. */
typedef struct {
	size_t keyed;            /* records with keys in their first or last field */
	size_t text_rows;        /* lines with keys that the separator does not part from their text */
	size_t parted, unparted; /* lines with and without the separator */
	size_t numbers;          /* fields with keys or percentages */
	bool is_headed;          /* the first record is the header of some keys */
	size_t width;            /* in fields, of the last line with the separator */
	bool is_ragged;          /* such lines differ in width */
	bool has_bars_or_gaps;   /* it has columns of another kind, whose cells hold its commas */
	bool has_headings;       /* as a document has */
	bool names_column;       /* the first line with the separator has the wanted column */
} Tally;

/* Whether it has two of either. */
static bool has_bars_or_gaps(Span text)
{
	Span rest = text;
	take_to_gap(&rest);
	take_to_gap(&rest);
	return rest.length || count_any(text, "|") > 1;
}

static size_t count_fields(Span line, char separator)
{
	size_t count = 1;
	bool in_quotes = false;
	for (size_t i = 0; i < line.length; i++) {
		in_quotes ^= line.at[i] == '"';
		count += !in_quotes && line.at[i] == separator;
	}
	return count;
}

static void tally_fields(Tally *tally, Span line, char separator, Span wanted_column)
{
	int64_t chance;
	if (!span_has(line, separator)) {
		tally->unparted += tally->parted && !is_blank_line(line);
		return;
	}
	for (Span rest = line; rest.length;) {
		Span field = span_take_until(&rest, separator);
		/* A comma with a blank after it is more likely a sentence's. */
		tally->numbers += !span_starts(field, " ") &&
		                  (is_key_cell(field) || percent_read(field, SIGN_NEEDED, &chance));
		tally->names_column |=
			!tally->parted && wanted_column.length && column_names_match(field, wanted_column);
	}
	size_t width = count_fields(line, separator);
	tally->is_ragged |= tally->parted && width != tally->width;
	tally->width = width;
	tally->parted++;
}

static Tally tally_lines(Source source, char separator, Span wanted_column)
{
	Tally tally = {0};
	Keys keys;
	bool is_csv = ends_any(span_of(source.name), ".csv");
	for (Lines lines = lines_of(source); next_record(&lines, separator);) {
		Span line = lines.line.text, text = span_trim(line), before, after;
		bool is_bulleted = has_bullet(text) && keys_read(without_bullet(text), &keys);
		if (!is_bulleted && is_record(line, separator, is_csv || tally.is_headed))
			tally.is_headed |= !tally.keyed++ && is_key_heading(line);
		else if (keys_read(without_bullet(text), &keys) || span_starts(text, "|") ||
		         (span_split(text, '|', &before, &after) && is_key_cell(span_trim(before))))
			tally.text_rows++;
		tally.has_headings |= is_heading(text) && !is_rule(text) && !span_has(text, separator);
		tally.has_bars_or_gaps |= separator != '\t' && has_bars_or_gaps(text);
		tally_fields(&tally, line, separator, wanted_column);
	}
	return tally;
}

/* How strongly the tally speaks for a separator: by keys, by shape (2), by name (1) or not (0). */
static size_t strength_of(const Tally *tally, Source source, char separator)
{
	bool is_tsv = ends_any(span_of(source.name), ".tsv", ".tab");
	bool is_named = (separator == '\t' && is_tsv) || ends_any(span_of(source.name), ".csv");
	/* Tabs are also how text is laid out, which wraps and has prose about it. */
	bool fits = separator == '\t' ? !tally->text_rows && (is_named || !tally->has_headings)
	                              : tally->keyed > tally->text_rows;
	if (fits && (tally->keyed > 1 || (tally->keyed && (is_named || tally->is_headed))))
		return 2 + tally->keyed;
	if (tally->text_rows || tally->has_headings || tally->has_bars_or_gaps ||
	    tally->parted <= tally->unparted)
		return 0;
	bool is_regular = !tally->unparted && tally->parted > 1;
	if (tally->names_column || (is_regular && !tally->is_ragged && tally->numbers > 1))
		return 2;
	return is_named && (is_regular || is_tsv);
}

/* The comma, semicolon or tab that makes the whole of a file a spreadsheet, or 0. */
static char sheet_separator(Source source, Span wanted_column)
{
	char best = 0;
	size_t strongest = 0, text_rows = 0;
	for (const char *separator = "\t;,"; *separator; separator++) {
		if (*separator != ',' && !span_has(source.text, *separator))
			continue;
		Tally tally = tally_lines(source, *separator, wanted_column);
		size_t strength = strength_of(&tally, source, *separator);
		text_rows += tally.text_rows;
		if (strength > strongest) {
			best = *separator;
			strongest = strength;
		}
	}
	return (char)(!best && !text_rows && ends_any(span_of(source.name), ".csv") ? ',' : best);
}

static size_t count_keys(const Grid *grid, size_t line)
{
	size_t keys = 0;
	for (size_t column = 0; column < grid->lines[line].count; column++)
		keys += is_key_cell(grid_cell(grid, line, column));
	return keys;
}

static Span first_cell(const Grid *grid, size_t line)
{
	size_t column = 0;
	while (!grid_cell(grid, line, column).length)
		column++;
	return grid_cell(grid, line, column);
}

/* Whether a line is a title or a header, and not one more row of the table above it. */
static bool begins_table(const Grid *grid, size_t line, bool is_sideways)
{
	Span first = first_cell(grid, line);
	if (!grid->lines[line].after_gap || is_key_cell(first))
		return false;
	if (grid_cells_filled(grid, line) == 1 || (is_key_heading(first) && !is_sideways))
		return true;
	return is_sideways
	           ? is_key_heading(first) && count_keys(grid, line) && !span_starts(first, "result")
	           : !count_keys(grid, line);
}

static void read_lines(Importer *importer, const Grid *sheet, size_t first, size_t end)
{
	Grid grid = *sheet;
	grid.lines += first;
	grid.line_count = end - first;
	grid.header_lines = first ? 0 : sheet->header_lines;
	grid.width = 0;
	for (size_t line = 0; line < grid.line_count; line++)
		grid.width = grid.lines[line].count > grid.width ? grid.lines[line].count : grid.width;
	grid_read_table(importer, &grid);
}

/* A sheet may hold several tables, one under another. Last lines without keys are notes. */
static void read_tables(Importer *importer, const Grid *sheet)
{
	size_t first = 0, keyed_lines = 0;
	bool is_sideways = false;
	for (size_t line = 0; line < sheet->line_count && !sheet->fault; line++) {
		if (keyed_lines && begins_table(sheet, line, is_sideways)) {
			read_lines(importer, sheet, first, line);
			first = line;
			keyed_lines = 0;
		}
		size_t keys = count_keys(sheet, line);
		if (keys)
			is_sideways = keyed_lines++ ? is_sideways && !is_key_cell(first_cell(sheet, line))
			                            : keys > 1 && keys + 1 >= grid_cells_filled(sheet, line);
	}
	if (!first)
		grid_read_table(importer, sheet);
	else if (keyed_lines)
		read_lines(importer, sheet, first, sheet->line_count);
}

bool sheet_read(Importer *importer, Source source)
{
	Grid sheet = {.book = importer->builder.book};
	char separator = sheet_separator(source, importer->column);
	if (!separator)
		return false;
	grid_add_fields(&sheet, lines_of(source), separator);
	read_tables(importer, &sheet);
	grid_free(&sheet);
	return true;
}
