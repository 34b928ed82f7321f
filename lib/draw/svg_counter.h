/* A counter is a symbol with its caption, and a party is our units in one place, as counters. */
#ifndef DRAW_SVG_COUNTER_H
#define DRAW_SVG_COUNTER_H

#include "draw/svg_label.h"
#include "draw/svg_layers.h"

/* Where counters stand and how they face. */
typedef struct {
	Point near;
	Box within;
	Compass facing;
	bool in_line;         /* drawn up across its facing; otherwise in column along it */
	const Barred *barred; /* the river and the other bank; NULL inland */
} Stand;

enum { CAPTION_LINES = 2, CAPTION_BYTES = 64, CAPTION_WIDTH = 160 };

typedef struct {
	const char *symbol;
	const char *style; /* of the caption */
	bool is_upright;   /* it is a picture, such as a gun, and is never turned */
	bool is_round;     /* it is as deep as it is wide */
	char caption[CAPTION_LINES][CAPTION_BYTES];
	Point at; /* these two once it is placed */
	Stand stand;
} Token;

/* Sets one line of the caption. The word is a player's, and is cut short if it is very long. */
void counter_caption(Token *counter, int line, const char *before, Span word, const char *after);

bool counter_place(Token *counter, Room *room, Stand stand);

/* Frees `tip`, the words that a pointer brings up. */
void counter_draw(const Token *counter, Buffer *tip, Layers *layers);

typedef struct {
	const Scenario *scenario;
	int count;
	const Unit *units[MAX_UNITS]; /* by brigade, in order of march */
	Stand stands[MAX_UNITS];
} Party;

/* Adds a brigade's units that are in the place. */
void party_gather(Party *party, const Brigade *brigade, Location location, Stand stand);

/*
 * Draws a counter for each unit, if there are `most` or fewer and they fit. Otherwise it draws one
 * for each brigade, or one for all, and adds the place and its units to `crowds`.
 */
void party_draw(const Party *party, int most, Room *room, Layers *layers, Buffer *crowds);

#endif
