/* All that a text map can show. Each symbol has one look, one colour and one meaning. */
#ifndef DRAW_GLYPH_H
#define DRAW_GLYPH_H

#include "rules/rules.h"
#include "world/world.h"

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
	SYM_OBJECTIVE,
	SYM_HINT,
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
	SYM_VILLAGE, /* the features, in the order of FeatureSymbol */
	SYM_MARSH,
	SYM_HEDGE,
	SYM_MINES,
	SYM_WORKS,
	SYM_WATER,
	SYM_FORD,
	SYM_NO_GUNS,
	SYM_BRIDGE,
	SYM_FIRE,
	SYM_BURNT,
	SYM_ENEMY_MOVE,
	SYM_SCOUT, /* the rest are counters */
	SYM_FOOT,  /* our units, in the order of UnitSymbol */
	SYM_HORSE,
	SYM_GUNS,
	SYM_WAGONS,
	SYM_TANK,
	SYM_TENTH_GUNS, /* guns whose number is "bty" */
	SYM_STACK,
	SYM_ENEMY,
	SYM_MARKER, /* in the order of MarkerState */
	SYM_DUST,
	SYM_ALERTED,
	SYMBOL_COUNT
} Symbol;

/* One character of a drawing. */
typedef struct {
	Symbol symbol;
	uint32_t letter;        /* shown instead of the symbol's glyph, in its colour */
	Way arm[COMPASS_SLOTS]; /* of a road or trail; an arrow has one, where it points */
} Cell;

static inline Symbol feature_glyph(FeatureSymbol symbol)
{
	return (Symbol)(SYM_VILLAGE + (symbol - VILLAGE_SYMBOL));
}

static inline Symbol unit_glyph(UnitSymbol symbol)
{
	return (Symbol)(SYM_FOOT + (symbol - FOOT_SYMBOL));
}

/* Adds cells as they are to be seen, and leaves the terminal in its own colours. */
void glyph_add_cells(const Cell *cells, int count, TextStyle style, const Titles *titles,
                     Buffer *out);

/* What the legend shows for a symbol; returns its width. */
int glyph_add_sample(Symbol symbol, TextStyle style, const Titles *titles, Buffer *out);

/* The three letters of a counter, such as "1/2" or "<?>". */
const char *glyph_letters(Symbol symbol);

/* In the scenario's words. It adds nothing for a symbol that needs no explaining. */
void glyph_add_meaning(const Position *position, Symbol symbol, Buffer *out);

#endif
