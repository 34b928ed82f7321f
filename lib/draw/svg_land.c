/* The ground of one square of the SVG map: its woods, ways, fields, hills and features. */
#include "draw/internal.h"

/* ---- Woods ---- */

void land_begin(Map *map)
{
	enum { STRAY = 6, ONE_GAP_IN = 7 };
	uint64_t key = key_of(map->square, FOR_TREES);
	map->tree_count = map->room.count = 0;
	map->summits[map->square] = map->centre;
	if (!map->ground->known)
		return;
	ink_wash("wash", map->box, key_of(map->square, FOR_TINT), &map->layer[LAYER_TINT]);
	for (int y = map->box.top + TREE_SPACING / 2; y < map->box.bottom; y += TREE_SPACING) {
		int stagger = (y / TREE_SPACING % 2 ? 3 : 1) * TREE_SPACING / 4;
		for (int x = map->box.left + stagger; x < map->box.right; x += TREE_SPACING) {
			key = rng_scramble(key);
			if (key % ONE_GAP_IN)
				map->trees[map->tree_count++] = point_wobble((Point){x, y}, key, STRAY);
		}
	}
}

void woods_fell(Map *map, Box box, bool is_oval)
{
	enum { CROWN_RADIUS = 8 };
	Point centre = box_centre(box), reach = box_half(box_grown(box, CROWN_RADIUS));
	int64_t rim = (int64_t)reach.x * reach.y;
	int kept = 0;
	for (int i = 0; i < map->tree_count; i++) {
		/* Each axis is stretched by the other's reach, which makes an oval a circle. */
		int64_t x = (int64_t)abs(map->trees[i].x - centre.x) * reach.y;
		int64_t y = (int64_t)abs(map->trees[i].y - centre.y) * reach.x;
		if (is_oval ? x * x + y * y >= rim * rim : x > rim || y > rim)
			map->trees[kept++] = map->trees[i];
	}
	map->tree_count = kept;
}

/*
 * A wood is a path with no line and a tree marked at each corner, which costs some six bytes a
 * tree. A tree's kind is a hash of where it stands, so it stays the same when others are felled.
 */
static void draw_woods(Map *map)
{
	static const char *const kinds[] = {"scrub", "ash", "oak"};
	Pen pens[COUNT_OF(kinds)] = {0};
	for (const Point *tree = map->trees; tree < map->trees + map->tree_count; tree++)
		pen_to(&pens[1 + wobble((uint64_t)tree->x, tree->y, 1)], *tree);
	for (size_t i = 0; i < COUNT_OF(kinds); i++)
		pen_ink(&pens[i], kinds[i], &map->layer[LAYER_WOODS]);
}

/*
 * ---- Ways ----
 * They cross each edge at one point, its gate, whose place and slant the squares on both sides
 * agree on. So they join up smoothly, though every square is drawn alone.
 */

/* How far a gate may lie from the middle of its edge; and its slant, as a drift in each RUN. */
enum { GATE_STRAY = 20, RUN = 100, GATE_SLANT = 34 };

/* A gate belongs to the square that is east or south of it. */
Waypoint way_gate(const Map *map, Compass edge, Passing passing)
{
	enum { CALM = 4, BANK_GATE = INCH };
	bool is_across = is_east_or_west(edge), is_own = edge == WEST || edge == NORTH;
	Square owner = is_own ? map->square : square_toward(map->square, edge);
	uint64_t key = key_of(owner, is_across ? FOR_WEST_GATE : FOR_NORTH_GATE);
	int calm = board_is_river(map->board, owner) ? CALM : 1;
	int stray = wobble(key, 0, GATE_STRAY / calm), slant = wobble(key, 1, GATE_SLANT / calm);
	if (map->is_river && !is_across) {
		/* Along the river, ways keep to the strip of near bank that is always dry. */
		stray = BANK_GATE - HALF_SIDE;
		slant = 0;
	}
	Point middle = point_toward(map->centre, edge, HALF_SIDE);
	Point along = is_across ? (Point){RUN, slant} : (Point){slant, RUN};
	return (Waypoint){point_toward(middle, is_across ? SOUTH : EAST, stray),
	                  is_own == (passing == INWARD) ? along : point_sub(ORIGIN, along)};
}

static Point cut_corner(Point corner, const Bend *bend, int cut)
{
	return point_toward(point_toward(corner, new_heading(bend), cut), bend->heading, -cut);
}

