#include "import/lists.h"

#include "import/doubts.h"
#include "import/weights.h"
#include "table/table.h"
#include "text/text.h"

static bool next_row(Lines *lines, Span *text)
{
	while (lines_next_text(lines, text))
		if (!is_rule(*text) && !span_starts(*text, "```") && !is_block_id(*text))
			return true;
	return false;
}

static bool returns_to_margin(Lines lines, size_t margin)
{
	for (Span text; next_row(&lines, &text);)
		if (offset_in_line(lines.line.text, text.at) <= margin)
			return true;
	return false;
}

/*
 * A line that is indented further carries on the row before it. But where all the rest of a flat
 * list is indented after a blank line, it has only slipped.
 */
static bool add_rows(TableBuilder *builder, Lines lines)
{
	size_t margin = SIZE_MAX;
	bool is_flat = true;
	Origin before = {0};
	for (Span text; next_row(&lines, &text); before = lines.line) {
		size_t indent = offset_in_line(lines.line.text, text.at);
		if (indent > margin) {
			bool slipped = is_flat && has_bullet(text) && lines.line.line > before.line + 1 &&
			               last_of(span_trim(before.text)) != ':' &&
			               !returns_to_margin(lines, margin);
			is_flat = slipped;
			if (!slipped) {
				builder_extend_row(builder, text);
				continue;
			}
		}
		margin = indent;
		if (!builder_add_row(builder, lines.line, NULL, without_bullet(text)))
			return false;
	}
	return true;
}

/* The rows of a list that gives chances or keys: its lines, or if it has only one, what its commas
 * part. */
typedef struct {
	Lines lines;
	Span rest; /* of the only line */
} ChanceRows;

static ChanceRows chance_rows_of(Lines lines)
{
	ChanceRows rows = {lines, {0}};
	Span first, second;
	if (next_row(&lines, &first) && !next_row(&(Lines){lines.rest, lines.line, false}, &second))
		rows = (ChanceRows){lines, first};
	return rows;
}

static bool next_chance_row(ChanceRows *rows, Span *row)
{
	if (!rows->rest.length && !next_row(&rows->lines, row))
		return false;
	if (rows->rest.length)
		*row = span_trim(span_take_until(
			&rows->rest, memchr(rows->rest.at, ';', rows->rest.length) ? ';' : ','));
	*row = without_bullet(*row);
	return true;
}

/* Whether the text is left hanging without its percentage: "Supplies fall by", "of them desert". */
static bool needs_its_percentage(const Percentage *found)
{
	Span text = found->before, last = {0};
	if (!text.length)
		return span_starts(found->after, "of ");
	while (span_trim(text).length)
		last = span_take_word(&text);
	return span_is(last, "by") || span_is(last, "to") || span_is(last, "at") || span_is(last, "of");
}

/*
 * The sum of the rows' percentages; or -1 if a row has none, or needs it, or they are all that
 * tells one row from the next, as in "Lose 10%" and "Lose 20%". *lead says if they all come first.
 */
static int64_t sum_percentages(Lines lines, bool *lead)
{
	ChanceRows rows = chance_rows_of(lines);
	int64_t sum = 0;
	size_t count = 0;
	Percentage found;
	*lead = true;
	for (Span row, last = {0}; next_chance_row(&rows, &row); sum += found.chance, count++) {
		if (!split_percentage(row, &found))
			return -1;
		Span text = found.before.length ? found.before : found.after;
		if (span_equal(text, last) || needs_its_percentage(&found))
			return -1;
		last = text;
		*lead &= is_digit(row.at[0]) && !found.before.length;
	}
	return count > 1 ? sum : -1;
}

static bool add_percentage(TableBuilder *builder, Origin origin, const Percentage *found)
{
	Buffer joined = {0};
	buffer_printf(&joined, "%.*s%s%.*s", SPAN_ARG(found->before),
	              found->before.length && found->after.length ? ": " : "", SPAN_ARG(found->after));
	return weights_add_row(builder, origin, found->chance, book_take_text(builder->book, &joined));
}

static bool add_percentages(TableBuilder *builder, Lines lines)
{
	ChanceRows rows = chance_rows_of(lines);
	Percentage found;
	for (Span row; next_chance_row(&rows, &row);)
		if (split_percentage(row, &found) && !add_percentage(builder, rows.lines.line, &found))
			return false;
	return percentages_set_die(builder);
}

