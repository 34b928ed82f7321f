/* Numbers in and out of text. A number is the whole of its span, and its range is checked. */
#ifndef TEXT_NUMBER_H
#define TEXT_NUMBER_H

#include <stdint.h>

#include "text/buffer.h"

/* The bytes of the hyphen, en dash or minus sign that the text begins with; or 0. */
size_t dash_length(Span text);

/* Takes the digits that the text begins with. */
Span take_digits(Span *text);

bool number_unsigned(Span text, uint64_t *value);
bool number_signed(Span text, int64_t least, int64_t most, int64_t *value);
bool number_int(Span text, int least, int most, int *value);

void number_add(Buffer *out, int64_t value);

static inline int min_int(int a, int b)
{
	return a < b ? a : b;
}

static inline int max_int(int a, int b)
{
	return a > b ? a : b;
}

#endif
