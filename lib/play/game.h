/*
 * Playing a game, as opposed to umpiring one: what there is to decide (decision.h), marching on to
 * the next decision, taking one back (undo.h), and asking how things would turn out (playout.h,
 * forecast.h, adviser.h). Every front end uses these, so that all of them play the same game.
 * Nothing here reads or writes a file, or makes a sentence: records go to the umpire's listener.
 */
#ifndef PLAY_GAME_H
#define PLAY_GAME_H

#include "play/adviser.h"
#include "world/world.h"

/* A log that is open for play. It holds pointers to itself, so it may not be moved. */
typedef struct {
	Replay replay;
	Rules rules;
	Umpire umpire; /* give him a listener, to write down what happens */
} Game;

/* Folds the log and loads its rules. The log must outlive the game; close it even on failure. */
bool game_open(Game *game, Source log, Error *error);
void game_close(Game *game);

/* Reads an order in the player's words, and gives it. The words must outlive the call only. */
bool game_order(Umpire *umpire, Span words, Error *error);

typedef enum { STOP_EACH_TURN, STOP_TO_DECIDE, STOP_AT_END } Stopping;

typedef struct {
	Stopping stop;
	Adviser *adviser; /* decides what the player is not stopped for; NULL for standing orders */
} Policy;

/*
 * Finishes the turn in hand, and plays on. It stops before a turn's fights, where decisions open.
 * The game must be an ordinary one: on a tabletop there is only `march`.
 */
void game_advance(Umpire *umpire, Policy policy);

#endif
