/*
 * The SVG map is in the manner of an engraved battle atlas. Each square is drawn alone, terrain
 * first and then troops, and a frame goes round them all. What looks drawn by hand is a hash of the
 * square, so a map never changes between runs.
 */
#ifndef DRAW_SVG_H
#define DRAW_SVG_H

#include "dice/dice.h"
#include "draw/draw.h"

/*
 * Plane geometry, and a pen that writes it as SVG paths. It is all in whole numbers, so every
 * machine draws the same bytes. x runs east and y south from the board's north-west corner.
 */

enum { INCH = 20, SIDE = SQUARE_INCHES * INCH, HALF_SIDE = SIDE / 2 };

typedef struct {
	Point centre, radius;
} Oval;

static inline Point point_add(Point a, Point b)
{
	return (Point){a.x + b.x, a.y + b.y};
}

static inline Point point_sub(Point a, Point b)
{
	return (Point){a.x - b.x, a.y - b.y};
}

/* The point `part` steps of `whole` along the line. */
Point point_between(Point from, Point to, int part, int whole);
int point_length(Point vector);
Point point_resize(Point vector, int length);

/* A small error, to look hand-drawn: from -reach to reach, and the same for one key and part. */
int wobble(uint64_t key, int part, int reach);
Point point_wobble(Point point, uint64_t key, int reach);

/* Writes one path element, in relative steps because they are short. */
typedef struct {
	Buffer *out;
	Point at;
	char command; /* the last, which need not be repeated */
} Pen;

Pen pen_down(const char *style, Buffer *out);
void pen_up(Pen *pen);

void pen_move(Pen *pen, Point to);
void pen_line(Pen *pen, Point to);
void pen_curve(Pen *pen, Point leave, Point approach, Point to);
void pen_stroke(Pen *pen, Point from, Point to);
void pen_box(Pen *pen, Box box);

/* Curves on from points[1] through the rest. The first and the last only steer. */
void pen_spline(Pen *pen, const Point *points, int count);
void pen_loop(Pen *pen, const Point *points, int count);

/* An oval drawn freehand. Ovals with one key have one shape, as the contours of a hill do. */
void pen_oval(Pen *pen, Oval oval, uint64_t key);

/* Sets down one of the symbols of svg_style.c, which are defined facing north. */
void stamp(const char *symbol, Point at, Compass facing, Buffer *out);

/*
 * Lettering, and room for it. The reader's font is not known, so widths are reckoned for a wide
 * one. Whatever stands in a square claims a box there first, and so no two labels collide.
 */

/* The style sheet gives the same size to any text that does not name one. */
enum { LABEL_SIZE = 24, LABEL_HEIGHT = 30 };

int label_width(Span text, int size);

/* As much of the text as fits the width. */
Span label_head(Span text, int size, int width);

/* One line of the usual size, centred on a point. */
void label_add(const char *style, Point centre, const char *text, Buffer *out);

/* A player's words: set smaller if they exceed the width, and cut short if that is not enough. */
void label_fit(const char *style, Point centre, Span text, int size, int width, Buffer *out);

/* The same, but only the words are ever cut: the ending stays whole. */
void label_fit_ending(const char *style, Point centre, Span text, const char *ending, int size,
                      int width, Buffer *out);

enum { MAX_CLAIMS = 32 };

typedef struct {
	int count;
	Box claimed[MAX_CLAIMS];
} Room;

/* Ground on which a symbol may not stand, though its lettering may: bands from north to south. */
enum { BARRED_BANDS = 12 };
typedef struct {
	Box bands[BARRED_BANDS];
} Barred;

/* A request for room. The shape and its base are measured from the point that is to be placed. */
typedef struct {
	Box shape;
	Point near;
	Box within;
	Compass along;        /* it would sooner slide this way, or back, than sideways */
	Box base;             /* the part of the shape that must keep off barred ground */
	const Barred *barred; /* may be NULL */
} Claim;

/*
 * Takes the free spot nearest to the one asked for. Returns the box taken, which the caller may
 * zero to give it back; or NULL if there is no room.
 */
Box *room_claim(Room *room, Claim claim, Point *spot);

/*
 * A map is drawn square by square onto layers of SVG markup, which are then stacked and framed. A
 * square's markup depends on the position alone, so a report can reuse it until the square changes.
 */

/* From the paper up. The frame lies between the terrain and the arrows. */
typedef enum {
	LAYER_TINT,
	LAYER_CLEARINGS,
	LAYER_FIELDS,
	LAYER_HILLS,
	LAYER_WATER,
	LAYER_WOODS,
	LAYER_TRAILS,
	LAYER_VERGES,
	LAYER_ROADS,
	LAYER_WORKS,
	LAYER_ARROWS, /* and the outlines of places */
	LAYER_TROOPS,
	LAYER_LABELS,
	LAYER_COUNT
} Layer;

