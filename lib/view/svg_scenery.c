/* Fields and hills: how each is drawn, and where it lies beside the way that rolled it. */
#include "dice/rng.h"
#include "text/number.h"
#include "view/svg_plot.h"

enum { CORNERS = 4 };

static uint64_t key_at(Point place, Purpose purpose)
{
	return rng_mix(rng_mix(purpose, (uint64_t)place.x), (uint64_t)place.y);
}

/* A worm fence: rails laid in a zigzag. */
static void draw_fence(const Point corners[CORNERS], Buffer *out)
{
	enum { RAIL = 8, ZIGZAG = 4 };
	Pen pen = pen_down("field", out);
	pen_move(&pen, corners[0]);
	for (int side = 0; side < CORNERS; side++) {
		Point from = corners[side];
		Point to = corners[(side + 1) % CORNERS];
		Point outward = point_resize((Point){to.y - from.y, from.x - to.x}, ZIGZAG);
		int rails = 2 * max_int(1, point_length(point_sub(to, from)) / (2 * RAIL));
		for (int rail = 1; rail <= rails; rail++) {
			Point post = point_between(from, to, rail, rails);
			pen_line(&pen, rail % 2 ? point_add(post, outward) : post);
		}
	}
	pen_up(&pen);
}

static void draw_furrows(const Point corners[CORNERS], int side, Buffer *out)
{
	enum { SPACING = 8, HEADLAND_PERCENT = 7 };
	Point a = corners[side];
	Point b = corners[side + 1];
	Point c = corners[side + 2];
	Point d = corners[(side + 3) % CORNERS];
	int strips = point_length(point_sub(b, a)) / SPACING;
	Pen pen = pen_down("furrows", out);
	for (int i = 1; i < strips; i++) {
		Point from = point_between(a, b, i, strips);
		Point to = point_between(d, c, i, strips);
		pen_stroke(&pen, point_between(from, to, HEADLAND_PERCENT, 100),
		           point_between(to, from, HEADLAND_PERCENT, 100));
	}
	pen_up(&pen);
}

void field_draw(Plot *plot, Oval extent)
{
	enum { ASKEW = 6 };
	uint64_t key = key_at(extent.centre, FOR_FIELD);
	Point first = point_sub(extent.centre, extent.radius);
	Point last = point_add(extent.centre, extent.radius);
	Point corners[CORNERS] = {first, {last.x, first.y}, last, {first.x, last.y}};
	for (int i = 0; i < CORNERS; i++)
		corners[i] = point_wobble(corners[i], rng_mix(key, i), ASKEW);
	draw_fence(corners, &plot->sheet->layer[LAYER_FIELDS]);
	draw_furrows(corners, (int)(key % 2), &plot->sheet->layer[LAYER_FIELDS]);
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
	} rings[] = {{"foot", 100},    {"hachures", 86}, {"contour", 72},
	             {"hachures", 59}, {"contour", 46},  {"summit", 24}};
	for (size_t i = 0; i < COUNT_OF(rings); i++) {
		Pen pen = pen_down(rings[i].style, &plot->sheet->layer[LAYER_HILLS]);
		pen_oval(&pen, shrunk(extent, rings[i].percent), key_at(extent.centre, FOR_HILL));
		pen_up(&pen);
	}
	woods_fell(plot, shrunk(extent, 90));
}

/* Measures along the way out and across it, from the middle of the square. */
typedef struct {
	int ahead, aside, half_length, half_breadth;
} Siting;

typedef struct {
	Siting roomy;    /* with the whole side of the square to itself */
	Siting cornered; /* inside a turn or a fork */
} Sitings;

static const Sitings field_sitings = {{22, 68, 58, 35}, {72, 72, 35, 35}};
static const Sitings hill_sitings = {{14, 68, 74, 50}, {68, 68, 52, 52}};

static Compass new_heading(const Bend *bend)
{
	return bend->exits.own ? bend->exits.own : bend->heading;
}

static Oval site(Square square, Compass heading, Compass side, Siting siting)
{
	Point centre = point_toward(square_centre(square), heading, siting.ahead);
	Point radius = {siting.half_length, siting.half_breadth};
	return (Oval){point_toward(centre, side, siting.aside),
	              heading == EAST ? radius : (Point){radius.y, radius.x}};
}

static Oval beside(Square square, const Bend *bend, Hand hand, const Sitings *sitings)
{
	Compass heading = new_heading(bend);
	Compass right = compass_right(heading);
	bool on_right = hand == ON_RIGHT || (hand == IN_FORK && bend->exits.branch == right);
	Compass side = on_right ? right : compass_left(heading);
	bool cornered = side == compass_opposite(bend->heading) || side == bend->exits.branch;
	return site(square, heading, side, cornered ? sitings->cornered : sitings->roomy);
}

/* Two bends may roll the same scenery for one spot, and it is drawn once. */
typedef struct {
	int count;
	Point centre[2 * MAX_BENDS];
} Sites;

static bool take_site(Sites *taken, Oval oval)
{
	enum { TOO_NEAR = 90 };
	for (int i = 0; i < taken->count; i++)
		if (point_length(point_sub(taken->centre[i], oval.centre)) < TOO_NEAR)
			return false;
	taken->centre[taken->count++] = oval.centre;
	return true;
}

static Oval field_site(const Plot *plot, int index, Hand hand)
{
	static const Siting at_end = {28, 0, 46, 52};
	const Bend *bend = &plot->ground->bends[index];
	if (hand != AT_END)
		return beside(plot->square, bend, hand, &field_sitings);
	Oval field = site(plot->square, bend->heading, NO_COMPASS, at_end);
	if (index) {
		field.centre = bend_hub(plot->ground, plot->square, index);
		field.radius = (Point){field_sitings.cornered.half_length, field_sitings.cornered.half_length};
	}
	return field;
}

static void draw_field_once(Plot *plot, Sites *fields, Oval extent)
{
	if (take_site(fields, extent))
		field_draw(plot, extent);
}

/* The hills of the interior are wooded, unlike the bare ones by the river. */
static void draw_wooded_hill(Plot *plot, Oval extent)
{
	hill_draw(plot, extent);
	stamp("copse", extent.centre, NORTH, &plot->sheet->layer[LAYER_WOODS]);
}

void scenery_draw(Plot *plot)
{
	Sites fields = {0};
	Sites hills = {0};
	for (int i = 0; i < plot->ground->bend_count; i++) {
		const Bend *bend = &plot->ground->bends[i];
		Oval hill = beside(plot->square, bend, bend->hill, &hill_sitings);
		if (bend->hill && take_site(&hills, hill))
			draw_wooded_hill(plot, hill);
		if (bend->field == ON_BOTH)
			draw_field_once(plot, &fields, field_site(plot, i, ON_RIGHT));
		if (bend->field)
			draw_field_once(plot, &fields, field_site(plot, i, bend->field));
	}
}

Point scenery_summit(const Ground *ground, Square square)
{
	for (const Bend *bend = ground->bends; bend < ground->bends + ground->bend_count; bend++)
		if (bend->hill)
			return beside(square, bend, bend->hill, &hill_sitings).centre;
	return square_centre(square);
}
