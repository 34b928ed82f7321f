/*
 * Where a table that is laid out as text begins and ends. Prose opens with numbers too, so a run of
 * keyed lines is a table only on evidence: keys that count on, or are set off as keys are.
 */
#include "import/internal.h"

enum {
	LONGEST_INTERRUPTION = 40, /* in lines, of a page break or a list of modifiers */
	MOST_TRIED_AGAIN = 20,     /* numbered lines of prose; more are passed over together */
};

static bool has_pipe(Span text)
{
	return span_has(text, '|') && !starts_any(text, "# ", "##");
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
	Span first;
	if (!next_line(&ahead, &first) || !has_pipe(first))
		return false;
	if (first.at[0] == '|' || is_key_cell(first_cell(first)) || is_key_heading(first))
		return true;
	for (Span rest = first; wanted_column.length && rest.length;)
		if (column_names_match(span_take_until(&rest, '|'), wanted_column))
			return true;
	Span second = peek_line(ahead);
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
	Lines end = *lines, ahead = end;
	Keys first_keys = {.count = 0};
	for (Span text; next_filled_line(&ahead, &text) && (has_pipe(text) || is_rule(text));) {
		if (ahead.line.line > end.line.line + 1 &&
		    opens_something_else(ahead, end.line.text, &first_keys))
			break;
		if (!first_keys.count && !cell_read_keys(first_cell(text), &first_keys))
			first_keys.count = 0;
		end = ahead;
	}
	return lines_cut(lines, end);
}

bool table_comes_next(Lines lines)
{
	Keys keys;
	Span text;
	return next_filled_line(&lines, &text) && (has_pipe(text) || keys_read(text, &keys) ||
	                                           (is_key_heading(text) && last_of(text) != '.'));
}

Lines take_bulleted_block(Lines *lines)
{
	Lines ahead = *lines;
	Span text;
	if (!next_line(&ahead, &text) || !has_bullet(text))
		return (Lines){0};
	Lines end = ahead;
	size_t margin = indent_of(ahead.line.text), items = 1;
	for (; next_filled_line(&ahead, &text) &&
	       (has_bullet(text) || indent_of(ahead.line.text) > margin);
	     end = ahead)
		items += has_bullet(text);
	return items > 1 ? lines_cut(lines, end) : (Lines){0};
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
	return !keys->punctuated && last_key(keys).high <= keys->key[0].low && keys->text.length;
}

static void add_row(Block *block, Lines at, const Keys *keys)
{
	Key key = keys->key[0];
	block->counts_on |= block->rows && follows_on(block, key);
	block->set_off += !is_faint(keys);
	Span text = span_trim(at.line.text);
	block->has_run |= !block->rows && run_find(text) == text.at;
	block->first = block->rows++ ? block->first : key;
	block->last = last_key(keys);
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
	return is_numbered_rule(text) ||
	       starts_any(text, "*", "(", "+", "†", "note", "source", "modifier", "drm");
}

/* Moves to the next line, unless it is a heading or has bars, or lies too far below `start`. */
static bool next_in_interruption(Lines *lines, int start, Span *text)
{
	return lines->line.line - start < LONGEST_INTERRUPTION && next_line(lines, text) &&
	       !is_heading(*text) && !span_starts(*text, "|");
}

static bool next_keys(Lines ahead, Keys *keys)
{
	Span text;
	for (int start = ahead.line.line; next_in_interruption(&ahead, start, &text);)
		if (keys_read(text, keys))
			return true;
	return false;
}

