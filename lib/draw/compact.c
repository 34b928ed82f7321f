/*
 * The compact board. A dot marks the top left of each square. The enemy stands on its top row,
 * always in brackets; ours stand on the row of its ways, and always end in a unit's sign.
 */
#include "draw/internal.h"

enum { WATER_WIDTH = 2, FAR_BANK_WIDTH = COMPACT_RIVER_EXTRA - WATER_WIDTH };

uint32_t compact_unit_sign(UnitSymbol symbol, TextStyle style)
{
	static const uint32_t signs[UNIT_SYMBOL_SLOTS][2] = {
		[FOOT_SYMBOL] = {'i', 0x25a0}, [HORSE_SYMBOL] = {'h', 'h'}, [GUNS_SYMBOL] = {'g', 'g'},
		[WAGONS_SYMBOL] = {'w', 'w'},  [TANK_SYMBOL] = {'t', 't'},
	};
	return signs[symbol ? symbol : FOOT_SYMBOL][style.unicode];
}

static Box box_of(const Tile *tile, Bank bank)
{
	int left = bank == FAR_BANK ? tile->size.width + WATER_WIDTH : 0;
	int width = bank == FAR_BANK ? FAR_BANK_WIDTH : tile->size.width;
	return (Box){left, 0, left + width - 1, tile->size.height - 1};
}

static void draw_ways(const Tile *tile)
{
	const Ground *ground = tile->ground;
	for (Compass edge = EAST; edge <= WEST; edge++) {
		Bank bank = edge == EAST ? FAR_BANK : edge == WEST ? NEAR_BANK : tile->position->home_bank;
		Box box = box_of(tile, tile->is_river ? bank : NEAR_BANK);
		Point middle = box_centre(box);
		Point last = point_within(point_toward(middle, edge, box_width(box)), box);
		if (ground->way[edge])
			canvas_way(tile->canvas, point_toward(last, edge, 1), ground->known ? middle : last,
			           ground->way[edge]);
	}
}

static void draw_river(const Tile *tile)
{
	const Ground *ground = tile->ground;
	Canvas *canvas = tile->canvas;
	Box near = box_of(tile, NEAR_BANK), far = box_of(tile, FAR_BANK);
	Box water = {near.right + 1, 0, far.left - 1, near.bottom};
	Point middle = box_centre(near);
	if (board_has_far_road(&tile->position->scenario.board))
		canvas_way(canvas, (Point){far.right, -1}, (Point){far.right, far.bottom + 1}, ROAD);
	if (ground->is_crossing)
		canvas_way(canvas, middle, (Point){far.right, middle.y},
		           ground->river.state ? ROAD : TRAIL);
	canvas_river(canvas, water, ground, WATER_WIDTH);
	Site site = expected_crossing(tile->position, tile->square);
	if (site)
		canvas_write(canvas, (Point){water.left, middle.y}, SYM_WATER,
		             site == FORD_SITE ? "fd" : "br");
}

/* A feature outranks a hill, a hill a field, and a field the woods. All give way to troops. */
static void draw_ground(const Tile *tile)
{
	const Scenario *scenario = &tile->position->scenario;
	const Ground *ground = tile->ground;
	if (tile->is_river)
		draw_river(tile);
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

	const Point spots[] = {{tile->size.width - 2, 0}, {1, 0}};
	for (size_t i = 0; i < COUNT_OF(spots); i++)
		if (canvas_cell(tile->canvas, spots[i])->symbol == SYM_BLANK)
			canvas_put(tile->canvas, spots[i], scenery[i]);
	canvas_put(tile->canvas, ORIGIN,
	           is_in_generals_reach(tile->position, tile->square) ? SYM_REACH : SYM_GRID);

	/* An objective has its initial where it is, or in small wherever it may be. */
	for (Landmark place = {0}; next_landmark(tile->position, &place);) {
		bool is_found = place.prominence == OBJECTIVE_PLACE;
		char initial[] = {(is_found ? to_upper : to_lower)(place.name.at[0]), '\0'};
		if (place.prominence != KNOWN_PLACE && area_has(&place.area, tile->square))
			canvas_write(tile->canvas, (Point){tile->size.width - 1, 0},
			             is_found ? SYM_OBJECTIVE : SYM_HINT, initial);
	}
}

/* Each brigade's number, and a sign for each of its units there: "1ii2g". */
static void draw_our_troops(const Tile *tile, Location location)
{
	const Position *position = tile->position;
	Party party = party_by_number(position, location);
	uint32_t letters[MAX_UNITS + MAX_BRIGADES + 1];
	int length = 0;
	bool stale = party.count > 0;
	for (int i = 0; i < party.count; i++) {
		const Unit *unit = party.units[i];
		if (!i || party.units[i - 1]->id.brigade != unit->id.brigade)
			letters[length++] = (uint32_t)('0' + unit->id.brigade);
		letters[length++] = compact_unit_sign(unit_type_of(position, unit)->symbol, tile->style);
		stale &= is_stale(position, unit);
	}

	/* In a crowd, signs are dropped and then numbers, but never the closing sign. */
	Box box = box_of(tile, location.bank);
	int room = box_width(box) - 1 - stale;
	for (int pass = 0; pass < 2; pass++)
		for (int i = length - 2; i > 0 && length > room; i--)
			if (pass || letters[i] > '9')
				memmove(letters + i, letters + i + 1, (size_t)(--length - i) * sizeof *letters);
	if (stale)
		letters[length++] = '?';

	Point at = {max_int(box.left, box_centre(box).x - length / 2), box_centre(box).y};
	for (int i = 0; i < length; i++, at.x++)
		*canvas_cell(tile->canvas, at) =
			(Cell){.symbol = stale ? SYM_STALE : SYM_FOOT, .letter = letters[i]};
}

/* The general or a courier takes the corner, and the enemy as much of the row as he needs. */
static void draw_figurines(const Tile *tile, Location location)
{
	Figurine all[MOST_FIGURINES];
	int count = figurines_at(tile->position, location, all);
	Box box = box_of(tile, location.bank);
	Point corner = {location.bank == FAR_BANK ? box.right : box.left, box.top};
	Point first = {box.left + (location.bank == NEAR_BANK), box.top}, next = first;
	for (const Figurine *one = all; one < all + count; one++) {
		int width = (int)strlen(one->letters.text);
		if (one->piece && (next.x == first.x || next.x + width - 1 <= box.right)) {
			canvas_write(tile->canvas, next, one->symbol, one->letters.text);
			next.x += width;
		} else if (!one->piece && canvas_cell(tile->canvas, corner)->symbol < SYM_SCOUT) {
			canvas_write(tile->canvas, corner, one->symbol, one->courier ? "c" : "@");
		}
	}
}

static void draw_troops(const Tile *tile)
{
	for (Bank bank = NEAR_BANK; bank <= (tile->is_river ? FAR_BANK : NEAR_BANK); bank++) {
		draw_our_troops(tile, location_on(tile->square, bank));
		draw_figurines(tile, location_on(tile->square, bank));
	}
}

Canvas compact_draw(const Position *position, TileSize size, TextStyle style)
{
	const Board *board = &position->scenario.board;
	Canvas canvas =
		canvas_new(column_left(board, size, board->columns + 1), board->rows * size.height);
	Tile tile = {position, size, style, .canvas = &canvas};
	canvas_tiles(tile, draw_ways);
	canvas_tiles(tile, draw_ground);
	canvas_tiles(tile, draw_troops);
	return canvas;
}