typedef struct {
	Buffer layer[LAYER_COUNT];
} Layers;

/* The layers below LAYER_ARROWS. They change only with the position's terrain_version. */
void layers_terrain(Layers *layers, const Position *position, Square square);

/*
 * The other layers: who stands in a square, and all its lettering. Units that have to share a
 * counter are listed in `crowds`.
 */
void layers_troops(Layers *layers, const Position *position, Square square, Buffer *crowds);

/* The same for the margins: the clock, who waits, who has formed, and `crowds`, which it frees. */
void layers_margins(Layers *layers, const Position *position, Buffer *crowds);

/* Adds the layers as an svg element, with its title, border and legend, and frees them. */
void layers_finish(Layers *layers, const Position *position, const Titles *titles, Buffer *out);

/*
 * A plot is one square while its terrain is drawn. It starts full of trees. The water and the ways
 * come next, then the fields and hills in the room that is left, and each fells the trees under it.
 */

/* The map runs on a little past a river's column, to give the far bank room for its road. */
enum { APRON = 4 * INCH };

enum { TREE_SPACING = 20, MAX_TREES = (SIDE + APRON) / TREE_SPACING * (SIDE / TREE_SPACING) };

/* Ground that water, a way, a field or a hill has taken. */
typedef struct {
	Box box;
	const Bend *dead_end; /* set if this is part of a way that ends in the square */
} Obstacle;

/* Enough for the most ways that a square can have, at some dozen boxes to a curve. */
enum { MAX_OBSTACLES = 400 };

typedef struct {
	const Position *position;
	Square square;
	const Ground *ground;
	Layers *layers;
	int tree_count, obstacle_count;
	Point trees[MAX_TREES];
	Obstacle obstacles[MAX_OBSTACLES];
} Plot;

/* With the square, this makes the key for wobble(), so that no two things wobble alike. */
typedef enum {
	FOR_TINT,
	FOR_TREES,
	FOR_WEST_GATE,
	FOR_NORTH_GATE,
	FOR_HUB,
	FOR_SITING,
	FOR_FIELD,
	FOR_HILL,
	FOR_CLEARING,
	FOR_MEANDER,
	FOR_WEST_BANK,
	FOR_EAST_BANK,
	FOR_FAR_ROAD,
	FOR_FEATURE
} Purpose;

/* svg_woods.c */
uint64_t square_key(Square square, Purpose purpose);
Point square_centre(Square square);
Box square_box(const Board *board, Square square);
void woods_plant(Plot *plot);
void woods_fell(Plot *plot, Oval oval);
void woods_fell_box(Plot *plot, Box box);
void woods_draw(const Plot *plot);

/* svg_fit.c */
void plot_take(Plot *plot, Box box);

/* Where a field or hill should lie. */
typedef struct {
	Oval extent;
	bool is_hill;
	Compass side;         /* it must stay on this side of the square's middle, if one is given */
	const Bend *dead_end; /* the way that must end in it, if any */
} Patch;

/* Moves and shrinks it as little as will clear every obstacle. False if there is no room. */
bool plot_fit(Plot *plot, Patch *patch);

/* svg_ways.c: a way curves through its waypoints, in the direction that each gives. */
typedef struct {
	Point at, along;
} Waypoint;

Waypoint way_in(const Board *board, Square square, Compass edge);
Waypoint way_out(const Board *board, Square square, Compass edge);
Point bend_hub(const Ground *ground, Square square, int index);

/* Half way along one leg of a bend: a place for troops to stand. */
typedef enum { LEG_IN, LEG_OUT } Leg;
Point bend_station(const Position *position, Square square, int index, Leg leg);

void way_draw(Plot *plot, Way way, const Waypoint *points, int count);
void way_sketch(Plot *plot, Way way, const Waypoint *points, int count);
void ways_draw_bends(Plot *plot);
void ways_draw_leads(Plot *plot);

/* svg_scenery.c */
void patch_draw(Plot *plot, Patch patch);
void scenery_draw(Plot *plot);
Point scenery_summit(const Position *position, Square square);

/* svg_features.c: they take the room that ways, water, fields and hills have left. */
void features_draw(Plot *plot);

/* svg_river.c: where the water's edges and the far road lie, at any y. */
typedef struct {
	int west, east;
} Banks;

Banks river_banks(const Position *position, int y);
int far_road_x(const Board *board, int y);
void river_draw(Plot *plot);

