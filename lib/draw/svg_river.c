/*
 * The river, its crossings and the road beyond it. In the middle of a row that has been measured
 * the banks lie just where the dice put them; from there they ease toward the next such row, with a
 * meander. River and road run the length of the board, so unseen reaches are in broken lines.
 */
#include "draw/internal.h"

/* From the column's west edge. Measures beyond these would leave no bank to stand on. */
enum { WESTMOST = 2 * INCH, EASTMOST = SIDE, NARROWEST = INCH };
enum { GUESSED_OFFSET = 4 * INCH, GUESSED_WIDTH = 3 * INCH, FAR_ROAD_X = SIDE + 2 * INCH };

/* From `from` to `to`, level at both ends: the smoothstep curve. */
static int ease(int from, int to, int part, int whole)
{
	int64_t rise = (int64_t)(to - from) * part * part * (3 * whole - 2 * part);
	return from + (int)(rise / whole / whole / whole);
}

/* The row whose middle is at y, or next north of it. */
static int row_above(int y)
{
	return (y + HALF_SIDE) / SIDE;
}

/* A meander: zero in the middle of a row, and greatest at its edges, east and west by turns. */
static int sway(int y, Purpose purpose, int most)
{
	int edge = row_above(y);
	int swing = most * 2 / 3 + wobble(key_of(edge, purpose), 0, most / 3);
	return ease(edge % 2 ? swing : -swing, 0, abs(y - edge * SIDE), HALF_SIDE);
}

static Banks within_bounds(int west, int east)
{
	int width = min_int(max_int(east - west, NARROWEST), EASTMOST - WESTMOST);
	west = min_int(max_int(west, WESTMOST), EASTMOST - width);
	return (Banks){west, west + width};
}

/* The nearest measured row from this one on, in the direction of `step`; or 0. Sets its banks. */
static int measured_row(const Map *map, int row, int step, Banks *banks)
{
	for (; row >= 1 && row <= map->board->rows; row += step) {
		const River *river = &map->position->ground[board_river_square(map->board, row)].river;
		if (river->offset.given && river->width.given) {
			int west = river->offset.value * INCH;
			*banks = within_bounds(west, west + river->width.value * INCH);
			return row;
		}
	}
	return 0;
}

static Banks course_at(const Map *map, int y)
{
	Banks from = {GUESSED_OFFSET, GUESSED_OFFSET + GUESSED_WIDTH}, to = from;
	int above = measured_row(map, row_above(y), -1, &from);
	int below = measured_row(map, row_above(y) + 1, 1, &to);
	if (!above || !below)
		return above ? from : to;
	int part = y + HALF_SIDE - above * SIDE, whole = (below - above) * SIDE;
	return (Banks){ease(from.west, to.west, part, whole), ease(from.east, to.east, part, whole)};
}

static Banks banks_at(const Map *map, int y)
{
	enum { MEANDER = 22, RAGGED = 3 };
	Banks banks = course_at(map, y);
	int shift = sway(y, FOR_MEANDER, MEANDER);
	int ragged = y % SIDE == HALF_SIDE ? 0 : RAGGED;
	banks = within_bounds(banks.west + shift + wobble(FOR_WEST_BANK, y, ragged),
	                      banks.east + shift + wobble(FOR_EAST_BANK, y, ragged));

	/* In mid-board there is no apron, so the far bank must be left within the square. */
	int east = min_int(banks.east, board_has_far_road(map->board) ? EASTMOST : SIDE - APRON);
	return (Banks){map->box.left + min_int(banks.west, east - NARROWEST), map->box.left + east};
}

int far_road_x(const Board *board, int y)
{
	enum { WANDER = 10 };
	int west = (board->river_column - 1) * SIDE;
	return west +
	       (board_has_far_road(board) ? FAR_ROAD_X + sway(y, FOR_FAR_ROAD, WANDER) : SIDE - INCH);
}

/* The water is barred in bands from north to south, each at its widest. */
void river_measure(Map *map)
{
	map->banks = banks_at(map, map->centre.y);
	for (int top = map->box.top; top < map->box.bottom; top += INCH) {
		Banks upper = banks_at(map, top), lower = banks_at(map, top + INCH);
		Box band = {min_int(upper.west, lower.west), top, max_int(upper.east, lower.east),
		            top + INCH};
		room_take(&map->water, band);
		room_take(&map->off_bank[NEAR_BANK], (Box){band.left, top, map->box.right, band.bottom});
		room_take(&map->off_bank[FAR_BANK], (Box){map->box.left, top, band.right, band.bottom});
	}
}

/* A square's stretch of the river has a point beyond each end, to steer by. */
enum { SPANS = 6, SPAN_LENGTH = SIDE / SPANS, STRETCH_POINTS = SPANS + 3 };

