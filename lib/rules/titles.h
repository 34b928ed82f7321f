/* What a scenario calls itself and its two sides, and their colours. */
#ifndef RULES_TITLES_H
#define RULES_TITLES_H

#include "log/log.h"
#include "table/table.h"

/* These are the player's words, and may hold anything but a control code. */
typedef struct {
	Span title;
	Span our_side;   /* an adjective: "Union" */
	Span enemy_side; /* "Confederate" */
	Colour our_colour, enemy_colour;
} Titles;

/* The result points into the book's sources. */
Titles titles_of(const Book *book);

#endif
