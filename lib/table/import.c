/*
 * A file as it was pasted or saved: a spreadsheet, a document with tables among its prose, or
 * failing both a plain list. Markup is cleared first, line for line, so line numbers stay true.
 */
#include <string.h>

#include "table/blocks.h"
#include "table/grid.h"

/* Each line is tried in several ways, so a file far too long is refused before the search. */
enum { MAX_PASTED_LINES = 5 * MAX_TABLE_ROWS };

/* Drops a quotation's ">", and a bullet that stands before keys. */
static Span without_line_markup(Span line)
{
	Keys keys;
	Span text = span_trim(line), item = text;
	if ((span_starts(text, "> ") && text.length > 2) || span_is(text, ">"))
		line = item = text = span_from(text, 2);
	if (!has_bullet(text))
		return line;
	span_take_word(&item);
	item = span_trim(item);
	bool keyed =
		span_starts(item, "**")
			? item.length > 2 && is_digit(item.at[2])
			: keys_read(item, &keys) && (keys.punctuated || keys.key[0].low != keys.key[0].high);
	return keyed ? item : line;
}

static void add_without_markup(Buffer *out, Span line)
{
	static const struct {
		const char *markup, *plain;
	} swaps[] = {
		{"**", ""},           {"'''", ""},           {"\xc2\xa0", " "},     {"\xe2\x80\xaf", " "},
		{"\xe2\x80\x8b", ""}, {"\xe2\x94\x82", "|"}, {"\xe2\x94\x80", "-"}, {"&nbsp;", " "},
		{"&ndash;", "-"},     {"&amp;", "&"},
	};
	while (line.length) {
		size_t i = strchr("*'&\xc2\xe2", line.at[0]) ? 0 : COUNT_OF(swaps);
		while (i < COUNT_OF(swaps) && !span_starts(line, swaps[i].markup))
			i++;
		buffer_add(out, i < COUNT_OF(swaps) ? span_of(swaps[i].plain) : span_head(line, 1));
		line = span_from(line, i < COUNT_OF(swaps) ? strlen(swaps[i].markup) : 1);
	}
}

/* The corners and joints of a drawn box, U+250C to U+256C, open only lines that are rules. */
static bool is_box_rule(Span text)
{
	return text.length > 2 &&
	       ((span_starts(text, "\xe2\x94") && (unsigned char)text.at[2] >= 0x8c) ||
	        span_starts(text, "\xe2\x95"));
}

static bool check_line(Origin line, Error *error)
{
	Span text = span_trim(line.text);
	if (line.line > MAX_PASTED_LINES)
		return fail_at(error, line, NULL, "over the limit of %d lines; split the file",
		               MAX_PASTED_LINES);
	if (span_starts(text, "<table") || span_starts(text, "<tr") || span_starts(text, "{\\rtf") ||
	    span_starts(text, "{|"))
		return fail_at(error, line, NULL,
		               "this is the source of a page; copy the table from the page as it is shown");
	return true;
}

static bool clear_markup(Book *book, Source *source, Error *error)
{
	Buffer text = {0};
	for (Lines lines = lines_of(*source); lines_next(&lines);) {
		Span line = span_trim(lines.line.text);
		if (!check_line(lines.line, error)) {
			buffer_free(&text);
			return false;
		}
		add_without_markup(&text, is_box_rule(line) ? span_of("---")
		                                            : without_line_markup(lines.line.text));
		buffer_putc(&text, '\n');
	}
	bool kept = book_keep_text(book, &text, &source->text, error);
	buffer_free(&text);
	return kept;
}

static bool check_dates(Paste *paste, Lines lines)
{
	while (lines_next(&lines)) {
		Span line = span_trim(lines.line.text), first = {line.at, 0};
		while (first.length < line.length && !strchr("\t ,;", line.at[first.length]))
			first.length++;
		if (first.length < line.length && !check_not_date(first, lines.line, paste->draft.error))
			return false;
	}
	return true;
}

typedef bool RowReader(Draft *draft, Lines lines);

static bool read_text(Paste *paste, Lines block, RowReader *read_rows)
{
	Lines first = block;
	lines_next(&first);
	Origin origin = paste->above_count ? paste->above[0] : first.line;
	return paste_end(paste, paste_begin(paste, origin, (Span){0}, (Span){0}) &&
	                            check_dates(paste, block) && read_rows(&paste->draft, block));
}

