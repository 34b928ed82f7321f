/* Finds room for a field or a hill among the ways, the water and the other scenery of a square. */
#include <limits.h>

#include "draw/svg.h"

void plot_take(Plot *plot, Box box)
{
	if (plot->obstacle_count < MAX_OBSTACLES)
		plot->obstacles[plot->obstacle_count++] = (Obstacle){box, NULL};
}

static Box box_round(Oval oval, int margin)
{
	Point reach = {oval.radius.x + margin, oval.radius.y + margin};
	Point first = point_sub(oval.centre, reach);
	Point last = point_add(oval.centre, reach);
	return (Box){first.x, first.y, last.x, last.y};
}

static bool keeps_its_side(const Plot *plot, const Patch *patch, Point centre)
{
	enum { LEAST = INCH };
	Point off = point_sub(centre, square_centre(plot->square));
	Point side = point_toward((Point){0, 0}, patch->side, 1);
	return !patch->side || off.x * side.x + off.y * side.y >= LEAST;
}

/* A way may run over the foot of a hill, and a field keeps a verge. */
static Box ground_needed(const Patch *patch, Oval extent)
{
	enum { HILL_FOOT = 10, VERGE = 2 };
	return box_round(extent, patch->is_hill ? -HILL_FOOT : VERGE);
}

/* How far east it must move to pass every obstacle that it now lies on; 0 if it lies on none. */
static int overlap_eastward(const Plot *plot, const Patch *patch, Oval extent)
{
	Box box = ground_needed(patch, extent);
	int most = 0;
	for (int i = 0; i < plot->obstacle_count; i++) {
		const Obstacle *other = &plot->obstacles[i];
		if (boxes_overlap(box, other->box) &&
		    (!other->dead_end || other->dead_end != patch->dead_end))
			most = max_int(most, other->box.right - box.left);
	}
	return most;
}

static bool meets_its_way(const Plot *plot, const Patch *patch, Oval extent)
{
	for (int i = 0; patch->dead_end && i < plot->obstacle_count; i++)
		if (plot->obstacles[i].dead_end == patch->dead_end &&
		    boxes_overlap(box_round(extent, -INCH / 2), plot->obstacles[i].box))
			return true;
	return !patch->dead_end;
}

typedef struct {
	Oval extent;
	int cost;
} Trial;

/* Tries one size at every spot in the square. `cost` is the price of that size. */
static void try_size(const Plot *plot, const Patch *patch, Point radius, int cost, Trial *best)
{
	enum { STEP = 4 };
	Box square = square_box(&plot->position->scenario.board, plot->square);
	for (int y = square.top + radius.y; y <= square.bottom - radius.y; y += STEP) {
		for (int x = square.left + radius.x; x <= square.right - radius.x; x += STEP) {
			Point moved = point_sub((Point){x, y}, patch->extent.centre);
			Trial fit = {{{x, y}, radius}, cost + moved.x * moved.x + moved.y * moved.y};
			if (fit.cost >= best->cost || !keeps_its_side(plot, patch, fit.extent.centre))
				continue;
			int overlap = overlap_eastward(plot, patch, fit.extent);
			if (overlap)
				x += (overlap - 1) / STEP * STEP;
			else if (meets_its_way(plot, patch, fit.extent))
				*best = fit;
		}
	}
}

bool plot_fit(Plot *plot, Patch *patch)
{
	/* Shrinking to nothing, in length or in breadth, would be as bad as moving this far. */
	enum { SHRINK_COST = 200, SHRINK_STEP = 8, SMALLEST = 14 };
	Point full = patch->extent.radius;
	bool fits =
		!overlap_eastward(plot, patch, patch->extent) && meets_its_way(plot, patch, patch->extent);
	Trial best = {patch->extent, fits ? 0 : INT_MAX};
	for (int x = 0; !x || full.x - x >= SMALLEST; x += SHRINK_STEP) {
		for (int y = 0; !y || full.y - y >= SMALLEST; y += SHRINK_STEP) {
			Point loss = {SHRINK_COST * x / full.x, SHRINK_COST * y / full.y};
			int cost = loss.x * loss.x + loss.y * loss.y;
			if (cost < best.cost)
				try_size(plot, patch, (Point){full.x - x, full.y - y}, cost, &best);
		}
	}
	if (best.cost == INT_MAX)
		return false;
	patch->extent = best.extent;
	plot_take(plot, box_round(best.extent, 0));
	return true;
}
