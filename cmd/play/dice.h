/* On a tabletop, the umpire asks for each die in turn. Each roll is saved, and told in `told`. */
#ifndef PLAY_DICE_H
#define PLAY_DICE_H

#include "sitting.h"

/* Whether a roll is due, or troops stand in ground that has not been rolled. */
bool dice_are_owed(const Sitting *sitting);

/*
 * These stop early, without failing, if the player answers with anything but a die: see the
 * sitting's `instead`. The second takes a tool's command, such as "bend B2 --heading north".
 */
bool dice_roll_owed(Sitting *sitting, Buffer *told, Error *error);
bool dice_roll_for(Sitting *sitting, Span command, Buffer *told, Error *error);
bool dice_march(Sitting *sitting, Buffer *told, Error *error);

/* Whether dice_roll_for takes the command. */
bool dice_can_roll_for(Span command);

#endif
