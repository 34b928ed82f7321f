/* What is written on the grid lines round a square. */
#include "draw/sketch.h"

static int width_of(const Tile *tile)
{
	return board_is_river(&tile->position->scenario.board, tile->square) ? RIVER_TILE_WIDTH
	                                                                     : TILE_WIDTH;
}

/* A border, as its first cell and the direction and number of its cells. Corners are left out. */
typedef struct {
	Point first;
	Compass along;
	int length;
} Border;

static Border border_of(const Tile *tile, Compass edge)
{
	Point corner = tile->corner;
	if (edge == NORTH || edge == SOUTH)
		return (Border){
			{corner.x + 1, corner.y + (edge == SOUTH ? TILE_HEIGHT : 0)}, EAST, width_of(tile) - 1};
	return (Border){
		{corner.x + (edge == EAST ? width_of(tile) : 0), corner.y + 1}, SOUTH, TILE_HEIGHT - 1};
}

static Cell *cell_of(const Tile *tile, Border border, int index)
{
	return canvas_cell(tile->canvas, point_toward(border.first, border.along, index));
}

/* The arrow stands on the edge that the step crosses, near where the enemy's counters gather. */
static void draw_step(const Tile *tile, Compass edge, Compass heading)
{
	if (edge == NO_COMPASS)
		return;
	Border border = border_of(tile, edge);
	int wanted = border.along == SOUTH ? 1 : border.length - 2;
	for (int i = 0; i < border.length; i++) {
		Cell *cell = cell_of(tile, border, (wanted + border.length - i) % border.length);
		if (cell->symbol == SYM_BLANK || (cell->symbol == SYM_ENEMY_MOVE && cell->arm[heading])) {
			cell->symbol = SYM_ENEMY_MOVE;
			cell->arm[heading] = TRAIL;
			return;
		}
	}
}

static void draw_steps(const Tile *tile, const Force *piece)
{
	Compass back = square_bearing(tile->square, piece->came_from.square);
	Compass ahead = square_bearing(tile->square, piece->toward.square);
	draw_step(tile, back, compass_opposite(back));
	draw_step(tile, ahead, ahead);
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
	/* A row of question marks would pass for unknown ground; the list below the map has the name.
	 */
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

/* The name of a place has the better claim to the northern border. */
static void name_exit(const Tile *tile)
{
	enum { LETTERS = sizeof "EXIT" - 1 };
	const Scenario *scenario = &tile->position->scenario;
	if (scenario->exit == NORTH && landmark_named_in(tile->position, tile->square).prominence)
		return;
	Border border = border_of(tile, scenario->exit);
	if (border.along == EAST) {
		border.first.x += border.length - LETTERS;
		border.length = LETTERS;
	}
	write_along(tile, border, SYM_LABEL, span_of("EXIT"));
}

static void name_the_place(const Tile *tile, const Landmark *place)
{
	static const Symbol symbols[] = {
		[POSSIBLE_PLACE] = SYM_HINT, [KNOWN_PLACE] = SYM_LABEL, [OBJECTIVE_PLACE] = SYM_OBJECTIVE};
	Buffer label = {0};
	landmark_add_label(tile->position, place, &label);
	Prominence prominence = place->prominence;
	Border border = border_of(tile, NORTH);

	/* The name of a region may run on over its squares to the east, as far as the next name. */
	const Area *area = &place->area;
	for (Square next = tile->square; prominence != POSSIBLE_PLACE &&
	                                 area_has(area, next = square_toward(next, EAST)) &&
	                                 !landmark_named_in(tile->position, next).prominence;)
		border.length += TILE_WIDTH;
	/* "swamp" says more than "cedar sw". */
	Span words = buffer_span(&label);
	for (Span first, rest;
	     utf8_width(words) > (size_t)border.length && span_split(words, ' ', &first, &rest);)
		words = rest;
	write_along(tile, border, symbols[prominence], words);
	buffer_free(&label);
}

void tile_draw_steps(const Tile *tile)
{
	const Position *position = tile->position;
	for (int i = 0; i < position->force_count; i++)
		if (position->forces[i].location.square == tile->square)
			draw_steps(tile, &position->forces[i]);
}

void tile_draw_names(const Tile *tile)
{
	const Position *position = tile->position;
	if (is_exit_square(position, tile->square) && !is_usual_exit(&position->scenario))
		name_exit(tile);
	Landmark place = landmark_named_in(position, tile->square);
	if (place.prominence)
		name_the_place(tile, &place);
	if (is_in_generals_reach(position, tile->square) &&
	    !canvas_cell(tile->canvas, tile->corner)->letter)
		canvas_put(tile->canvas, tile->corner, SYM_REACH);
}