/* Reads the lines as columns if that is how they are set out, and says so in *taken. */
static bool try_columns(Paste *paste, Lines block, bool *taken)
{
	Grid grid = {0};
	*taken = grid_fill(&grid, paste, block, GAP) && grid_is_folded(&grid);
	bool sound = !*taken || grid_read(&grid, paste);
	grid_free(&grid);
	return sound;
}

/* The next two lines, if the first could be keys that run across the page. */
static Lines peek_sideways(Lines *after)
{
	Lines block = *after;
	Keys keys;
	if (!lines_next(after))
		return (Lines){0};
	Span text = span_trim(after->line.text);
	if (!text.length || !strchr("0123456789+", text.at[text.length - 1]) ||
	    !(is_key_heading(text) || keys_read(text, &keys)))
		return (Lines){0};
	while (lines_next(after) && is_rule(after->line.text))
		continue;
	block.rest.length -= after->rest.length;
	return block;
}

static bool is_sideways(Paste *paste, Lines block)
{
	Grid grid = {0};
	bool sideways = grid_fill(&grid, paste, block, GAP) && grid_is_sideways(&grid);
	grid_free(&grid);
	return sideways;
}

/* Reads the table that the lines open with, or else notes one line. */
static bool read_next(Paste *paste, Lines *lines)
{
	int start = lines->line.line;
	Lines block = take_piped_block(lines), after = *lines;
	if (block.rest.length)
		return grid_read_lines(paste, block, '|');
	block = peek_sideways(&after);
	if (is_sideways(paste, block)) {
		*lines = after;
		return grid_read_lines(paste, block, GAP);
	}
	if ((block = take_keyed_block(paste, lines)).rest.length) {
		bool taken;
		return try_columns(paste, block, &taken) &&
		       (taken || read_text(paste, block, draft_read_rows));
	}
	if (lines->line.line != start)
		return true;
	if ((block = take_bulleted_block(lines)).rest.length)
		return read_text(paste, block, draft_read_list);
	lines_next(lines);
	paste_note(paste, lines->line);
	return true;
}

static bool is_blank_line(Lines *lines)
{
	return lines_next(lines) && !span_trim(lines->line.text).length;
}

/* A title is marked, underlined or ends in a colon; the first may just stand apart, or name a die.
 */
static bool is_list_title(Lines at, bool is_first)
{
	Span text = span_trim(at.line.text);
	Lines next = at;
	if (is_heading(text) || text.at[text.length - 1] == ':' || is_rule(text) ||
	    (lines_next(&next) && is_rule(next.line.text)))
		return true;
	if (!is_first)
		return false;
	Span rest = text, dice = take_dice(&rest);
	if (span_starts(text, "table ") || is_result_heading(text) ||
	    (dice.length &&
	     (is_key_heading(text) ? dice.at[0] > '9' || !rest.length : span_is(rest, ")"))))
		return true;
	if (!is_blank_line(&at))
		return false;
	while (is_blank_line(&at))
		continue;
	return at.rest.length && !is_blank_line(&at);
}

static bool read_lists(Paste *paste)
{
	Lines start = lines_of(paste->source), before = start, ahead = start;
	bool has_rows = false, after_blank = true;
	for (; lines_next(&ahead); before = ahead) {
		Span text = span_trim(ahead.line.text);
		bool may_be_title = text.length && (!has_rows || after_blank);
		after_blank = !text.length;
		if (!may_be_title || !is_list_title(ahead, !has_rows && !paste->found)) {
			has_rows |= text.length > 0;
			continue;
		}
		start.rest.length -= before.rest.length;
		if (has_rows && !read_text(paste, start, draft_read_list))
			return false;
		paste_note(paste, ahead.line);
		start = ahead;
		has_rows = false;
	}
	return !has_rows || read_text(paste, start, draft_read_list);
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

static bool read_document(Paste *paste)
{
	char separator = sheet_separator(paste->source);
	if (separator)
		return sheet_read(paste, separator);
	for (Lines lines = lines_of(paste->source); lines.rest.length;)
		if (!read_next(paste, &lines))
			return false;
	if (paste->found)
		return true;
	paste->above_count = 0;
	paste->heading = (Origin){0};
	if (has_keys_at_right(paste->source))
		return grid_read_lines(paste, lines_of(paste->source), GAP);
	return read_lists(paste);
}

bool book_import(Book *book, Source source, Span wanted, Error *error)
{
	if (is_own_format(source))
		return book_read(book, source, REPEATS_REFUSED, error);
	if (!clear_markup(book, &source, error))
		return false;
	Paste paste = {.draft = {.book = book, .error = error}, .source = source, .wanted = wanted};
	bool sound = read_document(&paste);
	draft_free(&paste.draft);
	return sound;
}
