/* Counters take only blank cells. Ours gather on the west of a square and the enemy on the east. */
#include <stdio.h>
#include <string.h>

#include "draw/sketch.h"

enum { MOST_NAMED = 4, NAME_WIDTH = 3 };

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

/* A counter that finds no blank cells covers the ground instead. */
static void place_anyhow(Canvas *canvas, Box box, Symbol symbol, const char *text)
{
	Point start;
	if (place(canvas, box, symbol, text, &start))
		return;
	int width = (int)strlen(text);
	start.x = symbol >= SYM_ENEMY ? box.right - width + 1 : box.left;
	for (start.y = box.top; start.y <= box.bottom; start.y++) {
		bool is_taken = false;
		for (int x = start.x - 1; x <= start.x + width; x++)
			is_taken |= is_counter(canvas, x, start.y);
		if (!is_taken && start.y != (box.top + box.bottom) / 2) {
			canvas_write(canvas, start, symbol, text);
			return;
		}
	}
}

static Symbol symbol_of(const Position *position, const Unit *unit)
{
	if (is_stale(position, unit))
		return SYM_STALE;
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
	int count = units_at(tile->position, here, units);
	if (count <= MOST_NAMED && place_units(tile, box, units, count))
		return;
	char counter[16];
	snprintf(counter, sizeof counter, "(%d)", count);
	place_anyhow(tile->canvas, box, SYM_STACK, counter);
	buffer_printf(tile->stacks, "%s%s:", tile->stacks->length ? "; " : "",
	              location_label(here).text);
	text_units(tile->position, here, tile->stacks);
}

void tile_draw_troops(const Tile *tile, Bank bank, Box box)
{
	Location here = location_on(tile->square, bank);
	Figurine all[MOST_FIGURINES];
	int count = figurines_at(tile->position, here, all);
	int first = count && all[0].symbol == SYM_ENEMY;
	if (first)
		place_anyhow(tile->canvas, box, SYM_ENEMY, all[0].letters);
	draw_ours(tile, here, box);
	for (int i = first; i < count; i++)
		place_anyhow(tile->canvas, box, all[i].symbol, all[i].letters);
}
