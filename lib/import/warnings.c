/*
 * Signs, too weak to act on, that a table is not what it has been read as. Each only warns, and
 * says how to make the meaning plain. A sign in the rows counts if most of them have it.
 */
#include "import/internal.h"

#define EQUAL_CHANCES "each row is as likely as the next"
#define GIVE_KEYS "give the rows keys, as in '1-3 Fog', or percentages that add up to 100"

enum {
	FEW_ROWS = 3,              /* the fewest that show a pattern; with more, one may be a title */
	SHORT_LIST = 2 * FEW_ROWS, /* a longer one is unlikely to be a mistake for something else */
	LONG_ROW = 50,             /* in bytes: more than a title, and as much as a wrapped line */
	PARAGRAPH = 3 * LONG_ROW,
	MOST_WEIGHT = 999, /* above that, it is likelier to be a year */
};

static Span first_word(Span text)
{
	while (text.length && !is_word_character(text.at[0]))
		text = span_from(text, 1);
	return leading(text, is_word_character);
}

static Span last_word(Span text)
{
	while (text.length && !is_word_character(last_of(text)))
		text.length--;
	return trailing(text, is_word_character);
}

static bool says_how_often(Span text)
{
	const char *const *words =
		LIST("common", "uncommon", "rare", "frequent", "likely", "unlikely", "often", "seldom",
	         "rarely", "usual", "occasional", "sometimes", "scarce");
	while (text.length) {
		Span cell = span_take_until(&text, '|');
		if (is_listed(first_word(cell), words) || is_listed(last_word(cell), words) ||
		    span_starts(cell, "very "))
			return true;
	}
	return false;
}

static bool has_percentage(Span text)
{
	return split_percentage(text, &(Percentage){0});
}

/* The 3 of "3x Fog", "Fog x3", "Fog (3)", "Fog: 3" or "Fog 3"; or -1. */
static int weight_of(const Row *row)
{
	int weight = -1;
	Span first = first_word(row->text), last = last_word(row->text);
	if (last_of(first) == 'x')
		number_int(span_head(first, first.length - 1), 0, MOST_WEIGHT, &weight);
	if (weight < 0 && last.length < row->text.length)
		number_int(span_from(last, span_starts(last, "x")), 0, MOST_WEIGHT, &weight);
	return weight;
}

/* Numbers that rise all the way are likelier to be names, as in "Regiment 1". */
static bool has_weights(const Table *table)
{
	bool all_rise = true;
	for (size_t i = table->row_count > FEW_ROWS; i < table->row_count; i++) {
		if (weight_of(&table->rows[i]) < 0)
			return false;
		all_rise &= !i || weight_of(&table->rows[i]) > weight_of(&table->rows[i - 1]);
	}
	return !all_rise;
}

/* Three numbers or more; or two, if a comma parts them. */
static bool is_only_numbers(Span text)
{
	size_t numbers = 0;
	for (size_t i = 0; i < text.length; i++)
		numbers += is_digit(text.at[i]) && (!i || strchr(",;| \t", text.at[i - 1]));
	return numbers > (span_has(text, ',') ? 1 : 2) && is_made_of(text, "0123456789.%,;| \t");
}

static bool has_several_parts(Span text)
{
	return count_any(text, ".!?,;|") > 1;
}

/* How many rows pass the test. If any does, *first is the first of them. */
static size_t count_rows(const Table *table, bool (*test)(Span), const Row **first)
{
	size_t count = 0;
	for (const Row *row = table->rows; row < table->rows + table->row_count; row++)
		if (test(row->text) && !count++)
			*first = row;
	return count;
}

/* "text: Empty road" */
static bool is_setting(Span text)
{
	Span after = span_from(text, leading(text, is_word_character).length);
	return scan_at_letter(text) && !is_capital(text.at[0]) && span_starts(after, ":");
}

static bool holds_run(Span text)
{
	return run_find(text) != NULL;
}

/* "Hold 1-2 Fire 4-6" */
static bool holds_ranges(Span text)
{
	size_t ranges = 0;
	Keys keys;
	while (text.length)
		ranges += keys_fill(span_take_word(&text), &keys) && is_range(&keys);
	return ranges > 1;
}

/* Whether most rows have a percentage, and those add up to 100. */
static bool percentages_add_up(const Table *table, const Row **first)
{
	int64_t sum = 0;
	size_t count = 0;
	Percentage found;
	for (const Row *row = table->rows; row < table->rows + table->row_count; row++) {
		if (!percentage_find(row->text, &found))
			continue;
		sum += found.chance;
		*first = count++ ? *first : row;
	}
	return count > 1 && 2 * count > table->row_count && sum == ALL_CHANCES;
}

