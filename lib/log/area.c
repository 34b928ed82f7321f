#include "log/area.h"

#include "text/text.h"

Area area_of(Square square)
{
	Area area = {0};
	area_add(&area, square);
	return area;
}

static void add_block(Area *area, Square a, Square b)
{
	int left = min_int(square_column(a), square_column(b));
	int right = max_int(square_column(a), square_column(b));
	int top = min_int(square_row(a), square_row(b));
	int bottom = max_int(square_row(a), square_row(b));
	for (int column = left; column <= right; column++)
		for (int row = top; row <= bottom; row++)
			area_add(area, square_at(column, row));
}

Area area_between(Square corner, Square opposite)
{
	Area area = {0};
	add_block(&area, corner, opposite);
	return area;
}

Square area_next(const Area *area, Square previous)
{
	int row = square_row(previous) + 1;
	for (int column = square_column(previous); column <= MAX_COLUMNS; column++, row = 1)
		for (; area->rows[column] >> row; row++)
			if (area->rows[column] >> row & 1)
				return square_at(column, row);
	return NOWHERE;
}

int area_count(const Area *area)
{
	int count = 0;
	for (Square square = NOWHERE; (square = area_next(area, square));)
		count++;
	return count;
}

Square area_nearest(const Area *area, Square from)
{
	Square nearest = NOWHERE;
	for (Square square = NOWHERE; (square = area_next(area, square));)
		if (!nearest || square_distance(from, square) < square_distance(from, nearest))
			nearest = square;
	return nearest;
}

/* A column's letter alone stands for its square in the given row. */
static bool parse_corner(Span text, char row, Square *square)
{
	if (text.length == 1)
		return square_parse((Span){(char[]){text.at[0], row}, 2}, square);
	return square_parse(text, square);
}

bool area_parse(Span text, Area *area)
{
	*area = (Area){0};
	do {
		Span first, last;
		Square corner, opposite;
		if (!span_split(span_take_until(&text, ','), ':', &first, &last))
			last = first;
		if (!parse_corner(first, '1', &corner) || !parse_corner(last, '0' + MAX_ROWS, &opposite))
			return false;
		add_block(area, corner, opposite);
	} while (text.length);
	return true;
}

void area_write(const Area *area, Buffer *out)
{
	const char *separator = "";
	for (int left = 1, right; left <= MAX_COLUMNS; left = right + 1) {
		for (right = left; right < MAX_COLUMNS && area->rows[right + 1] == area->rows[left];)
			right++;
		for (int top = 1, bottom; top <= MAX_ROWS; top = bottom + 1) {
			bottom = top;
			if (!area_has(area, square_at(left, top)))
				continue;
			while (area_has(area, square_at(left, bottom + 1)))
				bottom++;
			buffer_printf(out, "%s%s", separator, square_label(square_at(left, top)).text);
			if (left != right || top != bottom)
				buffer_printf(out, ":%s", square_label(square_at(right, bottom)).text);
			separator = ",";
		}
	}
}
