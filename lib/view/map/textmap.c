/* The whole board is drawn on one canvas, and printed in as many strips as the output needs. */
#include "view/map/textmap.h"

#include "view/map/tile.h"
#include "view/names.h"

enum { MARGIN = 2, STRIP_COLUMNS = 8 };

static Point corner_of(int column, int row)
{
	return (Point){(column - 1) * TILE_WIDTH, (row - 1) * TILE_HEIGHT};
}

static int east_edge(const Board *board, int column)
{
	return corner_of(column, 1).x + (column == board->columns ? RIVER_TILE_WIDTH : TILE_WIDTH);
}

/* The grid's dots fill only cells that are still blank. */
static void draw_grid(const Board *board, Canvas *canvas)
{
	int river_edge = corner_of(board->columns, 1).x;
	for (int y = 0; y < canvas->height; y++) {
		for (int x = 0; x < canvas->width; x++) {
			bool on_row_line = y % TILE_HEIGHT == 0;
			bool on_column_line = x % TILE_WIDTH == 0 && x <= river_edge;
			if (on_row_line || on_column_line)
				canvas_fill(canvas, (Box){x, y, x, y}, SYM_GRID);
		}
	}
}

static void draw_board(const Position *position, Canvas *canvas, Buffer *stacks)
{
	const Board *board = &position->scenario.board;
	for (int column = 1; column <= board->columns; column++) {
		for (int row = 1; row <= board->rows; row++) {
			Tile tile = {position, square_at(column, row), canvas, corner_of(column, row), stacks};
			tile_draw(&tile);
		}
	}
	draw_grid(board, canvas);
}

static void print_strip(const TextOutput *output, Canvas *canvas, int first, int last)
{
	const Board *board = &output->position->scenario.board;
	for (int column = first; column <= last; column++) {
		buffer_repeat(output->out, ' ', column == first ? MARGIN + TILE_MIDDLE : TILE_WIDTH - 1);
		buffer_putc(output->out, square_label(square_at(column, 1)).text[0]);
	}
	buffer_puts(output->out, last == board->columns ? "   far (e)\n" : "\n");
	for (int y = 0; y < canvas->height; y++) {
		if (y % TILE_HEIGHT == TILE_HEIGHT / 2)
			buffer_printf(output->out, "%-*d", MARGIN, y / TILE_HEIGHT + 1);
		else
			buffer_repeat(output->out, ' ', MARGIN);
		canvas_print_row(canvas, y, corner_of(first, 1).x, east_edge(board, last), output->style,
		                 output->out);
	}
}

static bool anything_seen(const Position *position, int first, int last)
{
	for (int column = first; column <= last; column++) {
		for (int row = 1; row <= position->scenario.board.rows; row++) {
			Square square = square_at(column, row);
			const Ground *ground = &position->ground[square];
			if (ground->known || ground->units_here || has_enemy(position, square))
				return true;
		}
	}
	return false;
}

/* The strips are of nearly equal width. One that has nothing to show shrinks to a line. */
static void print_board(const TextOutput *output, Canvas *canvas)
{
	int columns = output->position->scenario.board.columns;
	int strips = (columns + STRIP_COLUMNS - 1) / STRIP_COLUMNS;
	for (int strip = 0; strip < strips; strip++) {
		int first = columns * strip / strips + 1;
		int last = columns * (strip + 1) / strips;
		buffer_repeat(output->out, '\n', strip > 0);
		if (strip == 0 || anything_seen(output->position, first, last))
			print_strip(output, canvas, first, last);
		else
			buffer_printf(output->out, "  Columns %c to %c are unknown.%s\n", 'A' + first - 1,
			              'A' + last - 1, last == columns ? " The last holds the river.\n" : "");
	}
}

static void note_enemy(const TextOutput *output)
{
	const Position *position = output->position;
	Buffer text = {0};
	for (int i = 0; i < position->force_count; i++) {
		const Force *force = &position->forces[i];
		Square square = force->place.square;
		if (is_marker(force))
			continue;
		buffer_puts(&text, text.length ? "; " : "");
		if (square != NOWHERE)
			buffer_printf(&text, "%s: ", place_label(force->place).text);
		name_troops(&position->scenario, force->troops, &text);
		buffer_puts(&text, square == NOWHERE ? ", in no square" : "");
	}
	text_note(output, "Enemy", &text);
}

static bool anyone_waits(const Position *position, Square entry)
{
	for (int b = 0; b < position->brigade_count; b++)
		if (position->brigades[b].entry == entry && brigade_next_to_enter(&position->brigades[b]))
			return true;
	return false;
}

static void note_off_board(const TextOutput *output)
{
	const Position *position = output->position;
	Buffer text = {0};
	for (int row = 1; row <= position->scenario.board.rows; row++) {
		Square entry = square_at(1, row);
		if (!anyone_waits(position, entry))
			continue;
		buffer_printf(&text, "%s%s:", text.length ? "; " : "", square_label(entry).text);
		text_units(position, (Place){entry, OFF_BOARD}, &text);
	}
	text_note(output, "To enter", &text);
	text_units(position, (Place){NOWHERE, FORMED}, &text);
	text_note(output, "Formed", &text);
}

static void note_lone_river(const TextOutput *output)
{
	const Ground *ground = &output->position->ground[NOWHERE];
	Buffer text = {0};
	if (ground->is_crossing)
		buffer_printf(&text, "A %s was rolled with no square, and is not drawn.",
		              ground->river.state ? "bridge" : "ford");
	text_note(output, "River", &text);
}

void text_map(const TextOutput *output)
{
	const Board *board = &output->position->scenario.board;
	Canvas canvas;
	Buffer stacks = {0};
	if (!canvas_begin(&canvas, east_edge(board, board->columns) + 1, board->rows * TILE_HEIGHT + 1,
	                  output->out))
		return;
	draw_board(output->position, &canvas, &stacks);
	text_heading(output, output->titles->title);
	print_board(output, &canvas);
	note_lone_river(output);
	note_enemy(output);
	text_note(output, "Stacked", &stacks);
	note_off_board(output);
	text_legend(output, canvas.shown);
	canvas_free(&canvas);
}
