/* A grid of character cells, and the ways, water and fills that every text drawing is made of. */
#include "draw/internal.h"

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
	point = point_add(point, canvas->origin);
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

void canvas_fill(Canvas *canvas, Box box, Symbol symbol)
{
	bool is_scattered = symbol == SYM_WOODS || symbol == SYM_OPEN;
	for (int y = box.top; y <= box.bottom; y++) {
		for (int x = box.left; x <= box.right; x++) {
			Cell *cell = canvas_cell(canvas, (Point){x, y});
			bool is_gap = is_scattered && (canvas->origin.x + x + 2 * (canvas->origin.y + y)) % 4;
			if (cell->symbol == SYM_BLANK)
				cell->symbol = is_gap ? SYM_GAP : symbol;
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

/* Marks the end of a way, unless another has since been joined to it. */
static void mark_end(Cell *cell, Symbol symbol)
{
	int arms = 0;
	for (Compass arm = EAST; arm <= WEST; arm++)
		arms += cell->arm[arm] != NO_WAY;
	if (arms == 1)
		cell->symbol = symbol;
}

void canvas_ways(Canvas *canvas, const Sketch *sketch)
{
	const Course *end = sketch->courses + sketch->course_count;
	for (const Course *course = sketch->courses; course < end; course++)
		for (int i = 1; i < course->count; i++)
			canvas_way(canvas, course->points[i - 1], course->points[i], course->way);
	for (const Course *course = sketch->courses; course < end; course++) {
		if (course->bend && !course->in)
			mark_end(canvas_cell(canvas, course->points[0]), SYM_PICKED_UP);
		if (course->bend && !course->out)
			mark_end(canvas_cell(canvas, course->points[course->count - 1]), SYM_DEAD_END);
	}
}

void canvas_river(Canvas *canvas, Box water, const Ground *ground, int shortest)
{
	for (int y = water.top; y <= water.bottom; y++)
		for (int x = water.left; x <= water.right; x++)
			canvas_put(canvas, (Point){x, y}, SYM_WATER);
	if (!ground->is_crossing)
		return;
	int left = min_int(water.left, water.right + 1 - shortest), y = box_centre(water).y;
	for (int x = left; x <= water.right; x++)
		canvas_put(canvas, (Point){x, y}, ground->river.state ? SYM_BRIDGE : SYM_FORD);
	Point middle = {max_int(left + 1, (left + water.right) / 2), y};
	canvas_put(canvas, middle, crossing_glyph(&ground->river));
}

void canvas_tiles(Tile tile, void (*draw)(const Tile *tile))
{
	const Board *board = &tile.position->scenario.board;
	while ((tile.square = next_square(all_columns(board), tile.square))) {
		tile.ground = &tile.position->ground[tile.square];
		tile.is_river = board_is_river(board, tile.square);
		tile.canvas->origin = (Point){column_left(board, tile.size, square_column(tile.square)),
		                              (square_row(tile.square) - 1) * tile.size.height};
		draw(&tile);
	}
	tile.canvas->origin = ORIGIN;
}

void canvas_print_row(Canvas *canvas, int y, int left, int right, const TextOutput *output)
{
	const Cell *row = canvas_cell(canvas, (Point){0, y});
	while (right >= left && !row[right].letter && row[right].symbol <= SYM_GAP)
		right--;
	for (int x = left; x <= right; x++)
		canvas->shown[row[x].symbol] = true;
	glyph_add_cells(row + left, right - left + 1, output->style, output->titles, output->out);
	buffer_putc(output->out, '\n');
}
