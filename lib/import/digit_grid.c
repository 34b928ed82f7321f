#include "import/digit_grid.h"

#include "table/table.h"

enum { MOST_DIGITS = 10, SIDES = 6 };

/* The header is row 0 and column 0, whichever way the layout is turned. */
static Span cell_at(const Layout *layout, size_t row, size_t column)
{
	return grid_cell(layout->grid, layout->top + row, layout->left + column);
}

static size_t row_count(const Layout *layout)
{
	size_t count = 0;
	while (grid_cells_filled(layout->grid, layout->top + count + 1) > 1)
		count++;
	return count;
}

static size_t column_count(const Layout *layout)
{
	size_t cells = layout->grid->lines[layout->top].count;
	return cells > layout->left ? cells - layout->left - 1 : 0;
}

/* Reads one digit or a range of them. Tens may be written in full, as 30. */
static bool read_digits(Span cell, bool are_tens, Key *digits)
{
	Keys keys;
	if (!cell_read_keys(cell, &keys) || keys.count > 1)
		return false;
	*digits = keys.key[0];
	if (are_tens && digits->low == digits->high && digits->low % 10 == 0)
		digits->low = digits->high = digits->low / 10;
	return digits->low >= 0 && digits->low <= digits->high && digits->high <= MOST_DIGITS;
}

static bool has_digits_both_ways(const Layout *layout)
{
	size_t rows = row_count(layout), columns = column_count(layout);
	Key digits;
	if (rows < 2 || rows > MOST_DIGITS || columns < 2 || columns > MOST_DIGITS ||
	    is_key_cell(cell_at(layout, 0, 0)))
		return false;
	for (size_t i = 1; i <= rows + columns; i++)
		if (!read_digits(i <= rows ? cell_at(layout, i, 0) : cell_at(layout, 0, i - rows),
		                 i <= rows, &digits))
			return false;
	return true;
}

typedef enum { NAMES_NO_DIE, NAMES_OTHER_DIE, NAMES_TWO_DIGITS } Naming;

static Naming naming_in(Span text, Naming naming)
{
	static const char *const second_die[] = {"another", "other", "second", NULL};
	if (text_from(text, "down").length && text_from(text, "across").length &&
	    mentions(text, second_die))
		return NAMES_TWO_DIGITS;
	for (Span dice; naming != NAMES_TWO_DIGITS && (dice = take_dice(&text)).length;) {
		dice = span_from(dice, span_starts(dice, "1d"));
		bool has_digits = span_is(dice, "d66") || span_is(dice, "d100") || span_is(dice, "d%");
		naming = has_digits ? NAMES_TWO_DIGITS : NAMES_OTHER_DIE;
	}
	return naming;
}

/* A results table repeats a few results; a d66 table has many. */
static bool has_many_results(const Layout *layout)
{
	size_t width = column_count(layout), cells = row_count(layout) * width, distinct = 0;
	for (size_t i = 0; i < cells; i++) {
		Span cell = cell_at(layout, i / width + 1, i % width + 1);
		size_t first = 0;
		while (!span_equal(cell_at(layout, first / width + 1, first % width + 1), cell))
			first++;
		distinct += first == i;
	}
	return 2 * distinct >= (size_t)SIDES * SIDES;
}

static bool runs_to_six(Span first, Span last)
{
	Key low, high;
	return read_digits(first, false, &low) && read_digits(last, false, &high) && low.low == 1 &&
	       high.high == SIDES;
}

bool is_digit_grid(const Importer *importer, const Layout *layout)
{
	const Titles *titles = &importer->titles;
	if (importer->column.length || !has_digits_both_ways(layout))
		return false;
	Span corner = cell_at(layout, 0, 0);
	Naming naming = naming_in(titles->heading.text, naming_in(corner, NAMES_NO_DIE));
	for (size_t i = 0; i < titles->above_count; i++)
		naming = naming_in(titles->above[i].text, naming);
	for (size_t line = 0; line < layout->top; line++)
		naming = naming_in(layout->grid->lines[line].origin.text, naming);
	if (naming == NAMES_TWO_DIGITS)
		return true;
	if (layout->stated == DOWN || layout->stated == ACROSS)
		return false;
	size_t rows = row_count(layout), columns = column_count(layout);
	bool is_bare_square =
		rows == SIDES && columns == SIDES && naming == NAMES_NO_DIE && !corner.length;
	return runs_to_six(cell_at(layout, 1, 0), cell_at(layout, rows, 0)) &&
	       runs_to_six(cell_at(layout, 0, 1), cell_at(layout, 0, columns)) &&
	       (is_bare_square || layout->stated == BOTH_WAYS || has_many_results(layout));
}

static bool add_cell(Importer *importer, const Layout *layout, size_t row, size_t column)
{
	Key tens = {0}, units = {0};
	Keys keys = {.count = 0};
	Span text = cell_at(layout, row, column);
	read_digits(cell_at(layout, row, 0), true, &tens);
	read_digits(cell_at(layout, 0, column), false, &units);
	for (int64_t ten = tens.low; ten <= tens.high; ten++)
		keys.key[keys.count++] = (Key){10 * ten + units.low, 10 * ten + units.high, 0};
	return builder_add_row(&importer->builder, layout->grid->lines[layout->top + row].origin, &keys,
	                       text.length ? text : span_of(EMPTY_CELL));
}

bool digit_grid_read(Importer *importer, const Layout *layout)
{
	Table table;
	for (size_t line = 0; line < layout->top; line++)
		titles_note(&importer->titles, layout->grid->lines[line].origin);
	importer_begin(importer, layout->grid->lines[layout->top].origin, (Span){0});
	bool sound = true;
	for (size_t row = 1; sound && row <= row_count(layout); row++)
		for (size_t column = 1; sound && column <= column_count(layout); column++)
			sound = add_cell(importer, layout, row, column);
	/* The keys tell the die. A d6 that is named above is only one of its digits. */
	return importer_put(importer, sound && builder_finish(&importer->builder, &table), &table);
}
