/*
 * A map is drawn square by square onto layers of SVG markup, which are then stacked and framed. A
 * square's markup depends on the position alone, so a report can reuse it until the square changes.
 */
#ifndef DRAW_SVG_LAYERS_H
#define DRAW_SVG_LAYERS_H

#include "rules/rules.h"
#include "world/world.h"

/* From the paper up. The frame lies between the terrain and the arrows. */
typedef enum {
	LAYER_TINT,
	LAYER_CLEARINGS,
	LAYER_FIELDS,
	LAYER_HILLS,
	LAYER_WATER,
	LAYER_WOODS,
	LAYER_TRAILS,
	LAYER_VERGES,
	LAYER_ROADS,
	LAYER_WORKS,
	LAYER_ARROWS, /* and the outlines of places */
	LAYER_TROOPS,
	LAYER_LABELS,
	LAYER_COUNT
} Layer;

typedef struct {
	Buffer layer[LAYER_COUNT];
} Layers;

/* The layers below LAYER_ARROWS. They change only with the position's terrain_version. */
void layers_terrain(Layers *layers, const Position *position, Square square);

/*
 * The other layers: who stands in a square, and all its lettering. Units that have to share a
 * counter are listed in `crowds`.
 */
void layers_troops(Layers *layers, const Position *position, Square square, Buffer *crowds);

/* The same for the margins: the clock, who waits, who has formed, and `crowds`, which it frees. */
void layers_margins(Layers *layers, const Position *position, Buffer *crowds);

/* Adds the layers as an svg element, with its title, border and legend, and frees them. */
void layers_finish(Layers *layers, const Position *position, const Titles *titles, Buffer *out);

#endif