/* Splits "Fog 1-2", "Fog: 1-2" or "Fog (1-2)". The text is left in keys->text. */
static bool split_closing_keys(Span row, Keys *keys)
{
	row.length -= last_of(row) == '.';
	size_t start = row.length;
	while (start && !is_blank(row.at[start - 1]))
		start--;
	if (!start || !keys_fill(span_from(row, start), keys))
		return false;
	keys->text = span_trim(span_head(row, start));
	keys->text.length -= keys->text.length > 1 && last_of(keys->text) == ':';
	return true;
}

/*
 * Whether every row closes with keys that follow on from the last, and some are ranges. They are
 * not keys if they are all that tells one row from the next, as in "Hits on 1-2" and "Hits on 3-4".
 */
static bool has_closing_keys(Lines lines)
{
	Keys keys;
	Key last = {0};
	Span before = {0};
	size_t rows = 0, ranges = 0;
	ChanceRows rest = chance_rows_of(lines);
	for (Span row; next_chance_row(&rest, &row); rows++, last = keys.key[keys.count - 1]) {
		if (!split_closing_keys(row, &keys) || span_equal(keys.text, before) ||
		    (rows ? !key_follows(last, keys.key[0]) : keys.key[0].low > 2))
			return false;
		ranges += keys.key[0].low != keys.key[0].high;
		before = keys.text;
	}
	return rows > 1 && ranges;
}

/* Whether only a blank parts the range from words that lead up to it: "Fog until turn 1-2". */
static bool leads_up_to_range(Span row)
{
	static const char *const words[] = {"on",      "at",     "in",   "by",   "of",
	                                    "to",      "for",    "from", "with", "until",
	                                    "between", "within", "turn", "turns"};
	bool has_such_a_word = false;
	Span before = {0}, last = {0};
	for (Span word; (word = span_take_word(&row)).length; before = last, last = word)
		has_such_a_word |= words_find(&(Words)WORDS(words), word) >= 0;
	return has_such_a_word && is_digit(last.at[0]) && is_letter(last_of(before));
}

/* Whether half of the rows or more do so. Their ranges are then text. */
static bool leads_up_to_ranges(Lines lines)
{
	size_t count = 0, leading = 0;
	ChanceRows rows = chance_rows_of(lines);
	for (Span row; next_chance_row(&rows, &row); count++)
		leading += leads_up_to_range(row);
	return 2 * leading >= count;
}

static bool add_rows_with_closing_keys(TableBuilder *builder, Lines lines)
{
	Keys keys;
	ChanceRows rows = chance_rows_of(lines);
	for (Span row; next_chance_row(&rows, &row);)
		if (split_closing_keys(row, &keys) &&
		    !builder_add_row(builder, rows.lines.line, &keys, keys.text))
			return false;
	return true;
}

/* Whether the rows say how likely each is. */
static bool has_chances(Lines lines)
{
	bool lead;
	return sum_percentages(lines, &lead) == ALL_CHANCES || has_closing_keys(lines);
}

/* A line above such rows is their title, though nothing marks it. */
static void note_unmarked_title(Importer *importer, Lines *lines)
{
	Lines rest = *lines;
	Span first;
	bool lead;
	if (sum_percentages(rest, &lead) < 0 && !has_chances(rest) && next_row(&rest, &first) &&
	    has_chances(rest)) {
		titles_note(&importer->titles, rest.line);
		*lines = rest;
	}
}

/* Seven rows under "2d4" are its totals, from 2 to 8. */
static void number_by_totals(Importer *importer)
{
	TableBuilder *builder = &importer->builder;
	Table *table = &builder->table;
	Error ignored;
	Span title = importer->titles.above_count ? importer->titles.above[0].text : (Span){0};
	Span named = take_dice(&title);
	Dice *die = named.length ? book_parse_dice(builder->book, named, (Origin){0}, &ignored) : NULL;
	if (!die || dice_sides(die) ||
	    dice_most(die) - dice_least(die) + 1 != (int64_t)table->row_count)
		return;
	for (size_t row = 0; row < table->row_count; row++) {
		table->keys = array_grow(table->keys, row, &builder->key_capacity, sizeof *table->keys);
		int64_t total = dice_least(die) + (int64_t)row;
		table->keys[table->key_count++] = (Key){total, total, row};
	}
}

