/*
 * A plot is one square while its terrain is drawn. It starts full of trees. The water and the ways
 * come next, then the fields and hills in the room that is left, and each fells the trees under it.
 */
#ifndef DRAW_SVG_PLOT_H
#define DRAW_SVG_PLOT_H

#include "draw/svg_layers.h"
#include "draw/svg_pen.h"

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

#endif
