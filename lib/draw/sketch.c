#include "draw/sketch.h"

static const Point centre = {MIDDLE, MIDDLE};

/* The lanes make a ring. Its stops run clockwise, and the even ones face an edge. */
enum { RING_STOPS = 8 };
static const Point ring[RING_STOPS] = {
	{LAST_LANE, MIDDLE},  {LAST_LANE, LAST_LANE},   {MIDDLE, LAST_LANE},  {FIRST_LANE, LAST_LANE},
	{FIRST_LANE, MIDDLE}, {FIRST_LANE, FIRST_LANE}, {MIDDLE, FIRST_LANE}, {LAST_LANE, FIRST_LANE},
};
static const int stop_facing[COMPASS_SLOTS] = {[EAST] = 0, [SOUTH] = 2, [WEST] = 4, [NORTH] = 6};

static int ring_step(int stop, int steps)
{
	return (stop + steps + RING_STOPS) % RING_STOPS;
}

static Point edge_point(Compass edge)
{
	return point_toward(centre, edge, LAST_EDGE - MIDDLE);
}

static void add_leg(Sketch *sketch, Point from, Point to, Way way)
{
	sketch->legs[sketch->leg_count++] = (Leg){from, to, way};
}

static void add_mark(Sketch *sketch, Symbol symbol, Point at)
{
	sketch->marks[sketch->mark_count++] = (Mark){symbol, at};
}

static void add_bend(Sketch *sketch, const Bend *bend)
{
	Point start = point_toward(centre, compass_opposite(bend->heading), bend->picked_up ? 1 : 2);
	add_leg(sketch, start, centre, bend->way);
	if (bend->picked_up)
		add_mark(sketch, SYM_PICKED_UP, start);
	if (bend->exits.own)
		add_leg(sketch, centre, edge_point(bend->exits.own), bend->way);
	else
		add_mark(sketch, SYM_DEAD_END, centre);
	if (bend->exits.branch)
		add_leg(sketch, centre, edge_point(bend->exits.branch), TRAIL);
}

/* Goes the shorter way round; straight across, it takes the side where it crosses nothing. */
static void add_lane(Sketch *sketch, const Ground *ground, int stop, Compass edge, Way way)
{
	int goal = stop_facing[edge];
	int clockwise = ring_step(goal, -stop);
	bool left_is_free = !ground->drawn[compass_left(edge)];
	int turn = clockwise < RING_STOPS / 2 + left_is_free ? 1 : -1;
	for (; stop != goal; stop = ring_step(stop, turn))
		add_leg(sketch, ring[stop], ring[ring_step(stop, turn)], way);
	add_leg(sketch, ring[goal], edge_point(edge), way);
}

static void add_bend_alongside(Sketch *sketch, const Ground *ground, const Bend *bend)
{
	Compass way_in = compass_opposite(bend->heading);
	int stop = stop_facing[way_in];
	if (bend->picked_up) {
		stop = ring_step(stop, bend->exits.own == SOUTH ? -1 : 1);
		add_mark(sketch, SYM_PICKED_UP, ring[stop]);
	} else {
		add_leg(sketch, edge_point(way_in), ring[stop], bend->way);
	}
	if (bend->exits.own) {
		add_lane(sketch, ground, stop, bend->exits.own, bend->way);
	} else {
		Point end = ring[ring_step(stop, way_in == SOUTH ? -1 : 1)];
		add_leg(sketch, ring[stop], end, bend->way);
		add_mark(sketch, SYM_DEAD_END, end);
	}
	if (bend->exits.branch)
		add_lane(sketch, ground, stop, bend->exits.branch, TRAIL);
}

static Point side_of(const Bend *bend, Hand hand)
{
	Compass ahead = bend->exits.own ? bend->exits.own : bend->heading;
	Point side = point_toward((Point){0, 0}, ahead, 1);
	if (hand == AT_END)
		return side;
	if (hand != IN_FORK)
		return point_toward(side, hand == ON_LEFT ? compass_left(ahead) : compass_right(ahead), 1);

	/* A fork that lost its branch keeps the hill, in the angle with the way in. */
	Compass other = bend->exits.branch ? bend->exits.branch : compass_opposite(bend->heading);
	if (other == ahead || other == compass_opposite(ahead))
		other = ahead == EAST ? SOUTH : EAST;
	return point_toward(side, other, 1);
}

static void add_piece(Sketch *sketch, const Ground *ground, const Bend *bend, Symbol symbol,
                      Hand hand)
{
	Compass ahead = bend->exits.own ? bend->exits.own : bend->heading;
	Compass away = hand == ON_LEFT    ? compass_left(ahead)
	               : hand == ON_RIGHT ? compass_right(ahead)
	                                  : ahead;
	/* A way that ends has just put its mark down. */
	Point way_end = bend->exits.own ? centre : sketch->marks[sketch->mark_count - 1].at;
	sketch->scenery[sketch->scenery_count++] =
		(Scenery){symbol, hand, side_of(bend, hand), away, (int)(bend - ground->bends), way_end};
}

