#include "draw/sketch.h"

/* Columns of a river tile. The water keeps between the first two, to leave both banks room. */
enum { WATER_FIRST = 5, WATER_LAST = 9, WATER_UNKNOWN = 7, FAR_FIRST = WATER_LAST + 1 };
enum { LAST_ROW = TILE_HEIGHT - 1, MIDDLE_ROW = TILE_HEIGHT / 2 };

static const Lattice land_lattice = {{0, 2, TILE_MIDDLE, 7, TILE_WIDTH},
                                     {0, 2, MIDDLE_ROW, 4, TILE_HEIGHT}};
static const Lattice river_lattice = {{0, TILE_MIDDLE, FAR_FIRST, RIVER_TILE_WIDTH},
                                      {0, 2, MIDDLE_ROW, 4, TILE_HEIGHT}};

static const Ground *ground_of(const Tile *tile)
{
	return &tile->position->ground[tile->square];
}

static Point at(const Tile *tile, int x, int y)
{
	return (Point){tile->corner.x + x, tile->corner.y + y};
}

static Box box_at(const Tile *tile, int left, int top, int right, int bottom)
{
	Point corner = tile->corner;
	return (Box){corner.x + left, corner.y + top, corner.x + right, corner.y + bottom};
}

static void draw_ways(const Tile *tile, const Sketch *sketch, Lattice lattice)
{
	for (int i = 0; i < LATTICE_LINES; i++) {
		lattice.x[i] += tile->corner.x;
		lattice.y[i] += tile->corner.y;
	}
	Point reach = {ground_of(tile)->known ? 1 : 2, 1};
	sketch_draw_ways(sketch, &lattice, reach, tile->canvas);
}

/* A quarter of the square; or, for a field that a trail ends in, the ground straight ahead. */
static Box scenery_box(const Tile *tile, Point side)
{
	static const struct {
		int first, last;
	} across[] = {{1, 3}, {3, 5}, {5, TILE_WIDTH - 1}}, down[] = {{1, 2}, {2, 4}, {4, LAST_ROW}};
	return box_at(tile, across[side.x + 1].first, down[side.y + 1].first, across[side.x + 1].last,
	              down[side.y + 1].last);
}

/* Draws a few cells of scenery before the troops come, so that they cannot hide it all. */
static void claim(const Tile *tile, const Scenery *scenery)
{
	enum { CELLS = 3 };
	Box box = scenery_box(tile, scenery->side);
	int first = scenery->side.y < 0 ? box.bottom : box.top + (scenery->side.y == 0);
	int last = scenery->side.y < 0 ? box.top : box.bottom;
	Box row = {box.left, first, box.left + CELLS - 1, first};
	if (!canvas_is_blank(tile->canvas, row))
		row.top = row.bottom = last;
	canvas_fill(tile->canvas, canvas_is_blank(tile->canvas, row) ? row : box, scenery->symbol);
}

/*
 * A feature takes the largest free block, from the south-east corner on. It keeps to one row if our
 * troops need the room.
 */
static void draw_feature(const Tile *tile, Box box, Symbol symbol)
{
	enum { WIDEST = 3 };
	for (int width = WIDEST; width > 0; width--) {
		for (int height = tile->position->ground[tile->square].units_here ? 1 : 2; height > 0;
		     height--) {
			for (int y = box.bottom; y - height + 1 >= box.top; y--) {
				for (int x = box.right; x - width + 1 >= box.left; x--) {
					Box block = {x - width + 1, y - height + 1, x, y};
					if (canvas_is_blank(tile->canvas, block)) {
						canvas_fill(tile->canvas, block, symbol);
						return;
					}
				}
			}
		}
	}
}

static void draw_features(const Tile *tile, Box box)
{
	const Scenario *scenario = &tile->position->scenario;
	for (int i = 0; i < scenario->feature_count; i++)
		if (has_feature(ground_of(tile), i))
			draw_feature(tile, box, feature_glyph(scenario->features[i].symbol));
}

/* The flag goes on the middle of a hill, if the hill has one. */
static void plant_flag(const Tile *tile, Box box)
{
	for (int y = box.top; y <= box.bottom; y++) {
		for (int x = box.left; x <= box.right; x++) {
			if (canvas_cell(tile->canvas, (Point){x, y})->symbol != SYM_HILL)
				continue;
			x += canvas_cell(tile->canvas, (Point){x + 1, y})->symbol == SYM_HILL;
			canvas_put(tile->canvas, (Point){x, y}, SYM_SEIZED);
			return;
		}
	}
}

/* Puts '?' in an unknown square, or at the end of a way that has not been followed in. */
static void draw_doubts(const Tile *tile, const Sketch *sketch)
{
	Point middle = at(tile, TILE_MIDDLE, MIDDLE_ROW);
	if (!ground_of(tile)->known) {
		canvas_put(tile->canvas, middle, SYM_UNKNOWN);
		return;
	}
	for (Compass edge = EAST; edge <= WEST; edge++) {
		int distance = edge == EAST ? 3 : edge == WEST ? 2 : 1;
		Point tip = point_toward(middle, edge, distance);
		if (sketch->stubs[edge].way)
			canvas_fill(tile->canvas, (Box){tip.x, tip.y, tip.x, tip.y}, SYM_UNKNOWN);
	}
}

