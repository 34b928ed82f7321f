/* What the files of this folder share. Each part names the files that it is for. */
#ifndef DRAW_INTERNAL_H
#define DRAW_INTERNAL_H

#include "dice/dice.h"
#include "draw/draw.h"

#include <stdio.h>

/* ---- room.c: geometry, in whole numbers so that every machine draws the same bytes ---- */

/* The measures of the sheet and of the SVG map. The text maps measure in cells. */
enum { INCH = 20, HALF_INCH = INCH / 2, SIDE = SQUARE_INCHES * INCH, HALF_SIDE = SIDE / 2 };

#define ORIGIN ((Point){0, 0})

static inline Point point_add(Point a, Point b)
{
	return (Point){a.x + b.x, a.y + b.y};
}

static inline Point point_sub(Point a, Point b)
{
	return (Point){a.x - b.x, a.y - b.y};
}

static inline bool is_east_or_west(Compass heading)
{
	return heading == EAST || heading == WEST;
}

static inline Point point_toward(Point point, Compass heading, int distance)
{
	return (Point){point.x + distance * ((heading == EAST) - (heading == WEST)),
	               point.y + distance * ((heading == SOUTH) - (heading == NORTH))};
}

static inline Box box_round(Point centre, Point half)
{
	return (Box){centre.x - half.x, centre.y - half.y, centre.x + half.x, centre.y + half.y};
}

static inline Box box_grown(Box box, int by)
{
	return (Box){box.left - by, box.top - by, box.right + by, box.bottom + by};
}

static inline Point box_centre(Box box)
{
	return (Point){(box.left + box.right + 1) / 2, (box.top + box.bottom + 1) / 2};
}

static inline Point box_half(Box box)
{
	return (Point){(box.right - box.left) / 2, (box.bottom - box.top) / 2};
}

Point point_scale(Point vector, int part, int whole);
Point point_between(Point from, Point to, int part, int whole);
int point_length(Point vector);
Point point_resize(Point vector, int length);
Point point_within(Point point, Box box);

/* Clockwise from the north-west, and round again. */
enum { CORNERS = 4 };
Point box_corner(Box box, int index);

/* The least box that holds both. */
Box box_join(Box a, Box b);

/* The part of the box that lies on one side of a point. */
Box box_beyond(Box box, Point point, Compass side);

/* The ground that has been taken in a square: enough for its ways, at some dozen boxes a curve. */
enum { MAX_TAKEN = 400 };
typedef struct {
	int count;
	Box taken[MAX_TAKEN];
} Room;

/* A request for room. The shape and its base are measured from the point that is to be placed. */
typedef struct {
	Box shape;
	Point near;
	Box within;
	Compass along;      /* it would sooner slide this way, or back, than sideways */
	int margin;         /* that it keeps from all else */
	int step;           /* between the spots that it may take; 0 for any that the eye can tell */
	Box base;           /* the part of the shape that must keep off barred ground */
	const Room *barred; /* may be NULL */
} Claim;

void room_take(Room *room, Box box);

/* How far east the box must move to pass the first that it lies on; or 0. They may touch. */
int room_overlap(const Room *room, Box box);

/* Takes the free spot that is nearest to the one asked for, if there is any. */
bool room_claim(Room *room, Claim claim, Point *spot);

/* ---- scene.c: what every kind of map points out, besides the ground ---- */

/* West to east and north to south: for (s = NOWHERE; (s = next_square(columns, s));). */
typedef struct {
	int first, last, rows;
} Columns;

Columns all_columns(const Board *board);
Square next_square(Columns columns, Square previous);

/* The board is cut into strips of nearly equal width. This has the next, or else returns false. */
bool next_strip(const Board *board, int widest, Columns *strip);
bool strip_is_unknown(const Position *position, Columns strip);

/* The greater is the more worth showing. A region that is only for the rules is UNMARKED. */
typedef enum { UNMARKED, POSSIBLE_PLACE, KNOWN_PLACE, OBJECTIVE_PLACE } Prominence;

/* A declared place; or a crossing, edge or square that an objective names. */
typedef struct {
	Span name;
	Area area;
	Prominence prominence;
	int next; /* where next_landmark goes on from */
} Landmark;

/* All that are marked: for (Landmark place = {0}; next_landmark(position, &place);). */
bool next_landmark(const Position *position, Landmark *place);

