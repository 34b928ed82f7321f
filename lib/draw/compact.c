#include "draw/compact.h"

#include <stdio.h>

#include "draw/canvas.h"
#include "draw/sketch.h"
#include "text/text.h"

enum { WATER_WIDTH = 2, FAR_BANK_WIDTH = 5, ENEMY_WIDTH = 2 };

typedef struct {
	Canvas *canvas;
	const Position *position;
	const Board *board;
	Point tile;
	TextStyle style;
} Drawing;

int compact_east_width(const Board *board)
{
	return board->has_river ? WATER_WIDTH + FAR_BANK_WIDTH : 1;
}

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
	Point tile = drawing->tile;
	int left = (square_column(location.square) - 1) * tile.x;
	int top = (square_row(location.square) - 1) * tile.y;
	if (location.bank == FAR_BANK)
		left += tile.x + WATER_WIDTH;
	return (Box){left, top, left + (location.bank == FAR_BANK ? FAR_BANK_WIDTH : tile.x) - 1,
	             top + tile.y - 1};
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
	Box box = box_of(drawing, location_in(square));
	Point middle = middle_of(box), west = beyond(box, WEST);
	Way entry = board_entry_way(drawing->board, square);
	if (entry)
		canvas_way(drawing->canvas, west, ground->known ? middle : point_toward(west, EAST, 1),
		           entry);
	for (Compass edge = EAST; edge <= WEST && ground->known; edge++)
		if (ground->way[edge])
			canvas_way(drawing->canvas, middle, beyond(box, edge), ground->way[edge]);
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
	canvas_way(canvas, (Point){far.right, far.top - 1}, (Point){far.right, far.bottom + 1}, ROAD);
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

/* A feature outranks a hill, and a hill a field. A taller square has room for all of them. */
static void draw_scenery(const Drawing *drawing, Square square)
{
	const Scenario *scenario = &drawing->position->scenario;
	const Ground *ground = &drawing->position->ground[square];
	Box box = box_of(drawing, location_in(square));
	Symbol scenery[MAX_FEATURES + 2];
	int count = 0;
	for (int i = 0; i < scenario->feature_count; i++)
		if (ground->features >> i & 1)
			scenery[count++] = feature_glyph(scenario->features[i].symbol);
	if (ground->has_hill)
		scenery[count++] = ground->seized ? SYM_SEIZED : SYM_HILL;
	if (ground->has_field)
		scenery[count++] = SYM_FIELD;
	const Point places[] = {{box.left, box.top},
	                        {box.right - 1, drawing->tile.y > 2 ? box.bottom : box.top},
	                        {box.left, box.bottom}};
	for (int i = 0; i < min_int(count, (int)COUNT_OF(places)); i++) {
		put_if_free(drawing->canvas, places[i], scenery[i] == SYM_SEIZED ? SYM_HILL : scenery[i]);
		put_if_free(drawing->canvas, point_toward(places[i], EAST, 1), scenery[i]);
	}
	if (ground->known)
		canvas_fill(drawing->canvas, box, SYM_WOODS);
	else
		put_if_free(drawing->canvas, middle_of(box), SYM_GRID);
}

/*
 * A place that must be held or taken has its initial where it is, or in small wherever it may be.
 */
static void draw_objectives(const Drawing *drawing)
{
	const Position *position = drawing->position;
	for (int i = 0; i < position->scenario.objective_count; i++) {
		const Objective *objective = &position->scenario.objectives[i];
		if (!is_about_a_place(objective))
			continue;
		Area area = place_area(position, objective->place);
		bool is_found = place_is_found(position, objective->place);
		char initial[] = {(is_found ? to_upper : to_lower)(objective->place.at[0]), '\0'};
		for (Square square = NOWHERE; (square = area_next(&area, square));) {
			Box box = box_of(drawing, location_in(square));
			Point at = is_found ? (Point){box.right, box.top} : middle_of(box);
			canvas_write(drawing->canvas, at, is_found ? SYM_OBJECTIVE : SYM_HINT, initial);
		}
	}
}