/* svg_crossing.c: all that stands on the banks of a known river square. */
void crossing_draw(Plot *plot);

/* A counter is a symbol with its caption, and a party is our units in one place, as counters. */

/* Where counters stand and how they face. */
typedef struct {
	Point near;
	Box within;
	Compass facing;
	bool in_line;         /* drawn up across its facing; otherwise in column along it */
	const Barred *barred; /* the river and the other bank; NULL inland */
} Stand;

enum { CAPTION_LINES = 2, CAPTION_BYTES = 64, CAPTION_WIDTH = 160 };

typedef struct {
	const char *symbol;
	const char *style; /* of the caption */
	bool is_upright;   /* it is a picture, such as a gun, and is never turned */
	bool is_round;     /* it is as deep as it is wide */
	char caption[CAPTION_LINES][CAPTION_BYTES];
	Point at; /* these two once it is placed */
	Stand stand;
} Token;

/* Sets one line of the caption. The word is a player's, and is cut short if it is very long. */
void counter_caption(Token *counter, int line, const char *before, Span word, const char *after);

bool counter_place(Token *counter, Room *room, Stand stand);

/* Frees `tip`, the words that a pointer brings up. */
void counter_draw(const Token *counter, Buffer *tip, Layers *layers);

typedef struct {
	const Position *position;
	int count;
	const Unit *units[MAX_UNITS]; /* by brigade, in order of march */
	Stand stands[MAX_UNITS];
} Party;

/* Adds a brigade's units that are in the place. */
void party_gather(Party *party, const Brigade *brigade, Location location, Stand stand);

/*
 * Draws a counter for each unit, if there are `most` or fewer and they fit. Otherwise it draws one
 * for each brigade, or one for all, and adds the place and its units to `crowds`.
 */
void party_draw(const Party *party, int most, Room *room, Layers *layers, Buffer *crowds);

/* The paper round the board: title, coordinates, compass, legend, scale and border. */

/* Outward from the board lie a band for the coordinates, and a wing for units off the board. */
enum { BAND = 44, WING = 144 };

/* A part of the board, from its north edge to its south. */
typedef struct {
	int first, last;
} Columns;

static inline Box columns_box(const Board *board, Columns columns)
{
	int apron = columns.last == board->columns && board_has_far_road(board) ? APRON : 0;
	return (Box){(columns.first - 1) * SIDE, 0, columns.last * SIDE + apron, board->rows * SIDE};
}

/* The edges of the whole map's paper. */
Box frame_paper(const Position *position);

/* The whole map's frame. */
void frame_draw(const Position *position, const Titles *titles, Buffer *out);

/* Covers the ink that has run outside the columns, and draws their grid and coordinates. */
void frame_draw_grid(const Board *board, Columns columns, Box paper, Buffer *out);

/* The legend, and under it the scale and the seed. It is as high as frame_key_height says. */
int frame_key_height(const Position *position, int width);
void frame_draw_key(const Position *position, const Titles *titles, Box box, Buffer *out);

/* svg_wings.c: the room that those who have left take beyond the north or south edge, if any. */
int frame_exit_depth(const Position *position, Compass edge);

/* Arrows along the edge by which units leave. */
void frame_draw_exit(const Position *position, Columns columns, Buffer *out);

/* The units off the board, if the columns reach their wing. */
void frame_draw_wings(Layers *layers, const Position *position, Columns columns, Buffer *crowds);

/* A scenario that renames the enemy's guns may not mean cannon, so they get a plain sign. */
static inline bool has_cannon(const Scenario *scenario)
{
	return scenario_find(scenario, KIND_WORD, span_of("enemy-gun")) < 0;
}

/* svg_legend.c */
int legend_height(const Position *position, int width);
void legend_draw(const Position *position, const Titles *titles, Box box, Buffer *out);
int crowds_height(const Position *position, int width);

/* Frees `crowds`. */
void crowds_draw(Buffer *crowds, Box box, Buffer *out);

/* What a square shows besides its ground and our troops: the enemy's movements, and places. */

/* A dotted track from where a piece came from to its counter, and an arrow for its next step. */
void steps_draw(const Position *position, const Force *piece, Point counter, Layers *layers);

/* All but the enemy's troops, as near to the stand as there is room. */
void figurines_draw(const Position *position, Location location, Stand stand, Room *room,
                    Layers *layers);

/* The square's share of each place's outline, and the name that stands in it. */
void places_draw(const Position *position, Square square, Room *room, Layers *layers);

/* svg_style.c: the map's inks and symbols, as a style element and a defs element. */
void style_add(const Titles *titles, Buffer *out);

#endif
