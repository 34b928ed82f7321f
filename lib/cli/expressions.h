/* Dice given as operands: `2d6 + 3` is one expression, and `d6 d20` is two. */
#ifndef CLI_EXPRESSIONS_H
#define CLI_EXPRESSIONS_H

#include "cli/options.h"
#include "dice/dice.h"

typedef struct {
	Dice **dice;
	size_t count;
} Expressions;

/* Refuses both dice and a table, or neither. This and the next exit on an error. */
void args_want_dice_or_table(const Args *args);

Expressions expressions_read(const Args *args);
void expressions_free(Expressions *expressions);

#endif
