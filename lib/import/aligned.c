/* Two-way tables in plain text, whose cells are parted by gaps or, from a PDF, by single blanks. */
#include "import/internal.h"

/* So many words, or so many lines, of prose may line up by chance. */
enum { FEW_BY_CHANCE = 3 };

/* A longer run of lines that is no table is not tried again from each of them. */
enum { WORTH_RETRYING = 120 };

typedef enum { AT_GAPS, AT_BLANKS } Parting;

typedef struct {
	Span cell[MAX_TABLE_COLUMNS + 1];
	size_t count;
} Cells;

static Span span_through(Span first, Span last)
{
	return (Span){first.at, (size_t)(last.at + last.length - first.at)};
}

/* A mark for a footnote counts as one. */
static bool is_small_word(Span word)
{
	return (word.length > 1 && is_letter(word.at[0]) && !is_capital(word.at[0])) ||
	       is_any(word, "*", "†");
}

/* A word; or keys of three words, "0 or less"; or a capital and the words after it, "No effect". */
static Span take_word(Span *rest)
{
	Span word = span_take_word(rest), ahead = *rest, next = span_take_word(&ahead);
	if (word.length && is_capital(word.at[0])) {
		for (; is_small_word(next); next = span_take_word(&ahead)) {
			word = span_through(word, next);
			*rest = ahead;
		}
	} else if (is_small_word(next) && is_digit(last_of(word)) && is_any(next, "or", "to", "and") &&
	           is_key_cell(next = span_through(word, span_take_word(&ahead)))) {
		word = next;
		*rest = ahead;
	}
	*rest = span_trim(*rest);
	return word;
}

static bool is_only_keys(Span text)
{
	while (text.length)
		if (!is_key_cell(take_word(&text)))
			return false;
	return true;
}

/* Between gaps, single blanks still part several keys, and a row's keys from its first result. */
static void cut_line(Span line, Parting parting, Cells *cells)
{
	Keys keys;
	cells->count = 0;
	for (Span rest = span_trim(line); rest.length && cells->count < MAX_TABLE_COLUMNS;) {
		Span cell = parting == AT_GAPS ? take_to_gap(&rest) : take_word(&rest);
		bool is_several = parting == AT_GAPS && !is_key_cell(cell) && is_only_keys(cell);
		if (!cells->count && keys_read(cell, &keys) && keys.text.length && keys.punctuated) {
			cells->cell[cells->count++] =
				span_trim(span_head(cell, cell.length - keys.text.length));
			cell = keys.text;
		}
		do
			cells->cell[cells->count++] = is_several ? take_word(&cell) : cell;
		while (is_several && cell.length && cells->count < MAX_TABLE_COLUMNS);
	}
}

static void add_line(Grid *grid, Origin line, const Cells *cells)
{
	grid_open_line(grid, line);
	for (size_t i = 0; i < cells->count; i++)
		grid_add_cell(grid, cells->cell[i]);
}

/* Twice the place of the cell's middle. */
static int middle_of(Span line, Span cell)
{
	return (int)(offset_in_line(line, cell.at) + offset_in_line(line, cell.at + cell.length));
}

/* Moves the cells of a line that has too few, each under the nearest of a full line's. */
static void spread(Span line, Cells *cells, Span full_line, const Cells *full)
{
	Cells placed = {.count = full->count};
	for (size_t i = 0, column = 0; i < cells->count; i++, column++) {
		int middle = middle_of(line, cells->cell[i]);
		while (column + cells->count - i < full->count &&
		       abs(middle_of(full_line, full->cell[column + 1]) - middle) <
		           abs(middle_of(full_line, full->cell[column]) - middle))
			column++;
		placed.cell[column] = cells->cell[i];
	}
	*cells = placed;
}

/* A header may lack its corner, or have a corner of several words. */
static bool fit_header(Cells *header, size_t width, Parting parting)
{
	if (header->count + 1 == width && !is_key_heading(header->cell[0]) &&
	    (!is_key_cell(header->cell[0]) || is_key_cell(header->cell[header->count - 1]))) {
		memmove(header->cell + 1, header->cell, header->count++ * sizeof(Span));
		header->cell[0] = (Span){0};
	} else if (header->count > width && parting == AT_BLANKS) {
		size_t extra = header->count - width;
		header->cell[extra] = span_through(header->cell[0], header->cell[extra]);
		memmove(header->cell, header->cell + extra, width * sizeof(Span));
		header->count = width;
	}
	return header->count == width;
}

static bool next_unruled(Lines *lines, bool *after_blank)
{
	for (*after_blank = false; lines_next(lines); *after_blank |= is_blank_line(lines->line.text))
		if (!is_blank_line(lines->line.text) && !is_rule(lines->line.text))
			return true;
	return false;
}

static bool keys_rise(Span before, Span line)
{
	Keys a, b;
	return keys_read(span_trim(before), &a) && keys_read(span_trim(line), &b) &&
	       b.key[0].low > a.key[0].low;
}

/* The lines under a header, as far as they have been taken. */
typedef struct {
	Parting parting;
	Span first, last;
	Span widest; /* the first with the most cells */
	size_t width;
	bool is_double_spaced;
} Body;

/* "AE = Attacker eliminated", straight under a row with keys. */
static bool is_legend(const Body *body, Span line, Span first_cell)
{
	return is_letter(span_trim(line).at[0]) && !is_key_cell(first_cell) &&
	       is_digit(span_trim(body->last).at[0]) && indent_of(line) <= indent_of(body->last) + 1;
}

