#include "log/location.h"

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
	*location = location_on(NOWHERE, far ? FAR_BANK : NEAR_BANK);
	if (square_parse((Span){text.at, text.length - far}, &location->square))
		return true;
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
