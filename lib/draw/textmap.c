/* The whole board is drawn on one canvas, and printed in as many strips as the output needs. */
#include "draw/textmap.h"

#include "draw/landmarks.h"
#include "draw/text_notes.h"
#include "draw/tile.h"
#include "world/world.h"

enum { MARGIN = 2, STRIP_COLUMNS = 8 };

static Point corner_of(int column, int row)
{
	return (Point){(column - 1) * TILE_WIDTH, (row - 1) * TILE_HEIGHT};
}

static int east_edge(const Board *board, int column)
{
	return corner_of(column, 1).x +
	       (board_is_river(board, square_at(column, 1)) ? RIVER_TILE_WIDTH : TILE_WIDTH);
}

/* The grid's dots fill only cells that are still blank. */
static void draw_grid(const Board *board, Canvas *canvas)
{
	int last_line = corner_of(board->columns + !board->has_river, 1).x;
	for (int y = 0; y < canvas->height; y++) {
		for (int x = 0; x < canvas->width; x++) {
			bool on_row_line = y % TILE_HEIGHT == 0;
			bool on_column_line = x % TILE_WIDTH == 0 && x <= last_line;
			if (on_row_line || on_column_line)
				canvas_fill(canvas, (Box){x, y, x, y}, SYM_GRID);
		}
	}
}

static void draw_board(const TextOutput *output, Canvas *canvas, Buffer *stacks)
{
	const Board *board = &output->position->scenario.board;
	Area all = area_between(square_at(1, 1), square_at(board->columns, board->rows));
	Tile tile = {.position = output->position, .canvas = canvas, .stacks = stacks};
	while ((tile.square = area_next(&all, tile.square))) {
		tile.corner = corner_of(square_column(tile.square), square_row(tile.square));
		tile_draw(&tile);
	}
	while ((tile.square = area_next(&all, tile.square))) {
		tile.corner = corner_of(square_column(tile.square), square_row(tile.square));
		tile_draw_names(&tile, output->style);
	}
	while ((tile.square = area_next(&all, tile.square))) {
		tile.corner = corner_of(square_column(tile.square), square_row(tile.square));
		tile_draw_steps(&tile);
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
	buffer_puts(output->out, board_is_river(board, square_at(last, 1)) ? "   far (e)\n" : "\n");
	for (int y = 0; y < canvas->height; y++) {
		if (y % TILE_HEIGHT == TILE_HEIGHT / 2)
			buffer_printf(output->out, "%-*d", MARGIN, y / TILE_HEIGHT + 1);
		else
			buffer_repeat(output->out, ' ', MARGIN);
		canvas_print_row(canvas, y, corner_of(first, 1).x, east_edge(board, last), output);
	}
}

static bool anything_seen(const Position *position, int first, int last)
{
	for (int i = 0; i < position->force_count; i++) {
		int column = square_column(position->forces[i].location.square);
		if (column >= first && column <= last)
			return true;
	}
	for (int column = first; column <= last; column++) {
		for (int row = 1; row <= position->scenario.board.rows; row++) {
			Square square = square_at(column, row);
			const Ground *ground = &position->ground[square];
			if (ground->known || ground->units_here || ground->features ||
			    place_named_in(position, square) >= 0)
				return true;
		}
	}
	return false;
}

/* The strips are of nearly equal width. One that has nothing to show shrinks to a line. */
static void print_board(const TextOutput *output, Canvas *canvas)
{
	const Board *board = &output->position->scenario.board;
	int columns = board->columns;
	int strips = (columns + STRIP_COLUMNS - 1) / STRIP_COLUMNS;
	for (int strip = 0; strip < strips; strip++) {
		int first = columns * strip / strips + 1;
		int last = columns * (strip + 1) / strips;
		buffer_repeat(output->out, '\n', strip > 0);
		if (strip == 0 || anything_seen(output->position, first, last))
			print_strip(output, canvas, first, last);
		else
			wording_add(&output->position->scenario, output->out,
			            "  Columns %c to %c are unknown.%s\n", 'A' + first - 1, 'A' + last - 1,
			            board_is_river(board, square_at(last, 1)) ? " The last holds the {river}.\n"
			                                                      : "");
	}
}

void text_map(const TextOutput *output)
{
	const Board *board = &output->position->scenario.board;
	Canvas canvas;
	Buffer stacks = {0};
	if (!canvas_begin(&canvas, east_edge(board, board->columns) + 1, board->rows * TILE_HEIGHT + 1))
		return;
	draw_board(output, &canvas, &stacks);
	text_heading(output, output->titles->title);
	print_board(output, &canvas);
	text_notes(output, &stacks);
	text_legend(output, canvas.shown);
	canvas_free(&canvas);
}