static bool belongs_to_body(const Body *body, Span line, const Cells *cells, bool after_blank)
{
	Span text = span_trim(line);
	if (cells->count < 2 || is_heading(text) || text.at[0] == '|')
		return false;
	if (!body->width)
		return true;
	bool is_full = cells->count == body->width;
	if (is_legend(body, line, cells->cell[0]) || (body->parting == AT_BLANKS && !is_full))
		return false;
	if (!after_blank || keys_rise(body->last, text))
		return true;
	return body->is_double_spaced && is_full && !is_digit(text.at[0]) &&
	       (!is_key_heading(cells->cell[0]) || is_result_heading(cells->cell[0]));
}

/* Takes the lines that follow the header. */
static Lines take_body(Lines *lines, Body *body)
{
	Lines end = *lines, ahead = *lines;
	Cells cells;
	for (bool after_blank; next_unruled(&ahead, &after_blank); end = ahead) {
		cut_line(ahead.line.text, body->parting, &cells);
		if (!belongs_to_body(body, ahead.line.text, &cells, after_blank))
			break;
		body->is_double_spaced |= !body->width && after_blank;
		body->first = body->width ? body->first : span_trim(ahead.line.text);
		body->last = ahead.line.text;
		if (cells.count > body->width) {
			body->width = cells.count;
			body->widest = ahead.line.text;
		}
	}
	return lines_cut(lines, end);
}

static bool fill(Grid *grid, Lines *lines, Parting parting)
{
	Cells cells = {0}, full;
	Span text;
	if (!next_line(lines, &text) || is_heading(text))
		return false;
	Origin header = lines->line;
	cut_line(text, parting, &cells);
	if (cells.count < 2)
		return false;
	Body shape = {.parting = parting};
	Lines body = take_body(lines, &shape);
	Span widest = parting == AT_GAPS && cells.count > shape.width ? header.text : shape.widest;
	cut_line(widest, parting, &full);
	/* A line whose keys lead on to the body's is a row, and no header. */
	if (!shape.width || keys_follow(text, shape.first) || !fit_header(&cells, full.count, parting))
		return false;
	add_line(grid, header, &cells);
	for (bool after_blank; next_unruled(&body, &after_blank);) {
		cut_line(body.line.text, parting, &cells);
		if (cells.count < full.count)
			spread(body.line.text, &cells, widest, &full);
		add_line(grid, body.line, &cells);
	}
	grid->is_aligned = true;
	return !grid->fault;
}

/* Whether the rows go on below in some other way, as when one is wrapped or short of words. */
static bool is_cut_short(Lines after)
{
	Span last = after.line.text;
	bool after_blank;
	if (!next_unruled(&after, &after_blank))
		return false;
	Span text = span_trim(after.line.text);
	if (keys_rise(last, text) ||
	    (!after_blank && (indent_of(after.line.text) > indent_of(last) + 1 || text.at[0] >= 'a')))
		return true;
	return !after_blank && next_unruled(&after, &after_blank) && keys_rise(last, after.line.text);
}

static bool heads_wanted_column(const Layout *layout, Span wanted)
{
	for (size_t column = 0; wanted.length && column < layout->width; column++)
		if (column_names_match(layout_header(layout, column), wanted))
			return true;
	return false;
}

/* Any lines of prose may happen to have as many words as one another. */
static bool has_header_of_words(const Layout *layout, Span wanted)
{
	size_t numbers = 0;
	for (size_t column = 1; column < layout->width; column++)
		numbers += scan_at_digit(layout_header(layout, column));
	return numbers + 1 == layout->width || heads_wanted_column(layout, wanted) ||
	       (is_key_heading(layout_header(layout, 0)) && layout->width > FEW_BY_CHANCE &&
	        layout->height > FEW_BY_CHANCE + 1);
}

static bool is_two_way(const Grid *grid, Parting parting, Lines after, Span wanted)
{
	Layout layout = layout_of(grid, wanted);
	if (layout.shape == PLAIN_LIST)
		return parting == AT_GAPS && heads_wanted_column(&layout, wanted);
	if (layout.shape != ONE_KEY_SET)
		return layout.first == 1 &&
		       (layout.set_count > 1 || (parting == AT_GAPS && layout.turned)) &&
		       !is_cut_short(after);
	if (layout.turned)
		return (layout.is_orderly || is_key_heading(layout_header(&layout, 0))) &&
		       (parting == AT_GAPS || layout.height > FEW_BY_CHANCE);
	return layout.first == 1 && !layout.key_column && layout.is_orderly && layout.width > 2 &&
	       layout.last > layout.first && layout.last + 1 == layout.height &&
	       layout_next_fold(&layout, 0) == layout.width && !is_cut_short(after) &&
	       (parting == AT_GAPS || has_header_of_words(&layout, wanted));
}

bool aligned_take(const Importer *importer, Lines *lines, Grid *grid, int *tried)
{
	for (Parting parting = AT_GAPS; parting <= AT_BLANKS; parting++) {
		Lines after = *lines;
		if (fill(grid, &after, parting) && is_two_way(grid, parting, after, importer->column)) {
			*lines = after;
			return true;
		}
		grid_free(grid);
		if (after.line.line > lines->line.line + WORTH_RETRYING && after.line.line > *tried)
			*tried = after.line.line;
	}
	return false;
}
