/*
 * The SVG map is in the manner of an engraved battle atlas. Each square is drawn alone onto layers
 * of markup, terrain first and then troops, and the layers are stacked and framed. What looks drawn
 * by hand is a hash of the square, so a map never changes between runs, and a film can reuse a
 * square's markup until the square changes.
 */
#include "draw/internal.h"

static Box square_box(const Board *board, Square square)
{
	Box box = box_round(svg_square_centre(square), (Point){HALF_SIDE, HALF_SIDE});
	box.right += board_is_river(board, square) && board_has_far_road(board) ? APRON : 0;
	return box;
}

static void map_open(Map *map, const Position *position, Columns columns)
{
	map->position = position;
	map->board = &position->scenario.board;
	map->columns = columns;
	map->bounds = box_join(square_box(map->board, square_at(columns.first, 1)),
	                       square_box(map->board, square_at(columns.last, columns.rows)));
	map->west = map->bounds.left - BAND - WING;
	map->east = map->bounds.right + BAND + WING;
}

static void draw_square(Map *map, Square square, bool with_terrain)
{
	map->square = square;
	map->ground = &map->position->ground[square];
	map->centre = svg_square_centre(square);
	map->box = square_box(map->board, square);
	map->sketch = sketch_square(map->position, square, ways_lattice(map));
	map->is_river = board_is_river(map->board, square);
	map->water.count = map->off_bank[NEAR_BANK].count = map->off_bank[FAR_BANK].count = 0;
	if (map->is_river)
		river_measure(map);
	if (with_terrain) {
		land_begin(map);
		if (map->is_river)
			river_draw(map);
		land_finish(map);
	}
	troops_draw(map);
}

/* Adds the layers as an svg element, and frees them. Only with titles has it a style of its own. */
static void add_svg(Buffer *layers, int count, Box paper, const Titles *titles, Splice *splice,
                    Buffer *out)
{
	enum { UNITS_A_PIXEL = 2 };
	int width = paper.right - paper.left, height = paper.bottom - paper.top;
	buffer_printf(out,
	              "<svg xmlns='http://www.w3.org/2000/svg' role='img' width='%d' height='%d' "
	              "viewBox='%d %d %d %d' fill='none' stroke-linejoin='round' text-anchor='middle' "
	              "font-size='%d' font-family='Times New Roman,Liberation Serif,Times,serif' "
	              "text-rendering='geometricPrecision'>\n",
	              width / UNITS_A_PIXEL, height / UNITS_A_PIXEL, paper.left, paper.top, width,
	              height, LABEL_SIZE);
	if (titles) {
		buffer_puts(out, "<title>");
		markup_text(titles->title, out);
		buffer_puts(out, "</title>\n");
		style_add(titles, out);
	}
	ink_box("paper", paper, out);
	for (int i = 0; i < count; i++)
		splice(&layers[i], out);
	buffer_puts(out, "</svg>\n");
}

/* ---- The whole map ---- */

/* The clock, and all else in the margins that changes from turn to turn. */
static void draw_news(Map *map)
{
	enum { ABOVE = 32, SIZE = 34 };
	Buffer caption = {0};
	caption_add(map->position, &caption);
	Point at = {map->bounds.right / 2, margins_box(map, false).top - ABOVE};
	label_fit("note", at, buffer_span(&caption), SIZE, map->bounds.right + 2 * WING,
	          &map->layer[LAYER_LABELS]);
	buffer_free(&caption);
	margins_draw(map);
}

/* Gives it a title, a compass, a legend and a border. */
static void add_whole(Map *map, const Titles *titles, Splice *splice, Buffer *out)
{
	enum {
		TITLE_ABOVE = 92,
		TITLE_SIZE = 68,
		HEAD = 140,
		BORDER = 32,
		NEEDLE = 96,
		NORTH_SIZE = 28
	};
	Buffer *frame = &map->layer[LAYER_FRAME];
	Box paper = margins_box(map, true);
	Point title = {map->bounds.right / 2, paper.top - TITLE_ABOVE};
	paper.top -= HEAD;
	paper.bottom += INCH / 4;
	legend_draw(map->position, titles, &paper, &map->layer[LAYER_LABELS]);
	paper = box_grown(paper, BORDER);
	frame_draw(map, paper);
	ink_box("rule", box_grown(paper, -14), frame);
	ink_box("hairline", box_grown(paper, -23), frame);

	Buffer capitals = {0};
	add_in_capitals(titles->title, &capitals);
	label_fit("title", title, buffer_span(&capitals), TITLE_SIZE, map->bounds.right + WING, frame);
	buffer_free(&capitals);

	Point compass = {map->east - WING / 2, HALF_SIDE};
	stamp("compass", compass, NORTH, frame);
	label_fit("index", point_toward(compass, NORTH, NEEDLE), span_of("N"), NORTH_SIZE, BAND, frame);
	add_svg(map->layer, LAYER_COUNT, paper, titles, splice, out);
}

static void draw_columns(Map *map, const Position *position, Columns columns)
{
	map_open(map, position, columns);
	for (Square square = NOWHERE; (square = next_square(columns, square));)
		draw_square(map, square, true);
}

void svg_map(const Position *position, const Titles *titles, Buffer *out)
{
	Map map = {0};
	draw_columns(&map, position, all_columns(&position->scenario.board));
	draw_news(&map);
	add_whole(&map, titles, markup_splice, out);
}

