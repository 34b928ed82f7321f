#include "draw/draw.h"

#include <stdlib.h>

Canvas canvas_new(int width, int height)
{
	return (Canvas){width, height, .cells = allocate((size_t)width * (size_t)height, sizeof(Cell))};
}

void canvas_free(Canvas *canvas)
{
	free(canvas->cells);
}

Cell *canvas_cell(Canvas *canvas, Point point)
{
	if (point.x < 0 || point.x >= canvas->width || point.y < 0 || point.y >= canvas->height)
		return &canvas->outside;
	return &canvas->cells[point.y * canvas->width + point.x];
}

bool canvas_is_blank(Canvas *canvas, Box box)
{
	for (int y = box.top; y <= box.bottom; y++)
		for (int x = box.left; x <= box.right; x++)
			if (canvas_cell(canvas, (Point){x, y})->symbol != SYM_BLANK)
				return false;
	return true;
}

void canvas_put(Canvas *canvas, Point point, Symbol symbol)
{
	*canvas_cell(canvas, point) = (Cell){.symbol = symbol};
}

void canvas_write(Canvas *canvas, Point start, Symbol symbol, const char *letters)
{
	for (; *letters; letters++, start.x++)
		*canvas_cell(canvas, start) = (Cell){.symbol = symbol, .letter = (uint32_t)*letters};
}

static bool is_gap(Symbol symbol, int x, int y)
{
	return (symbol == SYM_WOODS || symbol == SYM_OPEN) && (x + 2 * y) % 4 != 0;
}

void canvas_fill(Canvas *canvas, Box box, Symbol symbol)
{
	for (int y = box.top; y <= box.bottom; y++) {
		for (int x = box.left; x <= box.right; x++) {
			Cell *cell = canvas_cell(canvas, (Point){x, y});
			if (cell->symbol == SYM_BLANK)
				cell->symbol = is_gap(symbol, x, y) ? SYM_GAP : symbol;
		}
	}
}

static void add_arm(Cell *cell, Compass arm, Way way)
{
	if (way > cell->arm[arm])
		cell->arm[arm] = way;
	if (cell->symbol != SYM_ROAD)
		cell->symbol = way == ROAD ? SYM_ROAD : SYM_TRAIL;
}

void canvas_way(Canvas *canvas, Point from, Point to, Way way)
{
	Compass heading = to.x > from.x ? EAST : to.x < from.x ? WEST : to.y > from.y ? SOUTH : NORTH;
	for (int left = abs(to.x - from.x) + abs(to.y - from.y); left > 0; left--) {
		add_arm(canvas_cell(canvas, from), heading, way);
		from = point_toward(from, heading, 1);
		add_arm(canvas_cell(canvas, from), compass_opposite(heading), way);
	}
}

void canvas_mark_end(Canvas *canvas, Point point, Symbol symbol)
{
	Cell *cell = canvas_cell(canvas, point);
	int arms = 0;
	for (Compass arm = EAST; arm <= WEST; arm++)
		arms += cell->arm[arm] != NO_WAY;
	if (arms == 1)
		cell->symbol = symbol;
}

static bool shows_nothing(const Cell *cell)
{
	return !cell->letter && (cell->symbol == SYM_BLANK || cell->symbol == SYM_GAP);
}

void canvas_print_row(Canvas *canvas, int y, int left, int right, const TextOutput *output)
{
	const Cell *row = canvas_cell(canvas, (Point){0, y});
	while (right >= left && shows_nothing(&row[right]))
		right--;
	for (int x = left; x <= right; x++)
		canvas->shown[row[x].symbol] = true;
	glyph_add_cells(row + left, right - left + 1, output->style, output->titles, output->out);
	buffer_putc(output->out, '\n');
}