static bool read_rows(Importer *importer, Lines lines, Table *table)
{
	TableBuilder *builder = &importer->builder;
	bool lead;
	int64_t sum = sum_percentages(lines, &lead);
	if (sum == ALL_CHANCES || (sum >= 0 && lead))
		return check_percentages(sum, importer->origin, builder->error) &&
		       add_percentages(builder, lines) && importer_finish(importer, (Span){0}, table);
	if (has_closing_keys(lines) && !leads_up_to_ranges(lines))
		return add_rows_with_closing_keys(builder, lines) &&
		       importer_finish(importer, (Span){0}, table);
	importer->incidental = true;
	if (!check_no_dates(lines, builder->error) || !add_rows(builder, lines))
		return false;
	number_by_totals(importer);
	if (!importer_finish(importer, (Span){0}, table))
		return false;
	doubt_list(importer, table);
	return true;
}

bool list_read(Importer *importer, Lines lines)
{
	Table table;
	note_unmarked_title(importer, &lines);
	importer_begin_text(importer, lines);
	bool sound = read_rows(importer, lines, &table);
	return importer_put(importer, sound, &table);
}

static bool next_shown(const Importer *importer, Lines *lines)
{
	while (lines_next(lines))
		if (!importer_style(importer, lines->line).is_hidden)
			return true;
	return false;
}

static bool next_is_blank(const Importer *importer, Lines *lines)
{
	return next_shown(importer, lines) && is_blank_line(lines->line.text);
}

/* Whether the text names dice that have a total for each line of the paragraph below. */
static bool names_die_of_list(const Importer *importer, Span text, Lines below)
{
	Error ignored;
	Span named = take_dice(&text);
	Dice *die = named.length ? dice_parse(named, (Origin){0}, &ignored) : NULL;
	int64_t rows = 0, totals = die ? dice_most(die) - dice_least(die) + 1 : 0;
	dice_free(die);
	while (rows <= totals && next_shown(importer, &below) && !is_blank_line(below.line.text))
		rows++;
	return totals > 1 && rows == totals;
}

/* The first line of a file needs less to be a title: it may only stand apart, or be a header. */
static bool is_first_title(const Importer *importer, Lines at)
{
	Span text = span_trim(at.line.text), rest = text, dice = take_dice(&rest);
	if (span_starts(text, "table ") || is_result_heading(text) ||
	    (dice.length && !lacks_sides(dice) &&
	     (is_key_heading(text) ? dice.at[0] > '9' || !rest.length : span_is(rest, ")"))))
		return true;
	if (!next_is_blank(importer, &at))
		return false;
	while (next_is_blank(importer, &at))
		continue;
	return at.rest.length && !next_is_blank(importer, &at);
}

static bool is_title(const Importer *importer, Lines at)
{
	Span text = span_trim(at.line.text);
	Lines next = at;
	if (is_heading(text) || last_of(text) == ':' || is_rule(text) || is_block_id(text) ||
	    names_die_of_list(importer, text, at))
		return true;
	if (!next_shown(importer, &next))
		return false;
	return is_rule(next.line.text) ||
	       (importer_style(importer, at.line).is_bold &&
	        !importer_style(importer, next.line).is_bold && !is_blank_line(next.line.text) &&
	        !strchr(".!", last_of(text)));
}

bool lists_read_file(Importer *importer, Source source)
{
	Lines start = lines_of(source), before = start, ahead = start;
	bool has_rows = false, after_blank = true;
	for (; next_shown(importer, &ahead); before = ahead) {
		Span text = span_trim(ahead.line.text);
		bool may_be_title = text.length && (!has_rows || after_blank || span_starts(text, "## "));
		after_blank = !text.length;
		if (is_block_id(text))
			importer->titles.id = text;
		if (!may_be_title || !(is_title(importer, ahead) || (!has_rows && !importer->found &&
		                                                     is_first_title(importer, ahead)))) {
			has_rows |= text.length && !span_starts(text, "```");
			continue;
		}
		start.rest.length -= before.rest.length;
		if (has_rows && !list_read(importer, start))
			return false;
		titles_note(&importer->titles, ahead.line);
		start = ahead;
		has_rows = false;
	}
	return !has_rows || list_read(importer, start);
}
