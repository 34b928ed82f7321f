/* What is fixed for a whole game. */
#ifndef GAME_SCENARIO_H
#define GAME_SCENARIO_H

#include "game/board.h"

typedef struct {
	Board board;
} Scenario;

#endif
