/*
 * The compact board. A dot marks the top left of each square. The enemy stands on its top row,
 * always in brackets; ours stand on the row of its ways, and always end in a unit's sign.
 */
#include "draw/sketch.h"

#include <stdio.h>

enum { WATER_WIDTH = 2, FAR_BANK_WIDTH = COMPACT_RIVER_EXTRA - WATER_WIDTH };

typedef struct {
	Canvas *canvas;
	const Position *position;
	const Board *board;
	TileSize tile;
	TextStyle style;
} Drawing;

uint32_t compact_unit_sign(UnitSymbol symbol, TextStyle style)
{
	static const uint32_t signs[UNIT_SYMBOL_SLOTS][2] = {
		[FOOT_SYMBOL] = {'i', 0x25a0}, [HORSE_SYMBOL] = {'h', 'h'}, [GUNS_SYMBOL] = {'g', 'g'},
		[WAGONS_SYMBOL] = {'w', 'w'},  [TANK_SYMBOL] = {'t', 't'},
	};
	return signs[symbol ? symbol : FOOT_SYMBOL][style.unicode];
}

static Box box_of(const Drawing *drawing, Location location)
{
	TileSize tile = drawing->tile;
	bool is_far = location.bank == FAR_BANK;
	int left = column_left(drawing->board, tile, square_column(location.square)) +
	           (is_far ? tile.width + WATER_WIDTH : 0);
	int top = (square_row(location.square) - 1) * tile.height;
	return (Box){left, top, left + (is_far ? FAR_BANK_WIDTH : tile.width) - 1,
	             top + tile.height - 1};
}

static Point middle_of(Box box)
{
	return (Point){(box.left + box.right + 1) / 2, (box.top + box.bottom + 1) / 2};
}

/* The first cell beyond a square's edge, in line with its middle. */
static Point beyond(Box box, Compass edge)
{
	Point middle = middle_of(box);
	return (Point){edge == EAST   ? box.right + 1
	               : edge == WEST ? box.left - 1
	                              : middle.x,
	               edge == SOUTH   ? box.bottom + 1
	               : edge == NORTH ? box.top - 1
	                               : middle.y};
}

static void draw_ways(const Drawing *drawing, Square square)
{
	const Ground *ground = &drawing->position->ground[square];
	for (Compass edge = EAST; edge <= WEST; edge++) {
		Bank bank = edge == EAST   ? FAR_BANK
		            : edge == WEST ? NEAR_BANK
		                           : drawing->position->home_bank;
		Box box = box_of(drawing, location_facing(drawing->board, square, bank));
		Point outside = beyond(box, edge);
		if (ground->way[edge])
			canvas_way(drawing->canvas, outside,
			           ground->known ? middle_of(box) : point_toward(outside, edge, -1),
			           ground->way[edge]);
	}
}

static void draw_river(const Drawing *drawing, Square square)
{
	const Ground *ground = &drawing->position->ground[square];
	Canvas *canvas = drawing->canvas;
	Box near = box_of(drawing, location_in(square));
	Box far = box_of(drawing, location_on(square, FAR_BANK));
	Point middle = middle_of(near), water = {near.right + 1, middle.y};
	Point second = point_toward(water, EAST, 1);
	Site site = board_site(drawing->board, square);
	if (board_has_far_road(drawing->board))
		canvas_way(canvas, (Point){far.right, far.top - 1}, (Point){far.right, far.bottom + 1},
		           ROAD);
	if (ground->is_crossing)
		canvas_way(canvas, middle, (Point){far.right, middle.y},
		           ground->river.state ? ROAD : TRAIL);
	for (int y = near.top; y <= near.bottom; y++)
		for (int x = water.x; x <= second.x; x++)
			canvas_put(canvas, (Point){x, y}, SYM_WATER);
	if (ground->is_crossing) {
		canvas_put(canvas, water, sketch_crossing(&ground->river));
		canvas_put(canvas, second, sketch_crossing_state(&ground->river));
	} else if (site == FORD_SITE) {
		canvas_write(canvas, water, SYM_WATER, "fd");
	} else if (site == BRIDGE_SITE && !ground->known && !drawing->position->bridge) {
		canvas_write(canvas, water, SYM_WATER, "br");
	}
}

static void put_if_free(Canvas *canvas, Point point, Symbol symbol)
{
	if (canvas_cell(canvas, point)->symbol == SYM_BLANK)
		canvas_put(canvas, point, symbol);
}

/* A feature outranks a hill, a hill a field, and a field the woods. All give way to troops. */
static void draw_scenery(const Drawing *drawing, Square square)
{
	const Scenario *scenario = &drawing->position->scenario;
	const Ground *ground = &drawing->position->ground[square];
	Box box = box_of(drawing, location_in(square));
	Symbol scenery[MAX_FEATURES + 3];
	int count = 0;
	for (int i = 0; i < scenario->feature_count; i++)
		if (has_feature(ground, i) && scenario->features[i].symbol < HILL_SYMBOL)
			scenery[count++] = feature_glyph(scenario->features[i].symbol);
	if (ground->has_hill)
		scenery[count++] = ground->seized ? SYM_SEIZED : SYM_HILL;
	if (ground->has_field)
		scenery[count++] = SYM_FIELD;
	if (ground->known && !count && !ground->units_here)
		scenery[count++] = SYM_WOODS;

	const Point places[] = {{box.right - 1, box.top}, {box.left + 1, box.top}};
	for (int i = 0; i < min_int(count, (int)COUNT_OF(places)); i++)
		put_if_free(drawing->canvas, places[i], scenery[i]);
	canvas_put(drawing->canvas, (Point){box.left, box.top},
	           is_in_generals_reach(drawing->position, square) ? SYM_REACH : SYM_GRID);
}

