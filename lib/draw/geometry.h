/* Shapes that the text map measures in cells, and the SVG map in its own units. */
#ifndef DRAW_GEOMETRY_H
#define DRAW_GEOMETRY_H

#include <stdbool.h>

/* x grows eastward and y southward. */
typedef struct {
	int x, y;
} Point;

/* All four bounds lie inside it. */
typedef struct {
	int left, top, right, bottom;
} Box;

static inline int box_width(Box box)
{
	return box.right - box.left + 1;
}

static inline int box_height(Box box)
{
	return box.bottom - box.top + 1;
}

/* Boxes that only share an edge do not overlap. */
static inline bool boxes_overlap(Box a, Box b)
{
	return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

#endif
