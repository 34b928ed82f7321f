/* The key for each choice. It goes with what the choice is, and not with its place in a list. */
#ifndef PLAY_CHOICE_KEYS_H
#define PLAY_CHOICE_KEYS_H

#include "play/play.h"

/* No two of a decision's are the same. */
void choice_keys(const Rules *rules, const Decision *decision, char keys[MAX_CHOICES]);

#endif