/* An objective has its initial where it is, or in small wherever it may be. */
static void draw_objectives(const Drawing *drawing)
{
	for (int i = 0; i < count_landmarks(drawing->position); i++) {
		Landmark place = landmark_at(drawing->position, i);
		bool is_found = place.prominence == OBJECTIVE_PLACE;
		if (!is_found && place.prominence != POSSIBLE_PLACE)
			continue;
		char initial[] = {(is_found ? to_upper : to_lower)(place.name.at[0]), '\0'};
		for (Square square = NOWHERE; (square = area_next(&place.area, square));) {
			Box box = box_of(drawing, location_in(square));
			canvas_write(drawing->canvas, (Point){box.right, box.top},
			             is_found ? SYM_OBJECTIVE : SYM_HINT, initial);
		}
	}
}

/* Each brigade's number, and a sign for each of its units there: "1ii2g". */
static void draw_our_troops(const Drawing *drawing, Location location)
{
	const Position *position = drawing->position;
	const Unit *units[MAX_UNITS];
	uint32_t letters[MAX_UNITS + MAX_BRIGADES + 1];
	int count = units_at(position, location, units), length = 0;
	bool stale = count > 0;
	for (int i = 0; i < count; i++) {
		if (!i || units[i - 1]->id.brigade != units[i]->id.brigade)
			letters[length++] = (uint32_t)('0' + units[i]->id.brigade);
		letters[length++] =
			compact_unit_sign(unit_type_of(position, units[i])->symbol, drawing->style);
		stale &= is_stale(position, units[i]);
	}

	/* In a crowd, signs are dropped and then numbers, but never the closing sign. */
	Box box = box_of(drawing, location);
	int room = box_width(box) - 1 - stale;
	for (int pass = 0; pass < 2; pass++)
		for (int i = length - 2; i > 0 && length > room; i--)
			if (pass || letters[i] > '9')
				memmove(letters + i, letters + i + 1, (size_t)(--length - i) * sizeof *letters);
	if (stale)
		letters[length++] = '?';

	Point at = {max_int(box.left, middle_of(box).x - length / 2), middle_of(box).y};
	for (int i = 0; i < length; i++, at.x++)
		*canvas_cell(drawing->canvas, at) =
			(Cell){.symbol = stale ? SYM_STALE : SYM_FOOT, .letter = letters[i]};
}

/* The general or a courier takes the corner, and the enemy as much of the row as he needs. */
static void draw_figurines(const Drawing *drawing, Location location)
{
	Figurine all[MOST_FIGURINES];
	int count = figurines_at(drawing->position, location, all);
	Box box = box_of(drawing, location);
	Point corner = {box.left, box.top}, next = {box.left + (location.bank == NEAR_BANK), box.top};
	bool has_enemy = false;
	for (const Figurine *one = all; one < all + count; one++) {
		int width = (int)strlen(one->letters);
		if (one->piece && (!has_enemy || next.x + width - 1 <= box.right)) {
			canvas_write(drawing->canvas, next, one->symbol, one->letters);
			next.x += width;
			has_enemy = true;
		} else if (!one->piece) {
			Point at = location.bank == FAR_BANK ? (Point){box.right, box.top} : corner;
			if (canvas_cell(drawing->canvas, at)->symbol < SYM_SCOUT)
				canvas_write(drawing->canvas, at, one->symbol, one->courier ? "c" : "@");
		}
	}
}

Canvas compact_draw(const Position *position, TileSize size, TextStyle style)
{
	const Board *board = &position->scenario.board;
	Canvas canvas =
		canvas_new(column_left(board, size, board->columns + 1), board->rows * size.height);
	Drawing drawing = {&canvas, position, board, size, style};
	Area all = area_between(square_at(1, 1), square_at(board->columns, board->rows));
	for (Square square = NOWHERE; (square = area_next(&all, square));)
		draw_ways(&drawing, square);
	for (Square square = NOWHERE; (square = area_next(&all, square));) {
		if (board_is_river(board, square))
			draw_river(&drawing, square);
		draw_scenery(&drawing, square);
	}
	draw_objectives(&drawing);
	for (Square square = NOWHERE; (square = area_next(&all, square));) {
		for (Bank bank = NEAR_BANK; bank <= (board_is_river(board, square) ? FAR_BANK : NEAR_BANK);
		     bank++) {
			draw_our_troops(&drawing, location_on(square, bank));
			draw_figurines(&drawing, location_on(square, bank));
		}
	}
	return canvas;
}
