/* Where the ways of a square run, and on which side of them its fields and hills lie. */
#include "draw/internal.h"

/* The stops on the ring run clockwise, and the even ones face an edge. The hub is in the middle. */
enum { RING_STOPS = 8, HUB = RING_STOPS };
static const Point stops[] = {
	{LAST_LANE, MIDDLE},     {LAST_LANE, LAST_LANE},  {MIDDLE, LAST_LANE},
	{FIRST_LANE, LAST_LANE}, {FIRST_LANE, MIDDLE},    {FIRST_LANE, FIRST_LANE},
	{MIDDLE, FIRST_LANE},    {LAST_LANE, FIRST_LANE}, {MIDDLE, MIDDLE},
};
static const int stop_facing[COMPASS_SLOTS] = {[EAST] = 0, [SOUTH] = 2, [WEST] = 4, [NORTH] = 6};

static int ring_step(int stop, int steps)
{
	return (stop + steps + RING_STOPS) % RING_STOPS;
}

static Point edge_point(Compass edge)
{
	return point_toward(stops[HUB], edge, LAST_EDGE - MIDDLE);
}

static Point stretched(const Sketch *sketch, Point point)
{
	return (Point){sketch->lattice.x[point.x], sketch->lattice.y[point.y]};
}

/* Takes the latest course on to a point of the lattice. */
static void go(Sketch *sketch, Point to)
{
	Course *course = &sketch->courses[sketch->course_count - 1];
	course->points[course->count++] = stretched(sketch, to);
}

static Course *begin(Sketch *sketch, Course course, Point from)
{
	sketch->courses[sketch->course_count++] = course;
	go(sketch, from);
	return &sketch->courses[sketch->course_count - 1];
}

static void add_straight(Sketch *sketch, Way way, Compass in, Point from, Point to)
{
	begin(sketch, (Course){way, .in = in}, from);
	go(sketch, to);
}

static void add_lead(Sketch *sketch, Way way, Compass edge, Point from)
{
	Point lead = sketch->lattice.lead;
	Course *course = begin(sketch, (Course){way, edge, .is_lead = true}, from);
	course->points[course->count++] =
		point_toward(course->points[0], edge, is_east_or_west(edge) ? -lead.x : -lead.y);
}

/* Goes the shorter way round the ring; straight across, it takes the side that crosses nothing. */
static void leave(Sketch *sketch, const Ground *ground, int stop, Compass edge)
{
	int goal = stop_facing[edge];
	bool left_is_free = !ground->drawn[compass_left(edge)];
	int turn = ring_step(goal, -stop) < RING_STOPS / 2 + left_is_free ? 1 : -1;
	while (stop != HUB && stop != goal) {
		stop = ring_step(stop, turn);
		go(sketch, stops[stop]);
	}
	go(sketch, edge_point(edge));
}

void sketch_add_scenery(Sketch *sketch, Scenery scenery)
{
	const Scenery *like = sketch->scenery, *end = like + sketch->scenery_count;
	while (like < end && (scenery.hand == AT_END || like->symbol != scenery.symbol ||
	                      like->side.x != scenery.side.x || like->side.y != scenery.side.y))
		like++;
	scenery.first = (int)(like - sketch->scenery);
	sketch->scenery[sketch->scenery_count++] = scenery;
}

static void add_beside(Sketch *sketch, const Course *course, Symbol symbol, Hand hand)
{
	const Bend *bend = course->bend;
	Compass ahead = new_heading(bend);
	Compass aside = hand == ON_LEFT ? compass_left(ahead) : compass_right(ahead);
	if (hand == IN_FORK) {
		/* A fork that lost its branch keeps the hill, in the angle with the way in. */
		aside = bend->exits.branch ? bend->exits.branch : compass_opposite(bend->heading);
		if (aside == ahead || aside == compass_opposite(ahead))
			aside = ahead == EAST ? SOUTH : EAST;
	}
	bool is_ahead = hand == AT_END;
	Point side = point_toward(point_toward(ORIGIN, ahead, 1), aside, !is_ahead);
	Point from = is_ahead && !course->out ? course->points[course->count - 1]
	                                      : stretched(sketch, stops[HUB]);
	sketch_add_scenery(sketch,
	                   (Scenery){symbol, bend, hand, is_ahead ? ahead : aside, from, .side = side});
}

