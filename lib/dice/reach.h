/*
 * Each node knows the least and the most that it can give. The operands of an operator never share
 * a die, so the bounds follow from theirs, and a roll that stays within them needs no checks of its
 * own.
 */
#ifndef DICE_REACH_H
#define DICE_REACH_H

#include "dice/tree.h"

/* Sets the reach of an operator from those of its operands, or says why it cannot be rolled. */
bool node_measure(Node *node, Error *error);

#endif
