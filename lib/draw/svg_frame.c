#include "draw/svg.h"

#include <inttypes.h>
#include <stdio.h>

enum { BORDER = 32, SIDE_MARGIN = BAND + WING + BORDER };
enum { TOP_MARGIN = 226, TITLE_Y = -146, CAPTION_Y = -86, SCALE_HEIGHT = 84 };
enum { TITLE_SIZE = 68, CAPTION_SIZE = 34, INDEX_SIZE = 28 };

static Columns all_columns(const Board *board)
{
	return (Columns){1, board->columns};
}

static Box board_box(const Board *board)
{
	return columns_box(board, all_columns(board));
}

/* The board, and the room above it for those who have left by the north. */
static Box below_title(const Position *position)
{
	Box box = board_box(&position->scenario.board);
	box.top -= frame_exit_depth(position, NORTH);
	return box;
}

static Box inset(Box box, int by)
{
	return (Box){box.left + by, box.top + by, box.right - by, box.bottom - by};
}

static Box crowds_box(const Position *position)
{
	Box board = board_box(&position->scenario.board);
	Box box = {-BAND - WING, board.bottom + BAND + frame_exit_depth(position, SOUTH) + INCH / 2,
	           board.right + BAND + WING, 0};
	box.bottom = box.top + crowds_height(position, box.right - box.left);
	return box;
}

int frame_key_height(const Position *position, int width)
{
	return legend_height(position, width) + SCALE_HEIGHT;
}

static Box key_box(const Position *position)
{
	Box box = crowds_box(position);
	box.top = box.bottom + INCH / 4;
	box.bottom = box.top + frame_key_height(position, box.right - box.left);
	return box;
}

Box frame_paper(const Position *position)
{
	Box key = key_box(position);
	return (Box){-SIDE_MARGIN, -TOP_MARGIN - frame_exit_depth(position, NORTH), key.right + BORDER,
	             key.bottom + BORDER};
}

static void draw_box(const char *style, Box box, Buffer *out)
{
	Pen pen = pen_down(style, out);
	pen_box(&pen, box);
	pen_up(&pen);
}

static void draw_mount(Box paper, Box board, Buffer *out)
{
	Pen pen = pen_down("paper", out);
	pen_box(&pen, paper);
	pen_box(&pen, board);
	pen_up(&pen);
	draw_box("hairline", board, out);
	draw_box("hairline", inset(board, -6), out);
}

static void draw_index(Point at, char index, Buffer *out)
{
	label_fit("index", at, (Span){&index, 1}, INDEX_SIZE, BAND, out);
}

static void draw_grid_lines(Box box, const char *style, Buffer *out)
{
	Pen pen = pen_down(style, out);
	for (int x = box.left + SIDE; x + APRON < box.right; x += SIDE)
		pen_stroke(&pen, (Point){x, box.top}, (Point){x, box.bottom});
	for (int y = SIDE; y < box.bottom; y += SIDE)
		pen_stroke(&pen, (Point){box.left, y}, (Point){box.right, y});
	pen_up(&pen);
}

/* A pale edging keeps the grid in sight among the trees. */
void frame_draw_grid(const Board *board, Columns columns, Box paper, Buffer *out)
{
	enum { OUTSIDE = BAND / 2 + 4 };
	Box box = columns_box(board, columns);
	draw_grid_lines(box, "grid-edging", out);
	draw_grid_lines(box, "grid", out);
	draw_mount(paper, box, out);

	for (int column = columns.first; column <= columns.last; column++) {
		Square square = square_at(column, 1);
		int x = square_centre(square).x;
		draw_index((Point){x, box.top - OUTSIDE}, square_label(square).text[0], out);
		draw_index((Point){x, box.bottom + OUTSIDE}, square_label(square).text[0], out);
	}
	for (int row = 1; row <= board->rows; row++) {
		Square square = square_at(1, row);
		int y = square_centre(square).y;
		draw_index((Point){box.left - OUTSIDE, y}, square_label(square).text[1], out);
		draw_index((Point){box.right + OUTSIDE, y}, square_label(square).text[1], out);
	}
}

