/* A d66 or d100 table set out as a square: the tens down its side, and the units along its top. */
#include "import/internal.h"

enum { MOST_DIGITS = 10, SIDES = 6 };

/* The header is row 0 and column 0, whichever way the layout is turned. */
typedef struct {
	const Layout *layout;
	size_t rows, columns;
	Key tens[MOST_DIGITS + 1], units[MOST_DIGITS + 1]; /* of each row, and of each column */
} Square;

static Span cell_at(const Square *square, size_t row, size_t column)
{
	const Layout *layout = square->layout;
	return grid_cell(layout->grid, layout->top + row, layout->left + column);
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

static bool read_square(Square *square)
{
	const Layout *layout = square->layout;
	size_t cells = layout->grid->lines[layout->top].count;
	square->columns = cells > layout->left ? cells - layout->left - 1 : 0;
	while (grid_cells_filled(layout->grid, layout->top + square->rows + 1) > 1)
		square->rows++;
	bool fits = square->rows > 1 && square->rows <= MOST_DIGITS && square->columns > 1 &&
	            square->columns <= MOST_DIGITS && !is_key_cell(cell_at(square, 0, 0));
	for (size_t row = 1; fits && row <= square->rows; row++)
		fits = read_digits(cell_at(square, row, 0), true, &square->tens[row]);
	for (size_t column = 1; fits && column <= square->columns; column++)
		fits = read_digits(cell_at(square, 0, column), false, &square->units[column]);
	return fits;
}

typedef enum { NAMES_NO_DIE, NAMES_OTHER_DIE, NAMES_TWO_DIGITS } Naming;

static Naming naming_in(Span text, Naming naming)
{
	if (text_from(text, "down").length && text_from(text, "across").length &&
	    mentions(text, "another", "other", "second"))
		return NAMES_TWO_DIGITS;
	for (Span dice; naming != NAMES_TWO_DIGITS && (dice = take_dice(&text)).length;) {
		dice = span_from(dice, span_starts(dice, "1d"));
		naming = is_any(dice, "d66", "d100", "d%") ? NAMES_TWO_DIGITS : NAMES_OTHER_DIE;
	}
	return naming;
}

/* A results table repeats a few results; a d66 table has at least half as many as it has totals. */
static bool has_many_results(const Square *square)
{
	size_t width = square->columns, distinct = 0;
	for (size_t i = 0; i < square->rows * width; i++) {
		Span cell = cell_at(square, i / width + 1, i % width + 1);
		size_t first = 0;
		while (!span_equal(cell_at(square, first / width + 1, first % width + 1), cell))
			first++;
		distinct += first == i;
	}
	return distinct >= SIDES * SIDES / 2;
}

static bool is_one_table(const Square *square, const Titles *titles)
{
	const Layout *layout = square->layout;
	Span corner = cell_at(square, 0, 0);
	Naming naming = naming_in(titles->heading.text, naming_in(corner, NAMES_NO_DIE));
	for (size_t i = 0; i < titles->above_count; i++)
		naming = naming_in(titles->above[i].text, naming);
	for (size_t line = 0; line < layout->top; line++)
		naming = naming_in(layout->grid->lines[line].origin.text, naming);
	if (naming == NAMES_TWO_DIGITS)
		return true;
	bool runs_to_six = square->tens[1].low == 1 && square->tens[square->rows].high == SIDES &&
	                   square->units[1].low == 1 && square->units[square->columns].high == SIDES;
	bool is_bare = square->rows == SIDES && square->columns == SIDES && naming == NAMES_NO_DIE &&
	               !corner.length;
	return runs_to_six && layout->stated != DOWN && layout->stated != ACROSS &&
	       (is_bare || layout->stated == BOTH_WAYS || has_many_results(square));
}

bool digit_grid_read(Importer *importer, const Layout *layout)
{
	const GridLine *header = &layout->grid->lines[layout->top];
	Square square = {.layout = layout};
	/* If a column is asked for, it is an ordinary two-way table. */
	if (importer->column.length || !read_square(&square) ||
	    !is_one_table(&square, &importer->titles))
		return false;
	for (const GridLine *line = layout->grid->lines; line < header; line++)
		titles_note(&importer->titles, line->origin);
	importer_begin(importer, header->origin, (Span){0});
	for (size_t row = 1; row <= square.rows; row++) {
		for (size_t column = 1; column <= square.columns; column++) {
			Keys keys = {.count = 0};
			Key tens = square.tens[row], units = square.units[column];
			Span text = cell_at(&square, row, column);
			for (int64_t ten = tens.low; ten <= tens.high; ten++)
				keys.key[keys.count++] = (Key){10 * ten + units.low, 10 * ten + units.high, 0};
			builder_add_row(&importer->builder, header[row].origin, &keys,
			                text.length ? text : span_of(EMPTY_CELL));
		}
	}
	/* The keys tell the die. A d6 that is named above is only one of its digits. */
	builder_finish(&importer->builder);
	return true;
}
