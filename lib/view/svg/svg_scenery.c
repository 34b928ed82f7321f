/* Fields and hills: how each is drawn, and where it lies beside the way that rolled it. */
#include <stdlib.h>

#include "dice/rng.h"
#include "text/number.h"
#include "view/svg/svg_plot.h"

enum { CORNERS = 4 };

static uint64_t key_at(Point place, Purpose purpose)
{
	return rng_mix(rng_mix(purpose, (uint64_t)place.x), (uint64_t)place.y);
}

static void draw_fence(const Point corners[CORNERS], const char *style, Buffer *out)
{
	Pen pen = pen_down(style, out);
	pen_move(&pen, corners[CORNERS - 1]);
	for (int i = 0; i < CORNERS; i++)
		pen_line(&pen, corners[i]);
	pen_up(&pen);
}

/* Rows across the four-sided patch, from its first side to its third. */
static void draw_rows(const Point patch[CORNERS], const char *style, Buffer *out)
{
	enum { SPACING = 6, HEADLAND = 4 };
	int strips = point_length(point_sub(patch[1], patch[0])) / SPACING;
	Pen pen = pen_down(style, out);
	for (int i = 1; i < strips; i++) {
		Point from = point_between(patch[0], patch[1], i, strips);
		Point to = point_between(patch[3], patch[2], i, strips);
		Point headland = point_resize(point_sub(to, from), HEADLAND);
		pen_stroke(&pen, point_add(from, headland), point_sub(to, headland));
	}
	pen_up(&pen);
}

/* Part is ploughed one way, and the rest planted the other. */
static void draw_tillage(const Point corners[CORNERS], int first, int ploughed_percent, Buffer *out)
{
	Point a = corners[first];
	Point b = corners[(first + 1) % CORNERS];
	Point c = corners[(first + 2) % CORNERS];
	Point d = corners[(first + 3) % CORNERS];
	Point near = point_between(a, b, ploughed_percent, 100);
	Point far = point_between(d, c, ploughed_percent, 100);
	draw_rows((Point[]){near, far, d, a}, "furrows", out);
	draw_rows((Point[]){near, b, c, far}, "crops", out);
}

void field_draw(Plot *plot, Oval extent)
{
	enum { ASKEW = 8, PLOUGHED_PERCENT = 55 };
	Buffer *out = &plot->layers->layer[LAYER_FIELDS];
	uint64_t key = key_at(extent.centre, FOR_FIELD);
	Point first = point_sub(extent.centre, extent.radius);
	Point last = point_add(extent.centre, extent.radius);
	Point corners[CORNERS] = {first, {last.x, first.y}, last, {first.x, last.y}};
	for (int i = 0; i < CORNERS; i++)
		corners[i] = point_wobble(corners[i], rng_mix(key, i), ASKEW);
	int long_side = (extent.radius.y > extent.radius.x) + 2 * (int)(key % 2);
	draw_fence(corners, "field", out);
	draw_fence(corners, "posts", out);
	draw_tillage(corners, long_side, PLOUGHED_PERCENT + wobble(key, 0, ASKEW), out);
	woods_fell_box(plot, (Box){first.x, first.y, last.x, last.y});
}

static Oval shrunk(Oval oval, int percent)
{
	return (Oval){oval.centre, point_between((Point){0, 0}, oval.radius, percent, 100)};
}

/* Hachures are a broad line in fine dashes, which fall square to the contours of themselves. */
void hill_draw(Plot *plot, Oval extent)
{
	static const struct {
		const char *style;
		int percent;
	} rings[] = {{"foot", 100},   {"skirts", 92}, {"slopes", 70}, {"contour", 81},
	             {"contour", 58}, {"brow", 48},   {"summit", 36}};
	for (size_t i = 0; i < COUNT_OF(rings); i++) {
		Pen pen = pen_down(rings[i].style, &plot->layers->layer[LAYER_HILLS]);
		pen_oval(&pen, shrunk(extent, rings[i].percent), key_at(extent.centre, FOR_HILL));
		pen_up(&pen);
	}
	woods_fell(plot, shrunk(extent, 84));
}

/* Measures along the way out and across it, from the middle of the square. */
typedef struct {
	int ahead, aside, half_length, half_breadth;
	int leeway; /* along the way, so that no two squares are alike */
} Siting;

typedef struct {
	Siting roomy;    /* with the whole side of the square to itself */
	Siting cornered; /* inside a turn or a fork, or among earlier ways */
} Sitings;

static const Sitings field_sitings = {{16, 68, 58, 35, 26}, {72, 72, 36, 35, 6}};
static const Sitings hill_sitings = {{6, 70, 76, 48, 24}, {68, 68, 52, 50, 6}};

static Compass new_heading(const Bend *bend)
{
	return bend->exits.own ? bend->exits.own : bend->heading;
}

