/*
 * What is fixed for a whole game: the board, and all that the log declares. A log that declares
 * nothing has the classic scenario: four plain types of unit, and one objective, to get off the
 * board. Its spans point into the log.
 */
#ifndef WORLD_SCENARIO_H
#define WORLD_SCENARIO_H

#include "world/board.h"

enum {
	MAX_TYPES = 12, /* the first of which are the plain ones, in the order of their arms */
	MAX_FEATURES = 8,
	MAX_PLACES = 16,
	MAX_MARKER_KINDS = 12,
	MAX_MARKER_GOALS = 8,
	MAX_TRIGGERS = 32,
	MAX_OBJECTIVES = 6
};

typedef struct {
	Span name; /* empty unless it is one of ours */
	Board board;
	Compass exit; /* the edge by which our units leave */
	bool objective_is_implied;

	int word_count, type_count, feature_count, place_count;
	int marker_count, trigger_count, objective_count;
	Wording words[NOUN_COUNT];
	UnitType types[MAX_TYPES];
	Feature features[MAX_FEATURES];
	Place places[MAX_PLACES];
	MarkerKind markers[MAX_MARKER_KINDS];
	Trigger triggers[MAX_TRIGGERS];
	Objective objectives[MAX_OBJECTIVES];
} Scenario;

/* `scenario` must be zeroed. */
void scenario_begin(Scenario *scenario, Board board);

/* The index of the declaration of that kind and name, or -1. */
int scenario_find(const Scenario *scenario, Kind kind, Span name);

/* Whether there is one; if not, the error names the nearest, or says how to declare it. */
bool scenario_need(const Scenario *scenario, Kind kind, Span name, Error *error);

bool scenario_check_room(const Scenario *scenario, const Record *declaration, Error *error);

/* Adds a declaration for which there is room, or replaces the one of its name. */
void scenario_declare(Scenario *scenario, const Record *declaration);

/* The scenario's word for `count` of something. It has '_' for a blank. */
Span scenario_noun(const Scenario *scenario, Noun noun, int count);

static inline int plain_type(Arm arm)
{
	return (int)arm - FOOT;
}

/* The index of the type that a unit record gives, or -1. */
int mustered_type(const Scenario *scenario, const UnitRecord *unit);

/* Whether a list with commas, such as an objective's `of`, holds the name. */
bool list_has(Span list, Span name);

/* The places that every board has: an edge ("east-edge"), or with a river, one of its crossings. */
Compass place_edge(Span name);
GoalKind place_crossing(Span name);

#endif
