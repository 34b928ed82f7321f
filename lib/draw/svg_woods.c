/*
 * Known ground is a green wash under trees. A wood is written as a path with no line and a tree
 * marked at each corner, which costs some six bytes a tree.
 */
#include "draw/svg.h"

enum { CROWN_RADIUS = 8 };

uint64_t square_key(Square square, Purpose purpose)
{
	return rng_mix((uint64_t)square, purpose);
}

Point square_centre(Square square)
{
	return (Point){square_column(square) * SIDE - HALF_SIDE, square_row(square) * SIDE - HALF_SIDE};
}

Box square_box(const Board *board, Square square)
{
	Point centre = square_centre(square);
	int apron = board_is_river(board, square) && board_has_far_road(board) ? APRON : 0;
	return (Box){centre.x - HALF_SIDE, centre.y - HALF_SIDE, centre.x + HALF_SIDE + apron,
	             centre.y + HALF_SIDE};
}

/* The wash runs over the square's edges, so that it leaves no seam with its neighbours. */
static void draw_wash(const Plot *plot, Box box)
{
	enum { CORNERS = 4, DABS_A_SIDE = 6, DABS = CORNERS * DABS_A_SIDE, SPILL = 9 };
	box = (Box){box.left - SPILL, box.top - SPILL, box.right + SPILL, box.bottom + SPILL};
	Point corners[CORNERS] = {
		{box.left, box.top}, {box.right, box.top}, {box.right, box.bottom}, {box.left, box.bottom}};
	Point rim[DABS];
	for (int i = 0; i < DABS; i++) {
		int side = i / DABS_A_SIDE;
		Point dab = point_between(corners[side], corners[(side + 1) % CORNERS], i % DABS_A_SIDE,
		                          DABS_A_SIDE);
		rim[i] = point_wobble(dab, rng_mix(square_key(plot->square, FOR_TINT), i), SPILL - 2);
	}
	Pen pen = pen_down("wash", &plot->layers->layer[LAYER_TINT]);
	pen_loop(&pen, rim, DABS);
	pen_up(&pen);
}

void woods_plant(Plot *plot)
{
	enum { STRAY = 6, ONE_GAP_IN = 7 };
	Box box = square_box(&plot->position->scenario.board, plot->square);
	uint64_t key = square_key(plot->square, FOR_TREES);
	draw_wash(plot, box);
	for (int y = box.top + TREE_SPACING / 2; y < box.bottom; y += TREE_SPACING) {
		int stagger = (y / TREE_SPACING % 2 ? 3 : 1) * TREE_SPACING / 4;
		for (int x = box.left + stagger; x < box.right; x += TREE_SPACING) {
			key = rng_scramble(key);
			if (key % ONE_GAP_IN)
				plot->trees[plot->tree_count++] = point_wobble((Point){x, y}, key, STRAY);
		}
	}
}

static bool touches(Oval oval, Point tree)
{
	int64_t wide = oval.radius.x + CROWN_RADIUS;
	int64_t high = oval.radius.y + CROWN_RADIUS;
	int64_t x = (tree.x - oval.centre.x) * high;
	int64_t y = (tree.y - oval.centre.y) * wide;
	return x * x + y * y < wide * wide * high * high;
}

void woods_fell(Plot *plot, Oval oval)
{
	int kept = 0;
	for (int i = 0; i < plot->tree_count; i++)
		if (!touches(oval, plot->trees[i]))
			plot->trees[kept++] = plot->trees[i];
	plot->tree_count = kept;
}

void woods_fell_box(Plot *plot, Box box)
{
	int kept = 0;
	for (int i = 0; i < plot->tree_count; i++) {
		Point tree = plot->trees[i];
		if (tree.x < box.left - CROWN_RADIUS || tree.x > box.right + CROWN_RADIUS ||
		    tree.y < box.top - CROWN_RADIUS || tree.y > box.bottom + CROWN_RADIUS)
			plot->trees[kept++] = tree;
	}
	plot->tree_count = kept;
}

/* A tree's kind is a hash of where it stands, so it stays the same when others are felled. */
static void draw_kind(const Plot *plot, int kind, const char *style)
{
	Pen pen = {0};
	for (int i = 0; i < plot->tree_count; i++) {
		Point tree = plot->trees[i];
		if (wobble((uint64_t)tree.x, tree.y, 1) != kind)
			continue;
		if (pen.out) {
			pen_line(&pen, tree);
		} else {
			pen = pen_down(style, &plot->layers->layer[LAYER_WOODS]);
			pen_stroke(&pen, tree, tree);
		}
	}
	if (pen.out)
		pen_up(&pen);
}

void woods_draw(const Plot *plot)
{
	draw_kind(plot, -1, "scrub");
	draw_kind(plot, 0, "ash");
	draw_kind(plot, 1, "oak");
}
