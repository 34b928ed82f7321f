#include "draw/svg.h"

#include <stdio.h>

/* Half the room that a symbol takes, along its bar and across it. */
enum { HALF_LENGTH = 30, HALF_DEPTH = 15, ROUND_RADIUS = 26 };

/* Enough for any one unit's caption, so that counters side by side fall into even ranks. */
enum { HALF_FRONTAGE = 36 };

static Compass bar_facing(Stand stand)
{
	if (stand.in_line)
		return stand.facing;
	return stand.facing == SOUTH ? EAST : stand.facing == NORTH ? WEST : SOUTH;
}

/* Captions go to the rear, where they do not come between a line and its enemy. */
static Compass caption_side(Stand stand)
{
	return compass_opposite(bar_facing(stand));
}

static int half_depth(const Token *counter)
{
	return counter->is_round ? ROUND_RADIUS : HALF_DEPTH;
}

void counter_caption(Token *counter, int line, const char *before, Span word, const char *after)
{
	Span head = label_head(word, LABEL_SIZE, CAPTION_WIDTH);
	char *caption = counter->caption[line];
	snprintf(caption, CAPTION_BYTES, "%s%.*s%s%s", before, SPAN_ARG(head),
	         head.length < word.length ? "." : "", after);
	for (; *caption; caption++)
		if (*caption == '_')
			*caption = ' ';
}

static int caption_lines(const Token *counter)
{
	return counter->caption[1][0] ? 2 : 1;
}

static Point caption_size(const Token *counter)
{
	int width = 0;
	for (int i = 0; i < CAPTION_LINES; i++)
		width = max_int(width, label_width(span_of(counter->caption[i]), LABEL_SIZE));
	return (Point){width, caption_lines(counter) * LABEL_HEIGHT};
}

static Box shape_of(const Token *counter, Compass side)
{
	Point size = caption_size(counter);
	int front = half_depth(counter);
	int wide = max_int(HALF_FRONTAGE, (size.x + 1) / 2);
	int high = max_int(HALF_LENGTH, size.y / 2);
	switch (side) {
	case NORTH:
		return (Box){-wide, -front - size.y, wide, front};
	case SOUTH:
		return (Box){-wide, -front, wide, front + size.y};
	case WEST:
		return (Box){-front - size.x, -high, front, high};
	default:
		return (Box){-front, -high, front + size.x, high};
	}
}

/* The ground that the symbol itself covers. */
static Box base_of(const Token *counter, Stand stand)
{
	enum { GUN = 21, BAR = 26 };
	Compass facing = bar_facing(stand);
	if (counter->is_upright)
		return (Box){-GUN, -HALF_DEPTH, GUN, HALF_DEPTH};
	if (facing == EAST || facing == WEST)
		return (Box){-HALF_DEPTH, -BAR, HALF_DEPTH, BAR};
	return (Box){-BAR, -HALF_DEPTH, BAR, HALF_DEPTH};
}

bool counter_place(Token *counter, Room *room, Stand stand)
{
	Compass along = compass_left(bar_facing(stand));
	Claim claim = {shape_of(counter, caption_side(stand)),
	               stand.near,
	               stand.within,
	               along,
	               base_of(counter, stand),
	               stand.barred};
	counter->stand = stand;
	return room_claim(room, claim, &counter->at) != NULL;
}

static void draw_caption(const Token *counter, Buffer *out)
{
	Compass side = caption_side(counter->stand);
	Point size = caption_size(counter);
	int half = (side == NORTH || side == SOUTH ? size.y : size.x) / 2;
	Point line = point_toward(counter->at, side, half_depth(counter) + half);
	line.y -= (size.y - LABEL_HEIGHT) / 2;
	for (int i = 0; i < caption_lines(counter); i++, line.y += LABEL_HEIGHT)
		label_add(counter->style, line, counter->caption[i], out);
}

void counter_draw(const Token *counter, Buffer *tip, Layers *layers)
{
	Buffer *out = &layers->layer[LAYER_TROOPS];
	Compass facing = counter->is_upright ? NORTH : bar_facing(counter->stand);
	buffer_puts(out, "<g><title>");
	markup_take(tip, out);
	buffer_puts(out, "</title>");
	stamp(counter->symbol, counter->at, facing, out);
	buffer_puts(out, "</g>");
	draw_caption(counter, &layers->layer[LAYER_LABELS]);
}

void party_gather(Party *party, const Brigade *brigade, Location location, Stand stand)
{
	for (int i = 0; i < brigade->unit_count; i++) {
		if (!location_equal(brigade_unit(brigade, i)->location, location))
			continue;
		party->stands[party->count] = stand;
		party->units[party->count++] = brigade_unit(brigade, i);
	}
}

typedef enum { BY_UNIT, BY_BRIGADE, AS_ONE } Grouping;