/* Each brigade's number, and a sign for each of its units there: "1ii2g". */
static void draw_our_troops(const Drawing *drawing, Location location)
{
	const Position *position = drawing->position;
	Box box = box_of(drawing, location);
	uint32_t letters[MAX_UNITS + MAX_BRIGADES];
	int length = 0, brigades = 0, room = box_width(box) - 1;
	for (const Unit *unit = NULL, *previous = NULL; (unit = next_unit(position, unit));) {
		if (!location_equal(unit->location, location))
			continue;
		if (!previous || previous->id.brigade != unit->id.brigade) {
			letters[length++] = (uint32_t)('0' + unit->id.brigade);
			brigades++;
		}
		letters[length++] = compact_unit_sign(unit_type_of(position, unit)->symbol, drawing->style);
		previous = unit;
	}
	/* In a crowd, the brigades' numbers matter more than their last units. */
	bool is_crowd = length > room;
	for (int i = length - 1; i >= 0 && is_crowd && length >= room; i--)
		if (brigades >= room || letters[i] > '9')
			memmove(letters + i, letters + i + 1, (size_t)(--length - i) * sizeof *letters);
	if (is_crowd)
		letters[length++] = '+';
	Point at = {max_int(box.left, middle_of(box).x - length / 2), middle_of(box).y};
	for (int i = 0; i < length; i++, at.x++)
		*canvas_cell(drawing->canvas, at) = (Cell){.symbol = SYM_FOOT, .letter = letters[i]};
}

/* His strength; or for a marker '?', with an arrow along his last step or a cloud of dust. */
static void draw_enemy(const Drawing *drawing, const Force *force)
{
	Box box = box_of(drawing, force->location);
	Point at = {box.right + 1 - ENEMY_WIDTH - (force->location.bank == FAR_BANK), box.top};
	Compass heading = square_bearing(force->came_from.square, force->location.square);
	char letters[16];
	/* He takes the middle of the square if he can, since there his row is plain to see. */
	if (canvas_cell(drawing->canvas, middle_of(box))->symbol < SYM_SCOUT)
		at = middle_of(box);
	else if (canvas_cell(drawing->canvas, at)->symbol >= SYM_ENEMY)
		at.x -= ENEMY_WIDTH;
	if (!is_marker(force)) {
		snprintf(letters, sizeof letters, "%2d", min_int(99, troops_count(force->troops)));
		canvas_write(drawing->canvas, at, SYM_ENEMY, letters);
	} else if (is_dust(drawing->position, force)) {
		canvas_write(drawing->canvas, point_toward(at, WEST, 1), SYM_DUST, "{?}");
	} else {
		canvas_write(drawing->canvas, at, SYM_MARKER, force->saw ? "!" : "?");
		Cell *trail = canvas_cell(drawing->canvas, point_toward(at, EAST, 1));
		if (heading) {
			*trail = (Cell){.symbol = SYM_ENEMY_MOVE};
			trail->arm[heading] = TRAIL;
		}
	}
}

bool compact_draw(Canvas *canvas, const Position *position, Point tile, TextStyle style)
{
	const Board *board = &position->scenario.board;
	Drawing drawing = {canvas, position, board, tile, style};
	Area all = area_between(square_at(1, 1), square_at(board->columns, board->rows));
	if (!canvas_begin(canvas, board->columns * tile.x + compact_east_width(board),
	                  board->rows * tile.y))
		return false;
	for (Square square = NOWHERE; (square = area_next(&all, square));)
		draw_ways(&drawing, square);
	for (Square square = NOWHERE; (square = area_next(&all, square));) {
		if (board_is_river(board, square))
			draw_river(&drawing, square);
		draw_scenery(&drawing, square);
	}
	draw_objectives(&drawing);
	for (Square square = NOWHERE; (square = area_next(&all, square));)
		for (Bank bank = NEAR_BANK; bank <= FAR_BANK && position->ground[square].units_here; bank++)
			draw_our_troops(&drawing, location_on(square, bank));
	for (int i = 0; i < position->force_count; i++)
		if (position->forces[i].location.square)
			draw_enemy(&drawing, &position->forces[i]);
	return true;
}
