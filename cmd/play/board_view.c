#include "display.h"

enum { MARGIN = 2 }; /* for the rows' numbers; the text map's is the same */

/* The river's extra width is counted whether or not it is in view. */
static BoardScale scale_of(const Board *board, bool is_text_map, TileSize tile, Point squares)
{
	int river = board->has_river ? tile.river_extra : 0;
	return (BoardScale){is_text_map,
	                    tile,
	                    squares,
	                    {MARGIN + squares.x * tile.width + river + 1 - (river && !is_text_map),
	                     1 + is_text_map + squares.y * tile.height}};
}

BoardScale board_scale(const Board *board, Point room)
{
	static const Point tiles[] = {{8, 4}, {7, 3}, {6, 3}, {5, 3}, {6, 2}, {5, 2}};
	Point all = {board->columns, board->rows};
	BoardScale scale = scale_of(board, true, TEXT_TILE, all);
	if (all.x <= STANDARD_COLUMNS && scale.size.x <= room.x && scale.size.y <= room.y)
		return scale;
	for (size_t i = 0; i < COUNT_OF(tiles); i++) {
		scale =
			scale_of(board, false, (TileSize){tiles[i].x, tiles[i].y, COMPACT_RIVER_EXTRA}, all);
		if (scale.size.x <= room.x && scale.size.y <= room.y)
			return scale;
	}
	int margins = scale.size.x - all.x * scale.tile.width;
	return scale_of(board, false, scale.tile,
	                (Point){min_int(all.x, (room.x - margins) / scale.tile.width),
	                        min_int(all.y, (room.y - 1) / scale.tile.height)});
}

/* Where the squares that are in view lie on the display. */
typedef struct {
	Display *display;
	const Board *board;
	BoardScale scale;
	Point corner;
	Point first; /* the column and row at the top left */
} Window;

/* With nothing marked, the action is where our foremost unit is. */
static Square centre_of_action(const BoardView *view)
{
	Square foremost = view->position->scenario.board.entries.square[0];
	for (const Unit *unit = NULL; (unit = next_unit(view->position, unit));)
		if (square_column(unit->location.square) > square_column(foremost))
			foremost = unit->location.square;
	return view->marked ? view->marked : foremost;
}

static int first_in_view(int centre, int in_view, int all)
{
	return max_int(1, min_int(centre - in_view / 2, all - in_view + 1));
}

static bool is_in_view(const Window *window, Square square)
{
	Point at = {square_column(square) - window->first.x, square_row(square) - window->first.y};
	return at.x >= 0 && at.x < window->scale.squares.x && at.y >= 0 &&
	       at.y < window->scale.squares.y;
}

static int left_of(const Window *window, int column)
{
	return column_left(window->board, window->scale.tile, column) -
	       column_left(window->board, window->scale.tile, window->first.x);
}

/* Within its grid lines, if it has any. */
static Box box_of(const Window *window, Square square)
{
	TileSize tile = window->scale.tile;
	int left = window->corner.x + MARGIN + left_of(window, square_column(square));
	int top = window->corner.y + 1 + (square_row(square) - window->first.y) * tile.height;
	int border = window->scale.is_text_map;
	return (Box){left + border, top + border, left + tile.width - 1, top + tile.height - 1};
}

static Point middle_of(const Window *window, Square square)
{
	Box box = box_of(window, square);
	return (Point){window->scale.is_text_map ? box.left - 1 + TILE_MIDDLE
	                                         : box.left + window->scale.tile.width / 2,
	               (box.top + box.bottom + 1) / 2};
}

static Strip strip_at(const Window *window, int x, int y)
{
	return (Strip){window->display, x, y, window->corner.x + window->scale.size.x - 1};
}

static void draw_text_map(const Window *window, const BoardView *view)
{
	Buffer text = {0};
	text_map(&(TextOutput){view->position, &view->titles, window->display->style, &text});
	Span rest = buffer_span(&text);
	span_take_until(&rest, '\n'); /* its heading */
	for (int y = 0; y < window->scale.size.y; y++) {
		Strip strip = strip_at(window, window->corner.x, window->corner.y + y);
		strip_write(&strip, INK_PLAIN, span_take_until(&rest, '\n'));
	}
	buffer_free(&text);
}

