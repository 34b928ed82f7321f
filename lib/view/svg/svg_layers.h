/*
 * A map is drawn square by square onto the layers of a sheet, and then framed. A square's ink
 * depends on the position alone, so a report can keep it for as long as it does not change.
 */
#ifndef VIEW_SVG_LAYERS_H
#define VIEW_SVG_LAYERS_H

#include "game/position.h"
#include "view/titles.h"

/* From the paper up. The frame lies between the terrain and the troops. */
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
	LAYER_TROOPS,
	LAYER_LABELS,
	LAYER_COUNT
} Layer;

typedef struct {
	Buffer layer[LAYER_COUNT];
} Layers;

/* The layers below LAYER_TROOPS. They change only with the position's terrain_version. */
void layers_terrain(Layers *layers, const Position *position, Square square);

/* The other layers: who stands in a square, and all its lettering. */
void layers_troops(Layers *layers, const Position *position, Square square);

/* The same for the margins: the clock, who waits and who has formed. */
void layers_margins(Layers *layers, const Position *position);

/* Adds the sheet as an svg element, with its title, border and legend, and frees it. */
void layers_finish(Layers *layers, const Position *position, const Titles *titles, Buffer *out);

#endif
