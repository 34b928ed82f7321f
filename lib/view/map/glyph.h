/* All that a text map can show. Each symbol has one look, one colour and one meaning. */
#ifndef VIEW_GLYPH_H
#define VIEW_GLYPH_H

#include "log/terms.h"

typedef struct {
	bool unicode; /* or else pure ASCII */
	bool colour;
} TextStyle;

/* In the order of the legend. */
typedef enum {
	SYM_BLANK,
	SYM_GAP, /* a blank between scattered trees, which no later fill may take */
	SYM_GRID,
	SYM_LABEL,
	SYM_UNKNOWN,
	SYM_WOODS,
	SYM_ROAD,
	SYM_TRAIL,
	SYM_PICKED_UP,
	SYM_DEAD_END,
	SYM_FIELD,
	SYM_BUILDING,
	SYM_HILL,
	SYM_SEIZED,
	SYM_OPEN,
	SYM_WATER,
	SYM_FORD,
	SYM_NO_GUNS,
	SYM_BRIDGE,
	SYM_FIRE,
	SYM_BURNT,
	SYM_SCOUT,
	SYM_REGIMENT,
	SYM_BATTERY,
	SYM_STACK,
	SYM_ENEMY,
	SYMBOL_COUNT
} Symbol;

/* One character of a drawing. */
typedef struct {
	Symbol symbol;
	char letter;            /* shown instead of the symbol's glyph, in its colour */
	Way arm[COMPASS_SLOTS]; /* of a road or trail */
} Cell;

/* Adds cells as they are to be seen, and leaves the terminal in its own colours. */
void glyph_add_cells(const Cell *cells, int count, TextStyle style, Buffer *out);

/* What the legend shows for a symbol; returns its width. */
int glyph_add_sample(Symbol symbol, TextStyle style, Buffer *out);

/* NULL for a symbol that needs no explaining. */
const char *glyph_meaning(Symbol symbol);

#endif
