/* The line interface: for pipes, dumb terminals and screen readers. */
#ifndef PLAY_PLAIN_H
#define PLAY_PLAIN_H

#include "sitting.h"

/* Plays the open game until the player leaves it. */
void play_by_lines(Sitting *sitting, bool is_new);

#endif
