#include "draw/sketch.h"

#include <stdlib.h>

enum { HALFWAY = SHEET_SIZE / 2 };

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

static void add_patch(SquareSheet *sheet, Patch patch)
{
	if (patch.width > 0)
		sheet->patches[sheet->patch_count++] = patch;
}

/* Takes those who were met beyond a field from the main body, and stands them at its far edge. */
static void post_beyond(SquareSheet *sheet, Patch field, Compass away)
{
	int count = min_int(sheet->force->by_field, sheet->main_body.troops.infantry);
	int reach = away == EAST || away == WEST ? field.width / 2 + INCH : field.height / 2 + 1;
	Point at = point_toward(patch_centre(field), away, reach);
	Point others = sheet->main_body.at;
	if (abs(at.x - others.x) < 2 * INCH && abs(at.y - others.y) <= INCH)
		at = point_toward(at, compass_right(away), 2 * INCH);
	at.x = max_int(INCH, min_int(at.x, SHEET_SIZE - INCH));
	at.y = max_int(1, min_int(at.y, SHEET_SIZE - 1));
	sheet->beyond_field = (EnemyParty){{.infantry = count}, at};
	sheet->main_body.troops.infantry -= count;
}

/* A way that runs alongside keeps an inch from the middle until it nears the edge it leaves by. */
static Lattice land_lattice(const Ground *ground)
{
	enum { BEFORE = HALFWAY - INCH, AFTER = HALFWAY + INCH, LATE = SHEET_SIZE - INCH };
	Compass way_out = ground->bends[max_int(ground->bend_count - 1, 0)].exits.own;
	return (Lattice){{0, BEFORE, HALFWAY, way_out == EAST ? LATE : AFTER, SHEET_SIZE},
	                 {0, way_out == NORTH ? INCH : BEFORE, HALFWAY, way_out == SOUTH ? LATE : AFTER,
	                  SHEET_SIZE}};
}

static void lay_land(SquareSheet *sheet, const Ground *ground)
{
	const Sketch *sketch = &sheet->sketch;
	sheet->lattice = land_lattice(ground);
	square_sheet_lay_scenery(sheet);

	Compass ahead =
		ground->bends[0].exits.own ? ground->bends[0].exits.own : ground->bends[0].heading;
	int range = min_int(sheet->force->range.value * INCH, HALFWAY);
	sheet->main_body.at = point_toward((Point){HALFWAY, HALFWAY}, ahead, range);
	for (int i = 0; i < sketch->scenery_count; i++) {
		if (sketch->scenery[i].symbol == SYM_FIELD) {
			post_beyond(sheet, sheet->of_scenery[i], sketch->scenery[i].away);
			break;
		}
	}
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
static void lay_shore(SquareSheet *sheet, const River *river, Bank bank, int depth)
{
	enum { FRONT = 6 * INCH, FIELD = SCENERY_INCHES * INCH, HILL = 3 * INCH, RIDGE = 8 * INCH };
	Shore shore = bank == FAR_BANK ? river->far : river->near;
	const struct {
		Symbol symbol;
		bool wanted;
		int gap, width, height;
	} parts[] = {
		{SYM_FIELD, shore == SHORE_FIELD, 0, FIELD, FRONT},
		{SYM_HILL, shore == SHORE_HILL, INCH, HILL, HILL},
		{SYM_HILL, shore == SHORE_RIDGE, INCH, 2 * INCH, RIDGE},
		{SYM_OPEN, shore && shore != SHORE_FIELD, 0, depth, RIDGE + 2 * INCH},
		{SYM_OPEN, river->clear.given, 0, river->clear.value * INCH, FRONT},
	};
	const Patch *water = &sheet->water;
	for (size_t i = 0; i < COUNT_OF(parts); i++) {
		int gap = parts[i].gap;
		int width = min_int(parts[i].width, depth - gap);
		int x = bank == FAR_BANK ? water->x + water->width + gap : water->x - gap - width;
		int height = parts[i].height;
		if (parts[i].wanted)
			add_patch(sheet, (Patch){parts[i].symbol, x, HALFWAY - height / 2, width, height});
	}
}

static void lay_river(SquareSheet *sheet, const Position *position, Square square)
{
	enum { FAR_ROAD_X = SHEET_SIZE - 1, LAST_WATER = FAR_ROAD_X - INCH };
	const Ground *ground = &position->ground[square];
	River measures = river_measures(position, square);
	int west = measures.offset.value * INCH;
	int east = west + max_int(measures.width.value * INCH, 1);
	sheet->squeezed = east > LAST_WATER;
	east = min_int(east, LAST_WATER);
	west = min_int(west, east - 1);
	sheet->water = (Patch){SYM_WATER, west, 0, east - west, SHEET_SIZE};

	int lane = ground->river.far == SHORE_RIDGE ? 9 * INCH / 2 : 2 * INCH;
	sheet->lattice =
		(Lattice){{0, west / 2, east + 1,
	               board_has_far_road(&position->scenario.board) ? FAR_ROAD_X : SHEET_SIZE},
	              {0, HALFWAY - lane, HALFWAY, HALFWAY + lane, SHEET_SIZE}};
	if (ground->is_crossing) {
		lay_shore(sheet, &ground->river, NEAR_BANK, west);
		lay_shore(sheet, &ground->river, FAR_BANK, FAR_ROAD_X - east);
	}
	bool is_far = sheet->force->location.bank == FAR_BANK;
	sheet->main_body.at = (Point){is_far ? east + INCH : 0, HALFWAY};
	for (const Patch *patch = sheet->patches; patch < sheet->patches + sheet->patch_count; patch++)
		if (patch->symbol == SYM_FIELD && (patch->x >= east) == is_far)
			post_beyond(sheet, *patch, NORTH);
}

SquareSheet square_sheet_lay(const Position *position, Square square)
{
	SquareSheet sheet = {.ground = &position->ground[square],
	                     .sketch = sketch_square(position, square),
	                     .scenario = &position->scenario,
	                     .force = force_at(position, square)};
	sheet.main_body.troops = sheet.force->troops;
	if (has_water(position, square))
		lay_river(&sheet, position, square);
	else
		lay_land(&sheet, &position->ground[square]);
	square_sheet_lay_features(&sheet, &position->ground[square]);
	return sheet;
}

void square_sheet_title(const Position *position, Square square, Buffer *out)
{
	if (square)
		buffer_printf(out, "Square %s", square_label(square).text);
	else
		wording_add(&position->scenario, out, "The %s",
		            position->ground[square].river.state ? "{bridge}" : "{ford}");
}