/* Whether these keys begin another table, when something has come between. */
static bool starts_again(const Block *block, Key key)
{
	return key.low <= block->last.low && !follows_on(block, key) &&
	       (key.low <= block->first.low || key.low <= USUAL_FIRST_KEY);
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

static bool is_table(const Block *block, const Titles *titles)
{
	bool spans = block->first.low < block->first.high, from_one = block->first.low == 1;
	if (block->has_run)
		return true;
	if (block->rows == 1)
		return (spans && from_one && !block->interleaved) ||
		       (has_dice(titles->above[0].text) && (spans || from_one));
	return block->counts_on || has_dice(titles->above[0].text) ||
	       2 * block->set_off > block->rows ||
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
	/* After a gap, a bare number from a higher hundred is a year or a rule's, as in "1862 was". */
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
		if ((!block.rows && !keyed) || starts_any(text, "|", "```") || is_block_id(text))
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
		return lines_cut(lines, block.end);
	if (block.rows > MOST_TRIED_AGAIN)
		*lines = block.end;
	return (Lines){0};
}

/* Modifiers, such as "+1 if veteran". */

/* "+1" or "-2", but not keys such as "-1 to +1" or "-2 or less". */
static bool opens_with_signed_number(Span text)
{
	enum { LONGEST_KEYS = 20 };
	Keys keys;
	text = span_head(text, LONGEST_KEYS);
	text = span_take_until(&text, '|');
	return text.length && !is_word_character(text.at[0]) && !strchr("([ ", text.at[0]) &&
	       keys_read(text, &keys) && keys.count == 1 && keys.key->low == keys.key->high;
}

/* Words and a signed number, with no keys before them. */
static bool is_modifier(Span line)
{
	Keys keys;
	Span text = without_bullet(span_trim(span_from(line, span_starts(line, "|")))), rest = text;
	Span first = span_trim(span_take_until(&rest, '|'));
	if (keys_read(first, &keys))
		return opens_with_signed_number(first) && (keys.text.length || rest.length);
	for (size_t i = 1; i < text.length; i++) {
		rest = span_from(text, i);
		if (!is_word_character(rest.at[0]) && strchr(" \t(|", text.at[i - 1]) &&
		    opens_with_signed_number(rest))
			return true;
	}
	return false;
}

/* The header of a table with bars, whose keys run neither along it nor down from it. */
static bool is_header(Span line)
{
	size_t keys;
	return span_starts(line, "|") && !is_key_heading(span_trim(span_from(line, 1))) &&
	       count_cells(line, &keys) && !keys;
}

/* A line among modifiers that has none: "| Line | 0 |". Its keys would make it a row. */
static bool is_neutral(Span line, Span last)
{
	Keys keys;
	return (has_bullet(line) ? has_bullet(last) : span_starts(line, "|")) &&
	       !(keys_read(first_cell(without_bullet(line)), &keys) && keys.key->high);
}

/* A line between them that could be the table's title parts them, unless they were announced. */
static bool table_follows(const Titles *titles, Lines lines, Span last)
{
	bool is_announced = false;
	for (size_t i = 0; i < titles->above_count; i++)
		is_announced |= mentions(titles->above[i].text, "modif", "drm");
	for (int i = 0; i < LONGEST_INTERRUPTION; i++) {
		bool is_table = table_comes_next(lines);
		if (!lines_next(&lines) || is_heading(span_trim(lines.line.text)))
			return false;
		Span text = span_trim(lines.line.text);
		if (!text.length || is_modifier(text))
			continue;
		/* The last of them may be only an early row of a table whose keys run -2, -1, 0, 1. */
		if (is_table)
			return !keys_follow(last, text) && !keys_follow(text, last);
		if (!is_announced && last_of(text) != '.')
			return false;
	}
	return false;
}

bool modifiers_skip(const Titles *titles, Lines *lines)
{
	Lines end = *lines;
	Span last = {0};
	int count = 0, modifiers = 0, neutrals = 0;
	for (Lines ahead = end; count < LONGEST_INTERRUPTION && lines_next(&ahead);
	     end = ahead, count++) {
		Span text = span_trim(ahead.line.text);
		if (is_modifier(text) && !is_heading(text) && !has_dice(text)) {
			last = text;
			modifiers++;
		} else if (count && !is_rule(text) && is_neutral(text, last)) {
			neutrals++;
		} else if (count ? !is_rule(text) : !is_header(text)) {
			break;
		}
	}
	/* A table with bars is of modifiers from top to bottom, or not at all. */
	bool is_cut_short = span_starts(last, "|") && span_starts(span_trim(end.rest), "|");
	bool is_sentence = count == 1 && !has_bullet(last) && !opens_with_signed_number(last);
	if (modifiers <= neutrals || is_cut_short || is_sentence || !table_follows(titles, end, last))
		return false;
	*lines = end;
	return true;
}

/*
 * Page breaks. Lines are changed only between two rows whose keys follow on, which shows that the
 * table does. There a page's number and headings are emptied, and a wrapped line that opens with a
 * number is indented.
 */

typedef struct {
	Span header; /* the line above the table, which a new page may repeat */
	Origin row;
	Keys keys; /* of that row */
} Above;

static bool is_page_number(Span text)
{
	return take_digits(&text).length && !text.length;
}

static bool shows_page_break(const Above *above, Span text)
{
	return span_starts(text, "```") || is_page_number(text) ||
	       (text.length && span_equal(text, above->header));
}

static bool is_running_head(Span text)
{
	return text.length && text.length < LONGEST_TITLE && is_capital(text.at[0]) &&
	       !ends_sentence(text);
}

/* "+1 to shooting" or "20 arrows", under a row that was cut off in the middle of a sentence. */
static bool is_wrapped(const Above *above, Span text, const Keys *keys)
{
	return is_capital(above->keys.text.at[0]) && !ends_sentence(above->keys.text) &&
	       keys->key[0].low == keys->key[0].high && scan_at_letter(keys->text) &&
	       !is_capital(keys->text.at[0]) && (text.at[0] == '+' || !keys->punctuated);
}

/* The line of the row that follows on from the one above; or 0. */
static int find_next_row(const Above *above, Lines ahead, bool *has_break)
{
	Keys keys;
	Span text;
	for (int start = ahead.line.line; next_in_interruption(&ahead, start, &text);) {
		bool is_keyed = keys_read(text, &keys);
		if (is_keyed && keys.text.length && key_follows(last_key(&above->keys), keys.key[0]))
			return ahead.line.line;
		if (is_keyed && !is_page_number(text) && !is_wrapped(above, text, &keys))
			break;
		*has_break |= shows_page_break(above, text);
	}
	return 0;
}

/* Adds the lines between two rows. False if the table does not go on. */
static bool add_interruption(const Above *above, Lines *lines, Buffer *out)
{
	bool has_break = false, is_past_row = false;
	int next_row = find_next_row(above, *lines, &has_break);
	for (; lines->line.line + 1 < next_row && lines_next(lines); buffer_putc(out, '\n')) {
		Span text = span_trim(lines->line.text);
		Keys keys;
		is_past_row |= !text.length || shows_page_break(above, text);
		if (has_break && is_past_row && (shows_page_break(above, text) || is_running_head(text)))
			continue;
		if (keys_read(text, &keys))
			buffer_repeat(out, ' ', offset_in_line(above->row.text, above->keys.text.at));
		buffer_add(out, lines->line.text);
	}
	return next_row > 0;
}

Span pages_mend(Book *book, Source source)
{
	Buffer out = {0};
	Above above = {0};
	for (Lines lines = lines_of(source); lines_next(&lines);) {
		Span text = span_trim(lines.line.text);
		buffer_add(&out, lines.line.text);
		buffer_putc(&out, '\n');
		above.row = lines.line;
		if (!keys_read(text, &above.keys))
			above.header = text.length ? text : above.header;
		else if (above.keys.text.length && !add_interruption(&above, &lines, &out))
			above.header = (Span){0};
	}
	return book_take_text(book, &out);
}
