/* Whether what a declaration, a goal or an event names is part of the scenario. */
#ifndef WORLD_SCENARIO_CHECK_H
#define WORLD_SCENARIO_CHECK_H

#include "world/scenario.h"

/*
 * Checks a declaration against those before it. On failure `culprit` is the word at fault, if one
 * is, so that the caller can point at it.
 */
bool scenario_check(const Scenario *scenario, const Record *declaration, Span *culprit,
                    Error *error);

/* A declared place, an edge, or a crossing of the river. */
bool scenario_check_place(const Scenario *scenario, Span name, Error *error);
bool scenario_check_goal(const Scenario *scenario, Goal goal, Error *error);

/* An area may name whole columns, and is then cut to the board. */
bool board_check_area(const Board *board, const Area *area, Error *error);
Area board_clip(const Board *board, Area area);

#endif
