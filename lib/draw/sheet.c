/* Lays out one square to scale. */
#include "draw/internal.h"

static const Point scenery_size = {SCENERY_SIZE, SCENERY_SIZE};
static const Box whole_square = {0, 0, SIDE, SIDE};

bool square_sheet_check(const Position *position, Square square, Error *error)
{
	static const char *const tools[] = {
		[LAND] = "bend", [FORD_SITE] = "ford", [BRIDGE_SITE] = "bridge"};
	if (!board_check_square(&position->scenario.board, square, error))
		return false;
	if (position->ground[square].known)
		return true;
	Label name = square_label(square);
	Site site = board_site(&position->scenario.board, square);
	if (site == PLAIN_RIVER)
		return fail(error, "%s has not been seen; it is plain river, drawn once a unit reaches it",
		            name.text);
	if (umpire_moves(position))
		return fail(error, "%s has not been rolled; %s rolls it when your troops get there",
		            name.text, tools[site]);
	return fail(error, "%s has not been rolled; roll it with: %s %s", name.text, tools[site],
	            name.text);
}

static void add_patch(Sheet *sheet, Symbol symbol, Box box, const Feature *feature)
{
	sheet->patches[sheet->patch_count++] = (Patch){symbol, box, feature};
	room_take(&sheet->room, box);
}

static void lay_ways(Sheet *sheet, Lattice lattice)
{
	lattice.lead = (Point){INCH, INCH};
	sheet->sketch = sketch_square(sheet->position, sheet->square, lattice);
	for (int n = 0; n < sheet->sketch.course_count; n++) {
		const Point *points = sheet->sketch.courses[n].points;
		for (int i = 1; i < sheet->sketch.courses[n].count; i++)
			room_take(&sheet->room,
			          box_join(box_round(points[i - 1], ORIGIN), box_round(points[i], ORIGIN)));
	}
}

/* Takes those who were met beyond a field from the main body, and stands them at its far edge. */
static void post_beyond(Sheet *sheet, Box field, Compass away)
{
	int count = min_int(sheet->force->by_field, sheet->main_body.troops.infantry);
	int reach = is_east_or_west(away) ? box_half(field).x + INCH : box_half(field).y + HALF_INCH;
	Point at = point_toward(box_centre(field), away, reach);
	Point apart = point_sub(at, sheet->main_body.at);
	if (abs(apart.x) < 2 * INCH && abs(apart.y) <= INCH)
		at = point_toward(at, compass_right(away), 2 * INCH);
	at = point_within(at, (Box){INCH, HALF_INCH, SIDE - INCH, SIDE - HALF_INCH});
	sheet->beyond_field = (Post){{.infantry = count}, at};
	sheet->main_body.troops.infantry -= count;
}

/* A field touches its way, and a hill stands an inch off. */
static void lay_scenery(Sheet *sheet, Symbol symbol)
{
	Siting siting = {scenery_size, symbol == SYM_HILL ? INCH : 0, 0, HALF_INCH, whole_square};
	for (int i = 0; i < sheet->sketch.scenery_count; i++) {
		const Scenery *scenery = &sheet->sketch.scenery[i];
		if (scenery->symbol != symbol || scenery->first != i)
			continue;
		room_fit(&sheet->room, *scenery, siting, &sheet->of_scenery[i]);
		add_patch(sheet, symbol, sheet->of_scenery[i], NULL);
	}
}

/* The first field that this bend rolled, or with no bend the first of all; or NULL. */
static const Scenery *first_field(const Sketch *sketch, const Bend *bend)
{
	for (int i = 0; i < sketch->scenery_count; i++)
		if (sketch->scenery[i].symbol == SYM_FIELD && (!bend || sketch->scenery[i].bend == bend))
			return &sketch->scenery[i];
	return NULL;
}

/* In the corner of the field that is furthest from the middle. */
static void lay_building(Sheet *sheet, Box field)
{
	Point centre = box_centre(field);
	int x = centre.x < HALF_SIDE ? field.left : field.right - INCH;
	int y = centre.y < HALF_SIDE ? field.top : field.bottom - INCH;
	add_patch(sheet, SYM_BUILDING, (Box){x, y, x + INCH, y + INCH}, NULL);
}

static void lay_land(Sheet *sheet)
{
	/* A way alongside keeps an inch from the middle until it nears the edge that it leaves by. */
	enum { BEFORE = HALF_SIDE - INCH, AFTER = HALF_SIDE + INCH, LATE = SIDE - INCH };
	const Ground *ground = sheet->ground;
	Compass out = ground->bends[max_int(ground->bend_count - 1, 0)].exits.own;
	lay_ways(sheet, (Lattice){.x = {0, BEFORE, HALF_SIDE, out == EAST ? LATE : AFTER, SIDE},
	                          .y = {0, out == NORTH ? INCH : BEFORE, HALF_SIDE,
	                                out == SOUTH ? LATE : AFTER, SIDE}});

	/* Fields go first, since they have fewer places to choose from. */
	lay_scenery(sheet, SYM_FIELD);
	lay_scenery(sheet, SYM_HILL);
	const Scenery *field = first_field(&sheet->sketch, &ground->bends[ground->building_bend]);
	if (field && ground->building.length)
		lay_building(sheet, sheet->of_scenery[field->first]);

	int range = min_int(sheet->force->range.value * INCH, HALF_SIDE);
	sheet->main_body.at = point_toward(box_centre(whole_square), new_heading(ground->bends), range);
	if ((field = first_field(&sheet->sketch, NULL)))
		post_beyond(sheet, sheet->of_scenery[field->first], field->away);
}

