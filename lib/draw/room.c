/* Points and boxes, and the one search for room that places scenery, counters and labels. */
#include "draw/internal.h"

static int divide_rounding(int dividend, int divisor)
{
	return (dividend + (dividend < 0 ? -divisor : divisor) / 2) / divisor;
}

Point point_scale(Point vector, int part, int whole)
{
	return (Point){divide_rounding(vector.x * part, whole),
	               divide_rounding(vector.y * part, whole)};
}

Point point_between(Point from, Point to, int part, int whole)
{
	return point_add(from, point_scale(point_sub(to, from), part, whole));
}

int point_length(Point vector)
{
	int square = vector.x * vector.x + vector.y * vector.y;
	int root = square;
	for (int next = (root + 1) / 2; next < root; next = (root + square / root) / 2)
		root = next;
	return root;
}

Point point_resize(Point vector, int length)
{
	return point_scale(vector, length, max_int(point_length(vector), 1));
}

Point point_within(Point point, Box box)
{
	return (Point){max_int(box.left, min_int(point.x, box.right)),
	               max_int(box.top, min_int(point.y, box.bottom))};
}

Point box_corner(Box box, int index)
{
	index %= CORNERS;
	return (Point){index == 1 || index == 2 ? box.right : box.left,
	               index < 2 ? box.top : box.bottom};
}

Box box_join(Box a, Box b)
{
	return (Box){min_int(a.left, b.left), min_int(a.top, b.top), max_int(a.right, b.right),
	             max_int(a.bottom, b.bottom)};
}

Box box_beyond(Box box, Point point, Compass side)
{
	return (Box){side == EAST ? point.x : box.left, side == SOUTH ? point.y : box.top,
	             side == WEST ? point.x : box.right, side == NORTH ? point.y : box.bottom};
}

static Box box_at(Box shape, Point at)
{
	return (Box){shape.left + at.x, shape.top + at.y, shape.right + at.x, shape.bottom + at.y};
}

void room_take(Room *room, Box box)
{
	if (room->count < MAX_TAKEN)
		room->taken[room->count++] = box;
}

int room_overlap(const Room *room, Box box)
{
	for (const Box *other = room->taken; other < room->taken + room->count; other++)
		if (box.left < other->right && other->left < box.right && box.top < other->bottom &&
		    other->top < box.bottom)
			return other->right - box.left;
	return 0;
}

/* The square of the distance from the spot asked for, with sideways distance counted double. */
static int cost_of(const Claim *claim, Point spot)
{
	Point miss = point_sub(spot, claim->near);
	miss.x *= claim->along == NORTH || claim->along == SOUTH ? 2 : 1;
	miss.y *= is_east_or_west(claim->along) ? 2 : 1;
	return miss.x * miss.x + miss.y * miss.y;
}

/*
 * Looks for a free spot that costs less than `least`, and returns the least cost that it knows of.
 * Rows are tried from the nearest outward, so that most of them need no search.
 */
static int search(const Room *room, const Claim *claim, int least, Point *spot)
{
	enum { FINE_STEP = 4 };
	int step = claim->step ? claim->step : FINE_STEP;
	Box shape = claim->shape, within = claim->within, needed = box_grown(shape, claim->margin);
	Box range = {within.left - shape.left, within.top - shape.top, within.right - shape.right,
	             within.bottom - shape.bottom};
	Point nearest = point_within(claim->near, range);
	nearest.y -= (nearest.y - range.top) % step;
	for (int i = 0; i * step <= 2 * (range.bottom - range.top); i++) {
		int y = nearest.y + (i % 2 ? -(i + 1) : i) / 2 * step;
		if (y < range.top || y > range.bottom || cost_of(claim, (Point){nearest.x, y}) >= least)
			continue;
		for (Point at = {range.left, y}; at.x <= range.right; at.x += step) {
			if (cost_of(claim, at) >= least)
				continue;
			int overlap = room_overlap(room, box_at(needed, at));
			if (!overlap && claim->barred)
				overlap = room_overlap(claim->barred, box_at(claim->base, at));
			if (overlap) {
				at.x += (overlap - 1) / step * step;
			} else {
				least = cost_of(claim, at);
				*spot = at;
			}
		}
	}
	return least;
}

bool room_claim(Room *room, Claim claim, Point *spot)
{
	if (search(room, &claim, INT_MAX, spot) == INT_MAX)
		return false;
	room_take(room, box_at(claim.shape, *spot));
	return true;
}

/* Scenery keeps to its side of the way, or to its fork; or it touches the end of its trail. */
static Box ground_for(const Scenery *scenery, Box square, Point near, Point reach)
{
	Point first = point_within(point_sub(near, reach), square);
	Point last = point_within(point_add(near, reach), square);
	if (scenery->hand == AT_END)
		return (Box){first.x, first.y, last.x, last.y};
	if (scenery->hand == IN_FORK)
		square = box_beyond(square, near, new_heading(scenery->bend));
	return box_beyond(square, near, scenery->away);
}

bool room_fit(const Room *room, Scenery scenery, Siting siting, Box *box)
{
	/* It loses an inch of length or breadth at a time, which is as bad as moving three. */
	enum { SHRINK_COST = 3 };
	Point full = siting.size, side = scenery.side, slack = {2 * siting.gap, 2 * siting.gap};

	/* It would sooner leave its place than lose more than half. */
	Point smallest = scenery.away ? point_scale(full, 1, 2) : (Point){INCH, INCH};
	Claim claim = {.near = point_add(scenery.from, point_scale(side, siting.gap, 1)),
	               .margin = siting.margin,
	               .step = siting.step};
	int least = INT_MAX;
	for (Point size = full; size.x >= smallest.x; size.x -= INCH) {
		for (size.y = full.y; size.y >= smallest.y; size.y -= INCH) {
			Point half = point_scale(size, 1, 2), spot = claim.near;
			Point loss = point_scale(point_sub(full, size), SHRINK_COST, 1);
			claim.shape = box_round((Point){side.x * half.x, side.y * half.y}, half);
			claim.within = ground_for(&scenery, siting.within, claim.near, point_add(size, slack));
			int cost = loss.x * loss.x + loss.y * loss.y;
			cost += search(room, &claim, least - cost, &spot);
			if (cost < least || least == INT_MAX)
				*box = box_at(claim.shape, spot);
			least = cost;
		}
	}
	Scenery anywhere = {.from = scenery.from, .side = side};
	return least < INT_MAX || (scenery.away && room_fit(room, anywhere, siting, box));
}
