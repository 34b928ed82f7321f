/*
 * This folder draws a position. scene.c says what there is to show in each square, and sketch.c
 * where its ways and scenery lie. The text map, the compact board, the sheet of one square and the
 * SVG map each paint that at their own scale. They show what has been rolled, and no more.
 */
#ifndef DRAW_DRAW_H
#define DRAW_DRAW_H

#include "world/world.h"

/* Shapes that the text map measures in cells, and the SVG map in its own units. */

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

static inline int box_height(Box box)
{
	return box.bottom - box.top + 1;
}

/* Boxes that only share an edge do not overlap. */
static inline bool boxes_overlap(Box a, Box b)
{
	return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

/* All that a text map can show. Each symbol has one look, one colour and one meaning. */

typedef struct {
	bool unicode; /* or else pure ASCII */
	bool colour;
} TextStyle;

/* In the order of the legend. */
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
	Way arm[COMPASS_SLOTS]; /* of a road or trail; an arrow has one, where it points */
} Cell;

static inline Symbol feature_glyph(FeatureSymbol symbol)
{
	if (symbol == HILL_SYMBOL || symbol == FIELD_SYMBOL)
		return symbol == HILL_SYMBOL ? SYM_HILL : SYM_FIELD;
	return (Symbol)(SYM_VILLAGE + (symbol - VILLAGE_SYMBOL));
}

static inline Symbol unit_glyph(UnitSymbol symbol)
{
	return (Symbol)(SYM_FOOT + (symbol - FOOT_SYMBOL));
}

/* Adds cells as they are to be seen, and leaves the terminal in its own colours. */
void glyph_add_cells(const Cell *cells, int count, TextStyle style, const Titles *titles,
                     Buffer *out);

/* What the legend shows for a symbol; returns its width. */
int glyph_add_sample(Symbol symbol, TextStyle style, const Titles *titles, Buffer *out);

/* The three letters of a counter, such as "1/2" or "<?>". */
const char *glyph_letters(Symbol symbol);

/* In the scenario's words. It adds nothing for a symbol that needs no explaining. */
void glyph_add_meaning(const Position *position, Symbol symbol, Buffer *out);

/* ---- scene.c: what every kind of map points out, besides the ground ---- */

/* The greater is the more worth showing. A region that is only for the rules is UNMARKED. */
typedef enum { UNMARKED, POSSIBLE_PLACE, KNOWN_PLACE, OBJECTIVE_PLACE } Prominence;

/* A declared place; or a crossing, edge or square that an objective names. */
typedef struct {
	Span name;
	Area area;
	Prominence prominence;
} Landmark;

static inline int count_landmarks(const Position *position)
{
	return position->scenario.place_count + position->scenario.objective_count;
}

Landmark landmark_at(const Position *position, int index);

/* That whose name stands in the square, if any. One that is known is named in its middle. */
Landmark landmark_named_in(const Position *position, Square square);

/* "village": its name with no article; in capitals for an objective; with '?' until it is found. */
void landmark_add_label(const Position *position, const Landmark *landmark, Buffer *out);

/* Whether some objective is to leave by an edge; and whether the only way off is the far road. */
bool has_exit(const Position *position);
bool exit_is_far_road(const Scenario *scenario);
bool is_exit_square(const Position *position, Square square);

/* The far road south, with no objective declared, goes without saying. */
static inline bool is_usual_exit(const Scenario *scenario)
{
	return board_has_far_road(&scenario->board) && scenario->objective_is_implied;
}

/* A crossing that was looked up by hand has no square, and lies in NOWHERE. */
static inline bool has_water(const Position *position, Square square)
{
	return square == NOWHERE || board_is_river(&position->scenario.board, square);
}

/* Anyone who stands on the board, other than our units. */
typedef struct {
	Symbol symbol;
	char letters[8];
	const Force *piece;     /* if it is the enemy's */
	const Courier *courier; /* if it is one */
} Figurine;

enum { MOST_FIGURINES = 8 };

/* Those in one location, the weightiest first. Returns how many. */
int figurines_at(const Position *position, Location location, Figurine list[MOST_FIGURINES]);

/* "a Rebel patrol, from H2, has seen us"; "a courier for the 2nd Brigade, due in turn 9" */
void figurine_describe(const Position *position, const Figurine *figurine, Buffer *out);
void piece_describe(const Position *position, const Force *piece, Buffer *out);

/* Our units in one location, by brigade and number. Returns how many. */
int units_at(const Position *position, Location location, const Unit *list[MAX_UNITS]);

/* Whether it is shown as it was in some earlier turn. */
static inline bool is_stale(const Position *position, const Unit *unit)
{
	return has_late_news(position) &&
	       !is_in_touch(position, &position->brigades[unit->id.brigade - 1]);
}

bool is_in_generals_reach(const Position *position, Square square);

static inline bool has_feature(const Ground *ground, int index)
{
	return ground->features >> index & 1;
}

