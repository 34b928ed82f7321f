/* Fields and hills: how each is drawn, and where it lies beside the way that rolled it. */
#include <stdlib.h>

#include "draw/svg.h"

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

/* The corners are askew, but stay inside the extent. */
static void draw_field(Plot *plot, Oval extent)
{
	enum { ASKEW = 4, PLOUGHED_PERCENT = 55 };
	Buffer *out = &plot->layers->layer[LAYER_FIELDS];
	uint64_t key = key_at(extent.centre, FOR_FIELD);
	Point reach = point_sub(extent.radius, (Point){ASKEW, ASKEW});
	Point first = point_sub(extent.centre, reach);
	Point last = point_add(extent.centre, reach);
	Point corners[CORNERS] = {first, {last.x, first.y}, last, {first.x, last.y}};
	for (int i = 0; i < CORNERS; i++)
		corners[i] = point_wobble(corners[i], rng_mix(key, i), ASKEW);
	int long_side = (extent.radius.y > extent.radius.x) + 2 * (int)(key % 2);
	draw_fence(corners, "field", out);
	draw_fence(corners, "posts", out);
	draw_tillage(corners, long_side, PLOUGHED_PERCENT + wobble(key, 0, 2 * ASKEW), out);
	woods_fell_box(plot, (Box){first.x, first.y, last.x, last.y});
}

static Oval shrunk(Oval oval, int percent)
{
	return (Oval){oval.centre, point_between((Point){0, 0}, oval.radius, percent, 100)};
}

/* A broad ring stroked in very short dashes looks like hachures: lines that run down the slope. */
static void draw_hill(Plot *plot, Oval extent)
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

void patch_draw(Plot *plot, Patch patch)
{
	if (patch.is_hill)
		draw_hill(plot, patch.extent);
	else
		draw_field(plot, patch.extent);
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

static const Sitings field_sitings = {{16, 62, 60, 40, 26}, {70, 68, 40, 40, 6}};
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

/* All the scenery of a square, in the order rolled. */
typedef struct {
	int count;
	Patch patches[3 * MAX_BENDS + MAX_FEATURES]; /* a hill and two fields to a bend */
} Scenery;

static bool covers(Oval extent, Point point)
{
	Point apart = point_sub(extent.centre, point);
	return abs(apart.x) < extent.radius.x && abs(apart.y) < extent.radius.y;
}

/*
 * Two bends may roll the same thing for one spot, and it is drawn once. What has no room where it
 * was rolled takes the nearest room that there is.
 */
static void add_patch(Scenery *scenery, Plot *plot, Patch patch)
{
	for (const Patch *old = scenery->patches; old < scenery->patches + scenery->count; old++)
		if (old->is_hill == patch.is_hill && covers(old->extent, patch.extent.centre))
			return;
	Patch anywhere = {patch.extent, patch.is_hill, NO_COMPASS, NULL};
	if (plot_fit(plot, &patch))
		scenery->patches[scenery->count++] = patch;
	else if (plot_fit(plot, &anywhere))
		scenery->patches[scenery->count++] = anywhere;
}

static Patch beside(const Plot *plot, const Bend *bend, Hand hand, bool is_hill)
{
	const Sitings *sitings = is_hill ? &hill_sitings : &field_sitings;
	Compass side = side_of(bend, hand);
	bool roomy = bend == plot->ground->bends && side != compass_opposite(bend->heading) &&
	             side != bend->exits.branch;
	Siting siting = roomy ? sitings->roomy : sitings->cornered;
	return (Patch){site(plot->square, new_heading(bend), side, siting), is_hill, side, NULL};
}

static Oval field_at_end(const Ground *ground, Square square, int index)
{
	static const Siting alone = {28, 0, 52, 56, 14};
	static const Point squeezed = {34, 34};
	if (index)
		return (Oval){bend_hub(ground, square, index), squeezed};
	return site(square, ground->bends[0].heading, NO_COMPASS, alone);
}

/* The plot's ways must have been drawn, so that the scenery can keep off them. */
static Scenery lay_scenery(Plot *plot)
{
	Scenery scenery = {0};
	for (int i = 0; i < plot->ground->bend_count; i++) {
		const Bend *bend = &plot->ground->bends[i];
		if (bend->hill)
			add_patch(&scenery, plot, beside(plot, bend, bend->hill, true));
		if (bend->field == ON_LEFT || bend->field == ON_BOTH)
			add_patch(&scenery, plot, beside(plot, bend, ON_LEFT, false));
		if (bend->field == ON_RIGHT || bend->field == ON_BOTH)
			add_patch(&scenery, plot, beside(plot, bend, ON_RIGHT, false));
		if (bend->field == AT_END)
			add_patch(&scenery, plot,
			          (Patch){.extent = field_at_end(plot->ground, plot->square, i),
			                  .dead_end = bend->exits.own ? NULL : bend});
	}
	const Scenario *scenario = &plot->position->scenario;
	for (int i = 0; i < scenario->feature_count; i++) {
		bool is_hill = scenario->features[i].symbol == HILL_SYMBOL;
		if (!has_feature(plot->ground, i) || scenario->features[i].symbol < HILL_SYMBOL)
			continue;
		for (Compass side = SOUTH; side <= NORTH; side++)
			add_patch(&scenery, plot,
			          (Patch){site(plot->square, EAST, side,
			                       (is_hill ? hill_sitings : field_sitings).roomy),
			                  is_hill, side, NULL});
	}
	return scenery;
}

/* The hills of the interior are wooded, unlike the bare ones by the river. */
void scenery_draw(Plot *plot)
{
	Scenery scenery = lay_scenery(plot);
	for (const Patch *next = scenery.patches; next < scenery.patches + scenery.count; next++) {
		patch_draw(plot, *next);
		if (next->is_hill)
			stamp("copse", next->extent.centre, NORTH, &plot->layers->layer[LAYER_WOODS]);
	}
}

/* Where a hill lies depends on the ways, so they are drawn again on layers that are thrown away. */
Point scenery_summit(const Position *position, Square square)
{
	Layers unused = {0};
	Plot plot = {position, square, &position->ground[square], .layers = &unused};
	ways_draw_bends(&plot);
	ways_draw_leads(&plot);
	for (Layer layer = LAYER_TINT; layer < LAYER_COUNT; layer++)
		buffer_free(&unused.layer[layer]);
	Scenery scenery = lay_scenery(&plot);
	for (int i = 0; i < scenery.count; i++)
		if (scenery.patches[i].is_hill)
			return scenery.patches[i].extent.centre;
	return square_centre(square);
}
