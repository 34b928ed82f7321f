/*
 * Text has brackets of its own, such as [see p. 12] and [3], which are copied. In our own format,
 * a single word that names no table is taken for a slip; in a pasted file it too is text.
 */
#include "table/internal.h"

/* Whether a die stands anywhere in it that only arithmetic leads up to, as in "10+d6". */
static bool holds_dice(Span text)
{
	while (text.length && strchr("0123456789+-*x/( ", text.at[0]))
		text = span_from(text, 1);
	return dice_resembles(text);
}

static bool fail_unknown(const Book *book, const Row *row, Span name, Error *error)
{
	Nearest nearest = {.slip = name};
	book_offer_names(book, &nearest);
	error_set(error, BAD_INPUT, "there is no table '%.*s'", SPAN_ARG(name));
	if (!nearest_suggest(&nearest, error))
		error_append(error, "; add it, or write \\[ for a bracket that is only text");
	return fail_here(error, row->origin, name.at);
}

/* Lets the piece roll on the table, or on its column if `link` names one after a colon. */
static bool resolve_table(const Table *table, Span link, bool names_column, const Row *row,
                          Piece *piece, Error *error)
{
	Span name = link;
	span_take_until(&name, ':');
	name = span_trim(name);
	const Table *column = names_column ? table_column(table, name, 0, error) : NULL;
	piece->table = column ? column : table;
	if (column || (!names_column && table_check_rollable(table, error)))
		return true;
	/* Only a table's own fault has a place so far. It is told from the link's side. */
	Error fault = *error;
	piece->is_broken = fault.place[0];
	if (piece->is_broken)
		return fail_at(
			error, row->origin, NULL,
			"[%.*s] rolls on a broken table; mend that, or write \\[ for a bracket that is "
			"only text: %s: %s",
			SPAN_ARG(link), fault.place, fault.message);
	if (!names_column)
		error_append(error, ", as in [%.*s:%.*s]", SPAN_ARG(table->name),
		             SPAN_ARG(table->columns->column_name));
	return fail_here(error, row->origin, names_column ? name.at : NULL);
}

/* Leaves the piece with nothing to roll if the brackets are only text. */
static bool resolve(const Book *book, const Row *row, Span inside, Piece *piece, Error *error)
{
	uint64_t footnote;
	Span name, column;
	if (number_unsigned(inside, &footnote))
		return true;
	const Table *table = book_table(book, inside);
	if (!table && holds_dice(inside)) {
		piece->dice = book_read_dice(book, inside, row->origin, error);
		if (piece->dice || !row->pasted)
			return piece->dice != NULL;
	}
	if (table || (table = book_find_title(book, inside)))
		return resolve_table(table, inside, false, row, piece, error);
	if (span_split(inside, ':', &name, &column) && (table = book_find_title(book, name)) &&
	    table->column_count)
		return resolve_table(table, inside, true, row, piece, error);
	if ((piece->dice = dice_parse_if_dice(inside)))
		return true;
	if (row->pasted || inside.length < 2 || !is_table_name(inside) || !is_letter(inside.at[0]))
		return true;
	return fail_unknown(book, row, inside, error);
}

/* The length of the "[...]" or "[[...]]" that opens the text, or 0. */
static size_t measure_brackets(Span text, Span *inside)
{
	size_t depth = span_starts(text, "[[") ? 2 : 1, end = depth;
	while (end < text.length && text.at[end] != '[' && text.at[end] != ']')
		end++;
	if (!span_starts(span_from(text, end), depth == 2 ? "]]" : "]"))
		return 0;
	*inside = span_trim(span_from(span_head(text, end), depth));
	return end + depth;
}

/* Takes what opens with '['. Even on failure it moves on. */
static bool take_brackets(const Book *book, const Row *row, Span *rest, Piece *piece, Error *error)
{
	Span text = *rest, inside = {0};
	size_t length = measure_brackets(text, &inside);
	bool is_link = span_starts(span_from(text, length), "(");
	bool sound = !length || is_link || resolve(book, row, inside, piece, error);
	bool rolls = piece->dice || piece->table;
	/* A wiki's link to a page that is no table of ours is shown as the page's name. */
	bool names_page = sound && !rolls && row->pasted && inside.length && text.at[1] == '[';
	piece->text = names_page ? inside : span_head(text, rolls ? length : 1);
	*rest = span_from(text, rolls || names_page ? length : 1);
	return sound;
}

