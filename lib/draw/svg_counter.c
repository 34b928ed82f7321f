/* A token is a counter's symbol with its caption. Our units share tokens when they must. */
#include "draw/internal.h"

Compass in_column(Compass heading)
{
	return heading == SOUTH ? EAST : heading == NORTH ? WEST : SOUTH;
}

void token_caption(Token *token, int line, const char *before, Span word, const char *after)
{
	Buffer name = {0}, head = {0};
	name_add(word, &name);
	label_cut(buffer_span(&name), LABEL_SIZE, CAPTION_WIDTH, &head);
	snprintf(token->caption[line], CAPTION_BYTES, "%s%s%s", before, buffer_string(&head), after);
	buffer_free(&name);
	buffer_free(&head);
}

/* The room that the symbol takes: enough for any one unit's caption, so that ranks are even. */
static Point half_symbol(const Token *token)
{
	enum { HALF_FRONTAGE = 36, HALF_LENGTH = 30, HALF_DEPTH = 15, ROUND_RADIUS = 26 };
	int depth = token->is_round ? ROUND_RADIUS : HALF_DEPTH;
	return is_east_or_west(token->facing) ? (Point){depth, HALF_LENGTH}
	                                      : (Point){HALF_FRONTAGE, depth};
}

/* Captions go to the rear, where they do not come between a line and its enemy. */
static Box caption_box(const Token *token, Point at)
{
	Point half = {0, (token->caption[1][0] ? 2 : 1) * LABEL_HEIGHT / 2};
	for (int i = 0; i < CAPTION_LINES; i++)
		half.x = max_int(half.x, (label_width(span_of(token->caption[i]), LABEL_SIZE) + 1) / 2);
	Point rear = point_toward(ORIGIN, token->facing, -1);
	Point apart = point_add(half, half_symbol(token));
	return box_round((Point){at.x + rear.x * apart.x, at.y + rear.y * apart.y}, half);
}

/* A bar lies whichever way will fit: on a narrow bank, even with its caption over the water. */
bool token_place(Token *token, Room *room, Stand stand)
{
	static const Box wide = {-26, -15, 26, 15}, tall = {-15, -26, 15, 26}, gun = {-21, -15, 21, 15};
	Compass first = stand.facing, second = in_column(first);
	const Compass facings[] = {first, second, compass_opposite(first), compass_opposite(second)};
	Claim claim = {.near = stand.near, .within = stand.within, .barred = stand.barred};
	for (size_t i = 0; i < COUNT_OF(facings); i++) {
		token->facing = facings[i];
		claim.shape = box_join(box_round(ORIGIN, half_symbol(token)), caption_box(token, ORIGIN));
		claim.base = token->is_upright ? gun : is_east_or_west(token->facing) ? tall : wide;
		claim.along = compass_left(token->facing);
		if (room_claim(room, claim, &token->at))
			return true;
	}
	return false;
}

void token_draw(Map *map, const Token *token, Buffer *tip)
{
	Buffer *out = &map->layer[LAYER_TROOPS];
	buffer_puts(out, "<g><title>");
	markup_take(tip, out);
	buffer_puts(out, "</title>");
	stamp(token->symbol, token->at, token->is_upright ? NORTH : token->facing, out);
	buffer_puts(out, "</g>");

	Box caption = caption_box(token, token->at);
	Point line = {box_centre(caption).x, caption.top + LABEL_HEIGHT / 2};
	for (int i = 0; i < CAPTION_LINES && token->caption[i][0]; i++, line.y += LABEL_HEIGHT)
		label_add(token->style, line, token->caption[i], &map->layer[LAYER_LABELS]);
}

/* ---- Our units ---- */

typedef enum { BY_UNIT, BY_BRIGADE, AS_ONE } Grouping;

/* The index after the last of the units that share a counter with this one. */
static int group_end(const Party *party, int first, Grouping grouping)
{
	int end = first + 1;
	while (end < party->count && grouping != BY_UNIT &&
	       (grouping == AS_ONE || party->units[end]->id.brigade == party->units[first]->id.brigade))
		end++;
	return end;
}

