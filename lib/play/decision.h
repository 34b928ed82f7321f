/*
 * What there is to decide just now. Decisions open after a turn's discoveries, and before turn 1.
 */
#ifndef PLAY_DECISION_H
#define PLAY_DECISION_H

#include "rules/rules.h"

typedef enum {
	ASK_PLAN,
	ASK_PACE,
	ASK_OBJECTIVE, /* which of several a brigade shall begin with */
	ASK_TACTIC,
	ASK_STANCE,
	ASK_FIRE,
	ASK_AT_FORK,
	ASK_AT_DEAD_END,
	ASK_AT_RIVER,
	ASK_AT_GOAL,
	ASK_NO_BRIDGE,
	ASK_IDLE,
	ASK_GUARD_AHEAD, /* a guard is making for the brigade's goal */
	ASK_ENEMY_NEAR,  /* a raid or an advance has come near it */
	ASK_WHO_MEETS,   /* in a defence: whom to send against one of his columns */
	QUESTION_COUNT
} Question;

enum { MAX_CHOICES = 12, MOST_DECISIONS = 16 };

typedef struct {
	Question question;
	int brigade;   /* 0 for the whole division */
	Square square; /* NOWHERE for the plan and the pace */
	PieceId enemy; /* the piece that it is about, if any */
	bool is_minor; /* no reason to stop, and listed only because something else is */

	/* The first is what happens if nothing is ordered, and may be no order at all. */
	int choice_count;
	Order choices[MAX_CHOICES];
} Decision;

/* Lists up to `most`, the fights first, and returns how many. A tabletop game has none. */
int decisions_open(Umpire *umpire, Decision *list, int most);

/* Whether the choice is to give no order. */
static inline bool choice_is_empty(const Order *choice)
{
	return !choice->brigade && !choice->fight && !choice->opening.length && !choice->pace;
}

/* Gives the choice's order, if it has one. */
bool decision_take(Umpire *umpire, const Decision *decision, int choice, Error *error);

/* Whether the same decision is in a list that was made earlier in the turn. */
bool decision_is_among(const Decision *decision, const Decision *list, int count);

#endif