/* How many units, from `first` on, share a counter. */
static int group_size(const Party *party, int first, Grouping grouping)
{
	int end = first + 1;
	while (end < party->count && grouping != BY_UNIT &&
	       (grouping == AS_ONE || party->units[end]->id.brigade == party->units[first]->id.brigade))
		end++;
	return end - first;
}

static Token unit_counter(const Scenario *scenario, const Unit *unit)
{
	static const char *const symbols[UNIT_SYMBOL_SLOTS][2] = {
		[FOOT_SYMBOL] = {"infantry", "spent-infantry"},
		[HORSE_SYMBOL] = {"cavalry", "spent-cavalry"},
		[GUNS_SYMBOL] = {"guns", "spent-guns"},
		[WAGONS_SYMBOL] = {"wagons", "spent-wagons"},
		[TANK_SYMBOL] = {"tank", "spent-tank"},
	};
	UnitSymbol symbol = scenario->types[unit->type].symbol;
	Token counter = {.symbol = symbols[symbol][unit->spent],
	                 .style = "ours",
	                 .is_upright = symbol >= GUNS_SYMBOL};
	snprintf(counter.caption[0], CAPTION_BYTES, "%s", unit_label(unit->id).text);
	return counter;
}

static Token group_counter(const Scenario *scenario, const Unit *const *units, int count,
                           Grouping grouping)
{
	if (count == 1)
		return unit_counter(scenario, units[0]);
	Token counter = {.symbol = "massed", .style = "ours"};
	if (grouping == BY_BRIGADE) {
		const char number[] = {' ', (char)('0' + units[0]->id.brigade), '\0'};
		counter_caption(&counter, 0, "", scenario_noun(scenario, NOUN_SHORT_BRIGADE, 1), number);
		snprintf(counter.caption[1], CAPTION_BYTES, "(%d)", count);
	} else {
		snprintf(counter.caption[0], CAPTION_BYTES, "%d", count);
		snprintf(counter.caption[1], CAPTION_BYTES, "units");
	}
	return counter;
}

/* "E4: 3/1, 3/2, 3/bty; " */
static void list_crowd(const Scenario *scenario, const Unit *const *units, int count, Buffer *out)
{
	Location location = units[0]->location;
	if (location.presence == FORMED)
		name_noun(scenario, NOUN_FORMED, 1, out);
	else
		buffer_puts(out,
		            location.presence == OFF_BOARD ? "waiting" : location_label(location).text);
	buffer_putc(out, ':');
	for (int i = 0; i < count; i++)
		buffer_printf(out, " %s%s", unit_label(units[i]->id).text, i + 1 < count ? "," : "; ");
}

static void draw_group(const Scenario *scenario, const Token *counter, const Unit *const *units,
                       int count, Layers *layers)
{
	Buffer tip = {0};
	for (int i = 0; i < count; i++) {
		buffer_puts(&tip, i ? "; " : "");
		name_unit(scenario, units[i], &tip);
		buffer_puts(&tip, ", ");
		name_strength(scenario, units[i], units[i]->strength, &tip);
		buffer_puts(&tip, units[i]->spent ? ", spent" : "");
	}
	counter_draw(counter, &tip, layers);
}

/* On a narrow bank a bar lies whichever way will fit: at worst, with its caption over the water. */
static bool place_any_way(Token *counter, Room *room, Stand stand)
{
	Stand turned = stand;
	turned.in_line = !stand.in_line;
	Stand along_bank = {stand.near, stand.within, WEST, true, stand.barred};
	return counter_place(counter, room, stand) || counter_place(counter, room, turned) ||
	       (stand.barred && counter_place(counter, room, along_bank));
}

/* Draws all of the party, or none of it if there is not room for all. */
static bool draw_grouped(const Party *party, Grouping grouping, Room *room, Layers *layers,
                         Buffer *crowds)
{
	Token counters[MAX_UNITS];
	Room trial = *room;
	for (int i = 0, size; i < party->count; i += size) {
		size = group_size(party, i, grouping);
		counters[i] = group_counter(&party->position->scenario, party->units + i, size, grouping);
		if (is_stale(party->position, party->units[i])) {
			counters[i].style = "stale";
			snprintf(counters[i].caption[1], CAPTION_BYTES, "turn %d",
			         party->position->brigades[party->units[i]->id.brigade - 1].heard);
		}
		if (!place_any_way(&counters[i], &trial, party->stands[i]))
			return false;
	}
	for (int i = 0, size; i < party->count; i += size) {
		size = group_size(party, i, grouping);
		draw_group(&party->position->scenario, &counters[i], party->units + i, size, layers);
	}
	if (grouping != BY_UNIT && party->count)
		list_crowd(&party->position->scenario, party->units, party->count, crowds);
	*room = trial;
	return true;
}

void party_draw(const Party *party, int most, Room *room, Layers *layers, Buffer *crowds)
{
	Grouping grouping = party->count <= most ? BY_UNIT : BY_BRIGADE;
	while (grouping <= AS_ONE && !draw_grouped(party, grouping, room, layers, crowds))
		grouping++;
}