static Token token_of(const Position *position, const Unit *unit, int count, Grouping grouping)
{
	static const char *const symbols[UNIT_SYMBOL_SLOTS][2] = {
		[FOOT_SYMBOL] = {"infantry", "spent-infantry"},
		[HORSE_SYMBOL] = {"cavalry", "spent-cavalry"},
		[GUNS_SYMBOL] = {"guns", "spent-guns"},
		[WAGONS_SYMBOL] = {"wagons", "spent-wagons"},
		[TANK_SYMBOL] = {"tank", "spent-tank"},
	};
	Token token = {.symbol = "massed", .style = "ours"};
	if (count == 1) {
		UnitSymbol symbol = unit_type_of(position, unit)->symbol;
		token.symbol = symbols[symbol][unit->spent];
		token.is_upright = symbol >= GUNS_SYMBOL;
		snprintf(token.caption[0], CAPTION_BYTES, "%s", unit_label(unit->id).text);
	} else if (grouping == BY_BRIGADE) {
		const char number[] = {' ', (char)('0' + unit->id.brigade), '\0'};
		token_caption(&token, 0, "", scenario_noun(&position->scenario, NOUN_SHORT_BRIGADE, 1),
		              number);
		snprintf(token.caption[1], CAPTION_BYTES, "(%d)", count);
	} else {
		snprintf(token.caption[0], CAPTION_BYTES, "%d", count);
		snprintf(token.caption[1], CAPTION_BYTES, "units");
	}
	if (is_stale(position, unit)) {
		token.style = "stale";
		snprintf(token.caption[1], CAPTION_BYTES, "turn %d", brigade_with(position, unit)->heard);
	}
	return token;
}

/* On the bend that the unit came in by, or else the first; before its hub, or beyond. */
static Stand on_the_way(const Map *map, const Unit *unit, Passing passing, Stand stand)
{
	Square from = unit->came_from.square;
	Compass heading = from == NOWHERE ? EAST : square_bearing(from, map->square);
	const Course *first = map->sketch.courses, *taken = first;
	for (int i = map->sketch.course_count - 1; i >= 0; i--)
		if (first[i].bend && first[i].bend->heading == heading)
			taken = &first[i];
	if (taken->bend) {
		stand.near = way_station(map, taken, passing);
		stand.facing =
			in_column(passing == OUTWARD ? new_heading(taken->bend) : taken->bend->heading);
	}
	return stand;
}

/* Finds room for all of the party, or takes none. A group's token is at its first unit's index. */
static bool place_party(Map *map, const Party *party, Stand stand, Grouping grouping, Token *tokens)
{
	int taken = map->room.count;
	for (int i = 0, end, rank = 0; i < party->count; i = end, rank++) {
		const Unit *unit = party->units[i];
		end = group_end(party, i, grouping);
		tokens[i] = token_of(map->position, unit, end - i, grouping);
		if (stand.is_marching)
			stand = on_the_way(map, unit, rank % 2 ? INWARD : OUTWARD, stand);
		if (!token_place(&tokens[i], &map->room, stand)) {
			map->room.count = taken;
			return false;
		}
	}
	return true;
}

/* "E4: 3/1, 3/2, 3/bty" */
static void list_crowd(Map *map, const Party *party)
{
	Location location = party->units[0]->location;
	list_next(&map->crowds);
	wording_add(&map->position->scenario, &map->crowds, "%s:",
	            location.presence == FORMED ? "{formed}"
	            : location.square           ? location_label(location).text
	                                        : "waiting");
	party_list(party, ",", &map->crowds);
}

void party_draw(Map *map, const Party *party, Stand stand)
{
	enum { MOST_ON_THE_GROUND = 7 }; /* more would hide it, even when they fit */
	const Scenario *scenario = &map->position->scenario;
	Token tokens[MAX_UNITS];
	bool is_crowd = party->count > MOST_ON_THE_GROUND && unit_on_board(party->units[0]);
	Grouping grouping = is_crowd ? BY_BRIGADE : BY_UNIT;
	while (!place_party(map, party, stand, grouping, tokens))
		if (grouping++ == AS_ONE)
			return;
	for (int first = 0, i = 0; i < party->count; first = i) {
		Buffer tip = {0};
		for (int end = group_end(party, first, grouping); i < end; i++) {
			const Unit *unit = party->units[i];
			list_next(&tip);
			name_unit(scenario, unit, &tip);
			buffer_puts(&tip, ", ");
			name_strength(scenario, unit, unit->strength, &tip);
			buffer_puts(&tip, unit->spent ? ", spent" : "");
		}
		token_draw(map, &tokens[first], &tip);
	}
	if (grouping != BY_UNIT)
		list_crowd(map, party);
}
