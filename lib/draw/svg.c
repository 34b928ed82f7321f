/* Puts a map together: every square onto the layers, and the layers into a frame. */
#include "draw/svg.h"

/* At its natural size, a square is 120 pixels. */
enum { UNITS_A_PIXEL = 2 };

void layers_terrain(Layers *layers, const Position *position, Square square)
{
	Plot plot = {position, square, &position->ground[square], .layers = layers};
	bool is_river = board_is_river(&position->scenario.board, square);
	if (plot.ground->known)
		woods_plant(&plot);
	if (is_river)
		river_draw(&plot);
	if (is_river && plot.ground->known) {
		crossing_draw(&plot);
		scenery_draw(&plot);
	} else {
		ways_draw_bends(&plot);
		ways_draw_leads(&plot);
		scenery_draw(&plot);
	}
	features_draw(&plot);
	woods_draw(&plot);
}

static void open_svg(Box paper, Buffer *out)
{
	int width = paper.right - paper.left;
	int height = paper.bottom - paper.top;
	buffer_printf(out,
	              "<svg xmlns='http://www.w3.org/2000/svg' role='img' width='%d' height='%d' "
	              "viewBox='%d %d %d %d' fill='none' stroke-linejoin='round' text-anchor='middle' "
	              "font-size='%d' font-family='Times New Roman,Liberation Serif,Times,serif' "
	              "text-rendering='geometricPrecision'>\n",
	              width / UNITS_A_PIXEL, height / UNITS_A_PIXEL, paper.left, paper.top, width,
	              height, LABEL_SIZE);
}

static void draw_paper(Box paper, Buffer *out)
{
	Pen pen = pen_down("paper", out);
	pen_box(&pen, paper);
	pen_up(&pen);
}

/* Adds the layers with the frame between the terrain and the troops, and frees both. */
static void stack_layers(Layers *layers, Buffer *frame, Buffer *out)
{
	for (Layer layer = LAYER_TINT; layer < LAYER_COUNT; layer++) {
		if (layer == LAYER_ARROWS)
			markup_splice(frame, out);
		markup_splice(&layers->layer[layer], out);
	}
}

void layers_finish(Layers *layers, const Position *position, const Titles *titles, Buffer *out)
{
	Buffer frame = {0};
	frame_draw(position, titles, &frame);
	open_svg(frame_paper(position), out);
	buffer_puts(out, "<title>");
	markup_text(titles->title, out);
	buffer_puts(out, "</title>\n");
	style_add(titles, out);
	draw_paper(frame_paper(position), out);
	stack_layers(layers, &frame, out);
	buffer_puts(out, "</svg>\n");
}

static void draw_columns(Layers *layers, const Position *position, Columns columns, Buffer *crowds)
{
	for (int column = columns.first; column <= columns.last; column++) {
		for (int row = 1; row <= position->scenario.board.rows; row++) {
			layers_terrain(layers, position, square_at(column, row));
			layers_troops(layers, position, square_at(column, row), crowds);
		}
	}
}

void svg_map(const Position *position, const Titles *titles, Buffer *out)
{
	Layers layers = {0};
	Buffer crowds = {0};
	draw_columns(&layers, position, (Columns){1, position->scenario.board.columns}, &crowds);
	layers_margins(&layers, position, &crowds);
	layers_finish(&layers, position, titles, out);
}

/* Six columns and their margins across A4 make the lettering about 7 points. */
enum { STRIP_COLUMNS = 6, STRIP_WIDTH = STRIP_COLUMNS * SIDE + APRON + 2 * BAND + WING + INCH };

static bool is_unknown(const Position *position, Columns columns)
{
	for (int i = 0; i < position->force_count; i++) {
		int column = square_column(position->forces[i].location.square);
		if (column >= columns.first && column <= columns.last)
			return false;
	}
	for (int column = columns.first; column <= columns.last; column++)
		for (int row = 1; row <= position->scenario.board.rows; row++)
			if (position->ground[square_at(column, row)].known)
				return false;
	return true;
}

static void add_strip(const Position *position, Columns columns, Buffer *out)
{
	const Board *board = &position->scenario.board;
	Box box = columns_box(board, columns);
	int wings = (columns.last == board->columns ? WING : 0) - (columns.first == 1 ? WING : 0);
	int left = (box.left + box.right + wings - STRIP_WIDTH) / 2;
	Box list = {left, box.bottom + BAND + frame_exit_depth(position, SOUTH) + INCH / 2,
	            left + STRIP_WIDTH, 0};
	Layers layers = {0};
	Buffer crowds = {0}, frame = {0};
	draw_columns(&layers, position, columns, &crowds);
	frame_draw_wings(&layers, position, columns, &crowds);
	list.bottom = list.top + (crowds.length ? crowds_height(position, STRIP_WIDTH) : 0);
	crowds_draw(&crowds, list, &layers.layer[LAYER_LABELS]);

	Box paper = {list.left, -BAND - frame_exit_depth(position, NORTH) - INCH / 2, list.right,
	             list.bottom};
	frame_draw_grid(board, columns, paper, &frame);
	frame_draw_exit(position, columns, &frame);
	open_svg(paper, out);
	draw_paper(paper, out);
	stack_layers(&layers, &frame, out);
	buffer_puts(out, "</svg>\n");
}

bool svg_needs_strips(const Board *board)
{
	return board->columns > STANDARD_COLUMNS;
}

void svg_strips(const Position *position, const Titles *titles, Buffer *out)
{
	Box key = {0, 0, STRIP_WIDTH, frame_key_height(position, STRIP_WIDTH)};
	Box paper = {key.left, key.top - INCH, key.right, key.bottom};
	open_svg(paper, out);
	draw_paper(paper, out);
	frame_draw_key(position, titles, key, out);
	buffer_puts(out, "</svg>\n");

	int total = position->scenario.board.columns;
	int count = (total + STRIP_COLUMNS - 1) / STRIP_COLUMNS;
	for (int i = 0; i < count; i++) {
		Columns columns = {i * total / count + 1, (i + 1) * total / count};
		if (!i || !is_unknown(position, columns))
			add_strip(position, columns, out);
	}
}

Point svg_square_centre(Square square)
{
	return square_centre(square);
}
