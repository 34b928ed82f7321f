/* How each of a record's terms is spelt: words, squares, units, times and areas. */
#include <strings.h>

#include "log/log.h"

#define DEFINE_WORDS(name, ...) \
	static const char *const name##_list[] = {__VA_ARGS__}; \
	const Words name##_words = WORDS(name##_list)

DEFINE_WORDS(compass, NULL, "east", "south", "north", "west");
DEFINE_WORDS(exit, NULL, "east", "south", "north", "west", "centre");
DEFINE_WORDS(way, NULL, "trail", "road");
DEFINE_WORDS(going, "country", "trail", "road", "bridge", "ford");

DEFINE_WORDS(hand, NULL, "left", "right", "both", "end", "fork", "either");
DEFINE_WORDS(field, NULL, "left", "right", "both", "end");
DEFINE_WORDS(hill, NULL, "left", "right", NULL, NULL, "fork");
DEFINE_WORDS(flank, NULL, "left", "right");

DEFINE_WORDS(shore, NULL, "open", "field", "hill", "ridge");
DEFINE_WORDS(track, NULL, "to-bridge", "round-right", "splits");
DEFINE_WORDS(bridge, NULL, "standing", "burning", "burnt", "absent");
DEFINE_WORDS(fire, NULL, "standing", NULL, "burnt");
DEFINE_WORDS(meeting, NULL, "joins", "alongside");
DEFINE_WORDS(ambush, NULL, "lead", "column");

DEFINE_WORDS(side, NULL, "attacker", "defender");
DEFINE_WORDS(tactic, NULL, "skirmish", "attack-en-echelon", "stand-fast", "withdraw",
             "frontal-assault", "commit-reserve", "turn-flank", "refuse-flank");
DEFINE_WORDS(modifier, "tactics", "odds", "morale", "hill", "river", "flank", "surprise", "seized",
             "cover", "storm", "outflank", "event");
DEFINE_WORDS(fate, NULL, "destroyed", "broke", "withdrew", "retired");

DEFINE_WORDS(morale, NULL, "green", "seasoned", "veteran");
DEFINE_WORDS(spent, NULL, "yes", "no");
DEFINE_WORDS(pace, NULL, "normal", "cautious");
DEFINE_WORDS(goal, NULL, "bridge", "north-ford", "south-ford", "exit", "enemy");
DEFINE_WORDS(verdict, NULL, "victory", "draw", "defeat");
DEFINE_WORDS(ruling, NULL, "no-fork", "road-on-board", "road-to-bridge", "other-known",
             "one-bridge", "no-next-unit", "order-not-legal", "not-attacked", "bridge-burnt",
             "no-target", "safe-ground", "last-square", "next-objective", "plundered",
             "marker-limit", "event-limit", "change-limit", "temper", "event", "too-late",
             "rejoined", "same-ground", "no-row-left");
DEFINE_WORDS(news, NULL, "sighting", "fighting", "contact", "success", "crossing", "falling-back",
             "open-crossing", "held-crossing", "burnt-bridge");
DEFINE_WORDS(bearing, NULL, "north-west", "north", "north-east", "west", "close-by", "east",
             "south-west", "south", "south-east");

DEFINE_WORDS(stance, NULL, "engage", "storm", "bombard", "outflank", "bypass");
DEFINE_WORDS(fire_order, NULL, "rush", "leave");
DEFINE_WORDS(arm, NULL, "foot", "horse", "guns", "wagons");
DEFINE_WORDS(unit_symbol, NULL, "foot", "horse", "guns", "wagons", "tank");
DEFINE_WORDS(feature_symbol, NULL, "village", "marsh", "hedge", "mines", "works", "hill", "field");
DEFINE_WORDS(colour, NULL, "blue", "red", "grey", "green", "khaki", "brown", "black", "purple",
             "orange");
