/* Dice given as operands: `2d6 + 3` is one expression, and `d6 d20` is two. */
#ifndef SYS_EXPRESSIONS_H
#define SYS_EXPRESSIONS_H

#include "dice/dice.h"
#include "sys/options.h"

typedef struct {
	Dice **dice;
	size_t count;
} Expressions;

/* Refuses both dice and a table, or neither. This and the next exit on an error. */
void args_want_dice_or_table(const Args *args);

Expressions expressions_read(const Args *args);
void expressions_free(Expressions *expressions);

#endif
