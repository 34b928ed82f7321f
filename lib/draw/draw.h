/*
 * This folder draws a position. scene.c says who and what there is to show, and sketch.c where a
 * square's ways and scenery lie. The text map, the compact board, the sheet of one square and the
 * SVG map each paint that at their own scale. They show what has been rolled, and no more.
 */
#ifndef DRAW_DRAW_H
#define DRAW_DRAW_H

#include "world/world.h"

/* x grows eastward and y southward. */
typedef struct {
	int x, y;
} Point;

/* All four bounds lie inside it. */
typedef struct {
	int left, top, right, bottom;
} Box;

static inline int box_width(Box box)
{
	return box.right - box.left + 1;
}

/* ---- Drawings in characters ---- */

typedef struct {
	bool unicode; /* or else pure ASCII */
	bool colour;
} TextStyle;

/* Each has one look, one colour and one meaning. They are in the order of the legend. */
typedef enum {
	SYM_BLANK,
	SYM_GAP, /* a blank between scattered trees, which no later fill may take */
	SYM_GRID,
	SYM_LABEL,
	SYM_OBJECTIVE,
	SYM_HINT,
	SYM_UNKNOWN,
	SYM_WOODS,
	SYM_ROAD,
	SYM_TRAIL,
	SYM_PICKED_UP,
	SYM_DEAD_END,
	SYM_FIELD,
	SYM_BUILDING,
	SYM_HILL,
	SYM_SEIZED,
	SYM_OPEN,
	SYM_VILLAGE, /* the features, in the order of FeatureSymbol */
	SYM_MARSH,
	SYM_HEDGE,
	SYM_MINES,
	SYM_WORKS,
	SYM_WATER,
	SYM_FORD,
	SYM_NO_GUNS,
	SYM_BRIDGE,
	SYM_FIRE,
	SYM_BURNT,
	SYM_ENEMY_MOVE,
	SYM_REACH,
	SYM_SCOUT, /* the rest are counters */
	SYM_GENERAL,
	SYM_COURIER,
	SYM_FOOT, /* our units, in the order of UnitSymbol */
	SYM_HORSE,
	SYM_GUNS,
	SYM_WAGONS,
	SYM_TANK,
	SYM_TENTH_GUNS, /* guns whose number is "bty" */
	SYM_STACK,
	SYM_STALE,
	SYM_ENEMY,
	SYM_MARKER,
	SYM_DUST,
	SYM_ALERTED,
	SYM_LAST_SEEN,
	SYMBOL_COUNT
} Symbol;

/* One character of a drawing. */
typedef struct {
	Symbol symbol;
	uint32_t letter;        /* shown instead of the symbol's glyph, in its colour */
	Way arm[COMPASS_SLOTS]; /* of a road or trail */
} Cell;

Symbol feature_glyph(FeatureSymbol symbol);

/* Adds cells as they are to be seen, and leaves the terminal in its own colours. */
void glyph_add_cells(const Cell *cells, int count, TextStyle style, const Titles *titles,
                     Buffer *out);

/* In the scenario's words. It adds nothing for a symbol that needs no explaining. */
void glyph_add_meaning(const Position *position, Symbol symbol, Buffer *out);

/* "regiment or company": the mustered types of unit that have this symbol. */
void name_types_drawn_as(const Position *position, UnitSymbol symbol, Buffer *out);

/* Western letters lose their accents, and any other outside ASCII is '?'. */
uint32_t nearest_ascii(uint32_t c);

/* A grid of cells to draw on. What is drawn outside it is lost, and does no harm. */
typedef struct {
	int width, height;
	Point origin; /* from which points are measured */
	Cell *cells;
	Cell outside;
	bool shown[SYMBOL_COUNT]; /* in the rows printed so far */
} Canvas;

Cell *canvas_cell(Canvas *canvas, Point point);
void canvas_free(Canvas *canvas);

/* The size of a square on a map. The river's has a far bank to show, and so is wider. */
typedef struct {
	int width, height, river_extra;
} TileSize;

static inline int column_left(const Board *board, TileSize size, int column)
{
	bool is_beyond = board->has_river && column > board->river_column;
	return (column - 1) * size.width + (is_beyond ? size.river_extra : 0);
}

/* From one grid line of the text map to the next. */
enum { TILE_WIDTH = 9, RIVER_TILE_WIDTH = 14, TILE_HEIGHT = 6, TILE_MIDDLE = 4 };
#define TEXT_TILE ((TileSize){TILE_WIDTH, TILE_HEIGHT, RIVER_TILE_WIDTH - TILE_WIDTH})

typedef struct {
	const Position *position;
	const Titles *titles;
	TextStyle style;
	Buffer *out;
} TextOutput;

/* The whole board, no wider than a terminal. */
void text_map(const TextOutput *output);

/* The board in as little as five characters by two a square. The caller frees the canvas. */
enum { COMPACT_RIVER_EXTRA = 7 };
Canvas compact_draw(const Position *position, TileSize size, TextStyle style);

/* How a unit is shown there, after its brigade's number. */
uint32_t compact_unit_sign(UnitSymbol symbol, TextStyle style);

/* ---- One square to scale, to lay terrain from ---- */

/* Refuses one that has not been rolled. */
bool square_sheet_check(const Position *position, Square square, Error *error);
void square_sheet_text(const TextOutput *output, Square square);
void square_sheet_svg(const Position *position, const Titles *titles, Square square, Buffer *out);

/* ---- The map in SVG. Its bytes depend on nothing but the arguments. ---- */

void svg_map(const Position *position, const Titles *titles, Buffer *out);

/*
 * The map for paper: svg elements of one width, for the legend and then for each strip of the
 * board that has known ground. They take their styles and symbols from a whole map in the same
 * page.
 */
void svg_strips(const Position *position, const Titles *titles, Buffer *out);

/* In the coordinates of the whole map. */
Point svg_square_centre(Square square);

/*
 * A film is the maps of every turn in one drawing, and a frame is the map of one turn. Each layer
 * of each square is written once for as long as it stays the same, and marked with its first and
 * last frames; a script shows those of one frame. With no script, and on paper, what shows is the
 * last.
 */

typedef struct Film Film;

Film *film_new(const Board *board);

/* Adds the next frame. They count from 0, and all must be of one board. */
void film_shoot(Film *film, const Position *position);

/* Adds the svg element, and frees the film. */
void film_finish(Film *film, const Position *last, const Titles *titles, Splice *splice,
                 Buffer *out);

#endif