/* Plain river has no measures of its own, and takes those of the nearest crossing. */
static River river_measures(const Position *position, Square square)
{
	if (position->ground[square].is_crossing)
		return position->ground[square].river;
	River nearest = {.offset = just(4), .width = just(3)};
	int least = MAX_ROWS;
	for (int row = 1; row <= position->scenario.board.rows; row++) {
		Square other = board_river_square(&position->scenario.board, row);
		if (position->ground[other].is_crossing && square_distance(square, other) < least) {
			least = square_distance(square, other);
			nearest = position->ground[other].river;
		}
	}
	return nearest;
}

/* `depth` is the room between the water and the edge of the square, or the far road. */
static void lay_shore(Sheet *sheet, Bank bank, int depth)
{
	enum { FRONT = 6 * INCH, HILL = 3 * INCH, RIDGE = 8 * INCH };
	const River *river = &sheet->ground->river;
	Shore shore = bank == FAR_BANK ? river->far : river->near;
	const struct {
		Symbol symbol;
		bool wanted;
		int gap, width, height;
	} parts[] = {
		{SYM_OPEN, river->clear.given, 0, river->clear.value * INCH, FRONT},
		{SYM_OPEN, shore && shore != SHORE_FIELD, 0, depth, RIDGE + 2 * INCH},
		{SYM_HILL, shore == SHORE_RIDGE, INCH, 2 * INCH, RIDGE},
		{SYM_HILL, shore == SHORE_HILL, INCH, HILL, HILL},
		{SYM_FIELD, shore == SHORE_FIELD, 0, SCENERY_SIZE, FRONT},
	};
	for (size_t i = 0; i < COUNT_OF(parts); i++) {
		int gap = parts[i].gap, width = min_int(parts[i].width, depth - gap);
		int x = bank == FAR_BANK ? sheet->water.right + gap : sheet->water.left - gap - width;
		Box box = {x, HALF_SIDE - parts[i].height / 2, x + width, HALF_SIDE + parts[i].height / 2};
		if (!parts[i].wanted || width <= 0)
			continue;
		add_patch(sheet, parts[i].symbol, box, NULL);
		if (parts[i].symbol == SYM_FIELD && sheet->force->location.bank == bank)
			post_beyond(sheet, box, NORTH);
	}
}

static void lay_river(Sheet *sheet)
{
	enum { FAR_ROAD_X = SIDE - HALF_INCH, LAST_WATER = FAR_ROAD_X - INCH };
	River measures = river_measures(sheet->position, sheet->square);
	int west = measures.offset.value * INCH;
	int east = west + max_int(measures.width.value * INCH, HALF_INCH);
	sheet->is_squeezed = east > LAST_WATER;
	east = min_int(east, LAST_WATER);
	west = min_int(west, east - HALF_INCH);
	sheet->water = (Box){west, 0, east, SIDE};

	int lane = sheet->ground->river.far == SHORE_RIDGE ? 9 * HALF_INCH : 2 * INCH;
	int road = board_has_far_road(&sheet->position->scenario.board) ? FAR_ROAD_X : SIDE;
	lay_ways(sheet, (Lattice){.x = {0, west / 2, east + HALF_INCH, road},
	                          .y = {0, HALF_SIDE - lane, HALF_SIDE, HALF_SIDE + lane, SIDE}});
	bool is_far = sheet->force->location.bank == FAR_BANK;
	sheet->main_body.at = (Point){is_far ? east + INCH : 0, HALF_SIDE};
	lay_shore(sheet, NEAR_BANK, west);
	lay_shore(sheet, FAR_BANK, FAR_ROAD_X - east);
}

/* Near the middle of the land or the near bank. Its border is thick, so it keeps a margin. */
static void lay_feature(Sheet *sheet, const Feature *feature)
{
	Box land = {0, 0, sheet->water.right ? sheet->water.left : SIDE, SIDE}, box;
	Siting siting = {scenery_size, 0, HALF_INCH, HALF_INCH, land};
	room_fit(&sheet->room, (Scenery){.from = box_centre(land)}, siting, &box);
	add_patch(sheet, feature_glyph(feature->symbol), box, feature);
}

Sheet sheet_lay(const Position *position, Square square)
{
	Sheet sheet = {position, square, &position->ground[square],
	               .force = force_at(position, square)};
	sheet.main_body.troops = sheet.force->troops;
	(has_water(position, square) ? lay_river : lay_land)(&sheet);
	for (int i = 0; i < sheet.sketch.feature_count; i++)
		lay_feature(&sheet, sheet.sketch.features[i]);
	sheet_tell(&sheet);
	return sheet;
}
