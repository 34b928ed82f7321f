/* The whole board is drawn on one canvas, and printed in as many strips as the output needs. */
#include "draw/sketch.h"

enum { MARGIN = 2, STRIP_COLUMNS = 8 };

static Point corner_of(const Board *board, Square square)
{
	return (Point){column_left(board, TEXT_TILE, square_column(square)),
	               (square_row(square) - 1) * TILE_HEIGHT};
}

/* The grid's dots fill only cells that are still blank. */
static void draw_grid(const Board *board, Canvas *canvas)
{
	for (int y = 0; y < canvas->height; y += TILE_HEIGHT)
		canvas_fill(canvas, (Box){0, y, canvas->width - 1, y}, SYM_GRID);
	for (int column = 1; column <= board->columns + !board_has_far_road(board); column++) {
		int x = column_left(board, TEXT_TILE, column);
		canvas_fill(canvas, (Box){x, 0, x, canvas->height - 1}, SYM_GRID);
	}
}

static void draw_board(const TextOutput *output, Canvas *canvas, Buffer *stacks)
{
	const Board *board = &output->position->scenario.board;
	Area all = area_between(square_at(1, 1), square_at(board->columns, board->rows));
	Tile tile = {
		.position = output->position, .canvas = canvas, .stacks = stacks, .style = output->style};
	void (*const passes[])(const Tile *) = {tile_draw, tile_draw_names, tile_draw_steps};
	for (size_t i = 0; i < COUNT_OF(passes); i++) {
		while ((tile.square = area_next(&all, tile.square))) {
			tile.corner = corner_of(board, tile.square);
			passes[i](&tile);
		}
	}
	draw_grid(board, canvas);
}

static void print_strip(const TextOutput *output, Canvas *canvas, int first, int last)
{
	const Board *board = &output->position->scenario.board;
	int gap = MARGIN + TILE_MIDDLE;
	for (int column = first; column <= last; column++) {
		bool is_river = board_is_river(board, square_at(column, 1));
		buffer_printf(output->out, "%*s%c%s", gap, "", 'A' + column - 1,
		              is_river ? "   far (e)" : "");
		gap = is_river ? RIVER_TILE_WIDTH - (int)sizeof "   far (e)" : TILE_WIDTH - 1;
	}
	buffer_putc(output->out, '\n');
	for (int y = 0; y < canvas->height; y++) {
		if (y % TILE_HEIGHT == TILE_HEIGHT / 2)
			buffer_printf(output->out, "%-*d", MARGIN, y / TILE_HEIGHT + 1);
		else
			buffer_repeat(output->out, ' ', MARGIN);
		canvas_print_row(canvas, y, column_left(board, TEXT_TILE, first),
		                 column_left(board, TEXT_TILE, last + 1), output);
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
			    landmark_named_in(position, square).prominence)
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
			            board->river_column >= first && board->river_column <= last
			                ? " They hold the {river}.\n"
			                : "");
	}
}

void text_map(const TextOutput *output)
{
	const Board *board = &output->position->scenario.board;
	Canvas canvas = canvas_new(column_left(board, TEXT_TILE, board->columns + 1) + 1,
	                           board->rows * TILE_HEIGHT + 1);
	Buffer stacks = {0};
	draw_board(output, &canvas, &stacks);
	text_heading(output, output->titles->title);
	print_board(output, &canvas);
	text_notes(output, &stacks);
	text_legend(output, canvas.shown);
	canvas_free(&canvas);
}