/* ---- Strips, for paper ---- */

void svg_strips(const Position *position, const Titles *titles, Buffer *out)
{
	/* Six columns and their margins across A4 make the lettering about 7 points. */
	enum { COLUMNS = 6, WIDTH = COLUMNS * SIDE + APRON + 2 * BAND + WING + INCH };
	const Board *board = &position->scenario.board;
	Box paper = {0, -INCH, WIDTH, 0};
	Buffer legend = {0};
	legend_draw(position, titles, &paper, &legend);
	add_svg(&legend, 1, paper, NULL, markup_splice, out);

	for (Columns strip = {0}; next_strip(board, COLUMNS, &strip);) {
		if (strip_is_unknown(position, strip))
			continue;
		Map map = {0};
		draw_columns(&map, position, strip);
		int wings = (strip.last == board->columns ? WING : 0) - (strip.first == 1 ? WING : 0);
		map.west = (map.bounds.left + map.bounds.right + wings - WIDTH) / 2;
		map.east = map.west + WIDTH;
		paper = margins_box(&map, margins_draw(&map));
		frame_draw(&map, paper);
		add_svg(map.layer, LAYER_COUNT, paper, NULL, markup_splice, out);
	}
}

/* ---- The film ---- */

/* The markup of one layer of one square, and the frame in which it first appeared. */
typedef struct {
	Buffer ink;
	int since;
} Shot;

struct Film {
	int frames;
	unsigned terrain_version;
	Map fresh, finished;
	Square end;
	struct FilmedSquare {
		unsigned char ground_drawn[sizeof(Ground)];
		Shot showing[LAYER_COUNT];
	} squares[]; /* up to `end`; NOWHERE has the margins */
};

Film *film_new(const Board *board)
{
	Square end = square_at(board->columns + 1, 0);
	Film *film = allocate(1, sizeof *film + (size_t)end * sizeof *film->squares);
	film->end = end;
	return film;
}

/* Writes a shot out, marked with the frames in which it shows, and frees it. */
static void retire(Film *film, Shot *shot, Layer layer, bool is_in_last_frame)
{
	if (shot->ink.length)
		buffer_printf(&film->finished.layer[layer], "<g data-from='%d' data-to='%d'%s>%s</g>",
		              shot->since, film->frames - 1,
		              is_in_last_frame ? " class='last'" : " display='none'",
		              buffer_string(&shot->ink));
	buffer_free(&shot->ink);
}

/* From layer `first` up, replaces each shot that has just been drawn differently. */
static void update(Film *film, Square square, Layer first)
{
	for (Layer layer = first; layer < LAYER_COUNT; layer++) {
		Shot *shot = &film->squares[square].showing[layer];
		Buffer *ink = &film->fresh.layer[layer];
		if (ink->length != shot->ink.length ||
		    (ink->length && memcmp(ink->data, shot->ink.data, ink->length) != 0)) {
			retire(film, shot, layer, false);
			*shot = (Shot){*ink, film->frames};
			*ink = (Buffer){0};
		}
		buffer_free(ink);
	}
}

/* Dry land is drawn from its own ground alone, but the river's course depends on every row. */
static bool may_look_different(Film *film, const Position *position, Square square)
{
	unsigned char *drawn = film->squares[square].ground_drawn;
	bool changed =
		memcmp(drawn, (const unsigned char *)&position->ground[square], sizeof(Ground)) != 0;
	memcpy(drawn, &position->ground[square], sizeof(Ground));
	return changed || !film->frames || board_is_river(&position->scenario.board, square);
}

void film_shoot(Film *film, const Position *position)
{
	Map *map = &film->fresh;
	bool new_terrain = !film->frames || film->terrain_version != position->terrain_version;
	map_open(map, position, all_columns(&position->scenario.board));
	for (Square square = NOWHERE; (square = next_square(map->columns, square));) {
		bool redraws = new_terrain && may_look_different(film, position, square);
		draw_square(map, square, redraws);
		update(film, square, redraws ? LAYER_TINT : LAYER_FRAME);
	}
	draw_news(map);
	update(film, NOWHERE, LAYER_FRAME);
	film->terrain_version = position->terrain_version;
	film->frames++;
}

void film_finish(Film *film, const Position *last, const Titles *titles, Splice *splice,
                 Buffer *out)
{
	Map *map = &film->finished;
	map_open(map, last, all_columns(&last->scenario.board));
	for (Square square = NOWHERE; square < film->end; square++)
		for (Layer layer = LAYER_TINT; layer < LAYER_COUNT; layer++)
			retire(film, &film->squares[square].showing[layer], layer, true);

	/* An enlarged map hides its coordinates, so the page can show a name in each square instead. */
	static const Point from_centre = {-96, -94};
	Buffer *names = &map->layer[LAYER_WORKS];
	buffer_puts(names, "<g id='square-names' display='none'>");
	for (Square square = NOWHERE; (square = next_square(map->columns, square));) {
		Point at = point_add(svg_square_centre(square), from_centre);
		buffer_printf(names, "<text x='%d' y='%d'>%s</text>", at.x, at.y,
		              square_label(square).text);
	}
	buffer_puts(names, "</g>\n");
	add_whole(map, titles, splice, out);
	free(film);
}