static void draw_compact(const Window *window, const BoardView *view)
{
	const Board *board = &view->position->scenario.board;
	BoardScale scale = window->scale;
	int width = left_of(window, window->first.x + scale.squares.x);
	Point from = {column_left(board, scale.tile, window->first.x),
	              (window->first.y - 1) * scale.tile.height};
	Canvas canvas = compact_draw(view->position, scale.tile, window->display->style);
	Buffer text = {0};
	for (int y = 0; y < scale.squares.y * scale.tile.height; y++) {
		Strip strip = strip_at(window, window->corner.x + MARGIN, window->corner.y + 1 + y);
		for (int x = 0; x < width; x++) {
			const Cell *cell = canvas_cell(&canvas, (Point){from.x + x, from.y + y});
			text.length = 0;
			glyph_add_cells(cell, 1, window->display->style, &view->titles, &text);
			strip_write(&strip,
			            cell->symbol >= SYM_SCOUT  ? INK_COUNTER
			            : cell->symbol == SYM_GRID ? INK_FAINT
			                                       : INK_PLAIN,
			            buffer_span(&text));
		}
	}
	canvas_free(&canvas);
	buffer_free(&text);
}

static void draw_coordinates(const Window *window, const BoardView *view)
{
	for (int i = 0; i < window->scale.squares.x; i++) {
		Square square = square_at(window->first.x + i, window->first.y);
		bool is_marked = square_column(square) == square_column(view->marked);
		Strip strip = strip_at(window, middle_of(window, square).x - 1, window->corner.y);
		strip_printf(&strip, is_marked ? INK_MARK : INK_BOLD, " %c ", square_label(square).text[0]);
	}
	for (int i = 0; i < window->scale.squares.y; i++) {
		Square square = square_at(window->first.x, window->first.y + i);
		bool is_marked = square_row(square) == square_row(view->marked);
		Strip strip = strip_at(window, window->corner.x, middle_of(window, square).y);
		strip_printf(&strip, is_marked ? INK_MARK : INK_BOLD, "%d", square_row(square));
	}
}

static void draw_sign(const Window *window, Point at, Ink ink, Sign sign)
{
	Strip strip = strip_at(window, at.x, at.y);
	strip_sign(&strip, ink, sign);
}

/* An arrow shows each side on which the board goes on. */
static void draw_more_signs(const Window *window, const Board *board)
{
	Point at = window->corner, size = window->scale.size;
	if (window->first.x > 1)
		draw_sign(window, (Point){at.x + MARGIN, at.y}, INK_KEY, SIGN_LEFT);
	if (window->first.x + window->scale.squares.x <= board->columns)
		draw_sign(window, (Point){at.x + size.x - 1, at.y}, INK_KEY, SIGN_RIGHT);
	if (window->first.y > 1)
		draw_sign(window, (Point){at.x, at.y + 1}, INK_KEY, SIGN_UP);
	if (window->first.y + window->scale.squares.y <= board->rows)
		draw_sign(window, (Point){at.x + 1, at.y + size.y - 1}, INK_KEY, SIGN_DOWN);
}

static void draw_route(const Window *window, const Itinerary *route)
{
	for (int i = 1; i < route->count; i++) {
		if (!is_in_view(window, route->squares[i - 1]) || !is_in_view(window, route->squares[i]))
			continue;
		Point from = middle_of(window, route->squares[i - 1]);
		Point to = middle_of(window, route->squares[i]);
		draw_sign(window, (Point){(from.x + to.x + 1) / 2, (from.y + to.y) / 2}, INK_ROUTE,
		          SIGN_ROUTE);
		draw_sign(window, to, INK_ROUTE, SIGN_ROUTE);
	}
}

/* The brackets stand where no troops are drawn. */
static void draw_mark(const Window *window, const Board *board, Square square)
{
	Box box = box_of(window, square);
	if (board_is_river(board, square))
		box.right += window->scale.tile.river_extra - !window->scale.is_text_map;
	bool has_borders = window->scale.is_text_map;
	int y = middle_of(window, square).y - has_borders;
	Strip before = strip_at(window, box.left - 1, y);
	Strip after = strip_at(window, box.right + (has_borders || board_is_river(board, square)), y);
	display_tint(window->display, box, INK_SHADE);
	strip_write(&before, INK_MARK, span_of("["));
	strip_write(&after, INK_MARK, span_of("]"));
}

void board_view_draw(Display *display, Point corner, BoardScale scale, const BoardView *view)
{
	const Board *board = &view->position->scenario.board;
	Square centre = centre_of_action(view);
	Window window = {display,
	                 board,
	                 scale,
	                 corner,
	                 {first_in_view(square_column(centre), scale.squares.x, board->columns),
	                  first_in_view(square_row(centre), scale.squares.y, board->rows)}};
	if (scale.is_text_map)
		draw_text_map(&window, view);
	else
		draw_compact(&window, view);
	draw_coordinates(&window, view);
	draw_more_signs(&window, board);
	if (view->route)
		draw_route(&window, view->route);
	if (view->marked)
		draw_mark(&window, board, view->marked);
}
