/*
 * Builds a sentence from phrases. Every phrase is a table, say-NAME, so a scenario can reword it;
 * the code chooses which are said, and fills in their $slots.
 */
#ifndef STORY_TELLER_H
#define STORY_TELLER_H

#include "rules/rules.h"

/* clang-format off */
typedef enum {
	SLOT_TITLE, SLOT_DUSK, SLOT_CLOCK, SLOT_ARMY, SLOT_THROWN, SLOT_FACE, SLOT_DIE,
	SLOT_BRIGADE, SLOT_UNIT, SLOT_ID, SLOT_STRENGTH, SLOT_MORALE, SLOT_GOAL, SLOT_DELAY,
	SLOT_AT, SLOT_FROM, SLOT_TO, SLOT_WAY, SLOT_HEADING, SLOT_BEHIND,
	SLOT_EXIT, SLOT_BRANCH, SLOT_HAND, SLOT_SIDE,
	SLOT_OFFSET, SLOT_WIDTH, SLOT_CLEAR, SLOT_NEAR, SLOT_FAR, SLOT_CHANCE,
	SLOT_TROOPS, SLOT_FORCE, SLOT_COUNT, SLOT_RANGE, SLOT_AGAINST, SLOT_WHERE,
	SLOT_ROLE, SLOT_TACTIC, SLOT_TABLE, SLOT_MODIFIER,
	SLOT_LOST, SLOT_MUSTERED, SLOT_FORMED, SLOT_OVER,
	SLOT_COMPANIES, SLOT_NIGHTFALL, SLOT_SAFE, SLOT_PIECE, SLOT_PLACE, SLOT_STANCE,
	SLOT_TURNS, SLOT_TOTAL, SLOT_OURS, SLOT_THEIRS,
	SLOT_WHAT, SLOT_SHARE, SLOT_DEADLINE, SLOT_DONE, SLOT_NEED, SLOT_SPARE,
	SLOTS
} Slot;
/* clang-format on */

/* Zeroed, it is ready; it keeps its buffers from one sentence to the next. */
typedef struct {
	const Umpire *umpire;
	const Position *position; /* before the record; NULL for a look-up */
	const Scenario *scenario; /* whose words are used */
	const Record *record;     /* NULL for a phrase that goes with none */
	const Row *row;
	const Unit *unit; /* the record's, if it has one */
	bool advises;     /* the reader has a table to lay, and is told what to put on it */
	bool is_fragment; /* it begins no sentence, and so takes no capital */
	Rng rng;

	Book phrases; /* those of ours that have been said */
	Buffer sentence;
	Buffer phrase;
	Buffer slots[SLOTS];
	bool failed;
	Error error;
} Teller;

void teller_free(Teller *teller);

/* Empties the sentence and fills the slots that every phrase has. */
void teller_begin(Teller *teller, const Umpire *umpire);

/* Adds what has been said to `out`, and starts afresh with the same slots. */
void teller_give(Teller *teller, Buffer *out);

static inline bool teller_in(const Teller *teller, Mode mode)
{
	return teller->position && teller->position->mode == mode;
}

/* Empties a slot, and returns it to be written. */
Buffer *slot(Teller *teller, Slot which);
void fill(Teller *teller, Slot which, const char *text);
void fill_number(Teller *teller, Slot which, int number);
void fill_turns(Teller *teller, Slot which, int turns);

/* The time at which a turn begins. */
void fill_clock(Teller *teller, Slot which, int turn);

/* Adds the phrase say-NAME, or the text of the row that was rolled. */
void say(Teller *teller, const char *name);
void say_row(Teller *teller);

/* Adds the phrase say-SUBJECT-WORD. */
void say_about(Teller *teller, const char *subject, const char *word);

/* The same for a phrase that says what to roll next, which a walk on the board can do without. */
void say_next(Teller *teller, const char *name);
void say_mark(Teller *teller, char punctuation);

/* Refuses a player's say- table that the game would never say, or a slot that does not exist. */
bool phrases_check(const Rules *rules, Error *error);

#endif
