/* The board on the screen: the text map where there is room for it, and else a compact one. */
#include "screen.h"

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

/* The squares that are in view. Points are counted from the top left of its pane. */
typedef struct {
	Pane pane;
	const Position *position;
	Titles titles;
	BoardScale scale;
	Point first; /* the column and row at the top left */
} Window;

/* With nothing marked, the action is where our foremost unit is. */
static Square centre_of_action(const Position *position)
{
	Square foremost = position->scenario.board.entries.square[0];
	for (const Unit *unit = NULL; (unit = next_unit(position, unit));)
		if (square_column(unit->location.square) > square_column(foremost))
			foremost = unit->location.square;
	return foremost;
}

static bool is_in_view(const Window *window, Square square)
{
	Point at = {square_column(square) - window->first.x, square_row(square) - window->first.y};
	return at.x >= 0 && at.x < window->scale.squares.x && at.y >= 0 &&
	       at.y < window->scale.squares.y;
}

static int left_of(const Window *window, int column)
{
	const Board *board = &window->position->scenario.board;
	return column_left(board, window->scale.tile, column) -
	       column_left(board, window->scale.tile, window->first.x);
}

/* Within its grid lines, if it has any. */
static Box box_of(const Window *window, Square square)
{
	TileSize tile = window->scale.tile;
	int left = MARGIN + left_of(window, square_column(square));
	int top = 1 + (square_row(square) - window->first.y) * tile.height;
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

static void put(const Window *window, Point at, Ink ink, const char *text)
{
	pane_write(pane_from(window->pane, at.x, at.y), ink, span_of(text));
}

static void draw_text_map(const Window *window)
{
	Buffer text = {0};
	text_map(&(TextOutput){window->position, &window->titles, window->pane.display->style, &text});
	Span rest = buffer_span(&text);
	span_take_until(&rest, '\n'); /* its heading */
	for (int y = 0; y < window->scale.size.y; y++)
		pane_write(pane_from(window->pane, 0, y), INK_PLAIN, span_take_until(&rest, '\n'));
	buffer_free(&text);
}

static void draw_compact(const Window *window)
{
	BoardScale scale = window->scale;
	TextStyle style = window->pane.display->style;
	int width = left_of(window, window->first.x + scale.squares.x);
	Point from = {column_left(&window->position->scenario.board, scale.tile, window->first.x),
	              (window->first.y - 1) * scale.tile.height};
	Canvas canvas = compact_draw(window->position, scale.tile, style);
	Buffer text = {0};
	for (int y = 0; y < scale.squares.y * scale.tile.height; y++) {
		Pane line = pane_from(window->pane, MARGIN, 1 + y);
		for (int x = 0; x < width; x++) {
			const Cell *cell = canvas_cell(&canvas, (Point){from.x + x, from.y + y});
			Ink ink = cell->symbol >= SYM_SCOUT ? INK_COUNTER : INK_PLAIN;
			text.length = 0;
			glyph_add_cells(cell, 1, style, &window->titles, &text);
			line = pane_write(line, cell->symbol == SYM_GRID ? INK_FAINT : ink, buffer_span(&text));
		}
	}
	canvas_free(&canvas);
	buffer_free(&text);
}

/* The letters and numbers, and an arrow at each side on which the board goes on. */
static void draw_margins(const Window *window, Square marked)
{
	const Board *board = &window->position->scenario.board;
	Point first = window->first, size = window->scale.size;
	Point end = {first.x + window->scale.squares.x, first.y + window->scale.squares.y};
	for (int column = first.x; column < end.x; column++) {
		Square square = square_at(column, first.y);
		pane_printf(pane_from(window->pane, middle_of(window, square).x - 1, 0),
		            column == square_column(marked) ? INK_MARK : INK_BOLD, " %c ",
		            square_label(square).text[0]);
	}
	for (int row = first.y; row < end.y; row++)
		pane_printf(pane_from(window->pane, 0, middle_of(window, square_at(first.x, row)).y),
		            row == square_row(marked) ? INK_MARK : INK_BOLD, "%d", row);
	put(window, (Point){MARGIN, 0}, INK_KEY, first.x > 1 ? "←" : "");
	put(window, (Point){size.x - 1, 0}, INK_KEY, end.x <= board->columns ? "→" : "");
	put(window, (Point){0, 1}, INK_KEY, first.y > 1 ? "↑" : "");
	put(window, (Point){1, size.y - 1}, INK_KEY, end.y <= board->rows ? "↓" : "");
}

static void draw_route(const Window *window, const Itinerary *route)
{
	for (int i = 1; i < route->count; i++) {
		if (!is_in_view(window, route->squares[i - 1]) || !is_in_view(window, route->squares[i]))
			continue;
		Point from = middle_of(window, route->squares[i - 1]);
		Point to = middle_of(window, route->squares[i]);
		put(window, (Point){(from.x + to.x + 1) / 2, (from.y + to.y) / 2}, INK_ROUTE, "•");
		put(window, to, INK_ROUTE, "•");
	}
}

/* The brackets stand where no troops are drawn. */
static void draw_mark(const Window *window, Square square)
{
	bool is_river = board_is_river(&window->position->scenario.board, square);
	bool has_borders = window->scale.is_text_map;
	int y = middle_of(window, square).y - has_borders;
	Box box = box_of(window, square);
	if (is_river)
		box.right += window->scale.tile.river_extra - !has_borders;
	Pane shade = pane_from(window->pane, box.left, box.top);
	shade.right = window->pane.left + box.right;
	shade.bottom = window->pane.top + box.bottom;
	pane_tint(shade, INK_SHADE);
	put(window, (Point){box.left - 1, y}, INK_MARK, "[");
	put(window, (Point){box.right + (has_borders || is_river), y}, INK_MARK, "]");
}

void board_draw(Pane pane, BoardScale scale, const Scene *scene)
{
	const Position *position = scene->umpire->position;
	const Board *board = &position->scenario.board;
	Square centre = scene->marked ? scene->marked : centre_of_action(position);
	Point last = {board->columns - scale.squares.x + 1, board->rows - scale.squares.y + 1};
	Point first = {clamp_int(square_column(centre) - scale.squares.x / 2, 1, last.x),
	               clamp_int(square_row(centre) - scale.squares.y / 2, 1, last.y)};
	pane.right = pane.left + scale.size.x - 1;
	Window window = {pane, position, titles_of(&scene->umpire->rules->book), scale, first};
	if (scale.is_text_map)
		draw_text_map(&window);
	else
		draw_compact(&window);
	draw_margins(&window, scene->marked);
	if (scene->route)
		draw_route(&window, scene->route);
	if (scene->marked)
		draw_mark(&window, scene->marked);
}

/* ---- The legend ---- */

typedef struct {
	const Position *position;
	TextStyle style;
	Titles titles;
	Buffer *out;
	int column;
} Legend;

/* Two to a line. */
static void add_entry(Legend *legend, const Cell *cells, int count, Span meaning)
{
	enum { SAMPLE_WIDTH = 4, MEANING_WIDTH = 32 };
	buffer_puts(legend->out, "  ");
	glyph_add_cells(cells, count, legend->style, &legend->titles, legend->out);
	buffer_repeat(legend->out, ' ', (size_t)(SAMPLE_WIDTH - count));
	utf8_pad(legend->out, meaning, legend->column ? 0 : MEANING_WIDTH);
	buffer_puts(legend->out, legend->column ? "\n" : " ");
	legend->column = !legend->column;
}

/* A '*' among the letters stands for the sign of a unit on foot. */
static void add_letters(Legend *legend, Symbol symbol, const char *letters, const char *meaning)
{
	uint32_t foot = compact_unit_sign(FOOT_SYMBOL, legend->style);
	Cell cells[3];
	Buffer words = {0};
	int count = 0;
	for (; letters[count]; count++)
		cells[count] = (Cell){.symbol = symbol,
		                      .letter = letters[count] == '*' ? foot : (uint32_t)letters[count]};
	wording_add(&legend->position->scenario, &words, "%s", meaning);
	add_entry(legend, cells, count, buffer_span(&words));
	buffer_free(&words);
}

/* Only if such units have mustered. */
static void add_unit_sign(Legend *legend, UnitSymbol symbol)
{
	Cell cell = {.symbol = SYM_FOOT, .letter = compact_unit_sign(symbol, legend->style)};
	Buffer meaning = {0};
	name_types_drawn_as(legend->position, symbol, &meaning);
	if (meaning.length)
		add_entry(legend, &cell, 1, buffer_span(&meaning));
	buffer_free(&meaning);
}

static void add_scenery(Legend *legend, Symbol symbol)
{
	Cell cell = {.symbol = symbol, .arm[EAST] = symbol == SYM_ROAD ? ROAD : TRAIL};
	Buffer meaning = {0};
	glyph_add_meaning(legend->position, symbol, &meaning);
	add_entry(legend, (Cell[]){cell, cell}, 2, buffer_span(&meaning));
	buffer_free(&meaning);
}

void legend_write(const Umpire *umpire, TextStyle style, Buffer *out)
{
	static const Symbol land[] = {SYM_ROAD, SYM_TRAIL, SYM_WOODS, SYM_FIELD, SYM_HILL, SYM_SEIZED};
	static const Symbol river[] = {SYM_FORD, SYM_NO_GUNS, SYM_BRIDGE, SYM_FIRE, SYM_BURNT};
	const Position *position = umpire->position;
	const Scenario *scenario = &position->scenario;
	Legend legend = {position, style, titles_of(&umpire->rules->book), out, 0};
	add_letters(&legend, SYM_FOOT, "1**", "two units on foot, of number 1");
	for (UnitSymbol symbol = HORSE_SYMBOL; symbol < UNIT_SYMBOL_SLOTS; symbol++)
		add_unit_sign(&legend, symbol);
	add_letters(&legend, SYM_FOOT, "12*", "a crowd, of numbers 1 and 2");
	add_letters(&legend, SYM_ENEMY, "<9>", "the enemy, and his strength");
	add_letters(&legend, SYM_MARKER, "<?>", "enemy not yet met");
	add_letters(&legend, SYM_MARKER, "<!>", "a patrol that has seen us");
	add_letters(&legend, SYM_DUST, "{?}", "enemy who has yet to arrive");
	if (position->fog)
		add_letters(&legend, SYM_LAST_SEEN, "(?)", "where he was last seen");
	if (position->general.exists) {
		add_letters(&legend, SYM_GENERAL, "@", "the general");
		add_letters(&legend, SYM_REACH, "+", "a square within his reach");
		add_letters(&legend, SYM_COURIER, "c", "a courier, as we suppose");
	}
	if (has_late_news(position))
		add_letters(&legend, SYM_STALE, "2*?", "ours, as last heard of");
	for (size_t i = 0; i < COUNT_OF(land); i++)
		add_scenery(&legend, land[i]);
	for (int i = 0; i < scenario->feature_count; i++)
		if (scenario->features[i].symbol < HILL_SYMBOL)
			add_scenery(&legend, feature_glyph(scenario->features[i].symbol));
	for (size_t i = 0; i < COUNT_OF(river) && scenario->board.has_river; i++)
		add_scenery(&legend, river[i]);
	if (scenario->board.has_river)
		add_letters(&legend, SYM_WATER, "br", "{bridge}, perhaps; fd is a {ford}");
	for (int i = 0; i < scenario->objective_count; i++)
		if (scenario->objectives[i].place.length)
			add_letters(&legend, SYM_OBJECTIVE,
			            (char[]){to_upper(scenario->objectives[i].place.at[0]), '\0'},
			            "objective; small where it may be");
	add_entry(&legend, &(Cell){.symbol = SYM_GRID}, 1, span_of("the top left of a square"));
	buffer_puts(out, legend.column ? "\n" : "");
}
