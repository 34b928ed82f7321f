/*
 * Prose opens with numbers too, so a run of keyed lines is a table only on evidence: keys that
 * count on from one another, or are set off as keys are.
 */
#include "table/blocks.h"

#include <string.h>

enum { MOST_TRIED_AGAIN = 20 };     /* numbered lines of prose; more are passed over together */
enum { LONGEST_INTERRUPTION = 40 }; /* in lines, between one row's keys and the next's */

/* The lines from `start` up to `end`, which *lines moves to. */
static Lines cut_block(Lines *lines, Lines end)
{
	Lines block = *lines;
	block.rest.length -= end.rest.length;
	*lines = end;
	return block;
}

static bool has_pipe(Span text)
{
	return text.length && memchr(text.at, '|', text.length);
}

Lines take_piped_block(Lines *lines)
{
	Lines ahead = *lines, end = *lines;
	if (!lines_next(&ahead) || !has_pipe(ahead.line.text))
		return (Lines){0};
	Span first = span_trim(ahead.line.text), before, after;
	span_split(first, '|', &before, &after);
	Keys keys;
	bool opens = !before.length || keys_fill(span_trim(before), &keys) || is_key_heading(before);
	if (!opens && !(lines_next(&ahead) && is_rule(ahead.line.text)))
		return (Lines){0};
	for (ahead = *lines; lines_next(&ahead);) {
		Span text = span_trim(ahead.line.text);
		Lines next = ahead;
		bool ruled_next = lines_next(&next) && is_rule(next.line.text) && has_pipe(next.line.text);
		bool after_blank = ahead.line.line > end.line.line + 1;
		if (text.length &&
		    ((!has_pipe(text) && !is_rule(text)) || (after_blank && !is_rule(text) && ruled_next)))
			break;
		if (text.length)
			end = ahead;
	}
	return cut_block(lines, end);
}

static size_t indent_of(Span line)
{
	return (size_t)(span_trim(line).at - line.at);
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
	int key_line;
	bool awaits_text, after_heading;
	bool counts_on, set_off;
} Block;

/* Keys count up, or else down all the way. */
static bool follows_on(const Block *block, Key key)
{
	Key last = block->last;
	bool may_fall = last.low <= block->first.low;
	return (key.low > last.high && key.low - 1 == last.high) ||
	       (may_fall && last.low > key.high && last.low - 1 == key.high);
}

/* A number and one blank, as prose may open. */
static bool is_faint(const Keys *keys)
{
	return !keys->punctuated && keys->count == 1 && keys->key[0].low == keys->key[0].high &&
	       keys->text.length;
}

static void add_row(Block *block, Lines at, const Keys *keys)
{
	Key key = keys->key[0];
	block->counts_on |= block->rows && follows_on(block, key);
	block->set_off |= !is_faint(keys);
	block->first = block->rows++ ? block->first : key;
	block->last = keys->key[keys->count - 1];
	block->margin = indent_of(at.line.text);
	block->awaits_text = !keys->text.length;
	block->key_line = at.line.line;
}

static bool is_footnote(Span text)
{
	return strchr("*(+", text.at[0]) || span_starts(text, "note") || span_starts(text, "source") ||
	       span_starts(text, "modifier") || span_starts(text, "drm") ||
	       span_starts(text, "\xe2\x80\xa0");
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
	if (block->awaits_text || (!after_blank && indent_of(at.line.text) > block->margin + 1))
		return true;
	bool more = at.line.line - block->key_line < LONGEST_INTERRUPTION && next_keys(at, &next);
	if (more && !starts_again(block, next.key[0]))
		return !after_blank || follows_on(block, next.key[0]);
	return !after_blank && !is_footnote(text) && (!more || text.at[0] >= 'a') &&
	       !(more && dice_resembles(text));
}

static bool names_die(const Paste *paste)
{
	Span nearest = paste->above_count ? paste->above[0].text : (Span){0};
	return take_dice(&nearest).length > 0;
}

static bool is_table(const Block *block, const Paste *paste)
{
	if (block->rows > 1)
		return block->counts_on || block->set_off || block->first.low == 1 || names_die(paste);
	bool spans = block->first.low != block->first.high;
	return (spans && block->first.low == 1) ||
	       (names_die(paste) && (spans || block->first.low == 1));
}

/* Whether keys show that the block is over, or was only a title such as "1862 campaign". */
static bool ends_block(const Block *block, const Keys *keys, bool after_blank)
{
	Key key = keys->key[0];
	if (!block->rows || follows_on(block, key))
		return false;
	if (block->rows == 1 && !block->set_off && key.low < block->first.low)
		return true;
	bool restarts =
		starts_again(block, key) && (block->after_heading || key.low <= block->first.low);
	return after_blank && (restarts || (is_faint(keys) && key.low / 100 > block->last.high / 100));
}

static bool hangs(const Block *block, Span line, const Keys *keys)
{
	return block->rows && indent_of(line) > block->margin + 1 && !keys->punctuated &&
	       !follows_on(block, keys->key[0]);
}

Lines take_keyed_block(const Paste *paste, Lines *lines)
{
	Block block = {.end = *lines};
	Keys keys;
	bool after_blank = false;
	for (Lines ahead = *lines; lines_next(&ahead);) {
		Span text = span_trim(ahead.line.text);
		bool keyed =
			keys_read(text, &keys) && !(block.awaits_text && keys.text.length && !keys.punctuated);
		if ((!block.rows && !keyed) || span_starts(text, "|") || span_starts(text, "```"))
			break;
		if (!text.length || is_rule(text) || is_heading(text)) {
			after_blank = true;
			block.after_heading |= text.length > 0;
			continue;
		}
		if (keyed ? ends_block(&block, &keys, after_blank)
		          : !carries_on(&block, ahead, after_blank))
			break;
		block.awaits_text = block.after_heading = false;
		if (keyed && (after_blank || !hangs(&block, ahead.line.text, &keys)))
			add_row(&block, ahead, &keys);
		block.end = ahead;
		after_blank = false;
	}
	if (block.rows && is_table(&block, paste))
		return cut_block(lines, block.end);
	if (block.rows > MOST_TRIED_AGAIN)
		*lines = block.end;
	return (Lines){0};
}
