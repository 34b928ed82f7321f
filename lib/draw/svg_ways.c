/*
 * Roads and trails. Ways cross each edge at one point, its gate, whose place and slant the squares
 * on both sides agree on. So they join up smoothly, though every square is drawn alone.
 */
#include "draw/svg.h"

/* How far an edge's gate may lie from its middle; and its slant, as a drift in each RUN. */
enum { GATE_STRAY = 20, RUN = 100, GATE_SLANT = 34 };

/* Along the river, ways keep to the strip of near bank that is always dry. */
enum { BANK_GATE = INCH };

/* How far to each side of a way the trees are felled. */
static const int half_cut[] = {[TRAIL] = 8, [ROAD] = 12};

static Waypoint reversed(Waypoint point)
{
	return (Waypoint){point.at, {-point.along.x, -point.along.y}};
}

static Waypoint west_gate(const Board *board, Square square)
{
	uint64_t key = square_key(square, FOR_WEST_GATE);
	int calm = board_is_river(board, square) ? 4 : 1;
	Point at =
		point_add(square_centre(square), (Point){-HALF_SIDE, wobble(key, 0, GATE_STRAY / calm)});
	return (Waypoint){at, {RUN, wobble(key, 1, GATE_SLANT / calm)}};
}

static Waypoint north_gate(const Board *board, Square square)
{
	uint64_t key = square_key(square, FOR_NORTH_GATE);
	Point middle = point_toward(square_centre(square), NORTH, HALF_SIDE);
	if (board_is_river(board, square))
		return (Waypoint){point_toward(middle, WEST, HALF_SIDE - BANK_GATE), {0, RUN}};
	return (Waypoint){point_toward(middle, EAST, wobble(key, 0, GATE_STRAY)),
	                  {wobble(key, 1, GATE_SLANT), RUN}};
}

Waypoint way_in(const Board *board, Square square, Compass edge)
{
	switch (edge) {
	case WEST:
		return west_gate(board, square);
	case EAST:
		return reversed(west_gate(board, square_toward(square, EAST)));
	case NORTH:
		return north_gate(board, square);
	default:
		return reversed(north_gate(board, square_toward(square, SOUTH)));
	}
}

Waypoint way_out(const Board *board, Square square, Compass edge)
{
	return reversed(way_in(board, square, edge));
}

typedef struct {
	Point from, leave, approach, to;
} Curve;

static Curve curve_between(Waypoint from, Waypoint to)
{
	int handle = point_length(point_sub(to.at, from.at)) * 2 / 5;
	return (Curve){from.at, point_add(from.at, point_resize(from.along, handle)),
	               point_sub(to.at, point_resize(to.along, handle)), to.at};
}

/* De Casteljau's construction. */
static Point curve_point(Curve curve, int part, int whole)
{
	Point points[] = {curve.from, curve.leave, curve.approach, curve.to};
	for (size_t left = COUNT_OF(points) - 1; left > 0; left--)
		for (size_t i = 0; i < left; i++)
			points[i] = point_between(points[i], points[i + 1], part, whole);
	return points[0];
}

static void trace(Plot *plot, Layer layer, const char *style, const Waypoint *points, int count)
{
	Pen pen = pen_down(style, &plot->layers->layer[layer]);
	pen_move(&pen, points[0].at);
	for (int i = 1; i < count; i++) {
		Curve curve = curve_between(points[i - 1], points[i]);
		pen_curve(&pen, curve.leave, curve.approach, curve.to);
	}
	pen_up(&pen);
}

static void cut_through_woods(Plot *plot, Curve curve, int half_width)
{
	enum { CUTS = 12 };
	for (int i = 0; i <= CUTS; i++) {
		Point at = curve_point(curve, i, CUTS);
		woods_fell(plot, (Oval){at, {half_width, half_width}});
		plot_take(plot, (Box){at.x - half_width, at.y - half_width, at.x + half_width,
		                      at.y + half_width});
	}
}

/* A road is a pale line on a wider dark one. The dark lines have a lower layer, so roads merge. */
void way_draw(Plot *plot, Way way, const Waypoint *points, int count)
{
	if (way == ROAD) {
		trace(plot, LAYER_VERGES, "verge", points, count);
		trace(plot, LAYER_ROADS, "road", points, count);
	} else {
		trace(plot, LAYER_CLEARINGS, "cut", points, count);
		trace(plot, LAYER_TRAILS, "trail", points, count);
	}
	for (int i = 1; i < count; i++)
		cut_through_woods(plot, curve_between(points[i - 1], points[i]), half_cut[way]);
}

/* A way that is known to be there, and that nobody has seen. */
void way_sketch(Plot *plot, Way way, const Waypoint *points, int count)
{
	if (way == ROAD) {
		trace(plot, LAYER_VERGES, "verge-guess", points, count);
		trace(plot, LAYER_VERGES, "road-guess", points, count);
	} else {
		trace(plot, LAYER_TRAILS, "trail-guess", points, count);
	}
	for (int i = 1; i < count; i++)
		cut_through_woods(plot, curve_between(points[i - 1], points[i]), half_cut[way]);
}

/*
 * The hub is the point near the middle of the square where a way turns, forks or ends. The first
 * way cuts its corner a little. A later one keeps clear of it, to run alongside.
 */
