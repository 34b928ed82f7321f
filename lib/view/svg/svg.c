/* Puts a map together: every square onto one sheet, and the sheet into its frame. */
#include "view/svg/svg.h"

#include "view/markup.h"
#include "view/svg/svg_frame.h"
#include "view/svg/svg_label.h"
#include "view/svg/svg_plot.h"
#include "view/svg/svg_style.h"

/* At its natural size, a square is 120 pixels. */
enum { UNITS_A_PIXEL = 2 };

void layers_terrain(Layers *layers, const Position *position, Square square)
{
	Plot plot = {position, square, &position->ground[square], layers, 0, {{0, 0}}};
	bool is_river = board_is_river(&position->scenario.board, square);
	if (plot.ground->known)
		woods_plant(&plot);
	if (is_river)
		river_draw(&plot);
	if (is_river && plot.ground->known) {
		crossing_draw(&plot);
	} else {
		scenery_draw(&plot);
		ways_draw_bends(&plot);
		ways_draw_leads(&plot);
	}
	woods_draw(&plot);
}

static void open_svg(const Position *position, const Titles *titles, Buffer *out)
{
	Box paper = frame_paper(position);
	int width = paper.right - paper.left;
	int height = paper.bottom - paper.top;
	buffer_printf(out,
	              "<svg xmlns='http://www.w3.org/2000/svg' role='img' width='%d' height='%d' "
	              "viewBox='%d %d %d %d' fill='none' stroke-linejoin='round' text-anchor='middle' "
	              "font-size='%d' font-family='Times New Roman,Liberation Serif,Times,serif' "
	              "text-rendering='geometricPrecision'>\n<title>",
	              width / UNITS_A_PIXEL, height / UNITS_A_PIXEL, paper.left, paper.top, width,
	              height, LABEL_SIZE);
	markup_text(titles->title, out);
	buffer_puts(out, "</title>\n");
	style_add(out);
	Pen pen = pen_down("paper", out);
	pen_box(&pen, paper);
	pen_up(&pen);
}

void layers_finish(Layers *layers, const Position *position, const Titles *titles, Buffer *out)
{
	open_svg(position, titles, out);
	for (Layer layer = LAYER_TINT; layer < LAYER_COUNT; layer++) {
		if (layer == LAYER_TROOPS)
			frame_draw(position, titles, out);
		markup_splice(&layers->layer[layer], out);
	}
	buffer_puts(out, "</svg>\n");
}

void svg_map(const Position *position, const Titles *titles, Buffer *out)
{
	Layers layers = {0};
	for (int column = 1; column <= position->scenario.board.columns; column++) {
		for (int row = 1; row <= position->scenario.board.rows; row++) {
			layers_terrain(&layers, position, square_at(column, row));
			layers_troops(&layers, position, square_at(column, row));
		}
	}
	layers_margins(&layers, position);
	layers_finish(&layers, position, titles, out);
}
