/* The banks of a known river square: clearings, the ways down to the water, and what spans it. */
#include "draw/svg.h"

static const Point eastward = {SIDE, 0};
static const Point southward = {0, SIDE};
static const Point northward = {0, -SIDE};

/* The line across the middle of the square, and what lies on it from west to east. */
typedef struct {
	int y;
	int edge;
	Banks water;
	int road;
} Section;

static Section section_of(const Plot *plot)
{
	Point centre = square_centre(plot->square);
	return (Section){centre.y, centre.x - HALF_SIDE, river_banks(plot->position, centre.y),
	                 far_road_x(&plot->position->scenario.board, centre.y)};
}

static void draw_clearing(Plot *plot, Section line)
{
	enum { OPEN_INCHES = 3, HALF_LENGTH = 4 * INCH };
	const River *river = &plot->ground->river;
	int near = river->near == SHORE_OPEN ? OPEN_INCHES : river->clear.value;
	int far = river->far && river->far != SHORE_FIELD ? SQUARE_INCHES : river->clear.value;
	if (!near && !far)
		return;
	int west = max_int(line.water.west - near * INCH, line.edge + INCH / 2);
	int east = min_int(line.water.east + far * INCH, line.road);
	Oval clearing = {{(west + east) / 2, line.y}, {(east - west) / 2, HALF_LENGTH}};
	Pen pen = pen_down("clearing", &plot->layers->layer[LAYER_CLEARINGS]);
	pen_oval(&pen, clearing, square_key(plot->square, FOR_CLEARING));
	pen_up(&pen);
	woods_fell(plot, clearing);
}

static void draw_shore_field(Plot *plot, Oval extent, Compass side)
{
	Patch field = {.extent = extent, .side = side};
	if (plot_fit(plot, &field))
		patch_draw(plot, field);
}

static void draw_bare_hill(Plot *plot, Oval extent)
{
	patch_draw(plot, (Patch){.extent = extent, .is_hill = true});
}

/* What stands on one bank, between two values of x. */
static void draw_shore(Plot *plot, Shore shore, int west, int east, int y)
{
	enum { FIELD_ASIDE = 52, FIELD_DEPTH = 36, HILL_DEPTH = 54, RIDGE_DEPTH = 84 };
	enum { SET_BACK = 22, SLIMMEST = 10, RIDGE_BREADTH = 36 };
	Point middle = {(west + east) / 2, y};
	int half = max_int((east - west) / 2 - SET_BACK, SLIMMEST);
	if (shore == SHORE_FIELD) {
		Point radius = {half + INCH / 2, FIELD_DEPTH};
		draw_shore_field(plot, (Oval){point_toward(middle, NORTH, FIELD_ASIDE), radius}, NORTH);
		draw_shore_field(plot, (Oval){point_toward(middle, SOUTH, FIELD_ASIDE), radius}, SOUTH);
	} else if (shore == SHORE_HILL) {
		draw_bare_hill(plot, (Oval){middle, {min_int(half, HILL_DEPTH), HILL_DEPTH}});
	} else if (shore == SHORE_RIDGE) {
		draw_bare_hill(plot, (Oval){middle, {min_int(half, RIDGE_BREADTH), RIDGE_DEPTH}});
	}
}

/* Every way on the near bank runs to the landing. */
static void draw_approaches(Plot *plot, Waypoint landing, Compass except)
{
	for (Compass edge = SOUTH; edge <= WEST; edge++) {
		Way way = plot->ground->way[edge];
		Waypoint gate = way_in(&plot->position->scenario.board, plot->square, edge);
		if (way && edge != except)
			way_draw(plot, way, (Waypoint[]){gate, landing}, 2);
	}
}

/* With nothing to cross by, ways turn along the bank to the link road, or stop at the water. */
static void draw_plain_bank(Plot *plot, Section line)
{
	enum { TURN = 2 * INCH };
	const Board *board = &plot->position->scenario.board;
	Compass inward = board_toward_centre(board, plot->square);
	Waypoint link = way_out(board, plot->square, inward);
	Waypoint corner = {point_toward((Point){link.at.x, line.y}, inward, TURN), link.along};
	if (!plot->ground->way[inward]) {
		draw_approaches(plot, (Waypoint){{line.water.west - INCH / 2, line.y}, eastward}, inward);
		return;
	}
	draw_approaches(plot, corner, inward);
	way_draw(plot, plot->ground->way[inward], (Waypoint[]){corner, link}, 2);
}

