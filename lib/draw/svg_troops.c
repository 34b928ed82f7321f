/*
 * Who stands in a square, and its lettering. Room goes first to the enemy, then to our own
 * units, which can be summed up in less space if they must, then to markers, and last to the names
 * of places.
 */
#include <stdio.h>

#include "draw/svg.h"

/* More counters than this hide the ground, even when they fit. */
enum { MOST_IN_A_PLACE = 7 };

/* From the point where the two sides meet to the middle of each line. */
enum { STAND_OFF = 28 };

/* The room that one counter for a whole party needs; and its width if it lies along a bank. */
enum { FOOTING_WIDTH = 80, FOOTING_HEIGHT = 90, BANK_FOOTING_WIDTH = 104 };

typedef struct {
	const Position *position;
	Square square;
	const Ground *ground;
	Layers *layers;
	Buffer *crowds;
	Box box;
	Room room;
	Barred water, off_near_bank, off_far_bank; /* all empty inland */
} Scene;

static bool is_river(const Scene *scene)
{
	return board_is_river(&scene->position->scenario.board, scene->square);
}

static Point midstream(const Scene *scene)
{
	int y = square_centre(scene->square).y;
	Banks water = river_banks(scene->position, y);
	return (Point){(water.west + water.east) / 2, y};
}

/* Each band of the river is barred at its widest. */
static void bar_river(Scene *scene)
{
	enum { DEPTH = SIDE / BARRED_BANDS };
	for (int i = 0; i < BARRED_BANDS; i++) {
		int top = scene->box.top + i * DEPTH;
		Banks upper = river_banks(scene->position, top);
		Banks lower = river_banks(scene->position, top + DEPTH);
		Box water = {min_int(upper.west, lower.west), top, max_int(upper.east, lower.east),
		             top + DEPTH};
		scene->water.bands[i] = water;
		scene->off_near_bank.bands[i] = (Box){water.left, top, scene->box.right, water.bottom};
		scene->off_far_bank.bands[i] = (Box){scene->box.left, top, water.right, water.bottom};
	}
}

static void draw_mark(Scene *scene, const char *symbol, Point near)
{
	static const Box shape = {-20, -22, 20, 22};
	Point at;
	if (room_claim(&scene->room, (Claim){shape, near, scene->box, EAST, shape, &scene->water}, &at))
		stamp(symbol, at, NORTH, &scene->layers->layer[LAYER_TROOPS]);
}

static void draw_place_name(Scene *scene, const char *wording, Point near)
{
	Buffer name = {0};
	wording_add(&scene->position->scenario, &name, "%s", wording);
	int half = label_width(buffer_span(&name), LABEL_SIZE) / 2;
	Box shape = {-half, -LABEL_HEIGHT / 2, half, LABEL_HEIGHT / 2};
	Point at;
	if (room_claim(&scene->room, (Claim){shape, near, scene->box, .along = SOUTH}, &at))
		label_add("place", at, buffer_string(&name), &scene->layers->layer[LAYER_LABELS]);
	buffer_free(&name);
}

/* No counter may hide the crossing. */
static void reserve_crossing(Scene *scene)
{
	static const Box span = {-12, -16, 12, 16};
	Point spot;
	room_claim(&scene->room, (Claim){span, midstream(scene), scene->box, .along = EAST}, &spot);
}

static void name_crossing(Scene *scene)
{
	enum { ABOVE = 36, BELOW = 34 };
	static const char *const notes[ABSENT + 1] = {[BURNING] = "afire", [BURNT] = "burnt"};
	const River *river = &scene->ground->river;
	const char *note = river->bars_guns ? "no {guns}" : notes[river->state];
	Point middle = midstream(scene);
	int above = river->state == BURNING ? ABOVE + INCH : ABOVE;
	draw_place_name(scene, river->state ? "{Bridge}" : "{Ford}",
	                point_toward(middle, NORTH, above));
	if (note)
		draw_place_name(scene, note, point_toward(middle, SOUTH, BELOW));
}

static Stand stand_on_way(const Scene *scene, int bend, Leg leg)
{
	if (bend >= scene->ground->bend_count)
		return (Stand){square_centre(scene->square), scene->box, EAST, false, NULL};
	const Bend *way = &scene->ground->bends[bend];
	Compass facing = leg == LEG_OUT && way->exits.own ? way->exits.own : way->heading;
	return (Stand){bend_station(scene->position, scene->square, bend, leg), scene->box, facing,
	               false, NULL};
}

/* The part of the box that lies behind a line through `front`. */
static Box behind(Box box, Point front, Compass facing)
{
	return (Box){facing == WEST ? front.x : box.left, facing == NORTH ? front.y : box.top,
	             facing == EAST ? front.x : box.right, facing == SOUTH ? front.y : box.bottom};
}