Point bend_hub(const Ground *ground, Square square, int index)
{
	enum { STRAY = 7, CORNER_CUT = 10, ALONGSIDE_GAP = 22 };
	const Bend *bend = &ground->bends[index];
	Compass own = bend->exits.own;
	Point hub = point_wobble(square_centre(square), square_key(square, FOR_HUB), STRAY);
	if (own && own != bend->heading) {
		int cut = index ? ALONGSIDE_GAP + 3 * index : CORNER_CUT;
		return point_toward(point_toward(hub, own, cut), bend->heading, -cut);
	}
	if (!index || !own)
		return point_toward(hub, bend->heading, index ? -3 * ALONGSIDE_GAP : 0);
	return point_toward(hub, compass_left(own), index % 2 ? ALONGSIDE_GAP : -ALONGSIDE_GAP);
}

static Waypoint bend_start(const Board *board, Square square, const Bend *bend, Point hub)
{
	enum { PICKED_UP_RUN = 54 };
	if (!bend->picked_up)
		return way_in(board, square, compass_opposite(bend->heading));
	Point start = point_toward(hub, bend->heading, -PICKED_UP_RUN);
	return (Waypoint){start, point_sub(hub, start)};
}

/* A way through a square: its start, its hub and, unless it ends there, its exit. */
typedef struct {
	int count;
	Waypoint points[3];
} Course;

static Course course_of(const Position *position, Square square, int index)
{
	const Bend *bend = &position->ground[square].bends[index];
	Point hub = bend_hub(&position->ground[square], square, index);
	Waypoint start = bend_start(&position->scenario.board, square, bend, hub);
	Point inward = point_resize(point_sub(hub, start.at), RUN);
	if (!bend->exits.own)
		return (Course){2, {start, {hub, inward}}};
	Waypoint end = way_out(&position->scenario.board, square, bend->exits.own);
	Point onward = point_resize(point_sub(end.at, hub), RUN);
	return (Course){3, {start, {hub, point_add(inward, onward)}, end}};
}

Point bend_station(const Position *position, Square square, int index, Leg leg)
{
	Course course = course_of(position, square, index);
	if ((int)leg + 1 == course.count)
		return course.points[leg].at;
	return curve_point(curve_between(course.points[leg], course.points[leg + 1]), 1, 2);
}

static void draw_bend(Plot *plot, int index)
{
	const Bend *bend = &plot->ground->bends[index];
	Course course = course_of(plot->position, plot->square, index);
	int first = plot->obstacle_count;
	way_draw(plot, bend->way, course.points, course.count);
	for (int i = first; !bend->exits.own && i < plot->obstacle_count; i++)
		plot->obstacles[i].dead_end = bend;
	if (bend->exits.branch) {
		Waypoint fork = course.points[1];
		Waypoint end = way_out(&plot->position->scenario.board, plot->square, bend->exits.branch);
		fork.along = point_add(point_resize(fork.along, RUN), end.along);
		way_draw(plot, TRAIL, (Waypoint[]){fork, end}, 2);
	}
}

static void draw_joining_trail(Plot *plot, Compass edge)
{
	Waypoint start = way_in(&plot->position->scenario.board, plot->square, edge);
	Point hub = plot->ground->bend_count ? bend_hub(plot->ground, plot->square, 0)
	                                     : square_centre(plot->square);
	way_draw(plot, TRAIL, (Waypoint[]){start, {hub, point_sub(hub, start.at)}}, 2);
}

/* The first two legs make one curve, and any others branch from its middle. */
static void draw_known_ways(Plot *plot)
{
	const Board *board = &plot->position->scenario.board;
	const Way *ways = plot->ground->known_way;
	Compass edges[WEST];
	int count = 0;
	for (Way way = ROAD; way >= TRAIL; way--)
		for (Compass edge = EAST; edge <= WEST; edge++)
			if (ways[edge] == way)
				edges[count++] = edge;

	Point hub =
		point_wobble(square_centre(plot->square), square_key(plot->square, FOR_HUB), INCH / 3);
	for (int i = 0; i < count; i++) {
		Waypoint gate = way_in(board, plot->square, edges[i]);
		Point toward = i < 2 && count > 1 ? way_in(board, plot->square, edges[1 - i]).at : hub;
		way_draw(plot, ways[edges[i]], (Waypoint[]){gate, {hub, point_sub(toward, gate.at)}}, 2);
	}
}

void ways_draw_bends(Plot *plot)
{
	draw_known_ways(plot);
	for (int i = 0; i < plot->ground->bend_count; i++)
		draw_bend(plot, i);
	for (Compass edge = EAST; edge <= WEST; edge++)
		if (plot->ground->joined[edge])
			draw_joining_trail(plot, edge);
}

/* A way that comes over an edge, and has not been rolled on this side, is sketched a short way. */
void ways_draw_leads(Plot *plot)
{
	enum { LEAD_LENGTH = 52 };
	for (Compass edge = EAST; edge <= WEST; edge++) {
		Way way = plot->ground->way[edge];
		if (!way || plot->ground->drawn[edge] || plot->ground->known_way[edge])
			continue;
		Waypoint gate = way_in(&plot->position->scenario.board, plot->square, edge);
		Point end = point_add(gate.at, point_resize(gate.along, LEAD_LENGTH));
		Waypoint lead[] = {gate, {end, gate.along}};
		way_sketch(plot, way, lead, 2);
	}
}