static void draw_land(const Tile *tile, const Sketch *sketch)
{
	const Scenery *scenery = sketch->scenery;
	Box inside = box_at(tile, 1, 1, TILE_WIDTH - 1, LAST_ROW);
	draw_ways(tile, sketch, land_lattice);
	draw_doubts(tile, sketch);
	for (int i = 0; i < sketch->scenery_count; i++)
		claim(tile, &scenery[i]);
	if (ground_of(tile)->seized)
		plant_flag(tile, inside);
	draw_features(tile, inside);
	tile_draw_troops(tile, NEAR_BANK, inside);
	for (int i = 0; i < sketch->scenery_count; i++)
		if (scenery[i].symbol == SYM_FIELD)
			canvas_fill(tile->canvas, scenery_box(tile, scenery[i].side), SYM_FIELD);
	if (ground_of(tile)->known)
		canvas_fill(tile->canvas, inside, SYM_WOODS);
}

/* The columns that the water takes: just one, until someone has seen it. */
static Box water_in(const Ground *ground)
{
	enum { NARROWEST = 2, WIDEST = 4, INCHES_A_COLUMN = 3 };
	if (!ground->known)
		return (Box){.left = WATER_UNKNOWN, .right = WATER_UNKNOWN};
	if (!ground->is_crossing)
		return (Box){.left = WATER_UNKNOWN - 1, .right = WATER_UNKNOWN + 1};
	int width = min_int(max_int(ground->river.width.value, NARROWEST), WIDEST);
	int left = WATER_FIRST + ground->river.offset.value / INCHES_A_COLUMN;
	left = min_int(left, WATER_LAST + 1 - width);
	return (Box){.left = left, .right = left + width - 1};
}

static void draw_water(const Tile *tile)
{
	const Ground *ground = ground_of(tile);
	Box water = water_in(ground);
	for (int y = 0; y <= TILE_HEIGHT; y++)
		for (int x = water.left; x <= water.right; x++)
			canvas_put(tile->canvas, at(tile, x, y), SYM_WATER);
	if (!ground->is_crossing)
		return;

	/* A crossing needs three cells to show its state, so a short one extends over the near bank. */
	int left = min_int(water.left, water.right - 2);
	for (int x = left; x <= water.right; x++)
		canvas_put(tile->canvas, at(tile, x, MIDDLE_ROW), sketch_crossing(&ground->river));
	canvas_put(tile->canvas, at(tile, left + 1, MIDDLE_ROW), sketch_crossing_state(&ground->river));
}

/* "ford?", across the water. */
static void write_guess(const Tile *tile, Noun noun)
{
	enum { MOST_LETTERS = 6 };
	char letters[MOST_LETTERS + sizeof "?"] = "";
	int count = 0;
	Buffer word = {0};
	name_noun(&tile->position->scenario, noun, 1, &word);
	for (Span rest = buffer_span(&word); rest.length && count < MOST_LETTERS;)
		letters[count++] = (char)nearest_ascii(utf8_take(&rest));
	buffer_free(&word);
	letters[count] = '?';
	canvas_write(tile->canvas, at(tile, WATER_UNKNOWN - count / 2, MIDDLE_ROW), SYM_UNKNOWN,
	             letters);
}

/* The rules say where the fords are and where the bridge may be, but not what they are like. */
static void draw_expected_crossing(const Tile *tile)
{
	Site site = board_site(&tile->position->scenario.board, tile->square);
	if (site == FORD_SITE || (site == BRIDGE_SITE && tile->position->bridge == NOWHERE))
		write_guess(tile, site == FORD_SITE ? NOUN_FORD : NOUN_BRIDGE);
	else
		canvas_put(tile->canvas, at(tile, TILE_MIDDLE, MIDDLE_ROW), SYM_UNKNOWN);
}

/* Fields and heights lie in the three middle rows, which leaves the outer two for troops. */
static void draw_shore(const Tile *tile, Shore shore, int left, int right)
{
	if (shore == SHORE_FIELD)
		canvas_fill(tile->canvas, box_at(tile, left, 2, right, 4), SYM_FIELD);
	else if (shore == SHORE_HILL || shore == SHORE_RIDGE)
		canvas_fill(tile->canvas, box_at(tile, right - 2, 2, right, 3), SYM_HILL);
}

static void draw_bank(const Tile *tile, Bank bank, int left, int right)
{
	const Ground *ground = ground_of(tile);
	Shore shore = bank == FAR_BANK ? ground->river.far : ground->river.near;
	Box whole = box_at(tile, left, 1, right, LAST_ROW);
	draw_shore(tile, shore, left, right);
	if (ground->seized)
		plant_flag(tile, whole);
	if (bank == NEAR_BANK)
		draw_features(tile, whole);
	tile_draw_troops(tile, bank, whole);
	if (shore != NO_SHORE || ground->river.clear.value)
		canvas_fill(tile->canvas, box_at(tile, left, 2, right, 4), SYM_OPEN);
	if (ground->known)
		canvas_fill(tile->canvas, whole, SYM_WOODS);
}

static void draw_river(const Tile *tile, const Sketch *sketch)
{
	Box water = water_in(ground_of(tile));
	draw_ways(tile, sketch, river_lattice);
	draw_water(tile);
	if (!ground_of(tile)->known)
		draw_expected_crossing(tile);
	draw_bank(tile, NEAR_BANK, 1, water.left - 1);
	draw_bank(tile, FAR_BANK, water.right + 1, RIVER_TILE_WIDTH - 1);
}

void tile_draw(const Tile *tile)
{
	Sketch sketch = sketch_square(tile->position, tile->square);
	if (board_is_river(&tile->position->scenario.board, tile->square))
		draw_river(tile, &sketch);
	else
		draw_land(tile, &sketch);
}