/* Inland, the sides face each other along the first way. The enemy has more room, for captions. */
static Stand stand_in_line(const Scene *scene, Side side)
{
	enum { HIS_EXTRA = 16 };
	Compass ahead = scene->ground->bend_count ? scene->ground->bends[0].heading : EAST;
	Compass facing = side == OUR_SIDE ? ahead : compass_opposite(ahead);
	Point front = point_toward(square_centre(scene->square), ahead, -HIS_EXTRA);
	return (Stand){point_toward(front, facing, -STAND_OFF), behind(scene->box, front, facing),
	               facing, true, NULL};
}

static Stand stand_on_bank(const Scene *scene, Bank bank)
{
	int y = square_centre(scene->square).y;
	Banks water = river_banks(scene->position, y);
	Stand stand = {{water.west - STAND_OFF, y}, scene->box, EAST, false, &scene->off_near_bank};
	if (bank == FAR_BANK) {
		stand.near.x = far_road_x(&scene->position->scenario.board, y);
		stand.within.left = water.east;
		stand.facing = SOUTH;
		stand.barred = &scene->off_far_bank;
	} else {
		stand.within.right = max_int(water.west, scene->box.left + BANK_FOOTING_WIDTH);
	}
	return stand;
}

/* At the river he faces west: from the water's edge, or from downstream if he is on our bank. */
static Stand enemy_stand(const Scene *scene)
{
	if (!is_river(scene))
		return stand_in_line(scene, ENEMY_SIDE);
	Bank bank = force_at(scene->position, scene->square)->location.bank;
	Stand stand = stand_on_bank(scene, bank);
	if (bank == FAR_BANK)
		stand.near.x = stand.within.left + STAND_OFF;
	else
		stand.near.y = scene->box.bottom;
	return (Stand){stand.near, stand.within, WEST, true, stand.barred};
}

/* In line on his own ground if there is room; failing that, wherever he will fit on dry land. */
static bool place_arm(Scene *scene, Token *counter, int count, Span noun)
{
	enum { ON_HIS_GROUND = 2 };
	Stand best = enemy_stand(scene);
	const Stand stands[] = {
		best,
		{best.near, best.within, SOUTH, true, best.barred},
		{best.near, scene->box, WEST, true, best.barred},
		{best.near, scene->box, SOUTH, true, best.barred},
		{best.near, scene->box, EAST, true, best.barred},
		{best.near, scene->box, WEST, true, &scene->water},
		{best.near, scene->box, SOUTH, true, &scene->water},
	};
	char number[CAPTION_BYTES];
	snprintf(number, sizeof number, "%d ", count);
	counter_caption(counter, 0, number, noun, "");
	for (size_t i = 0; i < ON_HIS_GROUND; i++)
		if (counter_place(counter, &scene->room, stands[i]))
			return true;
	snprintf(counter->caption[0], CAPTION_BYTES, "%d", count);
	for (int lines = CAPTION_LINES; lines > 0; lines--) {
		counter_caption(counter, 1, "", lines > 1 ? noun : span_of(""), "");
		for (size_t i = 0; i < COUNT_OF(stands); i++)
			if (counter_place(counter, &scene->room, stands[i]))
				return true;
	}
	return false;
}

/* Returns whether it was drawn, and if so sets *at. */
static bool draw_arm(Scene *scene, const char *symbol, Troops arm, Noun noun, Point *at)
{
	const Scenario *scenario = &scene->position->scenario;
	Token counter = {.symbol = symbol, .style = "theirs", .is_upright = arm.guns > 0};
	int count = troops_count(arm);
	if (!count || !place_arm(scene, &counter, count, scenario_noun(scenario, noun, count)))
		return false;
	Buffer tip = {0};
	name_troops(scenario, arm, &tip);
	counter_draw(&counter, &tip, scene->layers);
	*at = counter.at;
	return true;
}

static void draw_enemy(Scene *scene)
{
	const Force *force = force_at(scene->position, scene->square);
	Troops all = force->troops;
	Point at;
	bool drawn = draw_arm(scene, "enemy-infantry", (Troops){.infantry = all.infantry},
	                      NOUN_SHORT_INFANTRY, &at);
	drawn |=
		draw_arm(scene, has_cannon(&scene->position->scenario) ? "enemy-guns" : "enemy-weapons",
	             (Troops){.guns = all.guns}, NOUN_ENEMY_GUN, &at);
	drawn |=
		draw_arm(scene, "enemy-cavalry", (Troops){.cavalry = all.cavalry}, NOUN_SHORT_CAVALRY, &at);
	if (drawn)
		steps_draw(scene->position, force, at, scene->layers);
}

