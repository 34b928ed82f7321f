/* The words round a text drawing: its heading, its notes and its legend, within the page's width.
 */
#ifndef VIEW_PAGE_H
#define VIEW_PAGE_H

#include "game/position.h"
#include "view/map/glyph.h"
#include "view/titles.h"

enum { PAGE_WIDTH = 80 };

typedef struct {
	const Position *position;
	const Titles *titles;
	TextStyle style;
	Buffer *out;
} Page;

/* The title on the left, cut to fit, and the clock or the verdict on the right. */
void page_heading(const Page *page, Span title);

void page_paragraph(const Page *page, Span label, Span text);

/* A list, broken between its items, which end in semicolons. It frees the text, which may be empty.
 */
void page_note(const Page *page, const char *label, Buffer *text);

void page_legend(const Page *page, const bool shown[SYMBOL_COUNT]);

/* Adds " 1/1 1/bty" for the units in a place. Off the board, the square is their entry. */
void page_units(const Position *position, Place place, Buffer *out);

#endif
