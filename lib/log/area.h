/* A set of squares, written as squares, blocks and whole columns: C2, E1:G4, A:C,H1. */
#ifndef LOG_AREA_H
#define LOG_AREA_H

#include <stdint.h>

#include "log/location.h"

/* For each column, a bit for each row. A zeroed Area is empty. */
typedef struct {
	uint16_t rows[MAX_COLUMNS + 2];
} Area;

static inline bool area_has(const Area *area, Square square)
{
	return area->rows[square_column(square)] >> square_row(square) & 1;
}

/* Adding NOWHERE adds nothing. */
static inline void area_add(Area *area, Square square)
{
	area->rows[square_column(square)] |= (uint16_t)((square != NOWHERE) << square_row(square));
}

static inline void area_remove(Area *area, Square square)
{
	area->rows[square_column(square)] &= (uint16_t) ~(1U << square_row(square));
}

Area area_of(Square square);

/* The block with these two corners. */
Area area_between(Square corner, Square opposite);

/* West to east and north to south: for (Square s = NOWHERE; (s = area_next(area, s));). */
Square area_next(const Area *area, Square previous);
int area_count(const Area *area);

/* The first of the area's squares that are nearest; NOWHERE if it is empty. */
Square area_nearest(const Area *area, Square from);

bool area_parse(Span text, Area *area);
void area_write(const Area *area, Buffer *out);

#endif
