/*
 * Prose opens with numbers too, so a run of keyed lines is a table only on evidence: keys that
 * count on from one another, or are set off as keys are.
 */
#include "import/blocks.h"

#include "import/line.h"
#include "import/runs.h"
#include "table/table.h"

enum { MOST_TRIED_AGAIN = 20 }; /* numbered lines of prose; more are passed over together */

/* The lines from `start` up to `end`, which *lines moves to. */
static Lines cut_block(Lines *lines, Lines end)
{
	Lines block = *lines;
	block.rest.length -= end.rest.length;
	*lines = end;
	return block;
}

Lines take_page_source(Lines *lines)
{
	Lines ahead = *lines, end;
	Span first = lines_next(&ahead) ? span_trim(ahead.line.text) : (Span){0};
	if (!span_starts(first, "<table") && !span_starts(first, "<tr") && !span_starts(first, "{|"))
		return (Lines){0};
	do
		end = ahead;
	while (lines_next(&ahead) && !is_blank_line(ahead.line.text));
	return cut_block(lines, end);
}

static bool has_pipe(Span text)
{
	return text.length && memchr(text.at, '|', text.length) && !span_starts(text, "# ") &&
	       !span_starts(text, "##");
}

static Span first_cell(Span text)
{
	text = span_from(text, span_starts(text, "|"));
	return span_trim(span_take_until(&text, '|'));
}

/* How many cells a line with bars has, and how many of them hold keys. */
static size_t count_cells(Span text, size_t *keys)
{
	size_t cells = 0;
	for (*keys = 0; text.length; cells++)
		*keys += is_key_cell(span_trim(span_take_until(&text, '|')));
	return cells;
}

/* Prose may have a bar in it too. */
static bool opens_piped_block(Lines ahead, Span wanted_column)
{
	Span first = lines_next(&ahead) ? span_trim(ahead.line.text) : (Span){0};
	if (!has_pipe(first))
		return false;
	if (first.at[0] == '|' || is_key_cell(first_cell(first)) || is_key_heading(first))
		return true;
	for (Span rest = first; wanted_column.length && rest.length;)
		if (column_names_match(span_take_until(&rest, '|'), wanted_column))
			return true;
	Span second = lines_next(&ahead) ? span_trim(ahead.line.text) : (Span){0};
	size_t keys, cells = count_cells(first, &keys);
	return is_rule(second) || (cells > 2 && count_cells(second, &keys) == cells && keys);
}

/* Whether what follows a blank line is prose, or a table with its own header, rule or first key. */
static bool opens_something_else(Lines at, Span last, const Keys *first_keys)
{
	Span text = span_trim(at.line.text);
	Keys keys;
	if (is_rule(text))
		return is_rule(last) && has_pipe(text);
	if (span_starts(span_trim(last), "|") && text.at[0] != '|')
		return true;
	if (first_keys->count && cell_read_keys(first_cell(text), &keys) &&
	    keys.key[0].low == first_keys->key[0].low)
		return true;
	return lines_next(&at) && is_rule(at.line.text) && has_pipe(at.line.text);
}

Lines take_piped_block(Lines *lines, Span wanted_column)
{
	if (!opens_piped_block(*lines, wanted_column))
		return (Lines){0};
	Lines end = *lines;
	Keys first_keys = {.count = 0};
	for (Lines ahead = *lines; lines_next(&ahead);) {
		Span text = span_trim(ahead.line.text);
		bool after_blank = ahead.line.line > end.line.line + 1;
		if (!text.length)
			continue;
		if ((!has_pipe(text) && !is_rule(text)) ||
		    (after_blank && opens_something_else(ahead, end.line.text, &first_keys)))
			break;
		if (!first_keys.count && !cell_read_keys(first_cell(text), &first_keys))
			first_keys.count = 0;
		end = ahead;
	}
	return cut_block(lines, end);
}

bool table_comes_next(Lines lines)
{
	Keys keys;
	while (lines_next(&lines)) {
		Span text = span_trim(lines.line.text);
		if (text.length)
			return has_pipe(text) || keys_read(text, &keys) ||
			       (is_key_heading(text) && last_of(text) != '.');
	}
	return false;
}

Lines take_bulleted_block(Lines *lines)
{
	Lines ahead = *lines, end = *lines;
	size_t items = 0, margin = 0;
	while (lines_next(&ahead)) {
		Span text = span_trim(ahead.line.text);
		if (!items && !has_bullet(text))
			break;
		if (!text.length)
			continue;
		margin = items ? margin : indent_of(ahead.line.text);
		if (!has_bullet(text) && indent_of(ahead.line.text) <= margin)
			break;
		items += has_bullet(text);
		end = ahead;
	}
	return items > 1 ? cut_block(lines, end) : (Lines){0};
}

typedef struct {
	Lines end;       /* after the last line that surely belongs */
	Key first, last; /* of the first row and of the last */
	size_t rows, margin;
	size_t set_off; /* rows whose keys are set off as those of prose are not */
	int key_line;   /* the last line with keys */
	bool awaits_text, after_heading;
	bool counts_on;   /* some keys follow on from the last */
	bool interleaved; /* it has lines that could be rows of a plain list */
	bool has_run;     /* its first line holds several rows */
} Block;

/* Keys count up, or else down all the way. */
static bool follows_on(const Block *block, Key key)
{
	Key last = block->last;
	bool may_fall = last.low <= block->first.low;
	return (key.low > last.high && key.low - 1 == last.high) ||
	       (may_fall && last.low > key.high && last.low - 1 == key.high);
}

