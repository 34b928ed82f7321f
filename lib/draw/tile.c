/*
 * The squares of the text map. Ways are drawn first, then scenery; troops take the room that is
 * left, and woods the rest. So nothing hides the shape of the ground. Each square is drawn from the
 * corner where its north and west grid lines meet.
 */
#include "draw/internal.h"

/* Columns of a river tile. The water keeps between the first two, to leave both banks room. */
enum { WATER_FIRST = 5, WATER_LAST = 9, WATER_UNKNOWN = 7, FAR_FIRST = WATER_LAST + 1 };
enum { LAST_ROW = TILE_HEIGHT - 1, MIDDLE_ROW = TILE_HEIGHT / 2 };

static const Lattice land_lattice = {.x = {0, 2, TILE_MIDDLE, 7, TILE_WIDTH},
                                     .y = {0, 2, MIDDLE_ROW, 4, TILE_HEIGHT}};
static const Lattice river_lattice = {.x = {0, TILE_MIDDLE, FAR_FIRST, RIVER_TILE_WIDTH},
                                      .y = {0, 2, MIDDLE_ROW, 4, TILE_HEIGHT}};

/* ---- Counters. Ours gather on the west of a square, and the enemy on the east. ---- */

/* Two counters that touched would read as one. */
static bool is_by_counter(Canvas *canvas, Box row)
{
	for (int x = row.left - 1; x <= row.right + 1; x++)
		if (canvas_cell(canvas, (Point){x, row.top})->symbol >= SYM_SCOUT)
			return true;
	return false;
}

/* So many cells of a row, so far in from the counter's own side of the box. */
static Box row_in(Box box, Symbol symbol, int width, int in, int y)
{
	int left = symbol >= SYM_ENEMY ? box.right - width + 1 - in : box.left + in;
	return (Box){left, y, left + width - 1, y};
}

/* Takes blank cells, working in from one side, and in each column out from the middle row. */
static bool place(Canvas *canvas, Box box, Symbol symbol, const char *text, Point *start)
{
	static const int rows[] = {-1, 1, -2, 2, 0};
	int width = (int)strlen(text);
	for (int in = 0; in + width <= box_width(box); in++) {
		for (size_t i = 0; i < COUNT_OF(rows); i++) {
			Box row = row_in(box, symbol, width, in, MIDDLE_ROW + rows[i]);
			if (canvas_is_blank(canvas, row) && !is_by_counter(canvas, row)) {
				*start = box_corner(row, 0);
				canvas_write(canvas, *start, symbol, text);
				return true;
			}
		}
	}
	return false;
}

/* A counter that finds no blank cells covers the ground instead. */
static void place_anyhow(Canvas *canvas, Box box, Symbol symbol, const char *text)
{
	bool is_placed = place(canvas, box, symbol, text, &ORIGIN);
	for (int y = box.top; y <= box.bottom && !is_placed; y++) {
		Box row = row_in(box, symbol, (int)strlen(text), 0, y);
		is_placed = y != MIDDLE_ROW && !is_by_counter(canvas, row);
		if (is_placed)
			canvas_write(canvas, box_corner(row, 0), symbol, text);
	}
}

static Symbol symbol_of(const Position *position, const Unit *unit)
{
	if (is_stale(position, unit))
		return SYM_STALE;
	Symbol symbol = (Symbol)(SYM_FOOT + (unit_type_of(position, unit)->symbol - FOOT_SYMBOL));
	return symbol == SYM_GUNS && unit->id.number == BTY_NUMBER ? SYM_TENTH_GUNS : symbol;
}

/* Writes the label of every unit, with a letter for its kind; or of none if they do not all fit. */
static bool place_units(const Tile *tile, Box box, const Party *party)
{
	enum { MOST_NAMED = 4, NAME_WIDTH = 3 };
	Point starts[MOST_NAMED];
	for (int i = 0; i < party->count; i++) {
		Symbol symbol = symbol_of(tile->position, party->units[i]);
		Label name = unit_label(party->units[i]->id);
		name.text[1] = glyph_letters(symbol)[1];
		name.text[NAME_WIDTH] = '\0';
		if (i < MOST_NAMED && place(tile->canvas, box, symbol, name.text, &starts[i]))
			continue;
		while (i--)
			for (int x = 0; x < NAME_WIDTH; x++)
				canvas_put(tile->canvas, point_toward(starts[i], EAST, x), SYM_BLANK);
		return false;
	}
	return true;
}

