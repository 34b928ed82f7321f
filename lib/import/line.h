/* What a single line, or a single cell, looks like. The text must be trimmed. */
#ifndef IMPORT_LINE_H
#define IMPORT_LINE_H

#include "table/table.h"

/* Whether it is marked as a heading, as Markdown and wikis do. */
bool is_heading(Span text);

/* Whether it is only a rule, such as "-----" or "|:--|--:|". */
bool is_rule(Span text);

/* Whether it is Obsidian's "^name", which names the table above it. */
bool is_block_id(Span text);

/* Whether it opens as the head of a column of keys does: "Roll", "d6", "Die roll". */
bool is_key_heading(Span text);

/* Whether it is only the head of a column of results: "Event". */
bool is_result_heading(Span text);

/* Whether a cell is empty, or has only a dash or the like to say so. */
bool is_vacant(Span cell);

/* Reads a cell that holds only keys, however a spreadsheet or Markdown has dressed them. */
bool cell_read_keys(Span cell, Keys *keys);
bool is_key_cell(Span cell);

/* The text from where the part first stands in it; or nothing. */
Span text_from(Span text, const char *part);

/* Whether a word of the text begins with one of the stems, which end with NULL. */
bool mentions(Span text, const char *const *stems);

bool has_bullet(Span text);
Span without_bullet(Span text);

/* These two take a whole line. */
size_t indent_of(Span line);
bool is_blank_line(Span line);

/* "02-Jan", "Jan-02", "2. Jan", "1/2/2026" or "2026-01-02". */
bool is_date(Span text);

/* Fail if a spreadsheet has made a date of this key, or of one that opens any of the lines. */
bool check_not_date(Span key, Origin origin, Error *error);
bool check_no_dates(Lines lines, Error *error);

/* Whether the file's name has this ending, such as ".csv". */
bool source_is_named(Source source, const char *ending);

static inline bool is_capital(char c)
{
	return c >= 'A' && c <= 'Z';
}

static inline bool is_word_character(char c)
{
	return is_letter(c) || is_digit(c);
}

/* The last byte, or 0. */
static inline char last_of(Span text)
{
	return (char)(text.length ? text.at[text.length - 1] : 0);
}

#endif