/* Ways turn, fork or end at a hub near the middle, where the first of them cuts its corner. */
Lattice ways_lattice(const Map *map)
{
	enum { STRAY = 7, CUT = 10, LANE = 32 };
	Point hub = point_wobble(map->centre, key_of(map->square, FOR_HUB), STRAY);
	hub = cut_corner(hub, map->ground->bends, CUT);
	return (Lattice){.x = {map->box.left, hub.x - LANE, hub.x, hub.x + LANE, map->box.right},
	                 .y = {map->box.top, hub.y - LANE, hub.y, hub.y + LANE, map->box.bottom}};
}

typedef struct {
	Point points[4];
} Bezier;

static Bezier curve_between(Waypoint from, Waypoint to)
{
	int handle = point_length(point_sub(to.at, from.at)) * 2 / 5;
	return (Bezier){{from.at, point_add(from.at, point_resize(from.along, handle)),
	                 point_sub(to.at, point_resize(to.along, handle)), to.at}};
}

/* De Casteljau's construction. */
static Point curve_point(Bezier curve, int part, int whole)
{
	for (size_t left = COUNT_OF(curve.points) - 1; left > 0; left--)
		for (size_t i = 0; i < left; i++)
			curve.points[i] = point_between(curve.points[i], curve.points[i + 1], part, whole);
	return curve.points[0];
}

/* A road is a pale line on a wider dark one. The dark lines have a lower layer, so roads merge. */
void way_draw(Map *map, Way way, bool is_seen, const Waypoint *points, int count)
{
	enum { CUTS = 12 };
	static const Point half_cut[] = {[TRAIL] = {8, 8}, [ROAD] = {12, 12}};
	Pen under = {0}, over = {0};
	pen_to(&under, points[0].at);
	for (int i = 1; i < count; i++) {
		Bezier curve = curve_between(points[i - 1], points[i]);
		pen_curve(&under, curve.points[1], curve.points[2], curve.points[3]);
		for (int cut = 0; cut <= CUTS; cut++) {
			Box box = box_round(curve_point(curve, cut, CUTS), half_cut[way]);
			woods_fell(map, box, true);
			room_take(&map->room, box);
		}
	}
	buffer_add(&over.path, buffer_span(&under.path));
	if (way == ROAD) {
		pen_ink(&under, is_seen ? "verge" : "verge-guess road-guess", &map->layer[LAYER_VERGES]);
		pen_ink(&over, is_seen ? "road" : "", &map->layer[LAYER_ROADS]);
	} else {
		pen_ink(&under, is_seen ? "cut" : "", &map->layer[LAYER_CLEARINGS]);
		pen_ink(&over, is_seen ? "trail" : "trail-guess", &map->layer[LAYER_TRAILS]);
	}
}

/* A course is drawn through its start, its middle and its end; the last two may be one. */
static void find_waypoints(const Map *map, const Course *course, Waypoint points[3])
{
	/* A later road keeps clear of the trail that is there. A trail picked up is made longer. */
	enum { LATER_CUT = 25, RUN_UP = 22 };
	const Point *first = course->points, *last = first + course->count - 1;
	Point middle = first[course->count / 2];
	if (course->bend && course->way == ROAD && course != map->sketch.courses)
		middle = cut_corner(middle, course->bend, LATER_CUT);
	Point along = point_resize(point_sub(first[1], *first), RUN_UP);
	Waypoint start = {point_sub(*first, along), along}, end = {*last, ORIGIN};
	points[0] = course->in ? way_gate(map, course->in, INWARD) : start;
	points[2] = course->out ? way_gate(map, course->out, OUTWARD) : end;
	points[1] = (Waypoint){middle, point_add(point_resize(point_sub(middle, points[0].at), RUN),
	                                         point_resize(point_sub(points[2].at, middle), RUN))};

	/* A way that is known from the start makes one curve with the first other that is as good. */
	const Way *known = map->ground->known_way;
	for (Compass edge = WEST; edge >= EAST && !course->bend && known[course->in]; edge--)
		if (edge != course->in && known[edge] >= course->way)
			points[1].along = point_sub(way_gate(map, edge, INWARD).at, points[0].at);
}