static void draw_troops(const Tile *tile, Bank bank, Box box)
{
	Location here = location_on(tile->square, bank);
	Figurine all[MOST_FIGURINES];
	int count = figurines_at(tile->position, here, all);
	int first = count && all[0].symbol == SYM_ENEMY;
	if (first)
		place_anyhow(tile->canvas, box, SYM_ENEMY, all[0].letters.text);
	Party ours = party_by_number(tile->position, here);
	if (!place_units(tile, box, &ours)) {
		char counter[16];
		snprintf(counter, sizeof counter, "(%d)", ours.count);
		place_anyhow(tile->canvas, box, SYM_STACK, counter);
		ours = party_in_column(tile->position, here, false);
		list_next(tile->stacks);
		buffer_printf(tile->stacks, "%s:", location_label(here).text);
		party_list(&ours, "", tile->stacks);
	}
	for (int i = first; i < count; i++)
		place_anyhow(tile->canvas, box, all[i].symbol, all[i].letters.text);
}

/* ---- Ground ---- */

/* A quarter of the square; or, for a field that a trail ends in, the ground straight ahead. */
static Box scenery_box(const Scenery *scenery)
{
	static const int left[] = {1, 3, 5}, right[] = {3, 5, TILE_WIDTH - 1};
	static const int top[] = {1, 2, 4}, bottom[] = {2, 4, LAST_ROW};
	int x = scenery->side.x + 1, y = scenery->side.y + 1;
	return (Box){left[x], top[y], right[x], bottom[y]};
}

/* Draws a few cells of scenery before the troops come, so that they cannot hide it all. */
static void begin_scenery(Canvas *canvas, const Scenery *scenery)
{
	enum { CELLS = 3 };
	Box box = scenery_box(scenery);
	int first = scenery->side.y < 0 ? box.bottom : box.top + (scenery->side.y == 0);
	Box row = {box.left, first, box.left + CELLS - 1, first};
	if (!canvas_is_blank(canvas, row))
		row.top = row.bottom = scenery->side.y < 0 ? box.top : box.bottom;
	canvas_fill(canvas, canvas_is_blank(canvas, row) ? row : box, scenery->symbol);
}

