/* What every kind of map points out, besides ground and troops: places, the exit and markers. */
#ifndef DRAW_LANDMARKS_H
#define DRAW_LANDMARKS_H

#include "world/world.h"

/* The greater is the more worth showing. */
typedef enum { UNMARKED, POSSIBLE_PLACE, KNOWN_PLACE, OBJECTIVE_PLACE } Prominence;

/*
 * `place` is an index into the scenario's. A region with no title that no objective names is only
 * for the rules to refer to, and is UNMARKED.
 */
Prominence place_prominence(const Position *position, int place);

bool place_is_objective(const Scenario *scenario, int place);

/* The place whose name stands in the square, or -1. One that is known is named in its middle. */
int place_named_in(const Position *position, Square square);

/* "village": its name with no article; in capitals for an objective; with '?' until it is found. */
void place_add_label(const Position *position, int place, Buffer *out);

/* Whether some objective is to leave the board. */
bool has_exit(const Position *position);

/* Whether the only way off is the road beyond the river. */
bool exit_is_far_road(const Scenario *scenario);

/* The far road south, with no objective declared: the text map leaves it unsaid. */
static inline bool is_classic_exit(const Scenario *scenario)
{
	return scenario->board.has_river && scenario->objective_is_implied;
}

/* Whether units leave the board from this square. */
bool is_exit_square(const Position *position, Square square);

typedef enum { PLAIN_MARKER, DUST_MARKER, ALERTED_MARKER } MarkerState;

MarkerState marker_state(const Position *position, const Force *marker);

/* "a Rebel patrol, from H2, has seen us", or "4 companies, moving to C2" */
void piece_describe(const Position *position, const Force *piece, Buffer *out);

static inline bool has_feature(const Ground *ground, int index)
{
	return ground->features >> index & 1;
}

/* "village or farm": the scenario's features that have this symbol. */
void name_features_drawn_as(const Scenario *scenario, FeatureSymbol symbol, Buffer *out);

/* The same for the types of unit that were mustered. */
void name_types_drawn_as(const Position *position, UnitSymbol symbol, Buffer *out);

#endif