/* "village or farm": the features, or the mustered types of unit, that have this symbol. */
void name_features_drawn_as(const Scenario *scenario, FeatureSymbol symbol, Buffer *out);
void name_types_drawn_as(const Position *position, UnitSymbol symbol, Buffer *out);

/* ---- Drawings in characters ---- */

/* Where a text drawing goes, and the words round it: its heading, its notes and its legend. */

enum { TEXT_WIDTH = 80 };

typedef struct {
	const Position *position;
	const Titles *titles;
	TextStyle style;
	Buffer *out;
} TextOutput;

/* Western letters lose their accents, and any other outside ASCII is '?'. */
uint32_t nearest_ascii(uint32_t c);

/* The title on the left, cut to fit, and the clock or the verdict on the right. */
void text_heading(const TextOutput *output, Span title);

void text_paragraph(const TextOutput *output, Span label, Span text);

/*
 * A list whose items end in semicolons, broken only between them. It frees the text. The label is
 * for wording_add.
 */
void text_note(const TextOutput *output, const char *label, Buffer *text);

/* Begins the next item of such a list. */
void text_add_item(Buffer *list);

void text_legend(const TextOutput *output, const bool shown[SYMBOL_COUNT]);

/*
 * Adds " 1/1 1/bty" for the units in a place. Off the board, the square is their entry, and awaited
 * units do not count.
 */
void text_units(const Position *position, Location location, Buffer *out);

/* A grid of character cells to draw on. What is drawn outside it is lost, and does no harm. */

typedef struct {
	int width, height;
	Cell *cells;
	Cell outside;
	bool shown[SYMBOL_COUNT]; /* in the rows printed so far */
} Canvas;

static inline Point point_toward(Point point, Compass heading, int distance)
{
	return (Point){point.x + distance * ((heading == EAST) - (heading == WEST)),
	               point.y + distance * ((heading == SOUTH) - (heading == NORTH))};
}

Canvas canvas_new(int width, int height);
void canvas_free(Canvas *canvas);

Cell *canvas_cell(Canvas *canvas, Point point);
bool canvas_is_blank(Canvas *canvas, Box box);

/* These two cover what is there. */
void canvas_put(Canvas *canvas, Point point, Symbol symbol);
void canvas_write(Canvas *canvas, Point start, Symbol symbol, const char *letters);

/* Takes only blank cells. Woods and open ground are scattered, and the rest solid. */
void canvas_fill(Canvas *canvas, Box box, Symbol symbol);

/* A straight way along a row or column, which joins any that it touches. */
void canvas_way(Canvas *canvas, Point from, Point to, Way way);

/* Marks the end of a way, unless another has since been joined to it. */
void canvas_mark_end(Canvas *canvas, Point point, Symbol symbol);

/* Adds part of a row, without its trailing blanks, and ends the line. */
void canvas_print_row(Canvas *canvas, int y, int left, int right, const TextOutput *output);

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

/* The whole board, no wider than a terminal. */
void text_map(const TextOutput *output);

/* The board in as little as five characters by two a square. The caller frees the canvas. */
enum { COMPACT_RIVER_EXTRA = 7 };
Canvas compact_draw(const Position *position, TileSize size, TextStyle style);

/* How a unit is shown there, after its brigade's number. */
uint32_t compact_unit_sign(UnitSymbol symbol, TextStyle style);

/* One square to scale, to lay terrain from. The check refuses one that has not been rolled. */
bool square_sheet_check(const Position *position, Square square, Error *error);
void square_sheet_text(const TextOutput *output, Square square);
void square_sheet_svg(const Position *position, const Titles *titles, Square square, Buffer *out);

/* ---- The map in SVG. Its bytes depend on nothing but the arguments. ---- */

/* The sides' colours on paper. */
typedef struct {
	const char *body;      /* of a counter */
	const char *marking;   /* shows against the body */
	const char *lettering; /* dark enough to read on the paper */
} Inks;

const Inks *inks_of(Colour colour);

void svg_map(const Position *position, const Titles *titles, Buffer *out);

/* Whether the whole map would be too small to read on a sheet of paper. */
bool svg_needs_strips(const Board *board);

/*
 * The map for paper: svg elements of one width, for the legend and then for each strip of the
 * board that has known ground. They take their styles and symbols from a whole map in the same
 * page.
 */
void svg_strips(const Position *position, const Titles *titles, Buffer *out);

/* In the coordinates of the whole map. */
Point svg_square_centre(Square square);

/*
 * A film is the maps of every turn in one drawing, and a frame is the map of one turn.
 * Each layer of each square is written once for as long as
 * it stays the same, and marked with its first and last frames; a script shows those of one frame.
 * With no script, and on paper, what shows is the last.
 */

typedef struct Film Film;

Film *film_new(void);

/* Adds the next frame. They count from 0, and all must be of one board. */
void film_shoot(Film *film, const Position *position);

/* Adds the svg element, and frees the film. */
void film_finish(Film *film, const Position *last, const Titles *titles, Buffer *out);

#endif
