/* Text in UTF-8, whatever the player's locale. */
#ifndef TEXT_UTF8_H
#define TEXT_UTF8_H

#include <stdint.h>

#include "text/buffer.h"

enum { WRAP_WIDTH = 79 }; /* at which text for a terminal is wrapped */

#define UTF8_INVALID UINT32_MAX

/* Takes a character off a span that is not empty; or one byte, and returns UTF8_INVALID. */
uint32_t utf8_take(Span *rest);
void utf8_add(Buffer *out, uint32_t c);

/* For arguments and file names, which may hold anything: each control code becomes '?'. */
void utf8_add_printable(Buffer *out, Span text);

/* At most `length` bytes of the text, cut between characters. */
Span utf8_head(Span text, size_t length);

/*
 * Columns on a terminal: none for a combining mark, two for an East Asian character. C libraries
 * differ over rare characters, so nothing that is written to a log may depend on this.
 */
size_t utf8_width(Span text);

/* Adds the text, and blanks up to `width` columns. */
void utf8_pad(Buffer *out, Span text, size_t width);

/* Adds a paragraph broken at blanks. The cursor is at column `indent`, as later lines will be. */
void utf8_wrap(Buffer *out, Span text, size_t indent, size_t width);

static inline bool is_control(uint32_t c)
{
	return c < 0x20 || (c >= 0x7f && c < 0xa0);
}

#endif