static void add_bend(Sketch *sketch, const Ground *ground, const Bend *bend)
{
	Compass back = compass_opposite(bend->heading), own = bend->exits.own;
	int stop = runs_alongside(ground, bend) ? stop_facing[back] : HUB;
	Point start = bend->picked_up ? stops[stop_facing[back]] : edge_point(back);
	bool begins_on_ring = bend->picked_up && stop != HUB;
	if (begins_on_ring) {
		stop = ring_step(stop, own == SOUTH ? -1 : 1);
		start = stops[stop];
	}
	Compass in = bend->picked_up ? NO_COMPASS : back;
	const Course *course = begin(sketch, (Course){bend->way, in, own, .bend = bend}, start);
	if (!begins_on_ring)
		go(sketch, stops[stop]);
	if (own)
		leave(sketch, ground, stop, own);
	else if (stop != HUB)
		go(sketch, stops[ring_step(stop, back == SOUTH ? -1 : 1)]);
	if (bend->exits.branch) {
		begin(sketch, (Course){TRAIL, .out = bend->exits.branch}, stops[stop]);
		leave(sketch, ground, stop, bend->exits.branch);
	}

	if (bend->hill)
		add_beside(sketch, course, SYM_HILL, bend->hill);
	for (Hand hand = ON_LEFT; hand <= AT_END; hand++)
		if (bend->field == ON_BOTH ? hand < ON_BOTH : hand == bend->field)
			add_beside(sketch, course, SYM_FIELD, hand);
}

static void sketch_land(Sketch *sketch, const Ground *ground)
{
	for (const Bend *bend = ground->bends; bend < ground->bends + ground->bend_count; bend++)
		add_bend(sketch, ground, bend);
	for (Compass edge = EAST; edge <= WEST; edge++) {
		if (ground->known_way[edge])
			add_straight(sketch, ground->known_way[edge], edge, edge_point(edge), stops[HUB]);
		else if (ground->joined[edge] && ground->known)
			add_straight(sketch, TRAIL, edge, edge_point(edge), stops[HUB]);
		else if (ground->way[edge] && (!ground->drawn[edge] || !ground->known))
			add_lead(sketch, ground->way[edge], edge, edge_point(edge));
	}
}

static void add_far_way(Sketch *sketch, Way way, int line)
{
	add_straight(sketch, way, NO_COMPASS, (Point){FAR_FOOT, MIDDLE}, (Point){FAR_FOOT, line});
	go(sketch, (Point){FAR_ROAD, line});
}

/* Ways along the river keep to our own bank. */
static void sketch_banks(Sketch *sketch, const Position *position, const Ground *ground)
{
	const Point near = {NEAR_LINK, MIDDLE}, far = {FAR_FOOT, MIDDLE};
	const Point home = position->home_bank == NEAR_BANK ? near : far;
	const Point ends[COMPASS_SLOTS][2] = {[EAST] = {{FAR_ROAD, MIDDLE}, far},
	                                      [WEST] = {{FIRST_EDGE, MIDDLE}, near},
	                                      [NORTH] = {{home.x, FIRST_EDGE}, home},
	                                      [SOUTH] = {{home.x, LAST_EDGE}, home}};
	bool has_far_road = board_has_far_road(&position->scenario.board);
	if (has_far_road)
		add_straight(sketch, ROAD, NO_COMPASS, (Point){FAR_ROAD, FIRST_EDGE},
		             (Point){FAR_ROAD, LAST_EDGE});
	for (Compass edge = has_far_road ? SOUTH : EAST; edge <= WEST; edge++) {
		if (ground->way[edge] && ground->known)
			add_straight(sketch, ground->way[edge], edge, ends[edge][0], ends[edge][1]);
		else if (ground->way[edge])
			add_lead(sketch, ground->way[edge], edge, ends[edge][0]);
	}
	if (!ground->is_crossing)
		return;

	Way way = ground->river.state ? ROAD : TRAIL;
	Track track = ground->river.track;
	add_straight(sketch, way, NO_COMPASS, near, far);
	if (has_far_road && track == TRACK_SPLITS)
		add_far_way(sketch, way, FIRST_LANE);
	if (has_far_road)
		add_far_way(sketch, way, track >= TRACK_ROUND_RIGHT ? LAST_LANE : MIDDLE);
}

Sketch sketch_square(const Position *position, Square square, Lattice lattice)
{
	const Ground *ground = &position->ground[square];
	Sketch sketch = {.lattice = lattice};
	if (has_water(position, square))
		sketch_banks(&sketch, position, ground);
	else
		sketch_land(&sketch, ground);
	for (int i = 0; i < position->scenario.feature_count; i++)
		if (ground->features >> i & 1)
			sketch.features[sketch.feature_count++] = &position->scenario.features[i];
	return sketch;
}
