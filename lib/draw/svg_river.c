/*
 * The river and the road beyond it. In the middle of a row that has been measured the banks lie
 * just where the dice put them; from there they ease toward the next such row, with a meander.
 * Both are known to run the length of the board, so unseen reaches are sketched in broken lines.
 */
#include <stdlib.h>

#include "draw/svg.h"

/* From the column's west edge. Measures beyond these would leave no bank to stand on. */
enum { WESTMOST = 2 * INCH, EASTMOST = SIDE, NARROWEST = INCH };
enum { GUESSED_OFFSET = 4 * INCH, GUESSED_WIDTH = 3 * INCH, FAR_ROAD = SIDE + 2 * INCH };

/* A square's stretch of a line, with a point beyond each end to steer by. */
enum { SPANS = 6, SPAN_LENGTH = SIDE / SPANS, STRETCH_POINTS = SPANS + 3 };

/* From `from` to `to`, level at both ends: the smoothstep curve. */
static int ease(int from, int to, int part, int whole)
{
	int64_t rise = (int64_t)(to - from) * part * part * (3 * whole - 2 * part);
	return from + (int)(rise / whole / whole / whole);
}

static int row_middle(int row)
{
	return row * SIDE - HALF_SIDE;
}

/* The row whose middle is at y, or next north of it. */
static int row_above(int y)
{
	return (y + HALF_SIDE) / SIDE;
}

/* A meander: zero in the middle of a row, and greatest at its edges, east and west by turns. */
static int sway(int y, Purpose purpose, int most)
{
	int edge = row_above(y);
	int swing = most * 2 / 3 + wobble(square_key(edge, purpose), 0, most / 3);
	return ease(edge % 2 ? swing : -swing, 0, abs(y - edge * SIDE), HALF_SIDE);
}

static const River *river_in(const Position *position, int row)
{
	return &position->ground[board_river_square(&position->scenario.board, row)].river;
}

/* The nearest measured row from this one on, in the direction of `step`; or 0. */
static int measured_row(const Position *position, int row, int step)
{
	for (; row >= 1 && row <= position->scenario.board.rows; row += step)
		if (river_in(position, row)->offset.given && river_in(position, row)->width.given)
			return row;
	return 0;
}

static Banks within_bounds(int west, int east)
{
	int width = min_int(max_int(east - west, NARROWEST), EASTMOST - WESTMOST);
	west = min_int(max_int(west, WESTMOST), EASTMOST - width);
	return (Banks){west, west + width};
}

static Banks measured_banks(const Position *position, int row)
{
	if (!row)
		return (Banks){GUESSED_OFFSET, GUESSED_OFFSET + GUESSED_WIDTH};
	const River *river = river_in(position, row);
	return within_bounds(river->offset.value * INCH,
	                     (river->offset.value + river->width.value) * INCH);
}

static Banks course_at(const Position *position, int y)
{
	int above = measured_row(position, row_above(y), -1);
	int below = measured_row(position, row_above(y) + 1, 1);
	if (!above || !below)
		return measured_banks(position, above + below);
	Banks from = measured_banks(position, above);
	Banks to = measured_banks(position, below);
	int part = y - row_middle(above);
	int whole = (below - above) * SIDE;
	return (Banks){ease(from.west, to.west, part, whole), ease(from.east, to.east, part, whole)};
}

static int column_west(const Board *board)
{
	return (board->river_column - 1) * SIDE;
}

Banks river_banks(const Position *position, int y)
{
	enum { MEANDER = 22, RAGGED = 3 };
	Banks banks = course_at(position, y);
	int shift = sway(y, FOR_MEANDER, MEANDER);
	int ragged = y == row_middle(row_above(y)) ? 0 : RAGGED;
	banks = within_bounds(banks.west + shift + wobble(FOR_WEST_BANK, y, ragged),
	                      banks.east + shift + wobble(FOR_EAST_BANK, y, ragged));
	/* In mid-board there is no apron, so the far bank must be left within the square. */
	if (!board_has_far_road(&position->scenario.board)) {
		int east = min_int(banks.east, SIDE - 4 * INCH);
		banks = (Banks){min_int(banks.west, east - NARROWEST), east};
	}
	int origin = column_west(&position->scenario.board);
	return (Banks){origin + banks.west, origin + banks.east};
}

