#include "import/doubts.h"

#include "import/survey.h"

/* How many of a line's cells have digits, have several words, and open with a capital. */
typedef struct {
	size_t with_digits, with_blanks, with_capitals;
} Look;

static Look look_of(const Grid *grid, size_t line)
{
	Look look = {0};
	for (size_t column = 0; column < grid->lines[line].count; column++) {
		Span cell = grid_cell(grid, line, column);
		bool has_digit = false;
		for (size_t i = 0; i < cell.length; i++)
			has_digit |= is_digit(cell.at[i]);
		look.with_digits += has_digit;
		look.with_blanks += cell.length && memchr(cell.at, ' ', cell.length);
		look.with_capitals += cell.length && is_capital(cell.at[0]);
	}
	return look;
}

/* Whether every cell is a word or two, as the names of columns are. */
static bool has_only_labels(const Grid *grid, size_t line)
{
	for (size_t column = 0; column < grid->width; column++) {
		Span cell = grid_cell(grid, line, column);
		bool is_label = cell.length ? !strchr(".!?", last_of(cell)) : !column;
		span_take_word(&cell);
		span_take_word(&cell);
		if (!is_label || span_trim(cell).length)
			return false;
	}
	return true;
}

void doubt_missing_header(Importer *importer, const Grid *grid)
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
		importer_doubt(
			importer, grid->lines[0].origin,
			"this line is read as a row; if it is a header, choose one of its cells with "
			"--column, or put a line of dashes under it; if not, number the rows");
}

static void doubt_short_lines(Importer *importer, const Layout *layout)
{
	const Grid *grid = layout->grid;
	if (grid->is_aligned || !layout->first ||
	    layout_next_fold(layout, layout->key_column) < layout->width)
		return;
	const GridLine *header = &grid->lines[layout->turned ? layout->top : layout->first - 1];
	for (const GridLine *line = header + 1; line < grid->lines + grid->line_count; line++)
		if (line->count > 1 && line->given < header->count)
			importer_doubt(importer, line->origin,
			               "this row has fewer cells than the header, so the last are empty; put "
			               "'-' in each that is meant to be");
}

/* Whether another column shares out a die in ranges, though the keys are not headed as keys. */
static bool has_rival_column(const Layout *layout)
{
	for (size_t column = layout->key_column + 1; column < layout->width; column++) {
		Survey survey = survey_column(layout, column, layout->first);
		if (survey.has_ranges && likeness_of(&survey) >= LIKE_COMMON_DIE)
			return true;
	}
	return false;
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

void doubt_layout(Importer *importer, const Layout *layout, const Table *table)
{
	doubt_short_lines(importer, layout);
	if (layout->shape != ONE_KEY_SET || layout->stated != UNSTATED ||
	    names_die(layout_header(layout, layout->key_column)))
		return;
	if (!layout->turned && is_square(layout))
		importer_doubt(importer, table->origin,
		               "the die is taken to run down the side; say which way in the corner, as "
		               "'d6 \\ Guns' for down or 'Guns \\ d6' for across");
	else if (table->inferred && !layout->has_ranges && has_rival_column(layout))
		importer_doubt(importer, table->origin,
		               "the numbers that count the rows are taken for the keys, and the ranges for "
		               "results; head the keys with 'Roll', or with the die");
}

void doubt_shuffled_keys(Importer *importer, const Table *table)
{
	size_t rises = 0, falls = 0;
	if (!table->inferred || table->key_count != table->row_count ||
	    table->origin.line != table->rows->origin.line)
		return;
	for (const Key *key = table->keys; key < table->keys + table->key_count; key++) {
		if (key->low != key->high)
			return;
		rises += key > table->keys && key->row > key[-1].row;
		falls += key > table->keys && key->row < key[-1].row;
	}
	if (rises && falls && table->row_count <= 2 * (size_t)FEW_ROWS)
		importer_doubt(
			importer, table->origin,
			"these numbers are in no order, but are read as keys; if they are weights, put "
			"a line such as ';events' above rows such as '3,All quiet'");
}

void doubt_unequal_dice(Importer *importer, const Table *table)
{
	for (size_t i = 0; i < table->column_count; i++) {
		const Table *column = &table->columns[i];
		if (!column->fault && column->inferred && dice_most(column->die) != dice_most(table->die))
			importer_doubt(importer, table->origin,
			               "the keys of '%.*s' tell of %s, and those of '%.*s' of %s; if that is "
			               "meant, name each die in its column's header",
			               SPAN_ARG(table->column_name), dice_text(table->die),
			               SPAN_ARG(column->column_name), dice_text(column->die));
	}
}
