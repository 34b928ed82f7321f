#include "text/span.h"

#include <string.h>

Span span_of(const char *string)
{
	return (Span){string, strlen(string)};
}

Span span_trim(Span span)
{
	while (span.length && is_blank(span.at[0]))
		span.at++, span.length--;
	while (span.length && is_blank(span.at[span.length - 1]))
		span.length--;
	return span;
}

Span span_head(Span span, size_t length)
{
	return (Span){span.at, length < span.length ? length : span.length};
}

Span span_from(Span span, size_t offset)
{
	if (offset > span.length)
		offset = span.length;
	return offset ? (Span){span.at + offset, span.length - offset} : span;
}

bool span_equal(Span a, Span b)
{
	if (a.length != b.length)
		return false;
	for (size_t i = 0; i < a.length; i++)
		if (to_lower(a.at[i]) != to_lower(b.at[i]))
			return false;
	return true;
}

bool span_starts(Span span, const char *prefix)
{
	for (size_t i = 0; prefix[i]; i++)
		if (i == span.length || to_lower(span.at[i]) != to_lower(prefix[i]))
			return false;
	return true;
}

Span span_take_word(Span *rest)
{
	if (!rest->length)
		return *rest;
	const char *start = rest->at;
	const char *limit = start + rest->length;
	while (start < limit && is_blank(*start))
		start++;
	const char *end = start;
	while (end < limit && ((unsigned char)*end > ' ' || !is_blank(*end)))
		end++;
	*rest = (Span){end, (size_t)(limit - end)};
	return (Span){start, (size_t)(end - start)};
}

Span span_take_until(Span *rest, char separator)
{
	Span before;
	span_split(*rest, separator, &before, rest);
	return before;
}

bool span_split(Span span, char separator, Span *before, Span *after)
{
	const char *found = span.length ? memchr(span.at, separator, span.length) : NULL;
	size_t length = found ? (size_t)(found - span.at) : span.length;
	*before = span_head(span, length);
	*after = span_from(span, length + 1);
	return found != NULL;
}