/* A line at some share of the river's width, from north to south or back. */
static void follow(Pen *pen, const Map *map, int percent, bool is_back)
{
	Point line[STRETCH_POINTS];
	for (int i = 0; i < STRETCH_POINTS; i++) {
		int y = map->box.top + (is_back ? SPANS + 1 - i : i - 1) * SPAN_LENGTH;
		Banks banks = banks_at(map, y);
		line[i] = point_between((Point){banks.west, y}, (Point){banks.east, y}, percent, 100);
	}
	pen->is_down = is_back;
	pen_spline(pen, line, STRETCH_POINTS);
}

static void draw_water(Map *map)
{
	static const int water_lines[] = {7, 17, 32, 68, 83, 93};
	Buffer *out = &map->layer[LAYER_WATER];
	bool known = map->ground->known;
	Pen pen = {0};
	follow(&pen, map, 0, false);
	follow(&pen, map, 100, true);
	pen_ink(&pen, known ? "water" : "water-guess", out);
	for (size_t i = 0; known && i < COUNT_OF(water_lines); i++)
		follow(&pen, map, water_lines[i], false);
	pen_ink(&pen, "water-lines", out);
	follow(&pen, map, 0, false);
	follow(&pen, map, 100, false);
	pen_ink(&pen, known ? "bank" : "bank-guess", out);
	for (int i = 0; i < map->water.count; i++) {
		room_take(&map->room, map->water.taken[i]);
		woods_fell(map, map->water.taken[i], false);
	}
}

/* ---- The ways on its banks ---- */

static const Point eastward = {SIDE, 0}, southward = {0, SIDE};

static Point on_far_road(const Map *map, int y)
{
	return (Point){far_road_x(map->board, y), y};
}

static Waypoint landing(const Map *map, Bank bank)
{
	return (Waypoint){{bank == FAR_BANK ? map->banks.east : map->banks.west, map->centre.y},
	                  eastward};
}

static void draw_far_road(Map *map)
{
	Point top = on_far_road(map, map->box.top), bottom = on_far_road(map, map->box.bottom);
	Waypoint middle = {on_far_road(map, map->centre.y), point_sub(bottom, top)};
	way_draw(map, ROAD, map->ground->known,
	         (Waypoint[]){{top, southward}, middle, {bottom, southward}}, 3);
}

/*
 * Every way on the near bank runs to the landing. With nothing to cross by, they turn along the
 * bank to the link road, or stop short of the water.
 */
static void draw_approaches(Map *map)
{
	enum { TURN = 2 * INCH };
	const Way *ways = map->ground->way;
	Compass link =
		map->ground->is_crossing ? NO_COMPASS : board_toward_centre(map->board, map->square);
	Waypoint junction = landing(map, NEAR_BANK);
	if (ways[link]) {
		Waypoint gate = way_gate(map, link, OUTWARD);
		junction = (Waypoint){point_toward(gate.at, link, TURN - HALF_SIDE), gate.along};
		way_draw(map, ways[link], true, (Waypoint[]){junction, gate}, 2);
	} else if (link) {
		junction.at.x -= HALF_INCH;
	}
	for (Compass edge = SOUTH; edge <= WEST; edge++)
		if (ways[edge] && edge != link)
			way_draw(map, ways[edge], true, (Waypoint[]){way_gate(map, edge, INWARD), junction}, 2);
}

/* Round one end of the high ground opposite, to the far road. `side` is -1 for north, or 1. */
static void draw_detour(Map *map, Way way, int side)
{
	enum { ROUND_HILL = 74, ROUND_RIDGE = 102 };
	int y = map->centre.y, foot = map->banks.east + INCH;
	int aside = side * (map->ground->river.far == SHORE_RIDGE ? ROUND_RIDGE : ROUND_HILL);
	Waypoint course[] = {
		landing(map, FAR_BANK),
		{{foot, y + aside / 3}, {SIDE / 4, side * SIDE}},
		{{(foot + far_road_x(map->board, y)) / 2, y + aside}, eastward},
		{on_far_road(map, y + aside), eastward},
	};
	way_draw(map, way, true, course, COUNT_OF(course));
}

static void draw_far_way(Map *map, const River *river)
{
	Way way = river->state ? ROAD : TRAIL;
	Waypoint junction = {on_far_road(map, map->centre.y + INCH), point_add(eastward, southward)};
	if (river->track == TRACK_SPLITS)
		draw_detour(map, way, -1);
	if (river->track >= TRACK_ROUND_RIGHT)
		draw_detour(map, way, 1);
	else
		way_draw(map, way, true, (Waypoint[]){landing(map, FAR_BANK), junction}, 2);
}