/* In capitals if it is all ASCII. Other capitals would depend on the locale. */
static void draw_title(Span title, Box board, Buffer *out)
{
	bool plain = true;
	for (size_t i = 0; i < title.length; i++)
		plain &= (unsigned char)title.at[i] <= '~';
	Buffer capitals = {0};
	for (size_t i = 0; plain && i < title.length; i++)
		buffer_putc(&capitals, to_upper(title.at[i]));
	label_fit("title", (Point){board.right / 2, board.top + TITLE_Y},
	          plain ? buffer_span(&capitals) : title, TITLE_SIZE, board.right + WING, out);
	buffer_free(&capitals);
}

static void draw_compass(Box board, Buffer *out)
{
	enum { NEEDLE = 96 };
	Point centre = {board.right + BAND + WING / 2, HALF_SIDE};
	stamp("compass", centre, NORTH, out);
	draw_index(point_toward(centre, NORTH, NEEDLE), 'N', out);
}

/* One square's breadth, in blocks that are black and white by turns. */
static void draw_scale(Point middle, Buffer *out)
{
	enum { BLOCK_INCHES = 3, BLOCK = BLOCK_INCHES * INCH, THICK = 8, WORDS = 190 };
	int left = middle.x - HALF_SIDE;
	draw_box("hairline", (Box){left, middle.y, left + SIDE, middle.y + THICK}, out);
	for (int inches = 0; inches <= SQUARE_INCHES; inches += BLOCK_INCHES) {
		int x = left + inches * INCH;
		char figure[CAPTION_BYTES];
		snprintf(figure, sizeof figure, "%d", inches);
		label_add("index", (Point){x, middle.y - LABEL_HEIGHT / 2}, figure, out);
		if (inches % (2 * BLOCK_INCHES) == 0 && inches < SQUARE_INCHES)
			draw_box("solid", (Box){x, middle.y, x + BLOCK, middle.y + THICK}, out);
	}
	label_add("note", point_toward(middle, WEST, WORDS), "Scale of", out);
	label_add("note", point_toward(middle, EAST, WORDS), "inches", out);
}

/* The seed lets a reader march over the same country. */
static void draw_seed(const Position *position, Point corner, Buffer *out)
{
	enum { WIDTH = 300 };
	char words[sizeof "Seed 18446744073709551615"];
	if (!position->seed.given || position->reseeded || position->picture)
		return;
	snprintf(words, sizeof words, "Seed %" PRIu64, position->seed.value);
	label_fit("note", point_toward(corner, WEST, WIDTH / 2), span_of(words), LABEL_SIZE, WIDTH,
	          out);
}

void frame_draw_key(const Position *position, const Titles *titles, Box box, Buffer *out)
{
	int foot = box.bottom - SCALE_HEIGHT / 3;
	legend_draw(position, titles, box, out);
	draw_scale((Point){(box.left + box.right) / 2, foot}, out);
	draw_seed(position, (Point){box.right, foot}, out);
}

void frame_draw(const Position *position, const Titles *titles, Buffer *out)
{
	const Board *board = &position->scenario.board;
	Box paper = frame_paper(position);
	frame_draw_grid(board, all_columns(board), paper, out);
	draw_box("rule", inset(paper, 14), out);
	draw_box("hairline", inset(paper, 23), out);
	frame_draw_exit(position, all_columns(board), out);
	draw_title(titles->title, below_title(position), out);
	draw_compass(board_box(board), out);
	frame_draw_key(position, titles, key_box(position), out);
}

void layers_margins(Layers *layers, const Position *position, Buffer *crowds)
{
	Box board = below_title(position);
	Buffer *labels = &layers->layer[LAYER_LABELS];
	Buffer caption = {0};
	caption_add(position, &caption);
	label_fit("note", (Point){board.right / 2, board.top + CAPTION_Y}, buffer_span(&caption),
	          CAPTION_SIZE, board.right + 2 * WING, labels);
	buffer_free(&caption);

	frame_draw_wings(layers, position, all_columns(&position->scenario.board), crowds);
	crowds_draw(crowds, crowds_box(position), labels);
}