/* That whose name stands in the square, if any. One that is known is named in its middle. */
Landmark landmark_named_in(const Position *position, Square square);

/* "village": its name with no article; in capitals for an objective; with '?' until it is found. */
void landmark_add_label(const Position *position, const Landmark *landmark, Buffer *out);

/* Only if the text is all ASCII, since other capitals would depend on the locale. */
void add_in_capitals(Span text, Buffer *out);

/* Whether some objective is to leave by an edge. */
bool has_exit(const Position *position);
bool is_exit_square(const Position *position, Square square);

/* The far road south, with no objective declared, goes without saying. */
static inline bool is_usual_exit(const Scenario *scenario)
{
	return board_has_far_road(&scenario->board) && scenario->objective_is_implied;
}

/* FORD_SITE or BRIDGE_SITE where the rules say that one may be, and it has not been seen. */
Site expected_crossing(const Position *position, Square square);

bool is_in_generals_reach(const Position *position, Square square);

/* Our units in one location. Those off the board have their entry for a square. */
typedef struct {
	int count;
	const Unit *units[MAX_UNITS];
} Party;

Party party_by_number(const Position *position, Location location);
Party party_in_column(const Position *position, Location location, bool awaited);

/* " 1/1 1/bty", with the separator after all but the last. */
void party_list(const Party *party, const char *separator, Buffer *out);

/* Begins the next item of a list, which semicolons divide. */
void list_next(Buffer *list);

/* Whether it is shown as it was in some earlier turn. */
bool is_stale(const Position *position, const Unit *unit);

/* Anyone who stands on the board, other than our units. */
typedef struct {
	Symbol symbol;
	Label letters;
	const Force *piece;     /* if it is the enemy's */
	const Courier *courier; /* if it is one */
} Figurine;

/* Those in one location, the weightiest first. Returns how many. */
enum { MOST_FIGURINES = 8 };
int figurines_at(const Position *position, Location location, Figurine list[MOST_FIGURINES]);

/* "a Rebel patrol, from H2, has seen us"; "a courier for the 2nd Brigade, due in turn 9" */
void piece_describe(const Position *position, const Force *piece, Buffer *out);
void courier_describe(const Position *position, const Courier *courier, Buffer *out);

/* ---- sketch.c: what lies where in one square ---- */

/*
 * Ways run between the points of a lattice, which each painter stretches to its own size. The first
 * way in a square follows the middle lines. One that runs alongside it follows the lanes, which
 * make a ring round the middle.
 */
enum { FIRST_EDGE, FIRST_LANE, MIDDLE, LAST_LANE, LAST_EDGE, LATTICE_LINES };

/* In a river square, the lines from west to east are these. */
enum { NEAR_LINK = FIRST_LANE, FAR_FOOT = MIDDLE, FAR_ROAD = LAST_LANE };

typedef struct {
	int x[LATTICE_LINES], y[LATTICE_LINES];
	Point lead; /* how far in a way is drawn, across and down, if it has not been followed */
} Lattice;

/* A stretch of road or trail. The longest runs from edge to edge, half way round the ring. */
typedef struct {
	Way way;
	Compass in, out;  /* the edges that it crosses, if any */
	const Bend *bend; /* whose own way it is, if any; that bend's branch comes next */
	bool is_lead;     /* it has not been followed in */
	int count;
	Point points[7];
} Course;

/* A field or a hill. */
typedef struct {
	Symbol symbol;
	const Bend *bend; /* that rolled it */
	Hand hand;
	Compass away; /* from its way */
	Point from;   /* the middle of the square, or the end of the way that leads to it */
	Point side;   /* of that point: each of x and y is -1, 0 or 1 */
	int first;    /* the index of the first like it on that side; they are laid as one */
} Scenery;

/* How a painter would like some scenery to lie: at this size, this far from its point. */
typedef struct {
	Point size;
	int gap, margin, step; /* the last two are as in a Claim */
	Box within;
} Siting;

/*
 * room.c moves and shrinks it as little as will clear all else, and if it can keeps it where it was
 * rolled. It takes no room. On failure the box is the smallest, at the spot asked for.
 */
bool room_fit(const Room *room, Scenery scenery, Siting siting, Box *box);