/* A number and one blank, as prose may open. "10,000" is one number too. */
static bool is_faint(const Keys *keys)
{
	return !keys->punctuated && keys->key[keys->count - 1].high <= keys->key[0].low &&
	       keys->text.length;
}

static void add_row(Block *block, Lines at, const Keys *keys)
{
	Key key = keys->key[0];
	block->counts_on |= block->rows && follows_on(block, key);
	block->set_off += !is_faint(keys);
	Span text = span_trim(at.line.text);
	block->has_run |= !block->rows && run_find(text) == text.at;
	block->first = block->rows++ ? block->first : key;
	block->last = keys->key[keys->count - 1];
	block->margin = indent_of(at.line.text);
	block->awaits_text = !keys->text.length;
	block->key_line = at.line.line;
}

/* "7.22 Rain halves movement." */
static bool is_numbered_rule(Span text)
{
	Span number = span_take_word(&text), section, rule;
	text = span_trim(text);
	return is_digit(number.at[0]) && span_split(number, '.', &section, &rule) && rule.length &&
	       is_digit(rule.at[0]) && text.length && is_capital(text.at[0]);
}

static bool is_footnote(Span text)
{
	return is_numbered_rule(text) || strchr("*(+", text.at[0]) || span_starts(text, "note") ||
	       span_starts(text, "source") || span_starts(text, "modifier") ||
	       span_starts(text, "drm") || span_starts(text, "\xe2\x80\xa0");
}

static bool next_keys(Lines ahead, Keys *keys)
{
	for (int i = 0; i < LONGEST_INTERRUPTION && lines_next(&ahead); i++) {
		Span text = span_trim(ahead.line.text);
		if (is_heading(text) || span_starts(text, "|"))
			return false;
		if (keys_read(text, keys))
			return true;
	}
	return false;
}

/* Whether these keys begin another table, when something has come between. */
static bool starts_again(const Block *block, Key key)
{
	return key.low <= block->last.low && !follows_on(block, key) &&
	       (key.low <= block->first.low || key.low <= 2);
}

/* Whether a line without keys is part of the last row. */
static bool carries_on(const Block *block, Lines at, bool after_blank)
{
	Span text = span_trim(at.line.text);
	Keys next;
	if (block->has_run && run_find(text) && is_capital(text.at[0]))
		return false;
	if (block->awaits_text || (!after_blank && indent_of(at.line.text) > block->margin + 1))
		return true;
	bool more = at.line.line - block->key_line < LONGEST_INTERRUPTION && next_keys(at, &next);
	if (more && !starts_again(block, next.key[0]))
		return !after_blank || follows_on(block, next.key[0]);
	return !after_blank && !is_footnote(text) && (!more || text.at[0] >= 'a') &&
	       !(more && dice_resembles(text));
}

static bool names_die(const Titles *titles)
{
	Span nearest = titles->above_count ? titles->above[0].text : (Span){0};
	return take_dice(&nearest).length > 0;
}

static bool is_table(const Block *block, const Titles *titles)
{
	bool spans = block->first.low < block->first.high, from_one = block->first.low == 1;
	if (block->has_run)
		return true;
	if (block->rows == 1)
		return (spans && from_one && !block->interleaved) ||
		       (names_die(titles) && (spans || from_one));
	return block->counts_on || names_die(titles) || 2 * block->set_off > block->rows ||
	       (!block->interleaved && (block->set_off || from_one));
}

/* Whether keys show that the block is over, or was only a title such as "1862 campaign". */
static bool ends_block(const Block *block, const Keys *keys, bool after_blank)
{
	Key key = keys->key[0];
	if (!block->rows || follows_on(block, key))
		return false;
	if (block->has_run && key.low == block->first.low)
		return true;
	if (block->rows == 1 && !block->set_off && key.low < block->first.low)
		return true;
	bool restarts =
		starts_again(block, key) && (block->after_heading || key.low <= block->first.low);
	return after_blank && (restarts || (is_faint(keys) && key.low / 100 > block->last.high / 100));
}

/* Whether a number only opens a line that is indented under a row's text. */
static bool hangs(const Block *block, Span line, const Keys *keys)
{
	return block->rows && indent_of(line) > block->margin + 1 && !keys->punctuated &&
	       !follows_on(block, keys->key[0]);
}

Lines take_keyed_block(const Titles *titles, Lines *lines)
{
	Block block = {.end = *lines};
	Keys keys;
	bool after_blank = false;
	for (Lines ahead = *lines; lines_next(&ahead);) {
		Span text = span_trim(ahead.line.text);
		bool keyed =
			keys_read(text, &keys) && !(block.awaits_text && keys.text.length && !keys.punctuated);
		if ((!block.rows && !keyed) || span_starts(text, "|") || span_starts(text, "```") ||
		    is_block_id(text))
			break;
		if (!text.length || is_rule(text) || is_heading(text)) {
			after_blank = true;
			block.after_heading |= text.length > 0;
			continue;
		}
		if (keyed ? ends_block(&block, &keys, after_blank)
		          : !carries_on(&block, ahead, after_blank))
			break;
		block.interleaved |= !keyed && !block.awaits_text && is_capital(ahead.line.text.at[0]);
		block.awaits_text = block.after_heading = false;
		if (keyed && (after_blank || !hangs(&block, ahead.line.text, &keys)))
			add_row(&block, ahead, &keys);
		block.end = ahead;
		after_blank = false;
	}
	block.has_run |= block.rows == 1 && run_on_next_line(*lines).is_wrapped;
	if (block.rows && is_table(&block, titles))
		return cut_block(lines, block.end);
	if (block.rows > MOST_TRIED_AGAIN)
		*lines = block.end;
	return (Lines){0};
}
