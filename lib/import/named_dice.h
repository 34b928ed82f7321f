/* Dice as prose names them: "2d6", "2 x D6", "two six-sided dice", "one die". */
#ifndef IMPORT_NAMED_DICE_H
#define IMPORT_NAMED_DICE_H

#include "text/text.h"

enum { LONGEST_DICE = 40 };

/* Takes the text up to the end of the first dice in notation, and returns those; or nothing. */
Span take_dice(Span *rest);

/* Whether dice are "2D", which may just as well be a word. */
bool lacks_sides(Span dice);

typedef struct {
	Span text;
	char notation[2 * LONGEST_DICE];
	enum {
		IN_NOTATION,
		IN_WORDS,     /* the notation is then a count and a die */
		SIDES_UNSAID, /* the same, and the die is a guess: d6 */
	} form;
	bool count_is_doubtful; /* as in "Table 2 d6" */
} NamedDice;

/* Takes what is left of the line up to the end of the first dice, in notation or in words. */
bool take_named_dice(Span line, Span *rest, NamedDice *dice);

/* Whether the dice count something, as in "they have 3d6 muskets". */
bool is_quantity(Span line, Span dice);

#endif