/* ---- The crossing ---- */

static void draw_clearing(Map *map, const River *river)
{
	enum { OPEN_INCHES = 3, HALF_LENGTH = 4 * INCH };
	int near = river->near == SHORE_OPEN ? OPEN_INCHES : river->clear.value;
	int far = river->far && river->far != SHORE_FIELD ? SQUARE_INCHES : river->clear.value;
	int y = map->centre.y;
	Box box = {max_int(map->banks.west - near * INCH, map->box.left + HALF_INCH), y - HALF_LENGTH,
	           min_int(map->banks.east + far * INCH, far_road_x(map->board, y)), y + HALF_LENGTH};
	if (near || far) {
		ink_oval("clearing", box, key_of(map->square, FOR_CLEARING), &map->layer[LAYER_CLEARINGS]);
		woods_fell(map, box, true);
	}
}

/* What stands on one bank, between two values of x. */
static void draw_shore(Map *map, Shore shore, int west, int east)
{
	enum { FIELD_GAP = 16, FIELD_DEPTH = 72, HILL_RADIUS = 54, RIDGE_LENGTH = 84 };
	enum { SET_BACK = 22, SLIMMEST = 10, RIDGE_BREADTH = 36 };
	Box bank = {west, map->box.top, east, map->box.bottom};
	Point middle = box_centre(bank);
	int half = max_int(box_half(bank).x - SET_BACK, SLIMMEST);
	Siting siting = {{2 * half + INCH, FIELD_DEPTH}, FIELD_GAP, .within = bank};
	for (Compass away = SOUTH; shore == SHORE_FIELD && away <= NORTH; away++) {
		Scenery field = {.away = away, .from = middle, .side = point_toward(ORIGIN, away, 1)};
		field_draw(map, field, siting);
	}
	if (shore == SHORE_HILL)
		hill_draw(map, box_round(middle, (Point){min_int(half, HILL_RADIUS), HILL_RADIUS}));
	else if (shore == SHORE_RIDGE)
		hill_draw(map, box_round(middle, (Point){min_int(half, RIDGE_BREADTH), RIDGE_LENGTH}));
}

/* Planks and rails, from the water's edge on one side out over it. */
static void draw_deck(Point edge, Compass side, int length, Buffer *out)
{
	enum { OVERHANG = 4, HALF_WIDTH = 10, FLARE = 8 };
	Point abutment = point_toward(edge, side, OVERHANG), end = point_toward(edge, side, -length);
	ink_line("deck planks", abutment, end, out);
	Pen pen = {0};
	for (Compass rail = SOUTH; rail <= NORTH; rail++) {
		Point post = point_toward(abutment, rail, HALF_WIDTH);
		pen_stroke(&pen, point_toward(point_toward(post, side, FLARE), rail, FLARE), post);
		pen_to(&pen, point_toward(end, rail, HALF_WIDTH));
	}
	pen_ink(&pen, "rails", out);
}

static void draw_crossing(Map *map, const River *river)
{
	enum { STUMP = 8 };
	static const char *const troubles[SYMBOL_COUNT] = {
		[SYM_NO_GUNS] = "snag", [SYM_FIRE] = "flames", [SYM_BURNT] = "piles"};
	Buffer *out = &map->layer[LAYER_WORKS];
	Point west = landing(map, NEAR_BANK).at, east = landing(map, FAR_BANK).at;
	draw_shore(map, river->near, map->box.left, west.x);
	draw_shore(map, river->far, east.x, far_road_x(map->board, east.y));
	if (river->state) {
		int length = river->state == BURNT ? STUMP : (east.x - west.x + 1) / 2;
		draw_deck(west, WEST, length, out);
		draw_deck(east, EAST, length, out);
	} else {
		ink_line("shallows stones", west, east, out);
	}
	if (troubles[crossing_glyph(river)])
		stamp(troubles[crossing_glyph(river)], point_between(west, east, 1, 2), NORTH, out);
}

void river_draw(Map *map)
{
	const Ground *ground = map->ground;
	bool has_far_road = board_has_far_road(map->board);
	draw_water(map);
	if (has_far_road)
		draw_far_road(map);
	if (!ground->known)
		return;
	draw_clearing(map, &ground->river);
	draw_approaches(map);
	if (has_far_road && ground->is_crossing)
		draw_far_way(map, &ground->river);
	if (!has_far_road && ground->way[EAST])
		way_draw(map, ground->way[EAST], true,
		         (Waypoint[]){landing(map, FAR_BANK), way_gate(map, EAST, OUTWARD)}, 2);
	if (ground->is_crossing)
		draw_crossing(map, &ground->river);
}