bool piece_take(const Book *book, const Row *row, Span *rest, Piece *piece, Error *error)
{
	Span after;
	*piece = (Piece){0};
	if (span_starts(*rest, "["))
		return take_brackets(book, row, rest, piece, error);
	if (span_starts(*rest, "\\[")) {
		piece->text = (Span){rest->at + 1, 1};
		*rest = span_from(*rest, 2);
		return true;
	}
	if (span_split(*rest, '[', &piece->text, &after))
		piece->text.length -= last_of(piece->text) == '\\';
	*rest = span_from(*rest, piece->text.length);
	return true;
}

/* Whether the text, which opens with '[', would be read as more than that in our own format. */
static bool is_live_bracket(const Book *book, Span text, Spelling spelling)
{
	Error ignored;
	Piece piece;
	bool sound = piece_take(book, &(Row){0}, &text, &piece, &ignored);
	dice_free(piece.dice);
	return piece.dice || piece.table || (!sound && spelling == FOR_OWN_FORMAT);
}

static void add_reference(const Table *table, Buffer *out)
{
	buffer_printf(out, "[%.*s", SPAN_ARG(table->name));
	if (table->is_column)
		buffer_printf(out, ":%.*s", SPAN_ARG(table->column_name));
	buffer_putc(out, ']');
}

void row_spell(const Book *book, const Row *row, Spelling spelling, Buffer *out)
{
	Error ignored;
	Piece piece;
	for (Span rest = row->text; rest.length; dice_free(piece.dice)) {
		bool sound = piece_take(book, row, &rest, &piece, &ignored);
		if (sound && span_is(piece.text, "[") &&
		    is_live_bracket(book, (Span){piece.text.at, rest.length + 1}, spelling))
			buffer_putc(out, '\\');
		/* Our own format has no second names. */
		if (sound && piece.table && spelling == FOR_OWN_FORMAT &&
		    book_table(book, piece.table->name)->has_alias)
			add_reference(piece.table, out);
		else
			buffer_add(out, piece.text);
	}
}

void book_mark_called(const Book *book, const Table *table, bool *called)
{
	Error ignored;
	Piece piece;
	for (size_t i = 0; i < (table_needs_column(table) ? table->column_count : 1); i++) {
		const Table *part = table_needs_column(table) ? &table->columns[i] : table;
		for (size_t row = 0; row < part->row_count; row++) {
			for (Span rest = part->rows[row].text; rest.length; dice_free(piece.dice)) {
				piece_take(book, &part->rows[row], &rest, &piece, &ignored);
				if (piece.table && piece.table->serial >= 0 &&
				    !span_equal(piece.table->name, table->name))
					called[book_table(book, piece.table->name) - book->tables] = true;
			}
		}
	}
}

typedef struct {
	const Book *book;
	Cup *cup;
	Buffer *out;
	Error *error;
	double work;
} Expansion;

static bool expand(Expansion *expansion, const Row *row, int depth);

static bool roll_piece(Expansion *expansion, const Piece *piece, int depth)
{
	const Dice *dice = piece->table ? piece->table->die : piece->dice;
	Cup *cup = expansion->cup;
	int64_t total;
	if (!dice) {
		buffer_add(expansion->out, piece->text);
		return true;
	}
	expansion->work += dice_reach(dice)->throws;
	if (!cup->thrown_count)
		total = dice_roll(dice, cup->rng);
	else if (piece->table ? !table_throw(piece->table, cup, NULL, &total, expansion->error)
	                      : !dice_throw(dice, cup, NULL, &total, expansion->error))
		return false;
	if (!piece->table) {
		number_add(expansion->out, total);
		return true;
	}
	const Row *row = table_row(piece->table, total);
	return !row || expand(expansion, row, depth + 1);
}

static bool expand(Expansion *expansion, const Row *row, int depth)
{
	expansion->work += (double)row->text.length + 1;
	if (depth > MAX_NESTING || expansion->work > MAX_WORK)
		return fail_at(expansion->error, row->origin, NULL,
		               "this roll has grown past the limit; let fewer rows roll on tables");
	for (Span rest = row->text; rest.length;) {
		Piece piece;
		if (!piece_take(expansion->book, row, &rest, &piece, expansion->error))
			return false;
		bool rolled = roll_piece(expansion, &piece, depth);
		dice_free(piece.dice);
		if (!rolled)
			return false;
	}
	return true;
}

bool book_expand_from_cup(const Book *book, const Row *row, Cup *cup, Buffer *out, Error *error)
{
	/* Most rows have nothing to roll. */
	if (!span_has(row->text, '[')) {
		buffer_add(out, row->text);
		return true;
	}
	return expand(&(Expansion){book, cup, out, error, 0}, row, 0);
}

bool book_expand(const Book *book, const Row *row, Rng *rng, Buffer *out, Error *error)
{
	return book_expand_from_cup(book, row, &(Cup){.rng = rng}, out, error);
}