DEFINE_WORDS(danger, NULL, "lower", "higher", "none");
DEFINE_WORDS(role, NULL, "patrol", "guard", "raid", "advance");
DEFINE_WORDS(action, NULL, "appears", "waits", "sets-out", "moves", "sees-us", "reports", "meets",
             "driven-off", "leaves", "ordered", "seen", "lost");
DEFINE_WORDS(occasion, NULL, "muster", "turn", "every", "scouted", "entered", "taken", "found",
             "reports", "breaks", "lost", "as-soon-as", "never");
DEFINE_WORDS(aim, NULL, "exit", "hold", "take", "destroy", "preserve", "deny");
DEFINE_WORDS(noun, "company", "troop", "gun", "wagon", "regiment", "squadron", "battery", "train",
             "brigade", "division", "enemy-infantry", "enemy-cavalry", "enemy-gun", "dusk",
             "formed", "woods", "road", "trail", "field", "hill", "river", "bridge", "ford", "dust",
             "infantry", "cavalry", "short-infantry", "short-cavalry", "short-brigade");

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
	int hour = minutes / 60 % 24, minute = minutes % 60;
	return (Label){{(char)('0' + hour / 10), (char)('0' + hour % 10), ':',
	                (char)('0' + minute / 10), (char)('0' + minute % 10)}};
}

static bool is_one_to_nine(char c)
{
	return c >= '1' && c <= '9';
}

bool square_parse(Span text, Square *square)
{
	int column = text.length == 2 ? to_upper(text.at[0]) - 'A' + 1 : 0;
	if (column < 1 || column > MAX_COLUMNS || !is_one_to_nine(text.at[1]))
		return false;
	*square = square_at(column, text.at[1] - '0');
	return true;
}

bool location_parse(Span text, Location *location)
{
	bool far = text.length == 3 && to_lower(text.at[2]) == 'e';
	Square square;
	if (square_parse((Span){text.at, text.length - far}, &square))
		*location = location_on(square, far ? FAR_BANK : NEAR_BANK);
	else if (span_is(text, "off"))
		*location = (Location){.presence = OFF_BOARD};
	else
		*location = (Location){.presence = span_is(text, "formed") ? FORMED : NO_PRESENCE};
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

bool unit_or_brigade_parse(Span text, UnitId *id)
{
	id->number = 0;
	return unit_parse(text, id) || number_int(text, 1, MAX_BRIGADES, &id->brigade);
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
	int right = max_int(square_column(a), square_column(b));
	int top = min_int(square_row(a), square_row(b)), bottom = max_int(square_row(a), square_row(b));
	uint32_t rows = (UINT32_C(2) << bottom) - (UINT32_C(1) << top);
	_Static_assert(32 % COLUMN_STRIDE == 0, "a column must lie within one word");
	for (int column = min_int(square_column(a), square_column(b)); column <= right; column++)
		area->bits[square_at(column, 0) / 32] |= rows << square_at(column, 0) % 32;
}

Area area_between(Square corner, Square opposite)
{
	Area area = {0};
	add_block(&area, corner, opposite);
	return area;
}

Square area_next(const Area *area, Square previous)
{
	unsigned word = (unsigned)previous / 32;
	uint32_t later = area->bits[word] & ~UINT32_C(1) << (unsigned)previous % 32;
	while (!later && ++word < AREA_WORDS)
		later = area->bits[word];
	return later ? (Square)word * 32 + ffs((int)later) - 1 : NOWHERE;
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

static bool is_like_next_column(const Area *area, int column)
{
	for (Square square = square_at(column, 1); square <= square_at(column, MAX_ROWS); square++)
		if (area_has(area, square) != area_has(area, square_toward(square, EAST)))
			return false;
	return true;
}

void area_write(const Area *area, Buffer *out)
{
	const char *separator = "";
	for (int left = 1, right; left <= MAX_COLUMNS; left = right + 1) {
		for (right = left; right < MAX_COLUMNS && is_like_next_column(area, right);)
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
