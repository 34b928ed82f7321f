/* A player's words, made safe for SVG and HTML: in an element or in a quoted attribute. */
#ifndef TEXT_MARKUP_H
#define TEXT_MARKUP_H

#include "text/buffer.h"

void markup_text(Span text, Buffer *out);

/* The same for an element alone, where quotation marks may stand as they are. */
void markup_content(Span text, Buffer *out);

/* Adds the words that were gathered in `words`, and frees it. */
void markup_take(Buffer *words, Buffer *out);

/* Adds markup that was gathered in `part`, and frees it. */
void markup_splice(Buffer *part, Buffer *out);

#endif