Point way_station(const Map *map, const Course *course, Passing passing)
{
	Waypoint points[3];
	find_waypoints(map, course, points);
	return curve_point(curve_between(points[passing], points[passing + 1]), 1, 2);
}

/* The river draws the ways on its own banks, once it has been seen. */
static void draw_ways(Map *map)
{
	enum { LEAD_LENGTH = 52 };
	Waypoint points[3] = {0};
	for (int i = 0; i < map->sketch.course_count; i++) {
		const Course *course = &map->sketch.courses[i];
		if (course->is_lead) {
			Waypoint gate = way_gate(map, course->in, INWARD);
			Point end = point_add(gate.at, point_resize(gate.along, LEAD_LENGTH));
			way_draw(map, course->way, false, (Waypoint[]){gate, {end, gate.along}}, 2);
		} else if (course->out && !course->bend) {
			/* A branch forks from the middle of the way before it. */
			Waypoint end = way_gate(map, course->out, OUTWARD);
			Waypoint fork = {points[1].at,
			                 point_add(point_resize(points[1].along, RUN), end.along)};
			way_draw(map, course->way, true, (Waypoint[]){fork, end}, 2);
		} else if (!map->is_river) {
			find_waypoints(map, course, points);
			way_draw(map, course->way, true, points, min_int(course->count, 3));
		}
	}
}

/* ---- Fields and hills ---- */

static uint64_t key_at(Point point)
{
	return rng_mix(rng_mix(FOR_SCENERY, (uint64_t)point.x), (uint64_t)point.y);
}

/* Rows across the four-sided patch, from its first side to its third. */
static void draw_rows(const Point patch[CORNERS], const char *style, Buffer *out)
{
	enum { SPACING = 6, HEADLAND = 4 };
	int strips = point_length(point_sub(patch[1], patch[0])) / SPACING;
	Pen pen = {0};
	for (int i = 1; i < strips; i++) {
		Point from = point_between(patch[0], patch[1], i, strips);
		Point to = point_between(patch[3], patch[2], i, strips);
		Point headland = point_resize(point_sub(to, from), HEADLAND);
		pen_stroke(&pen, point_add(from, headland), point_sub(to, headland));
	}
	pen_ink(&pen, style, out);
}

/* The corners are askew, but stay in the box. Part is ploughed one way, the rest sown the other. */
void field_draw(Map *map, Scenery field, Siting siting)
{
	enum { VERGE = 2, ASKEW = 4, PLOUGHED_PERCENT = 55 };
	Box box;
	siting.margin = VERGE;
	if (!room_fit(&map->room, field, siting, &box))
		return;

	Buffer *out = &map->layer[LAYER_FIELDS];
	uint64_t key = key_at(box_centre(box));
	Box inside = box_grown(box, -ASKEW);
	Point corners[CORNERS];
	for (int i = 0; i < CORNERS; i++)
		corners[i] = point_wobble(box_corner(inside, i), rng_mix(key, i), ASKEW);
	Pen pen = {0};
	for (int i = 0; i <= CORNERS; i++)
		pen_to(&pen, corners[(i + CORNERS - 1) % CORNERS]);
	pen_ink(&pen, "field posts", out);

	int long_side = (box.bottom - box.top > box.right - box.left) + 2 * (int)(key % 2);
	int ploughed = PLOUGHED_PERCENT + wobble(key, 0, 2 * ASKEW);
	Point a = corners[long_side], b = corners[(long_side + 1) % CORNERS];
	Point c = corners[(long_side + 2) % CORNERS], d = corners[(long_side + 3) % CORNERS];
	Point near = point_between(a, b, ploughed, 100), far = point_between(d, c, ploughed, 100);
	draw_rows((Point[]){near, far, d, a}, "furrows", out);
	draw_rows((Point[]){near, b, c, far}, "crops", out);
	woods_fell(map, inside, false);
	room_take(&map->room, box);
}

/* A broad ring stroked in very short dashes looks like hachures: lines that run down the slope. */
void hill_draw(Map *map, Box box)
{
	enum { BARE_PERCENT = 84 };
	static const struct {
		const char *style;
		int percent;
	} rings[] = {{"foot", 100},   {"skirts", 92}, {"slopes", 70}, {"contour", 81},
	             {"contour", 58}, {"brow", 48},   {"summit", 36}};
	Point centre = box_centre(box), half = box_half(box);
	for (size_t i = 0; i < COUNT_OF(rings); i++)
		ink_oval(rings[i].style, box_round(centre, point_scale(half, rings[i].percent, 100)),
		         key_at(centre), &map->layer[LAYER_HILLS]);
	woods_fell(map, box_round(centre, point_scale(half, BARE_PERCENT, 100)), true);
	room_take(&map->room, box);
	map->summits[map->square] = centre;
}

