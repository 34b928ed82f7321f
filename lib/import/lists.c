/* Rows without keys: bulleted lists, and files that are nothing but lists. */
#include "import/internal.h"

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
static void add_rows(TableBuilder *builder, Lines lines)
{
	size_t margin = SIZE_MAX;
	bool is_flat = true;
	Origin before = {0};
	for (Span text; !builder->table.fault && next_row(&lines, &text); before = lines.line) {
		size_t indent = offset_in_line(lines.line.text, text.at);
		if (indent > margin)
			is_flat = is_flat && has_bullet(text) && lines.line.line > before.line + 1 &&
			          last_of(span_trim(before.text)) != ':' && !returns_to_margin(lines, margin);
		if (indent > margin && !is_flat) {
			builder_extend_row(builder, text);
		} else {
			margin = indent;
			builder_add_row(builder, lines.line, NULL, without_bullet(text));
		}
	}
}

/* The rows of a list that gives chances: its lines, or if it has only one, what its commas part. */
typedef struct {
	Lines lines;
	Span rest; /* of the only line */
} Items;

static Items items_of(Lines lines)
{
	Lines ahead = lines;
	Span first, second;
	if (!next_row(&ahead, &first) || next_row(&(Lines){ahead.rest, ahead.line, false}, &second))
		return (Items){.lines = lines};
	return (Items){ahead, first};
}

static bool next_item(Items *items, Span *item)
{
	if (items->rest.length)
		*item = span_trim(span_take_until(&items->rest, span_has(items->rest, ';') ? ';' : ','));
	else if (!next_row(&items->lines, item))
		return false;
	*item = without_bullet(*item);
	return true;
}

/* Whether the text is left hanging without its percentage: "Supplies fall by", "of them desert". */
static bool needs_its_percentage(const Percentage *found)
{
	return found->before.length
	           ? is_any(trailing(found->before, is_unblank), "by", "to", "at", "of")
	           : span_starts(found->after, "of ");
}

/* Splits "Fog 1-2", "Fog: 1-2" or "Fog (1-2)". The text is left in keys->text. */
static bool split_closing_keys(Span row, Keys *keys)
{
	row.length -= last_of(row) == '.';
	Span last = trailing(row, is_unblank);
	if (last.length == row.length || !keys_fill(last, keys))
		return false;
	keys->text = span_trim(span_between(row.at, last.at));
	keys->text.length -= ends_any(keys->text, ":");
	return true;
}

/* Whether only a blank parts the range from words that lead up to it: "Fog until turn 1-2". */
static bool leads_up_to_range(Span row)
{
	bool has_such_a_word = false;
	Span before = {0}, last = {0};
	for (Span word; (word = span_take_word(&row)).length; before = last, last = word)
		has_such_a_word |= is_any(word, "on", "at", "in", "by", "of", "to", "for", "from", "with",
		                          "until", "between", "within", "turn", "turns");
	return has_such_a_word && is_digit(last.at[0]) && is_letter(last_of(before));
}

/* How the rows of a list say how likely each is, from the weakest sign. */
typedef enum {
	BY_NOTHING,
	BY_LOOSE_PERCENTAGES, /* in every row, but they neither add up nor come first */
	BY_WRONG_PERCENTAGES, /* they come first, but do not add up */
	BY_LOOSE_KEYS,        /* they close every row, but half of the rows lead up to them */
	BY_CLOSING_KEYS,
	BY_PERCENTAGES,
} Weighing;

/* They do not count if they are all that tells one row from the next: "Lose 10%", "Lose 20%". */
static Weighing weighing_by_percentages(Items items)
{
	int64_t sum = 0;
	size_t rows = 0, leads = 0;
	Percentage found;
	for (Span row, last = {0}; next_item(&items, &row); sum += found.chance, rows++) {
		if (!split_percentage(row, &found))
			return BY_NOTHING;
		Span text = found.before.length ? found.before : found.after;
		if (span_equal(text, last) || needs_its_percentage(&found))
			return BY_NOTHING;
		last = text;
		leads += is_digit(row.at[0]) && !found.before.length;
	}
	if (rows < 2)
		return BY_NOTHING;
	return sum == ALL_CHANCES ? BY_PERCENTAGES
	       : leads == rows    ? BY_WRONG_PERCENTAGES
	                          : BY_LOOSE_PERCENTAGES;
}

