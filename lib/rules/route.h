/* Quickest routes along the near bank, by what is known. */
#ifndef RULES_ROUTE_H
#define RULES_ROUTE_H

#include "game/position.h"
#include "rules/settings.h"

enum { MAX_TARGETS = 3, NO_ROUTE = UINT16_MAX };

typedef struct {
	Square targets[MAX_TARGETS]; /* the nearest will do; NOWHERE is none */
	Arm arm;
	bool explores; /* may enter unknown squares, and guesses at the steps out of them */
} Journey;

/* Turns from each square to a journey's end. */
typedef struct {
	Journey journey;
	unsigned terrain_version;
	bool valid;
	uint16_t turns[SQUARE_SLOTS];
} Survey;

/* The latest surveys, which stay good until the terrain changes. Zeroed, it is empty. */
enum { SURVEYS_KEPT = 8 };
typedef struct {
	Survey surveys[SURVEYS_KEPT];
	unsigned next;
} Routes;

/* Needed only when the routes are to serve another game. */
void routes_forget(Routes *routes);

/* NO_ROUTE if there is none. */
int route_turns(Routes *routes, const Position *position, const Settings *set,
                const Journey *journey, Square from);

/* NO_COMPASS at the journey's end, or if there is no route. */
Compass route_first_step(Routes *routes, const Position *position, const Settings *set,
                         const Journey *journey, Square from);

#endif