/*
 * With a whole side of the square to itself, it lies along its way. Inside a turn or a fork, or
 * among earlier ways, it has a corner.
 */
static void draw_scenery(Map *map, Scenery scenery)
{
	enum { GAP = 10, LEEWAY = 24, HILL_FOOT = 10 };
	static const Point fields[] = {{84, 84}, {120, 80}}, hills[] = {{104, 100}, {152, 96}};
	const Bend *bend = scenery.bend;
	Compass away = scenery.away;
	bool is_roomy =
		!map->ground->way[away] &&
		(!bend || (bend == map->ground->bends && away != compass_opposite(bend->heading)));
	if (is_roomy)
		scenery.side = point_toward(ORIGIN, away, 1);
	Point size = (scenery.symbol == SYM_HILL ? hills : fields)[is_roomy];
	uint64_t key = rng_mix(key_of(map->square, FOR_SCENERY), away);
	int leeway = is_roomy ? LEEWAY : LEEWAY / 4; /* so that no two squares are alike */
	size.x += wobble(key, 0, leeway);
	scenery.from = point_toward(scenery.from, compass_left(away), wobble(key, 1, leeway));

	/* A way may run over the foot of a hill. Unlike those by the river, it is wooded. */
	Siting siting = {is_east_or_west(away) ? (Point){size.y, size.x} : size, GAP, -HILL_FOOT, 0,
	                 map->box};
	Box box;
	if (scenery.symbol == SYM_FIELD) {
		field_draw(map, scenery, siting);
	} else if (room_fit(&map->room, scenery, siting, &box)) {
		hill_draw(map, box);
		stamp("copse", box_centre(box), NORTH, &map->layer[LAYER_WOODS]);
	}
}

/*
 * ---- Villages, marshes and the like ----
 * Each is a scatter of small symbols on the free spots of a grid, those nearest the middle of the
 * square first, so that it fits round whatever is there already.
 */

typedef struct {
	const char *ground;           /* the style of the patch under each symbol */
	const char *first, *usual[2]; /* the symbols */
	Point spacing, half_size;
	int stray;     /* from the grid */
	int most;      /* symbols */
	bool encloses; /* they keep to the boundaries of meadows, which fill the square */
} Scatter;

static const Scatter scatters[WORKS_SYMBOL + 1] = {
	[VILLAGE_SYMBOL] = {"clearing", "church", {"house", "barn"}, {34, 30}, {12, 10}, 3, 15, false},
	[MARSH_SYMBOL] = {"bog", "reeds", {"reeds", "pool"}, {30, 21}, {8, 6}, 3, 44, false},
	[HEDGE_SYMBOL] = {"meadow", "bush", {"bush", "bush"}, {12, 12}, {3, 3}, 2, 400, true},
	[MINES_SYMBOL] = {"mined", "warning", {"mine", "mine"}, {24, 24}, {7, 7}, 0, 26, false},
	[WORKS_SYMBOL] = {"clearing", "redan", {"redan", "redan"}, {92, 38}, {10, 14}, 0, 5, false},
};

enum { MOST_SPOTS = 400 };

typedef struct {
	Point at;
	int distance; /* from the middle, and a little more by chance, to make the outline ragged */
} Spot;

/* No two spots compare equal, so every qsort gives the same order. */
static int by_distance(const void *left, const void *right)
{
	const Spot *a = left, *b = right;
	if (a->distance != b->distance)
		return a->distance - b->distance;
	return a->at.y != b->at.y ? a->at.y - b->at.y : a->at.x - b->at.x;
}

/* Two lines run across the square, and in each of the three bands a pair of lines run down. */
static bool is_on_boundary(uint64_t key, int column, int row)
{
	enum { FIRST_ROW = 4, SECOND_ROW = 13, FIRST_COLUMN = 4, SECOND_COLUMN = 14, STRAY = 2 };
	int upper = FIRST_ROW + wobble(key, 'n', 1), lower = SECOND_ROW + wobble(key, 's', 1);
	int band = (row > upper) + (row > lower);
	return row == upper || row == lower || column == FIRST_COLUMN + wobble(key, band, STRAY) ||
	       column == SECOND_COLUMN + wobble(key, -1 - band, STRAY);
}