/* It takes the largest free block from the south-east on; but one row, if we need the room. */
static void draw_feature(const Tile *tile, Box box, Symbol symbol)
{
	enum { WIDEST = 3 };
	for (int width = WIDEST; width > 0; width--) {
		for (int height = tile->ground->units_here ? 1 : 2; height > 0; height--) {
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

/* The flag goes on the middle of a hill, if the hill has one. */
static void plant_flag(Canvas *canvas, Box box)
{
	for (int y = box.top; y <= box.bottom; y++) {
		for (int x = box.left; x <= box.right; x++) {
			if (canvas_cell(canvas, (Point){x, y})->symbol != SYM_HILL)
				continue;
			x += canvas_cell(canvas, (Point){x + 1, y})->symbol == SYM_HILL;
			canvas_put(canvas, (Point){x, y}, SYM_SEIZED);
			return;
		}
	}
}

/*
 * Fills one location, between two columns. What stands on a river's shore lies in the three middle
 * rows, which leaves the outer two for troops.
 */
static void draw_location(const Tile *tile, const Sketch *sketch, Bank bank, int left, int right)
{
	Canvas *canvas = tile->canvas;
	const River *river = &tile->ground->river;
	Shore shore = bank == FAR_BANK ? river->far : river->near;
	Box whole = {left, 1, right, LAST_ROW}, front = {left, 2, right, 4};
	if (shore == SHORE_FIELD)
		canvas_fill(canvas, front, SYM_FIELD);
	else if (shore == SHORE_HILL || shore == SHORE_RIDGE)
		canvas_fill(canvas, (Box){right - 2, 2, right, 3}, SYM_HILL);
	for (int i = 0; i < sketch->scenery_count; i++)
		begin_scenery(canvas, &sketch->scenery[i]);
	if (tile->ground->seized)
		plant_flag(canvas, whole);
	for (int i = 0; i < sketch->feature_count && bank == NEAR_BANK; i++)
		draw_feature(tile, whole, feature_glyph(sketch->features[i]->symbol));
	draw_troops(tile, bank, whole);
	for (int i = 0; i < sketch->scenery_count; i++)
		if (sketch->scenery[i].symbol == SYM_FIELD)
			canvas_fill(canvas, scenery_box(&sketch->scenery[i]), SYM_FIELD);
	if (shore || river->clear.value)
		canvas_fill(canvas, front, SYM_OPEN);
	if (tile->ground->known)
		canvas_fill(canvas, whole, SYM_WOODS);
}

/* The water takes just one column, until someone has seen it. */
static Box water_in(const Ground *ground)
{
	enum { NARROWEST = 2, WIDEST = 4, INCHES_A_COLUMN = 3 };
	if (!ground->is_crossing)
		return (Box){WATER_UNKNOWN - ground->known, 0, WATER_UNKNOWN + ground->known, TILE_HEIGHT};
	int width = min_int(max_int(ground->river.width.value, NARROWEST), WIDEST);
	int left = WATER_FIRST + ground->river.offset.value / INCHES_A_COLUMN;
	left = min_int(left, WATER_LAST + 1 - width);
	return (Box){left, 0, left + width - 1, TILE_HEIGHT};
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
	canvas_write(tile->canvas, (Point){WATER_UNKNOWN - count / 2, MIDDLE_ROW}, SYM_UNKNOWN,
	             letters);
}

static void draw_square(const Tile *tile)
{
	enum { SHORTEST_CROSSING = 3 }; /* that can show its state */
	const Ground *ground = tile->ground;
	Lattice lattice = tile->is_river ? river_lattice : land_lattice;
	lattice.lead = (Point){ground->known ? 1 : 2, 1};
	Sketch sketch = sketch_square(tile->position, tile->square, lattice);
	Box water = water_in(ground);
	canvas_ways(tile->canvas, &sketch);
	if (tile->is_river)
		canvas_river(tile->canvas, water, ground, SHORTEST_CROSSING);

	/* A '?' stands in an unknown square, or at the end of a way that has not been followed in. */
	Site site = expected_crossing(tile->position, tile->square);
	if (site)
		write_guess(tile, site == FORD_SITE ? NOUN_FORD : NOUN_BRIDGE);
	else if (!ground->known)
		canvas_put(tile->canvas, (Point){TILE_MIDDLE, MIDDLE_ROW}, SYM_UNKNOWN);
	for (const Course *way = sketch.courses; way < sketch.courses + sketch.course_count; way++)
		if (way->is_lead && ground->known)
			canvas_fill(tile->canvas, box_round(point_toward(way->points[1], way->in, -1), ORIGIN),
			            SYM_UNKNOWN);

	draw_location(tile, &sketch, NEAR_BANK, 1, tile->is_river ? water.left - 1 : TILE_WIDTH - 1);
	if (tile->is_river)
		draw_location(tile, &sketch, FAR_BANK, water.right + 1, RIVER_TILE_WIDTH - 1);
}

/* ---- What is written on the grid lines ---- */

/* A border, as its first cell and the direction and number of its cells. Corners are left out. */
typedef struct {
	Point first;
	Compass along;
	int length;
} Border;

static Border border_of(const Tile *tile, Compass edge)
{
	int width = tile->is_river ? RIVER_TILE_WIDTH : TILE_WIDTH;
	if (edge == NORTH || edge == SOUTH)
		return (Border){{1, edge == SOUTH ? TILE_HEIGHT : 0}, EAST, width - 1};
	return (Border){{edge == EAST ? width : 0, 1}, SOUTH, TILE_HEIGHT - 1};
}

static Cell *cell_of(const Tile *tile, Border border, int index)
{
	return canvas_cell(tile->canvas, point_toward(border.first, border.along, index));
}

/* The arrow stands on the edge that the step crosses, near where the enemy's counters gather. */
static void draw_step(const Tile *tile, Compass edge, Compass heading)
{
	static const uint32_t arrows[COMPASS_SLOTS][2] = {
		[EAST] = {'>', U'→'},
		[SOUTH] = {'v', U'↓'},
		[NORTH] = {'^', U'↑'},
		[WEST] = {'<', U'←'},
	};
	if (edge == NO_COMPASS)
		return;
	uint32_t arrow = arrows[heading][tile->style.unicode];
	Border border = border_of(tile, edge);
	int wanted = border.along == SOUTH ? 1 : border.length - 2;
	for (int i = 0; i < border.length; i++) {
		Cell *cell = cell_of(tile, border, (wanted + border.length - i) % border.length);
		if (cell->symbol == SYM_BLANK ||
		    (cell->symbol == SYM_ENEMY_MOVE && cell->letter == arrow)) {
			*cell = (Cell){.symbol = SYM_ENEMY_MOVE, .letter = arrow};
			return;
		}
	}
}

static void draw_steps(const Tile *tile)
{
	for (int i = 0; i < tile->position->force_count; i++) {
		const Force *piece = &tile->position->forces[i];
		if (piece->location.square != tile->square)
			continue;
		Compass back = square_bearing(tile->square, piece->came_from.square);
		Compass ahead = square_bearing(tile->square, piece->toward.square);
		draw_step(tile, back, compass_opposite(back));
		draw_step(tile, ahead, ahead);
	}
}

/* The next character, as one cell can show it; or '?'. */
static uint32_t take_letter(Span *words, TextStyle style)
{
	Span before = *words;
	uint32_t c = utf8_take(words);
	bool fits = style.unicode && utf8_width(span_head(before, before.length - words->length)) == 1;
	return is_control(c) ? ' ' : fits ? c : nearest_ascii(c);
}

/*
 * Words that run across cover a way, which still shows above and below them; words that run down go
 * round it. If they are too long they lose their end, but keep a closing question mark.
 */
static void write_along(const Tile *tile, Border border, Symbol symbol, Span words)
{
	bool asks = words.length && words.at[words.length - 1] == '?';
	Cell *last = NULL;
	/* A row of question marks would pass for unknown ground; the notes have the name. */
	if (take_letter(&(Span){words.at, words.length}, tile->style) == '?')
		return;
	for (int i = 0; i < border.length && words.length; i++) {
		if (border.along == SOUTH && cell_of(tile, border, i)->symbol != SYM_BLANK)
			continue;
		last = cell_of(tile, border, i);
		*last = (Cell){.symbol = symbol, .letter = take_letter(&words, tile->style)};
	}
	if (last && asks)
		last->letter = '?';
	if (last && last->letter == ' ')
		*last = (Cell){0};
}

static void name_exit(const Tile *tile, Compass edge)
{
	Span word = span_of("EXIT");
	Border border = border_of(tile, edge);
	if (border.along == EAST)
		border.first.x += border.length - (int)word.length;
	write_along(tile, border, SYM_LABEL, word);
}

static void name_landmark(const Tile *tile, const Landmark *place)
{
	static const Symbol symbols[] = {
		[POSSIBLE_PLACE] = SYM_HINT, [KNOWN_PLACE] = SYM_LABEL, [OBJECTIVE_PLACE] = SYM_OBJECTIVE};
	Buffer label = {0};
	landmark_add_label(tile->position, place, &label);

	/* The name of a region may run on over its squares to the east, as far as the next name. */
	Border border = border_of(tile, NORTH);
	for (Square next = tile->square; place->prominence != POSSIBLE_PLACE &&
	                                 area_has(&place->area, next = square_toward(next, EAST)) &&
	                                 !landmark_named_in(tile->position, next).prominence;)
		border.length += TILE_WIDTH;

	/* "swamp" says more than "cedar sw". */
	Span words = buffer_span(&label), first, rest;
	while (utf8_width(words) > (size_t)border.length && span_split(words, ' ', &first, &rest))
		words = rest;
	write_along(tile, border, symbols[place->prominence], words);
	buffer_free(&label);
}

/* The name of a place has a better claim to the northern border than the exit. */
static void draw_names(const Tile *tile)
{
	const Position *position = tile->position;
	Compass exit = position->scenario.exit;
	Landmark place = landmark_named_in(position, tile->square);
	if (is_exit_square(position, tile->square) && !is_usual_exit(&position->scenario) &&
	    (exit != NORTH || !place.prominence))
		name_exit(tile, exit);
	if (place.prominence)
		name_landmark(tile, &place);
	if (is_in_generals_reach(position, tile->square) && !canvas_cell(tile->canvas, ORIGIN)->letter)
		canvas_put(tile->canvas, ORIGIN, SYM_REACH);
}

Canvas tiles_draw(const Position *position, TextStyle style, Buffer *stacks)
{
	const Board *board = &position->scenario.board;
	Canvas canvas = canvas_new(column_left(board, TEXT_TILE, board->columns + 1) + 1,
	                           board->rows * TILE_HEIGHT + 1);
	Tile tile = {position, TEXT_TILE, style, &canvas, .stacks = stacks};
	canvas_tiles(tile, draw_square);
	canvas_tiles(tile, draw_names);
	canvas_tiles(tile, draw_steps);

	/* The grid's dots fill only cells that are still blank. */
	for (int y = 0; y < canvas.height; y += TILE_HEIGHT)
		canvas_fill(&canvas, (Box){0, y, canvas.width - 1, y}, SYM_GRID);
	for (int column = 1; column <= board->columns + 1; column++) {
		int x = column_left(board, TEXT_TILE, column);
		canvas_fill(&canvas, (Box){x, 0, x, canvas.height - 1}, SYM_GRID);
	}
	return canvas;
}