/* Whether the rows close with ranges that count on from 1: "Fog until turn 1-2". */
static bool ranges_follow_on(const Table *table)
{
	Keys keys = {.count = 0};
	bool has_ranges = false;
	for (const Row *row = table->rows; row < table->rows + table->row_count; row++) {
		Key last = last_key(&keys);
		if (!keys_fill(trailing(row->text, is_unblank), &keys) || !key_follows(last, keys.key[0]))
			return false;
		has_ranges |= is_range(&keys);
	}
	return table->row_count > 1 && has_ranges;
}

/* A paragraph has several sentences, and stands apart or is very long. */
static bool is_paragraph(const Table *table, const Row *row)
{
	const Row *later = row == table->rows ? row + 1 : row;
	bool stands_apart = later->origin.line > later[-1].origin.line + 1;
	for (size_t i = 2; i + 1 < row->text.length; i++)
		if (row->text.at[i - 1] == '.' && row->text.at[i] == ' ' && is_capital(row->text.at[i + 1]))
			return ends_sentence(row->text) && (stands_apart || row->text.length > PARAGRAPH);
	return false;
}

/* Whether a sentence runs on into it from the long row before. */
static bool continues_sentence(const Row *row)
{
	return row[-1].text.length > LONG_ROW && !ends_sentence(row[-1].text) &&
	       row->text.at[0] >= 'a' && row->text.at[0] <= 'z';
}

/* Paragraphs, sentences under a title, or a paragraph alone, under a title or wrapped. */
static const Row *find_prose(const Table *table)
{
	const Row *rows = table->rows, *last = rows + table->row_count - 1, *found = NULL;
	size_t count = table->row_count, paragraphs = 0, sentences = 0, run_on = 0;
	bool is_titled = rows->text.length < LONG_ROW && !ends_sentence(rows->text);
	if (count == 1)
		return has_several_parts(rows->text) || rows->text.length > LONG_ROW ? rows : NULL;
	if (count <= FEW_ROWS && last->text.length > (is_titled ? LONG_ROW : PARAGRAPH) &&
	    (ends_sentence(last->text) || has_several_parts(last->text)))
		return last;
	for (const Row *row = rows; row <= last; row++) {
		paragraphs += is_paragraph(table, row);
		sentences += ends_sentence(row->text);
		if (row > rows && continues_sentence(row) && !run_on++)
			found = row;
	}
	if (2 * paragraphs >= count || (is_titled && count >= FEW_ROWS && sentences + 1 == count))
		return rows;
	/* Many wrapped lines open with a capital or follow a stop, so one in four is enough. */
	return 4 * run_on >= count && is_capital(rows->text.at[0]) ? found : NULL;
}

/* What a list may be instead, and the row that shows it; or NULL. */
static const char *misreading_of(const Table *table, const Row **row)
{
	size_t count = table->row_count, half = count / 2;
	if (percentages_add_up(table, row))
		return "the percentages add up to 100 but are only text, so " EQUAL_CHANCES
			   "; if they are chances, put each at the start of its row, with a different result each";
	if (count_rows(table, has_percentage, row) > half)
		return "the percentages are only text, so " EQUAL_CHANCES
			   "; if they are chances, make them add up to 100, with a different result each";
	if (ranges_follow_on(table))
		return "the ranges that close these rows are only text, so " EQUAL_CHANCES
			   "; if they are the die's, put each first, as in '1-3 Fog'";
	if (half && count_rows(table, says_how_often, row) > half)
		return "words such as common and rare are only text, so " EQUAL_CHANCES
			   "; to weigh them, " GIVE_KEYS;
	if (has_weights(table) || count_rows(table, is_only_numbers, row) == 1)
		return "these numbers are only text, so " EQUAL_CHANCES "; if they are weights, " GIVE_KEYS;
	if (half && count_rows(table, is_setting, row) > half)
		return "this looks like YAML, but is read as a list; export the table as CSV";
	if ((count == 1 && holds_ranges(table->rows->text)) ||
	    (count <= SHORT_LIST && count_rows(table, holds_run, row)))
		return "this line is read as one row of a list; if it is a table, put each of its "
			   "rows on a line of its own";
	if (!has_bullet(span_trim(table->rows->origin.text)) && !table->column_count &&
	    (*row = find_prose(table)))
		return "this looks like prose, but is read as a list with a row for each line; put "
			   "one result on each line, and '#' before a title";
	return NULL;
}

void warn_of_list(Importer *importer)
{
	const Row *row = importer->builder.table.rows;
	const char *warning = misreading_of(&importer->builder.table, &row);
	if (warning)
		importer_warn(importer, row->origin, "%s", warning);
}

/* How many of a line's cells have digits, have several words, and open with a capital. */
typedef struct {
	size_t with_digits, with_blanks, with_capitals;
} Look;

