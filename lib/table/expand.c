/*
 * Rolling what stands in brackets. Pasted text has brackets of its own, such as [see p. 12], [3]
 * and Markdown's links, which are copied; a single word that names no table is taken for a slip.
 */
#include <string.h>

#include "table/book.h"
#include "table/nest.h"
#include "text/number.h"
#include "text/words.h"

enum { LONGEST_TITLE = 200 };

static const Table *find_table(const Book *book, Span title)
{
	const Table *table = book_table(book, title);
	if (table || title.length > LONGEST_TITLE)
		return table;
	Buffer name = {0};
	add_table_name(&name, title);
	table = book_table(book, buffer_span(&name));
	buffer_free(&name);
	return table;
}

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
	for (size_t i = 0; i < book->table_count; i++)
		nearest_offer(&nearest, book->tables[i].name);
	error_set(error, BAD_INPUT, "there is no table '%.*s'", SPAN_ARG(name));
	if (!nearest_suggest(&nearest, error))
		error_append(error, "; add it, or write \\[ for a bracket that is only text");
	error_locate(error, row->origin, name.at);
	return false;
}

/* Leaves the piece with nothing to roll if the brackets are only text. */
static bool resolve(const Book *book, const Row *row, Span inside, Piece *piece, Error *error)
{
	uint64_t footnote;
	if (number_unsigned(inside, &footnote) || (piece->table = book_table(book, inside)))
		return true;
	if (holds_dice(inside))
		return (piece->dice = dice_parse_labelled(inside, row->origin, error)) != NULL;
	if ((piece->table = find_table(book, inside)) || (piece->dice = dice_parse_if_dice(inside)))
		return true;
	if (inside.length < 2 || !is_table_name(inside) || !is_letter(inside.at[0]))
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

bool piece_take(const Book *book, const Row *row, Span *rest, Piece *piece, Error *error)
{
	Span text = *rest, inside = {0};
	*piece = (Piece){0};
	if (!span_split(text, '[', &piece->text, rest))
		return true;
	size_t open = piece->text.length;
	if (open && text.at[open - 1] == '\\') {
		/* The backslash is dropped, so the bracket has to be a piece of its own. */
		if (open == 1)
			piece->text = (Span){text.at + 1, 1};
		else
			*rest = span_from(text, --piece->text.length);
		return true;
	}
	size_t length = measure_brackets(span_from(text, open), &inside);
	bool is_link = span_starts(span_from(text, open + length), "(");
	if (length && !is_link && !resolve(book, row, inside, piece, error))
		return false;
	if (piece->dice || piece->table)
		*rest = span_from(text, open + length);
	else
		piece->text.length++;
	return true;
}

void book_mark_called(const Book *book, const Table *table, bool *called)
{
	Error ignored;
	Piece piece;
	for (const Row *row = table->rows; row < table->rows + table->row_count; row++) {
		for (Span rest = row->text;
		     rest.length && piece_take(book, row, &rest, &piece, &ignored);) {
			dice_free(piece.dice);
			if (piece.table && piece.table != table)
				called[piece.table - book->tables] = true;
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
	if (!dice)
		return true;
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
		buffer_add(expansion->out, piece.text);
		bool rolled = roll_piece(expansion, &piece, depth);
		dice_free(piece.dice);
		if (!rolled)
			return false;
	}
	return true;
}

bool book_expand_from_cup(const Book *book, const Row *row, Cup *cup, Buffer *out, Error *error)
{
	return expand(&(Expansion){book, cup, out, error, 0}, row, 0);
}

bool book_expand(const Book *book, const Row *row, Rng *rng, Buffer *out, Error *error)
{
	return book_expand_from_cup(book, row, &(Cup){.rng = rng}, out, error);
}
