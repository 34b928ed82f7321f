/*
 * This folder draws the one-screen game: the position (scene.h), with its board, news and panel of
 * choices, and the pages before and after it (pages.h). All are drawn on a Display of character
 * cells, which is then turned into plain ANSI sequences. Nothing here reads a key or writes to a
 * terminal.
 */
#ifndef PLAY_DISPLAY_H
#define PLAY_DISPLAY_H

#include "draw/draw.h"

/* What text is for. Each has a look in colour, and another without. */
typedef enum {
	INK_PLAIN,
	INK_FAINT,
	INK_BOLD,
	INK_BAR,
	INK_KEY,
	INK_CHOSEN,
	INK_GOOD,
	INK_WARNING,
	INK_BAD,
	INK_ROUTE,
	INK_MARK,   /* the square in question */
	INK_SHADE,  /* behind that square */
	INK_COUNTER /* over troops, where there is no colour to set them off */
} Ink;

/* Characters that have a plainer form in ASCII. */
typedef enum {
	SIGN_RULE,
	SIGN_COLUMN,
	SIGN_DOT,
	SIGN_CUT,
	SIGN_POINTER,
	SIGN_ROUTE,
	SIGN_UP,
	SIGN_DOWN,
	SIGN_LEFT,
	SIGN_RIGHT,
	SIGN_BLOCK,
	SIGN_HALF_BLOCK
} Sign;

typedef struct {
	char text[12]; /* a character and its accents; empty in the second half of a wide one */
	char pen[36];  /* SGR parameters */
} DisplayCell;

/* What is drawn outside it is lost, and does no harm. */
typedef struct {
	int width, height;
	TextStyle style;
	DisplayCell *cells;
	bool shows_cursor;
	Point cursor;
} Display;

/* False if memory is short. */
bool display_begin(Display *display, int width, int height, TextStyle style);
void display_free(Display *display);

/* Part of one row. Each function that writes in it moves `x` on, and cuts what will not fit. */
typedef struct {
	Display *display;
	int x, y;
	int right;
} Strip;

static inline Strip display_strip(Display *display, Box box, int row)
{
	return (Strip){display, box.left, box.top + row, box.right};
}

const char *sign_text(Sign sign, TextStyle style);

/* Colour sequences in the text, such as a map's, are obeyed. */
void strip_write(Strip *strip, Ink ink, Span text);
void strip_printf(Strip *strip, Ink ink, const char *format, ...) PRINTF_LIKE(3, 4);
void strip_sign(Strip *strip, Ink ink, Sign sign);
void strip_fill(Strip *strip, Ink ink, const char *character);

/* Writes at the right end, and takes that part off the strip. */
void strip_write_right(Strip *strip, Ink ink, Span text);

/* "{u} undo  {q} quit": our own words, with keys in braces. What will not fit is left out. */
void strip_write_keys(Strip *strip, const char *keys);

/* Adds an ink to what is there. */
void display_tint(Display *display, Box box, Ink ink);

/* Takes as many words as fit in a line off the front of a paragraph, and stops at a newline. */
Span take_line(Span *text, int width);
int count_lines(Span text, int width);

/* Fills the box from its top, and takes the rows that were used off it. */
void display_paragraph(Display *display, Box *box, Ink ink, Span text);

/* Adds the sequences that paint the whole terminal. */
void display_render(const Display *display, Buffer *out);

#endif