/* A bend has a branch, a hill and two fields at most; and there may be two features of each. */
enum { MAX_COURSES = 2 * MAX_BENDS + COMPASS_SLOTS, MAX_SCENERY = 3 * MAX_BENDS + 4 };

typedef struct {
	Lattice lattice;
	int course_count, scenery_count, feature_count;
	Course courses[MAX_COURSES];
	Scenery scenery[MAX_SCENERY];
	const Feature *features[MAX_FEATURES];
} Sketch;

Sketch sketch_square(const Position *position, Square square, Lattice lattice);
void sketch_add_scenery(Sketch *sketch, Scenery scenery);

/* A trail that joins another way rolls no bend, so any trail after the first bend is alongside. */
static inline bool runs_alongside(const Ground *ground, const Bend *bend)
{
	return bend != ground->bends && bend->way == TRAIL;
}

static inline Compass new_heading(const Bend *bend)
{
	return bend->exits.own ? bend->exits.own : bend->heading;
}

/* A crossing that was looked up by hand has no square, and lies in NOWHERE. */
static inline bool has_water(const Position *position, Square square)
{
	return square == NOWHERE || board_is_river(&position->scenario.board, square);
}

/* ---- glyph.c, canvas.c and tile.c: drawings in characters ---- */

enum { TEXT_WIDTH = 80 };

/* The three letters of a counter, such as "1/2" or "<?>". */
const char *glyph_letters(Symbol symbol);

/* The symbol for the middle of a ford or bridge, which shows fire, ruin or no guns. */
Symbol crossing_glyph(const River *river);

/* "village or farm": the features, or the mustered types of unit, that have this symbol. */
void name_drawn_as(const Position *position, Symbol symbol, Buffer *out);

/* The title on the left, cut to fit, and the clock or the verdict on the right. */
void text_heading(const TextOutput *output, Span title);

/* The label stands in the margin, or above if it is too long. */
enum { PARAGRAPH_INDENT = 9 };
void text_paragraph(const TextOutput *output, Span label, Span text);
void text_legend(const TextOutput *output, const bool shown[SYMBOL_COUNT]);

Canvas canvas_new(int width, int height);
bool canvas_is_blank(Canvas *canvas, Box box);

/* Takes only blank cells. Woods and open ground are scattered, and the rest solid. */
void canvas_fill(Canvas *canvas, Box box, Symbol symbol);

/* These two cover what is there. */
void canvas_put(Canvas *canvas, Point point, Symbol symbol);
void canvas_write(Canvas *canvas, Point start, Symbol symbol, const char *letters);

/* A straight way along a row or column, which joins any that it touches; and all of a sketch's. */
void canvas_way(Canvas *canvas, Point from, Point to, Way way);
void canvas_ways(Canvas *canvas, const Sketch *sketch);

/* Covers the box with water. Any crossing runs out over the near bank if it is to be longer. */
void canvas_river(Canvas *canvas, Box water, const Ground *ground, int shortest);

/* Adds part of a row, without its trailing blanks, and ends the line. */
void canvas_print_row(Canvas *canvas, int y, int left, int right, const TextOutput *output);

/* A square of the text map or the compact board. Points are measured from its own corner. */
typedef struct {
	const Position *position;
	TileSize size;
	TextStyle style;
	Canvas *canvas;
	Buffer *stacks; /* for the text map */
	Square square;
	const Ground *ground;
	bool is_river;
} Tile;

/* Draws every square of the board. The tile that is given has none in hand. */
void canvas_tiles(Tile tile, void (*draw)(const Tile *tile));

/* The text map's board. The units that there is no room to name are listed in `stacks`. */
Canvas tiles_draw(const Position *position, TextStyle style, Buffer *stacks);

/* ---- sheet.c: the tables give few measures, so a square's sheet suggests the rest ---- */

/* The suggested size of a field or hill. */
enum { SCENERY_INCHES = 4, SCENERY_SIZE = SCENERY_INCHES * INCH };

typedef struct {
	Symbol symbol;
	Box box;
	const Feature *feature; /* if it is one */
} Patch;

/* Some of the enemy, and where they stand. */
typedef struct {
	Troops troops;
	Point at;
} Post;