static Look look_of(const Grid *grid, size_t line)
{
	Look look = {0};
	for (size_t column = 0; column < grid->lines[line].count; column++) {
		Span cell = grid_cell(grid, line, column);
		look.with_digits += count_any(cell, "0123456789") > 0;
		look.with_blanks += span_has(cell, ' ');
		look.with_capitals += cell.length && is_capital(cell.at[0]);
	}
	return look;
}

/* Whether every cell is a word or two, as the names of columns are. */
static bool has_only_labels(const Grid *grid, size_t line)
{
	for (size_t column = 0; column < grid->width; column++) {
		Span cell = grid_cell(grid, line, column);
		bool is_label = cell.length ? !ends_sentence(cell) : !column;
		span_take_word(&cell);
		span_take_word(&cell);
		if (!is_label || span_trim(cell).length)
			return false;
	}
	return true;
}

/* A header has no figures, and is either labels or unlike three in four of the lines below. */
static void warn_of_missing_header(Importer *importer, const Grid *grid)
{
	if (grid->width < 2 || grid->line_count < FEW_ROWS)
		return;
	Look first = look_of(grid, 0);
	size_t unlike = 0;
	for (size_t line = 1; line < grid->line_count; line++) {
		Look look = look_of(grid, line);
		unlike += look.with_digits || look.with_blanks > first.with_blanks ||
		          !look.with_capitals != !first.with_capitals;
	}
	if (!first.with_digits &&
	    (has_only_labels(grid, 0) || 4 * unlike >= 3 * (grid->line_count - 1)))
		importer_warn(importer, grid->lines[0].origin,
		              "this line is read as a row; if it is a header, choose one of its cells with "
		              "--column, or put a line of dashes under it; if not, number the rows");
}

static void warn_of_short_lines(Importer *importer, const Layout *layout)
{
	const Grid *grid = layout->grid;
	if (grid->is_aligned || !layout->first ||
	    layout_next_fold(layout, layout->key_column) < layout->width)
		return;
	const GridLine *header = &grid->lines[layout->turned ? layout->top : layout->first - 1];
	for (const GridLine *line = header + 1; line < grid->lines + grid->line_count; line++)
		if (line->count > 1 && line->given < header->count)
			importer_warn(importer, line->origin,
			              "this row has fewer cells than the header, so the last are empty; put "
			              "'-' in each that is meant to be");
}

/* Whether the top line has the very keys that run down the side. */
static bool is_square(const Layout *layout)
{
	size_t i = 1;
	while (i < layout->width &&
	       span_equal(layout_header(layout, i), layout_cell(layout, layout->first + i - 1, 0)))
		i++;
	return i > 2 && i == layout->width && layout->first + i - 2 == layout->last;
}

/* Where no header or corner says which are the keys, another line may be. */
static void warn_of_other_keys(Importer *importer, const Layout *layout, const Table *table)
{
	if (layout->stated != UNSTATED || names_die(layout_header(layout, layout->key_column)))
		return;
	if (!layout->turned && is_square(layout))
		importer_warn(importer, table->origin,
		              "the die is taken to run down the side; say which way in the corner, as "
		              "'d6 \\ Guns' for down or 'Guns \\ d6' for across");
	else if (table->inferred && !layout->has_ranges && layout_has_rival_keys(layout))
		importer_warn(importer, table->origin,
		              "the numbers that count the rows are taken for the keys, and the ranges for "
		              "results; head the keys with 'Roll', or with the die");
}

/* A few single numbers in no order, under no header, may be weights. */
static void warn_of_shuffled_keys(Importer *importer, const Table *table)
{
	size_t rises = 0;
	if (!table->inferred || table->key_count != table->row_count || table->row_count > SHORT_LIST ||
	    table->origin.line != table->rows->origin.line || table_has_ranges(table))
		return;
	for (size_t i = 1; i < table->key_count; i++)
		rises += table->keys[i].row > table->keys[i - 1].row;
	if (rises && rises + 1 < table->key_count)
		importer_warn(importer, table->origin,
		              "these numbers are in no order, but are read as keys; if they are weights, "
		              "put a line such as ';events' above rows such as '3,All quiet'");
}

void warn_of_grid(Importer *importer, const Layout *layout)
{
	const Table *table = &importer->builder.table;
	if (layout->shape == PLAIN_LIST) {
		warn_of_list(importer);
		if (!layout->first)
			warn_of_missing_header(importer, layout->grid);
	} else if (layout->shape == ONE_KEY_SET) {
		warn_of_shuffled_keys(importer, table);
		warn_of_short_lines(importer, layout);
		warn_of_other_keys(importer, layout, table);
	} else {
		warn_of_short_lines(importer, layout);
	}
}
