/*
 * The compact board. A dot marks the top left of each square. The enemy stands on its top row,
 * always in brackets; ours stand on the row of its ways, and always end in a unit's sign.
 */
#include "draw/internal.h"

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

static void draw_ways(const Drawing *drawing, Square square)
{
	const Ground *ground = &drawing->position->ground[square];
	for (Compass edge = EAST; edge <= WEST; edge++) {
		Bank bank = edge == EAST   ? FAR_BANK
		            : edge == WEST ? NEAR_BANK
		                           : drawing->position->home_bank;
		Box box = box_of(drawing, location_facing(drawing->board, square, bank));
		Point middle = box_centre(box);
		Point last = point_within(point_toward(middle, edge, box_width(box)), box);
		if (ground->way[edge])
			canvas_way(drawing->canvas, point_toward(last, edge, 1), ground->known ? middle : last,
			           ground->way[edge]);
	}
}

static void draw_river(const Drawing *drawing, Square square)
{
	const Ground *ground = &drawing->position->ground[square];
	Canvas *canvas = drawing->canvas;
	Box near = box_of(drawing, location_in(square));
	Box far = box_of(drawing, location_on(square, FAR_BANK));
	Box water = {near.right + 1, near.top, far.left - 1, near.bottom};
	Point middle = box_centre(near);
	if (board_has_far_road(drawing->board))
		canvas_way(canvas, (Point){far.right, far.top - 1}, (Point){far.right, far.bottom + 1},
		           ROAD);
	if (ground->is_crossing)
		canvas_way(canvas, middle, (Point){far.right, middle.y},
		           ground->river.state ? ROAD : TRAIL);
	canvas_river(canvas, water, ground, WATER_WIDTH);
	Site site = expected_crossing(drawing->position, square);
	if (site)
		canvas_write(canvas, (Point){water.left, middle.y}, SYM_WATER,
		             site == FORD_SITE ? "fd" : "br");
}

/* A feature outranks a hill, a hill a field, and a field the woods. All give way to troops. */
static void draw_scenery(const Drawing *drawing, Square square)
{
	const Scenario *scenario = &drawing->position->scenario;
	const Ground *ground = &drawing->position->ground[square];
	Box box = box_of(drawing, location_in(square));
	Symbol scenery[MAX_FEATURES + 3] = {SYM_BLANK};
	int count = 0;
	for (int i = 0; i < scenario->feature_count; i++)
		if (ground->features >> i & 1 && scenario->features[i].symbol < HILL_SYMBOL)
			scenery[count++] = feature_glyph(scenario->features[i].symbol);
	if (ground->has_hill)
		scenery[count++] = ground->seized ? SYM_SEIZED : SYM_HILL;
	if (ground->has_field)
		scenery[count++] = SYM_FIELD;
	if (ground->known && !count && !ground->units_here)
		scenery[count] = SYM_WOODS;

	const int columns[] = {box.right - 1, box.left + 1};
	for (size_t i = 0; i < COUNT_OF(columns); i++)
		if (canvas_is_blank(drawing->canvas, (Box){columns[i], box.top, columns[i], box.top}))
			canvas_put(drawing->canvas, (Point){columns[i], box.top}, scenery[i]);
	canvas_put(drawing->canvas, (Point){box.left, box.top},
	           is_in_generals_reach(drawing->position, square) ? SYM_REACH : SYM_GRID);

	/* An objective has its initial where it is, or in small wherever it may be. */
	for (Landmark place = {0}; next_landmark(drawing->position, &place);) {
		bool is_found = place.prominence == OBJECTIVE_PLACE;
		char initial[] = {(is_found ? to_upper : to_lower)(place.name.at[0]), '\0'};
		if (place.prominence != KNOWN_PLACE && area_has(&place.area, square))
			canvas_write(drawing->canvas, (Point){box.right, box.top},
			             is_found ? SYM_OBJECTIVE : SYM_HINT, initial);
	}
}

/* Each brigade's number, and a sign for each of its units there: "1ii2g". */
static void draw_our_troops(const Drawing *drawing, Location location)
{
	const Position *position = drawing->position;
	Party party = party_by_number(position, location);
	uint32_t letters[MAX_UNITS + MAX_BRIGADES + 1];
	int length = 0;
	bool stale = party.count > 0;
	for (int i = 0; i < party.count; i++) {
		const Unit *unit = party.units[i];
		if (!i || party.units[i - 1]->id.brigade != unit->id.brigade)
			letters[length++] = (uint32_t)('0' + unit->id.brigade);
		letters[length++] = compact_unit_sign(unit_type_of(position, unit)->symbol, drawing->style);
		stale &= is_stale(position, unit);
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

	Point at = {max_int(box.left, box_centre(box).x - length / 2), box_centre(box).y};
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
	Point corner = {location.bank == FAR_BANK ? box.right : box.left, box.top};
	Point first = {box.left + (location.bank == NEAR_BANK), box.top}, next = first;
	for (const Figurine *one = all; one < all + count; one++) {
		int width = (int)strlen(one->letters.text);
		if (one->piece && (next.x == first.x || next.x + width - 1 <= box.right)) {
			canvas_write(drawing->canvas, next, one->symbol, one->letters.text);
			next.x += width;
		} else if (!one->piece && canvas_cell(drawing->canvas, corner)->symbol < SYM_SCOUT) {
			canvas_write(drawing->canvas, corner, one->symbol, one->courier ? "c" : "@");
		}
	}
}

Canvas compact_draw(const Position *position, TileSize size, TextStyle style)
{
	const Board *board = &position->scenario.board;
	Canvas canvas =
		canvas_new(column_left(board, size, board->columns + 1), board->rows * size.height);
	Drawing drawing = {&canvas, position, board, size, style};
	Columns all = all_columns(board);
	for (Square square = NOWHERE; (square = next_square(all, square));)
		draw_ways(&drawing, square);
	for (Square square = NOWHERE; (square = next_square(all, square));) {
		if (board_is_river(board, square))
			draw_river(&drawing, square);
		draw_scenery(&drawing, square);
	}
	for (Square square = NOWHERE; (square = next_square(all, square));) {
		Bank last = board_is_river(board, square) ? FAR_BANK : NEAR_BANK;
		for (Bank bank = NEAR_BANK; bank <= last; bank++) {
			draw_our_troops(&drawing, location_on(square, bank));
			draw_figurines(&drawing, location_on(square, bank));
		}
	}
	return canvas;
}
