/*
 * The steps of the game. For each table there are three: settle what is due, roll for one square
 * now, and look up by hand. One that returns false has recorded nothing.
 */
#ifndef RULES_STEPS_H
#define RULES_STEPS_H

#include "rules/umpire.h"

typedef struct {
	void (*settle)(Umpire *umpire);
	bool (*roll_at)(Umpire *umpire, Square square, Error *error);
	void (*look_up)(Umpire *umpire);
} TableSteps;

extern const TableSteps bend_steps, ford_steps, bridge_steps;
extern const TableSteps contact_steps, followup_steps, tactics_steps;

/* What the command line may set over the rules. Zero is not set. */
typedef struct {
	BoardSize board;
	Entries entries;
	int turns;
	bool tabletop;
} Setup;

/* Records the game, with the umpire's seed, and its brigades and units. */
bool muster(Umpire *umpire, Setup setup, Error *error);

/* Changes the seed. Before the first turn, it can also roll every unit afresh. */
void reseed(Umpire *umpire, uint64_t seed, bool remuster);

/* Gives an order in the player's words: "2 south ford". */
bool give_order(Umpire *umpire, Span words, Error *error);

/* Begins the next turn and moves, or gives the verdict. */
bool march(Umpire *umpire, Error *error);

/* Fights every round that is due, and then the bridge fire. */
void fight_settle(Umpire *umpire);

/* Fights one square's round; or, given words such as "won 1 3", records one fought elsewhere. */
bool fight_at(Umpire *umpire, Square square, Span words, Error *error);

bool fight_is_outcome(Span word);

/* Plays on to the verdict, as the pipeline of all the steps would. */
void play_to_end(Umpire *umpire);

/* Refuses a log that is a walk, or whose game is over. */
bool check_game_goes_on(const Position *position, Error *error);

#endif