static int find_spots(const Map *map, const Scatter *scatter, uint64_t key, Spot spots[MOST_SPOTS])
{
	enum { MARGIN = 4, RAGGED = 14 };
	Point reach = {(HALF_SIDE - MARGIN - scatter->half_size.x) / scatter->spacing.x,
	               (HALF_SIDE - MARGIN - scatter->half_size.y) / scatter->spacing.y};
	uint64_t pattern = key;
	int count = 0;
	for (int row = 0; row <= 2 * reach.y; row++) {
		bool is_staggered = scatter->stray && !scatter->encloses && row % 2;
		for (int column = 0; column <= 2 * reach.x - is_staggered && count < MOST_SPOTS; column++) {
			key = rng_scramble(key);
			Point off = {(column - reach.x) * scatter->spacing.x +
			                 is_staggered * scatter->spacing.x / 2,
			             (row - reach.y) * scatter->spacing.y};
			Point at = point_wobble(point_add(map->centre, off), key, scatter->stray);
			if ((!scatter->encloses || is_on_boundary(pattern, column, row)) &&
			    !room_overlap(&map->room, box_round(at, scatter->half_size)))
				spots[count++] = (Spot){at, point_length(off) + wobble(key, 0, RAGGED)};
		}
	}
	qsort(spots, (size_t)count, sizeof(Spot), by_distance);
	return min_int(count, scatter->most);
}

static void draw_scatter(Map *map, FeatureSymbol symbol)
{
	enum { SPREAD = 13 };
	const Scatter *scatter = &scatters[symbol];
	Buffer *clearings = &map->layer[LAYER_CLEARINGS];
	uint64_t key = rng_mix(key_of(map->square, FOR_FEATURE), symbol);
	Spot spots[MOST_SPOTS];
	spots[0].at = map->centre;
	int count = max_int(find_spots(map, scatter, key, spots), 1);
	if (scatter->encloses && map->ground->known) {
		Box meadow = box_round(map->centre, (Point){HALF_SIDE, HALF_SIDE});
		ink_box(scatter->ground, meadow, clearings);
		woods_fell(map, meadow, false);
	}
	for (int i = 0; i < count; i++) {
		Box box = box_round(spots[i].at, scatter->half_size);
		const char *name = i ? scatter->usual[wobble(key, i, 1) > 0] : scatter->first;
		stamp(name, spots[i].at, NORTH, &map->layer[LAYER_WORKS]);
		room_take(&map->room, box);
		if (!scatter->encloses) {
			buffer_printf(clearings, "<ellipse class='%s' cx='%d' cy='%d' rx='%d' ry='%d'/>",
			              scatter->ground, spots[i].at.x, spots[i].at.y,
			              scatter->half_size.x + SPREAD, scatter->half_size.y + SPREAD);
			woods_fell(map, box_grown(box, SPREAD), true);
		}
	}
}

void land_finish(Map *map)
{
	Sketch *sketch = &map->sketch;
	bool has[FEATURE_SYMBOL_SLOTS] = {false};
	for (int i = 0; i < sketch->feature_count; i++)
		has[sketch->features[i]->symbol] = true;

	/* A feature that is a hill or a field is drawn as two, north and south. */
	for (FeatureSymbol symbol = HILL_SYMBOL; symbol <= FIELD_SYMBOL; symbol++)
		for (Compass away = SOUTH; has[symbol] && away <= NORTH; away++)
			sketch_add_scenery(sketch,
			                   (Scenery){feature_glyph(symbol), .away = away, .from = map->centre,
			                             .side = point_toward((Point){1, 0}, away, 1)});
	draw_ways(map);
	for (int i = 0; i < sketch->scenery_count; i++)
		if (sketch->scenery[i].first == i)
			draw_scenery(map, sketch->scenery[i]);

	/* In the order of their symbols, so that a village has its pick of the ground. */
	for (FeatureSymbol symbol = VILLAGE_SYMBOL; symbol <= WORKS_SYMBOL; symbol++)
		if (has[symbol])
			draw_scatter(map, symbol);
	draw_woods(map);
}