/* Round one end of the high ground opposite, to the far road. */
static void draw_detour(Plot *plot, Way way, Section line, Compass side, int distance)
{
	Point along = side == SOUTH ? southward : northward;
	int y = line.y + (side == SOUTH ? distance : -distance);
	int foot = line.water.east + INCH;
	Waypoint course[] = {
		{{line.water.east, line.y}, eastward},
		{{foot, (2 * line.y + y) / 3}, point_add(along, (Point){SIDE / 4, 0})},
		{{(foot + line.road) / 2, y}, eastward},
		{{far_road_x(&plot->position->scenario.board, y), y}, eastward},
	};
	way_draw(plot, way, course, COUNT_OF(course));
}

static void draw_far_way(Plot *plot, Way way, Section line)
{
	enum { ROUND_HILL = 74, ROUND_RIDGE = 102, MERGE = INCH };
	const River *river = &plot->ground->river;
	int distance = river->far == SHORE_RIDGE ? ROUND_RIDGE : ROUND_HILL;
	if (river->track == TRACK_SPLITS)
		draw_detour(plot, way, line, NORTH, distance);
	if (river->track == TRACK_SPLITS || river->track == TRACK_ROUND_RIGHT) {
		draw_detour(plot, way, line, SOUTH, distance);
		return;
	}
	Point junction = {far_road_x(&plot->position->scenario.board, line.y + MERGE), line.y + MERGE};
	Waypoint course[] = {{{line.water.east, line.y}, eastward},
	                     {junction, point_add(eastward, southward)}};
	way_draw(plot, way, course, COUNT_OF(course));
}

static void draw_ford(Plot *plot, Section line)
{
	Point west = {line.water.west, line.y};
	Point east = {line.water.east, line.y};
	static const char *const coats[] = {"shallows", "stones"};
	for (size_t i = 0; i < COUNT_OF(coats); i++) {
		Pen pen = pen_down(coats[i], &plot->layers->layer[LAYER_WORKS]);
		pen_stroke(&pen, west, east);
		pen_up(&pen);
	}
	if (plot->ground->river.bars_guns)
		stamp("snag", point_between(west, east, 1, 2), NORTH, &plot->layers->layer[LAYER_WORKS]);
}

/* Planks and rails from an abutment to `reach`, which is east or west of it. */
static void draw_deck(Point abutment, int reach, Buffer *out)
{
	enum { HALF_WIDTH = 10, FLARE = 8 };
	static const char *const coats[] = {"deck", "planks"};
	for (size_t i = 0; i < COUNT_OF(coats); i++) {
		Pen pen = pen_down(coats[i], out);
		pen_stroke(&pen, abutment, (Point){reach, abutment.y});
		pen_up(&pen);
	}
	int landward = reach > abutment.x ? -FLARE : FLARE;
	Pen pen = pen_down("rails", out);
	for (int side = -1; side <= 1; side += 2) {
		int y = abutment.y + side * HALF_WIDTH;
		pen_stroke(&pen, (Point){abutment.x + landward, y + side * FLARE}, (Point){abutment.x, y});
		pen_line(&pen, (Point){reach, y});
	}
	pen_up(&pen);
}

static void draw_bridge(Plot *plot, Section line)
{
	enum { OVERHANG = 4, STUMP = 8 };
	Buffer *out = &plot->layers->layer[LAYER_WORKS];
	BridgeState state = plot->ground->river.state;
	Banks water = line.water;
	Point middle = {(water.west + water.east) / 2, line.y};
	draw_deck((Point){water.west - OVERHANG, line.y},
	          state == BURNT ? water.west + STUMP : middle.x, out);
	draw_deck((Point){water.east + OVERHANG, line.y},
	          state == BURNT ? water.east - STUMP : middle.x, out);
	if (state != STANDING)
		stamp(state == BURNT ? "piles" : "flames", middle, NORTH, out);
}

void crossing_draw(Plot *plot)
{
	const River *river = &plot->ground->river;
	Section line = section_of(plot);
	const Board *board = &plot->position->scenario.board;
	if (plot->ground->way[EAST] && !board_has_far_road(board)) {
		Waypoint landing = {{line.water.east, line.y}, eastward};
		way_draw(plot, plot->ground->way[EAST],
		         (Waypoint[]){landing, way_out(board, plot->square, EAST)}, 2);
	}
	if (!plot->ground->is_crossing) {
		draw_plain_bank(plot, line);
		return;
	}
	draw_clearing(plot, line);
	draw_approaches(plot, (Waypoint){{line.water.west, line.y}, eastward}, NO_COMPASS);
	if (board_has_far_road(&plot->position->scenario.board))
		draw_far_way(plot, river->state ? ROAD : TRAIL, line);
	draw_shore(plot, river->near, line.edge, line.water.west, line.y);
	draw_shore(plot, river->far, line.water.east, line.road, line.y);
	if (river->state)
		draw_bridge(plot, line);
	else
		draw_ford(plot, line);
}