/* The same holds for keys, which must follow on from 1 or 2, and not all be single numbers. */
static Weighing weighing_of(Lines lines)
{
	Items items = items_of(lines);
	Weighing by_percentages = weighing_by_percentages(items);
	Keys keys = {.count = 0};
	size_t rows = 0, ranges = 0, leading_up = 0;
	for (Span row; by_percentages < BY_WRONG_PERCENTAGES && next_item(&items, &row); rows++) {
		Key last = last_key(&keys);
		Span before = keys.text;
		if (!split_closing_keys(row, &keys) || span_equal(keys.text, before) ||
		    (rows ? !key_follows(last, keys.key[0]) : keys.key[0].low > USUAL_FIRST_KEY))
			return by_percentages;
		ranges += keys.key[0].low != keys.key[0].high;
		leading_up += leads_up_to_range(row);
	}
	if (rows < 2 || !ranges)
		return by_percentages;
	return 2 * leading_up >= rows ? BY_LOOSE_KEYS : BY_CLOSING_KEYS;
}

static void add_percentages(TableBuilder *builder, Items items)
{
	Percentage found;
	for (Span row; next_item(&items, &row) && split_percentage(row, &found);) {
		Span text = cells_join(builder->book, (Span[]){found.before, found.after}, 2, ": ");
		weights_add_row(builder, items.lines.line, found.chance, text);
	}
	percentages_set_die(builder);
}

static void add_rows_with_closing_keys(TableBuilder *builder, Items items)
{
	Keys keys;
	for (Span row; next_item(&items, &row) && split_closing_keys(row, &keys);)
		builder_add_row(builder, items.lines.line, &keys, keys.text);
}

/* Seven rows under "2d4" are its totals, from 2 to 8. */
static void number_by_totals(TableBuilder *builder, Span title)
{
	const Table *table = &builder->table;
	Dice *die = book_dice(builder->book, take_dice(&title));
	if (!die || dice_sides(die) ||
	    dice_most(die) - dice_least(die) + 1 != (int64_t)table->row_count)
		return;
	for (size_t row = 0; row < table->row_count; row++) {
		int64_t total = dice_least(die) + (int64_t)row;
		builder_add_key(builder, table->origin, (Key){total, total, row});
	}
}

void list_read(Importer *importer, Lines lines)
{
	TableBuilder *builder = &importer->builder;
	Lines rest = lines;
	Span first;
	/* A line above rows with chances is their title, though nothing marks it. */
	if (weighing_of(lines) == BY_NOTHING && next_row(&rest, &first) &&
	    weighing_of(rest) >= BY_LOOSE_KEYS) {
		titles_note(&importer->titles, rest.line);
		lines = rest;
	}
	Weighing weighing = weighing_of(lines);
	importer_begin_text(importer, lines);
	if (weighing == BY_PERCENTAGES || weighing == BY_WRONG_PERCENTAGES) {
		add_percentages(builder, items_of(lines));
	} else if (weighing == BY_CLOSING_KEYS) {
		add_rows_with_closing_keys(builder, items_of(lines));
	} else {
		importer->incidental = true;
		check_no_dates(builder, lines);
		add_rows(builder, lines);
		number_by_totals(builder, importer->titles.above[0].text);
	}
	if (importer_finish(importer, (Span){0}) && importer->incidental)
		warn_of_list(importer);
	importer_put(importer);
}

static bool next_shown(const Importer *importer, Lines *lines)
{
	while (lines_next(lines))
		if (!importer->styles[lines->line.line].is_hidden)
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
	       (importer->styles[at.line.line].is_bold && !importer->styles[next.line.line].is_bold &&
	        !is_blank_line(next.line.text) && !strchr(".!", last_of(text)));
}

void lists_read_file(Importer *importer, Source source)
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
		if (has_rows)
			list_read(importer, lines_cut(&start, before));
		titles_note(&importer->titles, ahead.line);
		start = ahead;
		has_rows = false;
	}
	if (has_rows)
		list_read(importer, start);
}
