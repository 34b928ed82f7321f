/* Shapes that the text map measures in cells, and the SVG map in its own units. */
#ifndef VIEW_GEOMETRY_H
#define VIEW_GEOMETRY_H

/* x grows eastward and y southward. */
typedef struct {
	int x, y;
} Point;

/* All four bounds lie inside it. */
typedef struct {
	int left, top, right, bottom;
} Box;

#endif
