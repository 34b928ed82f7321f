/* A unit's line in the roster of a report, as plain words for the page and for Markdown. */
#ifndef STORY_ROSTER_ROW_H
#define STORY_ROSTER_ROW_H

#include "world/world.h"

typedef struct {
	Buffer name;
	Buffer mustered;
	int lost;
	Buffer whereabouts;
} RosterRow;

/* The caller frees the buffers. */
RosterRow roster_row(const Scenario *scenario, const Unit *unit);

#endif
