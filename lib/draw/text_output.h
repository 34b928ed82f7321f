/* Where a text drawing goes, and the words round it: its heading, its notes and its legend. */
#ifndef DRAW_TEXT_OUTPUT_H
#define DRAW_TEXT_OUTPUT_H

#include "draw/glyph.h"
#include "rules/rules.h"
#include "world/world.h"

enum { TEXT_WIDTH = 80 };

typedef struct {
	const Position *position;
	const Titles *titles;
	TextStyle style;
	Buffer *out;
} TextOutput;

/* Western letters lose their accents, and any other outside ASCII is '?'. */
uint32_t nearest_ascii(uint32_t c);

/* The title on the left, cut to fit, and the clock or the verdict on the right. */
void text_heading(const TextOutput *output, Span title);

void text_paragraph(const TextOutput *output, Span label, Span text);

/*
 * A list whose items end in semicolons, broken only between them. It frees the text. The label is
 * for wording_add.
 */
void text_note(const TextOutput *output, const char *label, Buffer *text);

/* Begins the next item of such a list. */
void text_add_item(Buffer *list);

void text_legend(const TextOutput *output, const bool shown[SYMBOL_COUNT]);

/*
 * Adds " 1/1 1/bty" for the units in a place. Off the board, the square is their entry, and awaited
 * units do not count.
 */
void text_units(const Position *position, Location location, Buffer *out);

#endif