/* A hill in a fork that has lost its branch stands to the left. */
static Compass side_of(const Bend *bend, Hand hand)
{
	Compass right = compass_right(new_heading(bend));
	bool on_right = hand == ON_RIGHT || (hand == IN_FORK && bend->exits.branch == right);
	return on_right ? right : compass_opposite(right);
}

static Oval site(Square square, Compass heading, Compass side, Siting siting)
{
	uint64_t key = rng_mix(square_key(square, FOR_SITING), side);
	int ahead = siting.ahead + wobble(key, 0, siting.leeway);
	Point centre = point_toward(square_centre(square), heading, ahead);
	Point radius = {siting.half_length + wobble(key, 1, siting.leeway / 2), siting.half_breadth};
	return (Oval){point_toward(centre, side, siting.aside),
	              heading == EAST ? radius : (Point){radius.y, radius.x}};
}

static bool overlap(Oval a, Oval b)
{
	Point apart = point_sub(a.centre, b.centre);
	return abs(apart.x) < max_int(a.radius.x, b.radius.x) + INCH &&
	       abs(apart.y) < max_int(a.radius.y, b.radius.y) + INCH;
}

/* All the scenery of a square. Each piece is sited by what came before it, and so never shifts. */
typedef struct {
	int count;
	struct Feature {
		bool is_hill;
		Oval extent;
	} features[3 * MAX_BENDS]; /* a hill and two fields to a bend */
} Scenery;

static const struct Feature *feature_at(const Scenery *scenery, Oval extent)
{
	for (int i = 0; i < scenery->count; i++)
		if (overlap(scenery->features[i].extent, extent))
			return &scenery->features[i];
	return NULL;
}

/* Two bends may roll the same thing for one spot, and it is drawn once. */
static void add_feature(Scenery *scenery, bool is_hill, Oval extent)
{
	const struct Feature *there = feature_at(scenery, extent);
	if (!there || there->is_hill != is_hill)
		scenery->features[scenery->count++] = (struct Feature){is_hill, extent};
}

/* What finds its place taken moves back along the way, unless it would cross the way in. */
static Oval beside(const Scenery *scenery, Square square, const Bend *bend, Hand hand,
                   Siting siting)
{
	Compass side = side_of(bend, hand);
	Oval extent = site(square, new_heading(bend), side, siting);
	siting.ahead = -siting.ahead;
	Oval further_back = site(square, new_heading(bend), side, siting);
	bool may_move = side != compass_opposite(bend->heading) && !feature_at(scenery, further_back);
	return may_move && feature_at(scenery, extent) ? further_back : extent;
}

static void add_beside(Scenery *scenery, Square square, const Bend *bend, Hand hand, bool is_hill,
                       bool is_first)
{
	const Sitings *sitings = is_hill ? &hill_sitings : &field_sitings;
	Compass side = side_of(bend, hand);
	bool roomy = is_first && side != compass_opposite(bend->heading) && side != bend->exits.branch;
	add_feature(scenery, is_hill,
	            beside(scenery, square, bend, hand, roomy ? sitings->roomy : sitings->cornered));
}

static Oval field_at_end(const Ground *ground, Square square, int index)
{
	static const Siting alone = {28, 0, 48, 52, 14};
	static const Point squeezed = {30, 30};
	if (index)
		return (Oval){bend_hub(ground, square, index), squeezed};
	return site(square, ground->bends[0].heading, NO_COMPASS, alone);
}

static Scenery scenery_of(const Ground *ground, Square square)
{
	Scenery scenery = {0};
	for (int i = 0; i < ground->bend_count; i++) {
		const Bend *bend = &ground->bends[i];
		if (bend->hill)
			add_beside(&scenery, square, bend, bend->hill, true, i == 0);
		if (bend->field == ON_LEFT || bend->field == ON_BOTH)
			add_beside(&scenery, square, bend, ON_LEFT, false, i == 0);
		if (bend->field == ON_RIGHT || bend->field == ON_BOTH)
			add_beside(&scenery, square, bend, ON_RIGHT, false, i == 0);
		if (bend->field == AT_END)
			add_feature(&scenery, false, field_at_end(ground, square, i));
	}
	return scenery;
}

/* The hills of the interior are wooded, unlike the bare ones by the river. */
void scenery_draw(Plot *plot)
{
	Scenery scenery = scenery_of(plot->ground, plot->square);
	for (int i = 0; i < scenery.count; i++) {
		Oval extent = scenery.features[i].extent;
		if (scenery.features[i].is_hill) {
			hill_draw(plot, extent);
			stamp("copse", extent.centre, NORTH, &plot->layers->layer[LAYER_WOODS]);
		} else {
			field_draw(plot, extent);
		}
	}
}

Point scenery_summit(const Ground *ground, Square square)
{
	Scenery scenery = scenery_of(ground, square);
	for (int i = 0; i < scenery.count; i++)
		if (scenery.features[i].is_hill)
			return scenery.features[i].extent.centre;
	return square_centre(square);
}