typedef struct {
	const Position *position;
	Square square;
	const Ground *ground;
	const Force *force; /* of no troops, if there is no enemy */
	Sketch sketch;
	Room room;
	int patch_count;
	Patch patches[MAX_SCENERY + 1 + MAX_FEATURES]; /* where two overlap, the later shows */
	Box of_scenery[MAX_SCENERY];                   /* where each of the sketch's lies */
	Box water;                                     /* zeroed on dry land */
	bool is_squeezed;                              /* the river as rolled leaves no far bank */
	Post main_body, beyond_field;                  /* either may have no troops */
	Buffer title;
	Buffer words; /* lines of a label, a tab and a paragraph, which may hold a player's words */
} Sheet;

/* The caller frees its title and its words. */
Sheet sheet_lay(const Position *position, Square square);
void sheet_tell(Sheet *sheet);

/* ---- svg_pen.c: paths and lettering ---- */

/* A small error, to look hand-drawn: from -reach to reach, and the same for one key and part. */
int wobble(uint64_t key, int part, int reach);
Point point_wobble(Point point, uint64_t key, int reach);

/* Gathers a path. A zeroed pen is lifted, and comes down at the next point that it goes to. */
typedef struct {
	Buffer path;
	Point at;
	char command; /* the last, which need not be repeated */
	bool is_down;
} Pen;

void pen_to(Pen *pen, Point to);
void pen_curve(Pen *pen, Point leave, Point approach, Point to);
void pen_stroke(Pen *pen, Point from, Point to);
void pen_box(Pen *pen, Box box);

/* Curves through the points. The first and the last only steer. */
void pen_spline(Pen *pen, const Point *points, int count);

/* Adds the path, if there is any, in one coat for each word of `styles`; and frees it. */
void pen_ink(Pen *pen, const char *styles, Buffer *out);

void ink_line(const char *styles, Point from, Point to, Buffer *out);
void ink_box(const char *styles, Box box, Buffer *out);

/* These two are freehand, and have one shape for one key, as the contours of a hill do. */
void ink_oval(const char *style, Box box, uint64_t key, Buffer *out);
void ink_wash(const char *style, Box box, uint64_t key, Buffer *out);

/* Sets down one of the symbols of svg_style.c, which are defined facing north. */
void stamp(const char *symbol, Point at, Compass facing, Buffer *out);

/* The style sheet gives this size to any text that does not name one. */
enum { LABEL_SIZE = 24, LABEL_HEIGHT = 30 };

/* The reader's font is not known, so widths are reckoned for a wide one. */
int label_width(Span text, int size);

/* Adds as much of the text as fits the width, with an ellipsis if that is not all. */
void label_cut(Span text, int size, int width, Buffer *out);

/* One line, centred on a point. If too wide it is set up to a third smaller, and then cut. */
void label_fit(const char *style, Point centre, Span text, int size, int width, Buffer *out);

/* The same for words of our own, in the usual size. */
void label_add(const char *style, Point centre, const char *text, Buffer *out);

/* ---- The SVG map, square by square ---- */

/* From the paper up. Those below the frame change only with the position's terrain_version. */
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
	LAYER_FRAME,
	LAYER_ARROWS, /* and the outlines of places */
	LAYER_TROOPS,
	LAYER_LABELS,
	LAYER_COUNT
} Layer;

/* The map runs on a little past a river's column, to give the far bank room for its road. */
enum { APRON = 4 * INCH };

/* Outward from the board lie a band for the coordinates, and a wing for units off the board. */
enum { BAND = 44, WING = 144 };

enum { TREE_SPACING = 20, MAX_TREES = (SIDE + APRON) / TREE_SPACING * (SIDE / TREE_SPACING) };

typedef struct {
	int west, east;
} Banks;

/* A map while it is drawn. Points are measured from the north-west corner of the board. */
typedef struct {
	const Position *position;
	const Board *board;
	Columns columns;
	Box bounds;     /* of those columns */
	int west, east; /* where the margins end */
	Buffer layer[LAYER_COUNT];
	Buffer crowds;               /* lists the units that have had to share a counter */
	Point summits[SQUARE_SLOTS]; /* of each square's hill, as it was last drawn */

	/* The rest is of the square in hand. */
	Square square;
	const Ground *ground;
	Point centre;
	Box box;
	Sketch sketch;
	Room room;
	int tree_count;
	Point trees[MAX_TREES];
	bool is_river;
	Banks banks;                        /* half way down */
	Room water, off_bank[FAR_BANK + 1]; /* where counters may not stand; empty inland */
} Map;

