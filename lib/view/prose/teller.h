/*
 * Builds a sentence from phrases. Every phrase is a table, say-NAME, so a scenario can reword it;
 * the code chooses which are said, and fills in their $slots.
 */
#ifndef VIEW_TELLER_H
#define VIEW_TELLER_H

#include "rules/umpire.h"

/* clang-format off */
typedef enum {
	SLOT_TITLE, SLOT_DUSK, SLOT_CLOCK, SLOT_ARMY, SLOT_THROWN, SLOT_FACE,
	SLOT_BRIGADE, SLOT_UNIT, SLOT_ID, SLOT_STRENGTH, SLOT_MORALE, SLOT_GOAL, SLOT_DELAY,
	SLOT_AT, SLOT_FROM, SLOT_TO, SLOT_WAY, SLOT_HEADING, SLOT_BEHIND,
	SLOT_EXIT, SLOT_BRANCH, SLOT_HAND, SLOT_SIDE,
	SLOT_OFFSET, SLOT_WIDTH, SLOT_CLEAR, SLOT_NEAR, SLOT_FAR, SLOT_CHANCE,
	SLOT_TROOPS, SLOT_FORCE, SLOT_COUNT, SLOT_RANGE, SLOT_AGAINST, SLOT_WHERE,
	SLOT_ROLE, SLOT_TACTIC, SLOT_TABLE, SLOT_MODIFIER,
	SLOT_LOST, SLOT_MUSTERED, SLOT_FORMED, SLOT_OVER,
	SLOTS
} Slot;
/* clang-format on */

/* Zeroed, it is ready; it keeps its buffers from one sentence to the next. */
typedef struct {
	const Rules *rules;
	const Position *position; /* before the record */
	const Record *record;
	const Row *row;
	const Overrides *overrides;
	const Unit *unit; /* the record's, if it has one */
	bool advises;     /* the reader has a table to lay, and is told what to put on it */
	Rng rng;

	Book phrases; /* those of ours that have been said */
	Buffer sentence;
	Buffer phrase;
	Buffer slots[SLOTS];
	bool failed;
	Error error;
} Teller;

void teller_free(Teller *teller);

/* Empties a slot, and returns it to be written. */
Buffer *slot(Teller *teller, Slot which);
void fill(Teller *teller, Slot which, const char *text);

/* Adds the phrase say-NAME, or the text of the row that was rolled. */
void say(Teller *teller, const char *name);
void say_row(Teller *teller);

/* The same for a phrase that says what to roll next, which a walk on the board can do without. */
void say_next(Teller *teller, const char *name);
void say_mark(Teller *teller, char punctuation);

/* Refuses a player's say- table that the game would never say, or a slot that does not exist. */
bool phrases_check(const Book *book, Error *error);

#endif
