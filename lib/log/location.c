#include "log/log.h"

Label square_label(Square square)
{
	if (square == NOWHERE)
		return (Label){""};
	return (Label){{(char)('A' + square_column(square) - 1), (char)('0' + square_row(square))}};
}

Label location_label(Location location)
{
	if (location.presence == OFF_BOARD)
		return (Label){"off"};
	if (location.presence == FORMED)
		return (Label){"formed"};
	Label label = square_label(location.square);
	if (location.bank == FAR_BANK)
		label.text[2] = 'e';
	return label;
}

Label unit_label(UnitId unit)
{
	char brigade = (char)('0' + unit.brigade);
	if (unit.number == BTY_NUMBER)
		return (Label){{brigade, '/', 'b', 't', 'y'}};
	return (Label){{brigade, '/', (char)('0' + unit.number)}};
}

Label clock_label(int minutes)
{
	int hour = minutes / 60 % 24;
	int minute = minutes % 60;
	return (Label){{(char)('0' + hour / 10), (char)('0' + hour % 10), ':',
	                (char)('0' + minute / 10), (char)('0' + minute % 10)}};
}

static bool is_one_to_nine(char c)
{
	return c >= '1' && c <= '9';
}

bool square_parse(Span text, Square *square)
{
	if (text.length != 2 || !is_letter(text.at[0]) || !is_one_to_nine(text.at[1]))
		return false;
	int column = to_upper(text.at[0]) - 'A' + 1;
	if (column > MAX_COLUMNS)
		return false;
	*square = square_at(column, text.at[1] - '0');
	return true;
}

bool location_parse(Span text, Location *location)
{
	bool far = text.length == 3 && to_lower(text.at[2]) == 'e';
	Square square;
	if (square_parse((Span){text.at, text.length - far}, &square)) {
		*location = location_on(square, far ? FAR_BANK : NEAR_BANK);
		return true;
	}
	*location = NO_LOCATION;
	location->presence = span_is(text, "off")      ? OFF_BOARD
	                     : span_is(text, "formed") ? FORMED
	                                               : NO_PRESENCE;
	return location->presence != NO_PRESENCE;
}

bool unit_parse(Span text, UnitId *unit)
{
	if (text.length < 3 || !is_one_to_nine(text.at[0]) || text.at[1] != '/')
		return false;
	bool is_bty = span_is(span_from(text, 2), "bty");
	if (!is_bty && (text.length != 3 || !is_one_to_nine(text.at[2])))
		return false;
	*unit = (UnitId){text.at[0] - '0', is_bty ? BTY_NUMBER : text.at[2] - '0'};
	return true;
}

/* ---- Areas ---- */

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
