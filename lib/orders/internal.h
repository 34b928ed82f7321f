/* The vocabulary of orders, which words.c holds and read.c makes sentences of. */
#ifndef ORDERS_INTERNAL_H
#define ORDERS_INTERNAL_H

#include "orders/orders.h"

/* An order says at most one thing on each subject. */
typedef enum {
	ABOUT_COURSE,
	ABOUT_VIA,
	ABOUT_MARCHING,
	ABOUT_HILL,
	ABOUT_COLUMN,
	ABOUT_SCOUTING,
	ABOUT_DETACHING,
	ABOUT_PACE,
	ABOUT_TACTIC,
	ABOUT_STANCE,
	ABOUT_FIRE,
	ABOUT_NEXT,
	ABOUT_ENTRY,
	ABOUT_STRENGTH,
	ABOUT_MORALE,
	ABOUT_FITNESS,
	SUBJECT_COUNT
} Subject;

/* What must follow a phrase. */
typedef enum {
	NO_OPERAND,
	A_SQUARE,
	A_LOCATION,
	A_BRIGADE,
	A_UNIT,
	A_STRENGTH,
	SOME_TROOPS,
	MAYBE_TURNS
} Operand;

enum { MOST_SYNONYMS = 6 };

typedef struct {
	const char *words[MOST_SYNONYMS]; /* the first is the one that is written */
	Subject subject;
	Mood mood;

	/* The member of Order that it sets, a bool or an enum, and to what. */
	size_t member, member_size;
	int value;

	Operand operand;
	size_t operand_member, operand_size;
	const char *help; /* for when the operand is missing */
} Phrase;

/* The next word that means something. A hyphen, '_' or a comma may stand for a blank. */
Span take_order_word(Span *rest);

/* Takes these words off the front, if they are there. */
bool take_order_words(Span *rest, Span wanted);

/* Takes the longest phrase that the words begin with; or returns NULL. */
const Phrase *take_phrase(Span *rest);

/* Puts what the phrase says into the order, and takes its operand off the front. */
bool read_phrase(const Phrase *phrase, Span *rest, Order *order, Error *error);

#endif
