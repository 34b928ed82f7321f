/* The odds of any part of an expression. */
#ifndef DICE_NODE_ODDS_H
#define DICE_NODE_ODDS_H

#include "dice/outcomes.h"
#include "dice/tree.h"

bool odds_of_node(Budget *budget, const Node *node, Odds *result);

#endif
