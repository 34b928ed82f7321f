/*
 * Villages, marshes and the like. Each is a scatter of small symbols on the free spots of a grid,
 * those nearest the middle of the square first, so that it fits round whatever is there already.
 */
#include <stdlib.h>

#include "draw/svg.h"

typedef struct {
	const char *ground;           /* the style of the patch under each symbol */
	const char *first, *usual[2]; /* the symbols */
	Point spacing, half_size;
	int stray;     /* from the grid */
	int most;      /* symbols */
	bool encloses; /* they keep to the boundaries of meadows, which fill the square */
} Scatter;

static const Scatter scatters[WORKS_SYMBOL + 1] = {
	[VILLAGE_SYMBOL] = {"clearing", "church", {"house", "barn"}, {34, 30}, {12, 10}, 3, 15, false},
	[MARSH_SYMBOL] = {"bog", "reeds", {"reeds", "pool"}, {30, 21}, {8, 6}, 3, 44, false},
	[HEDGE_SYMBOL] = {"meadow", "bush", {"bush", "bush"}, {12, 12}, {3, 3}, 2, 400, true},
	[MINES_SYMBOL] = {"mined", "warning", {"mine", "mine"}, {24, 24}, {7, 7}, 0, 26, false},
	[WORKS_SYMBOL] = {"clearing", "redan", {"redan", "redan"}, {92, 38}, {10, 14}, 0, 5, false},
};

enum { MOST_SPOTS = 400 };

typedef struct {
	Point at;
	int distance; /* from the middle, and a little more by chance, to make the outline ragged */
} Spot;

/* No two spots compare equal, so every qsort gives the same order. */
static int by_distance(const void *left, const void *right)
{
	const Spot *a = left, *b = right;
	if (a->distance != b->distance)
		return a->distance - b->distance;
	return a->at.y != b->at.y ? a->at.y - b->at.y : a->at.x - b->at.x;
}

static Box box_round(Point at, Point half)
{
	return (Box){at.x - half.x, at.y - half.y, at.x + half.x, at.y + half.y};
}

static bool is_free(const Plot *plot, Box box)
{
	for (int i = 0; i < plot->obstacle_count; i++)
		if (boxes_overlap(box, plot->obstacles[i].box))
			return false;
	return true;
}

/* Two lines run across the square, and in each of the three bands a pair of lines run down. */
static bool is_on_boundary(uint64_t key, int column, int row)
{
	enum { FIRST_ROW = 4, SECOND_ROW = 13, FIRST_COLUMN = 4, SECOND_COLUMN = 14, STRAY = 2 };
	int upper = FIRST_ROW + wobble(key, 'n', 1), lower = SECOND_ROW + wobble(key, 's', 1);
	int band = (row > upper) + (row > lower);
	return row == upper || row == lower || column == FIRST_COLUMN + wobble(key, band, STRAY) ||
	       column == SECOND_COLUMN + wobble(key, -1 - band, STRAY);
}

static int find_spots(const Plot *plot, const Scatter *scatter, uint64_t key,
                      Spot spots[MOST_SPOTS])
{
	enum { MARGIN = 4, RAGGED = 14 };
	Point centre = square_centre(plot->square);
	Point reach = {(HALF_SIDE - MARGIN - scatter->half_size.x) / scatter->spacing.x,
	               (HALF_SIDE - MARGIN - scatter->half_size.y) / scatter->spacing.y};
	uint64_t pattern = key;
	int count = 0;
	for (int row = 0; row <= 2 * reach.y; row++) {
		bool is_staggered = scatter->stray && !scatter->encloses && row % 2;
		for (int column = 0; column <= 2 * reach.x - is_staggered && count < MOST_SPOTS; column++) {
			key = rng_scramble(key);
			Point off = {(column - reach.x) * scatter->spacing.x +
			                 is_staggered * scatter->spacing.x / 2,
			             (row - reach.y) * scatter->spacing.y};
			Point at = point_wobble(point_add(centre, off), key, scatter->stray);
			if ((!scatter->encloses || is_on_boundary(pattern, column, row)) &&
			    is_free(plot, box_round(at, scatter->half_size)))
				spots[count++] = (Spot){at, point_length(off) + wobble(key, 0, RAGGED)};
		}
	}
	qsort(spots, (size_t)count, sizeof(Spot), by_distance);
	return count < scatter->most ? count : scatter->most;
}

static void clear_ground(Plot *plot, const Scatter *scatter, const Spot *spots, int count)
{
	enum { SPREAD = 13 };
	Box square = box_round(square_centre(plot->square), (Point){HALF_SIDE, HALF_SIDE});
	Pen pen = pen_down(scatter->ground, &plot->layers->layer[LAYER_CLEARINGS]);
	if (scatter->encloses) {
		pen_box(&pen, square);
		woods_fell_box(plot, square);
	}
	for (int i = 0; !scatter->encloses && i < count; i++) {
		Oval oval = {spots[i].at, point_add(scatter->half_size, (Point){SPREAD, SPREAD})};
		pen_oval(&pen, oval, (uint64_t)i);
		woods_fell(plot, oval);
	}
	pen_up(&pen);
}

static void draw_feature(Plot *plot, FeatureSymbol symbol)
{
	const Scatter *scatter = &scatters[symbol];
	uint64_t key = rng_mix(square_key(plot->square, FOR_FEATURE), symbol);
	Spot spots[MOST_SPOTS];
	int count = find_spots(plot, scatter, key, spots);
	if (!count)
		spots[count++] = (Spot){square_centre(plot->square), 0};
	if (plot->ground->known || !scatter->encloses)
		clear_ground(plot, scatter, spots, count);
	for (int i = 0; i < count; i++) {
		const char *name = i ? scatter->usual[wobble(key, i, 1) > 0] : scatter->first;
		stamp(name, spots[i].at, NORTH, &plot->layers->layer[LAYER_WORKS]);
		plot_take(plot, box_round(spots[i].at, scatter->half_size));
	}
}

/* In the order of their symbols, so that a village has its pick of the ground. */
void features_draw(Plot *plot)
{
	const Scenario *scenario = &plot->position->scenario;
	for (FeatureSymbol symbol = VILLAGE_SYMBOL; symbol <= WORKS_SYMBOL; symbol++) {
		bool is_here = false;
		for (int i = 0; i < scenario->feature_count; i++)
			is_here |= has_feature(plot->ground, i) && scenario->features[i].symbol == symbol;
		if (is_here)
			draw_feature(plot, symbol);
	}
}
