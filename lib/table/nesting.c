#include "table/nest.h"

static bool check(const Book *book, const Table *table, int depth, Error *error)
{
	if (depth > 20)
		return fail_at(error, table->origin, NULL, "these tables never end");
	for (const Row *row = table->rows; row < table->rows + table->row_count; row++) {
		for (Span rest = row->text; rest.length;) {
			Piece piece;
			if (!piece_take(book, row, &rest, &piece, error))
				return false;
			dice_free(piece.dice);
			if (piece.table && !check(book, piece.table, depth + 1, error))
				return false;
		}
	}
	return true;
}

bool book_check_nesting(const Book *book, const Table *table, Error *error)
{
	return check(book, table, 0, error);
}
