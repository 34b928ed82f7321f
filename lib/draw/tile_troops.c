/* Counters take only blank cells. Ours gather on the west of a square and the enemy on the east. */
#include <stdio.h>
#include <string.h>

#include "draw/landmarks.h"
#include "draw/text_output.h"
#include "draw/tile.h"

enum { MOST_NAMED = 4, NAME_WIDTH = 3 };

typedef struct {
	char text[16];
} Token;

static bool is_counter(Canvas *canvas, int x, int y)
{
	return canvas_cell(canvas, (Point){x, y})->symbol >= SYM_SCOUT;
}

/* Two counters that touched would read as one. */
static bool has_room(Canvas *canvas, Point start, int width)
{
	return canvas_is_blank(canvas, (Box){start.x, start.y, start.x + width - 1, start.y}) &&
	       !is_counter(canvas, start.x - 1, start.y) &&
	       !is_counter(canvas, start.x + width, start.y);
}

/* Works in from one side of the box, and in each column out from the middle row. */
static bool place(Canvas *canvas, Box box, Symbol symbol, const char *text, Point *start)
{
	static const int rows[] = {-1, 1, -2, 2, 0};
	int width = (int)strlen(text);
	int last = box.right - width + 1;
	for (int step = 0; box.left + step <= last; step++) {
		for (size_t i = 0; i < COUNT_OF(rows); i++) {
			start->x = symbol >= SYM_ENEMY ? last - step : box.left + step;
			start->y = (box.top + box.bottom) / 2 + rows[i];
			if (has_room(canvas, *start, width)) {
				canvas_write(canvas, *start, symbol, text);
				return true;
			}
		}
	}
	return false;
}

/* Without room for the number, the brackets stand alone and the notes give it. */
static void place_count(Canvas *canvas, Box box, Symbol symbol, const char *brackets, int count)
{
	Token counter;
	Point start;
	snprintf(counter.text, sizeof counter.text, "%c%d%c", brackets[0], count, brackets[1]);
	if (!place(canvas, box, symbol, counter.text, &start))
		place(canvas, box, symbol, brackets, &start);
}

static Symbol symbol_of(const Position *position, const Unit *unit)
{
	Symbol symbol = unit_glyph(unit_type_of(position, unit)->symbol);
	return symbol == SYM_GUNS && unit->id.number == BTY_NUMBER ? SYM_TENTH_GUNS : symbol;
}

/* Writes the label of every unit, with a letter for its kind; or of none if they do not all fit. */
static bool place_units(const Tile *tile, Box box, const Unit *const units[], int count)
{
	Canvas *canvas = tile->canvas;
	Point starts[MOST_NAMED];
	for (int i = 0; i < count; i++) {
		Symbol symbol = symbol_of(tile->position, units[i]);
		Label name = unit_label(units[i]->id);
		name.text[1] = glyph_letters(symbol)[1];
		name.text[NAME_WIDTH] = '\0';
		if (place(canvas, box, symbol, name.text, &starts[i]))
			continue;
		while (i--)
			for (int x = 0; x < NAME_WIDTH; x++)
				canvas_put(canvas, point_toward(starts[i], EAST, x), SYM_BLANK);
		return false;
	}
	return true;
}

static void draw_ours(const Tile *tile, Location here, Box box)
{
	const Unit *units[MAX_UNITS];
	int count = 0;
	for (const Unit *unit = NULL; (unit = next_unit(tile->position, unit));)
		if (location_equal(unit->location, here))
			units[count++] = unit;
	if (count <= MOST_NAMED && place_units(tile, box, units, count))
		return;
	place_count(tile->canvas, box, SYM_STACK, "()", count);
	buffer_printf(tile->stacks, "%s%s:", tile->stacks->length ? "; " : "",
	              location_label(here).text);
	text_units(tile->position, here, tile->stacks);
}

void tile_draw_troops(const Tile *tile, Bank bank, Box box)
{
	const Position *position = tile->position;
	const Force *force = force_at(position, tile->square);
	Location here = location_on(tile->square, bank);
	Point start;
	if (has_enemy(position, tile->square) && force->location.bank == bank)
		place_count(tile->canvas, box, SYM_ENEMY, "<>", troops_count(force->troops));
	if (position->scout == tile->square && bank == NEAR_BANK)
		place(tile->canvas, box, SYM_SCOUT, "@", &start);
	draw_ours(tile, here, box);
	for (const Force *piece = position->forces; piece < position->forces + position->force_count;
	     piece++) {
		if (is_marker(piece) && location_equal(piece->location, here)) {
			Symbol symbol = (Symbol)(SYM_MARKER + marker_state(position, piece));
			place(tile->canvas, box, symbol, glyph_letters(symbol), &start);
		}
	}
}