static void add_scenery(Sketch *sketch, const Ground *ground, const Bend *bend)
{
	if (bend->hill)
		add_piece(sketch, ground, bend, SYM_HILL, bend->hill);
	for (Hand hand = ON_LEFT; hand <= AT_END; hand++)
		if (bend->field == ON_BOTH ? hand < ON_BOTH : hand == bend->field)
			add_piece(sketch, ground, bend, SYM_FIELD, hand);
}

static void sketch_land(Sketch *sketch, const Ground *ground)
{
	for (const Bend *bend = ground->bends; bend < ground->bends + ground->bend_count; bend++) {
		if (runs_alongside(ground, bend))
			add_bend_alongside(sketch, ground, bend);
		else
			add_bend(sketch, bend);
		add_scenery(sketch, ground, bend);
	}
	for (Compass edge = EAST; edge <= WEST; edge++) {
		if (ground->known_way[edge])
			add_leg(sketch, edge_point(edge), centre, ground->known_way[edge]);
		else if (ground->joined[edge] && ground->known)
			add_leg(sketch, edge_point(edge), centre, TRAIL);
		else if (!ground->drawn[edge] || !ground->known)
			sketch->stubs[edge] = (Stub){edge_point(edge), ground->way[edge]};
	}
}

static void add_far_way(Sketch *sketch, int line, Way way)
{
	add_leg(sketch, (Point){FAR_FOOT, MIDDLE}, (Point){FAR_FOOT, line}, way);
	add_leg(sketch, (Point){FAR_FOOT, line}, (Point){FAR_ROAD, line}, way);
}

/* Ways along the river keep to our own bank. */
static void sketch_banks(Sketch *sketch, const Position *position, const Ground *ground)
{
	const Point near = {NEAR_LINK, MIDDLE}, far = {FAR_FOOT, MIDDLE};
	const Point home = position->home_bank == NEAR_BANK ? near : far;
	const Point edges[COMPASS_SLOTS] = {[EAST] = {FAR_ROAD, MIDDLE},
	                                    [WEST] = {FIRST_EDGE, MIDDLE},
	                                    [NORTH] = {home.x, FIRST_EDGE},
	                                    [SOUTH] = {home.x, LAST_EDGE}};
	bool has_far_road = board_has_far_road(&position->scenario.board);
	if (has_far_road)
		add_leg(sketch, (Point){FAR_ROAD, FIRST_EDGE}, (Point){FAR_ROAD, LAST_EDGE}, ROAD);
	for (Compass edge = has_far_road ? SOUTH : EAST; edge <= WEST; edge++) {
		if (!ground->known)
			sketch->stubs[edge] = (Stub){edges[edge], ground->way[edge]};
		else if (ground->way[edge])
			add_leg(sketch, edges[edge],
			        edge == EAST   ? far
			        : edge == WEST ? near
			                       : home,
			        ground->way[edge]);
	}
	if (!ground->is_crossing)
		return;

	Way way = ground->river.state ? ROAD : TRAIL;
	Track track = ground->river.track;
	add_leg(sketch, near, far, way);
	if (has_far_road && track == TRACK_SPLITS)
		add_far_way(sketch, FIRST_LANE, way);
	if (has_far_road)
		add_far_way(sketch, track >= TRACK_ROUND_RIGHT ? LAST_LANE : MIDDLE, way);
}

Sketch sketch_square(const Position *position, Square square)
{
	Sketch sketch = {0};
	if (has_water(position, square))
		sketch_banks(&sketch, position, &position->ground[square]);
	else
		sketch_land(&sketch, &position->ground[square]);
	return sketch;
}

Symbol sketch_crossing(const River *river)
{
	return river->state ? SYM_BRIDGE : SYM_FORD;
}

Symbol sketch_crossing_state(const River *river)
{
	if (river->state == BURNING || river->state == BURNT)
		return river->state == BURNING ? SYM_FIRE : SYM_BURNT;
	return river->bars_guns ? SYM_NO_GUNS : sketch_crossing(river);
}

void sketch_draw_ways(const Sketch *sketch, const Lattice *lattice, Point reach, Canvas *canvas)
{
	for (const Leg *leg = sketch->legs; leg < sketch->legs + sketch->leg_count; leg++)
		canvas_way(canvas, lattice_point(lattice, leg->from), lattice_point(lattice, leg->to),
		           leg->way);
	for (Compass edge = EAST; edge <= WEST; edge++) {
		const Stub *stub = &sketch->stubs[edge];
		Point from = lattice_point(lattice, stub->at);
		int length = edge == EAST || edge == WEST ? reach.x : reach.y;
		if (stub->way)
			canvas_way(canvas, from, point_toward(from, edge, -length), stub->way);
	}
	for (const Mark *mark = sketch->marks; mark < sketch->marks + sketch->mark_count; mark++)
		canvas_mark_end(canvas, lattice_point(lattice, mark->at), mark->symbol);
}