static void draw_figurines(Scene *scene, Bank bank)
{
	Stand stand = {square_centre(scene->square), scene->box, WEST, true, NULL};
	if (is_river(scene))
		stand = stand_on_bank(scene, bank);
	if (bank == NEAR_BANK)
		stand.within = scene->box;
	figurines_draw(scene->position, location_on(scene->square, bank), stand, &scene->room,
	               scene->layers);
}

/* The bend that a unit came in by, or else the first. */
static int bend_taken(const Scene *scene, const Unit *unit)
{
	Square from = unit->came_from.square;
	Compass heading = from == NOWHERE ? EAST : square_bearing(from, scene->square);
	for (int i = 0; i < scene->ground->bend_count; i++)
		if (scene->ground->bends[i].heading == heading)
			return i;
	return 0;
}

static Stand our_stand(const Scene *scene, Bank bank, int bend, Leg leg)
{
	bool fighting = has_enemy(scene->position, scene->square);
	if (!is_river(scene))
		return fighting ? stand_in_line(scene, OUR_SIDE) : stand_on_way(scene, bend, leg);
	Stand stand = stand_on_bank(scene, bank);
	stand.in_line = fighting;
	return stand;
}

/* Our units on one bank, and the corner that is kept for them while others take their room. */
typedef struct {
	Party party;
	Box *footing; /* may be NULL */
} Detachment;

static void gather_ours(Scene *scene, Bank bank, Detachment *ours)
{
	const Position *position = scene->position;
	Party *party = &ours->party;
	party->position = position;
	for (int i = 0; i < position->brigade_count; i++)
		party_gather(party, &position->brigades[i], location_on(scene->square, bank), (Stand){0});
	int on_bend[MAX_BENDS] = {0};
	for (int i = 0; i < party->count; i++) {
		int bend = bend_taken(scene, party->units[i]);
		party->stands[i] = our_stand(scene, bank, bend, on_bend[bend]++ % 2 ? LEG_IN : LEG_OUT);
	}
	if (party->count) {
		Box zone = party->stands[0].within;
		int width = is_river(scene) && bank == NEAR_BANK ? BANK_FOOTING_WIDTH : FOOTING_WIDTH;
		Point away_from_river = {bank == FAR_BANK ? zone.right : zone.left, zone.top};
		Claim corner = {{0, 0, width, FOOTING_HEIGHT}, away_from_river, zone, .along = EAST};
		Point spot;
		ours->footing = room_claim(&scene->room, corner, &spot);
	}
}

static void draw_ours(Scene *scene, const Detachment *ours)
{
	if (ours->footing)
		*ours->footing = (Box){0};
	party_draw(&ours->party, MOST_IN_A_PLACE, &scene->room, scene->layers, scene->crowds);
}

/* Beside the way in, or on the far bank. */
static void mark_old_fight(Scene *scene)
{
	enum { ASIDE = 36 };
	Stand stand = stand_in_line(scene, OUR_SIDE);
	if (is_river(scene)) {
		stand = stand_on_bank(scene, FAR_BANK);
		stand.near.x = stand.within.left + STAND_OFF;
		stand.facing = EAST;
	}
	draw_mark(scene, "sabres", point_toward(stand.near, compass_right(stand.facing), ASIDE));
}

static void draw_scene(Scene *scene)
{
	const Ground *ground = scene->ground;
	Detachment near = {0};
	Detachment far = {0};
	if (is_river(scene))
		bar_river(scene);
	if (ground->is_crossing)
		reserve_crossing(scene);
	if (ground->seized)
		draw_mark(scene, "flag",
		          point_toward(scenery_summit(scene->position, scene->square), NORTH, INCH));
	gather_ours(scene, NEAR_BANK, &near);
	gather_ours(scene, FAR_BANK, &far);
	if (has_enemy(scene->position, scene->square))
		draw_enemy(scene);
	draw_ours(scene, &near);
	draw_ours(scene, &far);
	draw_figurines(scene, NEAR_BANK);
	draw_figurines(scene, FAR_BANK);
	if (ground->is_crossing)
		name_crossing(scene);
	places_draw(scene->position, scene->square, &scene->room, scene->layers);
	if (ground->rolled[KIND_FIGHT] && !has_enemy(scene->position, scene->square))
		mark_old_fight(scene);
}

void layers_troops(Layers *layers, const Position *position, Square square, Buffer *crowds)
{
	Box box = square_box(&position->scenario.board, square);
	draw_scene(&(Scene){position, square, &position->ground[square], layers, crowds, .box = box});
}
