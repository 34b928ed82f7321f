/* A span is a piece of somebody else's text. Case and blanks are ASCII's in every locale. */
#ifndef TEXT_SPAN_H
#define TEXT_SPAN_H

#include <stdbool.h>
#include <stddef.h>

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

Span span_of(const char *string);
Span span_trim(Span span);
Span span_head(Span span, size_t length);
Span span_from(Span span, size_t offset);

/* These three ignore letter case. The first is inline because every word of a log goes through it.
 */
static inline bool span_is(Span span, const char *word)
{
	for (size_t i = 0; i < span.length; i++) {
		char c = word[i];
		if (span.at[i] == c ? !c : (span.at[i] ^ c) != 'a' - 'A' || !is_letter(c))
			return false;
	}
	return !word[span.length];
}

bool span_equal(Span a, Span b);
bool span_starts(Span span, const char *prefix);

/* Each takes its result off the front of *rest. */
Span span_take_word(Span *rest);
Span span_take_until(Span *rest, char separator);

/* Splits at the first separator. Without one, returns false and *before is the whole. */
bool span_split(Span span, char separator, Span *before, Span *after);

#endif