/* With a square or a point, this makes the key for wobble(), so no two things wobble alike. */
typedef enum {
	FOR_TINT,
	FOR_TREES,
	FOR_WEST_GATE,
	FOR_NORTH_GATE,
	FOR_HUB,
	FOR_SCENERY,
	FOR_CLEARING,
	FOR_MEANDER,
	FOR_WEST_BANK,
	FOR_EAST_BANK,
	FOR_FAR_ROAD,
	FOR_FEATURE
} Purpose;

static inline uint64_t key_of(Square square, Purpose purpose)
{
	return rng_mix((uint64_t)square, purpose);
}

/* svg_land.c. A way curves through its waypoints, in the direction that each gives. */
typedef struct {
	Point at, along;
} Waypoint;

typedef enum { INWARD, OUTWARD } Passing;

Lattice ways_lattice(const Map *map);
Waypoint way_gate(const Map *map, Compass edge, Passing passing);
void way_draw(Map *map, Way way, bool is_seen, const Waypoint *points, int count);

/* A place for troops to stand on a course: half way in to its hub, or half way out. */
Point way_station(const Map *map, const Course *course, Passing passing);

/* Fells the trees within a box, or within the oval that fills it. */
void woods_fell(Map *map, Box box, bool is_oval);

/* A field goes where room_fit puts it, and is left out if there is no room at all. */
void field_draw(Map *map, Scenery field, Siting siting);
void hill_draw(Map *map, Box box);

/* Land begins full of trees. Any river comes next, and all else takes the room that is left. */
void land_begin(Map *map);
void land_finish(Map *map);

/* svg_river.c */
int far_road_x(const Board *board, int y);
void river_measure(Map *map);
void river_draw(Map *map);

/* svg_counter.c. A stand is where counters go, and how they face. */
typedef struct {
	Point near;
	Box within;
	Compass facing;
	const Room *barred; /* may be NULL */
	bool is_marching;   /* each stands instead on the way by which it came */
} Stand;

/* The facing of a bar that lies in column along a heading. */
Compass in_column(Compass heading);

enum { CAPTION_LINES = 2, CAPTION_BYTES = 64, CAPTION_WIDTH = 160 };

typedef struct {
	const char *symbol;
	const char *style; /* of the caption */
	bool is_upright;   /* it is a picture, such as a gun, and is never turned */
	bool is_round;     /* it is as deep as it is wide */
	char caption[CAPTION_LINES][CAPTION_BYTES];
	Point at; /* these two once it is placed */
	Compass facing;
} Token;

/* Sets one line of the caption. The word is a player's, and is cut short if it is very long. */
void token_caption(Token *token, int line, const char *before, Span word, const char *after);
bool token_place(Token *token, Room *room, Stand stand);

/* Frees `tip`, the words that a pointer brings up. */
void token_draw(Map *map, const Token *token, Buffer *tip);

/* A counter for each unit if they fit; or else one for each brigade, or one for all. */
void party_draw(Map *map, const Party *party, Stand stand);

/* svg_troops.c: who stands in the square, and all its lettering. */
void troops_draw(Map *map);

/* A scenario that renames the enemy's guns may not mean cannon, so they get a plain sign. */
static inline bool has_cannon(const Scenario *scenario)
{
	return scenario_find(scenario, KIND_WORD, span_of("enemy-gun")) < 0;
}

/* svg_frame.c. Draws those who are off the board, and the list of crowds; false if it is empty. */
bool margins_draw(Map *map);

/* The paper that the board and its margins need. */
Box margins_box(const Map *map, bool has_crowds);

/* Covers the ink that has run outside the columns, and draws their grid, coordinates and exit. */
void frame_draw(Map *map, Box paper);

/* svg_legend.c. Draws the legend, the scale and the seed under the paper, which grows. */
void legend_draw(const Position *position, const Titles *titles, Box *paper, Buffer *out);

/* svg_style.c: the map's inks and symbols, as a style element and a defs element. */
void style_add(const Titles *titles, Buffer *out);

/* A side's colours on paper. */
typedef struct {
	const char *body;      /* of a counter */
	const char *marking;   /* shows against the body */
	const char *lettering; /* dark enough to read on the paper */
} Inks;

extern const Inks inks[COLOUR_SLOTS];

#endif
