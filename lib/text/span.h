/*
 * This folder handles text, and knows nothing of dice or the game. A file's bytes become a Source,
 * which is read in Spans; output grows in a Buffer; and what goes wrong is told in an Error.
 *
 * A span is a piece of somebody else's text. Case and blanks are ASCII's in every locale.
 */
#ifndef TEXT_SPAN_H
#define TEXT_SPAN_H

#include <stdbool.h>
#include <stddef.h>
#include <string.h>

typedef struct {
	const char *at;
	size_t length;
} Span;

/* The two arguments that "%.*s" takes. */
#define SPAN_ARG(span) (int)(span).length, ((span).at ? (span).at : "")
#define COUNT_OF(array) (sizeof(array) / sizeof *(array))

static inline bool is_blank(char c)
{
	return c == ' ' || c == '\t';
}

static inline bool is_digit(char c)
{
	return c >= '0' && c <= '9';
}

static inline char to_lower(char c)
{
	return (char)(c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c);
}

static inline char to_upper(char c)
{
	return (char)(c >= 'a' && c <= 'z' ? c - 'a' + 'A' : c);
}

static inline bool is_letter(char c)
{
	return to_lower(c) >= 'a' && to_lower(c) <= 'z';
}

static inline bool is_same_letter(char a, char b)
{
	return a == b || to_lower(a) == to_lower(b);
}

Span span_of(const char *string);

/* What is inline below is so because every word of a log goes through it. */
static inline Span span_trim(Span span)
{
	while (span.length && is_blank(span.at[0]))
		span.at++, span.length--;
	while (span.length && is_blank(span.at[span.length - 1]))
		span.length--;
	return span;
}

static inline Span span_head(Span span, size_t length)
{
	return (Span){span.at, length < span.length ? length : span.length};
}

static inline Span span_from(Span span, size_t offset)
{
	if (offset > span.length)
		offset = span.length;
	return offset ? (Span){span.at + offset, span.length - offset} : span;
}

/* These three ignore letter case. */
bool span_equal(Span a, Span b);

static inline bool span_is(Span span, const char *word)
{
	for (size_t i = 0; i < span.length; i++)
		if (!word[i] || !is_same_letter(span.at[i], word[i]))
			return false;
	return !word[span.length];
}

static inline bool span_starts(Span span, const char *prefix)
{
	for (size_t i = 0; prefix[i]; i++)
		if (i == span.length || !is_same_letter(span.at[i], prefix[i]))
			return false;
	return true;
}

/* Each takes its result off the front of *rest. */
Span span_take_word(Span *rest);
Span span_take_until(Span *rest, char separator);

/* Splits at the first separator. Without one, returns false and *before is the whole. */
static inline bool span_split(Span span, char separator, Span *before, Span *after)
{
	const char *found = span.length ? memchr(span.at, separator, span.length) : NULL;
	size_t length = found ? (size_t)(found - span.at) : span.length;
	*before = span_head(span, length);
	*after = span_from(span, length + 1);
	return found != NULL;
}

#endif