int far_road_x(const Board *board, int y)
{
	enum { WANDER = 10 };
	if (!board_has_far_road(board))
		return column_west(board) + SIDE - INCH;
	return column_west(board) + FAR_ROAD + sway(y, FOR_FAR_ROAD, WANDER);
}

typedef struct {
	Point west[STRETCH_POINTS], east[STRETCH_POINTS];
} Stretch;

static Stretch stretch_of(const Plot *plot)
{
	Stretch stretch;
	int top = square_centre(plot->square).y - HALF_SIDE;
	for (int i = 0; i < STRETCH_POINTS; i++) {
		int y = top + (i - 1) * SPAN_LENGTH;
		Banks banks = river_banks(plot->position, y);
		stretch.west[i] = (Point){banks.west, y};
		stretch.east[i] = (Point){banks.east, y};
	}
	return stretch;
}

/* A line down the river at each of these shares of its width. */
static void draw_lines(Plot *plot, const Stretch *stretch, const char *style, const int *percents,
                       size_t count)
{
	Pen pen = pen_down(style, &plot->layers->layer[LAYER_WATER]);
	for (size_t n = 0; n < count; n++) {
		Point line[STRETCH_POINTS];
		for (int i = 0; i < STRETCH_POINTS; i++)
			line[i] = point_between(stretch->west[i], stretch->east[i], percents[n], 100);
		pen_move(&pen, line[1]);
		pen_spline(&pen, line, STRETCH_POINTS);
	}
	pen_up(&pen);
}

static void fill_stretch(Plot *plot, const Stretch *stretch, const char *style)
{
	Point upstream[STRETCH_POINTS];
	for (int i = 0; i < STRETCH_POINTS; i++)
		upstream[i] = stretch->east[STRETCH_POINTS - 1 - i];
	Pen pen = pen_down(style, &plot->layers->layer[LAYER_WATER]);
	pen_move(&pen, stretch->west[1]);
	pen_spline(&pen, stretch->west, STRETCH_POINTS);
	pen_line(&pen, upstream[1]);
	pen_spline(&pen, upstream, STRETCH_POINTS);
	pen_up(&pen);
}

static void fell_stretch(Plot *plot, const Stretch *stretch)
{
	enum { CUTS = 4 };
	for (int i = CUTS; i <= (SPANS + 1) * CUTS; i++) {
		int span = i / CUTS;
		Point west = point_between(stretch->west[span], stretch->west[span + 1], i % CUTS, CUTS);
		Point east = point_between(stretch->east[span], stretch->east[span + 1], i % CUTS, CUTS);
		woods_fell_box(plot, (Box){west.x, west.y, east.x, east.y});
		plot_take(plot, (Box){west.x, west.y, east.x, east.y + SPAN_LENGTH / CUTS});
	}
}

static void draw_far_road(Plot *plot)
{
	Waypoint road[3];
	int top = square_centre(plot->square).y - HALF_SIDE;
	for (int i = 0; i < 3; i++) {
		int y = top + i * HALF_SIDE;
		road[i] = (Waypoint){{far_road_x(&plot->position->scenario.board, y), y}, {0, SIDE}};
	}
	road[1].along = point_sub(road[2].at, road[0].at);
	if (plot->ground->known)
		way_draw(plot, ROAD, road, 3);
	else
		way_sketch(plot, ROAD, road, 3);
}

void river_draw(Plot *plot)
{
	static const int banks[] = {0, 100};
	static const int water_lines[] = {7, 17, 32, 68, 83, 93};
	Stretch stretch = stretch_of(plot);
	bool known = plot->ground->known;
	fill_stretch(plot, &stretch, known ? "water" : "water-guess");
	if (known)
		draw_lines(plot, &stretch, "water-lines", water_lines, COUNT_OF(water_lines));
	draw_lines(plot, &stretch, known ? "bank" : "bank-guess", banks, COUNT_OF(banks));
	fell_stretch(plot, &stretch);
	if (board_has_far_road(&plot->position->scenario.board))
		draw_far_road(plot);
}
